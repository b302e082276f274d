//! Several maps as the levels of one game.

use crate::keys::*;
use crate::pty::{Pty, command_to_repeat};
use crate::sandbox::{EASY, Sandbox};

const ONE_PILL: &str = "WWWWWW\nW.PWGW\nWWWWWW\n";
const TWO_PILLS_BERKELEY: &str = "%%%%%%%\n%..P%G%\n%%%%%%%\n%%%%%%%\n";

/// Three levels, won by one, two and three steps to the left, and a file that is no map.
fn campaign() -> Sandbox {
    Sandbox::with(&[
        ("levels/level10.txt", EASY),
        ("levels/level2.lay", TWO_PILLS_BERKELEY),
        ("levels/level1.txt", ONE_PILL),
        ("levels/README.txt", "Three levels, the easiest first.\n"),
    ])
}

#[test]
fn a_folder_is_one_game_in_natural_order() {
    let sandbox = campaign();
    for (arguments, level, pills, lives, status) in [
        ("levels --moves L", 2, 2, 1, "playing"),
        ("levels --moves 6L", 3, 0, 1, "won"),
        ("levels --moves 3L --rules arcade", 3, 3, 9, "playing"),
        // Files that are named keep the order in which they are given.
        ("levels/level10.txt levels/level1.txt --moves 3L", 2, 1, 1, "playing"),
    ] {
        let state = sandbox.json(&format!("play {arguments}"));
        assert_eq!(state["level"], level, "{arguments}");
        assert_eq!(state["pills"], pills, "{arguments}");
        assert_eq!(state["lives"], lives, "{arguments}");
        assert_eq!(state["status"], status, "{arguments}");
    }
}

#[test]
fn files_that_are_no_maps_are_skipped_and_a_folder_of_only_those_is_refused() {
    let sandbox = campaign();
    sandbox.write("notes/a.txt", "No map here.\n");
    sandbox.run("play levels --moves L").notes("skipped 1 file");
    sandbox.run("play notes --moves L").fails(2, "no map in");
}

#[test]
fn a_set_is_played_repeated_and_rewound_across_its_levels() {
    let sandbox = campaign();
    let mut pty = Pty::start(&sandbox, "play levels");
    pty.sees("Level   1 of 3");
    pty.types(&[LEFT]).sees("Cleared! Now level 2").sees("level2.lay");
    pty.types(&[LEFT, LEFT]).sees("level10.txt");
    let last_screen = pty.types(&[ESC]).exits(0);

    let mut pty = Pty::start(&sandbox, &format!("{} --show", command_to_repeat(&last_screen)));
    pty.sees("End of the moves").sees("3 of 3");
    pty.types(&[STEP_BACK; 3]).sees("1 of 3").sees("Pills   1");
}

#[test]
fn a_broken_map_is_reported_and_does_not_stop_the_others() {
    let sandbox = campaign();
    sandbox.write("levels/level3.txt", "WWWWW\nWP..W\nWWWWW\n");

    let table = sandbox.run("playtest levels --games 3");
    table.fails(1, "missing-ghost");
    insta::assert_snapshot!(table.stdout);

    let with_missing_file = sandbox.run("playtest levels gone.txt --games 0 --format json");
    with_missing_file.fails(2, "cannot read gone.txt");
    let results = with_missing_file.json();
    assert_eq!(results[1]["file"], "levels/level2.lay");
    assert_eq!(results[1]["steps"], 2);
    assert_eq!(results[2]["file"], "levels/level3.txt");
    assert!(results[2]["steps"].is_null());

    sandbox.run("play levels --moves 6L").exits(1).prints("You win");
}

#[test]
fn the_editor_goes_through_a_folder_with_each_maps_rules_and_keeps_work() {
    let sandbox = campaign();
    let second_maze = TWO_PILLS_BERKELEY.replace("..P", "P.o");
    sandbox.write("levels/level2.lay", format!("{TWO_PILLS_BERKELEY}\n{second_maze}"));
    sandbox.write("pacmaze.toml", "[per-file-rules.'*.lay']\nrules = 'arcade'\n");
    let mut pty = Pty::edit(&sandbox, "levels/level1.txt");

    pty.types(&[NEXT_MAP]).sees("level2.lay").sees("maze 1/2").sees("arcade");
    pty.types(&[NEXT_MAP]).sees("maze 2/2");
    pty.types(&[NEXT_MAP]).sees("level10.txt").sees("turns");
    pty.types(&[NEXT_MAP]).sees("level1.txt");

    pty.types(&[DOWN, RIGHT, POWER_PILL, PREVIOUS_MAP]).sees("Save the changes");
    pty.types(&[ANSWER_CANCEL]).sees("[modified]");
    pty.types(&[PREVIOUS_MAP, ANSWER_SAVE]).sees("level10.txt");
    pty.types(&[PREVIOUS_MAP]).sees("maze 2/2");
    assert_eq!(sandbox.read("levels/level1.txt"), ONE_PILL.replace('.', "*"));

    sandbox.write("pacmaze.toml", "rules = 'survival'\n");
    pty.sees("survival");
}

#[test]
fn open_lists_the_maps_with_a_preview() {
    let sandbox = campaign();
    let mut pty = Pty::edit(&sandbox, "levels/level1.txt");

    pty.types(&[OPEN]).sees("6x3  native  1 warning").sees("level10.txt");
    pty.types(&[DOWN]).sees("7x4  berkeley");
    // The README.
    pty.types(&[DOWN, DOWN]).sees("cannot open");

    // Up to the parent folder, and back down. Typing narrows the list, whatever the case.
    pty.types(&[DOWN, ENTER]).loses("level10.txt");
    pty.types(&[ENTER, "L10"]).sees("8x3  native");
    pty.types(&["x", ENTER]).sees("There is no file");
    pty.types(&[BACKSPACE, ENTER]).sees("1:1  8x3");

    // One click previews, and a second opens.
    pty.types(&[OPEN]).clicks("level2.lay").sees("7x4  berkeley");
    pty.clicks("level2.lay").sees("1:1  7x4");
}
