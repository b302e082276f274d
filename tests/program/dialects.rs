//! Other games' files, from the command line.

mod detect;

use serde_json::json;

use crate::sandbox::{CLEAN, Sandbox, assert_contains, assert_starts_with};

/// Neither start is in the grid, and the house is behind a door.
pub const BOARD: &str = "# 3 is a wall
board = [
    [3, 3, 3, 3, 3, 3, 3, 3, 3],
    [3, 1, 1, 1, 1, 1, 1, 1, 3],
    [3, 1, 3, 3, 9, 3, 3, 1, 3],
    [3, 1, 3, 0, 0, 0, 3, 1, 3],  # the house
    [3, 1, 3, 3, 3, 3, 3, 1, 3],
    [3, 1, 1, 1, 1, 1, 1, 1, 3],
    [3, 3, 3, 3, 3, 3, 3, 3, 3],
]
FPS = 60
";
/// The settings that describe [`BOARD`].
const TABLE: &str = "[dialects.retro]
files = ['src/board.py']
wall = ['3']
pill = ['1']
floor = ['0']
door = ['9']
";

/// Two mazes, each won by walking left.
pub const LEVELS: &str = "Level 1\n######\n#..P #\n######\nLevel 2\n######\n#...P#\n######\n";

/// [`BOARD`] in `src/board.py`, with settings for it.
pub fn board_with_table() -> Sandbox {
    Sandbox::with(&[("src/board.py", BOARD), ("pacmaze.toml", TABLE)])
}

/// [`LEVELS`] in `levels`, with settings for it.
pub fn levels_with_table() -> Sandbox {
    let table = "[dialects.jpacman]\nfiles = ['levels']\n";
    Sandbox::with(&[("levels", LEVELS), ("pacmaze.toml", table)])
}

#[test]
fn lint_names_what_it_saw_until_detect_has_written_a_table() {
    let sandbox = Sandbox::with(&[("src/board.py", BOARD)]);
    let refused = sandbox.run("lint src/board.py");
    refused.exits(1).prints("a 9x7 grid at line 3").prints("pacmaze detect src/board.py");

    let detected = sandbox.run("detect src/board.py");
    detected.succeeds().notes("9x7 maze at line 3");
    sandbox.write("pacmaze.toml", format!("allow = ['dead-end']{}", detected.stdout));
    assert_eq!(sandbox.run("lint --format json").stdout, "[]\n");

    sandbox.write("src/board.py", BOARD.replace("3, 9, 3", "3, 9, 33"));
    let report = sandbox.run("lint --format short").stdout;
    assert_starts_with(&report, "src/board.py:5:21: error[invalid-tile]: `33`");
}

#[test]
fn detect_refuses_a_file_without_a_grid() {
    let outcome = Sandbox::with(&[("a.py", "walls = [(0, 0, 6, 600)]\n")]).run("detect a.py");
    outcome.fails(1, "lists of rectangles");
    assert_eq!(outcome.stdout, "");
}

#[test]
fn a_mistake_in_a_table_is_pointed_at() {
    let mistakes = [
        (format!("{TABLE}power = ['3']"), "pacmaze.toml:7:10"),
        (format!("{TABLE}pils = ['2']"), "pacmaze.toml:7:1"),
        (format!("{TABLE}start = {{ row = 1, column = 1 }}"), "pacmaze.toml:7:9"),
        (format!("{TABLE}den = {{ row = 70, column = 1 }}"), "pacmaze.toml:7:7"),
        ("[dialects.berkley]\nfiles = ['*.py']".into(), "pacmaze.toml:1:11"),
        ("[dialects.berkeley]\nwall = ['#']".into(), "pacmaze.toml:2:"),
    ];
    for (table, place) in mistakes {
        let sandbox = Sandbox::with(&[("src/board.py", BOARD), ("pacmaze.toml", &table)]);
        for command in ["lint src/board.py", "play src/board.py --moves ."] {
            let outcome = sandbox.run(command);
            outcome.exits(2);
            let output = outcome.stdout + &outcome.stderr;
            assert_contains(&output, "invalid-config");
            assert_contains(&output, place);
        }
    }
}

#[test]
fn a_misspelt_dialect_gets_a_suggestion() {
    Sandbox::with(&[("a.txt", CLEAN)]).run("lint --dialect berkley").fails(2, "`berkeley`?");
}

