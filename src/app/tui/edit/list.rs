//! What the finder, the picker and the adoption screen share: a list to choose from.

use crate::map::grid::{Direction, Pos, Rect};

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

/// The index one step up or down from `chosen`, within a list of `length` entries.
pub(super) fn step(chosen: usize, way: Direction, length: usize) -> usize {
    match way {
        Direction::Up => chosen.saturating_sub(1),
        Direction::Down if chosen + 1 < length => chosen + 1,
        _ => chosen,
    }
}

/// The outcome of an event on a screen where the author chooses something.
pub(super) enum Reply<T> {
    StillChoosing,
    Cancelled,
    Chosen(T),
}
