//! Files as people write them, each with one reading that any person would agree on.

use super::{all, verdict_on};
use crate::map::dialect::guess;
use crate::testing::{dialect, hosts};

const FIRST: &str = "WWWWWWWWW WP..W..GW W.W...W.W W...W...W WWWWWWWWW";
const SECOND: &str = "WWWWWWWWW W*.....GW W.WW.WW.W WP......W WWWWWWWWW";

fn in_signs(text: &str) -> Vec<String> {
    all(&hosts::BARE.dialect(), text)
}

fn in_digits(text: &str) -> Vec<String> {
    all(&hosts::COMMAS.dialect(), text)
}

#[test]
fn a_sprite_and_a_table_of_scores_beside_a_maze_are_not_mazes() {
    let text = "
        const ghost = [
          [0,0,1,1,1,0,0],
          [0,1,1,1,1,1,0],
          [0,1,0,1,0,1,0],
          [0,1,1,1,1,1,0],
          [0,1,0,1,0,1,0],
        ];
        const maze = [
          [1,1,1,1,1,1,1,1,1],
          [1,9,0,0,1,0,0,8,1],
          [1,0,1,0,0,0,1,0,1],
          [1,0,0,0,1,0,0,0,1],
          [1,1,1,1,1,1,1,1,1],
        ];
        const bonus = [[1, 100, 20], [2, 300, 19], [3, 500, 18], [4, 700, 17]];";
    assert_eq!(in_digits(text), [FIRST]);
}

#[test]
fn a_sprite_is_no_level_even_with_solid_sides_or_where_no_level_has_a_start() {
    let ghost = "..WWW.. .WWWWW. WW.W.WW WWWWWWW WWWWWWW W.W.W.W";
    let pacman = "............ ...WWWWWW... ..WWWWWWWW.. .WWWWWWW.... .WWWW....... \
        .WWWWWWW.... ..WWWWWWWW.. ...WWWWWW... ............";
    let level = FIRST.replace(['P', 'G'], ".");
    let small = "WWWWW W...W WWWWW";
    let borderless = "..W..W.. .WW.WWW. .W...W.. .WWW.WW.";
    for sprite in [ghost, pacman] {
        let text = [sprite, &level, small].map(|map| hosts::PYTHON_LISTS.write(map)).concat();
        assert_eq!(in_digits(&text), [&level, small], "{text}");
    }
    let text = [SECOND, borderless].map(|map| hosts::PYTHON_LISTS.write(map)).concat();
    assert_eq!(in_digits(&text), [SECOND, borderless]);
}

#[test]
fn headings_separate_levels_even_without_blank_lines() {
    let (first, second) = (hosts::BARE.write(FIRST), hosts::BARE.write(SECOND));
    for heading in ["Level 2", "Level two", "[the second level]", "2", "--"] {
        let text = format!("Level 1\n{first}{heading}\n{second}");
        assert_eq!(in_signs(&text), [FIRST, SECOND], "{text}");
    }
}

#[test]
fn a_typo_and_a_lost_brace_leave_a_maze_whole() {
    let text = "
        int maze[5][9] = {
            {1, 1, 1, 1, 1, 1, 1, 1, 1},
            {1, 9, 0, 0, 1, 0, 0, 8, 1,
            {1, 0, 1, 0, O, 0, 1, 0, 1},
            {1, 0, 0, 0, 1, 0, 0, 0, 1},
            {1, 1, 1, 1, 1, 1, 1, 1, 1}
        };";
    assert_eq!(in_digits(text), [FIRST.replace("W.W...W.W", "W.W.?.W.W")]);
}

#[test]
fn a_level_in_one_list_does_not_run_into_the_next_even_if_it_lost_its_bracket() {
    let [first, second] = [FIRST, SECOND].map(|map| hosts::COMMAS.write(map).replace('\n', ",\n"));
    for text in [
        format!("levels = [\n[{first}[{second}]]"),
        format!("levels = [\n[{}],\n[{second}]]", first.trim_end_matches([',', '\n'])),
    ] {
        assert_eq!(in_digits(&text), [FIRST, SECOND], "{text}");
        let symbols = guess(&text).unwrap().symbols;
        assert!(symbols.iter().all(|symbol| symbol.text.len() == 1), "{symbols:?}");
    }
    // Here the first list holds the second, so only the second is a level.
    assert_eq!(in_digits(&format!("one = {{\n{first}two = {{{second}}};")), [SECOND]);
}

#[test]
fn a_mistyped_separator_spoils_only_its_own_cell() {
    let text = "1 1 1 1 1 1\n1 9 0,0 8 1\n1 1 1 1 1 1\n";
    assert_eq!(in_digits(text), ["WWWWWW WP?GW WWWWWW"]);
}

#[test]
fn rows_that_are_still_to_be_drawn_belong_to_the_maze() {
    let unfinished = FIRST.replace("W.W...W.W", "W.W...W.W ????????? ????????? W.W...W.W");
    assert_eq!(in_signs(&hosts::BARE.write(&unfinished)), [unfinished]);
}

#[test]
fn a_maze_is_read_whole_from_a_readme_or_when_pasted_with_double_spacing() {
    let maze = hosts::BARE.write(FIRST);
    let readme = format!("# Pac-Man\n\nThe map:\n\n```\n{maze}```\n\n## Keys\n\n- Go: arrows\n");
    let spaced = maze.replace('\n', "\n\n");
    for text in [readme, spaced.replacen("\n\n", "\n\n\n", 1), spaced] {
        assert_eq!(in_signs(&text), [FIRST], "{text}");
    }
}

#[test]
fn a_maze_in_one_list_is_folded_despite_a_typo_and_a_long_table_beside_it() {
    let with_typo = FIRST.replace("W.W...W.W", "W.W.?.W.W");
    let cells = hosts::COMMAS.write(&with_typo).replace('\n', ",");
    let notes: String = (0..100).map(|note| format!("{},", 220 + 5 * note)).collect();
    assert_eq!(in_digits(&format!("tune = [{notes}]\nmaze = [{cells}]\n")), [with_typo]);
}

#[test]
fn a_ragged_maze_keeps_a_short_last_row() {
    let ragged = dialect("wall=['#']\npill=['.']\nragged=true");
    let text = "##########\n#........#\n#.########\n###\n";
    assert_eq!(all(&ragged, text), ["WWWWWWWWWW W........W W.WWWWWWWW WWW_______"]);
}

#[test]
fn a_file_that_is_one_corridor_is_a_maze_even_with_a_typo() {
    assert_eq!(in_signs("#P....x....G#\n"), ["WP....?....GW"]);
}

#[test]
fn prose_and_ordinary_code_hold_no_maze() {
    let notes = "# To do\n\n- Draw the ghosts.\n- Play a tune.\n- Go to bed.\n";
    let code = "let size = [28, 31];\nfor (let i = 0; i < 10; i++) {\n  step(i, 0, 1);\n}\n";
    for text in [notes, code] {
        assert_eq!(verdict_on(&hosts::BARE.dialect(), text), "not-a-map", "{text}");
        assert_eq!(verdict_on(&dialect("1=W,0=."), text), "not-a-map", "{text}");
    }
}
