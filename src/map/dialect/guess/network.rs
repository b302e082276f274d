//! Deciding which symbols are open and which are wall.
//!
//! In most mazes the open symbols form one thin, connected network of corridors, and a hill climb
//! over the sets of symbols finds it. A map of rooms has no such network, so there the symbols of
//! the frame are taken for wall and all the others for open.

use super::shapes::{around, outline};
use super::sketch::{Sketch, SymbolCells};
use crate::map::grid::Direction::{Down, Right};
use crate::map::grid::{Bits, Edges, Ground, Pos, Rect};

/// The search starts from each of this many commonest symbols.
const STARTING_SYMBOLS: usize = 5;
/// Fewer open cells than this often form a network by chance, in a table or a paragraph.
const FEWEST_UNFRAMED: usize = 24;
const FEWEST_WITHOUT_BORDER: usize = 64;
/// How many times one search may open or close a symbol.
const MOST_STEPS: usize = 20;
/// A grid with a larger area than a square of this side is judged by its top left corner, for
/// speed.
const SAMPLE_SIDE: usize = 128;

/// What each open cell adds to the score. Thin walls form a network too, so the penalty for cells
/// on the border is what tells corridors from walls.
const IN_A_CORRIDOR: isize = 8;
const IN_A_ROOM: isize = -2;
const AT_A_DEAD_END: isize = -10;
const ON_THE_BORDER: isize = -16;
const OFF_THE_NETWORK: isize = -1;

pub(super) struct OpenSymbols {
    /// Whether each symbol of the sketch is open.
    pub is_open: Vec<bool>,
    /// The largest region of open cells.
    pub corridors: Bits,
    pub score: isize,
    /// How many cells of the corridors are in no room, and how many are on the grid's outline.
    thin: usize,
    on_border: usize,
    /// Whether three quarters of the outline are one symbol.
    is_framed: bool,
}

impl OpenSymbols {
    /// The best network of thin corridors, or `None` if that network is not like a maze.
    pub fn of_corridors(sketch: &Sketch) -> Option<Self> {
        Some(Self::thinnest(sketch)).filter(Self::is_like_a_maze)
    }

    /// For a maze that has no wall around it, and was given one by [`Sketch::padded`]. Without a
    /// frame as evidence, the network must be large, nearly all thin, and have few dead ends.
    pub fn of_padded(sketch: &Sketch) -> Option<Self> {
        if sketch.size.area() < 2 * FEWEST_WITHOUT_BORDER {
            return None;
        }
        let network = Self::thinnest(sketch);
        let all = network.corridors.len();
        let is_pure = 4 * network.score >= 3 * IN_A_CORRIDOR * all as isize;
        let fills_a_quarter = 4 * all >= sketch.size.area();
        (network.is_like_a_maze() && all >= FEWEST_WITHOUT_BORDER && is_pure && fills_a_quarter)
            .then_some(network)
    }

    /// The best-scoring network that hill climbing over the sets of open symbols finds.
    fn thinnest(sketch: &Sketch) -> Self {
        let size = sketch.size;
        if size.area() > SAMPLE_SIDE * SAMPLE_SIDE {
            let corner = Rect::new(0, 0, size.width.min(SAMPLE_SIDE), size.height.min(SAMPLE_SIDE));
            return Self::with(sketch, Self::thinnest(&sketch.cropped(corner)).is_open);
        }
        let count = sketch.symbols.len();
        let as_one_network = |is_open: &[bool]| Self::with(sketch, is_open.to_vec()).score;
        let as_pieces = |is_open: &[bool]| shape_score(&ground(sketch, is_open));
        let mut best = Self::with(sketch, vec![false; count]);
        for first in 0..count.min(STARTING_SYMBOLS) {
            let alone: Vec<bool> = (0..count).map(|index| index == first).collect();
            // Corridors that are made of several symbols stay disconnected until the last symbol is
            // added. So a second search starts by scoring all the pieces, connected or not.
            let with_pieces = climb(alone.clone(), as_pieces);
            for start in [alone, with_pieces] {
                let network = Self::with(sketch, climb(start, as_one_network));
                if network.score > best.score {
                    best = network;
                }
            }
        }
        best
    }

