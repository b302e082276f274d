//! Adding and deleting rows and columns. Titles, indents, line ends and punctuation stay right.

use std::iter::repeat_n;
use std::ops::Range;

use super::edit::Splice;
use super::paint::Pieces;
use super::{Cell, Draft, Edit, Row, Tile};
use crate::grid::Size;
use crate::tally::commonest;

impl Draft {
    /// Cuts or extends the map at the right and the bottom. New cells are wall.
    pub(crate) fn resize(&self, size: Size) -> Edit {
        let height = self.rows().len();
        let mut splices = self.rewrite(0..height.min(size.height), |row, pieces| {
            pieces.remove(size.width..usize::MAX);
            // What a ragged row lacks needs writing only before new walls.
            if size.width <= row.len {
                return;
            }
            for x in pieces.cells.len()..size.width {
                let tile = if x < row.len { Tile::Floor } else { Tile::Wall };
                self.push_cell(pieces, self.first_spelling(tile, row));
            }
        });
        if size.height < height {
            splices.extend(self.row_deletions(size.height..height));
        } else if size.height > height {
            splices.push(self.walls_below(size.width, size.height - height));
        }
        self.reshaped(splices, size)
    }

    /// Adds rows of wall at the bottom, as long as most rows are.
    pub(crate) fn append_rows(&self, count: usize) -> Edit {
        let splice = (count > 0).then(|| self.walls_below(self.layout.width, count));
        self.reshaped(splice.into_iter().collect(), self.size_with(0, count as isize))
    }

    /// Repeats row `y` below itself, which stretches the maze without breaking a corridor.
    pub(crate) fn repeat_row(&self, y: usize, times: usize) -> Edit {
        let row = &self.rows()[y];
        let mut copy = self.pieces(row);
        for x in 0..copy.cells.len() {
            copy.cells[x] = self.copy_of(row, &copy, x);
        }
        let splice = self.rows_after(y, &copy.join(), times);
        self.reshaped(vec![splice], self.size_with(0, times as isize))
    }

    /// Repeats column `x` to its right, in the rows `ys`.
    pub(crate) fn repeat_column(&self, x: usize, times: usize, ys: Range<usize>) -> Edit {
        let splices = self.rewrite(ys, |row, pieces| {
            if x < pieces.cells.len() {
                let (copy, gap) = (self.copy_of(row, pieces, x), self.separator(pieces, x));
                pieces.cells.splice(x + 1..x + 1, repeat_n(copy, times));
                pieces.gaps.splice(x..x, repeat_n(gap, times));
            }
        });
        self.reshaped(splices, self.size_with(times as isize, 0))
    }

    pub(crate) fn delete_rows(&self, ys: Range<usize>) -> Edit {
        self.reshaped(self.row_deletions(ys.clone()), self.size_with(0, -(ys.len() as isize)))
    }

    /// Deletes the columns `xs` from the rows `ys`.
    pub(crate) fn delete_columns(&self, xs: Range<usize>, ys: Range<usize>) -> Edit {
        let lost = xs.end.min(self.size().width).saturating_sub(xs.start);
        let splices = self.rewrite(ys, |_, pieces| pieces.remove(xs.clone()));
        self.reshaped(splices, self.size_with(-(lost as isize), 0))
    }

    /// Not where each row has code of its own before it, such as a name or an index.
    pub(crate) fn rows_can_come_and_go(&self) -> bool {
        let words = |gap: String| gap.replace(|ch: char| !ch.is_alphanumeric(), "");
        let gaps: Vec<String> = self.gaps_between_rows().map(words).collect();
        let usual = commonest(gaps.iter());
        let alike = gaps.iter().filter(|gap| Some(*gap) == usual).count();
        usual.is_none_or(|usual| usual.is_empty() || 2 * alike > gaps.len())
    }

