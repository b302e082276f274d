//! The shortest win where pills are few. Whole games are tried in order of the least length
//! that they could have, so the first win is the shortest.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::Budget;
use super::bound::Bound;
use super::few::{FewPills, MOST_PILLS};
use super::lineage::{Line, Lineage};
use super::world::{Runner, Timetable, World};
use crate::engine::Moves;
use crate::maze::Node;

/// What filing a state costs, once there are too many for the processor's caches.
const UNITS_A_STATE: usize = 8;
const SETS_A_UNIT: usize = 100;

pub(super) enum Finding {
    Shortest(Moves),
    /// No win is shorter than this, which is at most the length to beat.
    AtLeast(usize),
    /// Every game is lost.
    NoWin,
}

#[derive(Clone, Copy)]
struct State {
    runner: Runner,
    pills: u64,
    line: Line,
}

/// The pills left in each game that has been played on, by all else that its future depends on:
/// the steps, the runner and the power pills left.
struct Played {
    sets: FxHashMap<(u32, Runner, u64), Vec<u64>>,
    powers: u64,
}

/// Looks only for wins that are shorter than `to_beat`.
pub(super) fn search(world: &World, to_beat: Option<usize>, budget: &mut Budget) -> Finding {
    if world.pills.len() > MOST_PILLS || budget.spend(Bound::units_to_make(world)).is_none() {
        return Finding::AtLeast(0);
    }
    let (few, mut bound) = (FewPills::new(world.graph, &world.pills), Bound::new(world));
    let (mut timetable, mut lineage) = (Timetable::new(world), Lineage::default());
    let powers: Vec<Node> = world.pills.iter().copied().filter(|it| world.is_power[*it]).collect();
    let mut played = Played { sets: FxHashMap::default(), powers: few.set_of(&powers) };
    let (runner, pills) = (world.first_runner(), few.set_of(&world.pills));
    let mut states = vec![State { runner, pills, line: Line::default() }];
    // Of equally promising games, the one with the fewest pills left comes first.
    let mut open = BinaryHeap::from([Reverse((0_u32, 0_u32, 0_u32, 0_u32))]);
    let mut proved = 0;
    while let Some(Reverse((at_least, _, steps, index))) = open.pop() {
        let state = states[index as usize];
        if state.pills == 0 {
            return Finding::Shortest(lineage.moves(state.line));
        }
        proved = proved.max(at_least as usize);
        let (is_new, compared) = played.admit(steps, state);
        if budget.spend(UNITS_A_STATE + compared / SETS_A_UNIT + bound.take_units()).is_none() {
            return Finding::AtLeast(proved);
        }
        if !is_new {
            continue;
        }
        let (ghosts, steps) = (timetable.around(steps as usize), steps + 1);
        for (input, stance) in world.moves(state.runner.stance) {
            let (meal, pills) = few.eat(state.pills, u64::MAX, stance.node);
            let Some(runner) = world.step(state.runner, stance, meal, ghosts) else {
                continue;
            };
            let at_least = steps + bound.steps_left(stance, pills);
            if to_beat.is_none_or(|to_beat| (at_least as usize) < to_beat) {
                open.push(Reverse((at_least, pills.count_ones(), steps, states.len() as u32)));
                states.push(State { runner, pills, line: lineage.extend(state.line, input) });
            }
        }
    }
    to_beat.map_or(Finding::NoWin, Finding::AtLeast)
}

impl Played {
    /// Files a game, unless a like one had eaten all that it has: that one could do as well by
    /// the same moves. Also returns how many were compared.
    fn admit(&mut self, steps: u32, State { runner, pills, .. }: State) -> (bool, usize) {
        let sets = self.sets.entry((steps, runner, pills & self.powers)).or_default();
        if let Some(place) = sets.iter().position(|other| other & !pills == 0) {
            // One that beats this game is likely to beat the next.
            sets.swap(place, place / 2);
            return (false, place);
        }
        sets.push(pills);
        (true, sets.len())
    }
}
