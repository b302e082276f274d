//! The facts in a message: what, how many and where.

use super::{faults, messages};
use crate::Draft;
use crate::lint::{Linter, Severity};
use crate::testing::{draft, hosts, read};

#[test]
fn a_character_that_cannot_be_seen_is_described() {
    let descriptions = [
        ('\t', "a tab"),
        ('\u{a0}', "the special space U+00A0"),
        ('\u{200b}', "the invisible character U+200B"),
    ];
    for (symbol, description) in descriptions {
        let map = draft(&format!("WWWWWWW WP.{symbol}.GW WWWWWWW"));
        assert_eq!(messages("invalid-tile", &map), [format!("{description} is not a tile")]);
    }
}

#[test]
fn one_indented_row_is_told_from_an_indented_map() {
    let one_row = Draft::from_bytes("WWWWWWW\n  WP...GW\nWWWWWWW\n");
    let all_rows = Draft::from_bytes("  WWWWWWW\n  WP...GW\n  WWWWWWW\n");
    assert_eq!(messages("stray-whitespace", &one_row), ["a row is indented"]);
    assert_eq!(messages("stray-whitespace", &all_rows), ["the map is indented"]);
}

#[test]
fn an_uneven_row_is_compared_with_all_the_others_or_with_most() {
    let message = |map| messages("uneven-row", &draft(map)).swap_remove(0);
    assert_eq!(message("WWWWW WPGW WWWWW"), "row 2 has 4 cells; the others have 5");
    assert_eq!(message("WWWWW WPGW W..W W...W WWWWW"), "row 2 has 4 cells; most rows have 5");
}

/// A map with up to 1,200 pills that are each walled in, in three rows.
fn with_sealed_pills(pills: usize) -> Draft {
    const WIDTH: usize = 801;
    const PILLS_A_ROW: usize = 400;
    let wall = "W".repeat(WIDTH);
    let mut map = format!("{wall} {:W<WIDTH$} {wall}", "WP..G");
    for row in 0..3 {
        let in_this_row = pills.saturating_sub(row * PILLS_A_ROW).min(PILLS_A_ROW);
        map += &format!(" {:W<WIDTH$} {wall}", "W.".repeat(in_this_row));
    }
    draft(&map)
}

#[test]
fn past_1000_sealed_regions_the_rest_are_counted_and_no_wall_is_opened() {
    for (regions, has_openings) in [(1000, true), (1001, false), (1007, false)] {
        let report = Linter::default().check(&with_sealed_pills(regions));

        assert_eq!(report.diagnostics.len(), 1000, "{regions} regions");
        assert_eq!(report.count(Severity::Warning), regions);
        let opening = report.diagnostics[0].automatic_fix();
        assert_eq!(opening.is_some(), has_openings, "{regions} regions");
    }
}

#[test]
fn the_places_of_a_bad_symbol_can_be_limited_while_all_are_counted() {
    let map = draft("WWWWWWWWWWW WPx.x.x.xGW WWWWWWWWWWW");

    let report = Linter::default().with_most_places(2).check(&map);

    let fault = &report.diagnostics[0];
    assert_eq!(fault.spans().len(), 2);
    assert_eq!(fault.message(), "`x` is not a tile (4 times)");
}

#[test]
fn only_a_symbol_that_another_dialect_has_brings_a_hint_at_that_dialect() {
    let map = draft("WWWWWWWWWWW WP..__...GW W.WWWWWWW.W W.........W WWWWWWWWWWW");
    assert!(faults("invalid-tile", &map)[0].help().contains("extended"));

    let map = draft("WWWWWWWWWWW WP..__.x.GW W.WWWWWWW.W W.........W WWWWWWWWWWW");
    let [floor, other] = &faults("invalid-tile", &map)[..] else {
        panic!("two symbols are no tiles");
    };
    assert!(floor.help().contains("extended"));
    assert!(!other.help().contains("extended"));
}

#[test]
fn prose_is_answered_in_the_terms_of_the_dialect_that_was_asked_for() {
    let message = |dialect| messages("not-a-map", &read(dialect, "Notes on the game, to do.\n"));
    assert_eq!(message("native"), ["this does not look like a map"]);
    assert_eq!(message("berkeley"), ["found no grid of the berkeley dialect's symbols"]);
}

#[test]
fn of_the_grids_in_a_file_that_is_no_map_the_first_is_named() {
    let arcade = include_str!("../../../maps/arcade.txt").trim_end().replace('\n', " ");
    let code = hosts::PYTHON_LISTS.write(&arcade).repeat(2);
    let expected = "this is not a native map, but it has a 28x31 grid at line 3";
    assert_eq!(messages("not-a-map", &Draft::from_bytes(code)), [expected]);
}

#[test]
fn when_pacman_is_walled_in_the_advice_says_so() {
    let advice = |map| {
        let problems = Linter::default().check(&draft(map)).diagnostics;
        Vec::from_iter(problems.iter().map(|problem| problem.help().contains("start is walled in")))
    };
    assert_eq!(advice("WWWWWWWW WPW...GW WWWWWWWW"), [true, true]);
    assert_eq!(advice("WWWWWWWW WP.W..GW WWWWWWWW"), [false, false]);
}
