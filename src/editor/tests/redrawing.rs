//! Drawing with help.

use super::{assert_refused, open_draft, press};
use crate::editor::Editor;
use crate::map::draft::Draft;
use crate::map::grid::{Pos, Rect};

/// The editor on the arcade maze, with its lower left part selected.
fn with_selection() -> (Editor, Rect) {
    let mut editor = open_draft(Draft::built_in());
    press(&mut editor, "19↓s11↓13→<Enter>");
    (editor, Rect::parse("20:1-31:14").unwrap())
}

fn changed(editor: &Editor) -> Vec<Pos> {
    let old = Draft::built_in();
    old.size().positions().filter(|pos| old.tile(*pos) != editor.draft().tile(*pos)).collect()
}

#[test]
fn each_press_gives_another_result_and_one_undo_takes_all_back() {
    let (mut editor, selection) = with_selection();
    for _ in 0..3 {
        let before = editor.draft().text().to_owned();
        press(&mut editor, "j");
        assert_ne!(editor.draft().text(), before, "{:?}", editor.notice);
        assert!(changed(&editor).iter().all(|pos| selection.contains(*pos)));
        assert!(editor.document.problems().is_empty());
    }
    press(&mut editor, "u");
    assert!(changed(&editor).is_empty() && !editor.document.is_modified());
}

#[test]
fn with_the_mirror_on_the_other_side_follows() {
    let (mut editor, _) = with_selection();
    press(&mut editor, "mj");
    let (changed, size) = (changed(&editor), editor.draft().size());
    assert!(
        !changed.is_empty() && changed.iter().all(|pos| changed.contains(&size.mirror_x(*pos)))
    );
}

#[test]
fn the_other_key_redraws_everything_but_the_selection() {
    let (mut editor, selection) = with_selection();
    press(&mut editor, "J");
    let changed = changed(&editor);
    assert!(!changed.is_empty() && changed.iter().all(|pos| !selection.contains(*pos)));
}

#[test]
fn a_selection_that_cannot_change_is_refused_with_the_cause() {
    let mut editor = open_draft(Draft::built_in());
    press(&mut editor, "13↓12→s2↓3→<Enter>j");
    assert_refused(&editor, "the ghost house");
    assert!(!editor.document.is_modified());
}
