//! What an overlay can say about a cell.

use crate::map::grid::{Bits, Direction, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Unreachable,
    DeadEnd,
    PacmanFirst,
    GhostsFirst,
    NoGhosts,
    Changed,
    Inserted,
    /// The row or column that follows some that were deleted.
    AfterDeleted,
    Walked,
    Caught,
    /// The direction in which the winning route first leaves a cell.
    Onward(Direction),
    Waits,
    Finish,
    ToBlame,
    LeftOver,
    /// How many deaths happened here, from 1 for the fewest to 9 for the most.
    Heat(u8),
}

/// The cells that have one mark. Where layers overlap, the first layer is shown.
#[derive(Clone, Debug)]
pub(crate) struct Layer {
    pub mark: Mark,
    pub cells: Bits,
}

impl Layer {
    pub fn empty(mark: Mark, size: Size) -> Self {
        Self { mark, cells: Bits::new(size) }
    }
}

impl Mark {
    /// Of marks that differ only by degree or direction, the legend shows a sample.
    pub fn is_in_legend(self) -> bool {
        match self {
            Self::Heat(level) => level == 1 || level == 9,
            Self::Onward(way) => way == Direction::Right,
            _ => true,
        }
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Self::Unreachable => "out of reach",
            Self::DeadEnd => "one way out",
            Self::PacmanFirst => "Pac-Man first",
            Self::GhostsFirst => "ghosts first",
            Self::NoGhosts => "no ghost comes",
            Self::Changed => "changed",
            Self::Inserted => "inserted",
            Self::AfterDeleted => "beside deleted",
            Self::Walked => "he walked here",
            Self::Caught => "caught here",
            Self::Onward(_) => "the way to win",
            Self::Waits => "he waits here",
            Self::Finish => "the last pill",
            Self::ToBlame => "to blame",
            Self::LeftOver => "left over",
            Self::Heat(1) => "fewest deaths",
            Self::Heat(_) => "most deaths",
        }
    }
}
