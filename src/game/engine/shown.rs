//! What a player sees of a game.

use std::borrow::Cow;

use super::actors::Activity;
use super::{Game, Ghost, Pacman, Status};
use crate::game::rules::{FrightColour, Mind, Respawn};
use crate::map::draft::Tile;
use crate::map::grid::Pos;

/// Frightened ghosts blink for this many steps before the power runs out, or for half of it.
const BLINKING_STEPS: u32 = 24;

/// What is drawn on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shown {
    Pacman,
    /// Holds the ghost's index in [`Game::ghosts`].
    Ghost(usize),
    /// A ghost that waits on its start, or eyes on their way home.
    HarmlessGhost(usize),
    Clover,
    Fruit,
    Tile(Tile),
    Nothing,
}

/// The colour of a ghost's body. Each front end has its own shade of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Tint {
    Red,
    Pink,
    Green,
    Cyan,
    Orange,
    White,
    Blue,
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
        } else if let Some(index) = first_ghost(Ghost::is_solid) {
            Shown::Ghost(index)
        } else if is_pacman {
            Shown::Pacman
        } else if let Some(index) = first_ghost(|ghost| ghost.activity != Activity::Unseen) {
            Shown::HarmlessGhost(index)
        } else {
            self.shown_on_floor(pos)
        }
    }

    /// What a cell shows without Pac-Man and the ghosts.
    pub(crate) fn shown_on_floor(&self, pos: Pos) -> Shown {
        if self.clover == Some(pos) {
            Shown::Clover
        } else if self.fruit() == Some(pos) {
            Shown::Fruit
        } else if let tile @ (Tile::Wall | Tile::Door) = self.maze.tiles()[pos] {
            Shown::Tile(tile)
        } else {
            self.pill_at(pos).map_or(Shown::Nothing, Shown::Tile)
        }
    }

    /// A ghost's own colour. Inky is cyan with the 1980 mind, and otherwise green.
    pub(crate) fn own_tint(&self, index: usize) -> Tint {
        match self.level.persona(index) % 4 {
            0 => Tint::Red,
            1 => Tint::Pink,
            2 if self.level.character(index).mind == Mind::Inky => Tint::Cyan,
            2 => Tint::Green,
            _ => Tint::Orange,
        }
    }

    /// The colour of a frightened ghost, or `None` while it shows its own. In real time it blinks
    /// as the power runs out, two steps on and two steps off.
    pub(crate) fn fright_tint(&self, ghost: &Ghost) -> Option<Tint> {
        let (power, whole) = (self.power(), self.level.power_time / self.level.powered_step);
        let is_ending = power <= BLINKING_STEPS.min(whole as u32 / 2);
        let blinks = self.rules.is_real_time() && is_ending && power % 4 >= 2;
        let tint = match (self.rules.frightened.colour, blinks) {
            (FrightColour::Blue, false) => Some(Tint::Blue),
            (FrightColour::Blue, true) | (FrightColour::White, false) => Some(Tint::White),
            (FrightColour::White, true) => None,
        };
        tint.filter(|_| self.is_frightened(ghost))
    }

    /// The game as a player should see it: after a capture, with nobody yet sent back.
    pub(crate) fn as_seen(&self) -> Cow<'_, Self> {
        match self.shown_capture().cloned() {
            Some((pacman, ghosts)) => Cow::Owned(Self { pacman, ghosts, ..self.clone() }),
            None => Cow::Borrowed(self),
        }
    }

    /// The ghosts as they were when Pac-Man was caught in the last step, or else as they are.
    pub(crate) fn ghosts_at_capture(&self) -> &[Ghost] {
        self.capture.as_deref().map_or(&self.ghosts, |(_, ghosts)| ghosts)
    }

    /// Where Pac-Man reappears on a random cell, play goes on at once, so there is nothing to show.
    fn shown_capture(&self) -> Option<&(Pacman, Vec<Ghost>)> {
        self.capture.as_deref().filter(|_| self.rules.respawn != Respawn::Anywhere)
    }

    /// The first ghost that caught Pac-Man in the last step, unless Pac-Man has reappeared on a
    /// random cell.
    pub(crate) fn captor(&self) -> Option<usize> {
        let (pacman, ghosts) = match self.shown_capture() {
            Some((pacman, ghosts)) => (pacman, ghosts),
            None if self.status == Status::Lost => (&self.pacman, &self.ghosts),
            None => return None,
        };
        ghosts.iter().position(|ghost| ghost.pos == pacman.pos && ghost.is_solid())
    }
}
