//! Checks and fixes in other games' files.

use super::{NONE, after_unsafe_fixes, draft_in, faults, messages, with_settings};
use crate::Draft;
use crate::lint::{Linter, Safety, fix_all};
use crate::testing::{dialect, draft, read, rows};

#[test]
fn no_check_asks_for_a_tile_that_the_dialect_lacks() {
    for (settings, expected) in [("", 0), ("pill=['.']", 1), ("power=['o']", 1)] {
        let map =
            with_settings(&format!("floor=['_']\npacman=['P']\n{settings}"), "##### #P_G# #####");
        assert_eq!(faults("no-pills", &map).len(), expected, "with `{settings}`");
    }
    assert_eq!(messages("no-power-pills", &draft_in("jpacman", "##### #P.G# #####")), NONE);
}

#[test]
fn a_bad_symbol_may_be_the_pill_that_seems_to_be_missing() {
    assert_eq!(messages("no-pills", &draft("WWWWW WPxGW WWWWW")), NONE);
    assert_eq!(messages("no-power-pills", &draft("WWWWWW WP.oGW WWWWWW")), NONE);
}

#[test]
fn an_opening_in_an_edge_that_stops_is_no_tunnel() {
    let map = draft_in("berkeley", "%%%%%%% .P...G% %%%%%%%");
    assert_eq!(faults("open-edge", &map).len(), 1);
    assert_eq!(messages("blocked-tunnel", &map), NONE);
}

#[test]
fn a_bad_symbol_is_answered_with_the_legend_and_not_with_the_native_tiles() {
    let help = |dialect, map| faults("invalid-tile", &draft_in(dialect, map))[0].help().to_owned();

    let own = help("%=W,G=G,1-4=G", "%%%%%%% %P.#.G% %%%%%%%");
    assert!(own.contains("`%` (wall)"), "{own}");
    assert!(own.contains("`G` `1` `2` `3` ... (ghost)"), "{own}");

    let console = help("pacman4console", "111111111 192x25678 111111111");
    assert!(console.contains("`5` `6` `7` `8` (ghost)"), "{console}");
}

#[test]
fn unsafe_fixes_leave_these_faults_in_another_games_file_to_its_author() {
    let texts = [
        ("extended", "WWWWWWW\nWP.w.GW\nWWWWWWW\n"),
        ("extended", "WWWWWWW\nWP..GW\nWWWWWWW\n"),
        ("extended", "WWWWWWW\nWP....W\n\nW....GW\nWWWWWWW\n"),
        ("berkeley", "%%%%%%%\n.P...G%\n%%%%%%%\n"),
    ];
    for (dialect, text) in texts {
        let map = read(dialect, text);
        assert!(crate::lint(&map).iter().any(|fault| !fault.fixes.is_empty()), "{text}");
        assert_eq!(after_unsafe_fixes(&map), text);
    }
}

#[test]
fn a_wrong_size_is_pointed_at_on_the_last_cell() {
    let map = read("pacman4console", "1 1 1 1\n1 9 2 1\n1 1 1 1\n1\n");
    let fault = &faults("wrong-size", &map)[0];
    let span = &fault.spans()[0];
    assert_eq!((span.line(), span.column(), span.length()), (3, 7, 1));
}

/// Source code with three mazes. In each, one of `barriers` lies between the den and a pill.
fn three_mazes(barriers: [char; 3]) -> String {
    barriers.map(|tile| format!("m = [\n'WWWWWWWW',\n'WP..G{tile}.W',\n'WWWWWWWW']\n")).concat()
}

#[test]
fn the_chosen_mazes_of_a_file_are_fixed_together_and_no_other() {
    let mazes = Draft::all_in(three_mazes(['W'; 3]), &dialect("extended"));
    for (chosen, barriers) in [(0..3, ['_'; 3]), (1..2, ['W', '_', 'W'])] {
        let (fixed, fixes) = fix_all(&mazes[chosen.clone()], &Linter::default(), Safety::Unsafe);

        assert_eq!(fixed[0].text(), three_mazes(barriers));
        assert_eq!(fixes, chosen.len());
        assert!(fixed.iter().map(|draft| draft.number().maze - 1).eq(chosen));
    }
}

#[test]
fn a_maze_in_code_is_fixed_in_as_many_rounds_as_it_takes() {
    let code = |row| format!("m = [\n'WWWWWWWWWW',\n'{row}',\n'WWWWWWWWWW']\n");
    assert_eq!(after_unsafe_fixes(&read("extended", &code("W.WP..GW.W"))), code("W._P..G_.W"));
}

#[test]
fn a_maze_that_could_not_be_found_again_once_fixed_is_left_as_it_was() {
    // Opening the far side of this tunnel would leave too little wall for it to pass as a maze.
    let small = rows("W....WW WP...GW WWWWWWW");
    let text = format!("{}\n\n{small}", include_str!("../../../maps/extended.txt"));
    let mazes = Draft::all_in(text.clone(), &dialect("extended"));
    assert!(faults("blocked-tunnel", &mazes[1])[0].automatic_fix().is_some());

    let (fixed, fixes) = fix_all(&mazes, &Linter::default(), Safety::Unsafe);

    assert_eq!(fixed[0].text(), text);
    assert_eq!(fixes, 0);
}

#[test]
fn a_second_start_becomes_floor_where_the_dialect_has_that() {
    let title = |dialect| {
        let map = draft_in(dialect, "WWWWWWW WP.P.GW WWWWWWW");
        faults("duplicate-pacman", &map)[0].fixes[0].title.clone()
    };
    assert_eq!(title("native"), "keep the first, and make the others pills");
    assert_eq!(title("extended"), "keep the first, and make the others floor");
}

#[test]
fn what_looks_like_a_spreadsheets_separators_is_not_deleted_from_code() {
    // The stray quote keeps the rows from being read as spaced cells.
    let text = "m = [\n  'G W W W',\n  'W .'_ W',\n  'W P W W',\n]\n";
    let map = read("extended", text);
    assert_eq!(messages("invalid-tile", &map), ["a space is not a tile (7 times)"]);
    assert_eq!(after_unsafe_fixes(&map), text);
}
