//! The role that each symbol gets, and whether it is called doubtful.

use super::{Guess, guess};
use crate::Tile;

const HOUSE: &str = "\
###############
#o.....#.....o#
#.####.#.####.#
#......B......#
#.##.##-##.##.#
#.##.#PIC#.##.#
#.##.#####.##.#
#......p......#
#.####.#.####.#
#o.....#.....o#
###############
";

/// Each symbol of `guess` that has this role, with a `?` after it if it is doubtful.
fn symbols(guess: &Guess, tile: Tile) -> String {
    let of_tile = guess.symbols.iter().filter(|symbol| symbol.tile == tile);
    let mut shown: Vec<String> = of_tile
        .map(|symbol| symbol.text.clone() + if symbol.is_doubtful { "?" } else { "" })
        .collect();
    shown.sort();
    shown.join(" ")
}

/// [`HOUSE`] as lists, with the given symbols for wall, pill, power pill and all else.
fn as_lists([wall, pill, power, other]: [&str; 4]) -> String {
    let cell = |symbol| match symbol {
        '#' => wall,
        '.' => pill,
        'o' => power,
        _ => other,
    };
    let row = |line: &str| format!("[{}],\n", line.chars().map(cell).collect::<Vec<_>>().join(","));
    format!("maze = [\n{}]\n", HOUSE.lines().map(row).collect::<String>())
}

#[test]
fn a_p_in_the_house_is_a_ghost_and_only_what_the_grid_shows_is_sure() {
    let guess = guess(HOUSE).unwrap();
    assert_eq!(symbols(&guess, Tile::Den), "B? C? I? P?");
    assert_eq!(symbols(&guess, Tile::Pacman), "p?");
    assert_eq!(symbols(&guess, Tile::Door), "-?");
    assert_eq!(symbols(&guess, Tile::Wall), "#");
    assert_eq!(symbols(&guess, Tile::Pill), ".");
    assert_eq!(symbols(&guess, Tile::PowerPill), "o");
}

#[test]
fn a_p_is_surely_pacman_only_if_no_other_symbol_could_be() {
    let alone = HOUSE.replace("PIC", "GGG").replace('B', ".").replace('p', "P");
    let guessed = guess(&alone).unwrap();
    assert_eq!(symbols(&guessed, Tile::Pacman), "P");
    assert_eq!(symbols(&guessed, Tile::Den), "G");

    let with_rival = alone.replacen("#o..", "#o.M", 1);
    assert_eq!(symbols(&guess(&with_rival).unwrap(), Tile::Pacman), "P?");
}

#[test]
fn the_only_open_symbol_of_a_grid_of_digits_may_be_pills_or_floor() {
    assert_eq!(symbols(&guess(&as_lists(["1", "0", "0", "0"])).unwrap(), Tile::Pill), "0?");
}

#[test]
fn a_comment_or_constants_settle_what_the_digits_mean() {
    let maze = as_lists(["1", "0", "3", "2"]);
    assert_eq!(symbols(&guess(&maze).unwrap(), Tile::PowerPill), "3?");
    for legend in [
        "// 0 = dot, 1 = wall, 2 = empty (no dot), 3 = power pellet\n",
        "# 1 - wall\n# 0 - pac-dots\n# 2 - empty\n# 3 - energizer\n",
        "const TILE_WALL = 1;\nconst DOT = 0;\nconst EMPTY = 2;\nconst POWER_PELLET = 3;\n\
        const GHOST_COUNT = 3;\n",
    ] {
        let guess = guess(&format!("{legend}{maze}")).unwrap();
        assert_eq!(symbols(&guess, Tile::Pill), "0", "{legend}");
        assert_eq!(symbols(&guess, Tile::PowerPill), "3", "{legend}");
        assert!(symbols(&guess, Tile::Floor).starts_with('2'), "{legend}");
    }
}

#[test]
fn a_comment_that_is_wrong_about_the_wall_is_not_believed() {
    let text = format!("// 0 = wall, 1 = dot\n{}", as_lists(["1", "0", "3", "2"]));
    assert_eq!(symbols(&guess(&text).unwrap(), Tile::Wall), "1");
}

#[test]
fn symbols_that_are_names_mean_what_they_say() {
    let guess = guess(&as_lists(["T.WALL", "T.PELLET", "T.PowerPellet", "T.EMPTY"])).unwrap();
    assert_eq!(symbols(&guess, Tile::Pill), "T.PELLET");
    assert_eq!(symbols(&guess, Tile::PowerPill), "T.PowerPellet");
}

#[test]
fn a_level_without_pills_is_outvoted_by_the_others() {
    let with_floor = HOUSE.replace("...p...", "   p   ");
    let practice = HOUSE.replace(['.', 'o'], " ").replace('-', "=").replacen("# ", "#F", 1);
    assert_eq!(symbols(&guess(&practice).unwrap(), Tile::Pill), " ?");

    let together = Guess::of_all(&[&practice, &with_floor, &with_floor]).unwrap();
    assert_eq!(symbols(&together, Tile::Pill), ".");
    assert_eq!(symbols(&together, Tile::Floor), " ?");
}

#[test]
fn a_comment_may_call_the_ghosts_enemies() {
    let code = as_lists(["1", "0", "7", "5"]).replacen("0,0,0,0,0", "0,6,0,6,0", 1);
    let guess = guess(&format!("//1 - wall\n//0 - dots\n//6 - enemy\n{code}")).unwrap();
    assert_eq!(symbols(&guess, Tile::Den).trim_end_matches('?'), "6");
}
