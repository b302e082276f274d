//! The shortest win where pills are few. Whole games are tried in order of the least length
//! that they could have, so the first win is the shortest.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::Budget;
use super::bound::Bound;
use super::few::{FewPills, MOST_PILLS};
use super::move_tree::{Branch, MoveTree};
use super::world::{Runner, Timetable, World};
use crate::game::engine::Moves;
use crate::game::maze::Node;

/// What filing a state costs, once there are too many for the processor's caches.
const UNITS_A_STATE: usize = 8;
/// So many sets of pills can be compared for a unit.
const SETS_A_UNIT: usize = 100;

pub(super) enum ExactResult {
    Shortest(Moves),
    /// No win is shorter than this, which is at most the length to beat.
    AtLeast(usize),
    /// Every game is lost.
    NoWin,
}

/// Looks only for wins that are shorter than `to_beat`.
pub(super) fn search(world: &World, to_beat: Option<usize>, budget: &mut Budget) -> ExactResult {
    // The needed pills come first, so that their bits are the ones that `Bound` expects.
    let tracked: Vec<Node> = world.all_pills().collect();
    if tracked.len() > MOST_PILLS || budget.spend(Bound::units_to_make(world)).is_none() {
        return ExactResult::AtLeast(0);
    }
    let few = FewPills::new(world.graph, &tracked);
    let mut bound = Bound::new(world);
    let mut timetable = Timetable::new(world);
    let mut tree = MoveTree::default();
    let mut played = Expanded::new(world, &few);
    let (pills, needed) = (few.set_of(&tracked), few.set_of(&world.pills));
    let mut states = vec![Position { runner: world.first_runner(), pills, branch: Branch::ROOT }];
    let mut queue = BinaryHeap::from([Reverse(Queued::default())]);
    let mut proved = 0;
    while let Some(Reverse(game)) = queue.pop() {
        let state = states[game.state as usize];
        if state.pills & needed == 0 {
            return ExactResult::Shortest(tree.moves(state.branch));
        }
        proved = proved.max(game.at_least as usize);
        let Novelty { is_new, compared } = played.admit(game.steps, state);
        if budget.spend(UNITS_A_STATE + compared / SETS_A_UNIT + bound.take_units()).is_none() {
            return ExactResult::AtLeast(proved);
        }
        if !is_new {
            continue;
        }
        let ghosts = timetable.around(game.steps as usize);
        let steps = game.steps + 1;
        for (input, stance) in world.moves(state.runner.stance) {
            let (meal, pills) = few.eat(state.pills, needed, stance.node);
            let Some(runner) = world.step(state.runner, stance, meal, ghosts) else {
                continue;
            };
            let at_least = steps + bound.steps_left(stance, pills & needed);
            if to_beat.is_none_or(|to_beat| (at_least as usize) < to_beat) {
                let (pills_left, place) = ((pills & needed).count_ones(), states.len() as u32);
                queue.push(Reverse(Queued { at_least, pills_left, steps, state: place }));
                states.push(Position { runner, pills, branch: tree.extend(state.branch, input) });
            }
        }
    }
    to_beat.map_or(ExactResult::NoWin, ExactResult::AtLeast)
}

#[derive(Clone, Copy)]
struct Position {
    runner: Runner,
    pills: u64,
    branch: Branch,
}

/// A game that waits to be played on. The fields are in the order that they sort by.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Queued {
    /// No win that begins so is shorter.
    at_least: u32,
    pills_left: u32,
    steps: u32,
    /// Its place in the list of states.
    state: u32,
}

/// The pills left in each game that has been played on, by all else that its future depends on:
/// the steps, the runner and the power pills left.
struct Expanded {
    sets: FxHashMap<(u32, Runner, u64), Vec<u64>>,
    power_pills: u64,
}

struct Novelty {
    is_new: bool,
    /// How many sets of pills it took to tell.
    compared: usize,
}

impl Expanded {
    fn new(world: &World, few: &FewPills) -> Self {
        let power_pills: Vec<Node> = world.power_pills().collect();
        Self { sets: FxHashMap::default(), power_pills: few.set_of(&power_pills) }
    }

    /// Files a game, unless a like one had eaten all that it has: that one could do as well by
    /// the same moves.
    fn admit(&mut self, steps: u32, Position { runner, pills, .. }: Position) -> Novelty {
        let sets = self.sets.entry((steps, runner, pills & self.power_pills)).or_default();
        let is_subset = |other: &u64| other & !pills == 0;
        if let Some(place) = sets.iter().position(is_subset) {
            // One that beats this game is likely to beat the next, so it moves up the list.
            sets.swap(place, place / 2);
            return Novelty { is_new: false, compared: place };
        }
        sets.push(pills);
        Novelty { is_new: true, compared: sets.len() }
    }
}
