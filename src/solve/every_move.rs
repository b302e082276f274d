//! Every line of play, step by step on the engine. It works under any rules, on tiny maps.

use std::collections::BTreeMap;

use super::Budget;
use super::legs::step;
use super::lineage::{Line, Lineage};
use crate::engine::{Game, Input, Moves, Status};

pub(super) const UNITS: usize = 100_000;

/// The shortest win, or else the step by which every game is lost. `None` if the budget runs out.
pub(super) fn search(start: &Game, budget: &mut Budget) -> Option<Result<Moves, usize>> {
    let (mut lineage, mut alive) = (Lineage::default(), vec![(start.clone(), Line::default())]);
    let mut steps = 0;
    while !alive.is_empty() {
        let mut next = BTreeMap::new();
        for (game, line) in &alive {
            if game.status() == Status::Won {
                return Some(Ok(lineage.moves(*line)));
            }
            for input in Input::moves() {
                let after = step(game, input, budget)?;
                if after.status() != Status::Lost {
                    let key = after.state_key();
                    next.entry(key).or_insert_with(|| (after, lineage.extend(*line, input)));
                }
            }
        }
        alive = next.into_values().collect();
        steps += 1;
    }
    Some(Err(steps))
}
