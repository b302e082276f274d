//! A maze in source code, which is open in another editor too.

use super::*;

const SETTINGS: &str = "[dialects.extended]\nfiles = [\"map.txt\"]\n";

/// A program with `maze` in it, and `code` before and after that.
fn program(code: &str, maze: &str) -> String {
    let rows: String = maze.lines().map(|row| format!("    '{row}',\n")).collect();
    format!("{code}\nmaze = [\n{rows}]\n{code}\n")
}

/// With [`MINE`] unsaved, and then `maze` among new code on disk.
fn after_their_change(maze: &str) -> Desk {
    let first = program("old()", FIRST);
    let mut desk = Desk::with(&[("map.txt", &first), ("pacmaze.toml", SETTINGS)]);
    desk.paint(2, Tile::PowerPill);
    desk.write("map.txt", &program("brand_new()", maze));
    desk
}

#[track_caller]
fn assert_saved_my_maze_in_their_code(desk: &Desk) {
    assert_eq!(desk.read("map.txt").unwrap(), program("brand_new()", MINE));
    assert!(!desk.workspace.has_unsaved_work());
}

#[test]
fn new_code_is_no_conflict_whether_or_not_the_watcher_saw_it() {
    let mut seen = after_their_change(FIRST);
    assert!(reloading::look_at_disk(&mut seen.workspace).is_none());
    let unseen = after_their_change(FIRST);
    for mut desk in [seen, unseen] {
        saving::save(&mut desk.workspace).unwrap();
        assert_saved_my_maze_in_their_code(&desk);
    }
}

#[test]
fn overwriting_their_maze_keeps_their_code() {
    let mut desk = after_their_change(THEIRS);
    let target = desk.expect_save_to_ask();
    saving::overwrite(&mut desk.workspace, target).unwrap();
    assert_saved_my_maze_in_their_code(&desk);
}

#[test]
fn undo_brings_back_my_maze_but_never_old_code() {
    let mut desk = after_their_change(THEIRS);
    let conflict = reloading::look_at_disk(&mut desk.workspace).unwrap();
    reloading::reload(&mut desk.workspace, &conflict);
    // The first undo takes back the reload. The second must not reach the old code.
    for _ in 0..2 {
        desk.perform(Action::Undo);
        saving::save(&mut desk.workspace).unwrap();
        assert_saved_my_maze_in_their_code(&desk);
    }
}

#[test]
fn recovered_work_goes_into_the_new_code() {
    let mut desk = after_their_change(FIRST);
    reloading::look_at_disk(&mut desk.workspace);
    desk.restart(Parting::Forced);
    recovering::offer(&mut desk.workspace).unwrap();
    recovering::recover(&mut desk.workspace);
    saving::save(&mut desk.workspace).unwrap();
    assert_saved_my_maze_in_their_code(&desk);
}

#[test]
fn a_maze_that_they_added_is_not_undone_unasked() {
    let mut desk = after_their_change(FIRST);
    desk.write("map.txt", &(program("brand_new()", FIRST) + &program("", THEIRS)));
    let conflict = reloading::look_at_disk(&mut desk.workspace).unwrap();
    reloading::reload(&mut desk.workspace, &conflict);
    desk.perform(Action::Undo);
    desk.expect_save_to_ask();
}
