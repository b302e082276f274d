//! Saving, without ever replacing other text, or a maze that the author has not seen.
//!
//! Every save reads its file first, and goes through [`put`].

use std::path::{Path, PathBuf};

use super::file::{OpenFile, is_same_file, on_disk};
use super::link::{Link, Parked, has_more_text_than, is_same_maze};
use super::{SaveTarget, Workspace, turning};
use crate::app::files;
use crate::design::convert::{Converted, NoSlot, Slot, convert_for, describe, put};
use crate::editor::commands;
use crate::export;
use crate::lint::is_several_maps;
use crate::map::draft::Draft;
use crate::support::text::visible_path;

/// Why the open maze was not saved. It is unchanged, here and on disk.
#[derive(Debug)]
pub(crate) enum Unsaved {
    /// The map has no file yet. Ask for a name, and call [`save_as`].
    NeedsName,
    /// Someone else has changed the maze in its file. To overwrite, call [`save_as`] with the
    /// target.
    ChangedOnDisk(Overwrite),
    /// A file with the new name exists. To overwrite, call [`save_as`] with the target.
    Exists(Overwrite),
    /// The file holds these mazes. [`SaveTarget::with_maze`] chooses one.
    WhichMaze(SaveTarget, Vec<String>),
    Failed {
        path: PathBuf,
        cause: String,
    },
}

/// What a save would replace.
#[derive(Debug)]
pub(crate) struct Overwrite {
    pub target: SaveTarget,
    /// Such as "the 9x7 maze at line 5"; `None` if the file holds nothing but that maze.
    pub maze: Option<String>,
}

/// Saves the open maze, and then every other maze of its file that has changes. If one of those
/// cannot be saved, it becomes the open maze.
pub(crate) fn save(workspace: &mut Workspace) -> Result<(), Unsaved> {
    let target = own_target(workspace).ok_or(Unsaved::NeedsName)?;
    save_as(workspace, target)
}

pub(crate) fn save_as(workspace: &mut Workspace, target: SaveTarget) -> Result<(), Unsaved> {
    let is_own = |own: SaveTarget| own.path == target.path && own.dialect == target.dialect;
    if own_target(workspace).is_some_and(is_own) && target.maze.is_none() {
        save_to_own_file(workspace, target)?;
        return save_parked(workspace);
    }
    let theirs = on_disk(&target.path).map_err(|error| failure(&target, files::cause(&error)))?;
    if theirs.is_none()
        && let Some(copy) = whole_copy(workspace, &target)
    {
        return save_copy(workspace, &target, copy);
    }
    save_to_other_file(workspace, target, theirs)
}

fn own_target(workspace: &Workspace) -> Option<SaveTarget> {
    let dialect = workspace.file.dialect_for(workspace.editor.draft());
    Some(SaveTarget::at(workspace.file.origin.file()?.to_owned(), dialect.clone()))
}

fn save_parked(workspace: &mut Workspace) -> Result<(), Unsaved> {
    let (index, cursor) = (workspace.link.index, workspace.editor.cursor.pos);
    while turning::show_unsaved(workspace) {
        let target = own_target(workspace).ok_or(Unsaved::NeedsName)?;
        save_to_own_file(workspace, target)?;
    }
    if let Some(index) = index.filter(|index| workspace.link.index != Some(*index)) {
        turning::go_to_maze(workspace, index);
        workspace.editor.cursor.pos = workspace.editor.draft().size().clamp(cursor);
    }
    Ok(())
}

fn save_to_own_file(workspace: &mut Workspace, target: SaveTarget) -> Result<(), Unsaved> {
    // The watcher can miss a change, so the file itself is asked.
    workspace.read_file().map_err(|error| failure(&target, files::cause(&error)))?;
    let slot = own_slot(workspace, &target)?;
    let saved = prepare(workspace, &target, &slot)?;
    if !workspace.link.matches_disk() {
        let theirs = workspace.file.contents.as_ref();
        require_consent(&target, theirs, &slot).map_err(Unsaved::ChangedOnDisk)?;
    }
    write(&target, &saved.draft)?;
    move_to(workspace, &target, saved);
    Ok(())
}

