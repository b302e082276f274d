//! Rule sets of one's own, and `classic`, from the command line.

use crate::sandbox::{CLEAN, EASY, Sandbox, assert_contains, items};

const MINE: &str = "
[rule-sets.mine]
base = 'arcade'
pacman-speed = 4
lives = 2
ghosts = [{ mind = 'chase', speed = 0.5 }, { mind = 'random', release = 5 }]
";

#[test]
fn a_printed_table_plays_the_same_games_as_its_original() {
    let maze = include_str!("../../maps/extended.txt");
    let sandbox = Sandbox::with(&[("map.txt", maze), ("pacmaze.toml", MINE)]);
    let names = ["turns", "arcade", "survival", "classic", "mine"];
    let tables = names.map(|name| sandbox.run(&format!("rules {name}")).stdout);
    sandbox.write("pacmaze.toml", MINE.to_owned() + &tables.concat());
    for name in names {
        let trace = |name: &str| {
            let game = "map.txt --dialect extended --seed 3 --moves 8L4U6L4D9R400. --trace";
            sandbox.run(&format!("play {game} --rules {name}")).succeeds().stdout.clone()
        };
        assert_eq!(trace(name), trace(&format!("{name}-copy")), "{name}");
    }
}

#[test]
fn the_list_has_the_sets_of_the_settings_and_marks_the_default() {
    let sandbox = Sandbox::with(&[("pacmaze.toml", &format!("rules = 'mine'{MINE}"))]);
    sandbox.run("rules").prints("classic").prints("Your own, based on arcade (the default)");
    sandbox.run("rules mien").fails(2, "did you mean `mine`?");
}

#[test]
fn an_own_set_is_chosen_by_a_flag_a_setting_or_a_pattern() {
    for (settings, arguments) in [
        ("", "map.txt --rules mine"),
        ("", "--rules mine"),
        ("rules = 'mine'", "map.txt"),
        ("per-file-rules.'m*'.rules = 'mine'", "map.txt"),
    ] {
        let sandbox = Sandbox::with_map(CLEAN);
        sandbox.write("pacmaze.toml", format!("{settings}{MINE}"));
        let state = sandbox.json(&format!("play {arguments} --moves 2."));
        assert_eq!((&state["lives"], &state["time"]), (&2.into(), &500.into()), "{arguments}");
        let modes = Vec::from_iter(items(&state["ghosts"]).iter().map(|ghost| &ghost["mode"]));
        assert_eq!(modes, ["chase", "waiting"]);
    }
}

#[test]
fn a_mistake_in_a_set_is_shown_at_its_place_with_the_nearest_name() {
    let sandbox = Sandbox::with_map(CLEAN);
    sandbox.write("pacmaze.toml", MINE.replace("'random'", "'randon'"));
    let outcome = sandbox.run("play map.txt --moves .");
    outcome.fails(2, "pacmaze.toml:6:53").notes("did you mean \"random\"?");
}

#[test]
fn a_printed_win_replays_under_the_rules_that_it_was_found_for() {
    let sandbox = Sandbox::with(&[("map.txt", EASY), ("pacmaze.toml", MINE)]);
    for (options, steps) in [
        ("--rules classic", 3),
        ("--rules classic --level 20 --boards 2", 6),
        ("--rules arcade --level 4", 6),
        ("--rules mine --boards 3", 9),
    ] {
        let report = sandbox.run(&format!("solve map.txt {options}"));
        let replay = sandbox.run(report.suggested_command());
        assert_contains(&replay.stdout, &format!("You win after {steps} steps"));
    }
    sandbox.run("play --rules arcade --level 6 --moves .").fails(2, "no level 6");
}

#[test]
fn the_careful_bot_clears_the_first_classic_level_and_dies_more_in_harder_games() {
    let fast = "[rule-sets.fast]\nbase = 'classic'\nghost-speed = 1.3";
    let sandbox = Sandbox::with(&[("pacmaze.toml", fast)]);
    let playtest = |rules| sandbox.json(&format!("playtest --games 80 --rules {rules}"));
    let first = playtest("classic");
    assert!(first["win_rate"].as_f64().unwrap() > 0.8, "{first}");
    for harder in ["classic --level 21", "fast"] {
        let deaths = [&first, &playtest(harder)].map(|json| json["deaths_per_board"].as_f64());
        assert!(deaths[0] < deaths[1], "{harder}: {deaths:?}");
    }
}

#[cfg(unix)]
#[test]
fn the_screens_follow_an_own_set() {
    use crate::keys::*;
    use crate::pty::Pty;

    let settings = format!("{MINE}points.level = 77\npower-time = 2.5");
    let map = CLEAN.replacen('.', "*", 1);
    let sandbox = Sandbox::with(&[("map.txt", &map), ("pacmaze.toml", &settings)]);
    let mut pty = Pty::start(&sandbox, "play map.txt --rules mine --player A");
    pty.sees("You have 2 lives").sees("a cleared level 77").sees("for 2.5 seconds");

    let mut pty = Pty::edit(&sandbox, "map.txt");
    pty.types(&[CHOOSE_RULES, LEFT, ENTER]).sees("F5 now plays by the mine rules");
    pty.types(&[PLAY]).sees("TEST PLAY  mine").sees("Lives   2");
}
