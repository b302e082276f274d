//! Everything that an author can do to the map, as functions over the [`Editor`].
//!
//! [`press`] turns a [`Key`] into an [`Action`], and [`perform`] passes the action to the file for
//! its topic. A command that cannot be carried out returns a refusal, which becomes the editor's
//! notice. The mouse enters through [`click`], [`drag`] and [`release`].

mod drawing;
mod history;
mod mouse;
mod problems;
mod redraw;
mod resize;
mod selection;
mod structure;
mod suggestions;

pub(crate) use drawing::{choose_brush, choose_tool, replace_tiles};
pub(crate) use history::replace;
pub(crate) use mouse::{click, drag, release};
pub(crate) use problems::{choose_problem, maze, maze_from_cursor};
pub(super) use redraw::LastRedraw;
pub(crate) use resize::resize;
pub(crate) use selection::paste_text;
pub(super) use suggestions::Suggested;
pub(crate) use suggestions::offer;

use super::actions::Part;
use super::{Action, Driver, EditResult, Editor, Key, Request, Turn};
use crate::map::draft::MAX_SIDE;

const INTERRUPT: Key = Key::Ctrl('c');

/// Handles a key. What needs a screen or a file comes back as a request.
pub(crate) fn press(editor: &mut Editor, key: Key) -> Option<Request> {
    if let Key::Char(ch) = key
        && let Some(digit) = ch.to_digit(10)
    {
        let count = editor.count.unwrap_or(0) * 10 + digit as usize;
        editor.count = (count > 0).then_some(count.min(MAX_SIDE));
        return None;
    }
    let key = key.by_place();
    if key == INTERRUPT {
        return copy_or_quit(editor);
    }
    let Some(action) = Action::of(key) else {
        editor.count = None;
        editor.refuse(why_nothing_happens(key));
        return None;
    };
    perform(editor, action)
}

pub(crate) fn perform(editor: &mut Editor, action: Action) -> Option<Request> {
    let count = editor.count.take().unwrap_or(1);
    editor.notice = None;
    release(editor);
    if !action.keeps_gesture() {
        editor.finish_gesture();
    }
    editor.attempt(|editor| run(editor, action, count)).flatten()
}

fn run(editor: &mut Editor, action: Action, count: usize) -> EditResult<Option<Request>> {
    let has_selection = editor.cursor.selection.is_some();
    match action {
        Action::Move(motion) => drawing::move_by(editor, motion, count),
        Action::Extend(way) => selection::extend(editor, way, count),
        Action::Paint(tile) => drawing::paint(editor, tile)?,
        Action::Use(tool) => drawing::use_tool(editor, tool),
        Action::Confirm => drawing::confirm(editor)?,
        Action::Cancel => drawing::cancel(editor),
        Action::Undo => history::undo(editor, count)?,
        Action::Redo => history::redo(editor, count)?,
        Action::SelectAll => selection::select_all(editor),
        Action::Copy => return selection::copy(editor).map(Some),
        Action::Cut => return selection::cut(editor).map(Some),
        Action::Paste => selection::paste(editor)?,
        Action::MoveSelection => selection::lift(editor, Driver::Keys)?,
        Action::Flip(axis) => selection::flip(editor, axis)?,
        Action::Rotate => selection::rotate(editor)?,
        Action::CycleMirror => drawing::cycle_mirror(editor),
        Action::MirrorHalf => structure::mirror_half(editor)?,
        Action::Redraw(side) => redraw::redraw(editor, side)?,
        Action::Tunnel => structure::open_tunnel(editor)?,
        Action::Insert(Part::Row) => structure::insert_rows(editor, count)?,
        Action::Insert(Part::Column) => structure::insert_columns(editor, count)?,
        Action::Insert(Part::Cell) => structure::insert_cells(editor, count)?,
        Action::Delete(Part::Row) => structure::delete_rows(editor, count)?,
        Action::Delete(Part::Column) => structure::delete_columns(editor, count)?,
        Action::Delete(Part::Cell) if has_selection => selection::clear(editor)?,
        Action::Delete(Part::Cell) => structure::delete_cells(editor, count)?,
        Action::NextProblem => problems::jump(editor, Turn::Next),
        Action::PreviousProblem => problems::jump(editor, Turn::Previous),
        Action::Turn(way) => return Ok(Some(Request::Turn(way))),
        Action::Fix => problems::offer_fix(editor)?,
        Action::CycleOverlay => editor.overlays.cycle(),
        Action::Ask(Request::Suggest(wish)) => {
            return Ok(suggestions::next_or_search(editor, wish));
        }
        Action::Ask(request) => return Ok(Some(request)),
    }
    Ok(None)
}

/// Ctrl-C copies the selection, or quits if there is none. The selection stays after copying, so
/// that pressing the key twice does not quit.
fn copy_or_quit(editor: &mut Editor) -> Option<Request> {
    let Some(selection) = editor.cursor.selection else {
        return perform(editor, Action::Ask(Request::Quit));
    };
    let request = perform(editor, Action::Copy);
    editor.cursor.selection = Some(selection);
    request
}

fn why_nothing_happens(key: Key) -> String {
    match key {
        Key::Char(ch) if ch.is_alphabetic() && !ch.is_ascii() => {
            format!("{key} does nothing: switch to a Latin, Cyrillic or Greek keyboard layout")
        }
        _ => format!("{key} does nothing; {} lists the keys", Request::Help.key()),
    }
}
