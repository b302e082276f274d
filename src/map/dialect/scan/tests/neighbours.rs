//! Telling a maze from the tables that are written just like it.

use super::{MAZE, all};
use crate::map::dialect::scan;
use crate::testing::hosts;

/// The mazes that are found in a file that has these `maps` as lists.
fn mazes_among(maps: &[&str]) -> Vec<String> {
    all(
        &hosts::PYTHON_LISTS.dialect(),
        &String::from_iter(maps.iter().map(|map| hosts::PYTHON_LISTS.write(map))),
    )
}

#[test]
fn a_grid_without_a_border_is_a_maze_only_if_it_is_much_like_one_that_has_it() {
    let alike = "_._W_W_._ .WW._.WW. _._WWW_._ W_._P_._W _._WWW_._ .WW.G.WW. _._W_W_._";
    assert_eq!(mazes_among(&[MAZE, alike]), [MAZE, alike]);
    let without_pills = alike.replace('.', "_");
    let without_walls = alike.replace('W', "_");
    let too_wide = alike.split(' ').map(|row| format!("___{row}___")).collect::<Vec<_>>().join(" ");
    for table in [without_pills, without_walls, too_wide] {
        assert_eq!(mazes_among(&[MAZE, &table]), [MAZE], "{table}");
    }
}

#[test]
fn a_solid_block_or_a_tiny_sprite_is_no_maze_beside_a_real_one() {
    for table in [&["WWWWWWWWWWWW"; 9].join(" "), "WWWW W..W WWWW"] {
        assert_eq!(mazes_among(&[table, MAZE]), [MAZE], "{table}");
    }
    assert_eq!(mazes_among(&["WWWWW WP.GW WWWWW", MAZE]), ["WWWWW WP.GW WWWWW", MAZE]);
}

#[test]
fn the_best_grid_decides_which_way_of_writing_is_read() {
    let sprite = "[[0,1,0],[1,1,1],[0,1,0]]";
    let small = "s = [\n'1111',\n'1001',\n'1111']\n";
    let text = format!("a={sprite};\n{small}{}", hosts::PYTHON_LISTS.write(MAZE));
    assert_eq!(all(&hosts::PYTHON_LISTS.dialect(), &text), [MAZE]);
}

#[test]
fn mazes_past_the_thousandth_are_passed_over() {
    let text = "#####\n#P.G#\n#####\n\n".repeat(1001);
    let scan = scan(&text, &hosts::BARE.dialect());
    assert_eq!(scan.mazes.len(), 1000);
    assert_eq!(scan.passed_over.len(), 1);
}
