//! Each threshold by which rows and grids are judged, from both of its sides.
//!
//! `#` is wall, `.` a pill, `-` a door, a space floor, and `x` is not in the legend.

use crate::map::dialect::scan::candidate::Candidate;
use crate::map::dialect::scan::row::MeasuredStrip;
use crate::map::dialect::scan::{Attempt, CellSpacing, Container, Cut, Flow, Margins, Syntax};
use crate::testing::hosts;

/// Measures `lines` as rows of such `cells`, and hands them to `judge`.
fn with_rows<T>(
    lines: &[&str],
    cells: CellSpacing,
    judge: impl Fn(Vec<MeasuredStrip>, &Attempt) -> T,
) -> T {
    let (text, dialect) = (lines.join("\n"), hosts::BARE.dialect());
    let syntax =
        Syntax { source: Container::Lines(cells), cut: Cut::Whole, margins: Margins::of(&dialect) };
    let attempt = Attempt::new(&text, &dialect, syntax);
    let mut rows = Vec::new();
    syntax.read(&text, 0, |strip| {
        rows.push(MeasuredStrip::measure(strip, &attempt));
        Flow::Continue(())
    });
    judge(rows, &attempt)
}

fn row(line: &str) -> MeasuredStrip {
    with_rows(&[line], CellSpacing::Touching, |mut rows, _| rows.remove(0))
}

fn is_grid(lines: &[&str]) -> bool {
    with_rows(lines, CellSpacing::Touching, |rows, attempt| Candidate::of(&rows, attempt).is_some())
}

fn grid(lines: &[&str]) -> Candidate {
    with_rows(lines, CellSpacing::Touching, |rows, attempt| Candidate::of(&rows, attempt).unwrap())
}

/// So many lines of each kind.
fn lines<'a>(kinds: &[(usize, &'a str)]) -> Vec<&'a str> {
    kinds.iter().flat_map(|&(times, line)| std::iter::repeat_n(line, times)).collect()
}

#[test]
fn a_row_is_good_if_most_of_its_symbols_are_known() {
    assert!(row("##x").is_good());
    assert!(!row("##xx").is_good());
    assert!(!row("x      ").is_good(), "spaces count for nothing");
}

#[test]
fn a_blank_row_is_good_from_three_cells_on() {
    assert!(row("   ").is_good());
    assert!(!row("  ").is_good());
}

#[test]
fn a_border_is_three_quarters_wall_between_its_outer_symbols() {
    for line in ["#", "###-", "    ###"] {
        assert!(row(line).is_border(), "{line:?}");
    }
    for line in ["   ", "#####--", "##  #"] {
        assert!(!row(line).is_border(), "{line:?}");
    }
}

#[test]
fn a_border_has_at_most_one_pill_or_typo() {
    assert!(row("#######.").is_border());
    assert!(row("#######x").is_border());
    assert!(!row("#######.x").is_border());
}

#[test]
fn a_row_is_spread_if_every_second_of_five_cells_or_more_is_a_separator() {
    assert!(row("# #,#").is_spread);
    assert!(row(" # # ").is_spread);
    assert!(!row("# # ").is_spread);
    assert!(!row("# ###").is_spread);
}

#[test]
fn a_grid_has_three_rows_of_three_cells_and_some_symbol() {
    assert!(is_grid(&["   ", " # ", "   "]));
    assert!(!is_grid(&["   ", "   ", "   "]));
    assert!(!is_grid(&["##", "##", "##"]));
    assert!(!is_grid(&["###", "###"]));
}

#[test]
fn half_the_rows_of_a_grid_are_within_a_cell_of_its_width() {
    let has_lengths = |lengths: &[usize]| {
        let rows: Vec<String> = lengths.iter().map(|length| "#".repeat(*length)).collect();
        is_grid(&rows.iter().map(String::as_str).collect::<Vec<_>>())
    };
    assert!(has_lengths(&[5, 5, 9, 11]));
    assert!(has_lengths(&[5, 5, 6, 9, 11]));
    assert!(!has_lengths(&[5, 5, 7, 9, 11]));
}

#[test]
fn two_symbols_in_five_of_a_grid_may_be_unknown() {
    assert!(is_grid(&["#xx.#", "#xx.#", "#xx.#"]));
    assert!(!is_grid(&["#xxx#", "#xx.#", "#xx.#"]));
}

