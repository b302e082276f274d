//! A maze as one byte for each cell, so that mazes of any two dialects compare quickly.

use crate::map::draft::{Cell, Draft, Tile};
use crate::map::grid::Grid;

/// Stands for a cell that a short row lacks.
pub(super) const MISSING: u8 = 0;

/// Each cell as its tile's letter. An invalid cell keeps its own character, or becomes `?` if that
/// character is not ASCII or could be mistaken for a tile's letter.
pub(crate) type Letters = Grid<u8>;

pub(super) fn letters_of(draft: &Draft) -> Letters {
    Grid::from_fn(draft.size(), |pos| match draft.cell(pos) {
        None => MISSING,
        Some(Cell::Tile(tile)) => tile.symbol() as u8,
        Some(_) => {
            let own = draft.spelling(pos).and_then(|symbol| symbol.parse::<char>().ok());
            let is_plain = |ch: &char| ch.is_ascii_graphic() && Tile::from_letter(*ch).is_none();
            own.filter(is_plain).unwrap_or('?') as u8
        }
    })
}
