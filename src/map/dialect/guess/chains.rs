//! Finding grids without a legend, by looking for chains of strips that are equally long.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use crate::map::dialect::scan::{
    self, Bookmark, CellSpacing, Container, Cut, Flow, Margins, Place, Syntax,
};
use crate::map::dialect::{MAX_SIDE, Tile};
use crate::support::tally::commonest;

/// Of each syntax, only this many of the largest grids are looked at.
const MOST_TRIED: usize = 40;
/// A chain may continue up to this many strips later, since a ragged maze has runs of short rows.
const LONGEST_STEP: usize = 6;
/// The most bytes between two rows of one grid.
const LONGEST_GAP: usize = 200;
const FEWEST_COLUMNS: usize = 5;
const FEWEST_ROWS: usize = 3;
/// Only this many parts of a chain are examined. The scanner finds the rest once there is a legend.
const MOST_PARTS: usize = 6;

/// Rows that may be one maze, or several mazes of one width.
pub(super) struct Stack {
    pub whole: Place,
    /// The grids that result from splitting `whole` at each title and each change of punctuation.
    /// Empty if there is nowhere to split.
    pub parts: Vec<Place>,
}

/// Strips of one length, with few others between them.
struct Chain {
    from: Bookmark,
    /// The numbers of its first and its last strip.
    first: usize,
    last: usize,
    /// How many of the strips have exactly this width.
    rows: usize,
    width: usize,
}

/// The largest grids of each syntax. Spaces count as cells, since the legend may have them.
pub(super) fn grids_in(text: &str) -> Vec<Stack> {
    let mut stacks = without_trailing_spaces(text);
    for syntax in scan::syntaxes(&CellSpacing::ALL, Margins::Cells { indent: 0 }) {
        stacks.extend(match syntax.cut {
            Cut::Every(_) => flat_grids(text, syntax),
            _ => chained_grids(text, syntax),
        });
    }
    stacks
}

/// The grids of bare lines once the spaces at their ends are dropped, since those are more often
/// an accident than floor. A grid in which any row begins with a space is left out.
fn without_trailing_spaces(text: &str) -> Vec<Stack> {
    if !text.lines().any(|line| line.ends_with(' ')) {
        return Vec::new();
    }
    let source = Container::Lines(CellSpacing::Touching);
    let mut stacks =
        chained_grids(text, Syntax { source, cut: Cut::Whole, margins: Margins::Nothing });
    stacks.retain(|stack| {
        let mut is_flush_left = true;
        stack.whole.read(text, |strip| is_flush_left &= strip.bytes().start == strip.from.byte);
        is_flush_left
    });
    stacks
}

fn chained_grids(text: &str, syntax: Syntax) -> Vec<Stack> {
    // The chains that can still be extended, by width.
    let mut growing = BTreeMap::<usize, Chain>::new();
    let mut grids = Vec::new();
    let (mut number, mut last_end) = (0, 0);
    syntax.read(text, 0, |strip| {
        number += 1;
        if ends_a_grid(&text[last_end..strip.bytes().start]) {
            grids.extend(std::mem::take(&mut growing).into_values().filter(Chain::is_a_grid));
        }
        last_end = strip.bytes().end;
        let width = strip.cells.len();
        if let Some(chain) = growing.get_mut(&width)
            && number - chain.last <= LONGEST_STEP
        {
            chain.last = number;
            chain.rows += 1;
        } else if (FEWEST_COLUMNS..=MAX_SIDE).contains(&width) {
            let chain = Chain { from: strip.from, first: number, last: number, rows: 1, width };
            let ended = growing.insert(width, chain);
            grids.extend(ended.filter(Chain::is_a_grid));
        }
        Flow::Continue(())
    });
    grids.extend(growing.into_values().filter(Chain::is_a_grid));
    grids.sort_by_key(|chain| Reverse(chain.rows * chain.width));
    let stack = |chain: &Chain| Stack {
        whole: chain.place(text, syntax),
        parts: chain.parts(text, syntax),
    };
    grids.iter().take(MOST_TRIED).map(stack).collect()
}

