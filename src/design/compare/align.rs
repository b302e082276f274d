//! Aligns the rows and the columns of two mazes, so that inserting one counts as one change. In
//! this file, a "line" is a row or a column.

use super::Letters;
use crate::map::grid::Pos;

/// How many lines may be inserted and deleted beyond the difference between the two sizes.
const SLACK: usize = 6;
/// The cost of an alignment beyond the slack. Halved, so that adding to it cannot overflow.
const TOO_FAR: usize = usize::MAX / 2;

/// The items of an old and a new list in one order: the rows or the columns of two mazes, or the
/// mazes of two files.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Alignment(Vec<Pair>);

/// An item's index in each list that has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pair {
    pub old: Option<usize>,
    pub new: Option<usize>,
}

#[derive(Clone, Copy)]
enum Lines {
    Rows,
    Columns,
}

/// Aligns the rows and the columns. Each alignment depends on the other, so both orders are tried,
/// and the one with fewer changes wins.
pub(super) fn rows_and_columns(old: &Letters, new: &Letters) -> (Alignment, Alignment) {
    let size = new.size();
    let changed = || old.iter().zip(new.iter()).filter(|(old, new)| old != new).count();
    // A fast path: this few changed cells cost less than inserting or deleting a line.
    if old.size() == size && changed() <= size.width.min(size.height) {
        return (Alignment::same(size.height), Alignment::same(size.width));
    }
    let starting_with = |first: Lines, second: Lines| {
        let (rough, _) = first.align(old, new, None);
        let (seconds, _) = second.align(old, new, Some(&rough));
        let (firsts, cost) = first.align(old, new, Some(&seconds));
        let cost = cost + seconds.unmatched() * gap_cost(firsts.matched().count());
        (firsts, seconds, cost)
    };
    let (rows, columns, cost) = starting_with(Lines::Rows, Lines::Columns);
    let (other_columns, other_rows, other_cost) = starting_with(Lines::Columns, Lines::Rows);
    if cost <= other_cost { (rows, columns) } else { (other_rows, other_columns) }
}

impl Alignment {
    fn same(lines: usize) -> Self {
        Self((0..lines).map(|line| Pair { old: Some(line), new: Some(line) }).collect())
    }

    pub fn pairs(&self) -> &[Pair] {
        &self.0
    }

    /// The indices of the inserted lines in the new maze.
    pub fn inserted(&self) -> Vec<usize> {
        self.0.iter().filter(|pair| pair.old.is_none()).filter_map(|pair| pair.new).collect()
    }

    /// The indices of the deleted lines in the old maze.
    pub fn deleted(&self) -> Vec<usize> {
        self.0.iter().filter(|pair| pair.new.is_none()).filter_map(|pair| pair.old).collect()
    }

    /// The lines of the new maze that follow deleted ones or, at its end, precede them.
    pub fn after_deletions(&self) -> Vec<usize> {
        let mut lines = Vec::new();
        for gap in self.0.windows(2) {
            if let [Pair { new: None, .. }, Pair { new: Some(line), .. }] = gap {
                lines.push(*line);
            }
        }
        if self.0.last().is_some_and(|pair| pair.new.is_none()) {
            lines.extend(self.0.iter().rev().find_map(|pair| pair.new));
        }
        lines
    }

    /// For each line of the old maze, where it is now.
    pub fn new_places(&self) -> Vec<Option<usize>> {
        self.0.iter().filter(|pair| pair.old.is_some()).map(|pair| pair.new).collect()
    }

    pub fn matched(&self) -> impl Iterator<Item = (usize, usize)> + Clone {
        self.0.iter().filter_map(|pair| pair.old.zip(pair.new))
    }

    fn unmatched(&self) -> usize {
        self.0.len() - self.matched().count()
    }
}

impl Lines {
    /// The alignment and its cost. Once the `crossing` lines are aligned, only the cells on those
    /// that both mazes have are compared.
    fn align(
        self,
        old: &Letters,
        new: &Letters,
        crossing: Option<&Alignment>,
    ) -> (Alignment, usize) {
        let (in_old, in_new) = crossing.map(|crossing| crossing.matched().unzip()).unzip();
        let (old, new) = (self.of(old, in_old), self.of(new, in_new));
        let gap = gap_cost(old.iter().chain(&new).map(Vec::len).min().unwrap_or(0));
        edit_distance(&old, &new, gap, |old, new| differences(old, new))
    }

