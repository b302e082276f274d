//! A limit on the work of reading one map, since a small file can describe a great many cells.

use crate::export::fault::{Fault, fault};

/// Enough for 32 layers of the largest maze.
const MOST_CELLS: usize = 32 << 20;

/// Counts the cells that have been decoded, or tested against an object.
#[derive(Default)]
pub(super) struct CellLimit(usize);

impl CellLimit {
    pub fn spend(&mut self, cells: usize) -> Result<(), Fault> {
        self.0 = self.0.saturating_add(cells);
        if self.0 <= MOST_CELLS {
            return Ok(());
        }
        let message = "the map's layers and objects cover more than 33 million cells in all";
        Err(fault(message, "in Tiled, hide the layers that are not part of the maze"))
    }
}