/// Whether the `gap` between two strips is long, is a blank line, or closes the list of rows.
fn ends_a_grid(gap: &str) -> bool {
    let is_blank_line = gap.trim().is_empty() && gap.matches('\n').count() > 1;
    gap.len() > LONGEST_GAP || is_blank_line || gap.matches([']', '}']).count() > 1
}

impl Chain {
    /// The number of strips from the first to the last, including those of other lengths.
    fn height(&self) -> usize {
        self.last - self.first + 1
    }

    fn is_a_grid(&self) -> bool {
        let is_mostly_even = 2 * self.rows > self.height();
        self.rows >= FEWEST_ROWS && self.height() <= MAX_SIDE && is_mostly_even
    }

    /// Its rows, and the next line too if that is one more row with an end marker after it.
    fn place(&self, text: &str, syntax: Syntax) -> Place {
        let longer = Place::new(syntax, self.from, self.height() + 1);
        match self.end_marker(text, longer) {
            Some(cells) => longer.before_end_marker(cells),
            None => Place::new(syntax, self.from, self.height()),
        }
    }

    /// The length of the end marker on the last row of `longer`: a few new symbols that follow a
    /// row made mostly of the symbols above it.
    fn end_marker(&self, text: &str, longer: Place) -> Option<usize> {
        if !matches!(longer.syntax.source, Container::Lines(_)) {
            return None;
        }
        let (mut above, mut last) = (BTreeSet::<&str>::new(), Vec::new());
        longer.read(text, |strip| {
            above.extend(last.drain(..));
            last.extend(strip.cells.iter().map(|cell| &text[cell.clone()]));
        });
        let (row, marker) = last.split_at_checked(self.width)?;
        let seen = |cells: &[&str]| cells.iter().filter(|cell| above.contains(*cell)).count();
        let is_marker = (1..=scan::LONGEST_END_MARKER).contains(&marker.len()) && seen(marker) == 0;
        (is_marker && 4 * seen(row) >= 3 * row.len()).then_some(marker.len())
    }

    fn parts(&self, text: &str, syntax: Syntax) -> Vec<Place> {
        // Each strip, whether it has the chain's width, and the punctuation before it.
        let mut strips: Vec<(Bookmark, bool, Vec<u8>)> = Vec::new();
        let mut last_end = None;
        Place::new(syntax, self.from, self.height()).read(text, |strip| {
            let bytes = strip.bytes();
            let gap = &text[last_end.replace(bytes.end).unwrap_or(bytes.start)..bytes.start];
            let is_full = strip.cells.len() == self.width;
            strips.push((strip.from, is_full, scan::punctuation(gap, syntax)));
        });
        let usual = commonest(strips.iter().skip(1).map(|(_, _, marks)| marks));
        strips
            .chunk_by(|(_, is_above_full, _), (_, is_full, marks)| {
                *is_above_full && *is_full && Some(marks) == usual
            })
            .filter(|part| (FEWEST_ROWS..strips.len()).contains(&part.len()))
            .take(MOST_PARTS)
            .map(|part| Place::new(syntax, part[0].0, part.len()))
            .collect()
    }
}

/// Grids that are one flat list or string. To find the width, the first symbol is taken for wall.
fn flat_grids(text: &str, syntax: Syntax) -> Vec<Stack> {
    let mut stacks = Vec::new();
    syntax.read(text, 0, |strip| {
        let corner = &text[strip.cells[0].clone()];
        let tile = |cell: &Range<usize>| {
            Some(if &text[cell.clone()] == corner { Tile::Wall } else { Tile::Pill })
        };
        if strip.from.skip == 0
            && let Some(width) = scan::likeliest_width(strip.cells.iter().map(tile))
        {
            let syntax = Syntax { cut: Cut::Every(width), ..syntax };
            let whole = Place::new(syntax, strip.from, strip.cells.len() / width);
            stacks.push((strip.cells.len(), Stack { whole, parts: Vec::new() }));
        }
        Flow::Continue(())
    });
    stacks.sort_by_key(|(area, _)| Reverse(*area));
    stacks.into_iter().take(MOST_TRIED).map(|(_, stack)| stack).collect()
}
