//! Looking up a draft's cells, and going between cells and places in its text.

use std::borrow::Cow;

use super::{Cell, Draft, Span, Tile};
use crate::map::dialect::Symbol;
use crate::map::grid::{Pos, Run};

impl Draft {
    /// [`Cell::code`] of each cell in row `y`.
    pub(crate) fn codes(&self, y: usize) -> &[u8] {
        self.rows()[y].codes(&self.text)
    }

    pub(crate) fn cells(&self, y: usize) -> impl Iterator<Item = Cell> + Clone {
        self.rows()[y].cells(&self.text)
    }

    /// `None` past the end of its row.
    pub(crate) fn cell(&self, pos: Pos) -> Option<Cell> {
        self.code(pos).map(Cell::of_code)
    }

    /// Whether `pos` holds a wall, or a character that was likely meant as one. Drawing a wall asks
    /// this of its eight neighbours, so it avoids the cost of [`Self::cell`].
    #[inline]
    pub(crate) fn has_other_than_wall(&self, pos: Pos) -> bool {
        self.code(pos).is_some_and(|code| code != Cell::Tile(Tile::Wall).code())
    }

    #[inline]
    fn code(&self, pos: Pos) -> Option<u8> {
        self.rows().get(pos.y)?.codes(&self.text).get(pos.x).copied()
    }

    /// What a cell holds or was likely meant to hold.
    pub(crate) fn tile(&self, pos: Pos) -> Option<Tile> {
        self.cell(pos)?.likely().map(|tile| self.dialect().nearest(tile))
    }

    /// The symbol of a cell, or `None` if its row is too short to have one.
    pub(crate) fn spelling(&self, pos: Pos) -> Option<Cow<'_, str>> {
        let row = self.rows().get(pos.y).filter(|row| pos.x < row.written())?;
        Some(self.symbol_in(row.place(pos.x)))
    }

    /// The symbol that these bytes of a row stand for.
    pub(crate) fn symbol_in(&self, bytes: std::ops::Range<usize>) -> Cow<'_, str> {
        match self.place() {
            Some(place) => place.syntax.symbol(&self.text[bytes]),
            None => self.text[bytes].into(),
        }
    }

    pub(crate) fn symbol(&self, pos: Pos) -> Option<Symbol> {
        self.dialect().legend().find(&self.spelling(pos)?)
    }

    /// The cells that hold exactly `cell`, in reading order.
    pub(crate) fn find(&self, cell: Cell) -> impl Iterator<Item = Pos> {
        match self.known_places(cell) {
            Some(places) => Box::new(places.iter().copied()) as Box<dyn Iterator<Item = Pos>>,
            None => Box::new(self.search(cell)),
        }
    }

    pub(super) fn search(&self, cell: Cell) -> impl Iterator<Item = Pos> {
        // One search of a clean map's whole text is much quicker than one for each row.
        let (whole_text, rows) = match (self.layout.is_clean, cell) {
            (true, Cell::Tile(_)) => (self.text.as_bytes(), 0..0),
            (true, _) => (&[][..], 0..0),
            (false, _) => (&[][..], 0..self.rows().len()),
        };
        let in_text = memchr::memchr_iter(cell.code(), whole_text).map(|byte| {
            let y = self.rows().partition_point(|row| row.bytes.end <= byte);
            Pos::new(byte - self.rows()[y].bytes.start, y)
        });
        let in_rows = rows.flat_map(move |y| {
            memchr::memchr_iter(cell.code(), self.codes(y)).map(move |x| Pos::new(x, y))
        });
        in_text.chain(in_rows)
    }

    /// Whether the cell is read as floor only because its game passes over its symbol.
    pub(crate) fn is_overlooked(&self, pos: Pos) -> bool {
        self.layout.overlooked.binary_search(&pos).is_ok()
    }

    /// Whether the dialect has the symbol of every cell.
    pub(crate) fn is_all_tiles(&self) -> bool {
        (0..self.rows().len()).all(|y| self.cells(y).all(Cell::is_valid))
            && self.layout.overlooked.iter().all(|pos| self.symbol(*pos).is_some())
    }

    /// Whether both hold the same cells, however they are written.
    pub(crate) fn has_cells_of(&self, other: &Self) -> bool {
        self.size() == other.size()
            && (0..self.rows().len()).all(|y| self.codes(y) == other.codes(y))
    }

    /// Where some cells are in the file.
    pub(crate) fn span(&self, cells: impl Into<Run>) -> Span {
        let run = cells.into();
        self.rows()[run.y].span(&self.text, run.x)
    }

    /// The cells that `span` covers: none if it is beside its row, `None` if not on a row's line.
    pub(crate) fn run(&self, span: &Span) -> Option<Run> {
        let y = self.row_from(span);
        let row = self.rows().get(y).filter(|row| row.line.start <= span.bytes.start)?;
        Some(Run { y, x: row.cells_in(&span.bytes) })
    }

    /// The cell nearest to the start of `span`.
    pub(crate) fn nearest_cell(&self, span: &Span) -> Pos {
        let x = self.run(span).map_or(0, |run| run.x.start);
        self.size().clamp(Pos::new(x, self.row_from(span)))
    }

    /// The row that `span` starts in. If there is none, the last row that starts on or above its
    /// line.
    fn row_from(&self, span: &Span) -> usize {
        let y = self.rows().partition_point(|row| row.bytes.end <= span.bytes.start);
        let is_inside = self.rows().get(y).is_some_and(|row| row.bytes.start <= span.bytes.start);
        let trails = y > 0 && self.rows()[y - 1].line.number == span.line();
        if trails && !is_inside { y - 1 } else { y }
    }
}
