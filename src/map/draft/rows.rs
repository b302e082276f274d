//! Adding and deleting whole rows, with the punctuation that the file puts around each.
//!
//! A deleted row takes only its own punctuation with it. A comment on its line stays.

use std::ops::Range;

use super::edit::Splice;
use super::{Draft, Row};
use crate::support::tally::commonest;

impl Draft {
    /// False where each row has code of its own before it, such as a name or an index.
    pub(super) fn rows_can_come_and_go(&self) -> bool {
        let words = |gap: String| gap.replace(|ch: char| !ch.is_alphanumeric(), "");
        let gaps: Vec<String> = self.gaps_between_rows().map(words).collect();
        let usual = commonest(gaps.iter());
        let alike = gaps.iter().filter(|gap| Some(*gap) == usual).count();
        usual.is_none_or(|usual| usual.is_empty() || 2 * alike > gaps.len())
    }

    /// Whether `edited`, a later version of this file, has all the text that this one has besides
    /// the maze's cells and the punctuation that comes and goes with them.
    pub(crate) fn keeps_its_other_text_in(&self, edited: &Self) -> bool {
        let punctuation = self.usual_gap() + ",;";
        let matters = |ch: &char| !ch.is_whitespace() && !punctuation.contains(*ch);
        let [before, after] = [self, edited].map(|draft| draft.outside_cells().filter(matters));
        before.eq(after)
    }

    fn outside_cells(&self) -> impl Iterator<Item = char> {
        let cells = self.rows().iter().flat_map(|row| (0..row.written()).map(|x| row.place(x)));
        let end = self.text.len();
        let mut copied = 0;
        cells.chain(std::iter::once(end..end)).flat_map(move |cell| {
            let gap = &self.text[copied.min(cell.start)..cell.start];
            copied = cell.end;
            gap.chars()
        })
    }

    /// Each new row brings what stands between most rows, be that `],` and `[` or a line end.
    pub(super) fn rows_after(&self, y: usize, cells: &str, times: usize) -> Splice {
        let (row, gap) = (&self.rows()[y], self.usual_gap());
        let insert = |at: usize, parts: &[&str]| Splice::new(at..at, parts.concat().repeat(times));
        if self.place().is_none() && row.line.end < row.line.next {
            let end = gap.trim_end_matches(|ch| ch != '\n' && ch != '\r');
            let indent = &self.text[row.line.start..row.bytes.start];
            return insert(row.line.next, &[indent, cells, end]);
        }
        match self.rows().get(y + 1) {
            // Inserting at the next row's start leaves a comment after this row where it is.
            Some(next) => insert(next.bytes.start, &[cells, &gap]),
            None => insert(row.bytes.end, &[&gap, cells]),
        }
    }

    pub(super) fn row_deletions(&self, ys: Range<usize>) -> Vec<Splice> {
        let (rows, gap) = (self.rows(), self.usual_gap());
        if let Some(splices) = self.line_deletions(ys.clone(), &gap) {
            return splices;
        }
        let (first, last) = (&rows[ys.start], &rows[ys.end - 1]);
        let bytes = match (rows[..ys.start].last(), rows.get(ys.end)) {
            (_, Some(below)) => first.bytes.start..below.bytes.start,
            (Some(above), None) if self.place().is_some() => above.bytes.end..last.bytes.end,
            // A file without a final line end stays without one.
            (Some(above), None) => above.line.end..self.text.len(),
            (None, None) => first.bytes.start..last.bytes.end,
        };
        vec![Splice::new(bytes, "")]
    }

    /// `None` unless each of the rows has a line to itself. If the maze's last row goes and had no
    /// comma after it, the new last row loses its comma.
    fn line_deletions(&self, ys: Range<usize>, usual_gap: &str) -> Option<Vec<Splice>> {
        let rows = &self.rows()[ys.clone()];
        if rows.iter().any(|row| row.bytes.end > row.line.end || row.line.end == row.line.next) {
            return None;
        }
        let Some(place) = self.place() else {
            let whole_line = |row: &Row| Splice::new(row.line.start..row.line.next, "");
            return Some(rows.iter().map(whole_line).collect());
        };
        let closing = usual_gap[..usual_gap.find(['\n', '\r'])?].trim_end();
        let opening = usual_gap[usual_gap.rfind(['\n', '\r'])?..].trim_start();
        let (last, others) = rows.split_last()?;
        let mut splices: Vec<Splice> = others
            .iter()
            .map(|row| self.line_deletion(row, opening, closing))
            .collect::<Option<_>>()?;
        if let Some(splice) = self.line_deletion(last, opening, closing) {
            splices.push(splice);
            return Some(splices);
        }
        let above = self.rows()[..ys.start].last().filter(|_| ys.end == self.rows().len())?;
        let own = place.tidy_gap(&self.text, last.bytes.end..last.line.end);
        let own = own.trim_end();
        if !closing.starts_with(own) || !self.text[above.bytes.end..].starts_with(closing) {
            return None;
        }
        splices.push(self.line_deletion(last, opening, own)?);
        splices.push(Splice::new(above.bytes.end..above.bytes.end + closing.len(), own));
        Some(splices)
    }

    /// Deletes a row with the `opening` and `closing` around it, and its line too unless that has
    /// a comment. `None` if the line holds anything else.
    fn line_deletion(&self, row: &Row, opening: &str, closing: &str) -> Option<Splice> {
        let before = self.text[row.line.start..row.bytes.start].strip_suffix(opening)?;
        let after = self.text[row.bytes.end..row.line.end].strip_prefix(closing)?;
        let rest = [before, after.trim_start()].concat();
        if rest.trim().is_empty() {
            return Some(Splice::new(row.line.start..row.line.next, ""));
        }
        // `#` begins a comment only after white space.
        let spaced = format!(" {rest}");
        let is_comment = self.place()?.tidy_gap(&spaced, 0..spaced.len()).trim().is_empty();
        is_comment.then(|| Splice::new(row.line.start..row.line.end, rest.trim_end()))
    }

    fn usual_gap(&self) -> String {
        let line_end = |row: &Row| &self.text[row.line.end..row.line.next];
        let indent = |row: &Row| &self.text[row.line.start..row.bytes.start];
        commonest(self.gaps_between_rows()).unwrap_or_else(|| {
            let ends = self.rows().iter().map(line_end).filter(|end| !end.is_empty());
            [commonest(ends).unwrap_or("\n"), self.rows().last().map_or("", indent)].concat()
        })
    }

    /// The texts between neighbouring rows, without their comments. There are none unless the maze
    /// was found in a file.
    fn gaps_between_rows(&self) -> impl Iterator<Item = String> {
        self.rows().windows(2).filter_map(|pair| {
            Some(self.place()?.tidy_gap(&self.text, pair[0].bytes.end..pair[1].bytes.start))
        })
    }
}
