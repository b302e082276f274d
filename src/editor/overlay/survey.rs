//! The overlays that are computed from the map. Those that use its terrain need rows of one length.

use super::{Layer, Mark};
use crate::design::compare::Comparison;
use crate::editor::Document;
use crate::game::engine::patrolled_cells;
use crate::map::grid::{Flood, Ground, Pos};
use crate::map::terrain::Terrain;

pub(super) fn unreachable(document: &Document) -> Option<Vec<Layer>> {
    let terrain = Terrain::of(document.draft())?;
    let cells = match terrain.reachable() {
        Some(reachable) => terrain.open.cells.without(reachable),
        None => terrain.open.cells.clone(),
    };
    Some(vec![Layer { mark: Mark::Unreachable, cells }])
}

pub(super) fn dead_ends(document: &Document) -> Option<Vec<Layer>> {
    let terrain = Terrain::of(document.draft())?;
    Some(vec![Layer { mark: Mark::DeadEnd, cells: terrain.dead_ends() }])
}

pub(super) fn unpatrolled(document: &Document) -> Option<Vec<Layer>> {
    let terrain = Terrain::of(document.draft())?;
    let patrolled = patrolled_cells(&terrain.open, &terrain.ghost_starts().cells);
    Some(vec![Layer { mark: Mark::NoGhosts, cells: terrain.in_play().cells.without(&patrolled) }])
}

/// Whether Pac-Man or a ghost can reach each cell first, at equal speeds.
pub(super) fn race(document: &Document) -> Option<Vec<Layer>> {
    let terrain = Terrain::of(document.draft())?;
    let (open, walkable) = (&terrain.open, terrain.walkable());
    let mut pacman = flood(walkable, &terrain.pacmen.cells);
    let mut ghosts = flood(open, &terrain.ghost_starts().cells);
    let mut pacman_first = Layer::empty(Mark::PacmanFirst, open.size());
    let mut ghosts_first = Layer::empty(Mark::GhostsFirst, open.size());
    for pos in open.cells.iter() {
        let by_pacman = pacman.as_mut().and_then(|flood| flood.distance(walkable, pos));
        let by_ghosts = ghosts.as_mut().and_then(|flood| flood.distance(open, pos));
        match (by_pacman, by_ghosts) {
            (None, None) => {}
            (Some(_), None) => pacman_first.cells.insert(pos),
            (Some(by_pacman), Some(by_ghosts)) if by_pacman < by_ghosts => {
                pacman_first.cells.insert(pos)
            }
            // A tie goes to the ghosts, since they would catch Pac-Man there.
            (_, Some(_)) => ghosts_first.cells.insert(pos),
        }
    }
    Some(vec![pacman_first, ghosts_first])
}

/// What has changed since the last save.
pub(super) fn unsaved(document: &Document) -> Option<Vec<Layer>> {
    let comparison = Comparison::of(document.saved(), document.draft());
    let size = comparison.new.size();
    let mut changed = Layer::empty(Mark::Changed, size);
    let mut inserted = Layer::empty(Mark::Inserted, size);
    for cell in comparison.cells() {
        match (cell.old, cell.new) {
            (Some(_), Some(pos)) => changed.cells.insert(pos),
            (None, Some(pos)) => inserted.cells.insert(pos),
            (_, None) => {}
        }
    }
    let mut after_deleted = Layer::empty(Mark::AfterDeleted, size);
    let rows = comparison.rows.after_deletions();
    let columns = comparison.columns.after_deletions();
    for pos in size.positions().filter(|pos| rows.contains(&pos.y) || columns.contains(&pos.x)) {
        after_deleted.cells.insert(pos);
    }
    let mut layers = vec![changed];
    layers.extend([inserted, after_deleted].into_iter().filter(|layer| !layer.cells.is_empty()));
    Some(layers)
}

fn flood(ground: &Ground, starts: &[Pos]) -> Option<Flood> {
    let (first, others) = starts.split_first()?;
    let mut flood = Flood::new(ground, *first);
    for start in others {
        flood.add_origin(*start);
    }
    Some(flood)
}
