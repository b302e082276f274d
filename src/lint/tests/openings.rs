//! Which walls a fix opens.

use super::{draft_in, found_by, guessed};
use crate::Draft;
use crate::testing::{draft, rows};

/// The title of the best fix for the first fault that one check finds.
fn title(code: &str, map: &str) -> String {
    found_by(code, &draft(map))[0].fixes[0].title.clone()
}

fn walls_opened(map: &Draft) -> usize {
    map.text().matches('W').count() - guessed(map).matches('W').count()
}

#[test]
fn the_border_is_opened_last_unless_its_far_side_is_open_already() {
    let opened = |map| title("unreachable-pills", map);
    assert_eq!(opened("WWWWWWWWWW W.WWWG..PW WWWWWWWWWW"), "open the walls at 2:3, 2:4 and 2:5");
    assert_eq!(opened("WWWWWWWWW W.WWWG..P WWWWWWWWW"), "open the wall at 2:1");
}

#[test]
fn a_sealed_den_gets_a_door_and_a_door_is_not_given_up_for_pills() {
    let fixed = |map| guessed(&draft_in("extended", map));
    assert_eq!(fixed("WWWWWWWW WP...WGW WWWWWWWW"), rows("WWWWWWWW WP...DGW WWWWWWWW"));
    assert_eq!(
        fixed("WWWWWWWWW WP..GD..W W.WWWWW.W W...WWW.W WWWWWWWWW").lines().nth(1),
        Some("WP..GD..W")
    );
}

#[test]
fn in_a_mirrored_maze_a_wall_off_the_axis_counts_twice() {
    let opened = |map: &str| title("sealed-ghost", map);
    assert_eq!(opened("WWWWWWW W.WGW.W W.WWW.W W..P..W WWWWWWW"), "open the wall at 3:4");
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
        let map = format!("{0} WP..{1}GW {0}", "W".repeat(walls + 6), "W".repeat(walls));
        assert_eq!(title("sealed-ghost", &map), format!("open the walls at 2:5, 2:6, 2:7{rest}"));
    }
}

#[test]
fn a_title_says_when_the_way_is_a_door() {
    let found = found_by("sealed-ghost", &draft_in("extended", "WWWWWWWW WP...WGW WWWWWWWW"));
    assert_eq!(found[0].fixes[0].title, "open the wall at 2:6 for ghosts only");
}

#[test]
fn a_den_that_mirrors_an_opened_wall_stays() {
    assert_eq!(guessed(&draft("WWWWWWW W.WPG.W WWWWWWW")), rows("WWWWWWW W..PG.W WWWWWWW"));
}

#[test]
fn one_opening_spares_the_next_its_walls() {
    let map = draft("WWWWWWW WP...GW WWWWWWW WWWWWWW W.W.WWW WWWWWWW");
    assert_eq!(walls_opened(&map), 3);
}

#[test]
fn from_a_corner_a_tunnel_is_not_dug_along_the_border() {
    let map = ".WWWWW .P..GW WWWWWW WWWWWW WWWWWW";
    assert_eq!(title("blocked-tunnel", map), "open the wall at 5:1");
}

#[test]
fn a_tunnel_is_dug_through_walls_only_and_as_far_as_what_may_be_a_corridor() {
    let beside_a_typo = "WWWWWWWWW .P..GWWWW WWWWWWWxW WWWWWWWWW";
    assert_eq!(title("blocked-tunnel", beside_a_typo), "open the walls at 2:8 and 2:9");
    let past_a_den = draft_in("extended", "WWWWWWWW .P..WGWW WWWWWWWW");
    let fix = &found_by("blocked-tunnel", &past_a_den)[0].fixes[0];
    assert_eq!(fix.title, "open the walls at 2:5, 2:7 and 2:8");
}

#[test]
fn the_cheapest_opening_is_made_first() {
    let map = draft("WWWWWWW WGW.WWW WW.WWWW WWWWPWW WWWWWWW");
    assert_eq!(walls_opened(&map), 3);
}

#[test]
fn walls_are_opened_only_once_the_errors_are_mended() {
    let map = |typos: [char; 2]| {
        let [pill, wall] = typos;
        draft(&format!("WWWWWWWWW WWW...W{pill}W WW.W.WWWW WWWW.W{wall}.W WPW.WW.GW WWWWWWWWW"))
    };
    assert_eq!(guessed(&map(['p', '#'])), guessed(&map(['.', 'W'])));
}

#[test]
fn a_tunnel_is_not_dug_through_a_door_unless_the_author_looks_on() {
    let map = "WWWWWWWW .P..GWDW WWWWWWWW";
    assert_eq!(guessed(&draft_in("extended", map)), rows(map));
}
