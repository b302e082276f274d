//! Ghosts that ignore Pac-Man, so that their paths can be computed in advance.

use super::actors::Activity;
use super::game::Game;
use crate::game::maze::Stance;
use crate::game::rules::{AfterEaten, STEP};

/// The ghosts of a game, simulated without Pac-Man. Each bounces, and moves once in every step.
#[derive(Clone)]
pub(crate) struct Patrol(Game);

impl Patrol {
    /// `None` if anything that Pac-Man does can change where a ghost goes, or when.
    pub fn of(game: &Game) -> Option<Self> {
        let (rules, level) = (game.rules(), game.level_rules());
        let is_plain = |index: usize| {
            let character = level.character(index);
            game.bounces_once_a_step(index)
                && !character.is_stopped_by_doors
                && game.ghosts[index].activity == Activity::Roaming
        };
        let ignores_pacman = (0..game.ghosts.len()).all(is_plain)
            && rules.eaten.then == AfterEaten::WalksOn
            && level.has_even_steps()
            // A clover draws random numbers, as many as Pac-Man's position calls for.
            && level.clover_every.is_none()
            && rules.most_lives() == 1
            && game.boards() == 1;
        ignores_pacman.then(|| Self(game.clone()))
    }

    pub fn stances(&self) -> impl Iterator<Item = Stance> {
        self.0.ghosts().iter().map(|ghost| self.0.maze().graph().stance(ghost.pos, ghost.facing))
    }

    pub fn step(&mut self) {
        for index in 0..self.0.ghosts.len() {
            // A ghost meets Pac-Man only between two moves of one step, and these have one each.
            let _ = self.0.move_ghost(index);
        }
        self.0.clock += STEP;
    }
}

impl Game {
    /// Whether only walls turn this ghost, and it makes exactly one move in every step that it
    /// roams, whatever Pac-Man does.
    pub(crate) fn bounces_once_a_step(&self, index: usize) -> bool {
        let character = self.level.character(index);
        character.only_bounces()
            && character.pace.is_one_cell_a_step()
            && character.frightened_pace.is_one_cell_a_step()
            && self.level.tunnel_pace.is_none()
            && self.level.has_even_steps()
            && !self.rules.frightened.reverse
    }
}