#[test]
fn unknown_symbols_at_the_ends_of_most_rows_are_the_quotes_of_another_syntax() {
    assert!(is_grid(&lines(&[(50, "x####"), (50, "#####")])));
    assert!(!is_grid(&lines(&[(51, "x####"), (49, "#####")])));
}

#[test]
fn four_spread_rows_in_five_are_no_grid_of_touching_cells() {
    assert!(is_grid(&lines(&[(3, "# # #"), (2, "#####")])));
    assert!(!is_grid(&lines(&[(4, "# # #"), (1, "#####")])));

    let pillars = ["#   #   #"; 3];
    assert!(with_rows(&pillars, CellSpacing::Spaced, |rows, attempt| {
        Candidate::of(&rows, attempt).is_some()
    }));
}

#[test]
fn an_unknown_symbol_weighs_half_as_much_against_a_grid_as_a_known_one_for_it() {
    assert_eq!(grid(&["#xx.#", "#xx.#", "#xx.#"]).weight(), 9 - 6 / 2);
}

#[test]
fn a_score_grows_with_the_walled_share_of_the_sides_and_eightfold_with_variety() {
    let score = |cells: usize, walled: usize, variety: usize| cells * (10 + walled) * variety;
    let cases: [(&[&str], usize); 8] = [
        (&["#####", "#...#", "#####"], score(15, 100, 8)),
        (&["#####", "#####", "#####"], score(15, 100, 1)),
        (&[".....", ".....", "....."], score(15, 0, 1)),
        (&[".....", "..#..", "....."], score(15, 0, 8)),
        // Of the sixteen cells around, three are open.
        (&["#####", "#....", "#....", "....#", "#####"], score(25, 1300 / 16, 8)),
        // Blank rows and cells are no side.
        (&["     ", "#####", "#...#", "#####"], score(15, 100, 8)),
        (&["  #  ", ".....", "....."], score(11, 100 / 8, 8)),
        (&["   ", " # ", "   "], score(1, 0, 8)),
    ];
    for (lines, score) in cases {
        assert_eq!(grid(lines).score(), score, "{lines:?}");
    }
}

#[test]
fn a_grid_is_like_a_maze_with_three_fifths_of_its_sides_walled() {
    let with_wall_ends = |ends: usize| {
        grid(&lines(&[(1, "#####"), (ends, "#...."), (5 - ends, "....."), (1, "#####")]))
    };
    assert!(with_wall_ends(2).is_like_a_maze());
    assert!(!with_wall_ends(1).is_like_a_maze());
}

/// A grid of so many walls and then pills, filled up with doors.
fn made_of([width, height]: [usize; 2], walls: usize, pills: usize) -> Candidate {
    let doors = width * height - walls - pills;
    let cells = ["#".repeat(walls), ".".repeat(pills), "-".repeat(doors)].concat();
    grid(&(0..height).map(|y| &cells[y * width..][..width]).collect::<Vec<_>>())
}

#[test]
fn a_sibling_is_within_a_third_of_a_mazes_sides() {
    let maze = made_of([9, 9], 30, 30);
    assert!(made_of([12, 12], 30, 30).is_sibling_of(&maze));
    assert!(!made_of([13, 9], 30, 30).is_sibling_of(&maze));
    assert!(!made_of([9, 13], 30, 30).is_sibling_of(&maze));
}

#[test]
fn a_sibling_has_a_third_of_a_mazes_walls_and_two_thirds_of_its_pills() {
    let maze = made_of([9, 9], 30, 30);
    assert!(made_of([9, 9], 10, 20).is_sibling_of(&maze));
    assert!(!made_of([9, 9], 9, 20).is_sibling_of(&maze));
    assert!(!made_of([9, 9], 10, 19).is_sibling_of(&maze));
}

#[test]
fn a_solid_block_is_no_sibling_even_of_a_maze_without_pills() {
    assert!(!made_of([9, 9], 81, 0).is_sibling_of(&made_of([9, 9], 30, 0)));
}

#[test]
fn three_unknown_symbols_or_one_in_ten_may_be_typos() {
    assert!(grid(&["#x..#", "#x..#", "#x..#"]).has_known_symbols());
    assert!(!grid(&["#xx.#", "#x..#", "#x..#"]).has_known_symbols());

    let (one_typo, two_typos) = ("#x.......#", "#xx......#");
    assert!(grid(&[one_typo; 10]).has_known_symbols());
    assert!(!grid(&lines(&[(9, one_typo), (1, two_typos)])).has_known_symbols());
}
