//! Geometry that knows nothing of tiles.
//!
//! A [`Pos`] is a cell of a map of some [`Size`], and a [`Direction`] leads to its neighbour. A
//! [`Grid`] holds one value for each cell, and [`Bits`] is a set of cells. [`Ground`] is a set of
//! cells to walk on, with a rule for its edges. A [`Flood`] measures distances over it.

mod bits;
mod flood;
mod geometry;
mod ground;
mod shape;

use std::ops::{Index, IndexMut};

pub(crate) use bits::{Bits, Run, set_bits};
pub(crate) use flood::Flood;
pub use geometry::{Direction, Pos};
pub(crate) use geometry::{Rect, Size};
pub(crate) use ground::{Edges, Ground};

/// One value for each cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T: Copy> Grid<T> {
    pub fn filled(size: Size, value: T) -> Self {
        Self { size, cells: vec![value; size.area()] }
    }

    pub fn from_fn(size: Size, value: impl FnMut(Pos) -> T) -> Self {
        Self { size, cells: size.positions().map(value).collect() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn get(&self, pos: Pos) -> Option<T> {
        self.size.contains(pos).then(|| self[pos])
    }

    /// Every cell, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, T)> + Clone {
        self.size.positions().zip(self.cells.iter().copied())
    }

    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(self.size.width.max(1))
    }

    /// The grid as text, one character a cell and one line a row.
    pub fn to_text(&self, symbol: impl Fn(T) -> char) -> String {
        let mut text = String::new();
        for row in self.rows() {
            text.extend(row.iter().map(|cell| symbol(*cell)));
            text.push('\n');
        }
        text
    }

    /// The cells that hold `wanted`, in reading order.
    pub fn find(&self, wanted: T) -> impl Iterator<Item = Pos>
    where
        T: PartialEq,
    {
        self.iter().filter(move |(_, value)| *value == wanted).map(|(pos, _)| pos)
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    fn index(&self, pos: Pos) -> &T {
        &self.cells[self.size.index(pos)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        &mut self.cells[self.size.index(pos)]
    }
}
