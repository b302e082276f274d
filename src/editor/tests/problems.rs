//! Finding and fixing problems, and what they mean for a test play.

use super::{after_keys, assert_edit, assert_informed, assert_refused, open, press};
use crate::editor::{Editor, commands};
use crate::map::grid::Pos;
use crate::testing::rows;

/// An `x` at 2:4, which has no fix; a `g` at 2:6; and a short row that ends at 3:6.
const THREE_PROBLEMS: &str = "WWWWWWW WP.x.gW WWWWWW";
/// Its two fixes are to open the wall and to wall up the pill.
const SEALED_PILL: &str = "WWWWWWWWW WP...GW.W WWWWWWWWW";

fn problem_codes(editor: &Editor) -> Vec<&'static str> {
    editor.document.problems().iter().map(|problem| problem.code()).collect()
}

#[test]
fn a_preview_is_on_the_map_and_checked_until_it_is_dropped() {
    let map = "WWWWWWW WP.G..W WWWWWWW";
    let mut editor = open(map);

    // An unfinished line across the corridor.
    press(&mut editor, "4→l2↓");
    assert!(problem_codes(&editor).contains(&"unreachable-pills"));
    assert!(editor.document.is_modified());

    press(&mut editor, "<Esc>");
    assert_eq!(editor.draft().text(), rows(map));
    assert!(!editor.document.is_modified());
}

#[test]
fn a_map_is_still_checked_as_one_when_all_of_it_is_painted_over() {
    let editor = after_keys("WWWWW WP.GW WWWWW", "<Ctrl-A>.");
    assert_eq!(problem_codes(&editor), ["missing-pacman", "missing-ghost"]);
}

#[test]
fn problems_are_visited_in_a_circle_either_way() {
    let mut editor = open(THREE_PROBLEMS);

    let mut visited = Vec::new();
    for key in ["n", "n", "n", "n", "N"] {
        press(&mut editor, key);
        visited.push(editor.cursor.pos.to_string());
    }

    assert_eq!(visited, ["2:4", "2:6", "3:6", "2:4", "3:6"]);
}

#[test]
fn problems_are_fixed_in_turn_and_one_that_is_left_stops_a_test_play() {
    let mut editor = after_keys(THREE_PROBLEMS, "nnnnN");

    // The short row is fixed, and the `x` cannot be.
    press(&mut editor, "ana");
    assert_refused(&editor, "No automatic fix");

    // Moving away keeps the fix of the `g`.
    press(&mut editor, "na<PgUp>");
    assert_eq!(editor.draft().text(), rows("WWWWWWW WP.x.GW WWWWWWW"));

    assert!(commands::maze(&mut editor).is_none());
    assert_eq!(editor.cursor.pos.to_string(), "2:4");
}

#[test]
fn a_previewed_fix_is_marked_and_named() {
    let editor = after_keys(SEALED_PILL, "a");
    assert_eq!(editor.fixed_cells(), [Pos::new(6, 1)]);
    assert_informed(&editor, "wall at 2:7");
}

#[test]
fn a_previewed_fix_is_kept_dropped_or_changed_for_the_next() {
    assert_edit(SEALED_PILL, "a<Enter>", "WWWWWWWWW WP...G..W WWWWWWWWW");
    assert_edit(SEALED_PILL, "aa<Enter>", "WWWWWWWWW WP...GWWW WWWWWWWWW");
    assert_edit(SEALED_PILL, "aaa<Enter>", "WWWWWWWWW WP...G..W WWWWWWWWW");
    assert_edit(SEALED_PILL, "aa<Esc>", SEALED_PILL);
}

#[test]
fn playing_from_the_cursor_needs_an_open_cell_and_leaves_the_map_alone() {
    let mut editor = open("WP...GW");
    assert!(commands::maze_from_cursor(&mut editor).is_none());

    press(&mut editor, "3→");
    assert_eq!(commands::maze_from_cursor(&mut editor).unwrap().start(), Pos::new(3, 0));
    assert!(!editor.document.is_modified());
}
