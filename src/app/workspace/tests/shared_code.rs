//! A maze in source code, which is open in another editor too.

use super::*;

const SETTINGS: &str = "[dialects.extended]\nfiles = [\"map.txt\"]\n";

/// A program with `maze` in it, and `code` before and after that.
fn program(code: &str, maze: &str) -> String {
    format!("{code}\n{}{code}\n", declaration("maze", maze))
}

fn opened(text: &str) -> Desk {
    Desk::with(&[("map.txt", text), ("pacmaze.toml", SETTINGS)])
}

/// With the edit that makes the first maze [`MINE`].
fn edited(text: &str) -> Desk {
    let mut desk = opened(text);
    desk.paint(2, Tile::PowerPill);
    desk
}

/// With [`MINE`] unsaved, and then `maze` among new code on disk.
fn after_their_change(maze: &str) -> Desk {
    let desk = edited(&program("old()", FIRST));
    desk.write("map.txt", &program("brand_new()", maze));
    desk
}

#[test]
fn new_code_is_no_conflict_whether_or_not_the_watcher_saw_it() {
    let mut seen = after_their_change(FIRST);
    assert!(reloading::look_at_disk(&mut seen.workspace).is_none());
    let unseen = after_their_change(FIRST);
    for mut desk in [seen, unseen] {
        desk.assert_saves(&program("brand_new()", MINE));
    }
}

#[test]
fn overwriting_their_maze_keeps_their_code() {
    let mut desk = after_their_change(THEIRS);
    let target = desk.expect_save_to_ask();
    saving::save_as(&mut desk.workspace, target).unwrap();
    assert_eq!(desk.read("map.txt").unwrap(), program("brand_new()", MINE));
    assert!(!desk.workspace.has_unsaved_work());
}

#[test]
fn undo_brings_back_my_maze_but_never_old_code() {
    let mut desk = after_their_change(THEIRS);
    let conflict = reloading::look_at_disk(&mut desk.workspace).unwrap();
    reloading::reload(&mut desk.workspace, &conflict);
    // The first undo takes back the reload, and the second the painting.
    for maze in [MINE, FIRST] {
        desk.perform(Action::Undo);
        desk.assert_saves(&program("brand_new()", maze));
    }
}

#[test]
fn recovered_work_goes_into_the_new_code() {
    let mut desk = after_their_change(FIRST);
    reloading::look_at_disk(&mut desk.workspace);
    desk.crash_and_recover().unwrap();
    desk.assert_saves(&program("brand_new()", MINE));
}

/// Another maze altogether.
const WIDE: &str = "WWWWWWWWWWW\nWG.W...W.PW\nW....W....W\nW.WW...WW.W\nWWWWWWWWWWW\n";

fn two_mazes(first: &str, second: &str) -> String {
    program("one()", first) + &program("two()", second)
}

/// Both mazes are edited to be [`MINE`], and the second is open.
fn both_edited() -> Desk {
    let mut desk = edited(&two_mazes(FIRST, FIRST));
    turn(&mut desk, Turn::Next);
    desk.paint(2, Tile::PowerPill);
    desk
}

#[track_caller]
fn turn(desk: &mut Desk, way: Turn) {
    assert!(turning::turn(&mut desk.workspace, way).is_ok());
}

#[test]
fn my_maze_is_found_again_after_they_insert_one_before_it() {
    let mut desk = after_their_change(FIRST);
    desk.write("map.txt", &two_mazes(WIDE, FIRST));
    desk.assert_saves(&two_mazes(WIDE, MINE));
}

#[test]
fn a_maze_that_they_took_out_is_not_saved_over_another() {
    let mut desk = edited(&two_mazes(FIRST, WIDE));
    desk.write("map.txt", &program("two()", WIDE));
    assert!(matches!(saving::save(&mut desk.workspace), Err(Unsaved::Failed { .. })));
    assert_eq!(desk.read("map.txt").unwrap(), program("two()", WIDE));
    assert!(desk.workspace.has_unsaved_work());
}

#[test]
fn undo_after_a_save_keeps_their_comment_and_their_other_maze() {
    let commented = |text: String| text.replacen("W',\n", "W', # top\n", 1);
    let mut desk = edited(&two_mazes(FIRST, FIRST));
    saving::save(&mut desk.workspace).unwrap();
    desk.write("map.txt", &commented(two_mazes(MINE, THEIRS)));
    assert!(reloading::look_at_disk(&mut desk.workspace).is_none());

    desk.perform(Action::Undo);
    desk.assert_saves(&commented(two_mazes(FIRST, THEIRS)));
}

#[test]
fn two_editors_on_different_mazes_have_no_conflict() {
    let mut desk = edited(&two_mazes(FIRST, FIRST));
    let mut other = desk.second_editor();
    turn(&mut other, Turn::Next);
    other.workspace.editor.cursor.pos = Pos::new(3, 2);
    other.perform(Action::Paint(Tile::Wall));

    other.assert_saves(&two_mazes(FIRST, THEIRS));
    desk.assert_saves(&two_mazes(MINE, THEIRS));
}

