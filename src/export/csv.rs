//! A maze as the numbers of its tiles, which is how Tiled exports a layer and engines load one.

use std::ops::Range;

use super::fault::{Fault, fault, pointing_at};
use super::import::{Import, grid};
use super::numbering::{NUMBER_BITS, number_of, tiles_with_starts};
use crate::game::maze::Maze;
use crate::map::dialect::{Tile, quote};
use crate::map::grid::{Edges, Size};
use crate::support::lines::lines;
use crate::support::tally::commonest;

/// How Tiled exports a cell with no tile.
const EMPTY: i64 = -1;
/// Spreadsheets write semicolons where the comma is the decimal mark, and copy with tabs.
const SEPARATORS: [char; 3] = [',', ';', '\t'];
const TILES: &str =
    "0 is wall, 1 pill, 2 power pill, 3 floor, 4 door, 5 Pac-Man, 6 ghost and 7 other";
const OTHER_GAME: &str =
    "if the numbers are another game's, give a --legend or run `pacmaze detect`";

pub(super) fn write(maze: &Maze) -> String {
    let line = |row: &[Tile]| {
        let numbers: Vec<String> = row.iter().map(|tile| number_of(*tile).to_string()).collect();
        numbers.join(",") + "\n"
    };
    tiles_with_starts(maze).rows().map(line).collect()
}

/// The cells of a file that is a maze in our numbers or letters, perhaps with a few mistakes.
pub(super) struct Sheet<'a> {
    text: &'a str,
    rows: Vec<Vec<CsvField>>,
}

struct CsvField {
    bytes: Range<usize>,
    tile: Option<Tile>,
}

impl<'a> Sheet<'a> {
    /// `None` for any other text. Other games have tables of numbers too.
    pub fn recognise(text: &'a str) -> Option<Self> {
        let mut sheet = Self { text, rows: rows(text) };
        sheet.drop_empty_left_columns();
        (sheet.is_flawless() || sheet.is_nearly_ours()).then_some(sheet)
    }

    pub fn import(&self) -> Result<Import, Fault> {
        if let Some(fault) = self.first_mistake() {
            return Err(fault);
        }
        let cells: Vec<Tile> = self.fields().filter_map(|field| field.tile).collect();
        let tiles = grid(Size::new(self.rows[0].len(), self.rows.len()), &cells)?;
        let mut remarks = Vec::new();
        if self.has_numbers() {
            let remark =
                "read the numbers as pacmaze's tiles, with 0 for wall; --legend gives others";
            remarks.push(remark.to_owned());
        }
        Ok(Import { tiles, edges: Edges::Wrap, starts: Vec::new(), remarks })
    }

    /// Describes anything in the table that is not part of a maze, for a message.
    pub fn extra(&self) -> Option<String> {
        let mut others = self.fields().filter(|field| field.tile.is_none());
        match others.find_map(|field| Some(self.content(field)).filter(|it| !it.is_empty())) {
            Some(text) => Some(format!("the cell {}", quote(text))),
            None => {
                (!self.is_nearly_ours()).then(|| "a table that is not laid out as a maze".into())
            }
        }
    }

    /// Whether it is a rectangle of tiles with exactly one Pac-Man.
    pub fn is_flawless(&self) -> bool {
        let Some(first) = self.rows.first() else {
            return false;
        };
        // A single column of letters has no separator, and so is a native map.
        (first.len() > 1 || self.has_numbers())
            && self.rows.iter().all(|row| row.len() == first.len())
            && self.fields().all(|field| field.tile.is_some())
            && self.count(Tile::Pacman) == 1
    }

    /// Whether it is mostly tiles, and uses them as a maze of ours does: walls around it, and
    /// pills and a few starts inside.
    fn is_nearly_ours(&self) -> bool {
        let cells = self.fields().count();
        let strange = self.fields().filter(|field| field.tile.is_none()).count();
        let ends = self.rows.iter().flat_map(|row| [row.first(), row.last()]).flatten();
        let border = self.rows.last().into_iter().flatten().chain(ends);
        let (walls, others): (Vec<_>, Vec<_>) =
            border.partition(|field| field.tile == Some(Tile::Wall));
        let starts = self.count(Tile::Pacman) + self.count(Tile::Den);
        self.rows.len() >= 3
            && strange * 4 <= cells
            && walls.len() > others.len()
            && self.count(Tile::Pacman) <= 2
            && self.count(Tile::Pill) > 0
            && (1..=cells / 4).contains(&starts)
    }

