//! Sets of cells in a grid whose edges do not wrap.

use crate::map::grid::{Bits, Direction, Edges, Ground, Rect, Size};

pub(super) fn outline(size: Size) -> Bits {
    Bits::from_cells(size, Rect { size, ..Rect::default() }.outline())
}

pub(super) fn ground(cells: &Bits) -> Ground {
    Ground { cells: cells.clone(), edges: Edges::Stop }
}

/// The cells that share a side with one of `cells`.
pub(super) fn around(cells: &Bits) -> Bits {
    beside(cells, Direction::Left).or(&beside(cells, Direction::Up))
}

/// The cells that share a corner with one of `cells`.
pub(super) fn diagonal(cells: &Bits) -> Bits {
    beside(&beside(cells, Direction::Left), Direction::Up)
}

/// The cells next to one of `cells`, in the direction `way` or the opposite one.
fn beside(cells: &Bits, way: Direction) -> Bits {
    let ground = ground(cells);
    ground.beside(way).or(&ground.beside(way.opposite()))
}
