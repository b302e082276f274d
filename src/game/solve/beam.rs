//! A short win where pills are many. Games are played side by side, and after each step only the
//! most promising go on. It proves nothing about other games.

use std::ops::ControlFlow::{self, Break, Continue};
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::leftovers::{Appraiser, Leftovers};
use super::move_tree::{Branch, MoveTree};
use super::world::{Meal, Runner, Timetable, World};
use super::{Budget, SearchEnd};
use crate::game::engine::{Input, Moves};
use crate::game::maze::{Node, PerNode};

/// The steps for which it waits for any game to get further, at the least.
const PATIENCE: usize = 150;
/// What each step since his last pill adds to a score, so that dawdling does not pay.
const HUNGER: u32 = 3;
const NODES_A_UNIT: usize = 12;
/// No more than one in so many of the games may be on one cell, or one ghost could end them all.
const CROWD_SHARE: usize = 4;

/// Keeps `width` games. Pills with more `urgency` are eaten sooner.
pub(super) fn search(
    world: &World,
    width: usize,
    urgency: &PerNode<u32>,
    budget: &mut Budget,
) -> SearchEnd {
    let mut beam = Beam {
        world,
        appraiser: Appraiser::new(world, urgency),
        timetable: Timetable::new(world),
        tree: MoveTree::default(),
    };
    let mut fewest_pills = Rc::new(beam.appraiser.all_pills());
    let mut games = vec![Contender::first(world, Rc::clone(&fewest_pills))];
    // Wider beams are the later tries, where only a long wait for the ghosts may be left to try.
    let patience = PATIENCE + 4 * width + world.start.maze().reachable().len() / 2;
    let mut give_up_at = patience;
    let mut steps = 0;
    while !games.is_empty() && steps < give_up_at {
        let next = match beam.play_on(&games, steps) {
            Break(win) => return SearchEnd::Won(win),
            Continue(next) => next,
        };
        if budget.spend(2 * next.len() + beam.appraiser.take_work() / NODES_A_UNIT).is_none() {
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

/// About what a whole search costs for each game of its width.
pub(super) fn units_a_game(world: &World) -> usize {
    let cells = world.start.maze().reachable().len();
    let steps = 3 * cells / 2;
    steps * (6 + cells / NODES_A_UNIT)
}

struct Beam<'a> {
    world: &'a World<'a>,
    appraiser: Appraiser<'a>,
    timetable: Timetable,
    tree: MoveTree,
}

/// One of the games that are played side by side.
struct Contender {
    runner: Runner,
    pills: Rc<Leftovers>,
    /// The steps since he last ate.
    hunger: u32,
    /// The lower, the more promising.
    score: u32,
    /// Its moves but the last. That joins the tree only if the game is kept, as most are not.
    branch: Branch,
    last_input: Option<Input>,
}

impl Contender {
    fn first(world: &World, pills: Rc<Leftovers>) -> Self {
        let runner = world.first_runner();
        Self { runner, pills, hunger: 0, score: 0, branch: Branch::ROOT, last_input: None }
    }
}

impl Beam<'_> {
    /// Each distinct game that follows from `games`, which have had `steps` steps, or else a win.
    fn play_on(&mut self, games: &[Contender], steps: usize) -> ControlFlow<Moves, Vec<Contender>> {
        let ghosts = self.timetable.around(steps);
        let mut next = Vec::new();
        let mut seen = FxHashSet::default();
        // Games with the same pills left share them, so that they are appraised only once.
        let mut by_key: FxHashMap<u64, Rc<Leftovers>> = FxHashMap::default();
        for game in games {
            let branch = match game.last_input {
                Some(input) => self.tree.extend(game.branch, input),
                None => game.branch,
            };
            for (input, stance) in self.world.moves(game.runner.stance) {
                let (meal, key) = game.pills.eat(stance.node);
                let Some(runner) = self.world.step(game.runner, stance, meal, ghosts) else {
                    continue;
                };
                if meal == Meal::LastPill {
                    let win = self.tree.extend(branch, input);
                    return Break(self.tree.moves(win));
                }
                if !seen.insert((runner, key)) {
                    continue;
                }
                let (pills, hunger) = if meal == Meal::Nothing {
                    (Rc::clone(&game.pills), game.hunger + 1)
                } else {
                    let appraise = || Rc::new(self.appraiser.without(&game.pills, stance.node));
                    (Rc::clone(by_key.entry(key).or_insert_with(appraise)), 0)
                };
                let score = self.appraiser.score(&pills, stance) + HUNGER * hunger;
                let last_input = Some(input);
                next.push(Contender { runner, pills, hunger, score, branch, last_input });
            }
        }
        Continue(next)
    }
}

fn most_promising(mut games: Vec<Contender>, width: usize) -> Vec<Contender> {
    games.sort_by_key(|game| game.score);
    let mut crowds: FxHashMap<Node, usize> = FxHashMap::default();
    let mut kept = Vec::with_capacity(width.min(games.len()));
    for game in games {
        if kept.len() == width {
            break;
        }
        let crowd = crowds.entry(game.runner.stance.node).or_default();
        if *crowd < width.div_ceil(CROWD_SHARE) {
            *crowd += 1;
            kept.push(game);
        }
    }
    kept
}