    fn first_mistake(&self) -> Option<Fault> {
        let at = |field: &CsvField, message: String, help: &str| {
            let help =
                if self.has_numbers() { format!("{help}; {OTHER_GAME}") } else { help.into() };
            Some(pointing_at(fault(message, help), self.text, field.bytes.clone()))
        };
        let tiles = if self.has_numbers() { TILES } else { "the tiles are W P G . * _ D" };
        let width = commonest(self.rows.iter().map(Vec::len))?;
        for (row, fields) in (1..).zip(&self.rows) {
            if let Some((column, field)) = (1..).zip(fields).find(|(_, it)| it.tile.is_none()) {
                let problem = match self.content(field) {
                    "" => "is an empty cell".to_owned(),
                    text => format!("has {}, which is not a tile", quote(text)),
                };
                return at(field, format!("row {row}, column {column} {problem}"), tiles);
            }
            if fields.len() != width {
                let message = format!("row {row} has {} cells, not {width}", fields.len());
                let help = "make all rows equally long, with no empty cell at the end";
                return at(fields.last()?, message, help);
            }
        }
        let mut pacmen = self.fields().filter(|field| field.tile == Some(Tile::Pacman));
        match (pacmen.next(), pacmen.next()) {
            (Some(_), None) => None,
            (Some(_), Some(second)) => at(second, "there is a second Pac-Man".into(), "keep one"),
            (None, _) if self.has_numbers() => {
                Some(fault("there is no Pac-Man", format!("put a 5 where he starts; {OTHER_GAME}")))
            }
            (None, _) => Some(fault("there is no Pac-Man", "put a P where he starts")),
        }
    }

    /// A maze in a spreadsheet need not start in the first column.
    fn drop_empty_left_columns(&mut self) {
        let indent = |row: &Vec<CsvField>| row.iter().position(|it| !self.content(it).is_empty());
        let margin = self.rows.iter().filter_map(indent).min().unwrap_or(0);
        for row in &mut self.rows {
            row.drain(..margin);
        }
    }

    fn fields(&self) -> impl Iterator<Item = &CsvField> {
        self.rows.iter().flatten()
    }

    fn count(&self, tile: Tile) -> usize {
        self.fields().filter(|field| field.tile == Some(tile)).count()
    }

    fn content(&self, field: &CsvField) -> &'a str {
        unquoted(&self.text[field.bytes.clone()])
    }

    fn has_numbers(&self) -> bool {
        let mut tiles = self.fields().filter(|field| field.tile.is_some());
        tiles.any(|field| self.content(field).ends_with(|ch: char| ch.is_ascii_digit()))
    }
}

/// The rows that are not empty, without the empty cells that a spreadsheet pads them with.
fn rows(text: &str) -> Vec<Vec<CsvField>> {
    let mut separators = SEPARATORS.to_vec();
    let mut rows = Vec::new();
    for line in lines(text) {
        if let Some(separator) = stated_separator(line.text(text)).filter(|_| rows.is_empty()) {
            separators.push(separator);
            continue;
        }
        let mut start = line.start;
        let mut row = Vec::new();
        for cell in line.text(text).split(&separators[..]) {
            row.push(CsvField { bytes: start..start + cell.len(), tile: tile(unquoted(cell)) });
            start += cell.len() + 1;
        }
        while row.pop_if(|field| unquoted(&text[field.bytes.clone()]).is_empty()).is_some() {}
        if !row.is_empty() {
            rows.push(row);
        }
    }
    rows
}

/// Excel takes a first line such as `sep=;` to name the separator.
fn stated_separator(line: &str) -> Option<char> {
    let (key, rest) = line.trim_start_matches([' ', '"']).split_once('=')?;
    rest.chars().next().filter(|ch| key.eq_ignore_ascii_case("sep") && ch.is_ascii())
}

fn unquoted(cell: &str) -> &str {
    cell.trim().trim_matches('"').trim()
}

fn tile(cell: &str) -> Option<Tile> {
    // A data frame with an empty cell in it writes all its numbers as `1.0`.
    match cell.strip_suffix(".0").unwrap_or(cell).parse::<i64>() {
        Ok(EMPTY) => Some(Tile::Floor),
        // A tile that was flipped in Tiled has high bits set, and may be written as negative.
        Ok(number) => {
            let bits = u32::try_from(number).or(i32::try_from(number).map(i32::cast_unsigned));
            Tile::ALL.get((bits.ok()? & NUMBER_BITS) as usize).copied()
        }
        Err(_) => Tile::from_letter(cell.parse().ok()?),
    }
}
