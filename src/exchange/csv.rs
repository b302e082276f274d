//! A maze as the numbers of its tiles, which is how Tiled exports a layer and engines load one.

use super::tiled::NUMBER_BITS;
use super::{Import, grid, number_of, tiles_with_starts};
use crate::dialect::Tile;
use crate::grid::{Edges, Size};
use crate::lines::lines;
use crate::maze::Maze;

/// How Tiled exports a cell with no tile.
const EMPTY: i64 = -1;
/// Spreadsheets write semicolons where the comma is the decimal mark, and copy with tabs.
const SEPARATORS: [char; 3] = [',', ';', '\t'];

pub(super) fn write(maze: &Maze) -> String {
    let line = |row: &[Tile]| {
        let numbers: Vec<String> = row.iter().map(|tile| number_of(*tile).to_string()).collect();
        numbers.join(",") + "\n"
    };
    tiles_with_starts(maze).rows().map(line).collect()
}

/// `None` unless every cell is a tile's number or letter and one is Pac-Man: other games have
/// tables of numbers too.
pub(super) fn read(text: &str) -> Option<Import> {
    let mut rows: Vec<Vec<Tile>> = Vec::new();
    for line in lines(text) {
        // A spreadsheet pads its rows and columns with empty cells.
        let row = line.text(text).trim_end_matches(|ch| ch == ' ' || SEPARATORS.contains(&ch));
        if !row.is_empty() {
            rows.push(row.split(SEPARATORS).map(tile).collect::<Option<_>>()?);
        }
    }
    let size = Size::new(rows.first()?.len(), rows.len());
    let cells = rows.concat();
    let has_numbers = text.contains(|ch: char| ch.is_ascii_digit());
    // A single column of letters has no separator, and so is a native map.
    let is_ours = rows.iter().all(|row| row.len() == size.width)
        && (has_numbers || size.width > 1)
        && cells.iter().filter(|tile| **tile == Tile::Pacman).count() == 1;
    if !is_ours {
        return None;
    }
    let tiles = grid(size, &cells).ok()?;
    let mut remarks = Vec::new();
    if has_numbers {
        let remark = "read the numbers as pacmaze's tiles, with 0 for wall; --legend gives others";
        remarks.push(remark.to_owned());
    }
    Some(Import { tiles, edges: Edges::Wrap, starts: Vec::new(), remarks })
}

fn tile(cell: &str) -> Option<Tile> {
    let cell = cell.trim().trim_matches('"');
    match cell.parse::<i64>() {
        Ok(EMPTY) => Some(Tile::Floor),
        // A tile that was flipped in Tiled has high bits set, and may be written as negative.
        Ok(number) => Tile::ALL.get((number as u64 & NUMBER_BITS) as usize).copied(),
        Err(_) => Tile::from_letter(cell.parse().ok()?),
    }
}
