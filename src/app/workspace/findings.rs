//! What the solver and the bot have found out about the map, or are still working on.

use std::time::Instant;

use super::friends::Friends;
use super::job::Job;
use super::stamp::Stamp;
use super::suggesting::Search;
use crate::game::engine::{Game, Moves};
use crate::game::maze::Maze;
use crate::game::playtest::{PlaytestResult, Statistics};
use crate::game::solve::Solution;

/// All of this describes one version of the map and the rules, and is dropped when they change.
#[derive(Default)]
pub(crate) struct Findings {
    pub(super) stamp: Option<Stamp>,
    /// The seed that `solution` holds for.
    pub seed: u64,
    pub solution: Option<Solution>,
    pub statistics: Option<Statistics>,
    /// The games behind `statistics`, if people played them.
    pub friends: Option<Friends>,
    pub trial: Option<Trial>,
    pub puzzle: Option<Puzzle>,
    pub search: Option<Search>,
}

/// A running job of the solver and, in a playtest, of the bot.
pub(crate) struct Trial {
    pub job: Job<PlaytestResult>,
    pub purpose: Purpose,
    /// The game that is being solved, at step 0.
    pub(super) start: Game,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// To solve a [`Puzzle`]. The author did not ask, so the result shows only in the sidebar.
    Par,
    Playtest,
    /// To compare the author's win, which took this many steps, with par.
    Compare(usize),
}

/// A small map that will be solved automatically once the author stops editing.
pub(crate) struct Puzzle {
    pub(super) maze: Maze,
    /// When to start. `None` until the screen next tells the time.
    pub(super) due: Option<Instant>,
}

impl Findings {
    pub fn win(&self) -> Option<&Moves> {
        self.solution.as_ref()?.win()
    }

    /// Whether a verdict for `seed` is known, or is being worked out.
    pub fn expects_verdict(&self) -> bool {
        self.solution.is_some() || self.puzzle.is_some() || self.trial.is_some()
    }

    pub fn is_playtesting(&self) -> bool {
        self.trial.as_ref().is_some_and(|trial| trial.purpose == Purpose::Playtest)
    }

    /// Whether the verdict is that the map cannot be won, or that no win was found.
    pub fn found_no_win(&self) -> bool {
        self.solution.as_ref().is_some_and(|solution| solution.win().is_none())
    }
}
