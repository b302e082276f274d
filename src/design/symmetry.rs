//! The mirror axes of a maze.

use crate::map::grid::{Bits, Pos, Size};
use crate::map::terrain::Terrain;

/// A maze still counts as symmetric if one cell in this many differs from its image.
const CELLS_PER_SLIP: usize = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Symmetry {
    pub left_right: bool,
    pub top_bottom: bool,
}

impl Symmetry {
    pub fn of(terrain: &Terrain) -> Self {
        let (open, size) = (&terrain.open.cells, terrain.size());
        let upside_down = open.iter().filter(|pos| !open.contains(size.mirror_y(*pos)));
        let most_slips = size.area() / CELLS_PER_SLIP;
        Self {
            left_right: terrain.asymmetry().len() <= most_slips,
            top_bottom: 2 * upside_down.take(most_slips + 1).count() <= most_slips,
        }
    }

    pub fn or_left_right(self, is_needed: bool) -> Self {
        Self { left_right: self.left_right || is_needed, ..self }
    }

    /// The reflections that this symmetry has, beginning with the one that changes nothing.
    pub fn reflections(self, size: Size) -> impl Iterator<Item = impl Fn(Pos) -> Pos> + Clone {
        let all = [(false, false), (true, false), (false, true), (true, true)].into_iter();
        let own = all.filter(move |(across, down)| {
            (self.left_right || !across) && (self.top_bottom || !down)
        });
        own.map(move |(across, down)| {
            move |pos| {
                let pos = if across { size.mirror_x(pos) } else { pos };
                if down { size.mirror_y(pos) } else { pos }
            }
        })
    }

    /// `pos` and its images. A cell on an axis comes more than once.
    pub fn images(self, size: Size, pos: Pos) -> impl Iterator<Item = Pos> + Clone {
        self.reflections(size).map(move |reflect| reflect(pos))
    }

    /// `pos` and its images, each once and in reading order.
    pub fn orbit(self, size: Size, pos: Pos) -> Vec<Pos> {
        let mut cells = Vec::from_iter(self.images(size, pos));
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    pub fn with_images(self, cells: &Bits) -> Bits {
        Bits::from_cells(cells.size(), cells.iter().flat_map(|pos| self.images(cells.size(), pos)))
    }
}
