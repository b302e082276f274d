//! What a player sees of a game.

use std::borrow::Cow;

use super::rules::Eaten;
use super::{Game, Ghost, Status};
use crate::map::draft::Tile;
use crate::map::grid::Pos;

/// What is drawn on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shown {
    Pacman,
    /// Holds the ghost's index in [`Game::ghosts`].
    Ghost(usize),
    /// Invisible, and drawn dimmed in the den.
    WaitingGhost(usize),
    Clover,
    Tile(Tile),
    Nothing,
}

impl Game {
    /// The topmost thing on a cell. Once the game is lost, the ghost that caught Pac-Man is on top.
    pub(crate) fn shown(&self, pos: Pos) -> Shown {
        let first_ghost = |wanted: fn(&Ghost) -> bool| {
            self.ghosts.iter().position(|ghost| ghost.pos == pos && wanted(ghost))
        };
        let is_pacman = self.pacman.pos == pos;
        if is_pacman && self.status != Status::Lost {
            Shown::Pacman
        } else if let Some(index) = first_ghost(Ghost::is_visible) {
            Shown::Ghost(index)
        } else if is_pacman {
            Shown::Pacman
        } else if let Eaten::WaitsInDen(_) = self.rules.eaten
            && let Some(index) = first_ghost(|_| true)
        {
            Shown::WaitingGhost(index)
        } else if self.clover == Some(pos) {
            Shown::Clover
        } else if let tile @ (Tile::Wall | Tile::Door) = self.maze.tiles()[pos] {
            Shown::Tile(tile)
        } else {
            self.pill_at(pos).map_or(Shown::Nothing, Shown::Tile)
        }
    }

    /// The game as a player should see it: after a capture, with the ghosts not yet back in the
    /// den.
    pub(crate) fn as_seen(&self) -> Cow<'_, Self> {
        match &self.captors {
            Some(ghosts) => Cow::Owned(Self { ghosts: ghosts.clone(), ..self.clone() }),
            None => Cow::Borrowed(self),
        }
    }

    /// The first ghost that caught Pac-Man in the last step, unless Pac-Man has reappeared
    /// elsewhere.
    pub(crate) fn captor(&self) -> Option<usize> {
        let ghosts = match &self.captors {
            Some(captors) => captors,
            None if self.status == Status::Lost => &self.ghosts,
            None => return None,
        };
        ghosts.iter().position(|ghost| ghost.pos == self.pacman.pos && ghost.is_visible())
    }
}
