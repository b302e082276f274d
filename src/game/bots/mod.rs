//! Programs that play. They see what a person sees, and know the rules but not the seed.
//!
//! A [`Bot`] chooses each input from a [`Sight`] of the game. [`CarefulBot`] is the public bot, and
//! a [`Tester`] plays many games at one [`Skill`]. Both wrap a [`Player`]. At each move, the player
//! marks the [`Threats`](threats::Threats) from the [`Forecasts`] of where ghosts can go, asks its
//! [`Planner`](planner::Planner) for a way to food, and lets [`Escape`](escape::Escape) replace a
//! move that would leave no way out.
//!
//! The bots assume that a bouncing ghost moves once for each move of Pac-Man, that any other ghost
//! waits in its den while hidden, and that a tick lasts at least a millisecond.

mod escape;
mod forecasts;
mod marks;
mod planner;
mod player;
mod sight;
mod threats;

use std::sync::Arc;

use forecasts::Forecasts;
use player::Player;
pub(crate) use player::Skill;
pub use sight::Sight;

use crate::game::engine::{Aim, Game, Input, Status};
use crate::game::maze::Maze;
use crate::support::progress::Progress;

/// No game takes more steps, however large the map.
const MOST_STEPS: u64 = 60_000;
/// Five minutes, so that a survivor sees a clover.
const SURVIVAL_STEPS: u64 = 15_000;
/// The most cells that the ghosts' pathfinding may flood in one game. Most maps use a distance
/// table and flood none.
const MOST_EFFORT: usize = 16_000_000;
/// Past this many cells a flood no longer fits the processor's caches and is slower, so a game may
/// use only a quarter of [`MOST_EFFORT`].
const HUGE_MAP: usize = 256 * 256;

/// A player that is a program.
///
/// ```
/// use pacmaze::{Bot, CarefulBot, Game, Maze, Rules, Sight};
///
/// let mut game = Game::new(&Maze::built_in(), &Rules::turns(), 1);
/// let mut bot = CarefulBot::new(1);
/// for _ in 0..10 {
///     game.step(bot.choose(&Sight::of(&game)));
/// }
/// assert!(game.pills_left() < 299);
/// ```
pub trait Bot {
    /// The input for the next step. A bot plays one game, and is asked once for each step.
    fn choose(&mut self, sight: &Sight) -> Input;
}

/// The default bot of `pacmaze playtest`. It avoids ghosts, uses power, and knows the rules but not
/// the seed. Its play may improve between releases.
pub struct CarefulBot(Player);

/// A bot that plays many games in one maze.
pub(crate) struct Tester {
    skill: Skill,
    forecasts: Arc<Forecasts>,
}

impl CarefulBot {
    /// A bot for one game. The seed breaks its ties.
    pub fn new(seed: u64) -> Self {
        Self(Player::new(Skill::Careful, seed))
    }
}

impl Bot for CarefulBot {
    fn choose(&mut self, sight: &Sight) -> Input {
        self.0.choose(sight)
    }
}

impl Tester {
    pub fn new(skill: Skill, maze: &Maze) -> Self {
        Self { skill, forecasts: Arc::new(Forecasts::new(maze)) }
    }

    /// Plays `game` to its end or to a limit. `step` must play each input that it is given, and
    /// can take note of what happens.
    pub fn play(
        &self,
        game: &mut Game,
        progress: &Progress,
        mut step: impl FnMut(&mut Game, Input),
    ) {
        let mut player =
            Player::new(self.skill, game.seed()).with_forecasts(Arc::clone(&self.forecasts));
        let limit = step_limit(game);
        let is_huge = game.maze().size().area() > HUGE_MAP;
        let most_effort = if is_huge { MOST_EFFORT / 4 } else { MOST_EFFORT };
        while game.status() == Status::Playing
            && game.steps() < limit
            && game.effort() < most_effort
            && !progress.is_cancelled()
        {
            let input = player.choose(&Sight::of(game));
            step(game, input);
        }
    }
}

/// Several times what a bot needs to clear the map.
pub(crate) fn step_limit(game: &Game) -> u64 {
    match game.rules().aim {
        Aim::Clear { levels } => {
            let per_level = 500 + 15 * game.maze().in_play().len() as u64;
            (u64::from(levels) * per_level).min(MOST_STEPS)
        }
        Aim::Survive => SURVIVAL_STEPS,
    }
}
