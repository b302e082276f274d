//! The readers by themselves: which cells they see in a text, before any legend is asked.

use crate::map::dialect::MAX_SIDE;
use crate::map::dialect::scan::code::without_comments;
use crate::map::dialect::scan::{
    Bookmark, CellSpacing, Container, Cut, Flow, Margins, Place, Syntax,
};
use crate::testing::dialect;

const LINES: Syntax = syntax(Container::Lines(CellSpacing::Touching));
const SPACED: Syntax = syntax(Container::Lines(CellSpacing::Spaced));
const SEPARATED: Syntax = syntax(Container::Lines(CellSpacing::Separated));
const STRINGS: Syntax = syntax(Container::Strings(CellSpacing::Touching));
const LISTS: Syntax = syntax(Container::Lists);

const fn syntax(source: Container) -> Syntax {
    Syntax { source, cut: Cut::Whole, margins: Margins::Cells { indent: 0 } }
}

/// Each strip of `text`, with `|` between its cells.
fn strips(syntax: Syntax, text: &str) -> Vec<String> {
    let mut strips = Vec::new();
    syntax.read(text, 0, |strip| {
        let cells: Vec<&str> = strip.cells.iter().map(|bytes| &text[bytes.clone()]).collect();
        strips.push(cells.join("|"));
        Flow::Continue(())
    });
    strips
}

#[track_caller]
fn assert_strips(syntax: Syntax, text: &str, expected: &[&str]) {
    assert_eq!(strips(syntax, text), expected, "{text}");
}

#[test]
fn a_line_is_read_between_the_quotes_of_a_string() {
    assert_strips(LINES, r#"m = ";#"#, &[";|#"]);
    assert_strips(LINES, r#"m = R"(#."#, &["#|."]);
    assert_strips(LINES, r#"m = R"o."#, &["o|."]);
    assert_strips(LINES, r#"#.", 3"#, &["#|."]);
    assert_strips(LINES, r#"""").rows"#, &[]);
    // A quote that neither opens nor closes a string is a cell.
    assert_strips(LINES, r#"o"oo"#, &[r#"o|"|o|o"#]);
}

#[test]
fn a_backslash_escapes_only_in_a_string() {
    assert_strips(LINES, r"#\\#", &[r"#|\|\|#"]);
    assert_strips(STRINGS, r"'#\\#'", &[r"#|\\|#"]);
    assert_strips(STRINGS, r"'#\'#'", &[r"#|\'|#"]);
    // It hides neither the end of a line nor that of the text.
    assert_strips(STRINGS, "'#\\\n'..'", &[r"#|\", ".|."]);
    assert_strips(STRINGS, r"'#\", &[r"#|\"]);
}

#[test]
fn a_string_without_its_closing_quote_counts_only_at_the_start_of_a_line() {
    assert_strips(STRINGS, "  '#.#", &["#|.|#"]);
    assert_strips(STRINGS, "it's #.#", &[]);
    assert_strips(LISTS, "[1,\n'\n,2]", &["1|2"]);
}

#[test]
fn spaced_cells_begin_at_the_first_symbol_whatever_the_indent() {
    assert_strips(SPACED, " # .", &["#|."]);
    assert_strips(SPACED, "  # .", &[" |#|."]);
    assert_strips(SPACED, "   ", &[" | "]);
}

#[test]
fn spaces_around_a_separated_cell_or_row_are_no_part_of_it() {
    assert_strips(SEPARATED, "1, 2 ,3", &["1|2|3"]);
    assert_strips(SEPARATED, "1,2, ", &["1|2"]);
}

#[test]
fn a_list_has_two_items_or_more_between_its_own_brackets() {
    assert_strips(LISTS, "a[1]", &[]);
    assert_strips(LISTS, "[1,2] 3,4]", &["1|2"]);
    assert_strips(LISTS, "a b c (1,2)", &["1|2"]);
}

#[test]
fn a_comment_in_a_list_is_no_item_but_a_lone_hash_is() {
    assert_strips(LISTS, "[1,/*x*/2]", &["1|2"]);
    assert_strips(LISTS, "[1, #, 2]", &["1|#|2"]);
}

#[test]
fn a_hash_between_rows_begins_a_comment_only_after_a_space() {
    assert_eq!(without_comments("], # row"), "],");
    assert_eq!(without_comments(" this.#rows"), " this.#rows");
}

#[test]
fn reading_stops_one_cell_past_the_largest_row_or_grid() {
    let cells = |syntax, text: String| strips(syntax, &text)[0].split('|').count();
    assert_eq!(cells(LISTS, format!("[{}]", "1,".repeat(2 * MAX_SIDE))), MAX_SIDE + 1);

    let in_one_piece = Syntax { cut: Cut::UNKNOWN_WIDTH, ..LINES };
    let area = MAX_SIDE * MAX_SIDE;
    assert_eq!(cells(in_one_piece, "#".repeat(area + 9)), area + 1);
}

#[test]
fn a_cell_stands_for_what_is_inside_its_quotes() {
    assert_eq!(LISTS.symbol("'#'"), "#");
    assert_eq!(LISTS.symbol("''"), "");
}

#[test]
fn only_ordinary_white_space_stands_for_a_blank_cell() {
    assert_eq!(SEPARATED.symbol(" \t "), " ");
    assert_eq!(SEPARATED.symbol(""), "");
    assert_eq!(SEPARATED.symbol("\u{a0}"), "\u{a0}");
}

#[test]
fn a_symbol_is_spelled_as_its_neighbours_are() {
    assert_eq!(STRINGS.spell(r"a\b", "#"), r"a\\b");
    assert_eq!(LISTS.spell("#", "'.'"), "'#'");
    assert_eq!(LISTS.spell("#", "'"), "#", "a lone quote quotes nothing");
}

#[test]
fn cells_without_an_example_are_separated_as_is_usual_for_their_syntax() {
    assert_eq!([LINES, SPACED, LISTS].map(Syntax::separator), ["", " ", ", "]);
}

#[test]
fn in_a_new_file_words_are_separated_by_commas_if_a_space_is_a_cell() {
    assert_eq!(Place::separator_for(&dialect("wall=['WALL']\npill=['.']")), " ");
    assert_eq!(Place::separator_for(&dialect("wall=['WALL']\npill=[' ']")), ",");
}

#[test]
fn a_grid_in_one_piece_is_folded_at_its_new_width_after_an_edit() {
    let place = Place::new(Syntax { cut: Cut::Every(2), ..LISTS }, Bookmark::START, 2);
    let mut widths = Vec::new();
    place.resized(3, 2).read("[1,2,3,4,5,6]", |strip| widths.push(strip.cells.len()));
    assert_eq!(widths, [3, 3]);
}

#[test]
fn a_new_row_takes_over_neither_comments_nor_blank_lines() {
    let tidy = |gap: &str| Place::new(LISTS, Bookmark::START, 2).tidy_gap(gap, 0..gap.len());
    assert_eq!(tidy("], // top\n \n  ["), "],\n  [");
    assert_eq!(tidy("\n ],\n [\n  "), "\n ],\n [\n  ", "brackets and indents stay");
}
