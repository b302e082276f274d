//! The lines of a file, whatever ends them, and places in those lines.

use std::ops::Range;

/// A line of the file. Not every line is a row of the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    /// Counted from 1.
    pub number: usize,
    pub start: usize,
    /// Where the line end begins.
    pub end: usize,
    /// Where the next line starts.
    pub next: usize,
}

/// Splits at LF, CRLF and a lone CR.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = Line> {
    let bytes = text.as_bytes();
    let mut start = 0;
    let mut number = 0;
    std::iter::from_fn(move || {
        if start == bytes.len() {
            return None;
        }
        number += 1;
        let end =
            memchr::memchr2(b'\n', b'\r', &bytes[start..]).map_or(bytes.len(), |at| start + at);
        let next = match bytes[end..] {
            [] => end,
            [b'\r', b'\n', ..] => end + 2,
            _ => end + 1,
        };
        let line = Line { number, start, end, next };
        start = next;
        Some(line)
    })
}

impl Line {
    pub fn text<'a>(&self, text: &'a str) -> &'a str {
        &text[self.start..self.end]
    }

    pub fn is_blank(&self, text: &str) -> bool {
        self.text(text).trim().is_empty()
    }

    /// The span of some bytes of this line, given as offsets into the whole text.
    pub fn span(&self, text: &str, bytes: Range<usize>) -> Span {
        let column = text[self.start..bytes.start].chars().count() + 1;
        let length = text[bytes.start..bytes.end.min(self.end)].chars().count();
        Span::new(self.number, column, length, bytes)
    }

    /// The span of the line and its line ending, so that deleting the span deletes the line.
    pub fn whole(&self, text: &str) -> Span {
        self.span(text, self.start..self.next)
    }
}

/// Some characters side by side on one line of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    line: usize,
    column: usize,
    length: usize,
    pub(crate) bytes: Range<usize>,
}

impl Span {
    pub(crate) fn new(line: usize, column: usize, length: usize, bytes: Range<usize>) -> Self {
        Self { line, column, length: length.max(1), bytes }
    }

    /// The span of `bytes` in `text`, cut at the end of the line on which they start.
    pub(crate) fn locate(text: &str, bytes: Range<usize>) -> Option<Self> {
        let line = lines(text).take_while(|line| line.start <= bytes.start).last()?;
        let inside = |at: usize| text.floor_char_boundary(at.min(line.end));
        Some(line.span(text, inside(bytes.start)..inside(bytes.end)))
    }

    /// The line of the file, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The first character's place in its line, counted from 1.
    pub fn column(&self) -> usize {
        self.column
    }

    /// The number of characters; 1 on an empty line.
    pub fn length(&self) -> usize {
        self.length
    }

    /// Extends this span over `next` if the two are adjacent, and returns whether they were.
    pub(crate) fn absorb(&mut self, next: &Self) -> bool {
        let adjacent = self.line == next.line && self.bytes.end == next.bytes.start;
        if adjacent {
            self.length += next.length;
            self.bytes.end = next.bytes.end;
        }
        adjacent
    }
}
