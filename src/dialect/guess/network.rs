//! Which symbols are open: those that together form one thin, connected network of corridors.

use super::sketch::Sketch;
use crate::grid::Direction::{Down, Right};
use crate::grid::{Bits, Edges, Ground, Rect, Size};

/// The search starts from each of this many commonest symbols.
const SEEDS: usize = 5;
/// Fewer cells than this form a network by chance in many a table or paragraph.
const FEWEST_UNFRAMED: usize = 24;
const MOST_STEPS: usize = 20;
/// A larger grid is judged by a corner of it, which says as much and is quick.
const MOST_CELLS: usize = 128 * 128;

pub(super) struct Network {
    /// For each symbol of the sketch.
    pub is_open: Vec<bool>,
    /// The largest region of open cells.
    pub corridors: Bits,
    pub score: isize,
    thin: usize,
    on_border: usize,
    /// Whether nearly all of the outline is one symbol.
    is_framed: bool,
}

impl Network {
    pub fn of(sketch: &Sketch) -> Self {
        if sketch.size.area() > MOST_CELLS {
            let side = |length: usize| length.min(MOST_CELLS.isqrt());
            let corner =
                sketch.cropped(Size::new(side(sketch.size.width), side(sketch.size.height)));
            return Self::with(sketch, Self::of(&corner).is_open);
        }
        let count = sketch.symbols.len();
        let joined = |is_open| climb(is_open, |is_open| Self::with(sketch, is_open.to_vec()).score);
        let mut best = Self::with(sketch, vec![false; count]);
        for seed in 0..count.min(SEEDS) {
            let alone: Vec<bool> = (0..count).map(|index| index == seed).collect();
            // Corridors of several symbols are in pieces until the last is in, so a second
            // search lets every piece count at first.
            let pieces = climb(alone.clone(), |is_open| shape_score(&ground(sketch, is_open)));
            for found in [joined(alone), joined(pieces)].map(|is_open| Self::with(sketch, is_open))
            {
                if found.score > best.score {
                    best = found;
                }
            }
        }
        best
    }

    fn with(sketch: &Sketch, is_open: Vec<bool>) -> Self {
        let open = ground(sketch, &is_open);
        let corridors = Ground { cells: open.region_with_most(&open.cells), ..open };
        let all = corridors.cells.len();
        let frame = outline(sketch.size).without(&sketch.margins);
        let frames = |(_, cells): &(String, Bits)| 4 * cells.and(&frame).len() >= 3 * frame.len();
        Self {
            is_framed: sketch.symbols.iter().any(frames),
            is_open,
            score: shape_score(&corridors) - (open.cells.len() - all) as isize,
            thin: all - corridors.open_areas().len(),
            on_border: corridors.cells.and(&outline(sketch.size)).len(),
            corridors: corridors.cells,
        }
    }

    pub fn is_like_a_maze(&self) -> bool {
        let (size, all) = (self.corridors.size(), self.corridors.len());
        let spans = |along: fn(crate::grid::Pos) -> usize, length: usize| {
            let (first, last) =
                (self.corridors.iter().map(along).min(), self.corridors.iter().map(along).max());
            2 * (last.unwrap_or(0) - first.unwrap_or(0) + 2) > length
        };
        self.score > 0
            && (self.is_framed || all >= FEWEST_UNFRAMED)
            && 6 * all >= size.area()
            && 2 * self.thin >= all
            && 4 * self.on_border <= size.width + size.height + 4
            && spans(|pos| pos.x, size.width)
            && spans(|pos| pos.y, size.height)
    }

    /// They stop only if some corridor runs off an edge, and none comes back on the other side.
    pub fn edges(&self) -> Edges {
        let size = self.corridors.size();
        let is_tunnel = |way| {
            let is_open = |pos| self.corridors.contains(pos);
            size.edge(way).any(|pos| is_open(pos) && is_open(size.step(pos, way)))
        };
        if self.on_border > 0 && !is_tunnel(Right) && !is_tunnel(Down) {
            Edges::Stop
        } else {
            Edges::Wrap
        }
    }
}

/// Adds or drops the one symbol that helps most, for as long as any does.
fn climb(mut is_open: Vec<bool>, score: impl Fn(&[bool]) -> isize) -> Vec<bool> {
    let toggled = |is_open: &[bool], index: usize| {
        let mut other = is_open.to_vec();
        other[index] = !other[index];
        other
    };
    let mut best = score(&is_open);
    for _ in 0..MOST_STEPS {
        let steps = (0..is_open.len()).map(|index| (score(&toggled(&is_open, index)), index));
        let Some((better, index)) = steps.max().filter(|(next, _)| *next > best) else {
            break;
        };
        (best, is_open) = (better, toggled(&is_open, index));
    }
    is_open
}

fn ground(sketch: &Sketch, is_open: &[bool]) -> Ground {
    let symbols = sketch.symbols.iter().zip(is_open).filter(|(_, is_open)| **is_open);
    let cells = symbols.fold(Bits::new(sketch.size), |open, ((_, cells), _)| open.or(cells));
    Ground { cells: cells.without(&sketch.margins), edges: Edges::Stop }
}

/// Thin corridors count for it; rooms and dead ends against. Thin walls are a network too, but
/// one that runs along the border.
fn shape_score(ground: &Ground) -> isize {
    let border = outline(ground.size());
    let (all, wide) = (ground.cells.len(), ground.open_areas().len());
    let dead_ends = ground.dead_ends().without(&border).len();
    let against = 2 * wide + 10 * dead_ends + 16 * ground.cells.and(&border).len();
    8 * (all - wide) as isize - against as isize
}

pub(super) fn outline(size: Size) -> Bits {
    Bits::from_cells(size, Rect { size, ..Rect::default() }.outline())
}
