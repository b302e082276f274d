//! What the finder, the picker and the adoption screen share: a list to choose from.

use crate::map::grid::{Pos, Rect};

#[derive(Clone, Copy, Default)]
pub(super) struct List {
    pub area: Rect,
    /// The index of the entry in its top row.
    pub first: usize,
}

impl List {
    /// The index of the entry that was drawn at `pos`. It may be past the last entry.
    pub fn index_at(self, pos: Pos) -> Option<usize> {
        Some(self.first + self.area.relative(pos)?.y)
    }
}

/// The outcome of an event on a screen where the author chooses something.
pub(super) enum Reply<T> {
    StillChoosing,
    Cancelled,
    Chosen(T),
}
