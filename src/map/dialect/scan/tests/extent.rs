//! Which rows belong to a maze.

use super::{MAZE, all, verdict_on};
use crate::testing::{dialect, hosts};

const BORDERLESS: &str = "WW.WWW.WW W*..W..*W W.W.G.W.W W...P...W WW.WWW.WW";

fn mazes_in(text: &str) -> Vec<String> {
    all(&hosts::BARE.dialect(), text)
}

#[test]
fn a_maze_stays_whole_with_a_row_that_is_far_too_short_or_full_of_typos() {
    for (row, replacement) in [
        ("W.WWWWW.W", "W.WW.W"),
        ("W.WWWWW.W", "ZZZZZZZZZ"),
        ("W.WWWWW.W", "ZZZZZZZZ"),
        ("W*..W..*W", "ZZZZZZZZZ"),
        ("WWWWWWWWW", "WWWW"),
        ("WWWWWWWWW", "WZZZWWWWW"),
    ] {
        let broken = MAZE.replacen(row, replacement, 1);
        assert_eq!(mazes_in(&hosts::BARE.write(&broken)), [broken.replace('Z', "?")]);
    }
}

#[test]
fn a_blank_line_after_any_row_splits_no_maze() {
    let text = hosts::BARE.write(MAZE);
    for (at, _) in text.match_indices('\n') {
        assert_eq!(mazes_in(&[&text[..at], "\n", &text[at..]].concat()), [MAZE], "{at}");
    }
}

#[test]
fn prose_or_two_blank_lines_separate_mazes_that_have_no_border() {
    for between in ["\n\n", "That was the first level.\nHere is the next.\n"] {
        let text = [hosts::BARE.write(BORDERLESS), hosts::BARE.write(BORDERLESS)].join(between);
        assert_eq!(mazes_in(&text), [BORDERLESS; 2], "{text}");
    }
}

#[test]
fn a_header_or_footer_in_the_legends_symbols_is_no_row() {
    let (walled, borderless) = (hosts::BARE.write(MAZE), hosts::BARE.write(BORDERLESS));
    for line in ["####", "....", "# o #", "##############", "#..hey.#", "..."] {
        assert_eq!(mazes_in(&format!("{line}\n{walled}")), [MAZE], "after {line}");
        assert_eq!(mazes_in(&format!("{walled}{line}\n")), [MAZE], "before {line}");
    }
    for line in ["# no.", "....", "## x"] {
        assert_eq!(mazes_in(&format!("{line}\n{borderless}")), [BORDERLESS], "after {line}");
    }
}

#[test]
fn spaces_before_every_row_are_floor_in_a_file_that_holds_nothing_else() {
    let text = "  #####\n  #P.G#\n  #####\n";
    assert_eq!(mazes_in(text), ["__WWWWW __WP.GW __WWWWW"]);
    assert_eq!(mazes_in(&format!("maze: |\n{text}")), ["WWWWW WP.GW WWWWW"]);
    assert_eq!(mazes_in(&format!("{text}the end\n")), ["WWWWW WP.GW WWWWW"]);
}

#[test]
fn only_in_a_ragged_dialect_may_every_row_have_a_length_of_its_own() {
    let legend = "wall=['#']\npill=['.']\nfloor=[' ']\n";
    let rows = (1..=6).map(|steps| format!("#{}#\n", "..".repeat(steps)));
    let text =
        format!("The stairs, as they were drawn by the author:\n{}", String::from_iter(rows));
    assert_eq!(all(&dialect(&format!("{legend}ragged=true")), &text)[0].split(' ').count(), 6);
    assert_eq!(verdict_on(&dialect(legend), &text), "not-a-map");
}

#[test]
fn spaces_around_the_rows_are_nothing_where_the_legend_has_no_space() {
    let text = "  ##### \n  #...#\n  #####\n";
    assert_eq!(all(&dialect("wall=['#']\npill=['.']"), text), ["WWWWW W...W WWWWW"]);
}

#[test]
fn a_maze_of_too_many_rows_is_not_cut_down_to_size() {
    assert_eq!(verdict_on(&hosts::BARE.dialect(), &"#.#\n".repeat(1030)), "too-large");
}