    /// Whether deleting the rows `ys` would take a line of comment or code along with them.
    pub(crate) fn would_lose_a_line(&self, ys: Range<usize>) -> bool {
        let deleted = self.row_deletions(ys.clone());
        let around = ys.start.saturating_sub(1)..self.rows().len().min(ys.end + 1);
        let is_lost = |pair: &[Row]| {
            let gap = pair[0].bytes.end..pair[1].bytes.start;
            let lines: Vec<&str> = self.text[gap.clone()].split('\n').collect();
            let whole_lines = lines.get(1..lines.len() - 1).unwrap_or_default();
            whole_lines.iter().any(|line| line.contains(char::is_alphanumeric))
                && deleted.iter().any(|splice| splice.covers(&gap))
        };
        self.is_scanned() && self.rows()[around].windows(2).any(is_lost)
    }

    fn size_with(&self, columns: isize, rows: isize) -> Size {
        let size = self.size();
        Size::new(
            size.width.saturating_add_signed(columns),
            size.height.saturating_add_signed(rows),
        )
    }

    fn reshaped(&self, splices: Vec<Splice>, size: Size) -> Edit {
        let edit = Edit::new(splices);
        match self.reading.place.filter(|_| !edit.is_empty()) {
            Some(place) => {
                // Learnt now, from the maze as it still is.
                self.shapes();
                let place = Some(place.resized(size.width, size.height));
                edit.with_reading(super::Reading { place, ..self.reading.clone() })
            }
            None => edit,
        }
    }

    fn rewrite<'a>(
        &'a self,
        ys: Range<usize>,
        change: impl Fn(&Row, &mut Pieces<'a>),
    ) -> Vec<Splice> {
        let rewritten = self.rows()[ys].iter().filter_map(|row| {
            let mut pieces = self.pieces(row);
            change(row, &mut pieces);
            self.splice(row, &pieces)
        });
        rewritten.collect()
    }

