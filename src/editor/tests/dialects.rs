//! The same editor on other games' files.

use super::{HOSTED_MAZE, assert_informed, assert_refused, open_draft, open_in_host, press};
use crate::convert::convert;
use crate::editor::{Anchor, Editor, blank_map, commands};
use crate::grid::{Pos, Size};
use crate::testing::{HOSTS, dialect, letters, read};
use crate::{Dialect, Draft};

fn open_in(name_or_legend: &str, text: &str) -> Editor {
    open_draft(read(name_or_legend, text))
}

/// Drops the comments that some hosts put after a row, since a new row brings none with it.
fn without_row_comments(text: &str) -> String {
    text.replace("  # row", "").replace(" // row", "").replace(" -- row", "")
}

/// Asserts that the keys turn [`HOSTED_MAZE`] into just the text that each host would have
/// written for `after`, and that one undo takes it all back.
#[track_caller]
fn assert_edit_in_hosts(keys: &str, after: &str) {
    for host in HOSTS {
        let mut editor = open_in_host(host);

        press(&mut editor, keys);
        let edited = without_row_comments(editor.draft().text());
        assert_eq!(edited, without_row_comments(&host.write(after)), "after {keys}");

        press(&mut editor, "u");
        assert_eq!(editor.draft().text(), host.write(HOSTED_MAZE), "after undoing {keys}");
    }
}

/// Asserts that the keys turn one text into the other, and that one undo takes it all back.
#[track_caller]
fn assert_edit_in(name_or_legend: &str, before: &str, keys: &str, after: &str) {
    let mut editor = open_in(name_or_legend, before);

    press(&mut editor, keys);
    assert_eq!(editor.draft().text(), after, "after {keys}");

    press(&mut editor, "u");
    assert_eq!(editor.draft().text(), before, "after undoing {keys}");
}

#[test]
fn painting_writes_the_dialects_symbols_and_leaves_floor_behind() {
    assert_edit_in_hosts("↓2→_", "WWWWWWW W*_D.GW _.WWW._ W..P..W WWWWWWW");
    assert_edit_in_hosts("2↓3→-", "WWWWWWW W*.D.GW _.WDW._ W..P..W WWWWWWW");
    assert_edit_in_hosts("↓→p", "WWWWWWW WP.D.GW _.WWW._ W.._..W WWWWWWW");
    assert_edit_in_hosts("↓→g", "WWWWWWW WG.D.GW _.WWW._ W..P..W WWWWWWW");
    assert_edit_in_hosts("↓→s→x", "WWWWWWW W__D.GW _.WWW._ W..P..W WWWWWWW");
    assert_edit_in_hosts("m3↓→*", "WWWWWWW W*.D.GW _.WWW._ W*.P.*W WWWWWWW");
    assert_edit_in_hosts("3↓=", "WWWWWWW W*.D.GW _.WWW._ _..P.._ WWWWWWW");
}

#[test]
fn rows_come_and_go_with_their_punctuation() {
    assert_edit_in_hosts("i", "WWWWWWW WWWWWWW W*.D.GW _.WWW._ W..P..W WWWWWWW");
    assert_edit_in_hosts("3↓i", "WWWWWWW W*.D.GW _.WWW._ W..P..W W.._..W WWWWWWW");
    assert_edit_in_hosts("<PgDn>2i", "WWWWWWW W*.D.GW _.WWW._ W..P..W WWWWWWW WWWWWWW WWWWWWW");
    assert_edit_in_hosts("k", "W*.D.GW _.WWW._ W..P..W WWWWWWW");
    assert_edit_in_hosts("2↓k", "WWWWWWW W*.D.GW W..P..W WWWWWWW");
    assert_edit_in_hosts("3↓9k", "WWWWWWW W*.D.GW _.WWW._");
}

#[test]
fn columns_come_and_go_with_their_punctuation() {
    assert_edit_in_hosts("→I", "WWWWWWWW W**.D.GW _..WWW._ W...P..W WWWWWWWW");
    assert_edit_in_hosts("<End>I", "WWWWWWWW W*.D.GWW _.WWW.__ W..P..WW WWWWWWWW");
    assert_edit_in_hosts("2→K", "WWWWWW W*D.GW _.WW._ W.P..W WWWWWW");
    assert_edit_in_hosts("<End>K", "WWWWWW W*.D.G _.WWW. W..P.. WWWWWW");
}

/// Three rows, with comments beside and between them.
const COMMENTED: &str =
    "m = [\n \"###\", // top\n // middle:\n \"#.#\", // only\n \"###\", // end\n]";

#[test]
fn a_repeated_row_leaves_its_comment_behind() {
    let after = COMMENTED.replace("// only\n", "// only\n \"#.#\",\n");
    assert_edit_in("#=W", COMMENTED, "↓i", &after);
}

