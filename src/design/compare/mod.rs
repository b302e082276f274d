//! What differs between two mazes, whatever their dialects and sizes.
//!
//! A [`Comparison`] reduces both mazes to [`Letters`], and finds an [`Alignment`] of their rows and
//! another of their columns. An alignment is a list of [`Pair`]s of indices, and a row's pair and a
//! column's pair meet at a [`Spot`]. [`pair_mazes`] aligns the mazes of two files in the same way,
//! and [`came_and_went`] says which of lint's [`Problem`]s a change has added or removed.

mod align;
mod letters;
mod levels;
mod problems;

pub(crate) use align::{Alignment, Pair};
pub(crate) use letters::Letters;
use letters::{MISSING, letters_of};
pub(crate) use levels::{follow_mazes, pair_mazes};
pub(crate) use problems::{Problem, came_and_went};

use std::borrow::Cow;

use crate::map::draft::{Draft, Tile};
use crate::map::grid::Pos;

pub(crate) struct Comparison {
    pub old: Letters,
    pub new: Letters,
    pub rows: Alignment,
    pub columns: Alignment,
    /// Both mazes, if their dialects have several symbols for one letter, so that letters are not
    /// enough.
    with_synonyms: Option<[Draft; 2]>,
}

/// A cell's old and new position. One of the two is `None` in an inserted or deleted line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spot {
    pub old: Option<Pos>,
    pub new: Option<Pos>,
}

impl Comparison {
    pub fn of(old: &Draft, new: &Draft) -> Self {
        let with_synonyms =
            (has_synonyms(old) && has_synonyms(new)).then(|| [old.clone(), new.clone()]);
        let (old, new) = (letters_of(old), letters_of(new));
        let (rows, columns) = align::rows_and_columns(&old, &new);
        Self { old, new, rows, columns, with_synonyms }
    }

    /// Every cell of either maze, in reading order.
    pub fn spots(&self) -> impl Iterator<Item = Spot> {
        let in_row = move |row| self.columns.pairs().iter().map(move |col| Spot::at(row, *col));
        self.rows.pairs().iter().copied().flat_map(in_row)
    }

    /// The cells that differ, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Spot> {
        self.spots().filter(|spot| self.differs(*spot))
    }

    pub fn differs(&self, spot: Spot) -> bool {
        let [old, new] = self.letters_at(spot);
        old != new || self.changed_symbols(spot).is_some()
    }

    /// The old and the new symbol of a cell that has kept its letter and yet changed, as when two
    /// portals change places. Symbols of different dialects are not compared, only their tiles.
    pub fn changed_symbols(&self, spot: Spot) -> Option<[Cow<'_, str>; 2]> {
        let ([old, new], from, to) = (self.with_synonyms.as_ref()?, spot.old?, spot.new?);
        if self.old[from] != self.new[to] {
            return None;
        }
        let symbols = [old.spelling(from)?, new.spelling(to)?];
        let has_changed = if old.dialect().name() == new.dialect().name() {
            symbols[0] != symbols[1]
        } else {
            let both_have_other = old.dialect().has(Tile::Other) && new.dialect().has(Tile::Other);
            both_have_other && old.cell(from) != new.cell(to)
        };
        has_changed.then_some(symbols)
    }

    pub fn is_same(&self) -> bool {
        self.cells().next().is_none()
    }

    /// The old and the new letter of a cell.
    pub fn letters_at(&self, spot: Spot) -> [Option<char>; 2] {
        [(&self.old, spot.old), (&self.new, spot.new)].map(|(letters, pos)| {
            let letter = letters[pos?];
            if letter == MISSING { None } else { Some(char::from(letter)) }
        })
    }
}

impl Spot {
    pub fn at(row: Pair, column: Pair) -> Self {
        let pos = |x: Option<usize>, y: Option<usize>| Some(Pos::new(x?, y?));
        Self { old: pos(column.old, row.old), new: pos(column.new, row.new) }
    }
}

/// Whether its dialect has two symbols for one letter. Floor and `other` share a letter.
fn has_synonyms(draft: &Draft) -> bool {
    let legend = draft.dialect().legend();
    draft.dialect().has(Tile::Other) || legend.entries().count() > legend.tiles().count()
}

#[cfg(test)]
mod tests;
