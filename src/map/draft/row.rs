//! A row of the map: its cells, and which bytes of the file each is.

use std::ops::Range;

use super::{Cell, Line, Span};

#[derive(Clone, Debug)]
pub(crate) struct Row {
    /// The line on which it starts. In source code it may share that, or go on past it.
    pub line: Line,
    /// From its first cell to its last.
    pub bytes: Range<usize>,
    /// The number of cells, with those that a short row of a ragged dialect lacks.
    pub len: usize,
    /// Characters on the line before the first cell.
    indent: usize,
    /// `None` where the row is nothing but native tiles, which are their own codes.
    spelled: Option<Box<Spelled>>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Spelled {
    /// [`Cell::code`] of each cell.
    codes: Vec<u8>,
    /// The byte range of each written cell, counted from the row's start. It is empty if each cell
    /// is one byte. The three cells of a `…` share one range.
    places: Vec<Range<u32>>,
    written: usize,
    /// Invisible characters between the cells, such as zero-width spaces.
    invisible: Vec<Range<usize>>,
}

impl Spelled {
    /// A row in which each byte is a cell.
    pub fn of_bytes(codes: Vec<u8>) -> Self {
        Self { written: codes.len(), codes, ..Self::default() }
    }

    /// `bytes` count from the row's start.
    pub fn push(&mut self, cell: Cell, bytes: Range<usize>) {
        if !self.places.is_empty() || bytes != (self.written..self.written + 1) {
            let so_far = self.places.len() as u32..self.written as u32;
            self.places.extend(so_far.map(|x| x..x + 1));
            self.places.push(bytes.start as u32..bytes.end as u32);
        }
        self.codes.push(cell.code());
        self.written += 1;
    }

    pub fn push_invisible(&mut self, bytes: Range<usize>) {
        self.invisible.push(bytes);
    }
}

impl Row {
    pub(super) fn of_tiles(line: Line, bytes: Range<usize>, indent: usize) -> Self {
        Self { line, len: bytes.len(), bytes, indent, spelled: None }
    }

    pub(super) fn new(line: Line, bytes: Range<usize>, indent: usize, spelled: Spelled) -> Self {
        Self { line, bytes, len: spelled.written, indent, spelled: Some(Box::new(spelled)) }
    }

    /// Adds cells that are not written, or leaves out written ones, until there are `len`.
    pub(super) fn fit(&mut self, len: usize, filler: Cell) {
        let Some(spelled) = &mut self.spelled else {
            return;
        };
        spelled.codes.resize(len, filler.code());
        spelled.places.truncate(len);
        spelled.written = spelled.written.min(len);
        self.len = len;
        if let Some(last) = self.written().checked_sub(1) {
            self.bytes.end = self.place(last).end;
        }
    }

    /// Follows a change in the length of the text before this row.
    pub(super) fn shift(&mut self, by: isize) {
        let Self { line, bytes, .. } = self;
        for at in [&mut line.start, &mut line.end, &mut line.next, &mut bytes.start, &mut bytes.end]
        {
            *at = at.wrapping_add_signed(by);
        }
    }

    /// Reads the cell at `x` as `cell`, whatever its symbol. A row of native tiles stays as it is.
    pub(super) fn set(&mut self, x: usize, cell: Cell) {
        if let Some(spelled) = &mut self.spelled {
            spelled.codes[x] = cell.code();
        }
    }

    /// The row's bytes, if they are all native tiles.
    pub fn tiles<'a>(&self, text: &'a str) -> Option<&'a [u8]> {
        self.spelled.is_none().then(|| &text.as_bytes()[self.bytes.clone()])
    }

    /// [`Cell::code`] of each cell.
    pub fn codes<'a>(&'a self, text: &'a str) -> &'a [u8] {
        match &self.spelled {
            Some(spelled) => &spelled.codes,
            None => &text.as_bytes()[self.bytes.clone()],
        }
    }

    pub fn cells<'a>(
        &'a self,
        text: &'a str,
    ) -> impl DoubleEndedIterator<Item = Cell> + Clone + 'a {
        self.codes(text).iter().map(|code| Cell::of_code(*code))
    }

    /// How many cells stand in the file.
    pub fn written(&self) -> usize {
        self.spelled.as_ref().map_or(self.len, |spelled| spelled.written)
    }

    /// The bytes of a written cell.
    pub fn place(&self, x: usize) -> Range<usize> {
        let start = self.bytes.start;
        match self.places().get(x) {
            Some(place) => start + place.start as usize..start + place.end as usize,
            None => start + x..start + x + 1,
        }
    }

    /// The byte range of each symbol that is not a tile. The invisible ones are not in order with
    /// the others.
    pub fn faults(&self) -> impl Iterator<Item = Range<usize>> {
        let spelled = self.spelled.iter();
        spelled.flat_map(|spelled| {
            let is_fault = |x: &usize| Cell::is_invalid_code(spelled.codes[*x]);
            let is_first = |x: &usize| *x == 0 || self.place(*x) != self.place(x - 1);
            let cells =
                (0..spelled.written).filter(is_fault).filter(is_first).map(|x| self.place(x));
            cells.chain(spelled.invisible.iter().cloned())
        })
    }

    /// The span of some cells. Cells past the end of the row are reported at its last cell.
    pub(super) fn span(&self, text: &str, cells: Range<usize>) -> Span {
        let last = self.written().saturating_sub(1);
        let place = |x: usize| {
            if self.written() == 0 { self.bytes.clone() } else { self.place(x.min(last)) }
        };
        self.span_of(text, place(cells.start).start..place(cells.end.max(cells.start + 1) - 1).end)
    }

    /// The span of some of the row's bytes, cut at the end of the line on which they start.
    pub fn span_of(&self, text: &str, bytes: Range<usize>) -> Span {
        if self.places().is_empty() && self.written() == self.bytes.len() {
            let column = self.indent + bytes.start - self.bytes.start + 1;
            return Span::new(self.line.number, column, bytes.len(), bytes);
        }
        let before = &text[self.bytes.start..bytes.start];
        let (line, column) = match before.rfind(['\n', '\r']) {
            None => (self.line.number, self.indent + before.chars().count()),
            Some(end) => {
                let breaks = super::lines(&before[..=end]).count();
                (self.line.number + breaks, before[end + 1..].chars().count())
            }
        };
        let length =
            text[bytes.clone()].chars().take_while(|ch| !matches!(ch, '\n' | '\r')).count();
        Span::new(line, column + 1, length, bytes)
    }

    /// The written cells that have a byte in `bytes`.
    pub(super) fn cells_in(&self, bytes: &Range<usize>) -> Range<usize> {
        let [start, end] = [bytes.start, bytes.end].map(|at| at.saturating_sub(self.bytes.start));
        if self.places().is_empty() {
            return start.min(self.written())..end.min(self.written());
        }
        // A cell may have no bytes, and so may the span: either then counts as its first byte.
        let is_before =
            |place: &Range<u32>| place.end as usize <= start && (place.start as usize) < start;
        let end = if bytes.is_empty() { end.max(start + 1) } else { end.max(start) };
        let first = self.places().partition_point(is_before);
        let past_last = self.places().partition_point(|place| (place.start as usize) < end);
        first..past_last.max(first)
    }

    fn places(&self) -> &[Range<u32>] {
        self.spelled.as_ref().map_or(&[], |spelled| &spelled.places)
    }
}