#[test]
fn each_maze_keeps_its_changes_and_its_history_and_one_save_writes_all() {
    let mut desk = edited(&two_mazes(FIRST, FIRST));
    turn(&mut desk, Turn::Next);
    assert_eq!(desk.text(), FIRST);
    assert!(desk.workspace.has_unsaved_work());
    desk.paint(2, Tile::PowerPill);

    desk.assert_saves(&two_mazes(MINE, MINE));
    assert_eq!(desk.workspace.number().unwrap().maze, 2);

    turn(&mut desk, Turn::Previous);
    desk.perform(Action::Undo);
    desk.assert_saves(&two_mazes(FIRST, MINE));
}

#[test]
fn save_as_replaces_only_the_other_files_maze_and_undo_brings_no_code_along() {
    let mut desk = edited(&two_mazes(FIRST, FIRST));
    desk.write("other.txt", &program("other()", THEIRS));
    let Err(Unsaved::Exists(overwrite)) = desk.save_as("other.txt") else {
        panic!("it did not ask");
    };
    assert_eq!(overwrite.maze.as_deref(), Some("the 7x4 maze at line 3"));
    saving::save_as(&mut desk.workspace, overwrite.target).unwrap();
    assert_eq!(desk.read("other.txt").unwrap(), program("other()", MINE));

    desk.perform(Action::Undo);
    desk.assert_saves(&program("other()", FIRST));
    assert_eq!(desk.read("map.txt").unwrap(), two_mazes(FIRST, FIRST));
}

#[test]
fn save_as_copies_the_file_to_a_name_of_its_kind_and_otherwise_writes_the_maze_alone() {
    let mut desk = both_edited();
    desk.save_as("copy.txt").unwrap();
    assert_eq!(desk.read("copy.txt").unwrap(), two_mazes(MINE, MINE));
    assert!(!desk.workspace.has_unsaved_work());

    // The change to the first maze is in neither file, so the editor goes back to that maze.
    let mut desk = both_edited();
    desk.save_as("alone.map").unwrap();
    assert_eq!(desk.read("alone.map").unwrap(), MINE);
    assert_eq!(desk.name(), "map.txt");
    desk.assert_saves(&two_mazes(MINE, FIRST));
}

#[test]
fn work_on_two_mazes_is_recovered_and_restores_a_deleted_file() {
    let mut desk = both_edited();
    fs::remove_file(desk.path("map.txt")).unwrap();
    desk.crash_and_recover().unwrap();
    assert_eq!(desk.workspace.number().unwrap().maze, 2);
    desk.assert_saves(&two_mazes(MINE, MINE));
}

/// As the release that introduced version 2 wrote it, with the work in the file's text.
#[test]
fn a_recovery_file_of_version_2_brings_back_every_maze_that_was_changed() {
    let mut desk = opened(&two_mazes(FIRST, FIRST));
    let record = serde_json::json!({
        "version": 2,
        "path": desk.path("map.txt").canonicalize().unwrap(),
        "base": crate::editor::Fingerprint::of(&crate::Draft::from_bytes(two_mazes(FIRST, FIRST))),
        "encoding": "utf8",
        "text": two_mazes(MINE, THEIRS),
        "maze": {"number": 2, "dialect": "extended", "settings": "[dialects.extended]\nfiles = \
         []\n"},
    });
    fs::create_dir_all(desk.path(".state")).unwrap();
    desk.write(".state/1-1.json", &record.to_string());

    assert!(!recovering::offer(&mut desk.workspace).unwrap().is_outdated);
    recovering::recover(&mut desk.workspace);
    assert_eq!(desk.text(), THEIRS);
    desk.assert_saves(&two_mazes(MINE, THEIRS));
}

#[test]
fn a_line_and_column_lead_to_the_nearest_cell_in_their_maze() {
    let text = "a = ['WWWWW',\n     'WP.GW',\n     'WWWWW']\n\
        b = ['WWWWW',\n     'WG.PW',\n     'WWWWW']\n";
    let mut desk = opened(text);
    let cases = [
        ((2, 9), 1, Pos::new(2, 1)),
        ((5, 10), 2, Pos::new(3, 1)),
        ((1, 1), 1, Pos::new(0, 0)),
        ((99, 99), 2, Pos::new(4, 2)),
        ((0, 0), 1, Pos::new(0, 0)),
    ];
    for ((line, column), maze, cell) in cases {
        turning::go_to_line(&mut desk.workspace, line, column);

        assert_eq!(desk.workspace.number().unwrap().maze, maze, "{line}:{column}");
        assert_eq!(desk.workspace.editor.cursor.pos, cell, "{line}:{column}");
    }
}
