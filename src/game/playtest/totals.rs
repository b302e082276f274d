//! Adding up games as they are played.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use super::watcher::{Death, Watcher};
use super::{Estimate, Players, Statistics};
use crate::game::bots::step_limit;
use crate::game::engine::{Game, Input, Status};
use crate::game::rules::{Aim, Ticks};
use crate::map::grid::{Bits, Size};

/// Running totals. Merging them in any order gives the same statistics.
pub(super) struct Totals {
    endings: Vec<GameEnd>,
    /// Each death, with the number of its game.
    deaths: Vec<(u64, Death)>,
    time: Ticks,
    powered_time: Ticks,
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
            deaths: Vec::new(),
            time: 0,
            powered_time: 0,
            ghost_cells: Bits::new(size),
            first_game: Vec::new(),
        }
    }

    pub fn record_ghosts(&mut self, game: &Game) {
        game.mark_haunted(&mut self.ghost_cells);
    }

    pub fn record_first_game(&mut self, input: Input) {
        self.first_game.push(input);
    }

    pub fn first_game(&self) -> &[Input] {
        &self.first_game
    }

    /// Records a game that has ended, which was the one with this `number`.
    pub fn finish(&mut self, number: u64, game: &Game, watcher: Watcher) {
        let Watcher { deaths, time, powered_time, .. } = watcher;
        self.record_ghosts(game);
        deaths.iter().for_each(|death| self.ghost_cells.insert(death.pos));
        self.time += time;
        self.powered_time += powered_time;
        self.endings.push(GameEnd {
            status: game.status(),
            steps: game.steps(),
            time: game.time(),
            score: game.score(),
            deaths: deaths.len(),
            pills_eaten: game.pills_eaten(),
        });
        self.deaths.extend(deaths.into_iter().map(|death| (number, death)));
    }

    pub fn merge(mut self, other: Self) -> Self {
        self.endings.extend(other.endings);
        self.first_game.extend(other.first_game);
        self.deaths.extend(other.deaths);
        self.time += other.time;
        self.powered_time += other.powered_time;
        Self { ghost_cells: self.ghost_cells.or(&other.ghost_cells), ..self }
    }

    /// `start` is any of the games before its first step.
    pub fn summarise(self, start: &Game, players: Players) -> Statistics {
        let ended = |status| self.endings.iter().filter(|ending| ending.status == status).count();
        Statistics {
            players,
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
            deaths: self.tally(|death| Some(death.pos)),
            deaths_by_ghost: self.tally(|death| death.ghost.clone()),
            deaths_by_cause: self.tally(|death| Some(death.cause)),
            powered_share: self.powered_time as f64 / self.time.max(1) as f64,
            hiding_places: None,
            typical_death: None,
        }
    }

    /// The number of a game, and the step at which it has a death on the deadliest cell. Of those
    /// deaths it is one with their commonest cause, and of these the earliest.
    pub fn typical_death(&self) -> Option<(u64, u64)> {
        let (deadliest, _) = self
            .tally(|death| Some(death.pos))
            .into_iter()
            .min_by_key(|(_, deaths)| Reverse(*deaths))?;
        let causes = self.tally(|death| (death.pos == deadliest).then_some(death.cause));
        let there = self.deaths.iter().filter(|(_, death)| death.pos == deadliest);
        let (number, death) = there
            .min_by_key(|(number, death)| (Reverse(causes[&death.cause]), death.step, *number))?;
        Some((*number, death.step))
    }

    fn tally<K: Ord>(&self, key: impl Fn(&Death) -> Option<K>) -> BTreeMap<K, usize> {
        let mut counts = BTreeMap::new();
        for key in self.deaths.iter().filter_map(|(_, death)| key(death)) {
            *counts.entry(key).or_default() += 1;
        }
        counts
    }

    fn deaths_per_game(&self, start: &Game) -> Option<Estimate> {
        // Only losing ends a game of survival, so there the limit is a game's full length.
        let all_count = start.rules().goal == Aim::Survive;
        let counted =
            self.endings.iter().filter(|ending| all_count || ending.status != Status::Playing);
        let deaths: Vec<usize> = counted.map(|ending| ending.deaths).collect();
        // A person may bring more lives from an earlier level.
        let most = deaths.iter().copied().fold(start.rules().most_lives() as usize, usize::max);
        (!deaths.is_empty()).then(|| Estimate::of_counts(&deaths, most))
    }

    fn deaths_per_board(&self, start: &Game) -> Option<f64> {
        let eaten: usize = self.endings.iter().map(|ending| ending.pills_eaten).sum();
        let deaths = self.deaths.len();
        // A map on which the bot dies before its first pill is the deadliest of all, not an
        // unknown one. Counting one pill as eaten keeps its figure finite.
        (eaten + deaths > 0 && start.pills_left() > 0)
            .then(|| (deaths * start.pills_left()) as f64 / eaten.max(1) as f64)
    }

    fn deaths_per_minute(&self, start: &Game) -> Option<f64> {
        let time: Duration = self.endings.iter().map(|ending| ending.time).sum();
        let deaths = self.deaths.len();
        (start.rules().goal == Aim::Survive && !time.is_zero())
            .then(|| 60.0 * deaths as f64 / time.as_secs_f64())
    }
}

fn median<T: Copy + Default + Ord>(mut values: Vec<T>) -> T {
    values.sort_unstable();
    values.get(values.len() / 2).copied().unwrap_or_default()
}