#[test]
fn a_new_size_is_remarked_on_and_a_deleted_row_takes_its_comment_along() {
    let mut editor = open_in("#=W", COMMENTED);

    press(&mut editor, "i");
    assert_informed(&editor, "elsewhere too");

    press(&mut editor, "k");
    assert_eq!(
        editor.draft().text(),
        "m = [\n // middle:\n \"###\",\n \"#.#\", // only\n \"###\", // end\n]"
    );

    press(&mut editor, "k");
    assert_eq!(letters(editor.draft()), "WWW W.W WWW", "two rows would not be found again");
}

#[test]
fn what_stands_between_rows_and_cells_outlives_their_deletion() {
    let start = "m = {\n {1,1,1},\n {1,0,1},\n#ifdef X\n {1,0,1}";
    let before = format!("{start}, // third\n#endif\n {{1,1,1}} // last\n}};\n");
    assert_edit_in("1=W,0=.", &before, "<PgDn>k", &format!("{start} // third\n#endif\n}};\n"));

    // Both deletions are refused, and only the wall is painted.
    let tight = "m = {{1,1,1},\n#if X\n {1,0,1},\n {1,0,1},\n#endif\n {1,1,1}};\n";
    assert_edit_in("1=W,0=.", tight, "k<PgDn>k↑→w", &tight.replace("0,1},\n#e", "1,1},\n#e"));

    let wrapped = "[1,1,1, # half\n 1,1],\n".repeat(3);
    assert_edit_in("1=W,0=.", &wrapped, "2→K", &wrapped.replace("1,1,1,", "1,1,"));
}

#[test]
fn rows_with_names_of_their_own_are_painted_but_not_added_or_deleted() {
    let before = "a = '#####';\nb = '#...#';\nc = '#.#.#';\nd = '#...#';\ne = '#####';\n";
    assert_edit_in("#=W", before, "2↓i↓kk→w", &before.replace("d = '#.", "d = '##"));
}

#[test]
fn a_symbol_that_the_encoding_lacks_is_not_painted() {
    // The one byte for `é` makes this Windows-1252, which has no `●`.
    let file = Draft::from_bytes(b"; caf\xe9\n\n#####\n#P..#\n#####\n".as_slice());
    let mut editor = open_draft(file.maze_in(&dialect("#=W,●=*"), 1));

    press(&mut editor, "↓2→*");
    assert_refused(&editor, "UTF-8");

    commands::paste_text(&mut editor, "●");
    assert_eq!(editor.draft().text(), file.text());
}

#[test]
fn untouched_cells_keep_their_spelling_and_columns_their_alignment() {
    let legend = "100-101=W,2=.,3=.,20=D";
    let right_aligned = "100 101 100 100\n100   3   2 100\n100 100 100 100\n";
    assert_edit_in(legend, right_aligned, "↓2→w", &right_aligned.replace("  2 100", "100 100"));
    assert_edit_in(legend, right_aligned, "2→-", &right_aligned.replacen("101 100", "101  20", 1));

    let left_aligned = "{100, 100, 100, 100},\n{100, 3,   2,   100},\n{100, 100, 100, 100},\n";
    assert_edit_in(legend, left_aligned, "↓→w", &left_aligned.replace("3,   ", "100, "));
    assert_edit_in(legend, left_aligned, "↓→.", left_aligned);
}

const BOX_LEGEND: &str = "─=W,│=W,┌=W,┐=W,└=W,┘=W";
const BOXES: &str = "\
┌─────────┐
│.........│
│.┌─┐.┌─┐.│
│.│ │.└─┘.│
│.└─┘.....│
│.....┌─┐.│
│.....└─┘.│
│.........│
└─────────┘
";

#[test]
fn painted_walls_take_the_shapes_that_the_maze_shows() {
    let narrower = BOXES.replace("│.┌─┐.┌─┐.│\n│.│ │.└─┘.│", "│.┌─┐.┌┐..│\n│.│ │.└┘..│");
    assert_edit_in(BOX_LEGEND, BOXES, "2↓8→l↓.", &narrower);

    let wider = BOXES.replace("│.....┌─┐.│\n│.....└─┘.│", "│....┌──┐.│\n│....└──┘.│");
    assert_edit_in(BOX_LEGEND, BOXES, "5↓5→l↓w", &wider);
}

#[test]
fn inserted_walls_take_the_shapes_that_the_maze_shows() {
    let mut editor = open_in(BOX_LEGEND, BOXES);

    press(&mut editor, "6→I");
    assert!(editor.draft().text().contains("│.....└──┘.│"), "{}", editor.draft().text());

    press(&mut editor, "i");
    assert!(editor.draft().text().starts_with("┌──────────┐\n"), "{}", editor.draft().text());
}

