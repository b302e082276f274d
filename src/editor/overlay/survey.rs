//! The overlays that are computed from the map. Those that use its terrain need rows of one length.

use super::{Layer, Mark};
use crate::design::compare::Comparison;
use crate::editor::Document;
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
