//! Starts that are missing, doubled, too close or sealed in.

use super::{draft_in, found_by, messages, places};
use crate::testing::{draft, rows};
use crate::{Dialect, Draft};

/// A map in a dialect of `#`, `.`, `P` and `G` that has these further settings.
fn with_settings(settings: &str, map: &str) -> Draft {
    let table = format!("[dialects.own]\nwall=['#']\npill=['.']\nghost=['G']\n{settings}");
    Draft::all_in(rows(map), &Dialect::from_settings(&table, "own").unwrap()).swap_remove(0)
}

#[test]
fn a_den_is_too_close_at_one_move_or_two() {
    let said = |map| messages("ghost-too-close", &draft(map));
    assert_eq!(said("WWWWWW WPG..W WWWWWW"), ["the ghosts start only 1 move from Pac-Man"]);
    assert_eq!(said("WWWWWW WP.G.W WWWWWW"), ["the ghosts start only 2 moves from Pac-Man"]);
    assert_eq!(said("WWWWWW WP..GW WWWWWW"), [""; 0]);
}

#[test]
fn a_den_is_not_too_close_while_that_is_in_doubt() {
    let picked_start = with_settings("", "##### #.G.# #####");
    for map in [draft("WWWWWWW WPxG..W WWWWWWW"), draft("WWWWWWW WPG..GW WWWWWWW"), picked_start] {
        assert_eq!(messages("ghost-too-close", &map), [""; 0], "{}", map.text());
    }
}

#[test]
fn of_too_many_dens_only_all_can_be_sealed() {
    assert_eq!(places("WWWWWWWWW WP..GWWGW WWWWWWWWW", "sealed-ghost"), [""; 0]);
    assert_eq!(places("WWWWWWWWW WP..WGWGW WWWWWWWWW", "sealed-ghost"), ["2:6+1 2:8+1"]);
}

#[test]
fn one_sealed_den_is_found_where_several_are_allowed() {
    let maps = [
        ("extended", "WWWWWWWWW WP..G.WGW WWWWWWWWW"),
        ("pacman4console", "11111111111 19222567181 11111111111"),
    ];
    for (dialect, map) in maps {
        let said = messages("sealed-ghost", &draft_in(dialect, map));
        assert_eq!(said, ["some ghosts have no way to Pac-Man"], "{dialect}");
    }
}

#[test]
fn where_each_ghost_has_a_symbol_each_needs_one_start() {
    let map = draft_in("pacman4console", "11111111111 19222556721 11111111111");
    assert_eq!(messages("missing-ghost", &map), ["the map has no start for ghost `8`"]);
    assert_eq!(
        messages("duplicate-ghost", &map),
        ["the map has 2 `5` tiles; it needs exactly one"]
    );
}

#[test]
fn a_start_from_the_settings_must_be_an_open_cell() {
    for (key, code) in [("start", "missing-pacman"), ("den", "missing-ghost")] {
        let faults = [1, 2, 9].map(|row| {
            let settings = format!("{key} = {{ row = {row}, column = 3 }}");
            found_by(code, &with_settings(&settings, "####### #.....# #######")).len()
        });
        assert_eq!(faults, [1, 0, 1], "{key}");
    }
}
