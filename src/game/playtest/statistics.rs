//! What many games add up to.

use std::collections::BTreeMap;
use std::time::Duration;

use super::{Cause, Estimate};
use crate::game::bots::Skill;
use crate::game::engine::Moves;
use crate::map::grid::{Bits, Pos};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Statistics {
    pub players: Players,
    pub games: usize,
    pub wins: usize,
    pub losses: usize,
    /// Games that were still going at the limit, or that a person gave up.
    pub unfinished: usize,
    pub step_limit: u64,
    pub median_steps: u64,
    /// Zero where a key press is a step.
    pub median_time: Duration,
    pub median_score: u64,
    /// `None` if no game was finished.
    pub deaths_per_game: Option<Estimate>,
    /// Deaths for each board's worth of pills eaten. A game has only so many lives, so where most
    /// are lost, this still tells a hard map from a harder one.
    pub deaths_per_board: Option<f64>,
    /// The same measure for rules that have no board to clear, and `None` under the others.
    pub deaths_per_minute: Option<f64>,
    /// Lives lost on each cell.
    pub deaths: BTreeMap<Pos, usize>,
    /// Cells in play that no ghost was ever on.
    pub unvisited: Bits,
    pub deaths_by_ghost: BTreeMap<String, usize>,
    pub deaths_by_cause: BTreeMap<Cause, usize>,
    /// The share of the time in which Pac-Man had power.
    pub powered_share: f64,
    /// Where standing still is safe for a minute from the start. `None` if that was not tried.
    pub hiding_places: Option<Bits>,
    pub typical_death: Option<Replay>,
}

/// Who played the games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Players {
    Bot(Skill),
    People(Unused),
}

/// The run codes that gave no game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Unused {
    /// Those for other mazes or rules.
    pub left_out: usize,
    pub unreadable: usize,
}

/// A game that can be played again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Replay {
    pub seed: u64,
    pub moves: Moves,
}

impl Statistics {
    /// The games that were won or lost. One that was stopped at a limit is no loss, so rates leave
    /// it out.
    pub fn finished(&self) -> usize {
        self.wins + self.losses
    }

    /// `None` if no game was finished.
    pub fn win_rate(&self) -> Option<Estimate> {
        (self.finished() > 0).then(|| Estimate::of_share(self.wins, self.finished()))
    }

    /// Each deadly cell's share of the deadliest one's deaths, from 1 to 9.
    pub fn heat(&self) -> BTreeMap<Pos, u8> {
        let most = self.deaths.values().copied().max().unwrap_or(1);
        self.deaths.iter().map(|(pos, deaths)| (*pos, (9 * deaths).div_ceil(most) as u8)).collect()
    }
}