    /// A copy must not bring a second start, or a second portal.
    fn copy_of<'a>(
        &'a self,
        row: &Row,
        pieces: &Pieces<'a>,
        x: usize,
    ) -> std::borrow::Cow<'a, str> {
        match Cell::of_code(row.codes(&self.text)[x]).likely() {
            Some(Tile::Pacman | Tile::Den | Tile::Other) => {
                self.first_spelling(self.dialect().blank(), row)
            }
            _ => pieces.cells[x].clone(),
        }
    }

    fn walls_below(&self, width: usize, count: usize) -> Splice {
        let y = self.rows().len() - 1;
        let mut pieces = self.pieces(&self.rows()[y]);
        let wall = self.first_spelling(Tile::Wall, &self.rows()[y]);
        pieces.remove(width..usize::MAX);
        pieces.cells.fill(wall.clone());
        while pieces.cells.len() < width {
            self.push_cell(&mut pieces, wall.clone());
        }
        self.rows_after(y, &pieces.join(), count)
    }

    /// Each new row brings what stands between most rows, be that `],` and `[` or a line end.
    fn rows_after(&self, y: usize, cells: &str, times: usize) -> Splice {
        let (row, gap) = (&self.rows()[y], self.usual_gap());
        let insert = |at: usize, parts: &[&str]| Splice::new(at..at, parts.concat().repeat(times));
        if !self.is_scanned() && row.line.end < row.line.next {
            let end = gap.trim_end_matches(|ch| ch != '\n' && ch != '\r');
            return insert(
                row.line.next,
                &[&self.text[row.line.start..row.bytes.start], cells, end],
            );
        }
        match self.rows().get(y + 1) {
            // Inserting at the next row's start leaves a comment after this row where it is.
            Some(next) => insert(next.bytes.start, &[cells, &gap]),
            None => insert(row.bytes.end, &[&gap, cells]),
        }
    }

    fn usual_gap(&self) -> String {
        let line_end = |row: &Row| &self.text[row.line.end..row.line.next];
        let indent = |row: &Row| &self.text[row.line.start..row.bytes.start];
        commonest(self.gaps_between_rows()).unwrap_or_else(|| {
            let ends = self.rows().iter().map(line_end).filter(|end| !end.is_empty());
            [commonest(ends).unwrap_or("\n"), self.rows().last().map_or("", indent)].concat()
        })
    }

    /// Without their comments. A native map has none, only line ends.
    fn gaps_between_rows(&self) -> impl Iterator<Item = String> {
        self.rows().windows(2).filter_map(|pair| {
            Some(self.reading.place?.tidy_gap(&self.text, pair[0].bytes.end..pair[1].bytes.start))
        })
    }

    fn row_deletions(&self, ys: Range<usize>) -> Vec<Splice> {
        let (rows, text) = (self.rows(), self.text());
        let delete = |bytes: Range<usize>| Splice::new(bytes, "");
        let (first, last) = (&rows[ys.start], &rows[ys.end - 1]);
        let (above, below) = (rows[..ys.start].last(), rows.get(ys.end));
        let is_ended = last.line.end < last.line.next;
        let gap = self.usual_gap();
        if is_ended && rows[ys.clone()].iter().all(|row| self.has_line_of_its_own(row, &gap)) {
            return rows[ys].iter().map(|row| delete(row.line.start..row.line.next)).collect();
        }
        if below.is_none()
            && let Some(splices) = self.last_lines_deletion(ys.start, &gap)
        {
            return splices;
        }
        vec![match (above, below) {
            (_, Some(below)) => delete(first.bytes.start..below.bytes.start),
            (Some(above), None) if self.is_scanned() => delete(above.bytes.end..last.bytes.end),
            // A file without a final line end stays without one.
            (Some(above), None) => delete(above.line.end..text.len()),
            (None, None) => delete(first.bytes.start..last.bytes.end),
        }]
    }

    /// In code with a row on each line: the lines from row `y` on go, and the row above them
    /// loses its comma if the last had none. Its comment stays, and so do lines between.
    fn last_lines_deletion(&self, y: usize, usual_gap: &str) -> Option<Vec<Splice>> {
        let place = self.reading.place.filter(|place| place.syntax.is_in_code())?;
        let rows = &self.rows()[y.checked_sub(1)?..];
        let (above, last) = (&rows[0], &rows[rows.len() - 1]);
        let opening = usual_gap.split_once('\n')?.1;
        let is_alone = |row: &Row| row.bytes.end <= row.line.end && row.line.end < row.line.next;
        let opens_as_usual = |row: &Row| &self.text[row.line.start..row.bytes.start] == opening;
        if !rows.iter().all(is_alone) || !rows[1..].iter().all(opens_as_usual) {
            return None;
        }
        let closing = |row: &Row| place.tidy_gap(&self.text, row.bytes.end..row.line.end);
        let (old, new) = (closing(above), closing(last));
        (old.starts_with(&new) && self.text[above.bytes.end..].starts_with(&old)).then(|| {
            let lines = rows[1..].iter().map(|row| Splice::new(row.line.start..row.line.next, ""));
            let punctuation = above.bytes.end..above.bytes.end + old.len();
            lines.chain([Splice::new(punctuation, new)]).collect()
        })
    }

    /// Whether its line holds the row and just the punctuation that every row has, so that the
    /// line can go, with its comment and no other.
    fn has_line_of_its_own(&self, row: &Row, usual_gap: &str) -> bool {
        let Some(place) = &self.reading.place else {
            return true;
        };
        if row.bytes.end > row.line.end {
            return false;
        }
        let after = place.tidy_gap(&self.text, row.bytes.end..row.line.next);
        after + &self.text[row.line.start..row.bytes.start] == usual_gap
    }
}

impl Pieces<'_> {
    /// Removes some cells, each with the gap after it or, at the end, before it.
    fn remove(&mut self, xs: Range<usize>) {
        let (start, end) = (xs.start.min(self.cells.len()), xs.end.min(self.cells.len()));
        // A line break, and any comment before it, moves to the gap that stays.
        if start > 0 && end < self.cells.len() && !self.gaps[start - 1].contains('\n') {
            let broken = (start..end).find(|x| self.gaps[*x].contains('\n'));
            self.gaps.swap(start - 1, broken.unwrap_or(start - 1));
        }
        self.cells.drain(start..end);
        self.gaps.drain(start.min(self.gaps.len())..end.min(self.gaps.len()));
        self.gaps.truncate(self.cells.len().saturating_sub(1));
    }
}
