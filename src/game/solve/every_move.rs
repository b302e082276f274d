//! Breadth-first search over every input, on the engine itself. It finds the shortest win or proves
//! a loss, but finishes only on tiny maps or when the loss comes early.
//!
//! It holds under any rules, since [`Game::state_key`] has everything that affects winning.

use std::collections::BTreeMap;

use super::Budget;
use super::legs::step;
use super::move_tree::{Branch, MoveTree};
use crate::game::engine::{Game, Input, Moves, Status};

pub(super) const UNITS: usize = 100_000;

pub(super) enum ExhaustiveResult {
    Shortest(Moves),
    /// Every game is lost by this step.
    CaughtBy(usize),
}

/// `None` if the budget runs out.
pub(super) fn search(start: &Game, budget: &mut Budget) -> Option<ExhaustiveResult> {
    let mut tree = MoveTree::default();
    let mut alive = vec![(start.clone(), Branch::ROOT)];
    let mut steps = 0;
    while !alive.is_empty() {
        let mut next = BTreeMap::new();
        for (game, branch) in &alive {
            if game.status() == Status::Won {
                return Some(ExhaustiveResult::Shortest(tree.moves(*branch)));
            }
            for input in Input::moves().chain(start.rules().give_up.then_some(Input::GiveUp)) {
                let after = step(game, input, budget)?;
                if after.status() != Status::Lost {
                    let key = after.state_key();
                    next.entry(key).or_insert_with(|| (after, tree.extend(*branch, input)));
                }
            }
        }
        alive = next.into_values().collect();
        steps += 1;
    }
    Some(ExhaustiveResult::CaughtBy(steps))
}
