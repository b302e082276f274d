//! Certainty that a game cannot be won, although he could wait for ever.
//!
//! The game is made easier until it has few enough states to try them all: only some pills have
//! to be eaten, some ghosts vanish, and the rest choose their ways as suits him. If even that
//! game cannot be won, the real one cannot.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashSet;

use super::Budget;
use super::few::{FewPills, MOST_PILLS};
use super::phases::{Cast, Phases};
use super::world::{Meal, World};
use crate::maze::Node;

const UNITS_A_STATE: usize = 3;
/// One easier game may use this share of what is left of the budget.
const SHARE: usize = 3;

pub(super) struct Refutation {
    /// These cannot all be eaten.
    pub pills: Vec<Node>,
    /// The step by which he is caught, if he cannot even wait.
    pub caught_by: Option<usize>,
}

/// `suspects` are pills that are hard to eat, the hardest first.
pub(super) fn search(world: &World, suspects: &[Node], budget: &mut Budget) -> Option<Refutation> {
    let powers = world.pills.iter().filter(|pill| world.is_power[**pill]).count();
    let room = MOST_PILLS.checked_sub(powers)?;
    let suspects = &suspects[..suspects.len().min(room)];
    // Each of two dead ends may be safe only as the place to finish.
    let is_dead_end = |pill: &&Node| world.graph.walkable.exits(**pill).count() == 1;
    let others = || world.pills.iter().filter(|pill| !suspects.contains(pill));
    let with_dead_ends = suspects.iter().chain(others().filter(is_dead_end));
    let mut choices = vec![suspects.to_vec(), with_dead_ends.take(room).copied().collect()];
    if world.pills.len() <= MOST_PILLS {
        choices.push(suspects.iter().chain(others()).copied().collect());
    }
    choices.dedup();
    for pills in choices.into_iter().filter(|pills| !pills.is_empty()) {
        for cast in Cast::all(world) {
            let mut phases = Phases::new(world, cast);
            if let Some(refutation) = try_all(world, &mut phases, pills.clone(), budget) {
                return Some(narrow(world, &mut phases, refutation, budget));
            }
        }
    }
    None
}

/// Drops each pill without which the rest still cannot be eaten.
fn narrow(
    world: &World,
    phases: &mut Phases,
    mut refutation: Refutation,
    budget: &mut Budget,
) -> Refutation {
    for spared in refutation.pills.clone().into_iter().rev() {
        let rest: Vec<Node> = refutation.pills.iter().copied().filter(|it| *it != spared).collect();
        if !rest.is_empty()
            && let Some(narrower) = try_all(world, phases, rest, budget)
        {
            refutation.pills = narrower.pills;
        }
    }
    refutation
}

/// `None` if `pills` can be eaten in the easier game, or it has too many states.
fn try_all(
    world: &World,
    phases: &mut Phases,
    pills: Vec<Node>,
    budget: &mut Budget,
) -> Option<Refutation> {
    let give_up_at = budget.left() - budget.left() / SHARE;
    budget.spend(world.graph.len() / 16)?;
    // Power pills that he need not eat can still be used, each once.
    let powers = world.pills.iter().filter(|it| world.is_power[**it] && !pills.contains(it));
    let tracked: Vec<Node> = pills.iter().chain(powers).copied().collect();
    let few = FewPills::new(world.graph, &tracked);
    let wanted = few.set_of(&pills);
    let mut states = vec![(world.first_runner(), few.set_of(&tracked), Phases::FIRST)];
    // The fewest pills first, so that an easier game that can be won is soon given up.
    let (mut open, mut seen) = (BinaryHeap::from([Reverse((0, 0))]), FxHashSet::default());
    let mut latest = Phases::FIRST;
    while let Some(Reverse((_, index))) = open.pop() {
        let (runner, left, phase) = states[index];
        latest = latest.max(phase);
        for next_phase in phases.after(phase, budget)? {
            let ghosts = [phases.ghosts(phase), phases.ghosts(next_phase)];
            for (_, stance) in world.moves(runner.stance) {
                budget.spend(UNITS_A_STATE).filter(|()| budget.left() >= give_up_at)?;
                let (meal, left) = few.eat(left, wanted, stance.node);
                match world.step(runner, stance, meal, ghosts) {
                    Some(_) if meal == Meal::LastPill => return None,
                    Some(runner) if seen.insert((runner, left, next_phase)) => {
                        open.push(Reverse(((left & wanted).count_ones(), states.len())));
                        states.push((runner, left, next_phase));
                    }
                    _ => {}
                }
            }
        }
    }
    Some(Refutation { pills, caught_by: latest.steps().map(|steps| steps + 1) })
}
