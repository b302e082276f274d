//! Where the lanes run, so that blocks fill a map of any size.

use crate::map::grid::{Pos, Rect, Size};
use crate::support::random::Random;

/// The distance between lanes: a wall two cells thick, as in the arcade game, plus a corridor.
const PITCH: usize = 3;
/// The fewest columns, and rows, of blocks that have room for a full-sized den and side bays.
const ROOMY: usize = 7;
/// From this many cells across, the den is three blocks wide rather than one.
const WIDE: usize = 21;

pub(super) struct Lattice {
    /// The columns of the lanes, which are symmetric about a middle block.
    xs: Vec<usize>,
    /// The rows of the lanes.
    ys: Vec<usize>,
    den: Rect,
}

impl Lattice {
    pub fn new(size: Size, random: &mut Random) -> Self {
        let xs = mirrored_lanes(size.width, random);
        let rows = (size.height - 2) / PITCH;
        let mut heights = pitches(size.height - 3, rows, random);
        let den_width = if size.width >= WIDE { 3 } else { 1 };
        let den_height = if rows >= ROOMY { 2 } else { 1 };
        let den_row = (rows - den_height) / 2;
        // The den's cell is cut into the top of its block, and needs a wall under it.
        if heights[den_row] < PITCH
            && let Some(thick) = heights.iter().position(|pitch| *pitch >= PITCH)
        {
            heights.swap(thick, den_row);
        }
        let den = Rect::new((xs.len() - 1 - den_width) / 2, den_row, den_width, den_height);
        Self { xs, ys: lanes(&heights), den }
    }

    pub fn blocks(&self) -> Size {
        Size::new(self.xs.len() - 1, self.ys.len() - 1)
    }

    pub fn is_roomy(&self) -> bool {
        self.blocks().width >= ROOMY && self.blocks().height >= ROOMY
    }

    /// The blocks of the ghosts' house.
    pub fn den(&self) -> Rect {
        self.den
    }

    /// The cell where the lanes cross at the top left corner of a block.
    pub fn crossing(&self, block: Pos) -> Pos {
        Pos::new(self.xs[block.x], self.ys[block.y])
    }
}

/// The columns of the lanes in a map of `width` cells.
fn mirrored_lanes(width: usize, random: &mut Random) -> Vec<usize> {
    // The thickness of the middle block. Where it is the whole den, it needs a wall on each side
    // of the den's cell.
    let middle = if width % 2 == 1 {
        3
    } else if width >= WIDE {
        2
    } else {
        4
    };
    let span = (width - middle) / 2 - 2;
    // The narrowest maps have thin walls, or their halves would be one block wide.
    let columns = if span < 4 { 1 } else { ((span + random.below(2)) / PITCH).max(2) };
    let left = lanes(&pitches(span, columns, random));
    let right = left.iter().rev().map(|x| width - 1 - x);
    left.iter().copied().chain(right).collect()
}

/// Splits `span` into `count` nearly equal distances, in random order.
fn pitches(span: usize, count: usize, random: &mut Random) -> Vec<usize> {
    let mut pitches: Vec<usize> = (0..count).map(|index| (span + index) / count).collect();
    random.shuffle(&mut pitches);
    pitches
}

/// The positions of lanes that are `pitches` apart. The first lane is just inside the border.
fn lanes(pitches: &[usize]) -> Vec<usize> {
    let mut lanes = vec![1];
    for pitch in pitches {
        lanes.push(lanes[lanes.len() - 1] + pitch);
    }
    lanes
}
