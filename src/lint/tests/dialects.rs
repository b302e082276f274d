//! Checks and fixes in other games' files.

use super::{draft_in, found_by, guessed, messages};
use crate::lint::{Linter, Safety, fix_all};
use crate::testing::{dialect, draft, read};
use crate::{Dialect, Draft};

fn own(more: &str, text: &str) -> Draft {
    let table =
        format!("[dialects.own]\nwall=['#']\nfloor=['_']\npacman=['P']\nghost=['G']\n{more}");
    Draft::all_in(text, &Dialect::from_settings(&table, "own").unwrap()).swap_remove(0)
}

#[test]
fn no_check_asks_for_a_tile_that_the_dialect_lacks() {
    let no_pills = |legend| found_by("no-pills", &own(legend, "#####\n#P_G#\n#####\n")).len();
    assert_eq!(["", "pill=['.']", "power=['o']"].map(no_pills), [0, 1, 1]);
    assert_eq!(messages("no-power-pills", &draft_in("jpacman", "##### #P.G# #####")), [""; 0]);
}

#[test]
fn a_bad_symbol_may_be_the_pill_that_seems_to_be_missing() {
    assert_eq!(messages("no-pills", &draft("WWWWW WPxGW WWWWW")), [""; 0]);
    assert_eq!(messages("no-power-pills", &draft("WWWWWW WP.oGW WWWWWW")), [""; 0]);
}

#[test]
fn an_opening_in_an_edge_that_stops_is_no_tunnel() {
    let map = draft_in("berkeley", "%%%%%%% .P...G% %%%%%%%");
    assert_eq!((found_by("open-edge", &map).len(), found_by("blocked-tunnel", &map).len()), (1, 0));
}

#[test]
fn a_bad_symbol_is_answered_with_the_legend_and_not_with_the_native_tiles() {
    let help =
        |dialect, map| found_by("invalid-tile", &draft_in(dialect, map))[0].help().to_owned();
    let berkeley = help("berkeley", "%%%%%%% %P.#.G% %%%%%%%");
    assert!(berkeley.contains("`%` (wall)") && berkeley.contains("`G` `1` `2` `3` ... (ghost)"));
    let console = help("pacman4console", "111111111 192x25678 111111111");
    assert!(console.contains("`5` `6` `7` `8` (ghost)"), "{console}");
}

#[test]
fn a_games_own_file_is_not_guessed_at() {
    let texts = [
        ("extended", "WWWWWWW\nWP.w.GW\nWWWWWWW\n"),
        ("extended", "WWWWWWW\nWP..GW\nWWWWWWW\n"),
        ("extended", "WWWWWWW\nWP....W\n\nW....GW\nWWWWWWW\n"),
        ("berkeley", "%%%%%%%\n.P...G%\n%%%%%%%\n"),
    ];
    for (dialect, text) in texts {
        let map = read(dialect, text);
        assert!(crate::lint(&map).iter().any(|found| !found.fixes.is_empty()), "{text}");
        assert_eq!(guessed(&map), text);
    }
}

#[test]
fn a_wrong_size_is_pointed_at_on_the_last_cell() {
    let found = found_by("wrong-size", &read("pacman4console", "1 1 1 1\n1 9 2 1\n1 1 1 1\n1\n"));
    let span = &found[0].spans()[0];
    assert_eq!((span.line(), span.column(), span.length()), (3, 7, 1));
}

#[test]
fn the_chosen_mazes_of_a_file_are_fixed_and_no_others() {
    let file = |middles: [&str; 3]| {
        middles.map(|it| format!("m = [\n'WWWWWWWW',\n'WP..G{it}.W',\n'WWWWWWWW']\n")).concat()
    };
    let mazes = Draft::all_in(file(["W"; 3]), &dialect("extended"));
    let fixed = |chosen: &[Draft]| {
        let (drafts, fixes) = fix_all(chosen, &Linter::default(), Safety::Unsafe);
        let numbers: Vec<usize> = drafts.iter().map(|draft| draft.number().maze).collect();
        (numbers, drafts[0].text().to_owned(), fixes)
    };
    assert_eq!(fixed(&mazes), (vec![1, 2, 3], file(["_"; 3]), 3));
    assert_eq!(fixed(&mazes[1..2]), (vec![2], file(["W", "_", "W"]), 1));
}
