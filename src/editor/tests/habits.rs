//! What people expect from other editors.

use super::{check, open, press};
use crate::editor::actions::ACTIONS;
use crate::editor::{Action, Anchor, Editor, Key, Notice, Request, blank_map, commands};
use crate::grid::{Pos, Size};
use crate::lint::{Linter, lint};
use crate::map::Draft;
use crate::maze::Maze;
use crate::named::{Listed, Named};
use crate::testing::{letters, read, rows};

fn resized(draft: Draft, width: usize, height: usize, anchor: &str) -> Draft {
    let mut editor = Editor::new(draft.clone(), Linter::default());
    commands::resize(&mut editor, Size::new(width, height), Anchor::from_name(anchor).unwrap());
    let result = editor.draft().clone();
    press(&mut editor, "u");
    assert_eq!(editor.draft().text(), draft.text(), "it is one undo");
    result
}

#[test]
fn a_new_map_stays_a_bordered_field_at_any_size_and_anchor() {
    for (anchor, (width, height)) in
        Anchor::all().flat_map(|it| [(21, 19), (9, 5), (40, 33)].map(|size| (it, size)))
    {
        let draft = resized(blank_map(Size::new(28, 31)), width, height, anchor.name());
        let walls = draft.text().matches('W').count();
        assert_eq!((draft.size(), walls), (Size::new(width, height), 2 * (width + height) - 4));
        assert!(Maze::new(&draft).is_ok(), "{}", draft.text());
    }
}

#[test]
fn a_maze_keeps_its_tunnels_and_starts() {
    let map = || Draft::from_bytes(rows("WWWWWWW WP.W.GW W.WWW.W ....... WWWWWWW"));
    let cases = [
        (9, 6, "top left", "WWWWWWWWW WP.W.GWWW W.WWW.WWW ......... WWWWWWWWW WWWWWWWWW"),
        (9, 5, "centre", "WWWWWWWWW WWP.W.GWW WW.WWW.WW ......... WWWWWWWWW"),
        (5, 5, "right", "WWWWW WWPGW WWW.W ..... WWWWW"),
        (7, 4, "top", "WWWWWWW WP.W.GW ..WWW.. WWWWWWW"),
    ];
    for (width, height, anchor, expected) in cases {
        assert_eq!(letters(&resized(map(), width, height, anchor)), expected);
    }
    for anchor in Anchor::all() {
        let larger = resized(Draft::built_in(), 33, 36, anchor.name());
        assert!(lint(&larger).is_empty(), "{}", larger.text());
        let smaller = Maze::new(&resized(Draft::built_in(), 19, 12, anchor.name())).unwrap();
        assert_eq!(smaller.tunnels().len(), 2);
    }
}

#[test]
fn delete_clears_a_selection_and_ctrl_shift_z_redoes() {
    check("WWWW WPGW", "s2→<Del>", "...W WPGW");
    let mut editor = open("WPG.\n");
    press(&mut editor, "*u<Ctrl-Shift-Z>");
    assert_eq!(editor.draft().text(), "*PG.\n");
}

#[test]
fn ctrl_c_copies_a_selection_however_often_and_otherwise_quits() {
    let mut editor = Editor::new(read("berkeley", &rows("%%%% %Po% %%%%")), Linter::default());
    assert_eq!(commands::press(&mut editor, Key::Ctrl('c')), Some(Request::Quit));
    press(&mut editor, "s↓2→");
    assert_eq!(
        [(); 2].map(|()| commands::press(&mut editor, Key::Ctrl('c'))),
        [Some(Request::Share); 2]
    );
    assert_eq!(editor.copied_text().unwrap(), "WWW\nWP*\n");
}

#[test]
fn letters_of_other_layouts_work_by_their_place_or_say_why_not() {
    check("....", "ц", "W...");
    check("....", "ς", "W...");
    check("W...", "ю", "....");
    check("PG..", "Ш", "P.G..");
    let mut editor = open("WPG.\n");
    press(&mut editor, "ש");
    assert!(
        matches!(editor.notice.as_ref(), Some(Notice::Refusal(text)) if text.contains("layouts"))
    );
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
fn a_line_and_column_lead_to_their_cell_in_their_maze() {
    let text = "a = ['#####',\n     '#P..#',\n     '#####']\n\
        b = ['#####',\n     '#..P#',\n     '#####']\n";
    let mut editor = Editor::new(read("jpacman", text), Linter::default());
    let places = [(2, 9), (5, 10), (1, 1), (99, 99), (0, 0)].map(|(line, column)| {
        commands::go_to_line(&mut editor, line, column);
        (editor.draft().number().maze, editor.cursor.pos)
    });
    let expected = [(1, 2, 1), (2, 3, 1), (1, 0, 0), (2, 4, 2), (1, 0, 0)];
    assert_eq!(places, expected.map(|(maze, x, y)| (maze, Pos::new(x, y))));
}

#[test]
fn a_recorded_overlay_outlives_painting_but_not_a_new_row() {
    let mut editor = open(&rows("WP.W W.GW"));
    let start = crate::Game::new(&commands::maze(&mut editor).unwrap(), &crate::Rules::turns(), 0);
    editor.overlays.show_trail(crate::engine::Recording::new(start).trail());
    let shown = ["*", "i"].map(|key| {
        press(&mut editor, key);
        editor.overlays.layers(&editor.document).len()
    });
    assert_eq!(shown, [2, 0]);
}

#[test]
fn a_resize_copies_no_stray_character_and_says_what_it_moved() {
    let stray = Draft::from_bytes(rows("WWWWWWW WP..x.W W.....W W...G.W WWWWWWW"));
    assert_eq!(resized(stray, 9, 9, "centre").text().matches('x').count(), 1);
    let mut editor = open(&rows("WWWWWWW WP.W..W W.WWW.W ...G... WWWWWWW"));
    commands::resize(&mut editor, Size::new(7, 4), Anchor::from_name("top").unwrap());
    let news = "Resized to 7x4; dug through to the tunnel at 3:1; moved the ghost den to 2:3";
    assert_eq!(editor.notice.as_ref(), Some(&Notice::Info(news.into())));
}
