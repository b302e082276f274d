//! Which fixes are safe, which are guesses, and which are only shown to the author.

use super::{after_unsafe_fixes, draft_in, faults};
use crate::Draft;
use crate::lint::Safety::{self, Lossy, Safe, Unsafe};
use crate::testing::{draft, rows};

/// The safety of each fix for the first fault that one check finds.
fn safeties(code: &str, draft: &Draft) -> Vec<Safety> {
    faults(code, draft)[0].fixes.iter().map(|fix| fix.safety).collect()
}

#[test]
fn an_invisible_character_is_deleted_unless_its_row_would_be_short() {
    let in_a_full_row = draft("WWWWWWW WP\u{200b}...GW WWWWWWW");
    let in_a_short_row = draft("WWWWWWW WP\u{200b}..GW WWWWWWW");
    assert_eq!(safeties("invalid-tile", &in_a_full_row), [Safe]);
    assert_eq!(safeties("invalid-tile", &in_a_short_row), []);
}

#[test]
fn removing_a_spreadsheets_separators_is_a_guess() {
    let map = draft("W,W,W,W,W,W W,P,.,.,G,W W,W,W,W,W,W");
    assert_eq!(safeties("invalid-tile", &map), [Unsafe]);
    assert_eq!(after_unsafe_fixes(&map), rows("WWWWWW WP..GW WWWWWW"));
}

#[test]
fn a_start_that_is_spelled_right_is_kept_before_one_that_is_not() {
    let map = draft("WWWWWWWW Wp.P..GW WWWWWWWW");
    assert_eq!(after_unsafe_fixes(&map), rows("WWWWWWWW W..P..GW WWWWWWWW"));
    assert_eq!(faults("invalid-tile", &map)[0].fixes[0].title, "make it a pill");
}

#[test]
fn up_to_three_lines_of_text_are_dropped_unless_one_may_be_a_row() {
    // "Why so." is as wide as the map, and begins and ends with a tile.
    let cases = [
        ("one\nand\nanother", Unsafe),
        ("Why so.", Lossy),
        ("  Why so.", Lossy),
        ("Level one\nWhy so.", Lossy),
        ("Why so?", Unsafe),
        ("Try it.", Unsafe),
        ("Why I.", Unsafe),
    ];
    for (title, safety) in cases {
        let map = Draft::from_bytes(format!("{title}\nWWWWWWW\nWP...GW\nWWWWWWW\n"));
        assert_eq!(safeties("stray-line", &map), [safety], "{title}");
    }
}

#[test]
fn a_short_outer_row_is_padded_only_if_it_is_half_a_row_of_plain_tiles() {
    for (row, safety) in [("WWWW", Unsafe), ("WWW", Lossy), ("WWWxWWW", Lossy), ("WWWGWW", Lossy)] {
        for map in [format!("WWWWWWWW WP....GW {row}"), format!("{row} WP....GW WWWWWWWW")] {
            assert_eq!(safeties("uneven-row", &draft(&map)), [safety], "{map}");
        }
    }
}

#[test]
fn closing_an_opening_is_only_shown_and_never_walls_up_a_start() {
    let tunnel = |map| safeties("blocked-tunnel", &draft(map));
    assert_eq!(tunnel("WWWWWWW .P...GW WWWWWWW"), [Unsafe, Lossy]);
    assert_eq!(tunnel("WWWWWWW P....GW .WWWWWW WWWWWWW"), [Unsafe]);
    let edge = |map| safeties("open-edge", &draft_in("berkeley", map));
    assert_eq!(edge("%%%%%%% .P...G% %%%%%%%"), [Lossy]);
    assert_eq!(edge("%%%%%%% P....G% %%%%%%%"), []);
}

#[test]
fn walling_up_sealed_pills_is_only_shown_and_only_if_more_are_left() {
    let offered = |map| safeties("unreachable-pills", &draft(map));
    assert_eq!(offered("WWWWWWWWWW WP...GW..W WWWWWWWWWW"), [Unsafe, Lossy]);
    assert_eq!(offered("WWWWWWWWW WP..GW..W WWWWWWWWW"), [Unsafe]);
}

#[test]
fn walls_are_opened_automatically_only_if_every_error_has_a_fix() {
    let opening = |map| safeties("unreachable-pills", &draft(map))[0];
    assert_eq!(opening("WWWWWWWW Wp..GW.W WWWWWWWW"), Unsafe);
    assert_eq!(opening("WWWWWWWW WP.xGW.W WWWWWWWW"), Lossy);
}

#[test]
fn a_wall_in_lower_case_is_safe_to_mend_beside_a_doubled_start() {
    assert_eq!(safeties("invalid-tile", &draft("wWWWWWWW WP..G.GW WWWWWWWW")), [Safe]);
}
