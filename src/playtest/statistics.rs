//! What many games add up to.

use std::collections::BTreeMap;

use crate::engine::{Game, Status};
use crate::grid::{Bits, Pos, Size};
use crate::maze::Maze;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Statistics {
    pub games: usize,
    pub wins: usize,
    pub losses: usize,
    /// Games that were still going at the limit.
    pub unfinished: usize,
    pub step_limit: u64,
    pub median_steps: u64,
    pub median_score: u64,
    /// Lives lost on each cell.
    pub deaths: BTreeMap<Pos, usize>,
    /// Cells in play that no ghost was ever on.
    pub unhaunted: Bits,
}

impl Statistics {
    /// A game that was stopped at a limit is no loss, so rates leave it out.
    pub fn finished(&self) -> usize {
        self.wins + self.losses
    }

    pub fn win_rate(&self) -> f64 {
        self.wins as f64 / self.finished().max(1) as f64
    }

    /// Wilson's 95% interval for the win rate, which holds up near 0 and 1.
    pub fn win_interval(&self) -> (f64, f64) {
        const Z: f64 = 1.96;
        if self.finished() == 0 {
            return (0.0, 0.0);
        }
        let (games, rate) = (self.finished() as f64, self.win_rate());
        let centre = rate + Z * Z / (2.0 * games);
        let spread = Z * (rate * (1.0 - rate) / games + Z * Z / (4.0 * games * games)).sqrt();
        let scale = 1.0 + Z * Z / games;
        (((centre - spread) / scale).max(0.0), ((centre + spread) / scale).min(1.0))
    }

    /// Each deadly cell's share of the deadliest one's deaths, from 1 to 9.
    pub fn heat(&self) -> BTreeMap<Pos, u8> {
        let most = self.deaths.values().copied().max().unwrap_or(1);
        self.deaths.iter().map(|(pos, deaths)| (*pos, (9 * deaths).div_ceil(most) as u8)).collect()
    }
}

/// Running totals. Merging them in any order gives the same statistics.
pub(super) struct Tally {
    endings: Vec<(Status, u64, u64)>,
    deaths: BTreeMap<Pos, usize>,
    haunted: Bits,
}

impl Tally {
    pub fn new(size: Size) -> Self {
        Self { endings: Vec::new(), deaths: BTreeMap::new(), haunted: Bits::new(size) }
    }

    pub fn haunt(&mut self, pos: Pos) {
        self.haunted.insert(pos);
    }

    pub fn die(&mut self, pos: Pos) {
        *self.deaths.entry(pos).or_default() += 1;
        self.haunt(pos);
    }

    pub fn finish(&mut self, game: &Game) {
        game.ghosts().iter().for_each(|ghost| self.haunt(ghost.pos));
        self.endings.push((game.status(), game.steps(), game.score()));
    }

    pub fn merge(mut self, other: Self) -> Self {
        self.endings.extend(other.endings);
        other
            .deaths
            .into_iter()
            .for_each(|(pos, deaths)| *self.deaths.entry(pos).or_default() += deaths);
        Self { haunted: self.haunted.or(&other.haunted), ..self }
    }

    pub fn summarise(self, maze: &Maze, step_limit: u64) -> Statistics {
        let ended = |status| self.endings.iter().filter(|ending| ending.0 == status).count();
        Statistics {
            games: self.endings.len(),
            wins: ended(Status::Won),
            losses: ended(Status::Lost),
            unfinished: ended(Status::Playing),
            step_limit,
            median_steps: median(self.endings.iter().map(|ending| ending.1).collect()),
            median_score: median(self.endings.iter().map(|ending| ending.2).collect()),
            unhaunted: maze.in_play().without(&self.haunted),
            deaths: self.deaths,
        }
    }
}

fn median(mut values: Vec<u64>) -> u64 {
    values.sort_unstable();
    values.get(values.len() / 2).copied().unwrap_or(0)
}
