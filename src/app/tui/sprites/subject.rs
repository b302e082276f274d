//! What a sprite depicts, which the large zooms need in order to draw it at their own size.

use crate::map::grid::Direction;

/// The most ghosts on one cell that a large zoom can name.
pub(super) const MOST_NAMED: usize = 4;

#[derive(Clone, Copy, Debug)]
pub(super) enum Subject {
    /// Only the sprite's first character is drawn.
    Text,
    Wall(Surroundings),
    Pill,
    PowerPill,
    Door,
    Pacman(Direction, Mouth),
    Ghost(Portrait),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app::tui) enum Mouth {
    Wide,
    Narrow,
}

/// Which of the eight cells around a wall are open, by `[dy + 1][dx + 1]`.
pub(in crate::app::tui) type Surroundings = [[bool; 3]; 3];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app::tui) enum Mood {
    Hunting,
    Frightened,
    /// Harmless, on its start.
    Waiting,
    /// Eaten, and on its way home.
    Eyes,
}

/// The ghosts on one cell, for the large zooms.
#[derive(Clone, Copy, Debug)]
pub(super) struct Portrait {
    /// The direction and the mood are those of the ghost in front.
    pub facing: Direction,
    pub mood: Mood,
    /// An initial and an arrow for each of the first few.
    pub names: [[char; 2]; MOST_NAMED],
    pub count: usize,
}

impl Portrait {
    pub const DEN: Self = Self {
        facing: Direction::Up,
        mood: Mood::Hunting,
        names: [['G', ' ']; MOST_NAMED],
        count: 1,
    };
}
