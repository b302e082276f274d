//! The same editor on other games' files.

use super::{HOSTED_MAZE, assert_informed, assert_refused, in_host, open_draft, press, saved_in};
use crate::Draft;
use crate::design::convert::convert;
use crate::editor::{Anchor, Editor, blank_map, commands};
use crate::map::grid::{Pos, Size};
use crate::testing::{HOSTS, dialect, letters, read};

fn open_in(dialect: &str, text: &str) -> Editor {
    open_draft(read(dialect, text))
}

/// Drops the comments that some hosts put after a row, since a new row brings none with it and a
/// deleted row leaves its comment behind.
fn without_row_comments(text: &str) -> String {
    let comments = ["# row", "// row", "-- row"];
    let kept = text.split_inclusive('\n').filter(|line| !comments.contains(&line.trim()));
    kept.collect::<String>().replace("  # row", "").replace(" // row", "").replace(" -- row", "")
}

/// Asserts that the keys turn [`HOSTED_MAZE`] into just the text that each host would have
/// written for `after`, and that one undo takes it all back.
#[track_caller]
fn assert_edit_in_hosts(keys: &str, after: &str) {
    for host in HOSTS {
        let file = in_host(host);
        let mut editor = open_draft(file.clone());

        press(&mut editor, keys);
        let edited = saved_in(&file, &editor).unwrap();
        assert_eq!(edited.matches(" row").count(), file.text().matches(" row").count());
        let expected = without_row_comments(&host.write(after));
        assert_eq!(without_row_comments(&edited), expected, "after {keys}");

        press(&mut editor, "u");
        let undone = saved_in(&file, &editor).unwrap();
        assert_eq!(undone, host.write(HOSTED_MAZE), "after undoing {keys}");
    }
}

