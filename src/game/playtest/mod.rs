//! Finds out whether a map works, from the solver's verdict and many games by a bot.
//!
//! A [`Playtest`] runs both in parallel and returns a [`PlaytestResult`]. Each thread adds its
//! games to its own [`Totals`]. The merged totals become [`Statistics`], in which an [`Estimate`]
//! is a mean with its confidence interval. A [`Watcher`] gives each death its [`Cause`].
//! [`sum_up`] gives the same statistics for the [`PlayedGame`]s of people.
//!
//! A [`Gauge`] measures only the [`Deadliness`] of a maze, for searches through many of them.

mod campaign;
mod estimate;
mod gauge;
mod hiding;
mod people;
mod statistics;
mod totals;
mod watcher;

use rayon::prelude::*;

pub(crate) use campaign::chance_of_finishing;
pub(crate) use estimate::Estimate;
pub(crate) use gauge::{Deadliness, Gauge};
pub(crate) use people::{PlayedGame, sum_up};
pub(crate) use statistics::{Players, Replay, Statistics, Unused};
use totals::Totals;
pub(crate) use watcher::Cause;
use watcher::Watcher;

use crate::game::bots::{Skill, Tester};
use crate::game::engine::{Game, Moves};
use crate::game::maze::Maze;
use crate::game::rules::Rules;
use crate::game::solve::{Effort, Solution, solve};
use crate::support::progress::Progress;

pub(crate) const DEFAULT_GAMES: usize = 200;

/// What to test.
#[derive(Clone, Debug)]
pub(crate) struct Playtest {
    pub maze: Maze,
    pub rules: Rules,
    /// The seed of the verdict and of the first game. Later games count up from it.
    pub seed: u64,
    pub games: usize,
    pub skill: Skill,
    pub effort: Effort,
}

#[derive(Clone, Debug)]
pub(crate) struct PlaytestResult {
    /// `None` under rules that cannot be won.
    pub solution: Option<Solution>,
    pub statistics: Statistics,
}

impl Playtest {
    /// The test of this map as a level of a set, where it is a single board. There are as many
    /// games as the whole games would have had boards, so that the figures are as precise.
    pub fn of_one_board(self) -> Self {
        let games = self.games * self.rules.board_count() as usize;
        Self { games, rules: self.rules.with_boards(1), ..self }
    }

    /// Uses all cores, with the same result as one core would give. A playtest that is cancelled
    /// reports the work done so far.
    pub fn run(&self, progress: &Progress) -> PlaytestResult {
        let (start, bot) = (self.game(0), Tester::new(self.skill, &self.maze));
        let hide = || (self.games > 0).then(|| hiding::places(&start, progress)).flatten();
        let ((mut solution, hiding_places), totals) = rayon::join(
            || rayon::join(|| solve(&start, self.effort, progress), hide),
            || self.play_all(&bot, progress),
        );
        // The first game has the verdict's seed, so if it was won it is a proof too.
        if let Some(solution) = &mut solution {
            solution.offer(&start, Moves(totals.first_game().to_vec()));
        }
        let typical_death =
            totals.typical_death().map(|(index, step)| self.replay(&bot, index, step));
        let statistics = Statistics {
            typical_death,
            hiding_places,
            ..totals.summarise(&start, Players::Bot(self.skill))
        };
        PlaytestResult { solution, statistics }
    }

    /// Like [`Self::run`], with people's `games` in place of the bot's.
    pub fn run_with(
        &self,
        games: &[PlayedGame],
        unused: Unused,
        progress: &Progress,
    ) -> PlaytestResult {
        let start = self.game(0);
        let hiding_places = hiding::places(&start, progress);
        let statistics = Statistics { hiding_places, ..sum_up(&start, games, unused) };
        PlaytestResult { solution: solve(&start, self.effort, progress), statistics }
    }

    /// Plays one of the games again, up to this `step`.
    fn replay(&self, bot: &Tester, index: u64, step: u64) -> Replay {
        let (mut game, mut inputs, stop) = (self.game(index), Vec::new(), Progress::default());
        let seed = game.seed();
        bot.play(&mut game, &stop, |game, input| {
            inputs.push(input);
            game.step(input);
            if game.steps() == step {
                stop.cancel();
            }
        });
        Replay { seed, moves: Moves(inputs) }
    }

    fn play_all(&self, bot: &Tester, progress: &Progress) -> Totals {
        let empty = || Totals::new(self.maze.size());
        (0..self.games)
            .into_par_iter()
            // With longer runs of games, one core would finish well before the other.
            .with_max_len(2)
            .take_any_while(|_| !progress.is_cancelled())
            .fold(empty, |totals, index| self.play(bot, index as u64, totals, progress))
            .reduce(empty, Totals::merge)
    }

    fn play(&self, bot: &Tester, index: u64, mut totals: Totals, progress: &Progress) -> Totals {
        let mut game = self.game(index);
        let mut watcher = Watcher::default();
        bot.play(&mut game, progress, |game, input| {
            totals.record_ghosts(game);
            if index == 0 {
                totals.record_first_game(input);
            }
            watcher.step(game, input);
        });
        if !progress.is_cancelled() {
            totals.finish(index, &game, watcher);
            progress.count_one();
        }
        totals
    }

    fn game(&self, index: u64) -> Game {
        Game::new(&self.maze, &self.rules, self.seed.wrapping_add(index))
    }
}

#[cfg(test)]
mod tests;
