//! Grids that do not say where their rows end.

use super::{ARCADE, MAZE, all, verdict_on};
use crate::lint;
use crate::testing::{dialect, hosts, letters, read};

#[test]
fn mazes_of_many_shapes_are_folded_at_their_own_width() {
    let maps = [
        "WWWWW\nWP..W\nW.W.W\nW..GW\nWWWWW",
        include_str!("../../../../../maps/pocket.txt"),
        include_str!("../../../../../maps/courtyard.txt"),
        include_str!("../../../../../maps/crossroads.txt"),
        include_str!("../../../../../maps/ladder.txt"),
        include_str!("../../../../../maps/rings.txt"),
        // The gaps in its sides must not make it fold at its middle.
        ARCADE,
    ];
    for map in maps {
        let rows: Vec<&str> = map.lines().collect();
        let column = |x| rows.iter().map(|row| &row[x..=x]).collect::<String>();
        let on_its_side: Vec<String> = (0..rows[0].len()).map(column).collect();
        for map in [rows.join(" "), on_its_side.join(" ")] {
            let text = format!("m=[{}]", hosts::COMMAS.write(&map).replace('\n', ","));
            assert_eq!(all(&hosts::COMMAS.dialect(), &text), [map]);
        }
    }
}

/// The 28x29 numbers of a level of pacman4console, row by row.
fn level() -> Vec<String> {
    let row = |inside: &str| format!("1 {inside}{}1", "2 ".repeat(26 - inside.len() / 2));
    let mut rows = vec![row(""); 29];
    rows[0] = row(&"1 ".repeat(26));
    rows[28] = rows[0].clone();
    rows[1] = row("9 2 2 2 5 6 7 8 ");
    rows
}

#[test]
fn a_game_of_one_size_is_read_however_its_numbers_are_laid_out() {
    let tidy = letters(&read("pacman4console", &format!("{}\n1\n", level().join("\n"))));
    assert_eq!(tidy.split(' ').map(str::len).collect::<Vec<_>>(), [28; 29]);
    let words = level().join(" ");
    let numbers: Vec<&str> = words.split(' ').collect();
    let half_rows: Vec<String> = numbers.chunks(14).map(|half| half.join(" ")).collect();
    for text in [words.clone(), numbers.join("\n"), half_rows.join("\n")] {
        assert_eq!(all(&dialect("pacman4console"), &format!("{text}\n1\n")), [tidy.as_str()]);
    }
}

#[test]
fn where_most_lines_are_rows_an_uneven_one_is_pointed_at() {
    let mut rows = level();
    rows[5].replace_range(.."1 ".len(), "");
    rows[6].insert_str(0, "1 ");
    let text = format!("{}\n1\n", rows.join("\n"));
    let faults = lint(&read("pacman4console", &text));
    assert_eq!(faults.iter().map(|fault| fault.spans()[0].line()).collect::<Vec<_>>(), [6, 7]);
}

#[test]
fn lists_of_the_right_size_are_not_taken_for_loose_numbers() {
    let lists: Vec<String> = level().iter().map(|row| row.replace(' ', ", ")).collect();
    // The name makes as many words as the cells and a trailer would.
    let text = format!("level= [[{}]]", lists.join("], ["));
    assert!(!letters(&read("pacman4console", &text)).contains('?'));
}

#[test]
fn only_the_first_line_of_a_string_can_be_a_grid_in_one_piece() {
    let cells = hosts::COMMAS.write(MAZE).replace([',', '\n'], "");
    let text = format!("m='The first of the levels\\n{cells}'");
    assert_eq!(verdict_on(&hosts::COMMAS.dialect(), &text), "not-a-map");
}
