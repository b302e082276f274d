//! Several maps as the levels of one game.

use crate::keys::*;
use crate::pty::{Pty, command_to_repeat};
use crate::sandbox::{CLEAN, EASY, Sandbox, assert_contains, items};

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
    assert_eq!(results[2].get("steps"), None, "a broken map has no results");

    sandbox.run("play levels --moves 6L").exits(1).prints("You win");
}

/// With one ghost this is won, by `3R`, only if the seed sends the ghost to the left first.
const COIN_TOSS: &str = "WWWWWWWW\nW_GP..WW\nWWWWWWWW\n";

#[test]
fn each_level_is_played_under_its_own_settings_and_seed() {
    let room = "WWWWWWW\nW.....W\nW..G..W\nW.....W\nW*...PW\nWWWWWWW\n";
    let sandbox = Sandbox::with(&[("set/1.txt", EASY), ("set/2.txt", room)]);
    for settings in ["ghosts = 7\nseed = 5\nturning = 'free'\npower = 'add'", "rules = 'arcade'"] {
        sandbox.write("pacmaze.toml", format!("[per-file-rules.'set/2.txt']\n{settings}\n"));
        let in_set = sandbox.json("play set --moves 3LUD2L");
        let alone = sandbox.json("play set/2.txt --moves UD2L");
        for field in ["status", "pacman", "ghosts", "pills", "power", "lives"] {
            assert_eq!(in_set[field], alone[field], "{field} with {settings}");
        }
    }
}

#[test]
fn each_maze_of_one_file_starts_from_the_seed() {
    let second = "%%%%%%%\n%.....%\n%.G.G.%\n%....P%\n%%%%%%%\n";
    let sandbox = Sandbox::with(&[("two.lay", &format!("{TWO_PILLS_BERKELEY}\n{second}"))]);
    for seed in 0..4 {
        let in_set = sandbox.json(&format!("play two.lay --seed {seed} --moves 2L4."));
        let alone = sandbox.json(&format!("play two.lay --maze 2 --seed {seed} --moves 4."));
        assert_eq!(in_set["ghosts"], alone["ghosts"]);
    }
}

#[test]
fn levels_of_different_rule_sets_and_seeds_are_played_and_repeated() {
    let maps = ["set/1.txt", "set/2.txt", "set/3.txt", "set/4.txt"].map(|name| (name, ONE_PILL));
    let sandbox = Sandbox::with(&maps);
    let settings = "[per-file-rules.'set/1.txt']\nseed = 1000001\nghosts = 1\n\
        [per-file-rules.'set/2.txt']\nrules = 'arcade'\n\
        [per-file-rules.'set/3.txt']\nghosts = 2\n\
        [per-file-rules.'set/4.txt']\nrules = 'survival'\n";
    sandbox.write("pacmaze.toml", settings);
    let mut pty = Pty::start(&sandbox, "play set --player A1 --turning free");
    pty.sees("Clear 4 levels").types(&[ANY_KEY]).sees("PACMAZE  turns");
    pty.types(&[LEFT]).sees("Press a key to go on").sees("PACMAZE  arcade").sees("Lives   3");
    pty.types(&[LEFT]).sees("Now level 3").sees("Space Stay");
    pty.types(&[LEFT]).sees("Now level 4").sees("PACMAZE  survival");
    let last_screen = pty.types(&["q"]).exits(0);

    let command = command_to_repeat(&last_screen);
    assert_contains(command, "play set --turning free --level-seeds");
    assert_contains(command, "1000001,");
    let state = sandbox.json(command);
    assert_eq!((state["level"].as_u64(), state["score"].as_u64()), (Some(4), Some(510)));
    sandbox.run(&format!("{command} --gif set.gif")).succeeds();
}

#[test]
fn no_map_is_played_after_one_that_cannot_be_cleared_and_each_map_takes_one_seed() {
    let sandbox = campaign();
    sandbox.run("play levels --moves L --level-seeds 1,2").fails(2, "2 seeds, but the game has 3");
    sandbox.write("pacmaze.toml", "[per-file-rules.'*.lay']\nrules = 'survival'\n");
    sandbox.run("play levels --moves LX").notes("level2.lay cannot be cleared").prints("lives 2");
}

#[test]
fn without_a_seed_every_level_of_every_game_can_be_won() {
    let sandbox = Sandbox::empty();
    sandbox.write("pacmaze.toml", "ghosts = 1\n[dialects.extended]\nfiles = ['set/*']\n");
    for level in 1..=3 {
        sandbox.write(&format!("set/{level}.txt"), COIN_TOSS);
    }
    assert!(sandbox.json("solve set/1.txt --seeds 20")["seeds"]["no"].as_u64().unwrap() >= 5);

    let mut pty = Pty::start(&sandbox, "play set");
    for _ in 0..8 {
        pty.sees("Level   1 of 3").types(&[RIGHT; 9]).sees("You win").types(&[YES]);
    }
}

#[test]
fn the_table_measures_one_board_and_plays_as_many_boards_as_whole_games_have() {
    let sandbox = campaign();
    let results = sandbox.json("playtest levels --rules arcade --games 4");
    let steps: Vec<_> = items(&results).iter().map(|map| map["steps"].as_u64().unwrap()).collect();
    assert_eq!(steps, [1, 2, 3]);
    assert_eq!(results[2]["games"], 20);
    assert_eq!(results[2]["median_steps"], 3);
    assert_eq!(sandbox.json("playtest levels/level10.txt --rules arcade --games 0")["steps"], 15);
}

#[test]
fn the_bars_show_deaths_per_board_where_every_game_loses_all_its_lives() {
    // The ghosts are in the way on both maps, but on the first the bot eats some pills first.
    let sandbox = Sandbox::with(&[
        ("set/a.txt", "WWWWWWWWWW\nW.G.....PW\nWWWWWWWWWW\n"),
        ("set/b.txt", "WWWWWWWWWW\nW....G..PW\nWWWWWWWWWW\n"),
    ]);
    let command = "playtest set --ghosts 16 --games 10 --ascii";
    let results = sandbox.json(command);
    assert_eq!(results[0]["deaths_per_game"], results[1]["deaths_per_game"]);

    let table = sandbox.run(command).stdout;
    let bars: Vec<usize> = table.lines().map(|line| line.matches('#').count()).collect();
    assert_contains(&table, "Deaths  per board");
    assert!(bars[1] < bars[2], "{table}");
}

#[test]
fn under_survival_the_table_shows_deaths_per_minute() {
    let sandbox = Sandbox::with(&[("set/a.txt", CLEAN), ("set/b.txt", EASY)]);
    sandbox.run("playtest set --rules survival --games 2").prints("Deaths  per minute");
    let results = sandbox.json("playtest set --rules survival --games 2");
    assert!(results[0]["deaths_per_minute"].as_f64().unwrap() > 3.0);
    assert_eq!(results[1]["deaths_per_minute"], 0.0);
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