    /// The network that the symbols for which `is_open` holds form.
    pub fn with(sketch: &Sketch, is_open: Vec<bool>) -> Self {
        let open = ground(sketch, &is_open);
        let corridors = Ground { cells: open.region_with_most(&open.cells), ..open };
        let all = corridors.cells.len();
        let cut_off = open.cells.len() - all;
        let frame = sketch.frame();
        let frames = |symbol: &SymbolCells| 4 * symbol.cells.and(&frame).len() >= 3 * frame.len();
        Self {
            is_framed: sketch.symbols.iter().any(frames),
            is_open,
            score: shape_score(&corridors) + OFF_THE_NETWORK * cut_off as isize,
            thin: all - corridors.open_areas().len(),
            on_border: corridors.cells.and(&outline(sketch.size)).len(),
            corridors: corridors.cells,
        }
    }

    fn is_like_a_maze(&self) -> bool {
        let size = self.corridors.size();
        let all = self.corridors.len();
        // A framed grid is probably a maze, so more of it may be wall.
        let is_large = all * if self.is_framed { 10 } else { 6 } >= size.area();
        let is_mostly_thin = 2 * self.thin >= all;
        self.score > 0
            && (self.is_framed || all >= FEWEST_UNFRAMED)
            && is_large
            && is_mostly_thin
            && self.has_few_exits()
            && self.spans_half(size.width, |pos| pos.x)
            && self.spans_half(size.height, |pos| pos.y)
    }

    /// Whether the corridors take a third of the ring of cells just inside the frame.
    pub fn reaches_frame_of(&self, sketch: &Sketch) -> bool {
        let frame = sketch.frame();
        let ring = around(&frame).without(&frame);
        3 * self.corridors.and(&ring).len() >= ring.len()
    }

    /// Tunnels may take about an eighth of the outline.
    pub fn has_few_exits(&self) -> bool {
        let size = self.corridors.size();
        4 * self.on_border <= size.width + size.height + 4
    }

    /// Whether the corridors, plus one wall, span more than half of a side of this `length`.
    fn spans_half(&self, length: usize, along: fn(Pos) -> usize) -> bool {
        let first = self.corridors.iter().map(along).min().unwrap_or(0);
        let last = self.corridors.iter().map(along).max().unwrap_or(0);
        2 * (last - first + 2) > length
    }

    /// The edges wrap, unless some corridor runs off an edge and none comes back on the other side.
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

/// Steepest-ascent hill climbing: toggles the symbol that raises the score most, until none does.
fn climb(mut is_open: Vec<bool>, score: impl Fn(&[bool]) -> isize) -> Vec<bool> {
    let toggled = |is_open: &[bool], index: usize| {
        let mut other = is_open.to_vec();
        other[index] = !other[index];
        other
    };
    let mut best = score(&is_open);
    for _ in 0..MOST_STEPS {
        let steps = (0..is_open.len()).map(|index| (score(&toggled(&is_open, index)), index));
        match steps.max() {
            Some((next, index)) if next > best => {
                best = next;
                is_open[index] = !is_open[index];
            }
            _ => break,
        }
    }
    is_open
}

fn ground(sketch: &Sketch, is_open: &[bool]) -> Ground {
    let mut cells = Bits::new(sketch.size);
    for (symbol, &is_open) in sketch.symbols.iter().zip(is_open) {
        if is_open {
            cells = cells.or(&symbol.cells);
        }
    }
    Ground { cells: cells.without(&sketch.margins), edges: Edges::Stop }
}

/// How much the open cells are shaped like corridors, whether or not they are joined.
fn shape_score(ground: &Ground) -> isize {
    let border = outline(ground.size());
    let in_rooms = ground.open_areas().len();
    let in_corridors = ground.cells.len() - in_rooms;
    let dead_ends = ground.dead_ends().without(&border).len();
    let on_border = ground.cells.and(&border).len();
    IN_A_CORRIDOR * in_corridors as isize
        + IN_A_ROOM * in_rooms as isize
        + AT_A_DEAD_END * dead_ends as isize
        + ON_THE_BORDER * on_border as isize
}
