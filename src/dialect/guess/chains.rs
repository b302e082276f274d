//! Finding grids without a legend: by strips that are equally long.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use crate::dialect::scan::{self, Bookmark, Cells, Cut, Flow, Margins, Place, Syntax};
use crate::dialect::{MAX_SIDE, Tile};

/// Of each syntax, only this many of the largest grids are looked at.
const MOST_TRIED: usize = 40;
/// How many strips later a chain may go on, since a ragged maze has a few short rows together.
const LONGEST_STEP: usize = 6;
/// In bytes, between two rows of one grid.
const LONGEST_GAP: usize = 200;
const FEWEST_COLUMNS: usize = 5;
const FEWEST_ROWS: usize = 3;

/// Strips of one length, with few others between them.
struct Chain {
    from: Bookmark,
    /// The numbers of its first and its last strip.
    first: usize,
    last: usize,
    /// How many strips have its length.
    rows: usize,
    width: usize,
}

/// The largest grids of each syntax. Spaces count as cells, since the legend may have them.
pub(super) fn grids_in(text: &str) -> Vec<Place> {
    let mut places = Vec::new();
    for syntax in scan::syntaxes(&Cells::ALL, Margins::Cells { indent: 0 }) {
        places.extend(match syntax.cut {
            Cut::Every(_) => flat_grids(text, syntax),
            _ => chained_grids(text, syntax),
        });
    }
    places
}

fn chained_grids(text: &str, syntax: Syntax) -> Vec<Place> {
    // The chains that may yet go on, by their widths.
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
    let largest = grids.iter().take(MOST_TRIED);
    largest.map(|chain| Place::new(syntax, chain.from, chain.height())).collect()
}

/// Between two strips: much text, a blank line, or the end of the list of rows.
fn ends_a_grid(gap: &str) -> bool {
    let is_blank_line = gap.trim().is_empty() && gap.matches('\n').count() > 1;
    gap.len() > LONGEST_GAP || is_blank_line || gap.matches([']', '}']).count() > 1
}

impl Chain {
    /// With the strips of other lengths between its own.
    fn height(&self) -> usize {
        self.last - self.first + 1
    }

    fn is_a_grid(&self) -> bool {
        let is_mostly_even = 2 * self.rows > self.height();
        self.rows >= FEWEST_ROWS && self.height() <= MAX_SIDE && is_mostly_even
    }
}

/// Grids in one piece. To find the width, the symbol in the corner is taken for wall.
fn flat_grids(text: &str, syntax: Syntax) -> Vec<Place> {
    let mut places = Vec::new();
    syntax.read(text, 0, |strip| {
        let corner = &text[strip.cells[0].clone()];
        let tile = |cell: &Range<usize>| {
            Some(if &text[cell.clone()] == corner { Tile::Wall } else { Tile::Pill })
        };
        if strip.from.skip == 0
            && let Some(width) = scan::likeliest_width(strip.cells.iter().map(tile))
        {
            let area = strip.cells.len();
            let syntax = Syntax { cut: Cut::Every(width), ..syntax };
            places.push((area, Place::new(syntax, strip.from, area / width)));
        }
        Flow::Continue(())
    });
    places.sort_by_key(|(area, _)| Reverse(*area));
    places.into_iter().take(MOST_TRIED).map(|(_, place)| place).collect()
}
