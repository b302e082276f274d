//! What the checks need to know about a draft, worked out once and only when asked for.

use std::cell::OnceCell;

use super::mixture::Mixture;
use crate::map::dialect::Dialect;
use crate::map::draft::{Cell, Draft, Span, Tile};
use crate::map::grid::{Pos, Run};
use crate::map::terrain::Terrain;

pub(super) struct Analysis<'a> {
    pub draft: &'a Draft,
    pub dialect: &'a Dialect,
    pacmen: OnceCell<StartCells>,
    dens: OnceCell<StartCells>,
    mixture: OnceCell<Option<Mixture>>,
    terrain: OnceCell<Option<Terrain>>,
}

/// Where a start tile is written.
pub(super) struct StartCells {
    pub exact: Vec<Pos>,
    /// Symbols, such as `p`, that were likely meant as one.
    pub meant: Vec<Pos>,
}

impl<'a> Analysis<'a> {
    pub fn new(draft: &'a Draft) -> Self {
        Self {
            draft,
            dialect: draft.dialect(),
            pacmen: OnceCell::new(),
            dens: OnceCell::new(),
            mixture: OnceCell::new(),
            terrain: OnceCell::new(),
        }
    }

    pub fn starts(&self, tile: Tile) -> &StartCells {
        let known = if tile == Tile::Pacman { &self.pacmen } else { &self.dens };
        known.get_or_init(|| StartCells {
            exact: self.draft.find(Cell::Tile(tile)).collect(),
            meant: self.draft.find(Cell::Meant(tile)).collect(),
        })
    }

    pub fn terrain(&self) -> Option<&Terrain> {
        self.terrain.get_or_init(|| Terrain::of(self.draft)).as_ref()
    }

    pub fn into_terrain(self) -> Option<Terrain> {
        self.terrain.into_inner().flatten()
    }

    pub fn mixture(&self) -> Option<&Mixture> {
        self.mixture.get_or_init(|| Mixture::find(self)).as_ref()
    }

    pub fn spans(
        &self,
        cells: impl IntoIterator<Item = impl Into<Run>>,
    ) -> impl Iterator<Item = Span> {
        cells.into_iter().map(|cells| self.draft.span(cells))
    }
}

impl StartCells {
    pub fn all(&self) -> impl Iterator<Item = Pos> {
        self.exact.iter().chain(&self.meant).copied()
    }

    pub fn any_in(&self, rows: &std::ops::Range<usize>) -> bool {
        // Both lists are in reading order, and may be long.
        [&self.exact, &self.meant].into_iter().any(|cells| {
            let above = cells.partition_point(|pos| pos.y < rows.start);
            cells.get(above).is_some_and(|pos| pos.y < rows.end)
        })
    }
}
