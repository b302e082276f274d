//! What people expect from other editors.

use super::{FIELD, after_keys, assert_edit, assert_refused, open_draft, press};
use crate::editor::actions::ACTIONS;
use crate::editor::{Action, Key, Request, commands};
use crate::testing::{read, rows};

#[test]
fn ctrl_shift_z_redoes() {
    let editor = after_keys("WPG.", "*u<Ctrl-Shift-Z>");
    assert_eq!(editor.draft().text(), rows("*PG."));
}

#[test]
fn ctrl_c_copies_a_selection_however_often_and_otherwise_quits() {
    let mut editor = open_draft(read("berkeley", &rows("%%%% %Po% %%%%")));
    assert_eq!(commands::press(&mut editor, Key::Ctrl('c')), Some(Request::Quit));

    press(&mut editor, "s↓2→");
    assert_eq!(commands::press(&mut editor, Key::Ctrl('c')), Some(Request::CopyOut));
    assert_eq!(commands::press(&mut editor, Key::Ctrl('c')), Some(Request::CopyOut));
    assert_eq!(editor.copied_text().unwrap(), "WWW\nWP*\n");
}

#[test]
fn caps_lock_and_everyday_keys_rewrite_no_map() {
    assert_edit("W*P.... WW.G...", "MMMMhH", "W*P.... WW.G...");
    assert_edit(FIELD, "WUD→D", "WW... ..... ..... .....");
}

#[test]
fn cyrillic_and_greek_letters_work_by_their_place_on_the_keyboard() {
    // On a Latin keyboard, these keys are `w`, `w`, `.` and `I`.
    assert_edit("....", "ц", "W...");
    assert_edit("....", "ς", "W...");
    assert_edit("W...", "ю", "....");
    assert_edit("PG..", "Ш", "P.G..");
}

#[test]
fn a_letter_of_an_unknown_layout_is_refused_with_the_reason() {
    let editor = after_keys("WPG.", "ש");
    assert_refused(&editor, "keyboard layout");
}

#[test]
fn every_action_is_found_by_each_of_its_keys_and_first_by_its_name() {
    for entry in ACTIONS {
        for key in entry.keys {
            assert_eq!(Action::of(*key), Some(entry.action), "{key}");
        }
        assert_eq!(
            crate::editor::find_actions(entry.name)[0].action,
            entry.action,
            "{}",
            entry.name
        );
    }
    assert_eq!(crate::editor::find_actions("TUNN")[0].action, Action::Tunnel);
    assert!(crate::editor::find_actions("xylophone").is_empty());
}

#[test]
fn an_action_on_a_function_key_has_a_plain_key_too() {
    for entry in ACTIONS {
        if let Key::F(_) = entry.keys[0] {
            assert!(matches!(entry.keys[1], Key::Char(_)), "{entry:?}");
        }
    }
}
