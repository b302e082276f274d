mod layouts;
mod meanings;

use super::*;
use crate::Draft;
use crate::design::generate::Blueprint;
use crate::map::grid::Size;
use crate::testing::{HOSTS, hosts, letters};

const ARCADE: &str = include_str!("../../../../maps/extended.txt");

/// The letters of each maze in `text`, read in the dialect that is guessed for it.
fn guessed(text: &str) -> Vec<String> {
    let dialect = guess(text).unwrap_or_else(|| panic!("no grid in {text}")).dialect("guess");
    Draft::all_in(text, &dialect).iter().map(letters).collect()
}

/// Four ghosts of one symbol, all in the house, could as well be its floor.
fn without_ghosts(map: &str) -> String {
    map.replace('G', "_")
}

#[test]
fn the_arcade_maze_is_understood_however_it_is_kept() {
    let map = ARCADE.trim_end().replace('\n', " ");
    for host in HOSTS {
        let mazes = guessed(&host.write(&map));

        assert_eq!(mazes.len(), 1, "{host:?}");
        assert_eq!(without_ghosts(&mazes[0]), without_ghosts(&map), "{host:?}");
    }
}

#[test]
fn walls_and_pills_are_told_apart_whichever_digit_each_is() {
    for (seed, side) in [(1, 11), (2, 19), (3, 28), (4, 141)] {
        let maze = Blueprint { size: Size::new(side, side), seed, tunnels: 1 }.generate().unwrap();
        let map = maze.text().trim_end().replace('\n', " ").replace(['P', 'G', '*'], ".");
        for wall_and_pill in [["1", "0"], ["0", "1"]] {
            let mut host = hosts::PYTHON_LISTS;
            host.symbols[..2].copy_from_slice(&wall_and_pill);
            let mazes = guessed(&host.write(&map));
            assert_eq!(mazes, [map.as_str()], "{wall_and_pill:?}, seed {seed}");
        }
    }
}

#[test]
fn walls_that_are_spelled_by_their_shape_are_all_walls() {
    let text = "\
+-------+
|.......|
|.+---+.|
|.+---+.|
|.......|
|.+---+.|
|.+---+.|
|.......|
+-------+
";
    assert_eq!(guessed(text), [text.trim_end().replace(['+', '-', '|'], "W").replace('\n', " ")]);
}

#[test]
fn padding_beside_a_maze_is_no_corridor() {
    let rows =
        ["WWWWWWWWW", "W.......W", "W.WW_WW.W", "_._____._", "W.WWWWW.W", "W.......W", "WWWWWWWWW"];
    let map = rows.map(|row| format!("_{row}_")).join(" ");
    for host in [hosts::JS_STRINGS, hosts::PYTHON_LISTS] {
        assert_eq!(guessed(&host.write(&map)), [map.as_str()], "{host:?}");
    }
}

#[test]
fn code_prose_tables_banners_and_sprites_hold_no_maze() {
    let table: String =
        (0..20).map(|row| format!("{:?},\n", [row, 2 * row, 0, 0, 255, row % 3])).collect();
    let calls =
        "assert_eq!(a.to(1), b.to(2));\n".repeat(9) + "let a = 1;\nlet b = 2;\nlet c = 3;\n";
    let code = include_str!("roles.rs");
    let prose = include_str!("../../../../docs/rules.md");
    let banner = "############\n#          #\n#   MAIN   #\n#          #\n############\n";
    let sprite = hosts::PYTHON_LISTS.write("....... ..WWW.. .WWWWW. .WWWWW. .WWWWW. .......");
    for text in [&calls, code, prose, &table, banner, &sprite, ""] {
        assert!(guess(text).is_none(), "{text}");
    }
}
