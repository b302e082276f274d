//! What is known about whether a game can be won, and how soon.

use crate::game::engine::{Game, Moves, Status};
use crate::map::grid::Bits;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Solution {
    pub verdict: Verdict,
    /// No win is shorter.
    pub at_least: usize,
    /// The one seed that the verdict and the bound hold for.
    pub seed: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// These moves were replayed, and won.
    Yes(Moves),
    /// Proved impossible. The pills are those to blame, or else those that the best attempt left.
    No(Reason, Bits),
    /// No search could decide. The best attempt left these pills.
    Unknown(Bits),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// Walls cut the pills off. The other reasons hold for one seed.
    OutOfReach,
    /// Whatever the inputs, Pac-Man has lost by this step.
    CaughtBy(usize),
    /// Pac-Man cannot eat all of the named pills, even by ignoring every other pill.
    CannotBeEaten,
    EveryGameIsLost,
}

/// The result of a heuristic search, which can find a win but cannot prove a loss.
pub(super) enum SearchEnd {
    Won(Moves),
    /// Holds the pills that the best attempt left.
    Stuck(Bits),
}

impl Solution {
    /// Before any search.
    pub fn unknown(start: &Game) -> Self {
        Self {
            verdict: Verdict::Unknown(start.maze().pills().clone()),
            // Pac-Man eats at most one pill in a step.
            at_least: start.pills_left() * start.boards() as usize,
            seed: start.seed(),
        }
    }

    /// Replays `moves` from `start`, and keeps them if they do better than what is known.
    pub fn offer(&mut self, start: &Game, mut moves: Moves) {
        let game = start.clone().after(&moves);
        if game.status() != Status::Won {
            self.note_left(game.pills().clone());
            return;
        }
        moves.0.truncate(game.steps() as usize);
        if self.steps().is_none_or(|steps| moves.0.len() < steps) {
            self.verdict = Verdict::Yes(moves);
        }
    }

    /// Keeps the pills that a failed attempt left, if they are the fewest so far.
    pub(super) fn note_left(&mut self, pills: Bits) {
        if let Verdict::Unknown(left) = &mut self.verdict
            && pills.len() < left.len()
        {
            *left = pills;
        }
    }

    pub fn win(&self) -> Option<&Moves> {
        match &self.verdict {
            Verdict::Yes(moves) => Some(moves),
            Verdict::No(..) | Verdict::Unknown(_) => None,
        }
    }

    pub fn steps(&self) -> Option<usize> {
        self.win().map(|moves| moves.0.len())
    }

    pub fn is_shortest(&self) -> bool {
        self.steps() == Some(self.at_least)
    }

    /// The pills to blame, or those that the best attempt left. Empty if there is a win.
    pub fn stuck(&self) -> Bits {
        match &self.verdict {
            Verdict::Yes(_) => Bits::default(),
            Verdict::No(_, pills) | Verdict::Unknown(pills) => pills.clone(),
        }
    }
}