/// Asserts that the keys turn one text into the other, and that one undo takes it all back.
#[track_caller]
fn assert_edit_in(dialect: &str, before: &str, keys: &str, after: &str) {
    let file = read(dialect, before);
    let mut editor = open_draft(file.clone());

    press(&mut editor, keys);
    assert_eq!(saved_in(&file, &editor).unwrap(), after, "after {keys}");

    press(&mut editor, "u");
    assert_eq!(saved_in(&file, &editor).unwrap(), before, "after undoing {keys}");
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
fn a_new_size_is_remarked_on_and_three_rows_are_the_fewest_among_code() {
    let mut editor = open_in("#=W", COMMENTED);

    press(&mut editor, "i");
    assert_informed(&editor, "elsewhere too");

    press(&mut editor, "kk");
    assert_eq!(letters(editor.draft()), "WWW W.W WWW", "two rows would not be found again");
}

#[test]
fn a_deleted_row_leaves_its_comment_behind() {
    let code = |row: &str| format!("m = [\n '####',\n {row}\n '#.##',\n '####'\n]\n");
    assert_edit_in("#=W", &code("'#..#', // second"), "↓k", &code("// second"));
    assert_edit_in("#=W", &code("/* 2 */ '#..#',"), "↓k", &code("/* 2 */"));
}

#[test]
fn what_stands_between_rows_and_cells_outlives_their_deletion() {
    let start = "m = {\n {1,1,1},\n {1,0,1},\n#ifdef X\n {1,0,1}";
    let before = format!("{start}, // third\n#endif\n {{1,1,1}} // last\n}};\n");
    let after = format!("{start} // third\n#endif\n // last\n}};\n");
    assert_edit_in("1=W,0=.", &before, "<PgDn>k", &after);

    // Deleting the first row's line would take the next line too, so the other rows' cells move up.
    let tight = |rows: &str| format!("m = {{{rows}#endif\n {{1,1,1,1}}}};\n");
    let before = tight("{1,1,1,1},\n#if X\n {1,0,0,1},\n {1,0,1,1},\n");
    assert_edit_in("1=W,0=.", &before, "k", &tight("{1,0,0,1},\n#if X\n {1,0,1,1},\n"));

    let wrapped = |row: &str| format!("[1,1,1,1,1],\n{row}\n[1,1,1,1,1],\n");
    let after = wrapped("[1,0, # half\n 0,1],").replace("1,1,1,1,1", "1,1,1,1");
    assert_edit_in("1=W,0=.", &wrapped("[1,0,1, # half\n 0,1],"), "2→K", &after);
}

#[test]
fn a_save_that_would_lose_a_comment_between_cells_is_refused() {
    let file = read("1=W,0=.", "[1,1,1,1],\n[1,0,0, /* gate */ 1],\n[1,1,1,1],\n");
    let mut editor = open_draft(file.clone());
    press(&mut editor, "<End>K");
    assert!(saved_in(&file, &editor).unwrap_err().contains("would be lost"));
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
    assert_eq!(letters(editor.draft()), "WWWWW WP..W WWWWW");
}

/// The file once `symbol` is painted as a door in a maze between `opening` and `closing`, which
/// has `between` between its rows.
fn with_door(symbol: &str, [opening, between, closing]: [&str; 3]) -> Option<String> {
    let text = [opening, &["#####", "#P.G#", "#...#", "#####"].join(between), closing].concat();
    let file = read(&format!("#=W,{symbol}=D"), &text);
    let mut editor = open_draft(file.clone());
    press(&mut editor, "2↓2→-");
    if editor.notice.is_some() {
        assert_refused(&editor, "special meaning");
    }
    let saved = saved_in(&file, &editor).unwrap();
    saved.lines().find(|line| !text.contains(line)).map(|line| line.trim().to_owned())
}

#[test]
fn a_symbol_is_escaped_only_as_far_as_its_one_line_string_needs() {
    let double = ["m = [\n\"", "\",\n\"", "\"\n]"];
    assert_eq!(with_door("\\", double).unwrap(), r##""#.\\.#","##);
    assert_eq!(with_door("\"", double).unwrap(), r##""#.\".#","##);
    // JSON and Go have no escape for this quote.
    assert_eq!(with_door("'", double).unwrap(), r##""#.'.#","##);
    assert_eq!(with_door("'", ["m = [\n'", "',\n'", "'\n]"]).unwrap(), r"'#.\'.#',");
}

#[test]
fn a_symbol_that_would_break_its_string_is_refused() {
    let triple = ["m = \"\"\"\n", "\n", "\n\"\"\"\n"];
    let titled = ["m = '''\nLevel one\n", "\n", "\nThe end\n'''\n"];
    let raw = ["m = [\nr\"", "\",\nr\"", "\"\n]"];
    let template = ["m = `\n", "\n", "\n`;\n"];
    let formatted = ["m = [\nf\"", "\",\nf\"", "\"\n]"];
    for (symbol, host) in [
        ("\\", triple),
        ("\"", triple),
        ("\\", titled),
        ("\\", raw),
        ("\"", raw),
        ("`", template),
        ("\\", template),
        ("{", template),
        ("{", formatted),
        ("$", ["my @m = (\n\"", "\",\n\"", "\"\n);"]),
    ] {
        assert_eq!(with_door(symbol, host), None, "{symbol} in {host:?}");
    }
    assert_eq!(with_door("\\", ["m = r\"\"\"\n", "\n", "\n\"\"\"\n"]).unwrap(), r"#.\.#");
    assert_eq!(with_door("`", triple).unwrap(), "#.`.#");
    assert_eq!(with_door("\\", ["Level one\n", "\n", "\n"]).unwrap(), r"#.\.#");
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
    let ragged = "wall=['#']\npill=['.']\nfloor=[' ']\nragged=true";
    let mut editor = open_in(ragged, "#####\n#\n#...#\n#####\n");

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

    assert!(editor.draft().has_symbols_of(&level));
}

#[test]
fn a_dialect_with_four_ghosts_keeps_four_when_more_are_painted() {
    let level = blank_pacman4console_level();
    let mut editor = open_draft(level.clone());

    press(&mut editor, "↓→g→g");

    assert!(!editor.draft().has_symbols_of(&level));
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

const PORTALS: &str = "1111111\n1708021\n1222251\n1111111\n";

#[test]
fn portals_keep_their_symbols_through_the_terminals_clipboard() {
    let table = "wall=[1]\npill=[2]\nfloor=[0]\npacman=[5]\nother=[7, 8]";
    let (mut first, mut second) = (open_in(table, PORTALS), open_in(table, PORTALS));
    press(&mut first, "↓→s2→y");
    let copied = first.copied_text().unwrap();

    for editor in [&mut first, &mut second] {
        editor.cursor.pos = Pos::new(1, 2);
        commands::paste_text(editor, &copied);
        assert_eq!(editor.draft().text(), PORTALS.replace("1222", "1708"));
    }
}

/// `0` is only filler outside the maze.
const WITH_FILLER: &str = "\
###########
#.........#
####.#.####
000#.#.#000
000#...#000
####.#.####
#.........#
###########
";

#[test]
fn filler_is_not_taken_for_the_shape_of_a_wall() {
    for legend in ["#=W,0=W", "0=W,#=W"] {
        let after = WITH_FILLER.replace("#.........#\n###########", "####......#\n###########");
        assert_edit_in(legend, WITH_FILLER, "6↓→l2→w", &after);
    }
}

#[test]
fn filler_keeps_its_symbol_beside_a_new_corridor_until_it_is_painted() {
    let opened = WITH_FILLER.replacen("000#.#", "000..#", 1);
    assert_edit_in("#=W,0=W", WITH_FILLER, "3↓3→.", &opened);
    let mut editor = open_in("#=W,0=W", WITH_FILLER);
    press(&mut editor, "3↓3→.←w");
    assert_eq!(editor.draft().text(), opened.replacen("000..#", "00#..#", 1));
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
