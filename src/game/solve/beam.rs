//! Beam search for a short win, on maps with too many pills for the exact search.
//!
//! The search advances many games one step at a time, and after each step keeps those with the best
//! heuristic score. It discards games, so a failure proves nothing.
//!
//! Assumes the same rules as [`World`].

use std::ops::ControlFlow::{self, Break, Continue};
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::leftovers::{Leftovers, Scorer};
use super::move_tree::{Branch, MoveTree};
use super::world::{Meal, PacmanState, Timetable, World};
use super::{Budget, SearchEnd};
use crate::game::engine::{Input, Moves};
use crate::game::maze::{Node, PerNode};

/// The search gives up after at least this many steps in which no game sets a record for pills
/// eaten.
const PATIENCE: usize = 150;
/// The score penalty for each step since Pac-Man's last pill, which discourages waiting.
const IDLE_PENALTY: u32 = 3;
/// The scorer visits this many nodes for one unit of work.
const NODES_PER_UNIT: usize = 12;
/// At most one in this many of the kept games may have Pac-Man on the same cell. Otherwise one
/// ghost could end them all.
const CROWD_SHARE: usize = 4;

/// Keeps `width` games after each step. Pills with a higher `urgency` are eaten sooner.
pub(super) fn search(
    world: &World,
    width: usize,
    urgency: &PerNode<u32>,
    budget: &mut Budget,
) -> SearchEnd {
    let mut beam = Beam {
        world,
        scorer: Scorer::new(world, urgency),
        timetable: Timetable::new(world),
        tree: MoveTree::default(),
    };
    let mut fewest_pills = Rc::new(beam.scorer.all_pills());
    let mut games = vec![BeamGame::first(world, Rc::clone(&fewest_pills))];
    // Wider beams run after narrow ones have failed, when a win may need a long wait for the
    // ghosts.
    let patience = PATIENCE + 4 * width + world.start.maze().reachable().len() / 2;
    let mut give_up_at = patience;
    let mut steps = 0;
    while !games.is_empty() && steps < give_up_at {
        let next = match beam.expand(&games, steps) {
            Break(win) => return SearchEnd::Won(win),
            Continue(next) => next,
        };
        if budget.spend(2 * next.len() + beam.scorer.take_work() / NODES_PER_UNIT).is_none() {
            break;
        }
        steps += 1;
        if let Some(game) = next.iter().find(|game| game.pills.count < fewest_pills.count) {
            fewest_pills = Rc::clone(&game.pills);
            give_up_at = steps + patience;
        }
        games = most_promising(next, width);
    }
    let left = world.pills.iter().copied().filter(|pill| fewest_pills.contains(*pill));
    SearchEnd::Stuck(world.cells_of(left))
}

/// The estimated cost of a whole search, for each game of the beam's width.
pub(super) fn units_per_game(world: &World) -> usize {
    let cells = world.start.maze().reachable().len();
    let steps = 3 * cells / 2;
    steps * (6 + cells / NODES_PER_UNIT)
}

struct Beam<'a> {
    world: &'a World<'a>,
    scorer: Scorer<'a>,
    timetable: Timetable,
    tree: MoveTree,
}

/// One of the games in the beam.
struct BeamGame {
    pacman: PacmanState,
    pills: Rc<Leftovers>,
    /// The steps since Pac-Man last ate a pill.
    idle_steps: u32,
    /// The lower, the more promising.
    score: u32,
    /// All its moves but the last. Most games are discarded, so the last move is added to the tree
    /// only if the game is kept.
    branch: Branch,
    last_input: Option<Input>,
}

impl BeamGame {
    fn first(world: &World, pills: Rc<Leftovers>) -> Self {
        let pacman = world.first_pacman();
        Self { pacman, pills, idle_steps: 0, score: 0, branch: Branch::ROOT, last_input: None }
    }
}

impl Beam<'_> {
    /// Expands `games`, which are `steps` steps old, into their distinct successors. Breaks on a
    /// win.
    fn expand(&mut self, games: &[BeamGame], steps: usize) -> ControlFlow<Moves, Vec<BeamGame>> {
        let ghosts = self.timetable.around(steps);
        let mut next = Vec::new();
        let mut seen = FxHashSet::default();
        // Games with the same pills left share one `Leftovers`, which is then scored only once.
        let mut by_key: FxHashMap<u64, Rc<Leftovers>> = FxHashMap::default();
        for game in games {
            let branch = match game.last_input {
                Some(input) => self.tree.extend(game.branch, input),
                None => game.branch,
            };
            for (input, stance) in self.world.moves(game.pacman.stance) {
                let (meal, key) = game.pills.eat(stance.node);
                let Some(pacman) = self.world.step(game.pacman, stance, meal, ghosts) else {
                    continue;
                };
                if meal == Meal::LastPill {
                    let win = self.tree.extend(branch, input);
                    return Break(self.tree.moves(win));
                }
                if !seen.insert((pacman, key)) {
                    continue;
                }
                let (pills, idle_steps) = if meal == Meal::Nothing {
                    (Rc::clone(&game.pills), game.idle_steps + 1)
                } else {
                    let scored = || Rc::new(self.scorer.without(&game.pills, stance.node));
                    (Rc::clone(by_key.entry(key).or_insert_with(scored)), 0)
                };
                let score = self.scorer.score(&pills, stance) + IDLE_PENALTY * idle_steps;
                let last_input = Some(input);
                next.push(BeamGame { pacman, pills, idle_steps, score, branch, last_input });
            }
        }
        Continue(next)
    }
}

fn most_promising(mut games: Vec<BeamGame>, width: usize) -> Vec<BeamGame> {
    games.sort_by_key(|game| game.score);
    let mut crowds: FxHashMap<Node, usize> = FxHashMap::default();
    let mut kept = Vec::with_capacity(width.min(games.len()));
    for game in games {
        if kept.len() == width {
            break;
        }
        let crowd = crowds.entry(game.pacman.stance.node).or_default();
        if *crowd < width.div_ceil(CROWD_SHARE) {
            *crowd += 1;
            kept.push(game);
        }
    }
    kept
}
