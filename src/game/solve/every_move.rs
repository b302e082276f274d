//! Every line of play, step by step on the engine. It works under any rules, on tiny maps.

use std::collections::BTreeMap;

use super::Budget;
use super::legs::step;
use super::move_tree::{Branch, MoveTree};
use crate::game::engine::{Game, Input, Moves, Status};

pub(super) const UNITS: usize = 100_000;

pub(super) enum Exhaustion {
    Shortest(Moves),
    /// Every game is lost by this step.
    CaughtBy(usize),
}

/// `None` if the budget runs out.
pub(super) fn search(start: &Game, budget: &mut Budget) -> Option<Exhaustion> {
    let mut tree = MoveTree::default();
    let mut alive = vec![(start.clone(), Branch::ROOT)];
    let mut steps = 0;
    while !alive.is_empty() {
        let mut next = BTreeMap::new();
        for (game, branch) in &alive {
            if game.status() == Status::Won {
                return Some(Exhaustion::Shortest(tree.moves(*branch)));
            }
            for input in Input::moves() {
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
    Some(Exhaustion::CaughtBy(steps))
}
