//! Answering changes that others make to the map's file and its settings.

use std::path::{Path, PathBuf};

use super::file::on_disk;
use super::{Workspace, merging};
use crate::editor::{Action, Request, commands};
use crate::files::{self, Configs};
use crate::map::Draft;

/// A version on disk that would replace unsaved changes. [`reload`] takes it; to keep the
/// changes, drop it.
pub(crate) struct Conflict(Draft);

/// The files whose changes matter, whether or not they exist.
pub(crate) fn paths_to_watch(workspace: &Workspace) -> Vec<PathBuf> {
    let mut paths = Configs::candidates(workspace.file.origin.source());
    paths.extend(workspace.file.origin.file().map(Path::to_owned));
    paths
}

/// Follows the settings, and reloads an unmodified map. Each version on disk is answered once.
pub(crate) fn look_at_disk(workspace: &mut Workspace) -> Option<Conflict> {
    workspace.file.may_have_changed = false;
    workspace.follow_settings();
    let Workspace { editor, file, .. } = workspace;
    let path = file.origin.file()?;
    file.is_read_only = files::is_read_only(path);
    let text = on_disk(path).ok().flatten();
    let bytes = text.as_ref().map(Draft::to_bytes);
    let is_news = bytes != file.seen && bytes != file.base;
    file.seen = bytes;
    if !is_news {
        return None;
    }
    file.is_shared = true;
    let name = file.origin.name();
    let Some(text) = text else {
        let save = Request::Save.key();
        editor.refuse(format!("{name} is gone from disk. The map is kept; {save} saves it"));
        return None;
    };
    let draft = text.maze_in(file.dialect_for(editor.draft()), editor.draft().number().maze);
    if !draft.can_be_edited() {
        editor.refuse(format!("{name} on disk is no longer a map. The map is kept here"));
        return None;
    }
    if !editor.document.is_modified() {
        reload(workspace, &Conflict(draft));
    } else if merging::only_code_differs(file.base.as_deref(), &text, editor.draft()) {
        file.base = file.seen.clone();
        editor.inform(format!("{name} changed on disk, but not its maze; a save keeps both"));
    } else {
        return Some(Conflict(draft));
    }
    None
}

/// As one step of history, so that nothing is lost.
pub(crate) fn reload(workspace: &mut Workspace, Conflict(draft): &Conflict) {
    let Workspace { editor, file, .. } = workspace;
    commands::replace(editor, draft);
    editor.document.mark_saved();
    file.base = Some(draft.to_bytes());
    let undo = Action::Undo.key();
    editor.inform(format!("Reloaded, because the file changed on disk; {undo} takes that back"));
}
