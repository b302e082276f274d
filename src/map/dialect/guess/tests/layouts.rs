//! Mazes that are laid out in unusual ways, but are ordinary to a reader.

use super::{guess, guessed};
use crate::testing::HOSTS;
use crate::testing::hosts::{self, Host};

const MAZE: &str = "WWWWWWWWWWWWWWW W......W......W W.WWWW.W.WWWW.W W.............W \
    W.WW.WWWWW.WW.W W.WW.......WW.W W.WW.WWWWW.WW.W W......P......W W.WWWW.W.WWWW.W \
    W......W......W WWWWWWWWWWWWWWW";

#[test]
fn mazes_of_one_width_are_told_apart_however_they_are_kept() {
    for host in HOSTS {
        let text = [host.write(MAZE), host.write(MAZE), host.write(MAZE)].join("\n\n");
        assert_eq!(guessed(&text), [MAZE; 3], "{host:?}");
    }
}

#[test]
fn mazes_are_told_apart_by_a_line_of_code_or_a_title_alone() {
    let strings = Host { before: "m = [\n", after: "\n]\n", ..hosts::JS_STRINGS }.write(MAZE);
    let joined = Host { before: "m = (", after: ")\n", ..hosts::JOINED_STRINGS }.write(MAZE);
    let titled = format!("Level two\n{}", hosts::BARE.write(MAZE));
    for text in [strings, joined, titled] {
        assert_eq!(guessed(&text.repeat(2)), [MAZE; 2], "{text}");
    }
}

#[test]
fn filler_of_any_thickness_may_surround_a_maze() {
    for (filler, tile) in [("_", "_"), (" ", "_"), ("x", "W"), ("#", "W")] {
        for (columns, rows) in [(1, 1), (3, 5), (9, 0), (0, 8)] {
            let pad = |map: &str, symbol: &str, line_end: &str| {
                let side = symbol.repeat(columns);
                let empty = vec![symbol.repeat(15 + 2 * columns); rows];
                let inner = map.split([' ', '\n']).map(|row| format!("{side}{row}{side}"));
                [empty.clone(), inner.collect(), empty].concat().join(line_end)
            };
            let rows = pad(hosts::BARE.write(MAZE).trim_end(), filler, "',\n'");
            let text = format!("m = [\n'{rows}']\n");
            assert_eq!(guessed(&text), [pad(MAZE, tile, " ")], "{text}");
        }
    }
}

#[test]
fn punctuation_may_stand_for_a_tile() {
    let map = MAZE.replace("W.WW.......WW.W", "W.WW_______WW.W").replace("W.WW.WWW", "W.WW_WWW");
    for floor in [",", ";", "'"] {
        let mut host = hosts::BARE;
        host.symbols[3] = floor;
        assert_eq!(guessed(&host.write(&map)), [map.as_str()], "{floor}");
    }
    let mut host = hosts::BARE;
    host.symbols[1] = ",";
    assert_eq!(guessed(&host.write(MAZE)), [MAZE]);
}

#[test]
fn a_room_is_a_maze_and_so_are_wide_corridors() {
    let room = "WWWWWWWWWWWW WP.........W W..........W W....*.....W W.........GW WWWWWWWWWWWW";
    assert_eq!(guessed(&hosts::BARE.write(room)), [room]);

    let twice = |row: &str| vec![row.chars().flat_map(|cell| [cell; 2]).collect::<String>(); 2];
    let wide = MAZE.replace('P', ".").split(' ').flat_map(twice).collect::<Vec<_>>().join(" ");
    assert_eq!(guessed(&hosts::PYTHON_LISTS.write(&wide)), [wide]);
}

#[test]
fn a_maze_needs_no_wall_around_it() {
    let inner: Vec<&str> = MAZE.split(' ').skip(1).take(9).map(|row| &row[1..14]).collect();
    let text = hosts::PYTHON_LISTS.write(&inner.join(" ").replace('P', "."));
    assert_eq!(guessed(&text), [inner.join(" ").replace('P', ".")]);
    assert_eq!(guess(&text).unwrap().edges, crate::map::grid::Edges::Stop);
}

#[test]
fn cells_may_be_lined_up_by_several_spaces() {
    for between_cells in ["  ", "   ", "    "] {
        for symbols in [hosts::BARE.symbols, hosts::COMMAS.symbols] {
            let text = Host { between_cells, symbols, ..hosts::BARE }.write(MAZE);
            assert_eq!(guessed(&text), [MAZE], "{text}");
        }
    }
}

#[test]
fn an_end_marker_or_a_code_fence_is_no_symbol() {
    for after in ["z", "z\n", "END\n", "\u{1a}", "```\n", "\n```\n", "\nEND\n", "\nz"] {
        let text = Host { after, ..hosts::BARE }.write(MAZE);
        assert_eq!(guessed(&text), [MAZE], "{text}");
        assert_eq!(guess(&text).unwrap().symbols.len(), 3, "{text}");
    }
}

#[test]
fn spaces_after_some_or_all_rows_are_no_floor() {
    let clean = hosts::BARE.write(MAZE);
    let marked = format!("{}z\n", clean.trim_end());
    for text in
        [clean.replace('\n', "  \n"), clean.replacen('\n', " \n", 2), marked.replace('\n', " \n")]
    {
        assert_eq!(guessed(&text), [MAZE], "{text}");
    }
}
