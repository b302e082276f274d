//! Applying an edit that only changes cells, by reading just the rows that it touches.
//!
//! Any other edit makes the draft read its whole text again, which on the largest maps takes too
//! long for a key press.

use std::sync::Arc;

use super::edit::Splice;
use super::row::Spelled;
use super::{Cell, Draft, Row, TextForm, Tile, Trust, alone, layout};

/// A splice that changes the length of the text moves all the text after it. With more of those
/// than this, it is quicker to build the text anew.
const MOST_MOVES: usize = 16;

impl Draft {
    /// Applies `splices` if the draft then has the same rows with the same lengths as if it were
    /// read again. Otherwise it changes nothing, and returns false.
    pub(super) fn apply_in_place(&mut self, splices: &[Splice]) -> bool {
        let moves = splices.iter().filter(|splice| splice.growth() != 0).count();
        if self.trust != Trust::Trusted || moves > MOST_MOVES {
            return false;
        }
        let Some(rows) =
            splices.iter().map(|splice| self.reread_row(splice)).collect::<Option<Vec<_>>>()
        else {
            return false;
        };
        if !rows.is_sorted_by(|above, below| above.0 < below.0) {
            return false;
        }
        for (splice, (y, row)) in splices.iter().zip(rows).rev() {
            Arc::make_mut(&mut self.text).replace_range(splice.bytes.clone(), &splice.text);
            self.layout.rows[y] = row;
            if splice.growth() != 0 {
                self.layout.rows[y + 1..].iter_mut().for_each(|row| row.shift(splice.growth()));
            }
            self.index_row(y);
        }
        let is_only_tiles = |row: &Row| row.tiles(&self.text).is_some();
        // Painting over the last bad symbol may make a native map clean.
        if !self.layout.is_clean
            && self.layout.strays.is_empty()
            && self.rows().iter().all(is_only_tiles)
        {
            self.layout.is_clean = layout::Layout::of(&self.text).is_clean;
        }
        true
    }

    /// The index of the row that holds `splice`, and that row as it will be.
    fn reread_row(&self, splice: &Splice) -> Option<(usize, Row)> {
        let y = self.rows().partition_point(|row| row.bytes.end < splice.bytes.end);
        let old = self.rows().get(y).filter(|row| row.bytes.start <= splice.bytes.start)?;
        if splice.text.contains(['\n', '\r']) {
            return None;
        }
        let before = &self.text[old.bytes.start..splice.bytes.start];
        let text = [before, &splice.text, &self.text[splice.bytes.end..old.bytes.end]].concat();
        let row = match self.reading.form {
            TextForm::Found(_) => return None,
            TextForm::WholeFile => self.native_row(old, &text)?,
            TextForm::Alone(spacing) => {
                self.row_alone(old, &text, alone::spell(&text, self.dialect(), spacing))?
            }
        };
        Some((y, row))
    }

    fn native_row(&self, old: &Row, text: &str) -> Option<Row> {
        let (old_text, has_same_length) =
            (&self.text[old.bytes.clone()], text.len() == old.bytes.len());
        if old.tiles(&self.text).is_some() && layout::all_tiles(text) {
            return has_same_length.then(|| old.clone());
        }
        // Whether a line is a row, and how long, can depend on the lines around it.
        let stands_alone = has_same_length
            && !self.layout.is_clean
            && old.bytes == (old.line.start..old.line.end)
            && layout::is_plainly_a_row(old_text)
            && old.len == self.layout.width;
        layout::plain_row(old.line, text).filter(|_| stands_alone)
    }

    fn row_alone(&self, old: &Row, text: &str, spelled: Spelled) -> Option<Row> {
        let mut line = old.line;
        (line.end, line.next) = (line.start + text.len(), line.start + text.len() + 1);
        let mut row = Row::new(line, line.start..line.end, 0, spelled);
        if row.written() != old.written() {
            return None;
        }
        // A known game may overlook a new start, or a bad symbol, and that has to be worked out.
        let may_be_overlooked = |(x, cell): (usize, Cell)| {
            let new = row.place(x).start - line.start..row.place(x).end - line.start;
            (!cell.is_valid() || cell.likely().is_some_and(Tile::is_start))
                && text[new] != self.text[old.place(x)]
        };
        if self.dialect().spec().loader.is_known_game()
            && (!self.layout.overlooked.is_empty()
                || row.cells("").enumerate().any(may_be_overlooked))
        {
            return None;
        }
        row.fit(old.len, Cell::Tile(Tile::Floor));
        Some(row)
    }
}