    /// The letters of each line: all of them, or `only` those at some places along it.
    fn of(self, letters: &Letters, only: Option<Vec<usize>>) -> Vec<Vec<u8>> {
        let size = letters.size();
        let (count, length) = match self {
            Self::Rows => (size.height, size.width),
            Self::Columns => (size.width, size.height),
        };
        let cell = |line: usize, along: usize| match self {
            Self::Rows => letters[Pos::new(along, line)],
            Self::Columns => letters[Pos::new(line, along)],
        };
        let places = only.unwrap_or_else(|| (0..length).collect());
        (0..count).map(|line| places.iter().map(|along| cell(line, *along)).collect()).collect()
    }
}

/// An inserted or deleted line costs more than changing all its cells, so a gap is chosen only
/// where it explains more than repainting would.
fn gap_cost(length: usize) -> usize {
    length + 1
}

/// The cheapest alignment of two lists, and its cost, by the Needleman-Wunsch algorithm. An item
/// that came or went costs `gap`, and a pair of items costs their `difference`.
pub(super) fn edit_distance<T>(
    old: &[T],
    new: &[T],
    gap: usize,
    difference: impl Fn(&T, &T) -> usize,
) -> (Alignment, usize) {
    let costs = costs(old, new, gap, difference);
    // The traceback runs from the end and prefers gaps. So among identical lines, the last counts
    // as the inserted or deleted one, which matches what the editor does.
    let mut pairs = Vec::new();
    let (mut i, mut j) = (old.len(), new.len());
    while i > 0 || j > 0 {
        if j > 0 && costs[i][j] == costs[i][j - 1] + gap {
            j -= 1;
            pairs.push(Pair { old: None, new: Some(j) });
        } else if i > 0 && costs[i][j] == costs[i - 1][j] + gap {
            i -= 1;
            pairs.push(Pair { old: Some(i), new: None });
        } else {
            i -= 1;
            j -= 1;
            pairs.push(Pair { old: Some(i), new: Some(j) });
        }
    }
    pairs.reverse();
    (Alignment(pairs), costs[old.len()][new.len()])
}

/// At `[i][j]`, the edit distance of the first `i` old lines and the first `j` new ones. Only a
/// band along the diagonal is worked out.
fn costs<T>(
    old: &[T],
    new: &[T],
    gap: usize,
    difference: impl Fn(&T, &T) -> usize,
) -> Vec<Vec<usize>> {
    let behind = old.len().saturating_sub(new.len());
    let ahead = new.len().saturating_sub(old.len());
    let mut costs = vec![vec![TOO_FAR; new.len() + 1]; old.len() + 1];
    for i in 0..=old.len() {
        for j in i.saturating_sub(behind + SLACK)..=(i + ahead + SLACK).min(new.len()) {
            costs[i][j] = match (i, j) {
                (0, lines) | (lines, 0) => lines * gap,
                _ => {
                    let paired = costs[i - 1][j - 1] + difference(&old[i - 1], &new[j - 1]);
                    paired.min(costs[i - 1][j].min(costs[i][j - 1]) + gap)
                }
            };
        }
    }
    costs
}

/// The number of cells that differ, once the longer line's extra cells are cut out in one piece at
/// the best position.
fn differences(a: &[u8], b: &[u8]) -> usize {
    let (short, long) = if a.len() <= b.len() { (a, b) } else { (b, a) };
    let tail = &long[long.len() - short.len()..];
    let mut count = short.iter().zip(tail).filter(|(a, b)| a != b).count();
    let mut fewest = count;
    if short.len() < long.len() {
        // Slides the cut from the start to the end. Each cell that the cut passes is then compared
        // with the start of the longer line instead of with its end.
        for ((cell, from_start), from_end) in short.iter().zip(long).zip(tail) {
            count = count + usize::from(cell != from_start) - usize::from(cell != from_end);
            fewest = fewest.min(count);
        }
    }
    fewest
}
