//! Several maps as the levels of one game.
//!
//! A set keeps the game of each map as it is before its first step, and a new level is a copy of
//! that game. So a level has the same rules, ghosts and random numbers as its map played alone.

use std::sync::Arc;

use super::{Game, Status};
use crate::game::maze::Maze;
use crate::game::rules::{Aim, Setup};

/// A map with the rules and the seed that the flags and its own settings give it.
#[derive(Clone, Debug)]
pub(crate) struct LevelSetup {
    pub maze: Maze,
    pub setup: Setup,
    /// `None` if the user gave none.
    pub seed: Option<u64>,
}

/// What a player brings along from one map of a set to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Carried {
    pub lives: u32,
    pub score: u64,
    /// How many ghosts have been eaten in a row.
    pub streak: usize,
}

impl LevelSetup {
    /// The seed that is played, which is 0 unless one was given or picked.
    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or(0)
    }

    /// The game of this map alone.
    pub fn start(&self) -> Game {
        Game::new(&self.maze, &self.setup.rules(), self.seed())
    }
}

impl Game {
    /// A game with one board for each of the games in `starts`, of which there is at least one.
    /// A single game keeps as many levels as its rules have. A level that cannot be cleared is the
    /// last, since nobody could reach a later one.
    pub(crate) fn of_set(starts: impl IntoIterator<Item = Self>) -> Self {
        let mut starts = Vec::from_iter(starts);
        if let Some(endless) = starts.iter().position(|start| start.rules.goal == Aim::Survive) {
            starts.truncate(endless + 1);
        }
        let mut game = starts[0].clone();
        if starts.len() > 1 {
            let set: Arc<[Self]> = starts.into();
            game.set = Some(Arc::clone(&set));
            game.leave_cleared_maps(&set);
        }
        game
    }

    /// Goes on to the next map while the current one is won, as one without pills is at once.
    pub(super) fn leave_cleared_maps(&mut self, set: &[Self]) {
        while self.status == Status::Won
            && let Some(next) = set.get(self.board as usize)
        {
            self.enter(next);
        }
    }

    /// The score carries over. So do the lives and the count of eaten ghosts, unless the next
    /// level's rules count lives in another way.
    fn enter(&mut self, next: &Self) {
        let lives_of = |game: &Self| (game.rules.lives, game.rules.lives_per_level);
        let (lives, streak) = if lives_of(self) == lives_of(next) {
            let streak = self.streak.checked_rem(next.rules.points.ghosts.len()).unwrap_or(0);
            (self.lives + next.rules.lives_per_level, streak)
        } else {
            (next.lives, next.streak)
        };
        *self = Self {
            set: self.set.take(),
            steps: self.steps,
            time: self.time,
            board: self.board + 1,
            score: self.score,
            lives,
            streak,
            ..next.clone()
        };
    }

    pub(crate) fn carried(&self) -> Carried {
        Carried { lives: self.lives, score: self.score, streak: self.streak }
    }

    /// This game, which has not begun, as a player enters it from an earlier map.
    pub(crate) fn carrying(self, Carried { lives, score, streak }: Carried) -> Self {
        Self { lives, score, streak, ..self }
    }

    /// The maze of each level of a set, or else the one maze of all levels.
    pub(crate) fn mazes(&self) -> impl Iterator<Item = &Maze> {
        self.set.as_deref().unwrap_or(std::slice::from_ref(self)).iter().map(Self::maze)
    }
}
