//! Going from one maze of the open file to another. Each keeps its changes and its history.

use super::Workspace;
use super::link::{Link, Parked};
use crate::editor::{Document, Turn};
use crate::map::draft::{Draft, Span, lines};

/// The open maze is the file's last in that direction.
pub(crate) struct NoFurtherMaze;

pub(crate) fn turn(workspace: &mut Workspace, way: Turn) -> Result<(), NoFurtherMaze> {
    let index = workspace.link.index.ok_or(NoFurtherMaze)?;
    let next = match way {
        Turn::Next => Some(index + 1).filter(|next| *next < workspace.file.mazes.len()),
        Turn::Previous => index.checked_sub(1),
    };
    go_to_maze(workspace, next.ok_or(NoFurtherMaze)?);
    Ok(())
}

/// Wraps around from the file's last maze to its first, or from the first to the last.
pub(crate) fn wrap_around(workspace: &mut Workspace, way: Turn) {
    let last = workspace.file.mazes.len().saturating_sub(1);
    go_to_maze(workspace, if way == Turn::Next { 0 } else { last });
}

/// Moves the cursor to the cell nearest to a line and column of the file, in whichever maze that
/// is.
pub(crate) fn go_to_line(workspace: &mut Workspace, line: usize, column: usize) {
    let has_begun = |maze: &Draft| maze.rows().first().is_some_and(|row| row.line.number <= line);
    let index = workspace.file.mazes.iter().rposition(has_begun).unwrap_or(0);
    go_to_maze(workspace, index);
    if let Some(maze) = workspace.link.maze_in(&workspace.file)
        && let Some(span) = character_at(maze.text(), line, column)
    {
        let editor = &mut workspace.editor;
        editor.cursor.pos = editor.draft().size().clamp(maze.nearest_cell(&span));
    }
}

pub(super) fn go_to_maze(workspace: &mut Workspace, index: usize) {
    let Workspace { editor, file, link, parked, .. } = workspace;
    let Some(maze) = file.mazes.get(index).filter(|_| link.index != Some(index)) else {
        return;
    };
    let next = match parked.iter().position(|parked| parked.link.index == Some(index)) {
        Some(at) => parked.remove(at),
        None if maze.can_be_edited() => Parked {
            document: Document::new(maze, editor.document.linter().clone()),
            link: Link::to(file, index),
        },
        None => {
            return editor.refuse(format!("Maze {} cannot be edited; lint says why", index + 1));
        }
    };
    show(workspace, next);
}

/// Shows a parked maze with unsaved changes. False if there is none.
pub(super) fn show_unsaved(workspace: &mut Workspace) -> bool {
    let Some(at) = workspace.parked.iter().position(Parked::is_unsaved) else {
        return false;
    };
    let next = workspace.parked.remove(at);
    show(workspace, next);
    true
}

/// Parks the open maze, and opens `next`.
pub(super) fn show(workspace: &mut Workspace, mut next: Parked) {
    next.document.set_linter(workspace.editor.document.linter().clone());
    if let Some(maze) = next.link.maze_in(&workspace.file) {
        next.document.room = maze.room();
    }
    let left = Parked {
        document: workspace.editor.turn_to(next.document),
        link: std::mem::replace(&mut workspace.link, next.link),
    };
    if left.is_unsaved() || left.link.matches_disk() && left.link.index.is_some() {
        workspace.parked.push(left);
    }
    workspace.era += 1;
    // The file's version of this maze may have changed while it was parked.
    workspace.file.may_have_changed |= !workspace.link.matches_disk();
}

/// A line or a column past the end means the end.
fn character_at(text: &str, line: usize, column: usize) -> Option<Span> {
    let line = lines(text).take(line.max(1)).last()?;
    let bytes = match line.text(text).char_indices().nth(column.saturating_sub(1)) {
        Some((offset, ch)) => line.start + offset..line.start + offset + ch.len_utf8(),
        None => line.end..line.end,
    };
    Some(line.span(text, bytes))
}
