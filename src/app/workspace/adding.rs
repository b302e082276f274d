//! Adding a maze to the open file. The file is written at once, and changes to its other mazes stay
//! unsaved in the editor.

use std::path::Path;

use super::file::on_disk;
use super::{Workspace, turning};
use crate::app::files;
use crate::design::convert::{Converted, Slot, describe, put};
use crate::map::draft::Draft;

/// Why no maze can be added, if that is so.
pub(crate) fn objection(workspace: &Workspace) -> Option<String> {
    room(workspace).err()
}

/// Adds `maze`, which is in the file's dialect, and turns to it.
pub(crate) fn add(workspace: &mut Workspace, maze: Draft) -> Result<(), String> {
    let (path, slot, how) = room(workspace)?;
    let dialect = maze.dialect().clone();
    let added = put(Converted { draft: maze, remarks: Vec::new() }, &dialect, &slot);
    let added = added.map_err(|misfit| misfit.to_string())?.draft;
    files::save(path, &added.to_bytes()).map_err(|error| files::cause(&error))?;
    workspace.read_file().map_err(|error| files::cause(&error))?;
    workspace.file.has_unreported_change = false;
    turning::go_to_maze(workspace, added.number().maze - 1);
    workspace.editor.inform(format!("Added {} {how}", describe(&added)));
    Ok(())
}

/// The open file, the slot after its last maze as the file is now, and how that slot was made.
fn room(workspace: &Workspace) -> Result<(&Path, Slot, String), String> {
    let unsaved = || "this map has not been saved yet".to_owned();
    let path = workspace.file.origin.file().ok_or_else(unsaved)?;
    let file = on_disk(path).map_err(|error| files::cause(&error))?.ok_or_else(unsaved)?;
    let dialect = workspace.file.dialect_for(workspace.editor.draft());
    let (slot, how) = Slot::after_last(&file, dialect).map_err(|why| why.to_string())?;
    Ok((path, slot, how))
}
