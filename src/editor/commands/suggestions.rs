//! Previewing suggested changes on the map, one at a time.

use crate::design::tune::{Change, Wish};
use crate::editor::{Action, Driver, Editor, Gesture, Request};
use crate::map::grid::Pos;
use crate::support::text::capitalised;

/// The changes that were found for a wish, one of which is previewed.
pub(in crate::editor) struct Suggested {
    pub wish: Wish,
    /// Each with a few words on its effect.
    changes: Vec<(Change, String)>,
    shown: usize,
    /// The cells of the one that is shown.
    pub cells: Vec<Pos>,
}

/// Previews the first of the `changes`, of which there is at least one.
pub(crate) fn offer(editor: &mut Editor, wish: Wish, changes: Vec<(Change, String)>) {
    editor.finish_gesture();
    preview(editor, Suggested { wish, changes, shown: 0, cells: Vec::new() });
}

/// During a preview for the same wish, shows the next change. Otherwise it asks for a search.
pub(super) fn next_or_search(editor: &mut Editor, wish: Wish) -> Option<Request> {
    let is_preview =
        |(gesture, _): &mut (Gesture, Driver)| matches!(gesture, Gesture::Suggestion(_));
    let Some((Gesture::Suggestion(last), _)) = editor.gesture.take_if(is_preview) else {
        editor.finish_gesture();
        return Some(Request::Suggest(wish));
    };
    editor.document.cancel();
    if last.wish != wish {
        return Some(Request::Suggest(wish));
    }
    preview(editor, Suggested { shown: (last.shown + 1) % last.changes.len(), ..last });
    None
}

fn preview(editor: &mut Editor, mut suggested: Suggested) {
    let (change, effect) = &suggested.changes[suggested.shown];
    suggested.cells = change.cells.iter().map(|(pos, _)| *pos).collect();
    editor.extend(&editor.draft().paint(&change.patch()));
    editor.cursor.pos = suggested.cells[0];
    editor.after_change();
    let (number, all) = (suggested.shown + 1, suggested.changes.len());
    let keep = Action::Confirm.key();
    editor.inform(format!(
        "{number} of {all}. {}: {effect}. {keep} keeps it",
        capitalised(&change.title)
    ));
    editor.gesture = Some((Gesture::Suggestion(suggested), Driver::Keys));
}
