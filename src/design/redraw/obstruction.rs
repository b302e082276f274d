//! Why no new maze fits.

use super::Fixture;
use crate::map::grid::{Pos, Rect, Size};

/// A cell that must stay, and why.
pub(super) type Kept = (Fixture, Pos);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Obstruction {
    #[error("the rows differ in length")]
    UnevenRows,
    #[error("the area {0} is not inside the {1} maze")]
    Outside(Rect, Size),
    #[error("the settings put a start at {0}, which is not inside the border of a {1} maze")]
    StartOutside(Pos, Size),
    #[error("no cell is left to redraw, since {} covers them", .0.name())]
    NothingFree(Fixture),
    #[error("the map must be symmetric, and the area to redraw lies on one side")]
    OneSided,
    #[error("{} cannot be joined to the other corridors", place(.0))]
    Stranded(Kept),
    #[error("what must stay leaves no room for other corridors; redraw a larger area")]
    NoOtherWay,
    /// The message of a problem that the new mazes would have.
    #[error("{}{}", .1.as_ref().map_or(String::new(), |kept| place(kept) + " is in the way: "), .0)]
    Problem(String, Option<Kept>),
}

fn place((fixture, pos): &Kept) -> String {
    format!("{} at {pos}", fixture.name())
}
