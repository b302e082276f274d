//! Undo, redo, and replacing the whole map in one undo step.

use crate::editor::{Document, EditResult, Editor, refuse};
use crate::map::draft::Draft;
use crate::map::grid::Pos;

/// Makes the map the same as `draft` in one undo step, for a reload or for recovered work.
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
    step_through_history(editor, count, Document::undo, "Nothing to undo")
}

pub(super) fn redo(editor: &mut Editor, count: usize) -> EditResult {
    step_through_history(editor, count, Document::redo, "Nothing to redo")
}

/// Takes `count` steps through the history, with the cursor going to each change.
fn step_through_history(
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
