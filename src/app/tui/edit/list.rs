//! Where a scrolled list was last drawn, so that a click can be traced to its entry.

use crate::map::grid::{Pos, Rect};

#[derive(Clone, Copy, Default)]
pub(super) struct List {
    pub area: Rect,
    /// The index of the entry in its top row.
    pub first: usize,
}

impl List {
    /// This may be past the last entry.
    pub fn index_at(self, pos: Pos) -> Option<usize> {
        Some(self.first + self.area.relative(pos)?.y)
    }
}
