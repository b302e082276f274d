//! Reading a maze as its own game does, where that game overlooks a mistake.

use std::collections::BTreeMap;

use super::{Cell, Layout, Row, Tile};
use crate::map::dialect::Loader;
use crate::map::grid::Pos;

/// Cuts the rows that are longer than the first, if the game does. With a shorter row, the game
/// crashes, so all are left as they are for lint to point at.
pub(super) fn cut_long_rows(loader: Loader, rows: &mut [Row]) {
    let width = rows.first().map_or(0, |first| first.len);
    if loader == Loader::Forgiving && rows.iter().all(|row| row.len >= width) {
        for row in rows.iter_mut().filter(|row| row.len > width) {
            row.fit(width, Cell::Unknown);
        }
    }
}

/// Makes floor of the cells whose symbols the game passes over, and notes them in the layout.
pub(super) fn overlook_cells(loader: Loader, text: &str, layout: &mut Layout) {
    let cells = || {
        let rows = layout.rows.iter().enumerate();
        rows.flat_map(|(y, row)| {
            row.cells(text).enumerate().map(move |(x, cell)| (Pos::new(x, y), cell))
        })
    };
    let mut overlooked: Vec<Pos> = match loader {
        Loader::Strict | Loader::Plain => return,
        Loader::Forgiving => {
            cells().filter(|(_, cell)| !cell.is_valid()).map(|(pos, _)| pos).collect()
        }
        Loader::ExactLines => {
            let starts = cells().filter(|(_, cell)| *cell == Cell::Tile(Tile::Pacman));
            let mut starts: Vec<Pos> = starts.map(|(pos, _)| pos).collect();
            starts.sort_by_key(|pos| (pos.x, pos.y));
            starts.into_iter().skip(1).collect()
        }
        Loader::Numbers => {
            let mut last = BTreeMap::new();
            let starts = cells().filter(|(_, cell)| cell.likely().is_some_and(Tile::is_start));
            let symbol = |pos: Pos| &text[layout.rows[pos.y].place(pos.x)];
            starts.filter_map(|(pos, _)| last.insert(symbol(pos), pos)).collect()
        }
    };
    overlooked.sort_unstable();
    for pos in &overlooked {
        layout.rows[pos.y].set(pos.x, Cell::Tile(Tile::Floor));
    }
    layout.overlooked = overlooked;
}
