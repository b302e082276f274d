//! The ground to draw on.
//!
//! Corridors here are always one cell wide. In a maze with wider ones, a cell of the plot stands
//! for a square of that width, so the plot is a little smaller and its walls are thicker.

use super::{Fixtures, Style};
use crate::design::symmetry::Symmetry;
use crate::map::grid::{Bits, Ground, Pos, Size};

/// An area with a share of corridor outside this range, in percent, is blank or solid. Its share is
/// then no model for the new one.
const MAZE_LIKE: std::ops::RangeInclusive<usize> = 20..=80;
/// The percentage of a full lattice's corridors that a typical maze has.
const USUAL_PERCENT_OF_LATTICE: usize = 80;

pub(super) struct Plot {
    pub original: Ground,
    pub free: Bits,
    /// The corridors that stay.
    pub kept: Bits,
    /// The free cells along the outline and along other walls that stay, where a corridor belongs.
    pub ring: Bits,
    pub outline: Bits,
    /// The kept corridor cells that lead into the free cells and would otherwise be dead ends.
    pub stubs: Vec<Pos>,
    pub wall: Size,
    pub symmetry: Symmetry,
    /// How many of the free cells should be open.
    pub target: usize,
    /// What one cell stands for, and the size of the maze.
    square: Size,
    full_size: Size,
}

impl Plot {
    pub fn new(corridors: &Ground, fixtures: &Fixtures, style: Style, symmetry: Symmetry) -> Self {
        let (full_size, extra) = (corridors.size(), style.corridor - 1);
        let square = Size::new(style.corridor, style.corridor);
        let size = Size::new(full_size.width - extra, full_size.height - extra);
        let original = Ground { cells: corridors.cells.eroded(square).resized(size), ..*corridors };
        let free = fixtures.free().eroded(square).resized(size);
        let outline = fixtures.outline.inverted().eroded(square).resized(size).inverted();
        let kept = original.cells.without(&free);
        let beside_kept_walls = free.or(&kept).inverted().grown().and(&original.cells);
        let ring = outline.grown().or(&beside_kept_walls).and(&free);
        let is_stub = |pos: &Pos| {
            let exits = || original.exits(*pos).map(|(_, to)| to);
            exits().filter(|to| kept.contains(*to)).count() < 2
                && (exits().any(|to| free.contains(to)) || exits().count() == 0)
        };
        let stubs = kept.iter().filter(is_stub).collect();
        let wall = Size::new(style.wall.width + extra, style.wall.height + extra);
        let target = target(&original.cells, &free, wall);
        Self {
            original,
            free,
            kept,
            ring,
            outline,
            stubs,
            wall,
            symmetry,
            target,
            square,
            full_size,
        }
    }

    /// With so many more cells of corridor, or fewer, to meet a required number of pills or walls.
    pub fn with_more(self, cells: isize) -> Self {
        Self {
            target: self.target.saturating_add_signed(cells / self.square.width as isize),
            ..self
        }
    }

    pub fn size(&self) -> Size {
        self.free.size()
    }

    /// The distances between parallel corridors: across, and down.
    pub fn pitch(&self) -> Size {
        Size::new(self.wall.width + 1, self.wall.height + 1)
    }

    /// Opens `pos` and its images, as far as they are free.
    pub fn dig(&self, open: &mut Bits, pos: Pos) {
        for image in self.symmetry.images(self.size(), pos).filter(|pos| self.free.contains(*pos)) {
            open.insert(image);
        }
    }

    /// A kept corridor cell that `open` leaves cut off, or as a new dead end.
    pub fn stranded_cell(&self, open: &Ground) -> Option<Pos> {
        let cut_off = self.kept.without(&open.region_with_most(&self.kept));
        let is_dead_end =
            |pos: &Pos| open.exits(*pos).count() < self.original.exits(*pos).count().min(2);
        cut_off.nth(0).or_else(|| self.stubs.iter().copied().find(is_dead_end))
    }

    /// The corridors of the maze, for those of the plot.
    pub fn widened(&self, open: &Bits) -> Bits {
        open.resized(self.full_size).dilated(self.square)
    }
}

fn target(original: &Bits, free: &Bits, wall: Size) -> usize {
    let (own, all) = (original.and(free).len(), free.len());
    if MAZE_LIKE.contains(&(100 * own / all.max(1))) {
        return own;
    }
    let block = (wall.width + 1) * (wall.height + 1);
    all * (block - wall.area()) * USUAL_PERCENT_OF_LATTICE / (100 * block)
}
