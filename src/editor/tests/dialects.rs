//! The same editor on other games' files.

use proptest::prelude::*;

use super::{Step, press, step};
use crate::editor::{Editor, Notice, commands};
use crate::grid::{Pos, Size};
use crate::lint::Linter;
use crate::testing::{HOSTS, Host, dialect, letters, read, seeded};
use crate::{Dialect, Draft};

const MAZE: &str = "WWWWWWW W*.D.GW _.WWW._ W..P..W WWWWWWW";

fn open(host: Host, map: &str) -> Editor {
    Editor::new(Draft::all_in(host.write(map), &host.dialect()).swap_remove(0), Linter::default())
}

/// In every host, the keys give just the text that the new map would have had from the start.
#[track_caller]
fn check(keys: &str, after: &str) {
    for host in HOSTS {
        let mut editor = open(host, MAZE);
        press(&mut editor, keys);
        // A new row brings no comment with it.
        let plain = |text: &str| {
            ["  # row", " // row", " -- row"]
                .iter()
                .fold(text.to_owned(), |text, it| text.replace(it, ""))
        };
        assert_eq!(plain(editor.draft().text()), plain(&host.write(after)), "{keys}");
        press(&mut editor, "u");
        assert_eq!(editor.draft().text(), host.write(MAZE));
    }
}

#[track_caller]
fn check_text(legend: &str, before: &str, keys: &str, after: &str) {
    let mut editor = Editor::new(read(legend, before), Linter::default());
    press(&mut editor, keys);
    assert_eq!(editor.draft().text(), after);
    press(&mut editor, "u");
    assert_eq!(editor.draft().text(), before);
}

#[test]
fn painting_writes_the_dialects_symbols_and_leaves_floor_behind() {
    check("↓2→_", "WWWWWWW W*_D.GW _.WWW._ W..P..W WWWWWWW");
    check("2↓3→-", "WWWWWWW W*.D.GW _.WDW._ W..P..W WWWWWWW");
    check("↓→p", "WWWWWWW WP.D.GW _.WWW._ W.._..W WWWWWWW");
    check("↓→g", "WWWWWWW WG.D.GW _.WWW._ W..P..W WWWWWWW");
    check("↓→s→x", "WWWWWWW W__D.GW _.WWW._ W..P..W WWWWWWW");
    check("m3↓→*", "WWWWWWW W*.D.GW _.WWW._ W*.P.*W WWWWWWW");
    check("3↓=", "WWWWWWW W*.D.GW _.WWW._ _..P.._ WWWWWWW");
}

#[test]
fn rows_and_columns_come_and_go_with_their_punctuation() {
    check("i", "WWWWWWW WWWWWWW W*.D.GW _.WWW._ W..P..W WWWWWWW");
    check("3↓i", "WWWWWWW W*.D.GW _.WWW._ W..P..W W.._..W WWWWWWW");
    check("<PgDn>2i", "WWWWWWW W*.D.GW _.WWW._ W..P..W WWWWWWW WWWWWWW WWWWWWW");
    check("k", "W*.D.GW _.WWW._ W..P..W WWWWWWW");
    check("2↓k", "WWWWWWW W*.D.GW W..P..W WWWWWWW");
    check("3↓9k", "WWWWWWW W*.D.GW _.WWW._");
    check("→I", "WWWWWWWW W**.D.GW _..WWW._ W...P..W WWWWWWWW");
    check("<End>I", "WWWWWWWW W*.D.GWW _.WWW.__ W..P..WW WWWWWWWW");
    check("2→K", "WWWWWW W*D.GW _.WW._ W.P..W WWWWWW");
    check("<End>K", "WWWWWW W*.D.G _.WWW. W..P.. WWWWWW");
}

#[test]
fn a_comment_stays_with_its_row_and_the_size_is_remarked_on() {
    let before = "m = [\n \"###\", // top\n // middle:\n \"#.#\", // only\n \"###\", // end\n]";
    check_text("#=W", before, "↓i", &before.replace("// only\n", "// only\n \"#.#\",\n"));
    let mut editor = Editor::new(read("#=W", before), Linter::default());
    press(&mut editor, "i");
    assert!(
        matches!(editor.notice.as_ref(), Some(Notice::Info(text)) if text.contains("elsewhere too"))
    );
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
    check_text("1=W,0=.", &before, "<PgDn>k", &format!("{start} // third\n#endif\n}};\n"));
    let tight = "m = {{1,1,1},\n#if X\n {1,0,1},\n {1,0,1},\n#endif\n {1,1,1}};\n";
    check_text("1=W,0=.", tight, "k<PgDn>k↑→w", &tight.replace("0,1},\n#e", "1,1},\n#e"));
    let wrapped = "[1,1,1, # half\n 1,1],\n".repeat(3);
    check_text("1=W,0=.", &wrapped, "2→K", &wrapped.replace("1,1,1,", "1,1,"));
}

