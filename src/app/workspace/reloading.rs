//! Answering changes that others make to the map's file and its settings.

use std::path::{Path, PathBuf};

use super::Workspace;
use super::link::{Link, OnDisk, has_more_text_than, is_same_maze};
use crate::app::files::{self, SettingsCache};
use crate::editor::{Action, Request, commands};
use crate::map::draft::Draft;

/// A version on disk that would replace unsaved changes. [`reload`] takes it; to keep the
/// changes, drop it.
pub(crate) struct Conflict(Draft);

/// The files whose changes matter, whether or not they exist.
pub(crate) fn paths_to_watch(workspace: &Workspace) -> Vec<PathBuf> {
    let mut paths = SettingsCache::candidates(workspace.file.origin.source());
    paths.extend(workspace.file.origin.file().map(Path::to_owned));
    paths
}

/// Follows the settings, and reloads an unmodified maze. Each version on disk is answered once.
pub(crate) fn look_at_disk(workspace: &mut Workspace) -> Option<Conflict> {
    workspace.file.may_have_changed = false;
    workspace.follow_settings();
    workspace.file.is_read_only = files::is_read_only(workspace.file.origin.file()?);
    // A file that cannot be read now is taken to be unchanged. A save reports the error.
    workspace.read_file().ok()?;
    let has_unreported_change = std::mem::take(&mut workspace.file.has_unreported_change);
    if workspace.link.on_disk == OnDisk::Changed {
        return answer_change(workspace);
    }
    if has_unreported_change {
        report_file_change(workspace);
    }
    None
}

/// Takes the version on disk as one step of the history, so that undo brings the changes back.
pub(crate) fn reload(workspace: &mut Workspace, Conflict(theirs): &Conflict) {
    let Workspace { editor, file, link, .. } = workspace;
    let brings_text = has_more_text_than(theirs, editor.draft());
    commands::replace(editor, theirs);
    editor.document.mark_saved();
    let text_came_at = brings_text.then(|| editor.document.revision()).or(link.text_came_at);
    *link = Link { index: link.index, base: Some(theirs.clone()), text_came_at, ..Link::default() };
    link.compare_with(file);
    let undo = Action::Undo.key();
    editor.inform(format!("Reloaded, because the file changed on disk; {undo} undoes that"));
}

fn answer_change(workspace: &mut Workspace) -> Option<Conflict> {
    let Workspace { editor, file, link, .. } = workspace;
    let theirs = link.maze_in(file)?.alone();
    if link.offered.as_ref().is_some_and(|offered| is_same_maze(offered, &theirs)) {
        return None;
    }
    link.offered = Some(theirs.clone());
    if !theirs.can_be_edited() {
        editor.refuse("This maze on disk can no longer be edited. Your version is kept here");
    } else if editor.document.is_modified() {
        return Some(Conflict(theirs));
    } else {
        reload(workspace, &Conflict(theirs));
    }
    None
}

/// Tells the author of a new version of the file in which the open maze is unchanged or missing.
fn report_file_change(workspace: &mut Workspace) {
    let Workspace { editor, file, link, .. } = workspace;
    let name = file.origin.name();
    if link.matches_disk() {
        if editor.document.room.is_among_other_text {
            editor.inform(format!(
                "{name} changed on disk, but not this maze; saving keeps both changes"
            ));
        }
    } else if file.contents.is_none() {
        let save = Request::Save.key();
        editor.refuse(format!("{name} is gone from disk. The map is kept; {save} saves it"));
    } else if file.has_its_mazes() {
        editor.refuse(format!("This maze is no longer in {name} on disk. It is kept here"));
    } else {
        editor.refuse(format!("{name} on disk is no longer a map. The map is kept here"));
    }
}
