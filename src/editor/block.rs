//! A rectangle of tiles, off the map: on the clipboard, or being moved.

use super::Axis;
use crate::grid::{Grid, Pos, Rect, Size};
use crate::map::{Draft, Tile};

/// `None` is a cell with no known tile, which leaves what is under it.
#[derive(Clone, Debug)]
pub(super) struct Block(Grid<Option<Tile>>);

impl Block {
    pub fn copy(draft: &Draft, rect: Rect) -> Self {
        Self(Grid::from_fn(rect.size, |pos| draft.tile(pos.offset(rect.origin))))
    }

    pub fn flipped(&self, axis: Axis) -> Self {
        let size = self.0.size();
        Self(Grid::from_fn(size, |pos| self.0[axis.image(size, pos)]))
    }

    pub fn size(&self) -> Size {
        self.0.size()
    }

    pub fn rect_at(&self, origin: Pos) -> Rect {
        Rect { origin, size: self.0.size() }
    }

    pub fn cells_at(&self, origin: Pos) -> impl Iterator<Item = (Pos, Tile)> {
        self.0.iter().filter_map(move |(pos, tile)| Some((pos.offset(origin), tile?)))
    }
}