/// Where the open maze goes in its own file.
fn own_slot(workspace: &Workspace, target: &SaveTarget) -> Result<Slot, Unsaved> {
    let Workspace { editor, file, link, .. } = workspace;
    let last_known = link.index.map(|index| &file.mazes[index]);
    let Some(contents) = file.contents.as_ref().filter(|_| !file.is_blank()) else {
        return Ok(last_known.map_or(Slot::WholeFile, slot_of));
    };
    let number = match link.maze_in(file) {
        Some(theirs) if link.may_replace(theirs, &editor.document) => return Ok(slot_of(theirs)),
        Some(theirs) if theirs.is_scanned() => Some(theirs.number().maze),
        None if file.has_its_mazes() => {
            return Err(failure(target, "this maze is no longer in the file"));
        }
        _ => None,
    };
    find_slot(workspace, target, contents, number)
}

fn slot_of(maze: &Draft) -> Slot {
    if maze.is_scanned() { Slot::cells_of(maze.clone()) } else { Slot::WholeFile }
}

fn save_to_other_file(
    workspace: &mut Workspace,
    target: SaveTarget,
    theirs: Option<Draft>,
) -> Result<(), Unsaved> {
    let slot = match &theirs {
        Some(theirs) => find_slot(workspace, &target, theirs, target.maze)?,
        None => Slot::WholeFile,
    };
    let saved = prepare(workspace, &target, &slot)?;
    require_consent(&target, theirs.as_ref(), &slot).map_err(Unsaved::Exists)?;
    write(&target, &saved.draft)?;
    if workspace.parked.iter().any(Parked::is_unsaved) {
        stay_for_other_work(workspace, &target.path);
    } else {
        workspace.parked.clear();
        move_to(workspace, &target, saved);
    }
    Ok(())
}

/// Moving to the new file would lose the changes to other mazes of the old one.
fn stay_for_other_work(workspace: &mut Workspace, saved_to: &Path) {
    workspace.editor.document.mark_saved();
    workspace.link = Link::default();
    turning::show_unsaved(workspace);
    let (new, old) = (visible_path(saved_to), workspace.file.origin.name());
    workspace.editor.caution(format!("Saved {new}. This maze of {old} has unsaved changes too"));
}

/// The file to write, if Save As copies the whole file. It does for a name with the same extension,
/// as from `game.py` to `game2.py`, if the maze still fits among the text. Otherwise it saves only
/// the maze.
fn whole_copy(workspace: &Workspace, target: &SaveTarget) -> Option<Converted> {
    let Workspace { file, link, .. } = workspace;
    let maze = &file.mazes[link.index?];
    let is_alike = file.origin.source()?.extension() == target.path.extension()
        && file.dialect.as_ref() == Some(&target.dialect);
    (is_alike && maze.is_scanned()).then(|| prepare(workspace, target, &slot_of(maze)).ok())?
}

fn save_copy(
    workspace: &mut Workspace,
    target: &SaveTarget,
    copy: Converted,
) -> Result<(), Unsaved> {
    write(target, &copy.draft)?;
    move_to(workspace, target, copy);
    // The copy was just created, so it cannot hold changes by others that need a question.
    for Parked { link, .. } in &mut workspace.parked {
        *link = link.index.map_or_else(Link::default, |index| Link::to(&workspace.file, index));
    }
    save_parked(workspace)
}

