//! Which walls a fix opens.

use super::{after_unsafe_fixes, draft_in, faults};
use crate::Draft;
use crate::testing::{draft, rows};

/// The title of the best fix for the first fault that one check finds.
fn title(code: &str, map: &Draft) -> String {
    faults(code, map)[0].fixes[0].title.clone()
}

#[test]
fn the_border_is_opened_last_unless_its_far_side_is_open_already() {
    let opened = |map| title("unreachable-pills", &draft(map));
    assert_eq!(opened("WWWWWWWWWW W.WWWG..PW WWWWWWWWWW"), "open the walls at 2:3, 2:4 and 2:5");
    assert_eq!(opened("WWWWWWWWW W.WWWG..P WWWWWWWWW"), "open the wall at 2:1");
}

#[test]
fn a_way_may_lead_through_one_sealed_pocket_and_on_to_the_next() {
    let map = draft("WWWWWWW WPW.W.W WW...WW WWWWWGW WWWWWWW");
    assert_eq!(after_unsafe_fixes(&map), rows("WWWWWWW WP....W W.....W WWWWWGW WWWWWWW"));
}

#[test]
fn a_sealed_den_gets_a_door_and_the_title_says_so() {
    let map = draft_in("extended", "WWWWWWWW WP...WGW WWWWWWWW");
    assert_eq!(after_unsafe_fixes(&map), rows("WWWWWWWW WP...DGW WWWWWWWW"));
    assert_eq!(title("sealed-ghost", &map), "open the wall at 2:6 for ghosts only");
}

#[test]
fn a_door_is_not_given_up_to_reach_the_pills_behind_it_or_to_dig_a_tunnel() {
    let fixed = |map| after_unsafe_fixes(&draft_in("extended", map));
    let before_pills = "WWWWWWWWW WP..GD..W W.WWWWW.W W...WWW.W WWWWWWWWW";
    assert_eq!(fixed(before_pills).lines().nth(1), Some("WP..GD..W"));
    assert_eq!(fixed("WWWWWWWW .P..GWDW WWWWWWWW"), rows("WWWWWWWW .P..GWDW WWWWWWWW"));
}

#[test]
fn a_den_that_mirrors_an_opened_wall_stays() {
    let map = draft("WWWWWWW W.WPG.W WWWWWWW");
    assert_eq!(after_unsafe_fixes(&map), rows("WWWWWWW W..PG.W WWWWWWW"));
}

#[test]
fn the_cheapest_opening_is_made_first_and_later_ones_go_on_from_it() {
    let walls = |text: &str| text.matches('W').count();
    let opened = |map| walls(map) - walls(&after_unsafe_fixes(&draft(map)));
    assert_eq!(opened("WWWWWWW WGW.WWW WW.WWWW WWWWPWW WWWWWWW"), 3);
    assert_eq!(opened("WWWWWWW WP...GW WWWWWWW WWWWWWW W.W.WWW WWWWWWW"), 3);
}

#[test]
fn in_a_mirrored_maze_a_wall_off_the_axis_counts_twice() {
    let opened = |map: &str| title("sealed-ghost", &draft(map));
    assert_eq!(opened("WWWWWWW W.WGW.W W.WWW.W W..P..W WWWWWWW"), "open the wall at 3:4");

    // Three walls on the axis beat two on each side, but not one on each side.
    let three_on_the_axis = "W.WWWWW.W W.WWWWW.W W.WWWWW.W";
    assert_eq!(
        opened(&format!("WWWWWWWWW W.WWGWW.W {three_on_the_axis} W...P...W WWWWWWWWW")),
        "open the walls at 3:5, 4:5 and 5:5"
    );
    let thick = "W.WWW.W W.WWW.W W.WWW.W";
    assert_eq!(
        opened(&format!("WWWWWWW W.WGW.W {thick} W..P..W WWWWWWW")),
        "open the walls at 2:3 and 2:5"
    );
}

#[test]
fn a_title_names_four_walls_and_counts_the_rest() {
    for (walls, rest) in [(4, " and 2:8"), (5, ", 2:8 and 1 more"), (6, ", 2:8 and 2 more")] {
        let row = format!("WP..{}GW", "W".repeat(walls));
        let border = "W".repeat(row.len());
        let map = draft(&format!("{border} {row} {border}"));
        assert_eq!(title("sealed-ghost", &map), format!("open the walls at 2:5, 2:6, 2:7{rest}"));
    }
}

#[test]
fn from_a_corner_a_tunnel_is_not_dug_along_the_border() {
    let map = ".WWWWW .P..GW WWWWWW WWWWWW WWWWWW";
    assert_eq!(title("blocked-tunnel", &draft(map)), "open the wall at 5:1");
}

#[test]
fn a_tunnel_is_dug_through_walls_only_and_as_far_as_what_may_be_a_corridor() {
    let beside_a_typo = draft("WWWWWWWWW .P..GWWWW WWWWWWWxW WWWWWWWWW");
    assert_eq!(title("blocked-tunnel", &beside_a_typo), "open the walls at 2:8 and 2:9");
    let past_a_den = draft_in("extended", "WWWWWWWW .P..WGWW WWWWWWWW");
    assert_eq!(title("blocked-tunnel", &past_a_den), "open the walls at 2:5, 2:7 and 2:8");
}

#[test]
fn walls_are_opened_only_once_the_errors_are_mended() {
    let with_typos = draft("WWWWWWWWW WWW...WpW WW.W.WWWW WWWW.W#.W WPW.WW.GW WWWWWWWWW");
    let mended = draft("WWWWWWWWW WWW...W.W WW.W.WWWW WWWW.WW.W WPW.WW.GW WWWWWWWWW");
    assert_eq!(after_unsafe_fixes(&with_typos), after_unsafe_fixes(&mended));
}
