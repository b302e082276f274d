//! Undo and redo, and taking another text as one step of them.

use crate::editor::{Document, EditResult, Editor, refuse};
use crate::map::draft::Draft;
use crate::map::grid::Pos;

/// Makes the map the same as `draft`, as one undo: a reload, or recovered work.
pub(crate) fn replace(editor: &mut Editor, draft: &Draft) {
    editor.finish_gesture();
    editor.attempt(|editor| editor.commit(&editor.draft().change_to(&draft.alone())));
}

pub(super) fn undo(editor: &mut Editor, mut count: usize) -> EditResult {
    // A gesture is the last change, even while it has changed nothing.
    if editor.gesture.take().is_some() && !editor.document.has_open_change() {
        count -= 1;
        editor.after_change();
    }
    travel(editor, count, Document::undo, "Nothing to undo")
}

pub(super) fn redo(editor: &mut Editor, count: usize) -> EditResult {
    travel(editor, count, Document::redo, "Nothing to redo")
}

/// Takes `count` steps through the history, with the cursor going to each change.
fn travel(
    editor: &mut Editor,
    count: usize,
    step: fn(&mut Document) -> Option<Pos>,
    at_the_end: &str,
) -> EditResult {
    for _ in 0..count {
        let place = step(&mut editor.document);
        editor.cursor.pos = place.unwrap_or(editor.cursor.pos);
        editor.after_change();
        if place.is_none() {
            return refuse(at_the_end);
        }
    }
    Ok(())
}
