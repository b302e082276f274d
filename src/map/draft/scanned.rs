//! The rows of a maze that the scanner has found.

use super::row::Spelled;
use super::{Cell, Layout, Line, Row, lines, quirks};
use crate::map::dialect::{Dialect, Place, Rows, Strip, Tile};
use crate::support::tally::commonest;

/// The one bit in which an ASCII letter differs from its other case.
const CASE_BIT: u8 = 0x20;

pub(super) fn layout(text: &str, dialect: &Dialect, place: &Place) -> Layout {
    let mut rows = Vec::with_capacity(place.rows);
    let mut cursor = LineCounter { lines: lines(text), line: None, at: 0, column: 0 };
    place.read(text, |strip| {
        let bytes = strip.cells[0].start..strip.cells[strip.cells.len() - 1].end;
        if let Some((line, indent)) = cursor.advance(text, bytes.start) {
            rows.push(Row::new(line, bytes, indent, spell(text, dialect, place, strip)));
        }
    });
    let loader = dialect.spec().loader;
    quirks::cut_long_rows(loader, &mut rows);
    let width = settle_width(dialect, &mut rows);
    drop_trailing_spaces(text, &mut rows, width);
    // For a known game, the check of its whole file says whether a blank line matters.
    let gaps = rows.windows(2).filter(|_| !place.syntax.is_in_code() && !loader.is_known_game());
    let strays = gaps.filter_map(|pair| super::layout::gap(text, pair[0].line, pair[1].line));
    Layout::of_rows(strays.collect(), rows, width)
}

fn spell(text: &str, dialect: &Dialect, place: &Place, strip: Strip) -> Spelled {
    let (mut spelled, start) = (Spelled::default(), strip.cells[0].start);
    for bytes in strip.cells {
        let symbol = place.syntax.symbol(&text[bytes.clone()]);
        spelled.push(read(dialect, &symbol), bytes.start - start..bytes.end - start);
    }
    spelled
}

/// A symbol in the wrong case was likely meant as the other.
pub(super) fn read(dialect: &Dialect, symbol: &str) -> Cell {
    let legend = dialect.legend();
    if let Some(tile) = legend.tile_of(symbol) {
        return Cell::Tile(tile);
    }
    let other_case = match *symbol.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => [letter ^ CASE_BIT],
        _ => return Cell::Unknown,
    };
    let meant = str::from_utf8(&other_case).ok().and_then(|symbol| legend.tile_of(symbol));
    // Small letters are often the ghosts of a game whose `P` is Pac-Man.
    meant.filter(|tile| !tile.is_start()).map_or(Cell::Unknown, Cell::Meant)
}

/// The width of the maze. In a ragged dialect, short rows are filled up to it with floor.
pub(super) fn settle_width(dialect: &Dialect, rows: &mut [Row]) -> usize {
    let lengths = rows.iter().map(|row| row.len);
    if dialect.spec().rows == Rows::Even {
        return commonest(lengths).unwrap_or(0);
    }
    let width = lengths.max().unwrap_or(0);
    for row in rows {
        row.fit(width, Cell::Tile(Tile::Floor));
    }
    width
}

/// Spaces that make a row longer than the others are no cells.
fn drop_trailing_spaces(text: &str, rows: &mut [Row], width: usize) {
    for row in rows.iter_mut().filter(|row| row.len > width) {
        if text[row.place(width - 1).end..row.bytes.end].trim().is_empty() {
            row.fit(width, Cell::Unknown);
        }
    }
}

/// Turns byte offsets into lines and columns in one pass over the text. Counting afresh for each
/// row would take quadratic time on minified code.
struct LineCounter<I> {
    lines: I,
    line: Option<Line>,
    at: usize,
    column: usize,
}

impl<I: Iterator<Item = Line>> LineCounter<I> {
    /// The line that holds `byte`, and the characters on it before that.
    fn advance(&mut self, text: &str, byte: usize) -> Option<(Line, usize)> {
        if self.line.is_none_or(|line| line.end < byte) {
            self.line = self.lines.find(|line| line.end >= byte);
            self.at = self.line?.start;
            self.column = 0;
        }
        self.column += text[self.at..byte].chars().count();
        self.at = byte;
        Some((self.line?, self.column))
    }
}
