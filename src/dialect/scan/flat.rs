//! Grids that are written in one piece, with nothing to say where a row ends.

use super::runs::{Candidate, Row};
use super::{Cut, Flow, Judge, Margins, Place, Source, Strip, Syntax};
use crate::dialect::{Dialect, MAX_SIDE, Tile};
use crate::grid::Size;

const SMALLEST_SIDE: usize = 5;
/// The width is judged by this many cells.
const SAMPLE: usize = 4096;
/// At a wrong width, every corridor that runs down falls into pieces: no sign is as sure.
const WEIGHT_OF_CORRIDORS: usize = 4;

pub(super) fn find(text: &str, dialect: &Dialect, syntax: Syntax) -> Vec<Candidate> {
    let mut found = Vec::new();
    Syntax { cut: Cut::Every(usize::MAX), ..syntax }.read(text, 0, |strip| {
        let tiles = strip
            .cells
            .iter()
            .map(|bytes| dialect.legend().tile_of(&syntax.symbol(&text[bytes.clone()])));
        if strip.from.1 == 0
            && let Some(width) = likeliest_width(tiles)
        {
            let judge = Judge::new(text, dialect, Syntax { cut: Cut::Every(width), ..syntax });
            let measure = |cells| judge.measure(Strip { cells, ..strip });
            let rows: Vec<Row> = strip.cells.chunks(width).map(measure).collect();
            found.extend(judge.judge(&rows).filter(Candidate::is_like_a_maze));
        }
        Flow::Continue(())
    });
    found
}

/// A game of one size reads that many numbers, however they are laid out in lines.
pub(super) fn words(text: &str, size: Size) -> Option<Place> {
    let words = text.split_whitespace().take(size.area() + 2).count();
    let syntax =
        Syntax { source: Source::Words, cut: Cut::Every(size.width), margins: Margins::Nothing };
    let lines = text.lines().filter(|line| line.split_whitespace().count() == size.width).count();
    // Where most lines are rows, a lost or an extra cell is better pointed at in its own row.
    (words == size.area() + 1 && 2 * lines < size.height).then_some(Place {
        syntax,
        from: (0, 0),
        rows: size.height,
    })
}

/// The width at which corridors join up, walls line the top and the sides, and cells most often
/// match those below.
pub(crate) fn likeliest_width(tiles: impl ExactSizeIterator<Item = Option<Tile>>) -> Option<usize> {
    let cells = Some(tiles.len()).filter(|cells| *cells >= SMALLEST_SIDE * SMALLEST_SIDE)?;
    let sample: Vec<Option<Tile>> = tiles.take(SAMPLE).collect();
    if 2 * sample.iter().filter(|tile| tile.is_none()).count() > sample.len() {
        return None;
    }
    let is_wall = |index: usize| sample[index] == Some(Tile::Wall);
    let share = |cells: &mut dyn Iterator<Item = bool>| {
        let (hits, all) = cells.fold((0, 0), |(hits, all), hit| (hits + usize::from(hit), all + 1));
        1000 * hits / all.max(1)
    };
    let score = |width: usize| {
        let rows = || (0..sample.len() / width).map(|row| row * width);
        let leads_on = |index: usize| {
            let around = [index - width, index - 1, index + 1, index + width];
            around.into_iter().filter(|next| !is_wall(*next)).count() >= 2
        };
        let inner = width..sample.len() - width;
        WEIGHT_OF_CORRIDORS * share(&mut inner.filter(|index| !is_wall(*index)).map(leads_on))
            + share(&mut (0..width).map(is_wall))
            + share(&mut rows().flat_map(|start| [is_wall(start), is_wall(start + width - 1)]))
            + share(
                &mut (width..sample.len()).map(|index| is_wall(index) == is_wall(index - width)),
            )
    };
    let sides = SMALLEST_SIDE..=MAX_SIDE;
    let widths = (SMALLEST_SIDE..=MAX_SIDE.min(cells / SMALLEST_SIDE))
        .filter(|width| cells.is_multiple_of(*width) && sides.contains(&(cells / width)));
    widths.max_by_key(|width| score(*width))
}
