//! Adding up games as they are played.

use std::collections::BTreeMap;
use std::time::Duration;

use super::{Estimate, Statistics};
use crate::game::bots::step_limit;
use crate::game::engine::{Game, Input, Status};
use crate::game::rules::Aim;
use crate::map::grid::{Bits, Pos, Size};

/// Running totals. Merging them in any order gives the same statistics.
pub(super) struct Totals {
    endings: Vec<GameEnd>,
    deaths: BTreeMap<Pos, usize>,
    /// Where a ghost has been.
    ghost_cells: Bits,
    /// The inputs of the game that has the playtest's own seed.
    first_game: Vec<Input>,
}

struct GameEnd {
    status: Status,
    steps: u64,
    time: Duration,
    score: u64,
    deaths: usize,
    pills_eaten: usize,
}

impl Totals {
    pub fn new(size: Size) -> Self {
        Self {
            endings: Vec::new(),
            deaths: BTreeMap::new(),
            ghost_cells: Bits::new(size),
            first_game: Vec::new(),
        }
    }

    pub fn record_ghost(&mut self, pos: Pos) {
        self.ghost_cells.insert(pos);
    }

    pub fn record_first_game(&mut self, input: Input) {
        self.first_game.push(input);
    }

    pub fn first_game(&self) -> &[Input] {
        &self.first_game
    }

    /// Records a game that has ended. `deaths` are the cells where Pac-Man was caught.
    pub fn finish(&mut self, game: &Game, deaths: &[Pos]) {
        game.haunted_cells().for_each(|pos| self.record_ghost(pos));
        for pos in deaths {
            *self.deaths.entry(*pos).or_default() += 1;
            self.record_ghost(*pos);
        }
        self.endings.push(GameEnd {
            status: game.status(),
            steps: game.steps(),
            time: game.time(),
            score: game.score(),
            deaths: deaths.len(),
            pills_eaten: game.board() as usize * game.maze().pills().len() - game.pills_left(),
        });
    }

    pub fn merge(mut self, other: Self) -> Self {
        self.endings.extend(other.endings);
        self.first_game.extend(other.first_game);
        for (pos, deaths) in other.deaths {
            *self.deaths.entry(pos).or_default() += deaths;
        }
        Self { ghost_cells: self.ghost_cells.or(&other.ghost_cells), ..self }
    }

    /// `start` is any of the games before its first step.
    pub fn summarise(self, start: &Game) -> Statistics {
        let ended = |status| self.endings.iter().filter(|ending| ending.status == status).count();
        Statistics {
            games: self.endings.len(),
            wins: ended(Status::Won),
            losses: ended(Status::Lost),
            unfinished: ended(Status::Playing),
            step_limit: step_limit(start),
            median_steps: median(self.endings.iter().map(|ending| ending.steps).collect()),
            median_time: median(self.endings.iter().map(|ending| ending.time).collect()),
            median_score: median(self.endings.iter().map(|ending| ending.score).collect()),
            deaths_per_game: self.deaths_per_game(start),
            deaths_per_board: self.deaths_per_board(start),
            deaths_per_minute: self.deaths_per_minute(start),
            unvisited: start.maze().in_play().without(&self.ghost_cells),
            deaths: self.deaths,
        }
    }

    fn deaths_per_game(&self, start: &Game) -> Option<Estimate> {
        // Only losing ends a game of survival, so there the limit is a game's full length.
        let all_count = start.rules().goal == Aim::Survive;
        let counted =
            self.endings.iter().filter(|ending| all_count || ending.status != Status::Playing);
        let deaths: Vec<usize> = counted.map(|ending| ending.deaths).collect();
        let most = start.rules().most_lives() as usize;
        (!deaths.is_empty()).then(|| Estimate::of_counts(&deaths, most))
    }

    fn deaths_per_board(&self, start: &Game) -> Option<f64> {
        let eaten: usize = self.endings.iter().map(|ending| ending.pills_eaten).sum();
        let deaths: usize = self.deaths.values().sum();
        // A map on which the bot dies before its first pill is the deadliest of all, not an
        // unknown one. Counting one pill as eaten keeps its figure finite.
        (eaten + deaths > 0 && start.pills_left() > 0)
            .then(|| (deaths * start.pills_left()) as f64 / eaten.max(1) as f64)
    }

    fn deaths_per_minute(&self, start: &Game) -> Option<f64> {
        let time: Duration = self.endings.iter().map(|ending| ending.time).sum();
        let deaths: usize = self.deaths.values().sum();
        (start.rules().goal == Aim::Survive && !time.is_zero())
            .then(|| 60.0 * deaths as f64 / time.as_secs_f64())
    }
}

fn median<T: Copy + Default + Ord>(mut values: Vec<T>) -> T {
    values.sort_unstable();
    values.get(values.len() / 2).copied().unwrap_or_default()
}