fn find_slot(
    workspace: &Workspace,
    target: &SaveTarget,
    theirs: &Draft,
    number: Option<usize>,
) -> Result<Slot, Unsaved> {
    if export::needs_converting(theirs, Some(&target.dialect)) {
        return Err(failure(target, "it is a Tiled map, whose layers are not rows of text"));
    }
    let open = workspace.file.dialect_for(workspace.editor.draft());
    match Slot::find(theirs, &target.dialect, number, open) {
        Ok(slot) => Ok(slot),
        // The question that follows names the grid, and leaves it to the author.
        Err(NoSlot::Doubtful(grid)) => Ok(Slot::Cells(grid)),
        Err(NoSlot::Several(mazes)) => {
            Err(Unsaved::WhichMaze(target.clone(), mazes.iter().map(describe).collect()))
        }
        Err(refusal) => Err(failure(target, refusal)),
    }
}

/// The file to write. A map with errors is saved as it is, but cannot be converted.
fn prepare(workspace: &Workspace, target: &SaveTarget, slot: &Slot) -> Result<Converted, Unsaved> {
    let draft = workspace.editor.draft();
    let maze = if *draft.dialect() == target.dialect {
        Converted { draft: draft.clone(), remarks: Vec::new() }
    } else {
        convert_for(slot, draft, &target.dialect)
            .map_err(|faults| failure(target, faults[0].message()))?
    };
    put(maze, draft.dialect(), slot).map_err(|misfit| failure(target, misfit))
}

fn require_consent(
    target: &SaveTarget,
    theirs: Option<&Draft>,
    slot: &Slot,
) -> Result<(), Overwrite> {
    if theirs.is_none() || is_same_file(theirs, target.agreed.as_deref()) {
        return Ok(());
    }
    let target = SaveTarget { agreed: theirs.cloned().map(Box::new), ..target.clone() };
    Err(Overwrite { target, maze: slot.among_other_text().map(describe) })
}

fn write(target: &SaveTarget, file: &Draft) -> Result<(), Unsaved> {
    files::save(&target.path, &file.to_bytes())
        .map_err(|error| failure(target, files::cause(&error)))
}

/// Makes the file that was just written the open one, and tells the author.
fn move_to(workspace: &mut Workspace, target: &SaveTarget, saved: Converted) {
    let contents = Draft::new(saved.draft.text().to_owned(), saved.draft.encoding());
    // A native map that went in under a title is edited with that title from now on.
    let is_native_again = *saved.draft.dialect() != target.dialect
        && contents.can_be_edited()
        && !is_several_maps(&contents);
    let maze = if is_native_again { contents.clone() } else { saved.draft };
    let mut news = vec![format!("Saved {}", visible_path(&target.path))];
    news.extend(saved.remarks);

    let Workspace { editor, file, link, parked, .. } = workspace;
    if editor.document.is_modified() && editor.draft().has_shaped_walls() {
        news.push(
            "this game has a symbol for each shape of wall, so neighbouring walls change too"
                .into(),
        );
    }
    let stays = file.origin.file() == Some(&target.path);
    if !stays || file.dialect.as_ref() != Some(maze.dialect()) {
        news.extend(target.reopening_remark(&maze));
    }
    let brings_text = has_more_text_than(&maze, editor.draft());
    // A conversion is a step of the history, so that undo brings back what it lost.
    if maze.dialect() != editor.draft().dialect() || !is_same_maze(&maze, editor.draft()) {
        commands::replace(editor, &maze);
    }
    editor.document.mark_saved();
    editor.document.room = maze.room();
    *file = OpenFile::holding(target.path.clone(), Some(contents), &maze);
    let text_came_at = brings_text.then(|| editor.document.revision()).or(link.text_came_at);
    *link = Link { text_came_at, ..Link::to(file, maze.number().maze - 1) };
    for other in parked {
        other.link.compare_with(file);
    }
    if maze.reads_back() {
        editor.inform(news.join("; "));
    } else {
        editor.refuse(news.join("; ") + ", but it will not be read back as the same maze");
    }
}

fn failure(target: &SaveTarget, cause: impl ToString) -> Unsaved {
    Unsaved::Failed { path: target.path.clone(), cause: cause.to_string() }
}