#[test]
fn walls_of_several_colours_are_left_as_they_are() {
    let before = "brbrbrb\nr.....b\nb.b.r.r\nb.....r\nb.r.b.r\nb.....r\nrbrbrbr\n";
    assert_edit_in("r=W,b=W", before, "2↓3→w", &before.replace("b.b.r.r", "b.brr.r"));
}

#[test]
fn a_ragged_row_grows_only_when_it_is_painted_on() {
    let table = "[dialects.a]\nwall=['#']\npill=['.']\nfloor=[' ']\nragged=true";
    let ragged = Dialect::from_settings(table, "a").unwrap();
    let mut editor = open_draft(Draft::all_in("#####\n#\n#...#\n#####\n", &ragged).swap_remove(0));

    // Floor on the fifth cell, which counts as floor already, and a wall on the fourth.
    press(&mut editor, "↓4→_←w");

    assert_eq!(editor.draft().text(), "#####\n#  #\n#...#\n#####\n");
}

fn blank_pacman4console_level() -> Draft {
    convert(&blank_map(Size::new(28, 29)), &dialect("pacman4console")).unwrap().draft
}

#[test]
fn a_dialect_of_fixed_size_refuses_another() {
    let level = blank_pacman4console_level();
    let mut editor = open_draft(level.clone());

    for key in ["i", "I", "k", "K"] {
        press(&mut editor, key);
        assert_refused(&editor, "28x29");
    }
    commands::resize(&mut editor, Size::new(9, 9), Anchor::Centre);

    assert_eq!(editor.draft().text(), level.text());
}

#[test]
fn a_dialect_with_four_ghosts_keeps_four_when_more_are_painted() {
    let level = blank_pacman4console_level();
    let mut editor = open_draft(level.clone());

    press(&mut editor, "↓→g→g");

    assert_ne!(editor.draft().text(), level.text());
    assert_eq!(commands::maze(&mut editor).unwrap().dens().len(), 4);
}

#[test]
fn tiles_that_the_dialect_lacks_are_not_painted() {
    let before = "#####\n#P..#\n#####\n";
    assert_edit_in("jpacman", before, "↓2→*-&", before);
}

#[test]
fn pasted_tiles_become_the_nearest_that_the_dialect_has() {
    let mut editor = open_in("jpacman", "#####\n#P..#\n#####\n");
    press(&mut editor, "↓");

    commands::paste_text(&mut editor, "W*_P");
    assert_eq!(editor.draft().text(), "#####\n#. P#\n#####\n");

    // The dialect's own symbols can be pasted too.
    commands::paste_text(&mut editor, "#G");
    assert_eq!(editor.draft().text(), "#####\n#G P#\n#####\n");
}

#[test]
fn ghosts_keep_their_symbols_and_painting_again_gives_the_next() {
    let before = "#######\n#b.c.P#\n#######\n";
    assert_edit_in("#=W,b=G,c=G", before, "↓→s2→h", "#######\n#c.b.P#\n#######\n");
    assert_edit_in("#=W,b=G,c=G", before, "↓→g", "#######\n#c.c.P#\n#######\n");
}

#[test]
fn going_to_another_maze_modifies_nothing_and_undo_leads_back() {
    let before = "#####\n#P..#\n#####\n\n#####\n#..P#\n#####\n";
    let mut editor = open_in("jpacman", before);

    press(&mut editor, "]");
    assert_eq!(editor.draft().number().maze, 2);
    assert!(!editor.document.is_modified());

    // Floor in the second maze, and a new row in the first.
    press(&mut editor, "↓2→_[i");
    assert_eq!(editor.draft().text(), "#####\n#P..#\n# ..#\n#####\n\n#####\n#. P#\n#####\n");

    press(&mut editor, "3u");
    assert_eq!(editor.draft().text(), before);
    assert_eq!(editor.draft().number().maze, 2);
    assert!(!editor.document.is_modified());
}

#[test]
fn play_from_the_cursor_needs_no_symbol_for_pacman() {
    let mut editor = open_in("1=W,0=.", "11111\n10001\n11111\n");
    press(&mut editor, "↓3→");
    assert_eq!(commands::maze_from_cursor(&mut editor).unwrap().start(), Pos::new(3, 1));
}

#[test]
fn spaced_rows_that_begin_and_end_with_floor_are_not_lost() {
    let text = "# # # # # # #\n# o . - . G #\n  . # # # .  \n  . . P . .  \n";
    assert_eq!(letters(&read("#=W,o=*,-=D", text)), "WWWWWWW W*.D.GW _.WWW._ _..P.._");
}
