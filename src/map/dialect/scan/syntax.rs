//! The ways in which a grid can be written, and reading rows in one of them.
//!
//! The readers know no legend and no programming language, and each takes linear time.

use std::borrow::Cow;
use std::ops::{ControlFlow, Range};

use super::cells::{characters, separated, spaced};
use super::escape::{Backslash, escaped, unescaped};
use super::{bare, code};
use crate::map::dialect::{Dialect, Loader, MAX_SIDE};

/// Reading stops after this many cells, which is enough to see that a row or a grid is too large.
const MOST_IN_A_ROW: usize = MAX_SIDE + 1;
const MOST_IN_A_GRID: usize = MAX_SIDE * MAX_SIDE + 1;
const QUOTES: [char; 2] = ['"', '\''];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Syntax {
    pub source: Container,
    pub cut: Cut,
    pub margins: Margins,
}

/// What holds the cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Container {
    /// Plain lines, or the lines of one multi-line string.
    Lines(CellSpacing),
    /// Strings in quotes, cut at `\n`.
    Strings(CellSpacing),
    /// Numbers, words or quoted words between brackets.
    Lists,
    /// The whole file, split at any white space.
    Words,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CellSpacing {
    /// Each character is a cell.
    Touching,
    /// Every second character is a cell, so a space can be a cell too.
    Spaced,
    /// Tokens with spaces, commas, tabs or semicolons between them.
    Separated,
}

/// How the cells of a [`Container`] are divided into rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cut {
    /// Each line, string or list is one row.
    Whole,
    /// One list holds the grid, with a row on each line.
    AtLineEnds,
    /// One list or string holds the grid, and a row has this many cells.
    Every(usize),
}

/// How white space at the ends of a row is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Margins {
    /// No part of the row.
    Nothing,
    /// Cells, after an indent of this many bytes.
    Cells { indent: usize },
}

/// Cells side by side, which may be a row.
#[derive(Clone, Copy)]
pub(crate) struct Strip<'a> {
    pub from: Bookmark,
    /// The bytes of each cell, including any quotes around it. There is at least one cell.
    pub cells: &'a [Range<usize>],
}

/// How to find a strip again: read from `byte`, and pass over `skip` strips. One list or string
/// may hold many, and can be read only from its start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bookmark {
    pub byte: usize,
    pub skip: usize,
}

pub(crate) type Flow = ControlFlow<()>;

impl Syntax {
    /// Visits each strip from the byte `from` on, until `visit` breaks.
    pub fn read(self, text: &str, from: usize, mut visit: impl FnMut(Strip) -> Flow) {
        let mut next = Bookmark { byte: from, skip: 0 };
        // `start` is where the line, string or list that holds these cells begins.
        let mut visit_cells = |start: usize, cells: &[Range<usize>]| {
            if next.byte != start {
                next = Bookmark { byte: start, skip: 0 };
            }
            self.cut.apply(text, cells, |cells| {
                let strip = Strip { from: next, cells };
                next.skip += 1;
                visit(strip)
            })
        };
        let mut buffer = Vec::new();
        let mut visit_piece = |kind: CellSpacing, start: usize, piece: Range<usize>| {
            buffer.clear();
            self.split(kind, text, piece, &mut buffer);
            visit_cells(start, &buffer)
        };
        let _ = match self.source {
            Container::Lines(kind) => {
                bare::lines_from(text, from, |start, piece| visit_piece(kind, start, piece))
            }
            Container::Strings(kind) => {
                code::strings(text, from, |start, piece| visit_piece(kind, start, piece))
            }
            Container::Words => visit_piece(CellSpacing::Separated, from, from..text.len()),
            Container::Lists => code::lists(text, from, self.cut.most_cells(), visit_cells),
        };
    }

