//! The facts in a message: what, how many and where.

use super::{found_by, messages, places};
use crate::Draft;
use crate::lint::{Linter, Severity};
use crate::testing::draft;

#[test]
fn a_character_that_cannot_be_seen_is_described() {
    let descriptions = [
        ('\t', "a tab"),
        ('\u{a0}', "the special space U+00A0"),
        ('\u{200b}', "the invisible character U+200B"),
    ];
    for (ch, description) in descriptions {
        let said = messages("invalid-tile", &draft(&format!("WWWWWWW WP.{ch}.GW WWWWWWW")));
        assert_eq!(said, [format!("{description} is not a tile")]);
    }
}

#[test]
fn floor_in_a_broken_map_brings_a_hint_at_the_dialect_that_has_it() {
    let map = draft("WWWWWWWWWWW WP..__...GW W.WWWWWWW.W W.........W WWWWWWWWWWW");
    assert!(found_by("invalid-tile", &map)[0].help().contains("extended"));
}

#[test]
fn indented_rows_are_counted() {
    let said = |[a, b, c]: [&str; 3]| {
        let text = format!("{a}WWWWWWW\n{b}WP...GW\n{c}WWWWWWW\n");
        messages("stray-whitespace", &Draft::from_bytes(text))
    };
    assert_eq!(said(["", "  ", ""]), ["a row is indented"]);
    assert_eq!(said(["  "; 3]), ["the map is indented"]);
}

#[test]
fn an_uneven_row_is_compared_with_all_the_others_or_with_most() {
    let said = |map| messages("uneven-row", &draft(map)).swap_remove(0);
    assert_eq!(said("WWWWW WPGW WWWWW"), "row 2 has 4 cells; the others have 5");
    assert_eq!(said("WWWWW WPGW W..W W...W WWWWW"), "row 2 has 4 cells; most rows have 5");
    assert_eq!(places("WWWWWWW WPGW WWWWWWW", "uneven-row"), ["2:4+1"]);
}

#[test]
fn past_1000_sealed_regions_the_rest_are_counted_and_no_wall_is_opened() {
    for (regions, has_openings) in [(1000, true), (1001, false), (1007, false)] {
        let mut pockets = ".W".repeat(regions);
        pockets += &"W".repeat(2400 - pockets.len());
        let wall = "W".repeat(801);
        let rows = [0, 800, 1600].map(|at| format!("W{} {wall}", &pockets[at..at + 800]));
        let map = format!("{wall} {:W<801} {wall} {}", "WP..G", rows.join(" "));
        let report = Linter::default().check(&draft(&map));
        assert_eq!((report.diagnostics.len(), report.count(Severity::Warning)), (1000, regions));
        assert_eq!(report.diagnostics[0].automatic_fix().is_some(), has_openings, "{regions}");
    }
}

#[test]
fn the_places_of_a_bad_symbol_can_be_limited_while_all_are_counted() {
    let map = draft("WWWWWWWWWWW WPx.x.x.xGW WWWWWWWWWWW");
    let found = &Linter::default().with_most_places(2).check(&map).diagnostics[0];
    assert_eq!((found.spans().len(), found.message()), (2, "`x` is not a tile (4 times)"));
}
