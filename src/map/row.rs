//! A row of the map: which characters of its line are cells.

use std::iter::repeat_n;
use std::ops::Range;

use super::{Line, Slip, Span};

#[derive(Clone, Debug)]
pub(crate) struct Row {
    pub line: Line,
    /// The line without stray white space.
    pub bytes: Range<usize>,
    /// The number of cells.
    pub len: usize,
    pub(super) reading: Reading,
    /// Characters on the line before the first cell.
    pub(super) indent: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reading {
    /// Nothing but tiles, so a byte is a cell.
    Tiles,
    /// `…` is three cells, and an invisible character none.
    AsMeant,
    /// Every character is one cell, because only then does the row fit.
    AsTyped,
}

impl Row {
    /// The row's bytes, if they are all tiles.
    pub fn tiles<'a>(&self, text: &'a str) -> Option<&'a [u8]> {
        (self.reading == Reading::Tiles).then(|| text[self.bytes.clone()].as_bytes())
    }

    /// How many cells `ch` stands for in this row.
    pub fn cells_of(&self, ch: char) -> usize {
        if self.reading == Reading::AsMeant { Slip::of(ch).cells() } else { 1 }
    }

    pub fn cells(&self, text: &str) -> impl Iterator<Item = char> {
        text[self.bytes.clone()].chars().flat_map(|ch| repeat_n(ch, self.cells_of(ch)))
    }

    pub fn cell(&self, text: &str, x: usize) -> Option<char> {
        if self.is_one_byte_a_cell() {
            text[self.bytes.clone()].as_bytes().get(x).copied().map(char::from)
        } else {
            self.cells(text).nth(x)
        }
    }

    /// Each character with its place in the file.
    pub fn characters(&self, text: &str) -> impl Iterator<Item = (char, Span)> {
        text[self.bytes.clone()].char_indices().enumerate().map(|(index, (offset, ch))| {
            let start = self.bytes.start + offset;
            (
                ch,
                Span::new(
                    self.line.number,
                    self.indent + index + 1,
                    1,
                    start..start + ch.len_utf8(),
                ),
            )
        })
    }

    pub(super) fn span(&self, text: &str, cells: Range<usize>) -> Span {
        let content = &text[self.bytes.clone()];
        if self.is_one_byte_a_cell() {
            let bytes = self.bytes.start + cells.start..self.bytes.start + cells.end;
            return Span::new(self.line.number, self.indent + cells.start + 1, cells.len(), bytes);
        }
        let (mut x, mut bytes) = (0, self.bytes.clone());
        for (offset, ch) in content.char_indices() {
            if x >= cells.end {
                bytes.end = self.bytes.start + offset;
                break;
            }
            if x <= cells.start {
                bytes.start = self.bytes.start + offset;
            }
            x += self.cells_of(ch);
        }
        self.line.span(text, bytes)
    }

    pub(super) fn cells_in(&self, text: &str, span: &Span) -> Range<usize> {
        self.cells_before(text, span.bytes.start)..self.cells_before(text, span.bytes.end)
    }

    pub(super) fn cells_before(&self, text: &str, byte: usize) -> usize {
        let before = self.bytes.start..byte.clamp(self.bytes.start, self.bytes.end);
        if self.is_one_byte_a_cell() {
            before.len()
        } else {
            text[before].chars().map(|ch| self.cells_of(ch)).sum()
        }
    }

    fn is_one_byte_a_cell(&self) -> bool {
        self.reading == Reading::Tiles
            || self.reading == Reading::AsTyped && self.len == self.bytes.len()
    }
}
