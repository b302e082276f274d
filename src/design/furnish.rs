//! Adds and removes ghosts, power pills and special symbols, until a maze has the required numbers.

use std::cmp::Reverse;

use super::symmetry::Symmetry;
use crate::lint::Requirements;
use crate::map::dialect::Symbol;
use crate::map::draft::{Cell, Draft, Ink, Patch, Tile};
use crate::map::grid::{Bits, Flood, Pos};
use crate::map::terrain::Terrain;

/// A new ghost starts at least this many cells from Pac-Man.
const FAIR_DISTANCE: usize = 3;

/// Changes only the `free` cells, and no walls. What cannot be done there is left undone.
pub(super) fn furnish(maze: &mut Draft, free: &Bits, symmetry: Symmetry, required: &Requirements) {
    let dialect = maze.dialect().clone();
    for (text, count) in &required.counts {
        let Some(symbol) = dialect.legend().find(text) else {
            continue;
        };
        let tile = dialect.legend().tile(symbol);
        if !matches!(tile, Tile::PowerPill | Tile::Den | Tile::Other) {
            continue;
        }
        let symmetry = if tile == Tile::Den { Symmetry::default() } else { symmetry };
        let found = Vec::from_iter(maze.cells_written_as(text));
        let wanted = count.nearest(found.len());
        let patch: Patch = if wanted > found.len() {
            let cells = new_cells(maze, symbol, free, symmetry, wanted - found.len());
            cells.into_iter().map(|pos| (pos, Ink { tile, symbol: Some(symbol) })).collect()
        } else {
            let spare = Bits::from_cells(free.size(), found.iter().copied()).and(free);
            let cells = in_orbits(spare, symmetry, found.len() - wanted, |cells, _| cells.nth(0));
            cells.into_iter().map(|pos| (pos, dialect.nearest(Tile::Pill))).collect()
        };
        maze.apply(&maze.paint(&patch));
    }
}

/// A ghost goes near the others. Anything else goes as far from its like and the starts as it can.
fn new_cells(
    maze: &Draft,
    symbol: Symbol,
    free: &Bits,
    symmetry: Symmetry,
    count: usize,
) -> Vec<Pos> {
    let Some(terrain) = Terrain::of(maze) else {
        return Vec::new();
    };
    let (size, tile) = (terrain.size(), maze.dialect().legend().tile(symbol));
    let is_plain = |pos: &Pos| matches!(maze.tile(*pos), Some(Tile::Pill | Tile::Floor));
    let pacmen = &terrain.pacmen.cells;
    let is_fair =
        |pos: &Pos| pacmen.iter().all(|start| size.crow_distance(*start, *pos) >= FAIR_DISTANCE);
    if tile == Tile::Den {
        let Some(den) = terrain.ghost_starts().cells.first().copied() else {
            return Vec::new();
        };
        let mut flood = Flood::new(&terrain.open, den);
        let near = flood.cells(&terrain.open).filter(|pos| free.contains(*pos));
        return near.filter(is_plain).filter(is_fair).take(count).collect();
    }
    let reachable = terrain.reachable().map_or_else(|| Bits::new(size), |cells| cells.and(free));
    let plain = Bits::from_cells(size, reachable.iter().filter(is_plain).filter(is_fair));
    let others = Vec::from_iter(maze.find(Cell::Tile(tile)).chain(pacmen.iter().copied()));
    in_orbits(plain, symmetry, count, |cells, taken| {
        let distance = |pos: &Pos, other: &Pos| pos.x.abs_diff(other.x) + pos.y.abs_diff(other.y);
        let room = |pos: &Pos| others.iter().chain(taken).map(|other| distance(pos, other)).min();
        cells.iter().min_by_key(|pos| Reverse(room(pos)))
    })
}

/// Takes `count` of the `cells`, each with its mirror images if the number allows. `choose` is
/// given the cells to choose from, and those that are taken.
pub(super) fn in_orbits(
    mut cells: Bits,
    symmetry: Symmetry,
    count: usize,
    choose: impl Fn(&Bits, &[Pos]) -> Option<Pos>,
) -> Vec<Pos> {
    let (size, mut taken) = (cells.size(), Vec::new());
    while taken.len() < count {
        let fits = |pos: &Pos| {
            let orbit = symmetry.orbit(size, *pos);
            orbit.len() <= count - taken.len() && orbit.iter().all(|twin| cells.contains(*twin))
        };
        let mirrored = choose(&Bits::from_cells(size, cells.iter().filter(fits)), &taken);
        let alone = || choose(&cells, &taken).map(|pos| vec![pos]);
        let Some(group) = mirrored.map(|pos| symmetry.orbit(size, pos)).or_else(alone) else {
            break;
        };
        group.iter().for_each(|pos| cells.remove(*pos));
        taken.extend(group);
    }
    taken
}
