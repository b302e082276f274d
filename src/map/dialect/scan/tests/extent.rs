//! Which rows belong to a maze.

use super::{MAZE, all, own, verdict_on};
use crate::testing::hosts;

const BORDERLESS: &str = "WW.WWW.WW W*..W..*W W.W.G.W.W W...P...W WW.WWW.WW";

fn mazes_in(text: &str) -> Vec<String> {
    all(&hosts::BARE.dialect(), text)
}

#[test]
fn a_maze_stays_whole_around_a_row_that_is_far_too_short_or_all_typos() {
    for row in ["W.WW.W", "ZZZZZZZZZ", "ZZZZZZZZ"] {
        let broken = MAZE.replace("W.WWWWW.W", row);
        assert_eq!(mazes_in(&hosts::BARE.write(&broken)), [broken.replace('Z', "?")]);
    }
    let under_the_border = MAZE.replace("W*..W..*W", "ZZZZZZZZZ");
    assert_eq!(
        mazes_in(&hosts::BARE.write(&under_the_border)),
        [under_the_border.replace('Z', "?")]
    );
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
    for line in ["####", "....", "# o #", "##############", "#..hey.#", "..."] {
        for text in [[line, "\n", &hosts::BARE.write(MAZE)], [&hosts::BARE.write(MAZE), line, "\n"]]
        {
            assert_eq!(mazes_in(&text.concat()), [MAZE], "{}", text.concat());
        }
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
    assert_eq!(all(&own(&format!("{legend}ragged=true")), &text)[0].split(' ').count(), 6);
    assert_eq!(verdict_on(&own(legend), &text), "not-a-map");
}

#[test]
fn an_outer_row_that_is_short_or_has_typos_is_still_a_row() {
    for top in ["WWWW", "WZZZWWWWW"] {
        let broken = MAZE.replacen("WWWWWWWWW", top, 1);
        assert_eq!(mazes_in(&hosts::BARE.write(&broken)), [broken.replace('Z', "?")]);
    }
}

#[test]
fn a_short_header_is_no_row_of_a_maze_without_a_border_either() {
    for header in ["# no.", "....", "## x"] {
        assert_eq!(
            mazes_in(&format!("{header}\n{}", hosts::BARE.write(BORDERLESS))),
            [BORDERLESS],
            "{header}"
        );
    }
}

#[test]
fn spaces_around_the_rows_are_nothing_where_the_legend_has_no_space() {
    let text = "  ##### \n  #...#\n  #####\n";
    assert_eq!(all(&own("wall=['#']\npill=['.']"), text), ["WWWWW W...W WWWWW"]);
}

#[test]
fn a_maze_of_too_many_rows_is_not_cut_down_to_size() {
    assert_eq!(verdict_on(&hosts::BARE.dialect(), &"#.#\n".repeat(1030)), "too-large");
}
