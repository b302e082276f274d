//! Where the walls and starts of a clean map are, kept up to date while it is drawn.
//!
//! The checks run after every key, and would otherwise search a large text for these each time.

use std::collections::BTreeSet;

use super::{Cell, Draft, Standing, Tile};
use crate::grid::{Bits, Pos};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Index {
    open: Bits,
    pacmen: BTreeSet<Pos>,
    dens: BTreeSet<Pos>,
}

impl Draft {
    /// All cells but the walls, if that is known without reading the text.
    pub(crate) fn known_open_cells(&self) -> Option<&Bits> {
        Some(&self.index()?.open)
    }

    /// Likewise the cells that hold `cell`, in reading order.
    pub(super) fn known_places(&self, cell: Cell) -> Option<&BTreeSet<Pos>> {
        match cell {
            Cell::Tile(Tile::Pacman) => Some(&self.index()?.pacmen),
            Cell::Tile(Tile::Den) => Some(&self.index()?.dens),
            _ => None,
        }
    }

    /// A map that is only checked once would gain nothing from one.
    fn index(&self) -> Option<&Index> {
        let is_worth_it = self.layout.is_clean && self.standing == Standing::Vouched;
        is_worth_it.then(|| self.index.get_or_init(|| Index::of(self)))
    }
}

impl Index {
    fn of(draft: &Draft) -> Self {
        let mut open = Bits::new(draft.size());
        for y in 0..draft.rows().len() {
            open.set_row_except(y, draft.codes(y), b'W');
        }
        let [pacmen, dens] =
            [Tile::Pacman, Tile::Den].map(|start| draft.search(Cell::Tile(start)).collect());
        Self { open, pacmen, dens }
    }

    pub fn put(&mut self, pos: Pos, tile: Tile) {
        if tile == Tile::Wall {
            self.open.remove(pos);
        } else {
            self.open.insert(pos);
        }
        for (start, places) in [(Tile::Pacman, &mut self.pacmen), (Tile::Den, &mut self.dens)] {
            if tile == start {
                places.insert(pos);
            } else {
                places.remove(&pos);
            }
        }
    }
}
