//! Measures only how deadly a maze is, for searches that compare many mazes.

use std::ops::{Add, Range};

use rayon::prelude::*;

use crate::game::bots::{Skill, Tester};
use crate::game::engine::{Event, Game, Status};
use crate::game::maze::Maze;
use crate::game::rules::{Aim, Rules};
use crate::support::progress::Progress;

/// A bot on one maze. Its games give the same figure as a playtest with the same seeds.
pub(crate) struct Gauge {
    start: Game,
    bot: Tester,
}

/// Sums over games. They are integers, so the order of adding them makes no difference.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Deadliness {
    pub games: u64,
    pub steps: u64,
    /// The games that could have been won, but were stopped at the limit of steps.
    stalled: u64,
    deaths: u64,
    deaths_squared: u64,
    /// The pills eaten or, under rules that have none, the milliseconds or turns played.
    exposure: u64,
    /// How much of that is one board, or one minute.
    unit: u64,
}

impl Gauge {
    pub fn new(maze: &Maze, rules: &Rules, skill: Skill) -> Self {
        Self { start: Game::new(maze, rules, 0), bot: Tester::new(skill, maze) }
    }

    /// Plays a game with each of the `seeds`, on all cores. A game that is cancelled does not
    /// count.
    pub fn measure(&self, seeds: Range<u64>, progress: &Progress) -> Deadliness {
        let games = seeds.into_par_iter().filter_map(|seed| self.play(seed, progress));
        games.reduce(Deadliness::default, Add::add)
    }

    fn play(&self, seed: u64, progress: &Progress) -> Option<Deadliness> {
        let (mut game, mut deaths) = (self.start.restarted(seed), 0);
        self.bot.play(&mut game, progress, |game, input| {
            deaths += u64::from(matches!(game.step(input), Some(Event::Caught(_))));
        });
        let (exposure, unit) = match game.rules().goal {
            Aim::Clear => (game.pills_eaten() as u64, self.start.pills_left() as u64),
            Aim::Survive if game.rules().is_real_time() => (game.time().as_millis() as u64, 60_000),
            Aim::Survive => (game.steps(), 480),
        };
        progress.count_one();
        let result = Deadliness {
            games: 1,
            steps: game.steps(),
            stalled: u64::from(game.rules().goal == Aim::Clear && game.status() == Status::Playing),
            deaths,
            deaths_squared: deaths * deaths,
            exposure,
            unit,
        };
        (!progress.is_cancelled()).then_some(result)
    }
}

impl Deadliness {
    /// Deaths per board or, under rules that have no boards, per minute.
    pub fn rate(self) -> f64 {
        self.scaled(self.deaths as f64)
    }

    /// The rate with half a death added, so that its logarithm is finite and a rate of 0 in few
    /// games counts for less than one in many.
    pub fn smoothed_rate(self) -> f64 {
        self.scaled(self.deaths as f64 + 0.5)
    }

    /// The standard error of the rate. Deaths that come in clusters make it larger than that of a
    /// Poisson count, and it is never taken to be smaller.
    pub fn error(self) -> f64 {
        let (deaths, games) = (self.deaths as f64, self.games.max(1) as f64);
        let spread = self.deaths_squared as f64 - deaths * deaths / games;
        self.scaled(spread.max(deaths).max(1.0).sqrt())
    }

    /// The share of games in which the bot got nowhere, as when ghosts circle on the last pills.
    /// Such a maze is tedious rather than hard.
    pub fn stalled_share(self) -> f64 {
        self.stalled as f64 / self.games.max(1) as f64
    }

    fn scaled(self, deaths: f64) -> f64 {
        deaths * self.unit.max(1) as f64 / self.exposure.max(1) as f64
    }
}

impl Add for Deadliness {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            games: self.games + other.games,
            steps: self.steps + other.steps,
            stalled: self.stalled + other.stalled,
            deaths: self.deaths + other.deaths,
            deaths_squared: self.deaths_squared + other.deaths_squared,
            exposure: self.exposure + other.exposure,
            unit: self.unit.max(other.unit),
        }
    }
}
