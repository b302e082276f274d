//! Counts the symbols of a strip, so that the scanner can decide whether the strip is a row.

use std::ops::Range;

use super::{Attempt, Bookmark, Container, Strip, Syntax};
use crate::map::dialect::Tile;

/// The fewest cells in a row, and the fewest rows, that stand out from other text.
pub(super) const SMALLEST_SIDE: usize = 3;
/// In a shorter strip, every second cell may be a space by chance.
const SHORTEST_SPREAD: usize = 5;
/// The most cells of an end marker, such as `z`, `END` or a code fence, after the last row.
pub(in crate::map::dialect) const LONGEST_END_MARKER: usize = 8;

pub(super) struct MeasuredStrip {
    pub from: Bookmark,
    pub bytes: Range<usize>,
    /// In cells.
    pub len: usize,
    pub counts: Counts,
    /// The number of cells from the first symbol to the last, including blank cells between them.
    extent: usize,
    /// How many of its first and last symbols are wall, and how many are unknown: 0, 1 or 2.
    pub wall_ends: usize,
    pub unknown_ends: usize,
    /// Whether every second cell is a space or a comma, which suggests that those are separators.
    pub is_spread: bool,
    /// The most cells in a run that has no blank cell in it.
    pub longest_word: usize,
    /// The most cells between one wall and the next.
    pub longest_corridor: usize,
    /// The length in cells up to the last known symbol, and up to the last symbol of any kind.
    known_length: usize,
    solid_length: usize,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Counts {
    /// Cells that are not blank. Spaces are no evidence of a maze, since code is full of them.
    pub solid: usize,
    pub unknown: usize,
    pub walls: usize,
    pub pills: usize,
    pub starts: usize,
}

impl MeasuredStrip {
    pub fn measure(strip: Strip, attempt: &Attempt) -> Self {
        let mut counts = Counts::default();
        // The first and the last cell that is not blank, each with its tile if that is known.
        let (mut first, mut last) = (None, None);
        let (mut word, mut longest_word, mut known_length) = (0, 0, 0);
        let (mut last_wall, mut longest_corridor) = (None, 0);
        for (x, bytes) in strip.cells.iter().enumerate() {
            let symbol = attempt.syntax.symbol(&attempt.text[bytes.clone()]);
            if symbol == " " {
                word = 0;
                continue;
            }
            let tile = attempt.legend.tile_of(&symbol);
            counts.count(tile);
            first.get_or_insert((x, tile));
            last = Some((x, tile));
            word += 1;
            longest_word = longest_word.max(word);
            if tile.is_some() {
                known_length = x + 1;
            }
            if tile == Some(Tile::Wall)
                && let Some(wall) = last_wall.replace(x)
            {
                longest_corridor = longest_corridor.max(x - wall - 1);
            }
        }
        let mut extent = 0;
        let mut ends = Counts::default();
        if let (Some((left, left_tile)), Some((right, right_tile))) = (first, last) {
            extent = right - left + 1;
            ends.count(left_tile);
            ends.count(right_tile);
        }
        Self {
            from: strip.from,
            bytes: strip.bytes(),
            len: strip.cells.len(),
            counts,
            extent,
            wall_ends: ends.walls,
            unknown_ends: ends.unknown,
            is_spread: is_spread(strip, attempt.text),
            longest_word,
            longest_corridor,
            known_length,
            solid_length: last.map_or(0, |(x, _)| x + 1),
        }
    }

    /// How many cells at its end are an end marker, if this is the last row of a maze of this
    /// `width`. An end marker stands beyond the width, and has no symbol of the legend.
    pub fn end_marker(&self, width: usize, syntax: Syntax) -> usize {
        let is_marked = matches!(syntax.source, Container::Lines(_))
            && self.known_length <= width
            && (width + 1..=width + LONGEST_END_MARKER).contains(&self.solid_length);
        if is_marked { self.len - width } else { 0 }
    }

    /// Whether most of the symbols are in the legend, or the strip is a row of blank cells.
    pub fn is_mostly_known(&self) -> bool {
        2 * self.counts.unknown < self.counts.solid
            || self.counts.solid == 0 && self.len >= SMALLEST_SIDE
    }

    /// Like the top or the bottom of a maze: three quarters wall, with at most one pill or typo.
    pub fn is_border(&self) -> bool {
        self.counts.walls > 0
            && 4 * self.counts.walls >= 3 * self.extent
            && self.counts.pills + self.counts.unknown <= 1
    }
}

fn is_spread(strip: Strip, text: &str) -> bool {
    let is_separator =
        |bytes: &Range<usize>| matches!(&text[bytes.clone()], " " | "," | ";" | "\t");
    let alternate_from = |first: usize| strip.cells.iter().skip(first).step_by(2).all(is_separator);
    strip.cells.len() >= SHORTEST_SPREAD && (alternate_from(0) || alternate_from(1))
}

impl Counts {
    pub fn add(&mut self, other: Self) {
        self.solid += other.solid;
        self.unknown += other.unknown;
        self.walls += other.walls;
        self.pills += other.pills;
        self.starts += other.starts;
    }

    /// `None` is a symbol that the legend lacks.
    fn count(&mut self, tile: Option<Tile>) {
        self.solid += 1;
        self.unknown += usize::from(tile.is_none());
        self.walls += usize::from(tile == Some(Tile::Wall));
        self.pills += usize::from(tile.is_some_and(Tile::is_pill));
        self.starts += usize::from(tile.is_some_and(Tile::is_start));
    }
}
