//! What the checks ask of a draft's cells, worked out once and kept up to date row by row.
//!
//! The editor runs the checks after every key. Without the index, they would read all the cells of
//! a large map each time.

use std::collections::{BTreeMap, BTreeSet};

use super::{Cell, Draft, Tile, Trust};
use crate::map::grid::{Bits, Pos};

/// The cells whose places are listed, since there are few of them.
const STARTS: [Cell; 4] = [
    Cell::Tile(Tile::Pacman),
    Cell::Tile(Tile::Den),
    Cell::Meant(Tile::Pacman),
    Cell::Meant(Tile::Den),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Index {
    sets: CellSets,
    power_pills: Bits,
    invalid: Bits,
    /// The places of each of [`STARTS`].
    starts: [BTreeSet<Pos>; 4],
    bad_symbols: BadSymbols,
}

/// The cells of a draft, by the tile that each is or was likely meant to be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CellSets {
    /// All but the walls.
    pub open: Bits,
    pub doors: Bits,
    /// The pills and power pills. It may hold the starts too.
    pub pills: Bits,
    /// The symbols that could mean anything.
    pub unknown: Bits,
}

/// For each symbol that is not a tile, the rows that have it, and how often.
pub(crate) type BadSymbols = BTreeMap<String, BTreeMap<usize, usize>>;

impl Draft {
    pub(crate) fn cell_sets(&self) -> CellSets {
        if let Some(index) = self.index() {
            return index.sets.clone();
        }
        // In a clean map, every cell but the walls and the starts has a pill.
        let [mut open, doors, unknown] = std::array::from_fn(|_| Bits::new(self.size()));
        for y in 0..self.rows().len() {
            open.set_row_except(y, self.codes(y), b'W');
        }
        CellSets { pills: open.clone(), open, doors, unknown }
    }

    pub(crate) fn power_pills(&self) -> &Bits {
        &self.built_index().power_pills
    }

    pub(crate) fn invalid_cells(&self) -> &Bits {
        &self.built_index().invalid
    }

    pub(crate) fn bad_symbols(&self) -> &BadSymbols {
        &self.built_index().bad_symbols
    }

    /// The cells that hold `cell`, in reading order, if that is known without reading the text.
    pub(super) fn known_places(&self, cell: Cell) -> Option<&BTreeSet<Pos>> {
        let kind = STARTS.iter().position(|start| *start == cell)?;
        Some(&self.index()?.starts[kind])
    }

    /// Brings the index up to date after row `y` has changed.
    pub(super) fn index_row(&mut self, y: usize) {
        if let Some(mut index) = self.index.take() {
            index.forget_row(y);
            index.add_row(self, y);
            self.index = index.into();
        }
    }

    /// `None` for a clean map that is checked only once, which is quicker without an index.
    fn index(&self) -> Option<&Index> {
        (!self.layout.is_clean || self.trust == Trust::Trusted).then(|| self.built_index())
    }

    fn built_index(&self) -> &Index {
        self.index.get_or_init(|| Index::of(self))
    }
}

impl Index {
    fn of(draft: &Draft) -> Self {
        let [open, doors, pills, unknown, power_pills, invalid] =
            std::array::from_fn(|_| Bits::new(draft.size()));
        let sets = CellSets { open, doors, pills, unknown };
        let (starts, bad_symbols) = Default::default();
        let mut index = Self { sets, power_pills, invalid, starts, bad_symbols };
        for y in 0..draft.rows().len() {
            index.add_row(draft, y);
        }
        index
    }

    fn add_row(&mut self, draft: &Draft, y: usize) {
        let (codes, means) = (draft.codes(y), Cell::code_means);
        let CellSets { open, doors, pills, unknown } = &mut self.sets;
        open.set_row_where(y, codes, |code| !means(code, Tile::Wall));
        doors.set_row_where(y, codes, |code| means(code, Tile::Door));
        pills
            .set_row_where(y, codes, |code| means(code, Tile::Pill) | means(code, Tile::PowerPill));
        unknown.set_row_where(y, codes, |code| code == Cell::Unknown.code());
        self.power_pills.set_row_where(y, codes, |code| means(code, Tile::PowerPill));
        self.invalid.set_row_where(y, codes, Cell::is_invalid_code);
        for (start, places) in STARTS.iter().zip(&mut self.starts) {
            places.extend(memchr::memchr_iter(start.code(), codes).map(|x| Pos::new(x, y)));
        }
        // A row seldom has two different bad symbols, so each run of one is counted at once.
        let faults: Vec<_> = draft.rows()[y].faults().collect();
        for run in faults.chunk_by(|a, b| draft.text[a.clone()] == draft.text[b.clone()]) {
            let rows = self.bad_symbols.entry(draft.symbol_in(run[0].clone()).into()).or_default();
            *rows.entry(y).or_default() += run.len();
        }
    }

    /// The sets of cells need nothing, since [`Self::add_row`] overwrites their row.
    fn forget_row(&mut self, y: usize) {
        for places in &mut self.starts {
            places.extract_if(Pos::new(0, y)..Pos::new(0, y + 1), |_| true).for_each(drop);
        }
        self.bad_symbols.retain(|_, rows| {
            rows.remove(&y);
            !rows.is_empty()
        });
    }
}
