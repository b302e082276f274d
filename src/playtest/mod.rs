//! Finding out whether a map works: a search for a win, and many games by a careful bot.

mod bot;
mod careful;
mod puzzle;
mod search;
mod statistics;
mod threats;

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

pub use bot::{Bot, Sight};
pub use careful::CarefulBot;
pub(crate) use search::Verdict;
pub(crate) use statistics::Statistics;
use statistics::Tally;

use crate::engine::{Aim, Event, Game, Input, Moves, Rules, Status};
use crate::maze::Maze;

pub(crate) const DEFAULT_GAMES: usize = 200;
/// No game takes more steps, however large the map.
const MOST_STEPS: u64 = 60_000;
/// Five minutes, so that a survivor sees a clover.
const SURVIVAL_STEPS: u64 = 15_000;
/// The most cells that the ghosts of one game may flood; small maps flood none.
const MOST_EFFORT: usize = 16_000_000;
/// Past this many cells a flood no longer fits the processor's caches, and a quarter is allowed.
const HUGE_MAP: usize = 256 * 256;

/// What to test.
#[derive(Clone, Debug)]
pub(crate) struct Playtest {
    pub maze: Maze,
    pub rules: Rules,
    pub seed: u64,
    pub games: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Outcome {
    /// `None` under rules that cannot be won.
    pub verdict: Option<Verdict>,
    pub statistics: Statistics,
}

/// Shared with whoever waits for a playtest, to watch it and to call it off.
#[derive(Debug, Default)]
pub(crate) struct Progress {
    games: AtomicUsize,
    cancelled: AtomicBool,
}

impl Playtest {
    /// Uses all cores, with the same outcome as one would give. `None` if it was called off.
    pub fn run(&self, progress: &Progress) -> Option<Outcome> {
        let (verdict, tally) = rayon::join(
            || search::prove(&Game::new(&self.maze, &self.rules, self.seed), progress),
            || {
                let empty = || Tally::new(self.maze.size());
                let games = (0..self.games as u64).into_par_iter();
                games
                    .fold(empty, |tally, index| {
                        self.count_game(self.seed.wrapping_add(index), tally, progress)
                    })
                    .reduce(empty, Tally::merge)
            },
        );
        let verdict = match verdict {
            Some(Verdict::Unknown) if self.games > 0 => Some(self.verdict_of_the_bot(progress)),
            found => found,
        };
        (!progress.is_cancelled()).then(|| Outcome {
            verdict,
            statistics: tally.summarise(&self.maze, self.step_limit()),
        })
    }

    /// The bot's first game has the search's seed, so if it was won it is a proof too.
    fn verdict_of_the_bot(&self, progress: &Progress) -> Verdict {
        let mut inputs = Vec::new();
        let game = self.play(self.seed, progress, |game, input| {
            inputs.push(input);
            game.step(input);
        });
        if game.status() == Status::Won { Verdict::Yes(Moves(inputs)) } else { Verdict::Unknown }
    }

    fn count_game(&self, seed: u64, mut tally: Tally, progress: &Progress) -> Tally {
        let game = self.play(seed, progress, |game, input| {
            game.ghosts().iter().for_each(|ghost| tally.haunt(ghost.pos));
            if let Some(Event::Caught(pos)) = game.step(input) {
                tally.die(pos);
            }
        });
        tally.finish(&game);
        progress.games.fetch_add(1, Relaxed);
        tally
    }

    /// One game by the bot, each of whose moves `step` is to make.
    fn play(&self, seed: u64, progress: &Progress, mut step: impl FnMut(&mut Game, Input)) -> Game {
        let (mut game, mut bot) = (Game::new(&self.maze, &self.rules, seed), CarefulBot::new(seed));
        let limit = self.step_limit();
        let effort = MOST_EFFORT / if self.maze.size().area() > HUGE_MAP { 4 } else { 1 };
        while game.status() == Status::Playing
            && game.steps() < limit
            && game.effort() < effort
            && !progress.is_cancelled()
        {
            let input = bot.choose(&Sight::of(&game));
            step(&mut game, input);
        }
        game
    }

    /// Several times what the bot needs to clear the map.
    fn step_limit(&self) -> u64 {
        match self.rules.aim {
            Aim::Clear { levels } => {
                (u64::from(levels) * (500 + 15 * self.maze.in_play().len() as u64)).min(MOST_STEPS)
            }
            Aim::Survive => SURVIVAL_STEPS,
        }
    }
}

impl Progress {
    pub fn games(&self) -> usize {
        self.games.load(Relaxed)
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }
}

#[cfg(test)]
mod tests;