#[test]
fn rows_with_names_of_their_own_are_painted_but_not_added_or_deleted() {
    let before = "#####, #...#, #.#.#, #...#, #####".split(", ").zip('a'..);
    let before: String = before.map(|(row, name)| format!("{name} = '{row}';\n")).collect();
    check_text("#=W", &before, "2↓i↓kk→w", &before.replace("d = '#.", "d = '##"));
}

#[test]
fn a_symbol_that_the_encoding_lacks_is_not_painted() {
    let file = Draft::from_bytes(b"; caf\xe9\n\n#####\n#P..#\n#####\n".as_slice());
    let mut editor = Editor::new(file.maze_in(&dialect("#=W,●=*"), 1), Linter::default());
    press(&mut editor, "↓2→*");
    assert!(
        matches!(editor.notice.as_ref(), Some(Notice::Refusal(text)) if text.contains("UTF-8"))
    );
    commands::paste_text(&mut editor, "●");
    assert_eq!(editor.draft().text(), file.text());
}

#[test]
fn untouched_cells_keep_their_spelling_and_columns_their_alignment() {
    let legend = "100-101=W,2=.,3=.,20=D";
    let right = "100 101 100 100\n100   3   2 100\n100 100 100 100\n";
    check_text(legend, right, "↓2→w", &right.replace("  2 100", "100 100"));
    check_text(legend, right, "2→-", &right.replacen("101 100", "101  20", 1));
    let left = "{100, 100, 100, 100},\n{100, 3,   2,   100},\n{100, 100, 100, 100},\n";
    check_text(legend, left, "↓→w", &left.replace("3,   ", "100, "));
    check_text(legend, left, "↓→.", left);
}

#[test]
fn walls_take_the_shapes_that_the_maze_shows() {
    let before = "┌─────────┐\n│.........│\n│.┌─┐.┌─┐.│\n│.│ │.└─┘.│\n│.└─┘.....│\n│.....┌─┐.│\n\
        │.....└─┘.│\n│.........│\n└─────────┘\n";
    let legend = "─=W,│=W,┌=W,┐=W,└=W,┘=W";
    let shorter = before.replace("│.┌─┐.┌─┐.│\n│.│ │.└─┘.│", "│.┌─┐.┌┐..│\n│.│ │.└┘..│");
    check_text(legend, before, "2↓8→l↓.", &shorter);
    let wider = before.replace("│.....┌─┐.│\n│.....└─┘.│", "│....┌──┐.│\n│....└──┘.│");
    check_text(legend, before, "5↓5→l↓w", &wider);
    let mut editor = Editor::new(read(legend, before), Linter::default());
    press(&mut editor, "6→I");
    assert!(editor.draft().text().contains("│.....└──┘.│"), "{}", editor.draft().text());
    press(&mut editor, "i");
    assert!(editor.draft().text().starts_with("┌──────────┐\n"), "{}", editor.draft().text());
}

#[test]
fn walls_of_several_colours_are_left_as_they_are() {
    let before = "rrrrrrr\nb.....r\nb.b.r.r\nb.....r\nb.r.b.r\nb.....r\nrbrbrbr\n"
        .replace("rrrrrrr", "brbrbrb")
        .replace("b.....r\nb.b", "r.....b\nb.b");
    check_text("r=W,b=W", &before, "2↓3→w", &before.replace("b.b.r.r", "b.brr.r"));
}

#[test]
fn a_ragged_row_grows_only_when_it_is_painted_on() {
    let table = "[dialects.a]\nwall=['#']\npill=['.']\nfloor=[' ']\nragged=true";
    let draft =
        Draft::all_in("#####\n#\n#...#\n#####\n", &Dialect::from_settings(table, "a").unwrap());
    let mut editor = Editor::new(draft[0].clone(), Linter::default());
    press(&mut editor, "↓4→_←w");
    assert_eq!(editor.draft().text(), "#####\n#  #\n#...#\n#####\n");
}

