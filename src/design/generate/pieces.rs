//! Joining the lattice's blocks into wall pieces.

use super::lattice::Lattice;
use crate::map::grid::{Direction, Grid, Pos};
use crate::support::random::Random;

/// A block that no piece has taken yet.
const FREE: u32 = u32::MAX;
/// The piece that the border belongs to.
const OUTSIDE: u32 = 0;

/// Each shape in one orientation, with its weight in the random choice. `/` separates rows.
const SHAPES: [(&str, usize); 7] = [
    ("##", 8),
    ("###", 4),
    ("##/#.", 4),
    ("###/#..", 3),
    ("###/.#.", 9),
    (".#./###/.#.", 24),
    ("###/.#./.#.", 5),
];

pub(super) struct Pieces {
    /// The piece of each block. A piece and its mirror image have the same number.
    blocks: Grid<u32>,
    /// The number of the latest piece.
    last: u32,
    /// The crossing at which each tunnel from the left edge joins the maze.
    pub tunnels: Vec<Pos>,
}

/// A shape's blocks, measured from the first in reading order.
type Polyomino = Vec<(isize, isize)>;

impl Pieces {
    pub fn new(lattice: &Lattice, tunnels: usize, random: &mut Random) -> Self {
        let size = lattice.blocks();
        let mut pieces =
            Self { blocks: Grid::filled(size, FREE), last: OUTSIDE, tunnels: Vec::new() };
        pieces.add(&lattice.den().positions().collect::<Vec<_>>());
        pieces.add_tunnels(lattice, tunnels, random);
        // Half the time the border reaches down in the middle of the top, as in the arcade.
        if lattice.is_roomy() && random.one_in(2) {
            pieces.take(Pos::new(size.width / 2, 0), OUTSIDE);
        }
        let shapes = orientations();
        for block in size.positions().filter(|block| block.x <= size.width / 2) {
            if pieces.blocks[block] == FREE {
                pieces.add_shape_at(block, &shapes, random);
            }
        }
        pieces
    }

    /// `block` may be just past the right or the bottom edge.
    pub fn has_corridor_above(&self, block: Pos) -> bool {
        self.piece(block.x, block.y) != self.piece(block.x, block.y.wrapping_sub(1))
    }

    pub fn has_corridor_left_of(&self, block: Pos) -> bool {
        self.piece(block.x, block.y) != self.piece(block.x.wrapping_sub(1), block.y)
    }

    fn piece(&self, x: usize, y: usize) -> u32 {
        self.blocks.get(Pos::new(x, y)).unwrap_or(OUTSIDE)
    }

    /// Spreads the tunnels over the height. With room, each runs between two bays: blocks that are
    /// joined to the border.
    fn add_tunnels(&mut self, lattice: &Lattice, count: usize, random: &mut Random) {
        let lanes = self.blocks.size().height - 1;
        let has_bays = lattice.is_roomy() && 4 * count <= lanes;
        for index in 0..count {
            // Each tunnel has its own band of lanes, and lies in the middle third of that.
            let (first, end) = (index * lanes / count, (index + 1) * lanes / count);
            let margin = (end - first) / 3;
            let y = 1 + first + margin + random.below(end - first - 2 * margin);
            if has_bays {
                for y in [y - 1, y] {
                    self.take(Pos::new(0, y), OUTSIDE);
                }
            }
            self.tunnels.push(Pos::new(if has_bays { 1 } else { 0 }, y));
        }
    }

    /// Covers `block` with a random shape that fits, preferring shapes that isolate no free block.
    fn add_shape_at(&mut self, block: Pos, shapes: &[(Polyomino, usize)], random: &mut Random) {
        let fitting: Vec<(Vec<Pos>, usize)> = shapes
            .iter()
            .filter_map(|(shape, odds)| Some((self.fit(shape, block)?, *odds)))
            .collect();
        let is_tidy = |blocks: &[Pos]| !self.strands_a_block(blocks);
        let any_tidy = fitting.iter().any(|(blocks, _)| is_tidy(blocks));
        let choices = fitting.iter().filter(|(blocks, _)| !any_tidy || is_tidy(blocks));
        // Each shape is in the draw as many times as its odds say.
        let lots: Vec<&Vec<Pos>> =
            choices.flat_map(|(blocks, odds)| std::iter::repeat_n(blocks, *odds)).collect();
        let chosen = random.pick(lots.into_iter()).map_or_else(|| vec![block], Vec::clone);
        self.add(&chosen);
    }

    /// The shape's blocks, if they are free and either keep to the left half or mirror themselves.
    fn fit(&self, shape: &Polyomino, first: Pos) -> Option<Vec<Pos>> {
        let size = self.blocks.size();
        let mut blocks = Vec::new();
        for &(x, y) in shape {
            let block = Pos::new(first.x.checked_add_signed(x)?, first.y.checked_add_signed(y)?);
            if self.blocks.get(block) != Some(FREE) {
                return None;
            }
            blocks.push(block);
        }
        let keeps_left = blocks.iter().all(|block| block.x < size.width / 2);
        let mirrors_itself = || blocks.iter().all(|block| blocks.contains(&size.mirror_x(*block)));
        (keeps_left || mirrors_itself()).then_some(blocks)
    }

    /// Whether taking these blocks would leave a free one with no free neighbour.
    fn strands_a_block(&self, taken: &[Pos]) -> bool {
        let size = self.blocks.size();
        let free_beside = |block: Pos| {
            let around =
                Direction::ALL.into_iter().filter_map(move |way| size.step_inside(block, way));
            around.filter(|next| {
                next.x <= size.width / 2 && self.blocks[*next] == FREE && !taken.contains(next)
            })
        };
        taken
            .iter()
            .flat_map(|block| free_beside(*block))
            .any(|next| free_beside(next).next().is_none())
    }

    fn add(&mut self, blocks: &[Pos]) {
        self.last += 1;
        for block in blocks {
            self.take(*block, self.last);
        }
    }

    /// Gives `block` and its mirror image to `piece`.
    fn take(&mut self, block: Pos, piece: u32) {
        let image = self.blocks.size().mirror_x(block);
        self.blocks[block] = piece;
        self.blocks[image] = piece;
    }
}

/// Every distinct way to turn and flip the shapes, each with its odds.
fn orientations() -> Vec<(Polyomino, usize)> {
    let mut all: Vec<(Polyomino, usize)> = Vec::new();
    for (picture, odds) in SHAPES {
        let upright = blocks_of(picture);
        let transposed = upright.iter().map(|&(x, y)| (y, x)).collect();
        for blocks in [upright, transposed] {
            for (x_sign, y_sign) in [(1, 1), (-1, 1), (1, -1), (-1, -1)] {
                let flipped = blocks.iter().map(|(x, y)| (x * x_sign, y * y_sign));
                let shape = measured_from_first(flipped.collect());
                if all.iter().all(|(known, _)| *known != shape) {
                    all.push((shape, odds));
                }
            }
        }
    }
    all
}

/// The column and the row of each `#`.
fn blocks_of(picture: &str) -> Vec<(isize, isize)> {
    let mut blocks = Vec::new();
    for (y, row) in picture.split('/').enumerate() {
        blocks.extend(row.match_indices('#').map(|(x, _)| (x as isize, y as isize)));
    }
    blocks
}

fn measured_from_first(mut blocks: Vec<(isize, isize)>) -> Polyomino {
    blocks.sort_by_key(|&(x, y)| (y, x));
    let (first_x, first_y) = blocks[0];
    blocks.iter().map(|(x, y)| (x - first_x, y - first_y)).collect()
}
