//! Quotes, brackets and comments around the rows.

use super::{MAZE, all};
use crate::testing::{dialect, hosts};

#[test]
fn the_first_and_last_rows_may_share_their_lines_with_the_quotes() {
    let quotes = [
        ("auto m = R\"(", "\n", ")\";"),
        ("let m = r#\"", "\n", "\"#;"),
        ("m = \"\"\"", "\n", "\"\"\".split()"),
        ("m = '''", "\n", "'''"),
        ("load(\"one\", \"\"\"", "\n", "\"\"\")"),
        ("add('one', 'easy', `", "\n", "`)"),
        ("{'name': 'one', 'map': '''", "\n", "'''}"),
        ("load(\n  `", "\n", "`, 'red')"),
        ("char *m = \"", "\\n\\\n", "\\n\";"),
    ];
    for (open, between, close) in quotes {
        let rows = hosts::BARE.write(MAZE).trim_end().replace('\n', between);
        let text = format!("{open}{rows}{close}\n");
        assert_eq!(all(&hosts::BARE.dialect(), &text), [MAZE], "{text}");
    }
}

#[test]
fn a_maze_may_begin_some_way_into_a_string() {
    let rows = hosts::BARE.write(MAZE).replace('\n', "\\n");
    for heading in ["First level\\n", "First level\\nby me\\n"] {
        let text = format!("m = \"{heading}{rows}The end\"");
        assert_eq!(all(&hosts::BARE.dialect(), &text), [MAZE], "{text}");
    }
}

#[test]
fn block_comments_are_skipped_to_their_very_end() {
    let (host, old) = (hosts::MINIFIED, MAZE.replace('*', "."));
    let noted = host.write(MAZE).replace("],[", "],/* [1,1] */[");
    let text = format!("/*\n{}\n*/{noted}", host.write(&old));
    assert_eq!(all(&host.dialect(), &text), [MAZE], "{text}");
}

#[test]
fn a_private_field_starts_no_comment() {
    let text = hosts::MINIFIED.write(MAZE).replace("var a=[1,2,3],m=", "class A{#m=");
    assert_eq!(all(&hosts::MINIFIED.dialect(), &text), [MAZE], "{text}");
}

#[test]
fn rows_may_be_tuples_or_the_arguments_of_a_call() {
    for (open, close) in [("(", ")"), ("row(", ")"), ("[list(", ")]")] {
        let text = hosts::MINIFIED.write(MAZE).replace("[[", &format!("[{open}"));
        let text = text.replace("],[", &format!("{close},{open}"));
        let text = text.replace("]]", &format!("{close}]"));
        assert_eq!(all(&hosts::MINIFIED.dialect(), &text), [MAZE], "{text}");
    }
}

#[test]
fn one_list_is_cut_at_its_line_ends_wherever_its_brackets_stand() {
    let uneven = MAZE.replace("W.WWWWW.W", "W.WWWW.W");
    let rows = hosts::COMMAS.write(&uneven).trim_end().replace('\n', ",\n");
    assert_eq!(all(&hosts::COMMAS.dialect(), &format!("const the_maze = [{rows}];")), [uneven]);
}

#[test]
fn between_commas_any_run_of_spaces_is_one_blank_cell() {
    let text = "#,#,#,#,#\n#,P,   ,G,#\n#,#,#,#,#\n";
    assert_eq!(all(&hosts::BARE.dialect(), text), ["WWWWW WP_GW WWWWW"]);
}

#[test]
fn a_lost_space_an_empty_cell_half_a_quote_or_a_round_bracket_is_a_bad_symbol() {
    let typos = [
        (hosts::SPACED, "# . . . P", "# . .. P", "W.?P...W"),
        (hosts::COMMAS, "1,0,0,0,9", "1,0,,0,9", "W.?.P...W"),
        (hosts::COMMAS, "1,0,0,0,9", "1,0,'00,0,9", "W.?.P...W"),
        (hosts::COMMAS, "1,0,0,0,9", "1,0,00',0,9", "W.?.P...W"),
        (hosts::PYTHON_LISTS, "0, 9, 0", "0, (, 0", "W...?...W"),
    ];
    for (host, whole, broken, row) in typos {
        let text = host.write(MAZE).replace(whole, broken);
        assert_eq!(all(&host.dialect(), &text), [MAZE.replace("W...P...W", row)], "{text}");
    }
}

#[test]
fn a_bracket_after_the_quote_is_a_cell_unless_the_string_is_a_raw_one_of_cpp() {
    let text = "m = \"\"\"(###)\n#P.G#\n#####\"\"\"\n";
    assert_eq!(all(&dialect("#=W,(=W,)=W"), text), ["WWWWW WP.GW WWWWW"]);
}

#[test]
fn lists_with_much_code_between_them_are_two_mazes() {
    let host = hosts::PYTHON_LISTS;
    let text = [host.write(MAZE), "pass\n".repeat(100), host.write(MAZE)].concat();
    let open = text.replace("board = [\n", "").replace("\n]\nfps = 60", "");
    assert_eq!(all(&host.dialect(), &open), [MAZE, MAZE], "{open}");
}

#[test]
fn a_doubled_space_between_cells_is_no_typo_where_no_cell_is_blank() {
    let without_floor = MAZE.replace('_', "W");
    let text = hosts::SPACED.write(&without_floor).replace("P .", "P  .");
    assert_eq!(all(&hosts::SPACED.dialect(), &text), [without_floor]);
}

#[test]
fn where_the_legend_has_no_space_a_gap_among_spaced_cells_is_a_lost_cell() {
    let text = "# # # # #\n# .   . #\n# # # # #\n";
    assert_eq!(all(&dialect("wall=['#']\npill=['.']"), text), ["WWWWW W..W WWWWW"]);
}
