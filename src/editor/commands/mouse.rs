//! Drawing with the mouse.

use super::{drawing, selection};
use crate::editor::{Driver, Editor, Gesture, Tool};
use crate::map::grid::{Pos, Rect};

/// The button goes down on a cell.
pub(crate) fn click(editor: &mut Editor, pos: Pos) {
    editor.notice = None;
    editor.count = None;
    release(editor);
    let pos = editor.draft().size().clamp(pos);
    if let Some((gesture @ (Gesture::Float(_) | Gesture::Shape(_)), driver)) = &mut editor.gesture {
        *driver = Driver::Mouse;
        // A tool that was just chosen by its key has drawn nothing yet, and starts at the click.
        if let Gesture::Shape(anchor) = gesture
            && *anchor == editor.cursor.pos
        {
            *anchor = pos;
        }
        drawing::move_to(editor, pos);
        return;
    }
    editor.finish_gesture();
    editor.cursor.pos = pos;
    let is_grabbed = |selected: Rect| selected.contains(pos) && selected.size.area() > 1;
    if editor.toolbox.tool == Tool::Select && editor.cursor.selection.is_some_and(is_grabbed) {
        editor.attempt(|editor| selection::lift(editor, Driver::Mouse));
    } else {
        drawing::begin_gesture(editor, Driver::Mouse);
    }
}

/// The mouse moves with the button down. Without a click before it, this does nothing.
pub(crate) fn drag(editor: &mut Editor, pos: Pos) {
    if editor.is_dragging() {
        drawing::move_to(editor, editor.draft().size().clamp(pos));
    }
}

/// Ends a drag. Terminals can lose the button's release, so any other input calls this too.
pub(crate) fn release(editor: &mut Editor) {
    if editor.is_dragging() {
        editor.finish_gesture();
    }
}
