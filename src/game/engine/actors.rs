//! Pac-Man, the ghosts, and their timers.

use crate::map::grid::{Direction, Pos};

/// Pac-Man.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Pacman {
    /// The cell that Pac-Man is on.
    pub pos: Pos,
    /// The direction that Pac-Man faces.
    pub facing: Direction,
    /// A direction that was pressed, and will be taken once it is open.
    pub(super) wish: Option<Direction>,
}

/// A ghost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Ghost {
    /// Its cell.
    pub pos: Pos,
    /// Which way it looks.
    pub facing: Direction,
    pub(super) hidden: Timer,
    /// The moves left for which a shy ghost keeps running away, or an ambusher avoids tunnels.
    pub(super) tactic_moves: u8,
}

/// A countdown that does not run in the step that sets it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Timer {
    pub left: u32,
    just_set: bool,
}

impl Pacman {
    pub(super) fn new(pos: Pos) -> Self {
        Self { pos, facing: Direction::Left, wish: None }
    }
}

impl Ghost {
    pub(super) fn new(pos: Pos, facing: Direction) -> Self {
        Self { pos, facing, hidden: Timer::default(), tactic_moves: 0 }
    }

    /// The steps for which the ghost stays invisible. Until then it cannot catch or be eaten.
    pub fn hidden(&self) -> u32 {
        self.hidden.left
    }

    pub(crate) fn is_visible(&self) -> bool {
        self.hidden.left == 0
    }

    pub(super) fn hide_in(&mut self, den: Pos, steps: u32) {
        self.pos = den;
        self.tactic_moves = 0;
        self.hidden.set(steps);
    }

    /// The name of the ghost at `index` in the list.
    pub(crate) fn name(index: usize) -> String {
        match ["blinky", "pinky", "inky", "clyde"].get(index) {
            Some(name) => (*name).to_owned(),
            None => format!("ghost{}", index + 1),
        }
    }
}

impl Timer {
    pub fn set(&mut self, steps: u32) {
        *self = Self { left: steps, just_set: true };
    }

    pub fn begin_step(&mut self) {
        self.just_set = false;
    }

    pub fn count_down(&mut self) {
        if !self.just_set {
            self.left = self.left.saturating_sub(1);
        }
    }
}
