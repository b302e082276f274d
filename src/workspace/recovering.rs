//! Offering the work that an earlier editor left behind.

use std::time::SystemTime;

use super::file::OpenFile;
use super::{Workspace, autosave};
use crate::editor::{Action, commands};
use crate::files::Orphan;
use crate::grid::Size;
use crate::map::Draft;
use crate::text::visible_path;

/// What to tell the author. [`recover`], [`pass_over`] or [`delete`] answers it.
pub(crate) struct Offer {
    pub size: Size,
    pub written: SystemTime,
    /// Whether the file has changed since the work began.
    pub is_outdated: bool,
}

/// The newest work on the open map. Work that the file already holds is deleted on the way.
pub(crate) fn offer(workspace: &mut Workspace) -> Option<Offer> {
    let Workspace { file, autosave, .. } = workspace;
    loop {
        let orphan = autosave.recovery.orphan(file.origin.source())?;
        if file.base != Some(orphan.draft.to_bytes()) {
            let is_outdated = is_outdated(&orphan, file);
            let offer = Offer { size: orphan.draft.size(), written: orphan.written, is_outdated };
            autosave.offered = Some(orphan);
            return Some(offer);
        }
        if !orphan.discard() {
            return None;
        }
    }
}

/// Takes the offered work as one unsaved change.
pub(crate) fn recover(workspace: &mut Workspace) {
    let Workspace { editor, file, autosave, .. } = workspace;
    let Some(orphan) = autosave.offered.take() else {
        return;
    };
    if is_outdated(&orphan, file) {
        // The work has not seen this version of the file, so saving has to ask.
        file.base = None;
    }
    file.is_shared = true;
    let work = read_like(editor.draft(), &orphan.draft);
    if work.rows().is_empty() {
        let place = visible_path(orphan.file());
        editor.refuse(format!("No maze can be found in that work. Its text is in {place}"));
        return;
    }
    if work.is_scanned() {
        file.dialect = Some(work.dialect().clone());
    }
    commands::replace(editor, &work);
    let undo = Action::Undo.key();
    editor.inform(format!("Recovered, and not yet saved; {undo} takes that back"));
    autosave::keep(workspace);
    workspace.autosave.recovery.adopt(orphan);
}

/// Leaves the offered work, if there is any, for this or another editor to offer again.
pub(crate) fn pass_over(workspace: &mut Workspace) {
    workspace.autosave.offered = None;
}

pub(crate) fn delete(workspace: &mut Workspace) {
    if let Some(orphan) = workspace.autosave.offered.take() {
        orphan.discard();
    }
}

fn is_outdated(orphan: &Orphan, file: &OpenFile) -> bool {
    file.base.as_ref().is_some_and(|bytes| !orphan.started_from(bytes))
}

/// The work in today's version of its dialect, if that is the `open` map's and still reads it.
fn read_like(open: &Draft, work: &Draft) -> Draft {
    if work.is_scanned() && work.dialect().name() == open.dialect().name() {
        let reread = work.maze_in(open.dialect(), work.number().maze);
        if reread.can_be_edited() {
            return reread;
        }
    }
    work.clone()
}
