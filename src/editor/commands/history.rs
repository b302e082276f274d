//! Undo and redo, and taking another text as one step of them.

use crate::editor::{Editor, Outcome, refuse};
use crate::map::Draft;

/// Makes the map the same as `draft`, as one undo: a reload, or recovered work.
pub(crate) fn replace(editor: &mut Editor, draft: &Draft) {
    editor.finish_gesture();
    editor.attempt(|editor| editor.commit(&editor.draft().change_to(draft)));
}

pub(super) fn undo(editor: &mut Editor, mut count: usize) -> Outcome {
    // A gesture is the last change, even while it has changed nothing.
    if editor.gesture.take().is_some() && !editor.document.has_open_change() {
        count -= 1;
        editor.after_change();
    }
    for _ in 0..count {
        let place = editor.document.undo();
        editor.cursor.pos = place.unwrap_or(editor.cursor.pos);
        editor.after_change();
        if place.is_none() {
            return refuse("Nothing to undo");
        }
    }
    Ok(())
}

pub(super) fn redo(editor: &mut Editor, count: usize) -> Outcome {
    for _ in 0..count {
        let place = editor.document.redo();
        editor.cursor.pos = place.unwrap_or(editor.cursor.pos);
        editor.after_change();
        if place.is_none() {
            return refuse("Nothing to redo");
        }
    }
    Ok(())
}
