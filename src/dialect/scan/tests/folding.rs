//! Grids that do not say where their rows end.

use super::all;
use crate::testing::{dialect, hosts, letters, read};
use crate::{Draft, lint};

#[test]
fn mazes_of_many_shapes_are_folded_at_their_own_width() {
    let maps = [
        "WWWWW\nWP..W\nW.W.W\nW..GW\nWWWWW",
        include_str!("../../../../maps/pocket.txt"),
        include_str!("../../../../maps/courtyard.txt"),
        include_str!("../../../../maps/crossroads.txt"),
        include_str!("../../../../maps/ladder.txt"),
        include_str!("../../../../maps/rings.txt"),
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
    assert_eq!(tidy.len(), 29 * 29 - 1);
    let words = level().join(" ");
    for text in [words.clone(), words.replace(' ', "\n")] {
        assert_eq!(all(&dialect("pacman4console"), &format!("{text}\n1\n")), [tidy.as_str()]);
    }
}

#[test]
fn where_most_lines_are_rows_an_uneven_one_is_pointed_at() {
    let mut rows = level();
    rows[5].truncate(2 * 27 - 1);
    rows[6].insert_str(0, "1 ");
    let text = format!("{}\n1\n", rows.join("\n"));
    let found = lint(&Draft::all_in(text, &dialect("pacman4console"))[0]);
    assert_eq!(found.iter().map(|it| it.spans()[0].line()).collect::<Vec<_>>(), [6, 7]);
}
