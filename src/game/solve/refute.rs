//! Proves that a game cannot be won, even where Pac-Man could survive for ever.
//!
//! The method is an exhaustive reachability search in a relaxation of the game: only some pills
//! have to be eaten, some ghosts vanish, and the other ghosts move as suits Pac-Man. Every real win
//! is also a win in the relaxed game, so if the relaxed game has none, neither has the real one.
//!
//! Assumes the same rules as [`World`].

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashSet;

use super::Budget;
use super::few::{FewPills, MOST_PILLS};
use super::phases::{KeptGhosts, Phases};
use super::world::{Meal, World};
use crate::game::maze::{Node, PerNode};

const UNITS_PER_STATE: usize = 3;
/// One relaxed game may use the remaining budget divided by this.
const SHARE: usize = 3;

pub(super) struct Refutation {
    /// Pills that cannot all be eaten.
    pub pills: Vec<Node>,
    /// The step by which Pac-Man is caught whatever the inputs, if there is one.
    pub caught_by: Option<usize>,
}

/// `suspects` are pills that are hard to eat, the hardest first.
pub(super) fn search(world: &World, suspects: &[Node], budget: &mut Budget) -> Option<Refutation> {
    let (refutation, mut phases) = first_refutation(world, suspects, budget)?;
    Some(narrow(world, &mut phases, refutation, budget))
}

/// Like [`search`], without the work of finding the fewest pills to blame.
pub(super) fn proves_loss(world: &World, suspects: &[Node], budget: &mut Budget) -> bool {
    first_refutation(world, suspects, budget).is_some()
}

fn first_refutation<'a>(
    world: &'a World,
    suspects: &[Node],
    budget: &mut Budget,
) -> Option<(Refutation, Phases<'a>)> {
    for pills in sets_to_try(world, suspects) {
        for kept in KeptGhosts::choices(world) {
            let mut phases = Phases::new(world, kept);
            if let Some(refutation) = try_all(world, &mut phases, pills.clone(), budget) {
                return Some((refutation, phases));
            }
        }
    }
    None
}

/// The pills that beams have left, the most urgent first.
pub(super) fn suspects(world: &World, urgency: &PerNode<u32>) -> Vec<Node> {
    let mut suspects = world.pills.clone();
    suspects.retain(|pill| urgency[*pill] > 0);
    suspects.sort_by_key(|pill| Reverse(urgency[*pill]));
    suspects
}

/// The sets of pills to require: the suspects; the suspects and the dead ends; and all pills, if
/// they fit in a bit mask.
fn sets_to_try(world: &World, suspects: &[Node]) -> Vec<Vec<Node>> {
    // The power pills are always tracked, and need bits too.
    let Some(room) = MOST_PILLS.checked_sub(world.power_pills().count()) else {
        return Vec::new();
    };
    let suspects = &suspects[..suspects.len().min(room)];
    // Two dead ends may each be safe only as the last pill, so that only the pair is impossible.
    let is_dead_end = |pill: &&Node| world.graph.walkable.exits(**pill).count() == 1;
    let others = || world.pills.iter().filter(|pill| !suspects.contains(pill));
    let with_dead_ends = suspects.iter().chain(others().filter(is_dead_end));
    let mut sets = vec![suspects.to_vec(), with_dead_ends.take(room).copied().collect()];
    if world.all_pills().count() <= MOST_PILLS {
        sets.push(suspects.iter().chain(others()).copied().collect());
    }
    sets.dedup();
    sets.retain(|pills| !pills.is_empty());
    sets
}

/// Minimises the pills to blame: drops each pill in turn if the rest still cannot be eaten.
fn narrow(
    world: &World,
    phases: &mut Phases,
    mut refutation: Refutation,
    budget: &mut Budget,
) -> Refutation {
    for spared in refutation.pills.clone().into_iter().rev() {
        let rest: Vec<Node> =
            refutation.pills.iter().copied().filter(|pill| *pill != spared).collect();
        if !rest.is_empty()
            && let Some(narrower) = try_all(world, phases, rest, budget)
        {
            refutation.pills = narrower.pills;
        }
    }
    refutation
}

/// Searches every state of one relaxed game. Returns `None` if `pills` can be eaten in it, or if it
/// has too many states.
fn try_all(
    world: &World,
    phases: &mut Phases,
    pills: Vec<Node>,
    budget: &mut Budget,
) -> Option<Refutation> {
    let give_up_at = budget.left() - budget.left() / SHARE;
    budget.spend(world.graph.len() / 16)?;
    // Power pills that Pac-Man need not eat can still be used, each once.
    let spare_power = world.power_pills().filter(|pill| !pills.contains(pill));
    let tracked: Vec<Node> = pills.iter().copied().chain(spare_power).collect();
    let few = FewPills::new(world.graph, &tracked);
    let wanted = few.set_of(&pills);
    let mut states = vec![(world.first_pacman(), few.set_of(&tracked), Phases::FIRST)];
    // States with the fewest pills come first, to find out early if the relaxed game can be won.
    let mut queue = BinaryHeap::from([Reverse((0, 0))]);
    let mut seen = FxHashSet::default();
    let mut latest = Phases::FIRST;
    while let Some(Reverse((_, index))) = queue.pop() {
        let (pacman, left, phase) = states[index];
        latest = latest.max(phase);
        for next_phase in phases.after(phase, budget)? {
            let ghosts = [phases.ghosts(phase), phases.ghosts(next_phase)];
            for (_, stance) in world.moves(pacman.stance) {
                budget.spend(UNITS_PER_STATE)?;
                if budget.left() < give_up_at {
                    return None;
                }
                let (meal, left) = few.eat(left, wanted, stance.node);
                let Some(pacman) = world.step(pacman, stance, meal, ghosts) else {
                    continue;
                };
                if meal == Meal::LastPill {
                    return None;
                }
                if seen.insert((pacman, left, next_phase)) {
                    queue.push(Reverse(((left & wanted).count_ones(), states.len())));
                    states.push((pacman, left, next_phase));
                }
            }
        }
    }
    Some(Refutation { pills, caught_by: latest.steps().map(|steps| steps + 1) })
}
