//! Programs that play. They see what a person sees, and know the rules but not the seed.
//!
//! A [`Bot`] chooses each input from a [`Sight`] of the game. [`CarefulBot`] is the public bot, and
//! a [`Tester`] plays many games at one [`Skill`]. Both wrap a [`Player`]. At each move, the player
//! marks the [`Threats`](threats::Threats) from the [`Forecasts`] of where ghosts can go, asks its
//! [`Planner`](planner::Planner) for a way to food, and lets [`Escape`](escape::Escape) replace a
//! move that would leave no way out.
//!
//! A forecast is as narrow as the rules allow: exact for a ghost that only bounces, without turning
//! back for one that never does, and otherwise in every direction.

mod escape;
mod forecasts;
mod marks;
mod planner;
mod player;
mod sight;
mod threats;

use std::sync::Arc;
use std::time::Duration;

use forecasts::Forecasts;
use player::Player;
pub(crate) use player::Skill;
pub use sight::Sight;

use crate::game::engine::{Game, Input, Status};
use crate::game::maze::Maze;
use crate::game::rules::Aim;
use crate::support::progress::Progress;

/// No game takes more steps, however large the map.
const MOST_STEPS: u64 = 60_000;
/// How long a game that cannot be won is played: long enough for a survivor to see a clover.
const SURVIVAL_TIME: Duration = Duration::from_secs(300);
/// The same, where a key press is a step.
const SURVIVAL_TURNS: u64 = 2000;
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

/// A bot that plays many games of one maze, or of one set.
pub(crate) struct Tester {
    skill: Skill,
    forecasts: Arc<[Arc<Forecasts>]>,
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
        Self::of_set(skill, [maze])
    }

    pub fn of_set<'a>(skill: Skill, mazes: impl IntoIterator<Item = &'a Maze>) -> Self {
        Self {
            skill,
            forecasts: mazes.into_iter().map(|maze| Arc::new(Forecasts::new(maze))).collect(),
        }
    }

    /// Plays `game` to its end or to a limit. `step` must play each input that it is given, and
    /// can take note of what happens.
    pub fn play(
        &self,
        game: &mut Game,
        progress: &Progress,
        mut step: impl FnMut(&mut Game, Input),
    ) {
        let mut player = Player::new(self.skill, game.seed()).sharing(Arc::clone(&self.forecasts));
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
    match game.rules().goal {
        Aim::Clear => {
            let moves_a_board =
                500 + 15 * game.mazes().map(|maze| maze.in_play().len() as u64).max().unwrap_or(0);
            let steps_a_board = moves_a_board * Sight::of(game).steps_per_move();
            (u64::from(game.boards()) * steps_a_board).min(MOST_STEPS)
        }
        Aim::Survive if game.rules().is_real_time() => game.level_rules().steps_in(SURVIVAL_TIME),
        Aim::Survive => SURVIVAL_TURNS,
    }
}
