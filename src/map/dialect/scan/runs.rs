//! Groups consecutive rows into runs, and splits each run into its grids.

use super::candidate::Candidate;
use super::row::{Counts, MeasuredStrip, SMALLEST_SIDE};
use super::{Attempt, Cut, Flow, Place, Syntax, code};
use crate::map::dialect::{Dialect, Rows};
use crate::support::tally::commonest;

/// Rows with more bytes than this between them belong to different grids.
const LONGEST_GAP: usize = 400;
/// A run survives this many consecutive rows of mostly unknown symbols.
const MOST_UNKNOWN_ROWS: usize = 12;

pub(super) fn find(attempt: Attempt) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    let mut run = StripRun::default();
    attempt.syntax.read(attempt.text, 0, |strip| {
        let row = MeasuredStrip::measure(strip, &attempt);
        if !run.is_continued_by(&row, attempt.syntax) {
            run.finish(&attempt, &mut candidates);
        }
        run.add(row);
        Flow::Continue(())
    });
    run.finish(&attempt, &mut candidates);
    candidates
}

/// The fallback for a file in which no grid stands out: the whole file is one maze, if four symbols
/// in five are known.
pub(super) fn whole_file(text: &str, dialect: &Dialect) -> Option<Place> {
    let mut place = Place::bare(dialect, 0);
    let attempt = Attempt::new(text, dialect, place.syntax);
    let mut counts = Counts::default();
    place.syntax.read(text, 0, |strip| {
        counts.add(MeasuredStrip::measure(strip, &attempt).counts);
        place.rows += 1;
        Flow::Continue(())
    });
    (counts.solid > 0 && 5 * counts.unknown <= counts.solid).then_some(place)
}

/// Consecutive rows, of which the first is mostly known symbols.
#[derive(Default)]
struct StripRun {
    rows: Vec<MeasuredStrip>,
    /// The number of rows up to and including the last one that is mostly known symbols.
    known: usize,
}

impl StripRun {
    /// Whether `row` continues this run. A row of mostly unknown symbols does so only if it is
    /// about as long as the last known row.
    fn is_continued_by(&self, row: &MeasuredStrip, syntax: Syntax) -> bool {
        let (Some(last), Some(known)) = (self.rows.last(), self.rows[..self.known].last()) else {
            return true;
        };
        let is_same_list = syntax.cut == Cut::Whole || row.from.byte == last.from.byte;
        let is_trusted =
            row.len.abs_diff(known.len) <= 1 && self.rows.len() - self.known < MOST_UNKNOWN_ROWS;
        row.bytes.start - last.bytes.end <= LONGEST_GAP
            && is_same_list
            && (row.is_mostly_known() || is_trusted)
    }

    fn add(&mut self, row: MeasuredStrip) {
        if row.is_mostly_known() {
            self.known = self.rows.len() + 1;
        }
        if self.known > 0 {
            self.rows.push(row);
        }
    }

    /// Adds the run's grids to `candidates`, and empties the run.
    fn finish(&mut self, attempt: &Attempt, candidates: &mut Vec<Candidate>) {
        let rows = &self.rows[..self.known];
        if rows.len() >= SMALLEST_SIDE {
            for part in split(rows, attempt) {
                candidates.extend(Candidate::of(trim(part, attempt), attempt));
            }
        }
        self.rows.clear();
        self.known = 0;
    }
}

/// Splits a run into mazes: at each heading, at each new list, and wherever the punctuation between
/// two rows differs from that between most rows.
fn split<'r>(rows: &'r [MeasuredStrip], attempt: &Attempt) -> Vec<&'r [MeasuredStrip]> {
    let gaps: Vec<Gap> =
        rows.windows(2).map(|pair| Gap::between(&pair[0], &pair[1], attempt)).collect();
    let Some(usual) = commonest(gaps.iter().map(|gap| &gap.marks)) else {
        return vec![rows];
    };
    let mut parts = Vec::new();
    let mut start = 0;
    for (index, gap) in (1..).zip(&gaps) {
        let (above, row) = (&rows[index - 1], &rows[index]);
        // A lost bracket or quote, or a blank line, in the middle of a maze.
        let is_typo = gap.is_short
            && gap.marks.len() <= usual.len() + 1
            && !(above.is_border() && row.is_border());
        if gap.marks != *usual && !is_typo
            || is_heading(above, row, rows.get(index + 1))
            || begins_next_list(&rows[start..index], row, attempt)
        {
            parts.push(&rows[start..index]);
            start = index;
        }
    }
    parts.push(&rows[start..]);
    parts
}

