//! Where Pac-Man and the ghosts start, also in a grid that does not say.

use super::Terrain;
use crate::dialect::{GhostStarts, Tile};
use crate::grid::{Bits, Direction, Flood, Ground, Pos};
use crate::map::{Cell, Draft};

/// A start on bare floor is worth this many steps of being further from the usual place.
const WORTH_OF_FLOOR: usize = 3;

#[derive(Clone, Debug)]
pub(crate) struct Starts {
    /// In reading order.
    pub cells: Vec<Pos>,
    pub origin: Origin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Grid,
    Settings,
    Picked,
}

impl Starts {
    /// The cells that hold `tile` or, with none, those that were likely meant to.
    pub(super) fn marked(draft: &Draft, tile: Tile) -> Self {
        let mut cells: Vec<Pos> = draft.find(Cell::Tile(tile)).collect();
        if cells.is_empty() {
            cells.extend(draft.find(Cell::Meant(tile)));
        }
        Self { cells, origin: Origin::Grid }
    }
}

impl Terrain {
    /// The dens, or else one behind a door, or else one far from Pac-Man.
    pub fn ghost_starts(&self) -> Starts {
        if !self.dens.cells.is_empty() || self.dialect.needs(Tile::Den) {
            return self.dens.clone();
        }
        let den = self.behind_a_door().or_else(|| self.farthest_cell());
        Starts { cells: den.into_iter().collect(), origin: Origin::Picked }
    }

    /// Fills in the starts that the grid lacks, where the dialect lets it lack them.
    pub(super) fn settle_starts(&mut self) {
        let fixed = |tile, ground: &Ground| {
            let pos = self.dialect.fixed(tile)?;
            let cells = ground.contains(pos).then_some(pos).into_iter().collect();
            Some(Starts { cells, origin: Origin::Settings })
        };
        let (pacman, den) = (fixed(Tile::Pacman, self.walkable()), fixed(Tile::Den, &self.open));
        if let Some(den) = den.filter(|_| self.dens.cells.is_empty()) {
            self.dens = den;
        }
        if self.pacmen.cells.is_empty() && !self.dialect.needs(Tile::Pacman) {
            let picked = || Starts {
                cells: self.among_the_pills().into_iter().collect(),
                origin: Origin::Picked,
            };
            self.pacmen = pacman.unwrap_or_else(picked);
        }
    }

    /// In the region with the most pills, where the arcade has him: in the middle, low down.
    fn among_the_pills(&self) -> Option<Pos> {
        let (ground, size) = (self.walkable(), self.size());
        let wanted = if self.pills.is_empty() { &ground.cells } else { &self.pills };
        let usual = Pos::new((size.width - 1) / 2, size.height * 3 / 4);
        let cost = |pos: &Pos| {
            let distance = pos.x.abs_diff(usual.x) + pos.y.abs_diff(usual.y);
            let is_den = self.dens.cells.binary_search(pos).is_ok();
            (is_den, distance + if self.pills.contains(*pos) { WORTH_OF_FLOOR } else { 0 })
        };
        ground.region_with_most(wanted).iter().min_by_key(cost)
    }

    /// Straight behind the door, so that a ghost that only walls turn can find its way out.
    fn behind_a_door(&self) -> Option<Pos> {
        let (reachable, size) = (self.reachable()?, self.size());
        let mut behind = Bits::new(size);
        for door in self.doors.iter() {
            for way in Direction::ALL {
                let is_entrance =
                    self.open.neighbour(door, way).is_some_and(|it| reachable.contains(it));
                let inside =
                    self.open.neighbour(door, way.opposite()).filter(|it| !reachable.contains(*it));
                if is_entrance {
                    behind.insert(inside.unwrap_or(door));
                }
            }
        }
        let middle = Pos::new((size.width - 1) / 2, size.height / 2);
        behind.iter().min_by_key(|pos| size.crow_distance(*pos, middle))
    }

    fn farthest_cell(&self) -> Option<Pos> {
        let mut flood = Flood::new(self.walkable(), *self.pacmen.cells.first()?);
        flood.finish(self.walkable()).last().copied()
    }
}

/// The starts that play uses, and that the grid does not show.
pub(crate) fn unwritten_starts(draft: &Draft) -> Vec<(Pos, Tile, Origin)> {
    let dialect = draft.dialect();
    let has_own_ghosts =
        dialect.needs(Tile::Den) || dialect.spec().ghosts == GhostStarts::OneAGhost;
    let Some(terrain) =
        (!dialect.needs(Tile::Pacman) || !has_own_ghosts).then(|| Terrain::of(draft)).flatten()
    else {
        return Vec::new();
    };
    let starts = [(terrain.pacmen.clone(), Tile::Pacman), (terrain.ghost_starts(), Tile::Den)];
    let unwritten = starts.into_iter().filter(|(starts, _)| starts.origin != Origin::Grid);
    unwritten
        .filter_map(|(starts, tile)| Some((*starts.cells.first()?, tile, starts.origin)))
        .collect()
}
