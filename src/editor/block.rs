//! A rectangle of tiles, off the map: on the clipboard, or being moved.

use super::Axis;
use crate::dialect::Dialect;
use crate::grid::{Grid, Pos, Rect, Size};
use crate::map::{Draft, Ink};

#[derive(Clone, Debug)]
pub(super) struct Block {
    /// `None` is a cell with no known tile, which leaves what is under it.
    cells: Grid<Option<Ink>>,
    dialect: Dialect,
}

impl Block {
    pub fn copy(draft: &Draft, rect: Rect) -> Self {
        let cells = Grid::from_fn(rect.size, |pos| draft.ink(pos.offset(rect.origin)));
        Self { cells, dialect: draft.dialect().clone() }
    }

    pub fn flipped(&self, axis: Axis) -> Self {
        let size = self.size();
        Self {
            cells: Grid::from_fn(size, |pos| self.cells[axis.image(size, pos)]),
            dialect: self.dialect.clone(),
        }
    }

    /// With the tiles that `dialect` has, and without another's symbols.
    pub fn suited_to(&self, dialect: &Dialect) -> Self {
        let suit = |ink: Ink| {
            if *dialect == self.dialect { ink } else { dialect.nearest(ink.tile).into() }
        };
        Self {
            cells: Grid::from_fn(self.size(), |pos| self.cells[pos].map(suit)),
            dialect: dialect.clone(),
        }
    }

    pub fn to_text(&self) -> String {
        self.cells.to_text(|ink| ink.map_or('?', |ink| ink.tile.symbol()))
    }

    pub fn size(&self) -> Size {
        self.cells.size()
    }

    pub fn rect_at(&self, origin: Pos) -> Rect {
        Rect { origin, size: self.cells.size() }
    }

    pub fn cells_at(&self, origin: Pos) -> impl Iterator<Item = (Pos, Ink)> {
        self.cells.iter().filter_map(move |(pos, tile)| Some((pos.offset(origin), tile?)))
    }
}
