//! Ghosts that ignore Pac-Man, so that their paths can be computed in advance.

use super::game::Game;
use super::rules::{Eaten, Fright, Mind};
use crate::game::maze::Stance;

/// The ghosts of a game, simulated without Pac-Man.
#[derive(Clone)]
pub(crate) struct Patrol(Game);

impl Patrol {
    /// `None` if anything that Pac-Man does can change where a ghost goes.
    pub fn of(game: &Game) -> Option<Self> {
        let rules = game.rules();
        let ignores_pacman = rules.characters.iter().all(|(mind, _)| *mind == Mind::Bounce)
            && rules.fright == Fright::CarryOn
            && matches!(rules.eaten, Eaten::WalksOn(_))
            && game.lives() == 1
            && game.levels() == 1;
        ignores_pacman.then(|| Self(game.clone()))
    }

    pub fn stances(&self) -> impl Iterator<Item = Stance> {
        self.0.ghosts().iter().map(|ghost| self.0.maze().graph().stance(ghost.pos, ghost.facing))
    }

    pub fn step(&mut self) {
        self.0.steps += 1;
        self.0.steps_on_map += 1;
        for index in 0..self.0.ghosts.len() {
            self.0.move_ghost(index);
        }
    }
}
