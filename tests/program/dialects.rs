//! Other games' files, from the command line.

use crate::sandbox::{CLEAN, Sandbox};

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
pub const TABLE: &str = "[dialects.retro]
files = ['src/board.py']
wall = ['3']
pill = ['1']
floor = ['0']
door = ['9']
";

/// Two mazes, each won by walking left.
pub const LEVELS: &str = "Level 1\n######\n#..P #\n######\nLevel 2\n######\n#...P#\n######\n";
pub const LEVELS_TABLE: &str = "[dialects.jpacman]\nfiles = ['levels']\n";

#[test]
fn lint_names_what_it_saw_until_detect_has_written_a_table() {
    let sandbox = Sandbox::with(&[("src/board.py", BOARD)]);
    let refused = sandbox.run("lint src/board.py");
    assert_eq!(refused.status, 1);
    assert!(refused.out.contains("a 9x7 grid at line 3"), "{refused:?}");
    assert!(refused.out.contains("pacmaze detect src/board.py"), "{refused:?}");

    let detected = sandbox.run("detect src/board.py");
    detected.fails(0, "9x7 maze at line 3");
    sandbox.write("pacmaze.toml", format!("allow = ['dead-end']{}", detected.out));
    assert_eq!(sandbox.run("lint --format json").out, "[]\n");

    sandbox.write("src/board.py", BOARD.replace("3, 9, 3", "3, 9, 33"));
    let found = sandbox.run("lint --format short");
    assert!(found.out.starts_with("src/board.py:5:21: error[invalid-tile]: `33`"), "{found:?}");
}

#[test]
fn detect_refuses_a_file_without_a_grid() {
    let ran = Sandbox::with(&[("a.py", "walls = [(0, 0, 6, 600)]\n")]).run("detect a.py");
    ran.fails(1, "lists of rectangles");
    assert_eq!(ran.out, "");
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
            let ran = sandbox.run(command);
            let said = format!("{}{}", ran.out, ran.err);
            assert!(ran.status == 2 && said.contains("invalid-config"), "{ran:?}");
            assert!(said.contains(place), "{said}");
        }
    }
    Sandbox::with(&[("a.txt", CLEAN)]).run("lint --dialect berkley").fails(2, "`berkeley`?");
}

#[test]
fn play_says_which_starts_it_picked_unless_the_table_gives_them() {
    let sandbox = Sandbox::with(&[("src/board.py", BOARD), ("pacmaze.toml", TABLE)]);
    sandbox.run("play src/board.py --moves .").fails(0, "6:5 for Pac-Man and 4:5 for the ghosts");
    let starts = "start = { row = 2, column = 2 }\nden = { row = 4, column = 4 }";
    sandbox.write("pacmaze.toml", format!("{TABLE}{starts}"));
    let ran = sandbox.run("convert src/board.py --to json");
    let expected = serde_json::json!({
        "width": 9, "height": 7, "wrap": true,
        "rows": [
            "WWWWWWWWW", "W.......W", "W.WWDWW.W", "W.W___W.W", "W.WWWWW.W", "W.......W",
            "WWWWWWWWW",
        ],
        "pacman": {"row": 2, "column": 2}, "ghosts": [{"row": 4, "column": 4}],
    });
    assert_eq!((ran.json(), &*ran.err), (expected, ""));
}

#[test]
fn a_fix_touches_only_cells() {
    let sealed = BOARD.replace("[3, 1, 3, 0, 0, 0, 3, 1, 3]", "[3, 3, 3, 0, 0, 0, 3, 3, 3]");
    let sandbox = Sandbox::with(&[("src/board.py", &sealed), ("pacmaze.toml", TABLE)]);
    assert_eq!(sandbox.run("lint --deny warnings").status, 1);
    assert_eq!(sandbox.run("lint --deny warnings --unsafe-fixes").status, 0);
    let fixed = sandbox.read("src/board.py");
    let changed = sealed.chars().zip(fixed.chars()).filter(|(old, new)| old != new);
    assert_eq!(fixed.len(), sealed.len());
    assert_eq!(changed.collect::<Vec<_>>(), [('3', '0'); 2]);
}

#[test]
fn lint_takes_a_dialect_from_an_extension_or_a_flag_but_never_from_content() {
    let layout = "%%%%%%%\n%P. .G%\n%%%%%%%\n";
    let sandbox = Sandbox::with(&[("a.lay", layout), ("a.txt", layout)]);
    assert_eq!(sandbox.run("lint a.lay").status, 0);
    assert_eq!(sandbox.run("lint --format short").faults(), ["a.txt error[not-a-map]"]);
    assert_eq!(sandbox.run("lint --dialect berkeley").out, "Checked 2 maps: no problems.\n");
    assert_eq!(sandbox.run("play a.txt --moves . --format json").json()["pills"], 2);
}

#[test]
fn the_mazes_of_one_file_are_all_checked_and_played_in_turn() {
    let sandbox = Sandbox::with(&[("levels", LEVELS), ("pacmaze.toml", LEVELS_TABLE)]);
    let state = |options: &str| {
        let state = sandbox.run(&format!("play levels --format json {options}")).json();
        format!("{} {} {}", state["level"], state["pills"], state["status"])
    };
    assert_eq!(state("--moves 2L"), "2 3 \"playing\"");
    assert_eq!(state("--moves 5L"), "2 0 \"won\"");
    assert_eq!(state("--moves 3L --maze 2"), "1 0 \"won\"");
    let tested = sandbox.run("playtest levels --games 1 --format json").json();
    assert_eq!([&tested[0]["winnable"], &tested[1]["winnable"]], ["yes"; 2]);
    sandbox.run("play levels --moves . --maze 3").fails(2, "holds 2 mazes");

    sandbox.write("levels", LEVELS.replace("...P", ".x.P"));
    assert!(sandbox.run("lint --format short").out.starts_with("levels:7:3: error[invalid-tile]"));
    assert_eq!(sandbox.run("lint levels --maze 1").status, 0);
}

#[test]
fn a_maze_converted_onto_source_code_replaces_only_the_maze() {
    let files = [("src/board.py", BOARD), ("pacmaze.toml", TABLE), ("a.txt", CLEAN)];
    let sandbox = Sandbox::with(&files);
    sandbox.run("convert a.txt -o src/board.py").fails(2, "--force");
    sandbox.run("convert a.txt -o src/board.py --force").fails(0, "kept the rest");
    let text = sandbox.read("src/board.py");
    assert!(text.starts_with("# 3 is a wall\nboard = [\n    [3, 3, 3, 3, 3, 3, 3],\n"), "{text}");
    assert!(text.ends_with("3],\n]\nFPS = 60\n") && text.lines().count() == 7, "{text}");
}
