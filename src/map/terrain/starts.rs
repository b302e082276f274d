//! Where Pac-Man and the ghosts start, also in a grid that does not say.

use super::Terrain;
use crate::map::dialect::{GhostStarts, Tile};
use crate::map::draft::{Cell, Draft};
use crate::map::grid::{Bits, Direction, Flood, Pos};

/// In picking Pac-Man's start, a cell with a pill counts as this many steps further away.
const PILL_PENALTY: usize = 3;

#[derive(Clone, Debug)]
pub(crate) struct Starts {
    /// In reading order.
    pub cells: Vec<Pos>,
    pub origin: StartOrigin,
}

/// A start that play uses, although the grid does not show it.
pub(crate) struct Unwritten {
    pub pos: Pos,
    pub tile: Tile,
    pub origin: StartOrigin,
}

/// Where the position of a start comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StartOrigin {
    Grid,
    Settings,
    /// Nothing gives the position, so a likely cell was picked.
    Picked,
}

impl Starts {
    /// The cells that hold `tile` or, with none, those that were likely meant to.
    pub(super) fn marked(draft: &Draft, tile: Tile) -> Self {
        let mut cells: Vec<Pos> = draft.find(Cell::Tile(tile)).collect();
        if cells.is_empty() {
            cells.extend(draft.find(Cell::Meant(tile)));
        }
        Self { cells, origin: StartOrigin::Grid }
    }

    fn unwritten(&self, tile: Tile) -> Vec<Unwritten> {
        let cells = if self.origin == StartOrigin::Grid { &[][..] } else { &self.cells };
        cells.iter().map(|&pos| Unwritten { pos, tile, origin: self.origin }).collect()
    }

    fn picked(cell: Option<Pos>) -> Self {
        Self { cells: cell.into_iter().collect(), origin: StartOrigin::Picked }
    }
}

impl Terrain {
    /// The ghosts' starts in the grid. Without any, a cell behind a door, or else one far from
    /// Pac-Man.
    pub fn ghost_starts(&self) -> Starts {
        if !self.dens.cells.is_empty() || self.dialect.needs(Tile::Den) {
            return self.dens.clone();
        }
        Starts::picked(self.behind_a_door().or_else(|| self.farthest_cell()))
    }

    /// Fills in the starts that the grid lacks, where the dialect lets it lack them.
    pub(super) fn settle_starts(&mut self) {
        if self.dens.cells.is_empty()
            && let Some(den) = self.start_in_settings(Tile::Den)
        {
            self.dens = den;
        }
        if self.pacmen.cells.is_empty() && !self.dialect.needs(Tile::Pacman) {
            let in_settings = self.start_in_settings(Tile::Pacman);
            self.pacmen = in_settings.unwrap_or_else(|| Starts::picked(self.among_the_pills()));
        }
    }

    /// `None` if the settings name no cell, and without cells if one of theirs is closed.
    fn start_in_settings(&self, tile: Tile) -> Option<Starts> {
        let named = self.dialect.fixed(tile);
        let cells = if self.closed_start(tile).is_none() { named.to_vec() } else { Vec::new() };
        (!named.is_empty()).then_some(Starts { cells, origin: StartOrigin::Settings })
    }

    /// The first cell that the settings name for this start, and on which nobody can stand.
    pub fn closed_start(&self, tile: Tile) -> Option<Pos> {
        let ground = if tile == Tile::Pacman { self.walkable() } else { &self.open };
        self.dialect.fixed(tile).iter().copied().find(|pos| !ground.contains(*pos))
    }

    /// A start for Pac-Man in the region with the most pills, near where the arcade game has it:
    /// in the middle, low down.
    fn among_the_pills(&self) -> Option<Pos> {
        let (ground, size) = (self.walkable(), self.size());
        let wanted = if self.pills.is_empty() { &ground.cells } else { &self.pills };
        let usual = Pos::new((size.width - 1) / 2, size.height * 3 / 4);
        let cost = |pos: &Pos| {
            let distance = pos.x.abs_diff(usual.x) + pos.y.abs_diff(usual.y);
            let is_den = self.dens.cells.binary_search(pos).is_ok();
            let has_pill = self.pills.contains(*pos) || self.optional_power.contains(*pos);
            (is_den, distance + if has_pill { PILL_PENALTY } else { 0 })
        };
        // The rows near that cell come first, and the search ends at a row too far away to do
        // better.
        let region = ground.region_with_most(wanted);
        let mut best: Option<((bool, usize), Pos)> = None;
        for distance in 0..size.height {
            if best.is_some_and(|(least, _)| least < (false, distance)) {
                break;
            }
            let rows = [usual.y.wrapping_sub(distance), usual.y + distance];
            let cells = rows.into_iter().flat_map(|y| (0..size.width).map(move |x| Pos::new(x, y)));
            let costs = cells.filter(|pos| region.contains(*pos)).map(|pos| (cost(&pos), pos));
            best = costs.chain(best).min();
        }
        // That region is what he can reach, so the checks need not flood it again.
        _ = self.reachable.set(region);
        best.map(|(_, pos)| pos)
    }

    /// A den straight behind a door, so that a ghost that only walls turn can find its way out.
    fn behind_a_door(&self) -> Option<Pos> {
        let reachable = self.reachable()?;
        let size = self.size();
        let mut behind = Bits::new(size);
        for door in self.doors.iter() {
            for way in Direction::ALL {
                let in_front = self.open.neighbour(door, way);
                if !in_front.is_some_and(|pos| reachable.contains(pos)) {
                    continue;
                }
                match self.open.neighbour(door, way.opposite()) {
                    Some(inside) if !reachable.contains(inside) => behind.insert(inside),
                    _ => behind.insert(door),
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

    /// Pac-Man's start, if the grid does not show it.
    pub fn unwritten_pacman(&self) -> Vec<Unwritten> {
        self.pacmen.unwritten(Tile::Pacman)
    }

    /// The dens, if the grid does not show them. Picking one may take a search of the whole map.
    pub fn unwritten_dens(&self) -> Vec<Unwritten> {
        let has_no_ghosts = self.dialect.spec().ghosts == GhostStarts::OneAGhost;
        if has_no_ghosts { Vec::new() } else { self.ghost_starts().unwritten(Tile::Den) }
    }
}

pub(crate) fn unwritten_starts(draft: &Draft) -> Vec<Unwritten> {
    let starts = |terrain: Terrain| [terrain.unwritten_pacman(), terrain.unwritten_dens()];
    Terrain::of(draft).map(starts).into_iter().flatten().flatten().collect()
}