#[test]
fn a_dialect_of_fixed_size_refuses_another_and_keeps_its_four_ghosts() {
    let blank = crate::editor::blank_map(Size::new(28, 29));
    let level = crate::convert::convert(&blank, &dialect("pacman4console")).unwrap().draft;
    let mut editor = Editor::new(level.clone(), Linter::default());
    for keys in ["i", "I", "k", "K"] {
        press(&mut editor, keys);
        assert!(
            matches!(editor.notice.as_ref(), Some(Notice::Refusal(text)) if text.contains("28x29"))
        );
    }
    commands::resize(&mut editor, Size::new(9, 9), crate::editor::Anchor::Centre);
    assert_eq!(editor.draft().text(), level.text());
    press(&mut editor, "↓→g→g");
    assert_ne!(editor.draft().text(), level.text());
    assert!(commands::maze(&mut editor).is_some_and(|maze| maze.dens().len() == 4));
}

#[test]
fn tiles_that_the_dialect_lacks_are_refused_or_become_the_nearest() {
    let before = "#####\n#P..#\n#####\n";
    check_text("jpacman", before, "↓2→*-&", before);
    let mut editor = Editor::new(read("jpacman", before), Linter::default());
    press(&mut editor, "↓");
    commands::paste_text(&mut editor, "W*_P");
    assert_eq!(editor.draft().text(), "#####\n#. P#\n#####\n");
    commands::paste_text(&mut editor, "#G");
    assert_eq!(editor.draft().text(), "#####\n#G P#\n#####\n");
}

#[test]
fn ghosts_and_fruit_keep_their_symbols_and_painting_again_gives_the_next() {
    let before = "#######\n#b.c.P#\n#######\n";
    check_text("#=W,b=G,c=G", before, "↓→s2→h", "#######\n#c.b.P#\n#######\n");
    check_text("#=W,b=G,c=G", before, "↓→g", "#######\n#c.c.P#\n#######\n");
}

#[test]
fn going_to_another_maze_modifies_nothing_and_undo_leads_back() {
    let before = "#####\n#P..#\n#####\n\n#####\n#..P#\n#####\n";
    let mut editor = Editor::new(read("jpacman", before), Linter::default());
    press(&mut editor, "]");
    assert!(editor.draft().number().maze == 2 && !editor.document.is_modified());
    press(&mut editor, "↓2→_[i");
    assert_eq!(editor.draft().text(), "#####\n#P..#\n# ..#\n#####\n\n#####\n#. P#\n#####\n");
    press(&mut editor, "3u");
    assert_eq!((editor.draft().text(), editor.draft().number().maze), (before, 2));
    assert!(!editor.document.is_modified());
}

#[test]
fn play_from_the_cursor_needs_no_symbol_for_pacman() {
    let mut editor = Editor::new(read("1=W,0=.", "11111\n10001\n11111\n"), Linter::default());
    press(&mut editor, "↓3→");
    assert_eq!(commands::maze_from_cursor(&mut editor).unwrap().start(), Pos::new(3, 1));
}

#[test]
fn spaced_rows_that_begin_and_end_with_floor_are_not_lost() {
    let text = "# # # # # # #\n# o . - . G #\n  . # # # .  \n  . . P . .  \n";
    assert_eq!(letters(&read("#=W,o=*,-=D", text)), "WWWWWWW W*.D.GW _.WWW._ _..P.._");
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn any_edit_leaves_the_rest_of_the_file_and_reads_back_as_the_grid(
        host in prop::sample::select(&HOSTS[..]),
        steps in prop::collection::vec(step(), 0..30),
    ) {
        let mut editor = open(host, MAZE);
        for step in steps.into_iter().filter(|step| !matches!(step, Step::Reload(_))) {
            step.take(&mut editor);
            let (text, grid) = (editor.draft().text(), letters(editor.draft()));
            prop_assert!(text.starts_with(host.before) && text.ends_with(host.after), "{}", text);
            prop_assert!(editor.draft().layout().is_even() && !grid.contains('?'), "{}", text);
            // A grid with no wall along any side is no longer told from its surroundings.
            if grid.starts_with("WWW") && grid.split(' ').count() > 2 {
                let mazes = Draft::all_in(text, &host.dialect());
                let found: Vec<String> = mazes.iter().map(letters).collect();
                prop_assert_eq!(found, [grid], "{}", text);
            }
        }
        press(&mut editor, "<Esc>99u");
        prop_assert_eq!(editor.draft().text(), host.write(MAZE));
    }
}