    /// What the text of a cell stands for.
    pub fn symbol(self, cell: &str) -> Cow<'_, str> {
        if cell.len() == 1 {
            return cell.into();
        }
        match (self.source, quote_of(cell)) {
            (Container::Strings(_), _) => unescaped(cell),
            (Container::Lines(CellSpacing::Separated) | Container::Lists, Some(_)) => {
                unescaped(&cell[1..cell.len() - 1])
            }
            // Between commas, white space is a cell however much of it there is.
            _ if !cell.is_empty() && cell.trim().is_empty() && cell.is_ascii() => " ".into(),
            _ => cell.into(),
        }
    }

    /// How to write `symbol`, with the quotes and escapes that `model`, another cell's text, needs.
    pub fn spell<'a>(self, symbol: &'a str, model: &str) -> Cow<'a, str> {
        match (self.source, quote_of(model)) {
            (Container::Strings(_), _) => escaped(symbol, &QUOTES),
            (Container::Lines(CellSpacing::Separated) | Container::Lists, Some(quote)) => {
                format!("{quote}{}{quote}", escaped(symbol, &[quote])).into()
            }
            _ => symbol.into(),
        }
    }

    /// The text to put between two cells, if the maze has no pair of cells to copy it from.
    pub fn separator(self) -> &'static str {
        match self.source {
            _ if self.cells_touch() => "",
            Container::Lists => ", ",
            _ => " ",
        }
    }

    pub fn is_in_code(self) -> bool {
        matches!(self.source, Container::Strings(_) | Container::Lists)
    }

    pub(super) fn cells_touch(self) -> bool {
        matches!(
            self.source,
            Container::Lines(CellSpacing::Touching) | Container::Strings(CellSpacing::Touching)
        )
    }

    /// Adds the cells of `piece`, which is a line or a string's content, `into` a buffer.
    fn split(
        self,
        kind: CellSpacing,
        text: &str,
        piece: Range<usize>,
        into: &mut Vec<Range<usize>>,
    ) {
        let (start, content) = self.without_margins(kind, text, piece);
        let backslash = match self.source {
            Container::Strings(_) => Backslash::Escapes,
            _ => Backslash::Literal,
        };
        let characters = characters(content, backslash);
        let most = self.cut.most_cells();
        let shifted = |cell: Range<usize>| start + cell.start..start + cell.end;
        match kind {
            CellSpacing::Touching => into.extend(characters.take(most).map(shifted)),
            CellSpacing::Spaced => into.extend(spaced(content, characters).take(most).map(shifted)),
            CellSpacing::Separated => into.extend(separated(content).take(most).map(shifted)),
        }
    }

    /// The part of `piece` that holds cells, and the byte at which it starts.
    fn without_margins(self, kind: CellSpacing, text: &str, piece: Range<usize>) -> (usize, &str) {
        let whole = &text[piece.clone()];
        match self.margins {
            Margins::Cells { indent } if kind != CellSpacing::Separated => {
                let white = whole.bytes().take(indent).take_while(u8::is_ascii_whitespace);
                let rest = whole[white.count()..].trim_start_matches('\t');
                (piece.end - rest.len(), rest.trim_end_matches('\t'))
            }
            _ => {
                let rest = whole.trim_start();
                (piece.end - rest.len(), rest.trim_end())
            }
        }
    }
}

impl CellSpacing {
    /// In the order in which they are tried.
    pub const ALL: [Self; 3] = [Self::Spaced, Self::Touching, Self::Separated];
}

impl Margins {
    /// Spaces are cells if the legend has them, unless the game strips its lines.
    pub(super) fn of(dialect: &Dialect) -> Self {
        let has_space = dialect.legend().find(" ").is_some();
        if has_space && dialect.spec().loader != Loader::Forgiving {
            Self::Cells { indent: 0 }
        } else {
            Self::Nothing
        }
    }
}

impl Strip<'_> {
    /// From the start of its first cell to the end of its last.
    pub(in crate::map::dialect) fn bytes(&self) -> Range<usize> {
        self.cells[0].start..self.cells[self.cells.len() - 1].end
    }
}

impl Bookmark {
    pub const START: Self = Self { byte: 0, skip: 0 };
}

impl Cut {
    /// Leaves a grid in one piece, so that its width can be worked out from all of its cells.
    pub const UNKNOWN_WIDTH: Self = Self::Every(usize::MAX);

    fn most_cells(self) -> usize {
        if self == Self::Whole { MOST_IN_A_ROW } else { MOST_IN_A_GRID }
    }

    fn apply(
        self,
        text: &str,
        cells: &[Range<usize>],
        mut visit: impl FnMut(&[Range<usize>]) -> Flow,
    ) -> Flow {
        match self {
            Self::Whole if cells.is_empty() => Flow::Continue(()),
            Self::Whole => visit(cells),
            Self::Every(width) => cells.chunks(width).try_for_each(visit),
            Self::AtLineEnds => cells
                .chunk_by(|left, right| !text[left.end..right.start].contains(['\n', '\r']))
                .try_for_each(visit),
        }
    }
}

/// The quote that `cell` begins and ends with, if any.
fn quote_of(cell: &str) -> Option<char> {
    let is_quoted =
        |quote: &char| cell.len() >= 2 && cell.starts_with(*quote) && cell.ends_with(*quote);
    QUOTES.into_iter().find(is_quoted)
}
