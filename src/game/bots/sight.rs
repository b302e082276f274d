//! What a bot may know.

use crate::game::engine::{Game, Pacman, Rules};
use crate::game::maze::{Maze, Stance};
use crate::map::draft::Tile;
use crate::map::grid::{Bits, Direction, Pos};

/// What a player sees of a game: no invisible ghost, and no way to try the future out.
#[derive(Clone, Copy)]
pub struct Sight<'a>(&'a Game);

impl<'a> Sight<'a> {
    /// Looks at a game.
    pub fn of(game: &'a Game) -> Self {
        Self(game)
    }

    /// The maze.
    pub fn maze(&self) -> &'a Maze {
        self.0.maze()
    }

    /// Pac-Man.
    pub fn pacman(&self) -> Pacman {
        self.0.pacman()
    }

    /// The cell and the facing of each visible ghost.
    pub fn ghosts(&self) -> impl Iterator<Item = (Pos, Direction)> {
        self.each_ghost().flatten()
    }

    /// The pill or power pill that still lies on a cell.
    pub fn pill_at(&self, pos: Pos) -> Option<Tile> {
        self.0.pill_at(pos)
    }

    /// The steps for which Pac-Man can still eat ghosts.
    pub fn power(&self) -> u32 {
        self.0.power()
    }

    /// The clover of the survival rules, while there is one.
    pub fn clover(&self) -> Option<Pos> {
        self.0.clover()
    }

    /// The steps played.
    pub fn steps(&self) -> u64 {
        self.0.steps()
    }

    /// The steps played on the current map, which decide when each ghost moves.
    pub(super) fn steps_on_map(&self) -> u64 {
        self.0.steps_on_map()
    }

    pub(super) fn rules(&self) -> &'a Rules {
        self.0.rules()
    }

    pub(super) fn stance(&self) -> Stance {
        self.maze().graph().stance(self.pacman().pos, self.pacman().facing)
    }

    pub(super) fn pills(&self) -> &'a Bits {
        self.0.pills()
    }

    pub(super) fn optional_power(&self) -> &'a Bits {
        self.0.optional_power()
    }

    pub(super) fn level_and_lives(&self) -> (u32, u32) {
        (self.0.level(), self.0.lives())
    }

    pub(super) fn pills_left(&self) -> usize {
        self.0.pills_left()
    }

    /// Each ghost in order, which a player tells by colour; `None` where it is invisible.
    pub(super) fn each_ghost(&self) -> impl Iterator<Item = Option<(Pos, Direction)>> {
        self.0.ghosts().iter().map(|ghost| ghost.is_visible().then_some((ghost.pos, ghost.facing)))
    }
}
