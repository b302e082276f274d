//! A rectangle of tiles that is on the clipboard or being moved.

use super::Axis;
use crate::map::dialect::{Dialect, Place};
use crate::map::draft::{Draft, Ink, Tile};
use crate::map::grid::{Grid, Pos, Rect, Size};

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
        let cells = Grid::from_fn(size, |pos| self.cells[axis.image(size, pos)]);
        Self { cells, dialect: self.dialect.clone() }
    }

    /// Turned a quarter clockwise.
    pub fn rotated(&self) -> Self {
        let Size { width, height } = self.size();
        let cells = Grid::from_fn(Size::new(height, width), |pos| {
            self.cells[Pos::new(pos.y, height - 1 - pos.x)]
        });
        Self { cells, dialect: self.dialect.clone() }
    }

    /// The block converted to `dialect`: each tile becomes the nearest one that the dialect has.
    pub fn suited_to(&self, dialect: &Dialect) -> Self {
        let suit = |ink: Ink| {
            if *dialect == self.dialect { ink } else { dialect.nearest(ink.tile).into() }
        };
        Self {
            cells: Grid::from_fn(self.size(), |pos| self.cells[pos].map(suit)),
            dialect: dialect.clone(),
        }
    }

    /// The block in the tiles' letters, which can be pasted into a map of any dialect. If letters
    /// cannot tell the block's ghosts or portals apart, the text is in the dialect's own symbols.
    pub fn to_text(&self) -> String {
        let legend = self.dialect.legend();
        let needs_symbol = |ink: Ink| match ink.tile {
            Tile::Wall => false,
            Tile::Other => true,
            tile => ink.symbol.is_some_and(|symbol| Some(symbol) != legend.first(tile)),
        };
        if !self.cells.iter().any(|(_, ink)| ink.is_some_and(needs_symbol)) {
            return self.cells.to_text(|ink| ink.map_or('?', |ink| ink.tile.symbol()));
        }
        let symbol = |pos| self.cells[pos].and_then(|ink| ink.symbol.or(legend.first(ink.tile)));
        let text = |pos| symbol(pos).map_or("?", |symbol| legend.text(symbol));
        let row = |y| Vec::from_iter((0..self.size().width).map(|x| text(Pos::new(x, y))));
        let separator = Place::separator_for(&self.dialect);
        (0..self.size().height).map(|y| row(y).join(separator) + "\n").collect()
    }

    pub fn size(&self) -> Size {
        self.cells.size()
    }

    pub fn cells_at(&self, origin: Pos) -> impl Iterator<Item = (Pos, Ink)> {
        self.cells.iter().filter_map(move |(pos, tile)| Some((pos.offset(origin), tile?)))
    }
}
