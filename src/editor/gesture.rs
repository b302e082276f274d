//! An edit in progress, from putting a tool down until lifting it.

use super::Block;
use crate::lint::{Diagnostic, Fix};
use crate::map::draft::{Draft, Ink};
use crate::map::grid::{Pos, Rect};

pub(super) enum Gesture {
    /// The pen is down, and each move adds to the change.
    Stroke,
    /// A shape that is anchored at this cell, and redrawn at each move.
    Shape(Pos),
    Select(Pos),
    Float(Floating),
    Fix(FixOffer),
    Suggestion(super::commands::Suggested),
}

/// The input that started a gesture, which also decides what ends it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Driver {
    Keys,
    Shift,
    Mouse,
}

/// A block that follows the cursor.
pub(super) struct Floating {
    pub block: Block,
    /// The block's cell that the cursor holds.
    pub grip: Pos,
    /// Where it was lifted from, if it is being moved.
    pub hole: Option<Rect>,
}

/// A problem's fixes, one of which is previewed on the map.
pub(super) struct FixOffer {
    pub problem: Diagnostic,
    chosen: usize,
}

impl Floating {
    /// Where the block is with the cursor at `cursor`, and the cells to paint for that.
    /// It stops at the edges of `draft`, so that none of it is lost.
    pub fn put_down(&self, cursor: Pos, draft: &Draft) -> (Rect, Vec<(Pos, Ink)>) {
        let (block, size) = (self.block.size(), draft.size());
        let origin = Pos::new(
            cursor.x.saturating_sub(self.grip.x).min(size.width.saturating_sub(block.width)),
            cursor.y.saturating_sub(self.grip.y).min(size.height.saturating_sub(block.height)),
        );
        let mut cells = self.hole.map(|hole| emptied(draft, hole)).unwrap_or_default();
        cells.extend(self.block.cells_at(origin));
        (Rect { origin, size: block }, cells)
    }
}

impl FixOffer {
    /// The problem must have a fix.
    pub fn first_of(problem: Diagnostic) -> Self {
        Self { problem, chosen: 0 }
    }

    pub fn fix(&self) -> &Fix {
        &self.problem.fixes[self.chosen]
    }

    /// The fix after this one, or the first after the last; `None` if there is only this.
    pub fn next_fix(&self) -> Option<&Fix> {
        let next = self.next_index();
        (next != self.chosen).then(|| &self.problem.fixes[next])
    }

    pub fn next(self) -> Self {
        Self { chosen: self.next_index(), ..self }
    }

    fn next_index(&self) -> usize {
        (self.chosen + 1) % self.problem.fixes.len()
    }
}

/// The cells to paint to clear `rect`.
pub(super) fn emptied(draft: &Draft, rect: Rect) -> Vec<(Pos, Ink)> {
    rect.positions().map(|pos| (pos, draft.dialect().blank().into())).collect()
}
