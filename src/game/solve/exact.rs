//! A* search for the shortest win, on maps with at most 64 pills.
//!
//! States are expanded in order of the steps so far plus the lower bound from [`Heuristic`], so the
//! first win is the shortest. Dominance pruning drops a state if an expanded state differs only in
//! having eaten more ordinary pills.
//!
//! Assumes the same rules as [`World`]. The pruning also assumes that having eaten an ordinary pill
//! is never a disadvantage.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::Budget;
use super::bound::Heuristic;
use super::few::{FewPills, MOST_PILLS};
use super::move_tree::{Branch, MoveTree};
use super::world::{PacmanState, Timetable, World};
use crate::game::engine::Moves;
use crate::game::maze::Node;

/// The cost of storing a state, once the states no longer fit the processor's caches.
const UNITS_PER_STATE: usize = 8;
/// This many sets of pills can be compared for one unit of work.
const SETS_PER_UNIT: usize = 100;

pub(super) enum ExactResult {
    Shortest(Moves),
    /// No win is shorter than this. The number never exceeds the length to beat.
    AtLeast(usize),
    /// Every game is lost.
    NoWin,
}

/// Looks only for wins that are shorter than `to_beat`.
pub(super) fn search(world: &World, to_beat: Option<usize>, budget: &mut Budget) -> ExactResult {
    // The needed pills come first, so that their bits are the ones that `Heuristic` expects.
    let tracked: Vec<Node> = world.all_pills().collect();
    if tracked.len() > MOST_PILLS || budget.spend(Heuristic::units_to_make(world)).is_none() {
        return ExactResult::AtLeast(0);
    }
    let few = FewPills::new(world.graph, &tracked);
    let mut bound = Heuristic::new(world);
    let mut timetable = Timetable::new(world);
    let mut tree = MoveTree::default();
    let mut played = Expanded::new(world, &few);
    let (pills, needed) = (few.set_of(&tracked), few.set_of(&world.pills));
    let mut states =
        vec![SearchState { pacman: world.first_pacman(), pills, branch: Branch::ROOT }];
    let mut queue = BinaryHeap::from([Reverse(Queued::default())]);
    let mut proved = 0;
    while let Some(Reverse(game)) = queue.pop() {
        let state = states[game.state as usize];
        if state.pills & needed == 0 {
            return ExactResult::Shortest(tree.moves(state.branch));
        }
        proved = proved.max(game.at_least as usize);
        let Novelty { is_new, compared } = played.admit(game.steps, state);
        if budget.spend(UNITS_PER_STATE + compared / SETS_PER_UNIT + bound.take_units()).is_none() {
            return ExactResult::AtLeast(proved);
        }
        if !is_new {
            continue;
        }
        let ghosts = timetable.around(game.steps as usize);
        let steps = game.steps + 1;
        for (input, stance) in world.moves(state.pacman.stance) {
            let (meal, pills) = few.eat(state.pills, needed, stance.node);
            let Some(pacman) = world.step(state.pacman, stance, meal, ghosts) else {
                continue;
            };
            let at_least = steps + bound.steps_left(stance, pills & needed);
            if to_beat.is_none_or(|to_beat| (at_least as usize) < to_beat) {
                let (pills_left, place) = ((pills & needed).count_ones(), states.len() as u32);
                queue.push(Reverse(Queued { at_least, pills_left, steps, state: place }));
                states.push(SearchState {
                    pacman,
                    pills,
                    branch: tree.extend(state.branch, input),
                });
            }
        }
    }
    to_beat.map_or(ExactResult::NoWin, ExactResult::AtLeast)
}

#[derive(Clone, Copy)]
struct SearchState {
    pacman: PacmanState,
    pills: u64,
    branch: Branch,
}

/// An entry of the priority queue. Entries are ordered by their fields, from the top down.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Queued {
    /// No win that passes through this state is shorter.
    at_least: u32,
    pills_left: u32,
    steps: u32,
    /// An index into the list of states.
    state: u32,
}

/// The closed set of A*. It maps the step, Pac-Man's state and the power pills left to the sets of
/// pills that were left in the expanded states.
struct Expanded {
    sets: FxHashMap<(u32, PacmanState, u64), Vec<u64>>,
    power_pills: u64,
}

struct Novelty {
    is_new: bool,
    /// How many sets of pills were compared, which is charged to the budget.
    compared: usize,
}

impl Expanded {
    fn new(world: &World, few: &FewPills) -> Self {
        let power_pills: Vec<Node> = world.power_pills().collect();
        Self { sets: FxHashMap::default(), power_pills: few.set_of(&power_pills) }
    }

    /// Records a state unless it is dominated, which means that a state with the same key had a
    /// subset of its pills left. That state could do at least as well with the same moves.
    fn admit(&mut self, steps: u32, SearchState { pacman, pills, .. }: SearchState) -> Novelty {
        let sets = self.sets.entry((steps, pacman, pills & self.power_pills)).or_default();
        let is_subset = |other: &u64| other & !pills == 0;
        if let Some(place) = sets.iter().position(is_subset) {
            // A set that dominates this state is likely to dominate the next, so move it forward.
            sets.swap(place, place / 2);
            return Novelty { is_new: false, compared: place };
        }
        sets.push(pills);
        Novelty { is_new: true, compared: sets.len() }
    }
}
