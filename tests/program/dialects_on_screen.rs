//! Other games' files, in the editor.

use crate::dialects::{BOARD, LEVELS, LEVELS_TABLE, TABLE};
use crate::pty::*;
use crate::sandbox::{CLEAN, Sandbox};

const QUESTION: &str = "Is this guess right?";

fn with_floor_at_2_2() -> String {
    BOARD.replacen("[3, 1, 1", "[3, 0, 1", 1)
}

#[test]
fn a_guess_is_shown_and_corrected_before_its_table_is_written() {
    let sandbox = Sandbox::with(&[("board.py", BOARD), ("pacmaze.toml", "deny = []")]);
    Pty::start(&sandbox, "edit board.py").sees(QUESTION).types(&[ESC]).exits(0);
    assert_eq!(sandbox.read("pacmaze.toml"), "deny = []");

    let mut pty = Pty::start(&sandbox, "edit board.py");
    pty.sees(QUESTION).types(&[END, "&\r"]).sees("[dialects.board]").types(&["\r"]).sees("1:1");
    let settings = sandbox.read("pacmaze.toml");
    assert!(settings.starts_with("deny = []\n") && settings.contains("other = [\"9\"]"));
    pty.types(&[DOWN, RIGHT, "w", F5]).sees("TEST PLAY").types(&[ESC]).sees("[modified]");
    pty.types(&[SAVE]).sees("Saved").types(&[QUIT]).exits(0);
    assert_eq!(sandbox.read("board.py"), BOARD.replacen("[3, 1, 1", "[3, 3, 1", 1));
}

#[test]
fn code_that_changes_on_disk_is_reloaded_and_kept() {
    let sandbox = Sandbox::with(&[("src/board.py", BOARD), ("pacmaze.toml", TABLE)]);
    let mut pty = Pty::edit(&sandbox, "edit src/board.py");
    sandbox.write("src/new", format!("import sys\n{BOARD}"));
    std::fs::rename(sandbox.path("src/new"), sandbox.path("src/board.py")).unwrap();
    pty.sees("retro").sees("Reloaded").types(&[DOWN, RIGHT, "_", SAVE]).sees("Saved");
    assert_eq!(sandbox.read("src/board.py"), format!("import sys\n{}", with_floor_at_2_2()));
}

#[test]
fn a_layout_is_saved_as_it_came_and_save_as_converts_by_name() {
    let sandbox = Sandbox::with(&[("a.lay", "%%%%%%%\r\n%P. o3%\r\n%%%%%%%"), ("a.txt", CLEAN)]);
    let mut pty = Pty::edit(&sandbox, "a.lay");
    pty.sees("berkeley").types(&[DOWN, "2", RIGHT, "*", SAVE]).sees("Saved a.lay");
    assert_eq!(sandbox.read("a.lay"), "%%%%%%%\r\n%Po o3%\r\n%%%%%%%");

    let mut pty = Pty::edit(&sandbox, "a.txt");
    pty.types(&["S\x15b.lay\r"]).sees("Saved b.lay").sees("berkeley");
    assert_eq!(sandbox.read("b.lay"), CLEAN.replace('W', "%"));
}

#[test]
fn new_and_save_as_choose_a_dialect() {
    let sandbox = Sandbox::with(&[]);
    let mut pty = Pty::edit(&sandbox, "");
    pty.types(&["\x0e\t\t\t", RIGHT, "\r"]).sees("Door").types(&[DOWN, RIGHT, "_"]);
    pty.types(&[SAVE, "a.txt\r"]).sees("Saved a.txt");
    assert!(sandbox.read("a.txt").contains("\nW_.."));
    pty.types(&["S\x15b.txt", DOWN, RIGHT, RIGHT, RIGHT, RIGHT, "\r"]).sees("Saved b.txt");
    assert!(sandbox.read("b.txt").contains("\n# .."));
}

#[test]
fn work_on_a_later_maze_is_recovered_on_that_maze() {
    let sandbox = Sandbox::with(&[("levels", LEVELS), ("pacmaze.toml", LEVELS_TABLE)]);
    let mut pty = Pty::edit(&sandbox, "edit levels --maze 2");
    pty.sees("maze 2/2").types(&[DOWN, RIGHT, "_"]).sees("[modified]").signal("TERM").exits(143);
    let mut pty = Pty::start(&sandbox, "edit levels");
    pty.sees("Recover unsaved work").types(&["\r"]).sees("maze 2/2").types(&[SAVE]).sees("Saved");
    assert_eq!(sandbox.read("levels"), LEVELS.replace("...P", " ..P"));
}