#[test]
fn play_says_which_starts_it_picked_unless_the_table_gives_them() {
    let sandbox = board_with_table();
    let without_starts = sandbox.run("play src/board.py --moves .");
    without_starts.succeeds().notes("6:5 for Pac-Man and 4:5 for the ghosts");

    let starts = "start = { row = 2, column = 2 }\nden = { row = 4, column = 4 }";
    sandbox.write("pacmaze.toml", format!("{TABLE}{starts}"));
    let outcome = sandbox.run("convert src/board.py --to json");
    let expected = json!({
        "width": 9, "height": 7, "wrap": true,
        "rows": [
            "WWWWWWWWW", "W.......W", "W.WWDWW.W", "W.W___W.W", "W.WWWWW.W", "W.......W",
            "WWWWWWWWW",
        ],
        "pacman": {"row": 2, "column": 2}, "ghosts": [{"row": 4, "column": 4}],
    });
    assert_eq!(outcome.json(), expected);
    assert_eq!(outcome.stderr, "");
}

#[test]
fn a_fix_touches_only_cells() {
    let sealed = BOARD.replace("[3, 1, 3, 0, 0, 0, 3, 1, 3]", "[3, 3, 3, 0, 0, 0, 3, 3, 3]");
    let sandbox = Sandbox::with(&[("src/board.py", &sealed), ("pacmaze.toml", TABLE)]);
    sandbox.run("lint --deny warnings").exits(1);
    sandbox.run("lint --deny warnings --unsafe-fixes").succeeds();
    let fixed = sandbox.read("src/board.py");
    let changed = sealed.chars().zip(fixed.chars()).filter(|(old, new)| old != new);
    assert_eq!(fixed.len(), sealed.len());
    assert_eq!(changed.collect::<Vec<_>>(), [('3', '0'); 2], "two walls become floor");
}

#[test]
fn lint_takes_a_dialect_from_an_extension_or_a_flag_but_never_from_content() {
    let layout = "%%%%%%%\n%P. .G%\n%%%%%%%\n";
    let sandbox = Sandbox::with(&[("a.lay", layout), ("a.txt", layout)]);
    sandbox.run("lint a.lay").succeeds();
    assert_eq!(sandbox.run("lint --format short").faults(), ["a.txt error[not-a-map]"]);
    assert_eq!(sandbox.run("lint --dialect berkeley").stdout, "Checked 2 maps: no problems.\n");
    assert_eq!(sandbox.json("play a.txt --moves .")["pills"], 2);
}

#[test]
fn the_mazes_of_one_file_are_played_in_turn() {
    let sandbox = levels_with_table();
    for (options, level, pills, status) in [
        ("--moves 2L", 2, 3, "playing"),
        ("--moves 5L", 2, 0, "won"),
        ("--moves 3L --maze 2", 1, 0, "won"),
    ] {
        let state = sandbox.json(&format!("play levels {options}"));
        assert_eq!(state["level"], level, "{options}");
        assert_eq!(state["pills"], pills, "{options}");
        assert_eq!(state["status"], status, "{options}");
    }
    sandbox.run("play levels --moves . --maze 3").fails(2, "holds 2 mazes");
}

#[test]
fn the_mazes_of_one_file_are_all_playtested() {
    let results = levels_with_table().json("playtest levels --games 1");
    assert_eq!(results[0]["winnable"], "yes");
    assert_eq!(results[1]["winnable"], "yes");
}

#[test]
fn the_mazes_of_one_file_are_all_checked_unless_one_is_chosen() {
    let sandbox = levels_with_table();
    sandbox.write("levels", LEVELS.replace("...P", ".x.P"));
    let report = sandbox.run("lint --format short").stdout;
    assert_starts_with(&report, "levels:6:1: error[unloadable]: jpacman reads only one maze");
    assert_contains(&report, "\nlevels:7:3: error[invalid-tile]");
    sandbox.run("lint levels --maze 1").succeeds();
}

#[test]
fn a_maze_converted_onto_source_code_replaces_only_the_maze() {
    let sandbox = board_with_table();
    sandbox.write("a.txt", CLEAN);

    sandbox.run("convert a.txt -o src/board.py").fails(2, "--force");
    sandbox.run("convert a.txt -o src/board.py --force").succeeds().notes("kept the rest");

    let code = sandbox.read("src/board.py");
    assert_starts_with(&code, "# 3 is a wall\nboard = [\n    [3, 3, 3, 3, 3, 3, 3],\n");
    assert!(code.ends_with("3],\n]\nFPS = 60\n"), "{code}");
    assert_contains(&code, "\n    # the house\n");
    assert_eq!(code.lines().count(), 8, "{code}");
}
