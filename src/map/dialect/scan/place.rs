//! Where a maze is in a text, and how it is written there.
//!
//! After an edit the maze is read again from its place, without being judged again. So no edit
//! can make it too unlike a maze to be found.

use std::ops::Range;

use super::{Bookmark, CellSpacing, Container, Cut, Flow, Margins, Strip, Syntax, code};
use crate::map::dialect::Dialect;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub syntax: Syntax,
    /// Where the first row is. No edit of the maze moves it.
    from: Bookmark,
    pub rows: usize,
    /// How many cells at the end of the last row are an end marker, and no part of the maze.
    end_marker: usize,
}

impl Place {
    pub(in crate::map::dialect) fn new(syntax: Syntax, from: Bookmark, rows: usize) -> Self {
        Self { syntax, from, rows, end_marker: 0 }
    }

    /// This place, with the last `cells` of its last row left out.
    pub(in crate::map::dialect) fn before_end_marker(self, cells: usize) -> Self {
        Self { end_marker: cells, ..self }
    }

    /// The place of a maze that is a whole file, with [`Self::separator_for`] between its cells.
    pub fn bare(dialect: &Dialect, rows: usize) -> Self {
        let source = Container::Lines(bare_cells(dialect));
        let syntax = Syntax { source, cut: Cut::Whole, margins: Margins::of(dialect) };
        Self::new(syntax, Bookmark::START, rows)
    }

    /// Visits each row's cells.
    pub fn read(&self, text: &str, mut visit: impl FnMut(Strip)) {
        let mut to_skip = self.from.skip;
        let mut rows_left = self.rows;
        self.syntax.read(text, self.from.byte, |strip| {
            if to_skip > 0 {
                to_skip -= 1;
            } else if rows_left > 0 {
                rows_left -= 1;
                let marker = if rows_left == 0 { self.end_marker } else { 0 };
                let length = strip.cells.len().saturating_sub(marker).max(1);
                visit(Strip { cells: &strip.cells[..length], ..strip });
            }
            if rows_left == 0 { Flow::Break(()) } else { Flow::Continue(()) }
        });
    }

    /// This place after an edit has made the maze `width` cells wide and `rows` high.
    pub fn resized(mut self, width: usize, rows: usize) -> Self {
        if let Cut::Every(_) = self.syntax.cut {
            self.syntax.cut = Cut::Every(width);
        }
        Self { rows, ..self }
    }

    /// What stands between the cells of a new file.
    pub fn separator_for(dialect: &Dialect) -> &'static str {
        if bare_cells(dialect) == CellSpacing::Touching {
            ""
        } else if dialect.legend().find(" ").is_some() {
            ","
        } else {
            " "
        }
    }

    /// The text between two rows as a new row should have it: without comments and blank lines.
    pub fn tidy_gap(&self, text: &str, gap: Range<usize>) -> String {
        let gap = &text[gap];
        let plain = if self.syntax.is_in_code() { code::without_comments(gap) } else { gap.into() };
        let mut tidy = String::new();
        for (index, line) in plain.split_inclusive('\n').enumerate() {
            // The first piece ends the row above, and an unfinished one indents the row below.
            let is_whole_line = index > 0 && line.ends_with('\n');
            if !is_whole_line || !line.trim().is_empty() {
                tidy += line;
            }
        }
        tidy
    }
}

/// Cells touch, unless a symbol has several characters or a trailer must be told apart from cells.
fn bare_cells(dialect: &Dialect) -> CellSpacing {
    if dialect.legend().is_all_characters() && dialect.spec().trailer.is_none() {
        CellSpacing::Touching
    } else {
        CellSpacing::Separated
    }
}
