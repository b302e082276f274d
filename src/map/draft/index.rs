//! Where the walls and starts of a clean map are, kept up to date while it is drawn.
//!
//! The checks run after every key, and would otherwise search a large text for these each time.

use std::collections::BTreeSet;

use super::{Cell, Draft, Standing, Tile};
use crate::map::grid::{Bits, Pos};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Index {
    open: Bits,
    pacmen: BTreeSet<Pos>,
    dens: BTreeSet<Pos>,
}

impl Draft {
    /// All cells but the walls, if the map is clean.
    pub(crate) fn open_cells_if_clean(&self) -> Option<Bits> {
        match self.index() {
            Some(index) => Some(index.open.clone()),
            None => self.layout.is_clean.then(|| read_open_cells(self)),
        }
    }

    /// The cells that hold `cell`, in reading order, if that is known without reading the text.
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
        let [pacmen, dens] =
            [Tile::Pacman, Tile::Den].map(|start| draft.search(Cell::Tile(start)).collect());
        Self { open: read_open_cells(draft), pacmen, dens }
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

fn read_open_cells(clean: &Draft) -> Bits {
    let mut open = Bits::new(clean.size());
    for y in 0..clean.rows().len() {
        open.set_row_except(y, clean.codes(y), b'W');
    }
    open
}
