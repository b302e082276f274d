//! Where the lanes run, so that blocks fill a map of any size.

use crate::grid::{Pos, Rect, Size};
use crate::random::Random;

/// From one lane to the next: a wall two cells thick, as in the arcade, and a corridor.
const PITCH: usize = 3;
/// The fewest columns, and rows, of blocks that have room for a full-sized den and side bays.
const ROOMY: usize = 7;

pub(super) struct Lattice {
    /// The columns and the rows of the lanes. The columns mirror, around a middle block.
    xs: Vec<usize>,
    ys: Vec<usize>,
    den: Rect,
}

impl Lattice {
    pub fn new(size: Size, random: &mut Random) -> Self {
        // Alone, the middle block has to be thick enough to hold the den's pocket.
        let is_wide = size.width >= 21;
        let middle = if size.width % 2 == 1 {
            3
        } else if is_wide {
            2
        } else {
            4
        };
        let span = (size.width - middle) / 2 - 2;
        // The narrowest maps have thin walls, or their halves would be one block wide.
        let columns = if span < 4 { 1 } else { ((span + random.below(2)) / PITCH).max(2) };
        let left = lanes(&pitches(span, columns, random));
        let xs: Vec<usize> =
            left.iter().copied().chain(left.iter().rev().map(|x| size.width - 1 - x)).collect();

        let rows = (size.height - 2) / PITCH;
        let mut heights = pitches(size.height - 3, rows, random);
        let den_size = Size::new(if is_wide { 3 } else { 1 }, if rows >= ROOMY { 2 } else { 1 });
        let den_row = (rows - den_size.height) / 2;
        // The pocket needs a wall under it.
        if let Some(thick) =
            heights.iter().position(|pitch| *pitch >= PITCH).filter(|_| heights[den_row] < PITCH)
        {
            heights.swap(thick, den_row);
        }
        let den =
            Rect { origin: Pos::new((xs.len() - 1 - den_size.width) / 2, den_row), size: den_size };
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

/// `count` pitches, as even as can be, that add up to `span`.
fn pitches(span: usize, count: usize, random: &mut Random) -> Vec<usize> {
    let mut pitches: Vec<usize> = (0..count).map(|index| (span + index) / count).collect();
    random.shuffle(&mut pitches);
    pitches
}

/// The first lane is just inside the border.
fn lanes(pitches: &[usize]) -> Vec<usize> {
    let mut lanes = vec![1];
    for pitch in pitches {
        lanes.push(lanes[lanes.len() - 1] + pitch);
    }
    lanes
}
