//! Finds the best of many mazes with few games, by successive halving.

use rayon::prelude::*;

use crate::game::bots::Skill;
use crate::game::maze::Maze;
use crate::game::playtest::{Deadliness, Gauge};
use crate::game::rules::{Aim, Rules};
use crate::support::progress::Progress;

/// A search takes its seeds from here on. No playtest has so many games.
const FIRST_SEARCH_SEED: u64 = 1 << 40;
/// A bot takes about this many steps for each pill, or in a game that has none.
const STEPS_PER_PILL: f64 = 1.5;
const STEPS_WITHOUT_PILLS: f64 = 5000.0;
/// However small the maze, no measurement takes more games.
const MOST_GAMES: u64 = 20_000;

/// Who plays, and under which rules.
#[derive(Clone, Debug)]
pub(crate) struct Trial {
    pub rules: Rules,
    pub skill: Skill,
    /// The first seed of the figures that are reported.
    pub seed: u64,
    /// How many games those figures rest on, if the user has chosen that.
    pub games: Option<u64>,
}

/// A maze in a race, with what it stands for.
pub(super) struct Entrant<T> {
    pub item: T,
    pub result: Deadliness,
    gauge: Gauge,
    steps_per_game: f64,
}

impl Trial {
    pub(super) fn entrant<T>(&self, item: T, maze: &Maze) -> Entrant<T> {
        let steps_per_game = match self.rules.goal {
            Aim::Clear => {
                STEPS_PER_PILL
                    * (maze.pills().len() + 10) as f64
                    * f64::from(self.rules.board_count())
            }
            Aim::Survive => STEPS_WITHOUT_PILLS,
        };
        let gauge = Gauge::new(maze, &self.rules, self.skill);
        Entrant { item, result: Deadliness::default(), gauge, steps_per_game }
    }

    /// Spends about this many `steps` of the engine, in rounds. In each round all entrants play the
    /// same seeds, and the half with the higher `loss` drops out, until only `winners` are left.
    /// Those are returned, the best first.
    pub(super) fn race<T: Send>(
        &self,
        mut entrants: Vec<Entrant<T>>,
        winners: usize,
        steps: f64,
        loss: impl Fn(Deadliness) -> f64,
        progress: &Progress,
    ) -> Vec<Entrant<T>> {
        let rounds = entrants.len().div_ceil(winners).next_power_of_two().ilog2().max(1);
        for _ in 0..rounds {
            let share = steps / f64::from(rounds) / entrants.len() as f64;
            let games = entrants.iter().map(|entrant| entrant.games_for(share)).min().unwrap_or(0);
            entrants.par_iter_mut().for_each(|entrant| {
                // An entrant never plays a seed twice, even in a later race.
                let first = FIRST_SEARCH_SEED + entrant.result.games;
                entrant.result =
                    entrant.result + entrant.gauge.measure(first..first + games, progress);
            });
            let has_played = |entrant: &Entrant<T>| entrant.result.games > 0;
            entrants.sort_by(|a, b| {
                has_played(b).cmp(&has_played(a)).then(loss(a.result).total_cmp(&loss(b.result)))
            });
            entrants.truncate(entrants.len().div_ceil(2).max(winners));
        }
        entrants
    }

    /// Measures on seeds that no search has used. After Ctrl-C it does so briefly, to have an
    /// answer.
    pub(super) fn measure_afresh<T>(
        &self,
        entrant: &Entrant<T>,
        games: u64,
        progress: &Progress,
    ) -> Deadliness {
        let games = self.games.unwrap_or(games);
        let first = self.seed.min(u64::MAX - games);
        let result = entrant.gauge.measure(first..first + games, progress);
        if result.games == games {
            return result;
        }
        entrant.gauge.measure(first..first + games.div_ceil(10), &Progress::default())
    }
}

impl<T> Entrant<T> {
    /// How many games take about this many steps. Once some are played, their length is known.
    pub fn games_for(&self, steps: f64) -> u64 {
        let known =
            (self.result.games > 0).then(|| self.result.steps as f64 / self.result.games as f64);
        ((steps / known.unwrap_or(self.steps_per_game).max(20.0)) as u64).clamp(1, MOST_GAMES)
    }
}
