//! New levels that a game can load: requirements, `generate --like`, and `--append`.

use crate::sandbox::{CLEAN, Sandbox, assert_contains, items};

/// A game with a symbol for each ghost, and its maze in a list.
fn game() -> Sandbox {
    let maze = Sandbox::empty().run("generate --size 21x19 --seed 1").stdout;
    let mut rows = Vec::from_iter(maze.lines().map(|row| row.replace('W', "#").replace('G', "b")));
    let house = rows.iter().position(|row| row.contains('b')).unwrap();
    rows[house - 1].replace_range(9..12, "p.i");
    let rows: String = rows.iter().map(|row| format!("        \"{row}\",\n")).collect();
    Sandbox::with(&[("levels.py", &format!("LEVELS = [\n    [\n{rows}    ],\n]\nplay(LEVELS)\n"))])
}

#[test]
fn two_commands_give_a_strangers_game_its_second_level() {
    let sandbox = game();
    let before = sandbox.read("levels.py");
    sandbox.run("detect levels.py --write").succeeds();
    assert_contains(&sandbox.read("pacmaze.toml"), r#"counts = { "b" = 1, "i" = 1, "p" = 1 }"#);

    let outcome = sandbox.run("generate --like levels.py -o levels.py --append --seed 1");
    outcome.succeeds().notes("added the 21x19 maze at line 24 to the list of mazes");

    let after = sandbox.read("levels.py");
    assert!(after.starts_with(before.strip_suffix("]\nplay(LEVELS)\n").unwrap()));
    assert!(after.ends_with("\",\n    ],\n]\nplay(LEVELS)\n"));
    assert_eq!(items(&sandbox.json("lint levels.py --pedantic")).len(), 0);
    let [first, second] = [1, 2]
        .map(|maze| sandbox.run(&format!("convert levels.py --maze {maze} --to extended")).stdout);
    assert_ne!(first, second);
    assert_eq!(first.find('P'), second.find('P'));
}

#[test]
fn where_a_maze_cannot_be_appended_its_rows_are_printed_and_the_file_stays() {
    let sandbox = Sandbox::with_map(CLEAN);
    let outcome = sandbox.run("generate --size 11x11 -o map.txt --append");
    outcome.fails(2, "holds only one maze").prints("WWWWWWWWWWW\n");
    assert_eq!(sandbox.read("map.txt"), CLEAN);
}

#[test]
fn where_no_maze_fits_nothing_is_written() {
    let sandbox = Sandbox::with_map(include_str!("../../maps/arcade.txt"));
    sandbox.run("generate --like map.txt --keep 1:1-31:28 -o new.txt").fails(1, "the kept area");
    sandbox.run("generate --like map.txt --only 1:1-99:9 -o new.txt").fails(2, "not inside");
    sandbox.write("pacmaze.toml", "require.size = '19x21'");
    sandbox.run("generate --like map.txt -o new.txt").fails(1, "must be 19x21");
    assert!(!sandbox.path("new.txt").exists());
}

#[test]
fn a_generated_maze_has_each_of_a_games_ghosts_and_its_fixed_starts() {
    let sandbox = Sandbox::empty();
    let table = "[dialects.mine]\nfiles = ['*.txt']\nwall = ['#']\npill = ['.']\n";
    for seed in 0..4 {
        let generate = format!("generate -o new.txt --force --seed {seed} --size 21x19");
        sandbox.write("pacmaze.toml", format!("{table}pacman = ['P']\nghost = ['a', 'b', 'c']"));
        sandbox.run(&generate).succeeds();
        assert_eq!(
            ["a", "b", "c"].map(|ghost| sandbox.read("new.txt").matches(ghost).count()),
            [1; 3]
        );
        std::fs::remove_file(sandbox.path("new.txt")).unwrap();

        let starts = "start = { row = 13, column = 4 }\nden = { row = 6, column = 11 }";
        sandbox.write("pacmaze.toml", format!("{table}{starts}"));
        sandbox.run(&generate).succeeds();
        assert_eq!(items(&sandbox.json("lint new.txt --pedantic")).len(), 0);
        std::fs::remove_file(sandbox.path("new.txt")).unwrap();
    }
}

#[test]
fn a_list_of_dens_starts_a_ghost_on_each_and_keeps_each_open() {
    let table = "[dialects.mine]\nfiles = ['*.txt']\nwall = ['#']\npill = ['.']\npacman = ['P']\n";
    let dens = "den = [{ row = 4, column = 6 }, { row = 2, column = 2 }]";
    let map = "#######\n#....P#\n#.###.#\n#.....#\n#######\n";
    let sandbox = Sandbox::with(&[("map.txt", map), ("pacmaze.toml", &format!("{table}{dens}"))]);
    let ghosts = |file: &str| {
        let end = sandbox.json(&format!("play {file} --moves="));
        Vec::from_iter(
            items(&end["ghosts"]).iter().map(|it| format!("{}:{}", it["row"], it["column"])),
        )
    };
    assert_eq!(ghosts("map.txt"), ["2:2", "4:6"]);
    sandbox.run("generate -o new.txt --seed 1 --size 21x19").succeeds();
    assert_eq!(ghosts("new.txt"), ["2:2", "4:6"]);

    sandbox.write("map.txt", map.replace("#.....#", "#....##"));
    sandbox.run("lint map.txt").fails(2, "4:6 is a wall");
    sandbox.write("pacmaze.toml", format!("{table}den = 'corners'"));
    sandbox.run("lint map.txt").fails(2, "or a list of such cells");
}

const CLASS: &str = "
[require]
symmetric = true

[per-file-require.'class/*']
size = '19x21'
counts = { '*' = 6, '.' = '150-175' }
";

#[test]
fn a_generated_maze_meets_the_requirements_of_its_file() {
    let sandbox = Sandbox::with(&[("pacmaze.toml", CLASS), ("class/.gitkeep", "")]);
    for seed in 0..3 {
        sandbox.run(&format!("generate -o class/{seed}.txt --seed {seed}")).succeeds();
    }
    assert_eq!(items(&sandbox.json("lint class --pedantic")).len(), 0);
    sandbox.run("generate -o class/big.txt --size 21x21").fails(2, "must be 19x21");
}

#[test]
fn an_unmet_requirement_fails_lint_but_not_play_and_no_hand_in_is_skipped() {
    let files = [
        ("pacmaze.toml", CLASS),
        ("class/s17", CLEAN),
        ("class/essay.doc", "Dear teacher"),
        ("own.txt", CLEAN),
    ];
    let sandbox = Sandbox::with(&files);
    let outcome = sandbox.run("lint --format short");
    outcome
        .exits(1)
        .prints("the map is 7x3, and must be 19x21")
        .prints("has 0 of `*` (power pill), and must have 6");
    let unmet = "class/s17 error[unmet-requirement]";
    assert_eq!(outcome.faults(), ["class/essay.doc error[not-a-map]", unmet, unmet, unmet]);
    sandbox.run("play class/s17 --moves R").succeeds();

    sandbox.write("own.txt", "WWWWWWWW\nWP.*..GW\nWWWWWWWW\n");
    sandbox
        .run("lint own.txt --format short")
        .exits(1)
        .prints("own.txt:2:4: error[unmet-requirement]");
}

#[test]
fn a_mistake_in_a_requirement_is_named() {
    let sandbox = Sandbox::with_map(CLEAN);
    for (mistake, cause) in [
        ("require.symetric = true", "did you mean `symmetric`?"),
        ("require.size = 19", "as in \"19x21\""),
        ("require.counts = { '*' = '5-2' }", "a range such as"),
        ("require.counts = { '*' = -1 }", "a range such as"),
        ("per-file-require.size = '9x9'", "tables such as"),
    ] {
        sandbox.write("pacmaze.toml", mistake);
        sandbox.run("lint map.txt").fails(2, cause);
    }
}

#[cfg(unix)]
#[test]
fn the_editor_adds_a_maze_to_the_open_file_and_checks_requirements_live() {
    use crate::keys::*;

    let sandbox = game();
    sandbox.run("detect levels.py --write").succeeds();
    let mut pty = crate::pty::Pty::edit(&sandbox, "levels.py");
    pty.types(&["A"]).sees("maze like this one").types(&[ENTER]).sees("Added the 21x19 maze");
    assert_eq!(sandbox.read("levels.py").matches("    [\n").count(), 2);

    pty.sees("No problems").types(&[DOWN, RIGHT, "g"]).sees("and must have 1");
}
