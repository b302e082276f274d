//! Starts that are missing, doubled, too close or sealed in.

use super::{NONE, draft_in, faults, messages, places, with_settings};
use crate::testing::draft;

#[test]
fn a_den_is_too_close_at_one_move_or_two() {
    let warnings = |map| messages("ghost-too-close", &draft(map));
    assert_eq!(warnings("WWWWWW WPG..W WWWWWW"), ["the ghosts start only 1 move from Pac-Man"]);
    assert_eq!(warnings("WWWWWW WP.G.W WWWWWW"), ["the ghosts start only 2 moves from Pac-Man"]);
    assert_eq!(warnings("WWWWWW WP..GW WWWWWW"), NONE);
}

#[test]
fn a_den_is_not_too_close_while_that_is_in_doubt() {
    let bad_symbol_between = draft("WWWWWWW WPxG..W WWWWWWW");
    let one_den_too_many = draft("WWWWWWW WPG..GW WWWWWWW");
    let unmarked_start = with_settings("pill=['.']", "##### #.G.# #####");
    for map in [bad_symbol_between, one_den_too_many, unmarked_start] {
        assert_eq!(messages("ghost-too-close", &map), NONE, "{}", map.text());
    }
}

#[test]
fn too_many_dens_are_reported_as_sealed_only_if_all_are() {
    assert_eq!(places("sealed-ghost", "WWWWWWWWW WP..GWWGW WWWWWWWWW"), NONE);
    assert_eq!(places("sealed-ghost", "WWWWWWWWW WP..WGWGW WWWWWWWWW"), ["2:6+1 2:8+1"]);
}

#[test]
fn one_sealed_den_is_found_where_several_are_allowed() {
    let maps = [
        ("extended", "WWWWWWWWW WP..G.WGW WWWWWWWWW"),
        ("pacman4console", "11111111111 19222567181 11111111111"),
    ];
    for (dialect, map) in maps {
        let warnings = messages("sealed-ghost", &draft_in(dialect, map));
        assert_eq!(warnings, ["some ghosts have no way to Pac-Man"], "{dialect}");
    }
}

#[test]
fn where_each_ghost_has_a_symbol_each_needs_one_start() {
    let map = draft_in("pacman4console", "11111111111 19222556721 11111111111");
    assert_eq!(messages("missing-ghost", &map), ["the map has no start for ghost `8`"]);
    assert_eq!(
        messages("loader-quirk", &map)[0],
        "`5` appears more than once, and pacman4console uses only one"
    );
}

#[test]
fn a_start_from_the_settings_must_be_an_open_cell() {
    for (key, code) in [("start", "missing-pacman"), ("den", "missing-ghost")] {
        // Row 1 is wall, row 2 is open, and row 9 is outside the map.
        for (row, expected) in [(1, 1), (2, 0), (9, 1)] {
            let settings = format!("pill=['.']\n{key} = {{ row = {row}, column = 3 }}");
            let map = with_settings(&settings, "####### #.....# #######");
            assert_eq!(faults(code, &map).len(), expected, "{settings}");
        }
    }
}
