//! Finds grids that are written as one flat list or string, with nothing to say where a row ends.
//! Such a grid is "folded" into rows at the width that makes it look most like a maze.

use super::candidate::Candidate;
use super::row::MeasuredStrip;
use super::{Attempt, Bookmark, Container, Cut, Flow, Margins, Place, Strip, Syntax};
use crate::map::dialect::{MAX_SIDE, Tile};
use crate::map::grid::Size;

const SMALLEST_SIDE: usize = 5;
/// The width is judged by this many cells.
const SAMPLE: usize = 4096;
/// Broken corridors are the surest sign of a wrong width, so they weigh more than the other signs.
const WEIGHT_OF_CORRIDORS: usize = 4;

/// The flat grids that are like mazes. The syntax of `attempt` must have [`Cut::UNKNOWN_WIDTH`].
pub(super) fn find(attempt: Attempt) -> Vec<Candidate> {
    let Attempt { text, legend, syntax, .. } = attempt;
    let mut candidates = Vec::new();
    syntax.read(text, 0, |strip| {
        let symbols = strip.cells.iter().map(|bytes| syntax.symbol(&text[bytes.clone()]));
        if strip.from.skip == 0
            && let Some(width) = likeliest_width(symbols.map(|symbol| legend.tile_of(&symbol)))
        {
            let folded = Attempt { syntax: Syntax { cut: Cut::Every(width), ..syntax }, ..attempt };
            let measure = |cells| MeasuredStrip::measure(Strip { cells, ..strip }, &folded);
            let rows: Vec<MeasuredStrip> = strip.cells.chunks(width).map(measure).collect();
            candidates.extend(Candidate::of(&rows, &folded).filter(Candidate::is_like_a_maze));
        }
        Flow::Continue(())
    });
    candidates
}

/// Reads the whole file as one maze, for a game with a fixed `size`. Such a game reads that many
/// numbers and a trailer, and ignores how they are divided into lines.
pub(super) fn words(text: &str, size: Size) -> Option<Place> {
    let cells_and_trailer = size.area() + 1;
    if text.split_whitespace().take(cells_and_trailer + 1).count() != cells_and_trailer {
        return None;
    }
    // If most lines are rows, reading line by line can point at the row with a lost or extra cell.
    let rows = text.lines().filter(|line| line.split_whitespace().count() == size.width).count();
    if 2 * rows >= size.height {
        return None;
    }
    let syntax =
        Syntax { source: Container::Words, cut: Cut::Every(size.width), margins: Margins::Nothing };
    Some(Place::new(syntax, Bookmark::START, size.height))
}

/// Of the widths that divide the cells into whole rows, the one at which they look most like a
/// maze. A `None` among the tiles is an unknown symbol.
pub(crate) fn likeliest_width(tiles: impl ExactSizeIterator<Item = Option<Tile>>) -> Option<usize> {
    let cells = tiles.len();
    if cells < SMALLEST_SIDE * SMALLEST_SIDE {
        return None;
    }
    let sample: Vec<Option<Tile>> = tiles.take(SAMPLE).collect();
    let unknown = sample.iter().filter(|tile| tile.is_none()).count();
    if 2 * unknown > sample.len() {
        return None;
    }
    let sides = SMALLEST_SIDE..=MAX_SIDE;
    let widths = (SMALLEST_SIDE..=MAX_SIDE.min(cells / SMALLEST_SIDE))
        .filter(|width| cells.is_multiple_of(*width) && sides.contains(&(cells / width)));
    widths.max_by_key(|width| score(&sample, *width))
}

/// At the right width corridors join up, walls line the top and the sides, and cells often match
/// those above them.
fn score(tiles: &[Option<Tile>], width: usize) -> usize {
    let is_wall = |index: usize| tiles[index] == Some(Tile::Wall);
    let has_two_exits = |index: usize| {
        let around = [index - width, index - 1, index + 1, index + width];
        around.into_iter().filter(|next| !is_wall(*next)).count() >= 2
    };
    let inner = width..tiles.len() - width;
    let row_starts = (0..tiles.len() / width).map(|row| row * width);

    let corridors = thousandths(inner.filter(|index| !is_wall(*index)).map(has_two_exits));
    let top = thousandths((0..width).map(is_wall));
    let sides = thousandths(row_starts.flat_map(|start| [start, start + width - 1]).map(is_wall));
    let like_above =
        thousandths((width..tiles.len()).map(|index| is_wall(index) == is_wall(index - width)));
    WEIGHT_OF_CORRIDORS * corridors + top + sides + like_above
}

/// The share of `answers` that are true.
fn thousandths(answers: impl Iterator<Item = bool>) -> usize {
    let (mut hits, mut all) = (0, 0);
    for answer in answers {
        hits += usize::from(answer);
        all += 1;
    }
    1000 * hits / all.max(1)
}
