//! Other games' files, in the editor.

use crate::dialects::{BOARD, LEVELS, board_with_table, levels_with_table};
use crate::keys::*;
use crate::pty::{ENDED_BY_SIGTERM, Pty};
use crate::sandbox::{CLEAN, Sandbox, assert_contains, assert_starts_with};

const QUESTION: &str = "Is this guess right?";

/// [`BOARD`] with `symbol` at row 2, column 2.
fn board_with_at_2_2(symbol: char) -> String {
    BOARD.replacen("[3, 1, 1", &format!("[3, {symbol}, 1"), 1)
}

#[test]
fn a_guess_that_is_declined_writes_no_table() {
    let sandbox = Sandbox::with(&[("board.py", BOARD), ("pacmaze.toml", "deny = []")]);
    Pty::start(&sandbox, "edit board.py").sees(QUESTION).types(&[ESC]).exits(0);
    assert_eq!(sandbox.read("pacmaze.toml"), "deny = []");
}

#[test]
fn a_guess_is_shown_and_corrected_before_its_table_is_written() {
    let sandbox = Sandbox::with(&[("board.py", BOARD), ("pacmaze.toml", "deny = []")]);
    let mut pty = Pty::start(&sandbox, "edit board.py");

    // `&` makes the last symbol, 9, an "other" tile.
    pty.sees(QUESTION).types(&[END, "&", ENTER]).sees("[dialects.board]");
    pty.types(&[ENTER]).sees("1:1");
    let settings = sandbox.read("pacmaze.toml");
    assert_starts_with(&settings, "deny = []\n");
    assert_contains(&settings, r#"other = ["9"]"#);

    pty.types(&[DOWN, RIGHT, WALL, F5]).sees("TEST PLAY");
    pty.types(&[ESC]).sees("[modified]");
    pty.types(&[SAVE]).sees("Saved");
    pty.types(&[QUIT]).exits(0);
    assert_eq!(sandbox.read("board.py"), board_with_at_2_2('3'));
}

#[test]
fn code_that_changes_on_disk_is_kept() {
    let sandbox = board_with_table();
    let mut pty = Pty::edit(&sandbox, "edit src/board.py");
    sandbox.write_by_rename("src/board.py", &format!("import sys\n{BOARD}"));
    pty.sees("retro").sees("saving keeps both changes");
    pty.types(&[DOWN, RIGHT, FLOOR, SAVE]).sees("Saved");
    assert_eq!(sandbox.read("src/board.py"), format!("import sys\n{}", board_with_at_2_2('0')));
}

#[test]
fn a_layout_is_saved_as_it_came() {
    let sandbox = Sandbox::with(&[("a.lay", "%%%%%%%\r\n%P. o3%\r\n%%%%%%%")]);
    let mut pty = Pty::edit(&sandbox, "a.lay");
    pty.sees("berkeley");
    pty.types(&[DOWN, "2", RIGHT, POWER_PILL, SAVE]).sees("Saved a.lay");
    assert_eq!(sandbox.read("a.lay"), "%%%%%%%\r\n%Po o3%\r\n%%%%%%%");
}

#[test]
fn save_as_converts_to_the_dialect_of_the_extension() {
    let sandbox = Sandbox::with(&[("a.txt", CLEAN)]);
    let mut pty = Pty::edit(&sandbox, "a.txt");
    pty.types(&[SAVE_AS, CLEAR_FIELD, "b.lay", ENTER]).sees("Saved b.lay").sees("berkeley");
    assert_eq!(sandbox.read("b.lay"), CLEAN.replace('W', "%"));
}

#[test]
fn new_and_save_as_choose_a_dialect() {
    let sandbox = Sandbox::empty();
    let mut pty = Pty::edit(&sandbox, "");

    // The form's fourth field is the dialect, and the second dialect has doors and floor.
    pty.types(&[NEW, TAB, TAB, TAB, RIGHT, ENTER]).sees("Door");
    pty.types(&[DOWN, RIGHT, FLOOR]);
    pty.types(&[SAVE, "a.txt", ENTER]).sees("Saved a.txt");
    assert_contains(&sandbox.read("a.txt"), "\nW_..");

    // The field under the name is the dialect, and its fifth choice has `#` for a wall.
    pty.types(&[SAVE_AS, CLEAR_FIELD, "b.txt", DOWN, &RIGHT.repeat(4), ENTER]).sees("Saved b.txt");
    assert_contains(&sandbox.read("b.txt"), "\n# ..");
}

#[test]
fn work_on_a_later_maze_is_recovered_on_that_maze() {
    let sandbox = levels_with_table();
    let mut pty = Pty::edit(&sandbox, "edit levels --maze 2");
    pty.sees("maze 2/2").types(&[DOWN, RIGHT, FLOOR]).sees("[modified]");
    pty.signal("TERM").exits(ENDED_BY_SIGTERM);

    let mut pty = Pty::start(&sandbox, "edit levels");
    pty.sees("Recover unsaved work").types(&[ENTER]).sees("maze 2/2");
    pty.types(&[SAVE]).sees("Saved");
    assert_eq!(sandbox.read("levels"), LEVELS.replace("...P", " ..P"));
}
