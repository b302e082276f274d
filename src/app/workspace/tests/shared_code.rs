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
    saving::save_as(&mut desk.workspace, target).unwrap();
    assert_saved_my_maze_in_their_code(&desk);
}

#[test]
fn undo_brings_back_my_maze_but_never_old_code() {
    let mut desk = after_their_change(THEIRS);
    let conflict = reloading::look_at_disk(&mut desk.workspace).unwrap();
    reloading::reload(&mut desk.workspace, &conflict);
    // The first undo takes back the reload, and the second the painting.
    for maze in [MINE, FIRST] {
        desk.perform(Action::Undo);
        saving::save(&mut desk.workspace).unwrap();
        assert_eq!(desk.read("map.txt").unwrap(), program("brand_new()", maze));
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

/// Another maze altogether.
const WIDE: &str = "WWWWWWWWWWW\nWG.W...W.PW\nW....W....W\nW.WW...WW.W\nWWWWWWWWWWW\n";

fn two_mazes(first: &str, second: &str) -> String {
    program("one()", first) + &program("two()", second)
}

fn on_two_mazes() -> Desk {
    Desk::with(&[("map.txt", &two_mazes(FIRST, FIRST)), ("pacmaze.toml", SETTINGS)])
}

#[track_caller]
fn turn(desk: &mut Desk, way: Turn) {
    assert!(turning::turn(&mut desk.workspace, way).is_ok());
}

#[test]
fn my_maze_is_found_again_after_they_insert_one_before_it() {
    let mut desk = after_their_change(FIRST);
    desk.write("map.txt", &two_mazes(WIDE, FIRST));
    saving::save(&mut desk.workspace).unwrap();
    assert_eq!(desk.read("map.txt").unwrap(), two_mazes(WIDE, MINE));
}

#[test]
fn a_maze_that_they_took_out_is_not_saved_over_another() {
    let mut desk = Desk::with(&[("map.txt", &two_mazes(FIRST, WIDE)), ("pacmaze.toml", SETTINGS)]);
    desk.paint(2, Tile::PowerPill);
    desk.write("map.txt", &program("two()", WIDE));
    assert!(matches!(saving::save(&mut desk.workspace), Err(Unsaved::Failed { .. })));
    assert_eq!(desk.read("map.txt").unwrap(), program("two()", WIDE));
    assert!(desk.workspace.has_unsaved_work());
}

#[test]
fn undo_after_a_save_keeps_their_comment_and_their_other_maze() {
    let commented = |text: String| text.replacen("W',\n", "W', # top\n", 1);
    let mut desk = on_two_mazes();
    desk.paint(2, Tile::PowerPill);
    saving::save(&mut desk.workspace).unwrap();
    desk.write("map.txt", &commented(two_mazes(MINE, THEIRS)));
    assert!(reloading::look_at_disk(&mut desk.workspace).is_none());

    desk.perform(Action::Undo);
    saving::save(&mut desk.workspace).unwrap();
    assert_eq!(desk.read("map.txt").unwrap(), commented(two_mazes(FIRST, THEIRS)));
}

#[test]
fn two_editors_on_different_mazes_have_no_conflict() {
    let mut desk = on_two_mazes();
    let mut other = Desk::start(&desk.folder);
    desk.paint(2, Tile::PowerPill);
    assert!(turning::turn(&mut other, Turn::Next).is_ok());
    other.editor.cursor.pos = Pos::new(3, 2);
    commands::perform(&mut other.editor, Action::Paint(Tile::Wall));

    saving::save(&mut other).unwrap();
    saving::save(&mut desk.workspace).unwrap();
    assert_eq!(desk.read("map.txt").unwrap(), two_mazes(MINE, THEIRS));
}

#[test]
fn each_maze_keeps_its_changes_and_its_history_and_one_save_writes_all() {
    let mut desk = on_two_mazes();
    desk.paint(2, Tile::PowerPill);
    turn(&mut desk, Turn::Next);
    assert_eq!(desk.text(), FIRST);
    assert!(desk.workspace.has_unsaved_work());
    desk.paint(2, Tile::PowerPill);

    saving::save(&mut desk.workspace).unwrap();
    assert_eq!(desk.read("map.txt").unwrap(), two_mazes(MINE, MINE));
    assert_eq!(desk.workspace.number().unwrap().maze, 2);
    assert!(!desk.workspace.has_unsaved_work());

    turn(&mut desk, Turn::Previous);
    desk.perform(Action::Undo);
    saving::save(&mut desk.workspace).unwrap();
    assert_eq!(desk.read("map.txt").unwrap(), two_mazes(FIRST, MINE));
}

#[test]
fn save_as_replaces_only_the_other_files_maze_and_undo_brings_no_code_along() {
    let mut desk = on_two_mazes();
    desk.write("other.txt", &program("other()", THEIRS));
    desk.paint(2, Tile::PowerPill);
    let target = desk.target("other.txt").unwrap();
    let Err(Unsaved::Exists(overwrite)) = saving::save_as(&mut desk.workspace, target) else {
        panic!("it did not ask");
    };
    assert_eq!(overwrite.maze.as_deref(), Some("the 7x4 maze at line 3"));
    saving::save_as(&mut desk.workspace, overwrite.target).unwrap();
    assert_eq!(desk.read("other.txt").unwrap(), program("other()", MINE));

    desk.perform(Action::Undo);
    saving::save(&mut desk.workspace).unwrap();
    assert_eq!(desk.read("other.txt").unwrap(), program("other()", FIRST));
    assert_eq!(desk.read("map.txt").unwrap(), two_mazes(FIRST, FIRST));
}

#[test]
fn save_as_copies_the_file_to_a_name_of_its_kind_and_otherwise_writes_the_maze_alone() {
    let save_both_as = |name: &str| {
        let mut desk = on_two_mazes();
        desk.paint(2, Tile::PowerPill);
        turn(&mut desk, Turn::Next);
        desk.paint(2, Tile::PowerPill);
        let target = desk.target(name).unwrap();
        saving::save_as(&mut desk.workspace, target).unwrap();
        desk
    };
    let desk = save_both_as("copy.txt");
    assert_eq!(desk.read("copy.txt").unwrap(), two_mazes(MINE, MINE));
    assert!(!desk.workspace.has_unsaved_work());

    // The change to the first maze is in neither file, so the editor goes back to that maze.
    let mut desk = save_both_as("alone.map");
    assert_eq!(desk.read("alone.map").unwrap(), MINE);
    saving::save(&mut desk.workspace).unwrap();
    assert_eq!(desk.read("map.txt").unwrap(), two_mazes(MINE, FIRST));
}

#[test]
fn work_on_two_mazes_is_recovered_and_restores_a_deleted_file() {
    let mut desk = on_two_mazes();
    desk.paint(2, Tile::PowerPill);
    turn(&mut desk, Turn::Next);
    desk.paint(2, Tile::PowerPill);
    fs::remove_file(desk.path("map.txt")).unwrap();
    desk.restart(Parting::Forced);

    recovering::offer(&mut desk.workspace).unwrap();
    recovering::recover(&mut desk.workspace);
    assert_eq!(desk.workspace.number().unwrap().maze, 2);
    saving::save(&mut desk.workspace).unwrap();
    assert_eq!(desk.read("map.txt").unwrap(), two_mazes(MINE, MINE));
}

/// As the release that introduced version 2 wrote it, with the work in the file's text.
#[test]
fn a_recovery_file_of_version_2_brings_back_every_maze_that_was_changed() {
    let mut desk = on_two_mazes();
    let record = serde_json::json!({
        "version": 2,
        "path": desk.path("map.txt").canonicalize().unwrap(),
        "base": crate::editor::Fingerprint::of(&crate::Draft::from_bytes(two_mazes(FIRST, FIRST))),
        "encoding": "utf8",
        "text": two_mazes(MINE, THEIRS),
        "maze": {"number": 2, "dialect": "extended", "settings": "[dialects.extended]\nfiles = []\n"},
    });
    fs::create_dir_all(desk.path(".state")).unwrap();
    desk.write(".state/1-1.json", &record.to_string());

    assert!(!recovering::offer(&mut desk.workspace).unwrap().is_outdated);
    recovering::recover(&mut desk.workspace);
    assert_eq!(desk.text(), THEIRS);
    saving::save(&mut desk.workspace).unwrap();
    assert_eq!(desk.read("map.txt").unwrap(), two_mazes(MINE, THEIRS));
}

#[test]
fn a_line_and_column_lead_to_the_nearest_cell_in_their_maze() {
    let text = "a = ['WWWWW',\n     'WP.GW',\n     'WWWWW']\n\
        b = ['WWWWW',\n     'WG.PW',\n     'WWWWW']\n";
    let mut desk = Desk::with(&[("map.txt", text), ("pacmaze.toml", SETTINGS)]);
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
