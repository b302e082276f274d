//! Several maps as the levels of one game, and rules from the settings.

use crate::pty::*;
use crate::sandbox::{CLEAN, EASY, Sandbox};

const SHORT: &str = "WWWWWW\nW.PWGW\nWWWWWW\n";
const BERKELEY: &str = "%%%%%%%\n%..P%G%\n%%%%%%%\n%%%%%%%\n";

fn campaign() -> Sandbox {
    Sandbox::with(&[
        ("levels/level10.txt", EASY),
        ("levels/level2.lay", BERKELEY),
        ("levels/level1.txt", SHORT),
        ("levels/README.txt", "Three levels, the easiest first.\n"),
    ])
}

#[test]
fn a_folder_is_one_game_in_natural_order() {
    let sandbox = campaign();
    let state = |arguments: &str| {
        let state = sandbox.run(&format!("play {arguments} --format json")).json();
        format!("{} {} {} {}", state["level"], state["pills"], state["lives"], state["status"])
    };
    assert_eq!(state("levels --moves L"), r#"2 2 1 "playing""#);
    assert_eq!(state("levels --moves 6L"), r#"3 0 1 "won""#);
    assert_eq!(state("levels --moves 3L --rules arcade"), r#"3 3 9 "playing""#);
    assert_eq!(state("levels/level10.txt levels/level1.txt --moves 3L"), r#"2 1 1 "playing""#);
    assert!(sandbox.run("play levels --moves L").err.contains("skipped 1 file"));
    Sandbox::with(&[("notes/a.txt", "No map here.\n")])
        .run("play notes --moves L")
        .fails(2, "no map in");
}

#[test]
fn a_set_is_played_repeated_and_rewound_across_its_levels() {
    let sandbox = campaign();
    let mut pty = Pty::start(&sandbox, "play levels");
    pty.sees("Level   1 of 3").types(&[LEFT]).sees("Cleared! Now level 2").sees("level2.lay");
    let said = pty.types(&[LEFT, LEFT]).sees("level10.txt").types(&[ESC]).exits(0);
    let command = said.lines().find_map(|line| line.strip_prefix("pacmaze ")).unwrap();
    let mut pty = Pty::start(&sandbox, &format!("{command} --show"));
    pty.sees("End of the moves").sees("3 of 3").types(&[",,,"]).sees("1 of 3").sees("Pills   1");
}

#[test]
fn a_broken_map_is_reported_and_does_not_stop_the_others() {
    let sandbox = campaign();
    sandbox.write("levels/level3.txt", "WWWWW\nWP..W\nWWWWW\n");
    let tested = sandbox.run("playtest levels --games 3");
    assert!(tested.status == 1 && tested.err.contains("missing-ghost"));
    insta::assert_snapshot!(tested.out);
    let all = sandbox.run("playtest levels gone.txt --games 0 --format json");
    let files: Vec<String> = all
        .json()
        .as_array()
        .unwrap()
        .iter()
        .map(|it| format!("{} {}", it["file"], it["steps"]))
        .collect();
    assert_eq!(files[1..3], [r#""levels/level2.lay" 2"#, r#""levels/level3.txt" null"#]);
    assert!(all.status == 2 && all.err.contains("cannot read gone.txt"));
    let played = sandbox.run("play levels --moves 6L");
    assert!(played.status == 1 && played.out.contains("You win"));
}

#[test]
fn rules_come_from_the_settings_and_flags_win() {
    let settings = "ghosts = 2\nturning = 'free'\n[per-file-rules.'a/*']\nrules = 'arcade'\n\
        [per-file-rules.'boss.txt']\nrules = 'survival'\nlives = 5\n";
    let maps =
        [("pacmaze.toml", settings), ("m.txt", CLEAN), ("a/m.txt", CLEAN), ("a/boss.txt", CLEAN)];
    let sandbox = Sandbox::with(&maps);
    let state = |arguments: &str| {
        let state = sandbox.run(&format!("play {arguments} --moves . --format json")).json();
        (state["ghosts"].as_array().unwrap().len(), state["lives"].as_u64().unwrap())
    };
    let given = ["m.txt", "a/m.txt", "a/boss.txt", "m.txt --ghosts 1", "a/m.txt --rules turns", ""];
    assert_eq!(given.map(state), [(2, 1), (4, 3), (2, 5), (1, 1), (2, 1), (4, 1)]);
    sandbox
        .run("play a/m.txt --ghosts 1 --moves .")
        .fails(2, "does not belong to the arcade rules");
    // The default has to be spelled out, or the settings would change the game.
    let report = sandbox.run("solve m.txt --ghosts 0 --turning spot").out;
    let command = report.lines().last().unwrap().strip_prefix("pacmaze ").unwrap();
    assert!(command.contains("--turning spot") && sandbox.run(command).out.contains("You win"));
    for (mistake, cause) in [
        ("rules = 'arcane'", "write one of \"turns\""),
        ("[per-file-rules.'*']\nghosts = 17", "from 0 to 16"),
        ("rules = 'arcade'\nlives = 2", "does not belong"),
        ("[per-file-rules.'*']\nspeed = 2", "unknown field"),
    ] {
        sandbox.write("pacmaze.toml", mistake);
        sandbox.run("play m.txt --moves .").fails(2, cause);
    }
}

#[test]
fn the_editor_goes_through_a_folder_with_each_maps_rules_and_keeps_work() {
    let sandbox = campaign();
    sandbox.write("levels/level2.lay", format!("{BERKELEY}\n{}", BERKELEY.replace("..P", "P.o")));
    sandbox.write("pacmaze.toml", "[per-file-rules.'*.lay']\nrules = 'arcade'\n");
    let mut pty = Pty::edit(&sandbox, "levels/level1.txt");
    pty.types(&["]"])
        .sees("level2.lay")
        .sees("maze 1/2")
        .sees("arcade")
        .types(&["]"])
        .sees("maze 2/2");
    pty.types(&["]"]).sees("level10.txt").sees("turns").types(&["]"]).sees("level1.txt");
    pty.types(&[DOWN, RIGHT, "*", "["]).sees("Save the changes").types(&["c"]).sees("[modified]");
    pty.types(&["[", "s"]).sees("level10.txt").types(&["["]).sees("maze 2/2");
    assert_eq!(sandbox.read("levels/level1.txt"), SHORT.replace('.', "*"));
    sandbox.write("pacmaze.toml", "rules = 'survival'\n");
    pty.sees("survival");
}

#[test]
fn open_lists_the_maps_with_a_preview() {
    let sandbox = campaign();
    let mut pty = Pty::edit(&sandbox, "levels/level1.txt");
    pty.types(&["\x0f"]).sees("6x3  native  1 warning").sees("level10.txt");
    pty.types(&[DOWN]).sees("7x4  berkeley").types(&[DOWN, DOWN]).sees("cannot open");
    pty.types(&[DOWN, "\r"]).loses("level10.txt").types(&["\r", "L10"]).sees("8x3  native");
    pty.types(&["x\r"]).sees("There is no file").types(&["\x7f\r"]).sees("1:1  8x3");
    pty.types(&["\x0f"])
        .clicks("level2.lay")
        .sees("7x4  berkeley")
        .clicks("level2.lay")
        .sees("1:1  7x4");
}
