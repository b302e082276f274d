//! Joining the lattice's blocks into wall pieces.

use super::lattice::Lattice;
use crate::grid::{Direction, Grid, Pos, Size};
use crate::random::Random;

/// A block that no piece has taken yet.
const FREE: u32 = u32::MAX;
/// The piece that the border belongs to.
const OUTSIDE: u32 = 0;

/// Shapes, each in one orientation, with how likely it is. Rows are parted by `/`.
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
    last: u32,
    /// The crossing at which each tunnel from the left edge joins the maze.
    pub tunnels: Vec<Pos>,
}

/// A shape's blocks, measured from its first one.
type Shape = Vec<(isize, isize)>;

impl Pieces {
    pub fn new(lattice: &Lattice, tunnels: usize, random: &mut Random) -> Self {
        let size = lattice.blocks();
        let mut pieces =
            Self { blocks: Grid::filled(size, FREE), last: OUTSIDE, tunnels: Vec::new() };
        pieces.add(&lattice.den().positions().collect::<Vec<_>>());
        pieces.add_tunnels(lattice, tunnels, random);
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

    /// Spreads the tunnels over the height. With room, each runs between two bays of the border.
    fn add_tunnels(&mut self, lattice: &Lattice, count: usize, random: &mut Random) {
        let lanes = self.blocks.size().height - 1;
        let has_bays = lattice.is_roomy() && 4 * count <= lanes;
        for index in 0..count {
            let (first, end) = (index * lanes / count, (index + 1) * lanes / count);
            let margin = (end - first) / 3;
            let y = 1 + first + margin + random.below(end - first - 2 * margin);
            if has_bays {
                for y in [y - 1, y] {
                    self.take(Pos::new(0, y), OUTSIDE);
                }
            }
            self.tunnels.push(Pos::new(usize::from(has_bays), y));
        }
    }

    /// Covers `block` with a random shape that fits; if it can, one that leaves no block alone.
    fn add_shape_at(&mut self, block: Pos, shapes: &[(Shape, usize)], random: &mut Random) {
        let fitting: Vec<(Vec<Pos>, usize)> = shapes
            .iter()
            .filter_map(|(shape, odds)| Some((self.fit(shape, block)?, *odds)))
            .collect();
        let is_tidy = |blocks: &[Pos]| !self.strands_a_block(blocks);
        let any_tidy = fitting.iter().any(|(blocks, _)| is_tidy(blocks));
        let choices = fitting.iter().filter(|(blocks, _)| !any_tidy || is_tidy(blocks));
        let lots: Vec<&Vec<Pos>> =
            choices.flat_map(|(blocks, odds)| std::iter::repeat_n(blocks, *odds)).collect();
        let chosen = random.pick(lots.into_iter()).map_or_else(|| vec![block], Vec::clone);
        self.add(&chosen);
    }

    /// The shape's blocks, if they are free and either keep to the left half or mirror themselves.
    fn fit(&self, shape: &Shape, first: Pos) -> Option<Vec<Pos>> {
        let size = self.blocks.size();
        let place = |&(x, y): &(isize, isize)| {
            Some(Pos::new(first.x.checked_add_signed(x)?, first.y.checked_add_signed(y)?))
        };
        let blocks: Vec<Pos> = shape
            .iter()
            .map(|offset| place(offset).filter(|block| self.blocks.get(*block) == Some(FREE)))
            .collect::<Option<_>>()?;
        let keeps_left = blocks.iter().all(|block| block.x < size.width / 2);
        (keeps_left || blocks.iter().all(|block| blocks.contains(&size.mirror_x(*block))))
            .then_some(blocks)
    }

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

    fn take(&mut self, block: Pos, piece: u32) {
        let image = self.blocks.size().mirror_x(block);
        (self.blocks[block], self.blocks[image]) = (piece, piece);
    }
}

/// Every distinct way to turn and flip the shapes.
fn orientations() -> Vec<(Shape, usize)> {
    let mut all: Vec<(Shape, usize)> = Vec::new();
    for (picture, odds) in SHAPES {
        let rows: Vec<&[u8]> = picture.split('/').map(str::as_bytes).collect();
        let cells = Size::new(rows[0].len(), rows.len())
            .positions()
            .filter(|pos| rows[pos.y][pos.x] == b'#');
        for [a, b, c, d] in [
            [1, 0, 0, 1],
            [-1, 0, 0, 1],
            [1, 0, 0, -1],
            [-1, 0, 0, -1],
            [0, 1, 1, 0],
            [0, -1, 1, 0],
            [0, 1, -1, 0],
            [0, -1, -1, 0],
        ] {
            let turn = |pos: Pos| {
                (a * pos.x as isize + b * pos.y as isize, c * pos.x as isize + d * pos.y as isize)
            };
            let mut shape: Shape = cells.clone().map(turn).collect();
            shape.sort_by_key(|&(x, y)| (y, x));
            let shape: Shape =
                shape.iter().map(|(x, y)| (x - shape[0].0, y - shape[0].1)).collect();
            if all.iter().all(|(known, _)| *known != shape) {
                all.push((shape, odds));
            }
        }
    }
    all
}
