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
    left_and_right(cells).or(&above_and_below(cells))
}

/// The cells that share a corner with one of `cells`.
pub(super) fn diagonal(cells: &Bits) -> Bits {
    above_and_below(&left_and_right(cells))
}

fn left_and_right(cells: &Bits) -> Bits {
    let ground = ground(cells);
    ground.beside(Direction::Left).or(&ground.beside(Direction::Right))
}

fn above_and_below(cells: &Bits) -> Bits {
    let ground = ground(cells);
    ground.beside(Direction::Up).or(&ground.beside(Direction::Down))
}
