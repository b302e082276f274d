//! Finding out whether a map works: the solver's verdict, and many games by a bot.

mod statistics;

use rayon::prelude::*;

use statistics::Tally;
pub(crate) use statistics::{Estimate, Statistics};

use crate::bots::{Skill, Tester};
use crate::engine::{Event, Game, Moves, Rules};
use crate::maze::Maze;
use crate::progress::Progress;
use crate::solve::{Effort, Solution, solve};

pub(crate) const DEFAULT_GAMES: usize = 200;

/// What to test.
#[derive(Clone, Debug)]
pub(crate) struct Playtest {
    pub maze: Maze,
    pub rules: Rules,
    /// Of the verdict, and of the first game.
    pub seed: u64,
    pub games: usize,
    pub skill: Skill,
    pub effort: Effort,
}

#[derive(Clone, Debug)]
pub(crate) struct Outcome {
    /// `None` under rules that cannot be won.
    pub solution: Option<Solution>,
    pub statistics: Statistics,
}

impl Playtest {
    /// Uses all cores, with the same outcome as one would give. If it is called off, the outcome
    /// is that of the work done.
    pub fn run(&self, progress: &Progress) -> Outcome {
        let start = self.game(0);
        let (mut solution, tally) =
            rayon::join(|| solve(&start, self.effort, progress), || self.play_all(progress));
        // The first game has the verdict's seed, so if it was won it is a proof too.
        if let Some(solution) = &mut solution {
            solution.offer(&start, Moves(tally.first_game().to_vec()));
        }
        Outcome { solution, statistics: tally.summarise(&start) }
    }

    fn play_all(&self, progress: &Progress) -> Tally {
        let bot = Tester::new(self.skill, &self.maze);
        let empty = || Tally::new(self.maze.size());
        (0..self.games as u64)
            .into_par_iter()
            .take_any_while(|_| !progress.is_cancelled())
            .fold(empty, |tally, index| self.play(&bot, index, tally, progress))
            .reduce(empty, Tally::merge)
    }

    fn play(&self, bot: &Tester, index: u64, mut tally: Tally, progress: &Progress) -> Tally {
        let (mut game, mut deaths) = (self.game(index), Vec::new());
        bot.play(&mut game, progress, |game, input| {
            for ghost in game.ghosts() {
                tally.haunt(ghost.pos);
            }
            if index == 0 {
                tally.record_first_game(input);
            }
            if let Some(Event::Caught(pos)) = game.step(input) {
                deaths.push(pos);
            }
        });
        if !progress.is_cancelled() {
            tally.finish(&game, &deaths);
            progress.count_one();
        }
        tally
    }

    fn game(&self, index: u64) -> Game {
        Game::new(&self.maze, &self.rules, self.seed.wrapping_add(index))
    }
}

#[cfg(test)]
mod tests;
