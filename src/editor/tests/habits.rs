//! What people expect from other editors.

use super::{FIELD, assert_edit, assert_refused, open, open_draft, press};
use crate::editor::actions::ACTIONS;
use crate::editor::{Action, Key, Request, commands};
use crate::grid::Pos;
use crate::testing::{read, rows};

#[test]
fn delete_clears_a_selection() {
    assert_edit("WWWW WPGW", "s2→<Del>", "...W WPGW");
}

#[test]
fn ctrl_shift_z_redoes() {
    let mut editor = open("WPG.");

    press(&mut editor, "*u<Ctrl-Shift-Z>");

    assert_eq!(editor.draft().text(), rows("*PG."));
}

#[test]
fn ctrl_c_copies_a_selection_however_often_and_otherwise_quits() {
    let mut editor = open_draft(read("berkeley", &rows("%%%% %Po% %%%%")));
    assert_eq!(commands::press(&mut editor, Key::Ctrl('c')), Some(Request::Quit));

    press(&mut editor, "s↓2→");
    assert_eq!(commands::press(&mut editor, Key::Ctrl('c')), Some(Request::Share));
    assert_eq!(commands::press(&mut editor, Key::Ctrl('c')), Some(Request::Share));
    assert_eq!(editor.copied_text().unwrap(), "WWW\nWP*\n");
}

#[test]
fn caps_lock_and_everyday_keys_rewrite_no_map() {
    assert_edit("W*P.... WW.G...", "MMMMhH", "W*P.... WW.G...");
    assert_edit(FIELD, "WUD→D", "WW... ..... ..... .....");
}

#[test]
fn cyrillic_and_greek_letters_work_by_their_place_on_the_keyboard() {
    // In the places of `w`, `w`, `.` and `I`.
    assert_edit("....", "ц", "W...");
    assert_edit("....", "ς", "W...");
    assert_edit("W...", "ю", "....");
    assert_edit("PG..", "Ш", "P.G..");
}

#[test]
fn a_letter_of_an_unknown_layout_is_refused_with_the_reason() {
    let mut editor = open("WPG.");

    press(&mut editor, "ש");

    assert_refused(&editor, "layouts");
}

#[test]
fn no_key_has_two_actions() {
    for entry in ACTIONS {
        for key in entry.keys {
            assert_eq!(Action::of(*key), Some(entry.action), "{key}");
        }
    }
}

#[test]
fn an_action_on_a_function_key_has_a_plain_key_too() {
    for entry in ACTIONS {
        if let Key::F(_) = entry.keys[0] {
            assert!(matches!(entry.keys[1], Key::Char(_)), "{entry:?}");
        }
    }
}

#[test]
fn every_action_is_found_first_by_its_name() {
    for entry in ACTIONS {
        assert_eq!(Action::find(entry.name)[0].action, entry.action, "{}", entry.name);
    }
    assert_eq!(Action::find("TUNN")[0].action, Action::Tunnel);
    assert!(Action::find("teleport").is_empty());
}

#[test]
fn a_line_and_column_lead_to_the_nearest_cell_in_their_maze() {
    let text = "a = ['#####',\n     '#P..#',\n     '#####']\n\
        b = ['#####',\n     '#..P#',\n     '#####']\n";
    let mut editor = open_draft(read("jpacman", text));
    let cases = [
        ((2, 9), 1, Pos::new(2, 1)),
        ((5, 10), 2, Pos::new(3, 1)),
        ((1, 1), 1, Pos::new(0, 0)),
        ((99, 99), 2, Pos::new(4, 2)),
        ((0, 0), 1, Pos::new(0, 0)),
    ];
    for ((line, column), maze, cell) in cases {
        commands::go_to_line(&mut editor, line, column);

        assert_eq!(editor.draft().number().maze, maze, "{line}:{column}");
        assert_eq!(editor.cursor.pos, cell, "{line}:{column}");
    }
}
