//! Keeping the recovery file in step with the map.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::Workspace;
use super::link::Link;
use crate::editor::{Document, Fingerprint, UnsavedMaze, Work};

/// Counted from the first edit that the recovery file lacks, so steady drawing cannot postpone it.
pub(super) const DELAY: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Parting {
    /// The author has saved the work, or given it up.
    Chosen,
    /// A signal or a crash has ended the editor.
    Forced,
}

/// Says that a recovery file holds unsaved work on this path, or on an untitled map if `None`.
pub(crate) struct KeptWork(pub Option<PathBuf>);

/// Writes or removes the recovery file if that is due, and returns when it next will be.
pub(crate) fn update(workspace: &mut Workspace, now: Instant) -> Option<Instant> {
    if !workspace.has_unsaved_work() {
        workspace.autosave.clear();
    } else if workspace.autosave.kept != Some(workspace.stamp()) {
        let due = *workspace.autosave.due.get_or_insert(now + DELAY);
        if due <= now {
            keep(workspace);
        }
    }
    workspace.autosave.due
}

/// Returns once any unsaved work is on disk.
pub(crate) fn flush(workspace: &mut Workspace) {
    if workspace.has_unsaved_work() {
        keep(workspace);
        workspace.autosave.recovery.wait();
    }
}

pub(crate) fn close(workspace: &mut Workspace, parting: Parting) -> Option<KeptWork> {
    if parting == Parting::Forced && workspace.has_unsaved_work() {
        keep(workspace);
    } else {
        workspace.autosave.clear();
    }
    let has_file = workspace.autosave.recovery.finish();
    has_file.then(|| KeptWork(workspace.file.origin.source().map(Path::to_owned)))
}

pub(super) fn keep(workspace: &mut Workspace) {
    let Workspace { editor, file, link, parked, .. } = &*workspace;
    let unsaved = |document: &Document, link: &Link| UnsavedMaze {
        number: link.index.map(|index| index + 1),
        base: link.base.as_ref().map(Fingerprint::of),
        draft: document.draft().clone(),
    };
    let open = workspace.is_open_maze_unsaved().then(|| unsaved(&editor.document, link));
    let others = parked.iter().filter(|parked| parked.is_unsaved());
    let mazes = open.into_iter().chain(others.map(|other| unsaved(&other.document, &other.link)));
    let host = file.mazes.first().filter(|maze| maze.is_scanned()).cloned();
    workspace.autosave.recovery.keep(file.origin.source(), Work { host, mazes: mazes.collect() });
    workspace.autosave.kept = Some(workspace.stamp());
    workspace.autosave.due = None;
}
