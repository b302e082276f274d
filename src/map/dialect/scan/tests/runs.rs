//! Where a run of rows ends, where it is cut in two, and which outer rows it drops.
//!
//! `#` is wall, `.` a pill, a space floor, and `x` is not in the legend.

use super::own;
use crate::Dialect;
use crate::map::dialect::scan::{Attempt, CellSpacing, Container, Cut, Margins, Syntax, runs};
use crate::testing::hosts;

const BORDER: &str = "############";
const CORRIDOR: &str = "#..........#";

/// How many rows each grid in `text` has.
fn heights_in(dialect: &Dialect, source: Container, cut: Cut, text: &str) -> Vec<usize> {
    let syntax = Syntax { source, cut, margins: Margins::of(dialect) };
    let grids = runs::find(Attempt::new(text, dialect, syntax));
    grids.iter().map(|grid| grid.size.height).collect()
}

fn heights(lines: &[&str]) -> Vec<usize> {
    let source = Container::Lines(CellSpacing::Touching);
    heights_in(&hosts::BARE.dialect(), source, Cut::Whole, &lines.join("\n"))
}

fn heights_of_lists(cut: Cut, text: &str) -> Vec<usize> {
    heights_in(&hosts::COMMAS.dialect(), Container::Lists, cut, text)
}

/// Fifteen good rows on either side of `middle`.
fn heights_around(middle: &[&str]) -> Vec<usize> {
    heights(&[&[CORRIDOR; 15], middle, &[CORRIDOR; 15]].concat())
}

#[test]
fn a_bad_row_is_trusted_if_it_is_within_a_cell_of_the_width() {
    assert_eq!(heights_around(&[&"x".repeat(13)]), [31]);
    assert_eq!(heights_around(&[&"x".repeat(14)]), [15, 15]);
}

#[test]
fn twelve_bad_rows_together_are_trusted_and_no_more() {
    let bad = "x".repeat(12);
    assert_eq!(heights_around(&[bad.as_str(); 12]), [42]);
    assert_eq!(heights_around(&[bad.as_str(); 13]), [15, 15]);
}

#[test]
fn bad_rows_begin_no_run_and_so_have_no_say_in_its_width() {
    let (prose, pills) = (["xxxxx"; 5], ["............"; 3]);
    assert_eq!(heights(&[&prose[..], &pills, &prose, &pills].concat()), [3, 3]);
}

#[test]
fn rows_more_than_400_bytes_apart_are_of_different_grids() {
    // The line end is a byte of the gap too.
    let before_a_gap_of = |bytes: usize| format!("{CORRIDOR}{}", "\t".repeat(bytes - 1));
    assert_eq!(heights_around(&[&before_a_gap_of(400)]), [31]);
    assert_eq!(heights_around(&[&before_a_gap_of(401)]), [16, 15]);
}

#[test]
fn lines_of_two_lists_are_two_grids_even_if_the_first_is_never_closed() {
    let lines = "1,0,1,\n".repeat(3);
    assert_eq!(heights_of_lists(Cut::AtLineEnds, &format!("[{lines}[{lines}]")), [3, 3]);
}

#[test]
fn spacing_between_lists_parts_no_grid() {
    assert_eq!(heights_of_lists(Cut::Whole, "[1,0,1],[1,0,1],[1,0,1],   [1,0,1]"), [4]);
}

#[test]
fn two_blank_lines_cut_off_even_a_last_row() {
    assert_eq!(heights(&[BORDER, CORRIDOR, CORRIDOR, "", "", BORDER]), [3]);
}

#[test]
fn where_a_blank_line_follows_every_row_a_second_one_parts_nothing() {
    assert_eq!(heights(&[BORDER, "", CORRIDOR, "", CORRIDOR, "", "", BORDER]), [4]);
}

/// Two mazes of three rows and this `width`, with a `line` between their borders.
fn heights_between_borders(width: usize, line: &str) -> Vec<usize> {
    let (border, corridor) = ("#".repeat(width), format!("#{}#", ".".repeat(width - 2)));
    heights(&[&border, &corridor, &border, line, &border, &corridor, &border])
}

#[test]
fn a_bad_row_between_borders_is_a_heading_unless_it_is_one_typo_in_a_whole_row() {
    assert_eq!(heights_between_borders(8, "x       "), [7]);
    assert_eq!(heights_between_borders(8, "x      "), [3, 3]);
    assert_eq!(heights_between_borders(8, "xx      "), [3, 3]);
}

#[test]
fn a_row_between_borders_is_a_heading_if_it_has_under_a_quarter_of_their_length() {
    assert_eq!(heights_between_borders(9, ".."), [3, 3]);
    assert_eq!(heights_between_borders(8, ".."), [7]);
}

#[test]
fn a_heading_needs_a_border_above_and_below() {
    assert_eq!(heights(&[BORDER, CORRIDOR, CORRIDOR, "..", BORDER, CORRIDOR, BORDER]), [7]);

    let ragged = own("wall=['#']\npill=['.']\nragged=true");
    let with_a_stump = "################\n#..............#\n################\n###\n";
    assert_eq!(
        heights_in(&ragged, Container::Lines(CellSpacing::Touching), Cut::Whole, with_a_stump),
        [4]
    );
}

#[test]
fn three_cells_with_a_wall_are_the_top_of_a_maze_that_has_no_other() {
    assert_eq!(heights(&["#..", CORRIDOR, CORRIDOR, BORDER]), [4]);
    assert_eq!(heights(&["##", CORRIDOR, CORRIDOR, BORDER]), [3]);
}

/// Whether `line` is kept above a walled maze of this `width`.
fn is_kept_above(width: usize, line: &str) -> bool {
    let (border, corridor) = ("#".repeat(width), format!("#{}#", ".".repeat(width - 2)));
    heights(&[line, &border, &corridor, &border]) == [4]
}

#[test]
fn an_outer_row_may_be_off_by_a_quarter_of_the_width_or_by_one_cell() {
    assert!(is_kept_above(12, &".".repeat(9)));
    assert!(!is_kept_above(12, &".".repeat(8)));
    assert!(is_kept_above(3, &".".repeat(4)));
    assert!(!is_kept_above(3, &".".repeat(5)));
}

#[test]
fn an_uneven_outer_row_needs_a_symbol_and_three_in_four_of_them_known() {
    assert!(is_kept_above(6, ".    "));
    assert!(!is_kept_above(6, "     "));
    assert!(is_kept_above(6, ".x.. "));
    assert!(!is_kept_above(6, ".x.  "));
}

#[test]
fn a_file_without_a_run_is_a_maze_if_four_symbols_in_five_are_known() {
    let rows = |text| runs::whole_file(text, &hosts::BARE.dialect()).map(|place| place.rows);
    assert_eq!(rows("##x\n##\n"), Some(2));
    assert_eq!(rows("##x\n#\n"), None);
    assert_eq!(rows("   \n"), None);
}