/// Whether `row` is a title or a number between the bottom of one maze and the top of the next.
fn is_heading(above: &MeasuredStrip, row: &MeasuredStrip, below: Option<&MeasuredStrip>) -> bool {
    let is_typo = row.len == above.len && row.counts.unknown == 1;
    let is_much_shorter = 4 * row.len < above.len;
    let is_odd = !row.is_mostly_known() && !is_typo || is_much_shorter;
    is_odd && above.is_border() && below.is_some_and(MeasuredStrip::is_border)
}

/// Whether `row` opens the list of another level after the rows of `grid`. Read as bare lines, a
/// bracket is only part of an unknown symbol. It is no typo if `grid` began with a bracket too, or
/// if one border meets another there.
fn begins_next_list(grid: &[MeasuredStrip], row: &MeasuredStrip, attempt: &Attempt) -> bool {
    let opens_list = |row: &MeasuredStrip| {
        row.counts.unknown > 0 && attempt.text[row.bytes.clone()].contains(['[', '{', '('])
    };
    let [top, _, .., bottom] = grid else {
        return false;
    };
    !attempt.syntax.is_in_code()
        && opens_list(row)
        && (opens_list(top) || bottom.is_border() && row.is_border())
}

/// Drops a header or a footer that happens to be made of the legend's symbols.
fn trim<'r>(mut rows: &'r [MeasuredStrip], attempt: &Attempt) -> &'r [MeasuredStrip] {
    let lengths = attempt.rows;
    let width = commonest(rows.iter().map(|row| row.len)).unwrap_or(0);
    while let [outer, inner, ..] = rows
        && !is_outer_row_of_maze(outer, inner, width, lengths)
    {
        rows = &rows[1..];
    }
    while let [.., inner, outer] = rows
        && !is_outer_row_of_maze(outer, inner, width, lengths)
        && !is_marked_bottom(outer, width, attempt.syntax)
    {
        rows = &rows[..rows.len() - 1];
    }
    rows
}

/// Whether `row` is the bottom wall of a maze of this `width`, followed by an end marker.
fn is_marked_bottom(row: &MeasuredStrip, width: usize, syntax: Syntax) -> bool {
    row.end_marker(width, syntax) > 0 && 4 * row.counts.walls >= 3 * width
}

/// Whether the first or last `row`, which is next to `inner`, is part of a maze of this `width`.
fn is_outer_row_of_maze(
    row: &MeasuredStrip,
    inner: &MeasuredStrip,
    width: usize,
    lengths: Rows,
) -> bool {
    if !row.is_mostly_known() {
        return false;
    }
    if row.len == width {
        return true;
    }
    if row.len < SMALLEST_SIDE {
        return false;
    }
    // In a ragged maze, a row with walls may have any length. A short row with walls also belongs
    // if the maze would have no border without it. A much longer one underlines a comment.
    let Counts { solid, unknown, walls, .. } = row.counts;
    let is_only_border = !inner.is_border() && solid <= width + width / 4;
    if unknown == 0 && walls > 0 && (lengths == Rows::Ragged || is_only_border) {
        return true;
    }
    // Otherwise the length may differ by a quarter, and a quarter of the symbols may be unknown.
    row.len.abs_diff(width) <= (width / 4).max(1) && solid > 0 && 4 * unknown <= solid
}

/// The text between two rows.
struct Gap {
    /// Its [`punctuation`].
    marks: Vec<u8>,
    /// Whether the gap has exactly one line end in code, or at most one blank line elsewhere.
    is_short: bool,
}

impl Gap {
    fn between(above: &MeasuredStrip, below: &MeasuredStrip, attempt: &Attempt) -> Self {
        let gap = &attempt.text[above.bytes.end..below.bytes.start];
        let line_ends = line_ends(gap);
        let is_short = if attempt.syntax.is_in_code() { line_ends == 1 } else { line_ends <= 2 };
        Self { marks: punctuation(gap, attempt.syntax), is_short }
    }
}

/// The punctuation in the `gap` between two rows, which is the same all through one grid. In code
/// it is brackets and the like. Between bare lines it is quotes, and up to two line ends.
pub(in crate::map::dialect) fn punctuation(gap: &str, syntax: Syntax) -> Vec<u8> {
    if syntax.is_in_code() {
        let code = code::without_comments(gap);
        return code.bytes().filter(|byte| b"[](){};=:".contains(byte)).collect();
    }
    let quotes = gap.bytes().filter(|byte| b"`\"".contains(byte));
    quotes.chain(std::iter::repeat_n(b'\n', line_ends(gap).min(2))).collect()
}

fn line_ends(text: &str) -> usize {
    text.matches('\n').count().max(text.matches('\r').count())
}
