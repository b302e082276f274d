//! The maps that come with the program, and the ones that it generates.

use std::collections::BTreeSet;
use std::fs;

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, items};

const BUNDLED_MAPS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/maps");

/// Finds a win on `map.txt` and plays it. `map_name` names the map in a failure.
fn assert_can_be_won(sandbox: &Sandbox, map_name: &str) {
    for rules in ["turns", "arcade"] {
        let results = sandbox.json(&format!("playtest map.txt --rules {rules} --games 0"));
        let Some(moves) = results["moves"].as_str() else {
            panic!("no win on {map_name} under {rules}");
        };
        let replay = format!("play map.txt --rules {rules} --moves - --format json");
        let state = sandbox.pipe(&replay, moves).json();
        assert_eq!(state["status"], "won", "{map_name} under {rules}");
    }
}

/// What `command` prints as JSON about `path` among the bundled maps.
fn run_on_bundled(command: &str, path: &str) -> Value {
    let mut program = assert_cmd::cargo::cargo_bin_cmd!("pacmaze");
    program.current_dir(BUNDLED_MAPS).args(command.split(' ')).args([path, "--format", "json"]);
    serde_json::from_slice(&program.output().unwrap().stdout).unwrap()
}

#[test]
fn every_bundled_map_is_clean_distinct_and_winnable() {
    let mut distinct_texts = BTreeSet::new();
    for entry in fs::read_dir(BUNDLED_MAPS).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_none_or(|extension| extension == "toml") {
            continue;
        }
        let text = fs::read_to_string(&path).unwrap();
        let sandbox = Sandbox::with_map(&text);
        if path.ends_with("extended.txt") {
            sandbox.write("pacmaze.toml", "[dialects.extended]\nfiles = ['map.txt']");
            assert_eq!(sandbox.json("play map.txt --moves .")["pills"], 244);
        }
        assert_eq!(sandbox.run("lint --format json").stdout, "[]\n", "{path:?}");
        assert_can_be_won(&sandbox, &path.to_string_lossy());
        distinct_texts.insert(sandbox.read("map.txt"));
    }
    assert_eq!(distinct_texts.len(), 9);
}

#[test]
fn generated_mazes_are_clean_and_winnable() {
    let sandbox = Sandbox::empty();
    for size in ["11x11", "28x31", "45x20"] {
        sandbox.run(&format!("generate --size {size} --seed 3 -o map.txt --force")).succeeds();
        sandbox.run("lint --pedantic --deny warnings").succeeds();
        assert_can_be_won(&sandbox, size);
    }
}

#[test]
fn generate_refuses_bad_sizes_and_names_of_other_formats() {
    let sandbox = Sandbox::empty();
    sandbox.run("generate --size 10x10").fails(2, "11x11 to 1024x1024");
    sandbox.run("generate --size big").fails(2, "28x31");
    sandbox.run("generate -o map.png").fails(2, "not a picture");
    sandbox.run("generate -o a.tmx").fails(2, "not a Tiled map");
    sandbox.run("generate -o a.html").fails(2, "not a web page");
}

#[test]
fn each_campaign_gets_harder_with_each_level() {
    assert_gets_harder("campaign", 60, 5);
    assert_gets_harder("classic", 300, 4);
}

fn assert_gets_harder(folder: &str, games: usize, length: usize) {
    assert_eq!(run_on_bundled("lint", folder), json!([]));
    let results = run_on_bundled(&format!("playtest --games {games}"), folder);
    let levels = items(&results);
    assert_eq!(levels.len(), length);
    for level in levels {
        assert_eq!(level["winnable"], "yes", "{}", level["file"]);
    }
    for (easier, harder) in levels.iter().zip(&levels[1..]) {
        let most_on_easier = easier["deaths_interval"][1].as_f64().unwrap();
        let fewest_on_harder = harder["deaths_interval"][0].as_f64().unwrap();
        assert!(most_on_easier < fewest_on_harder, "{easier} is not easier than {harder}");
    }
}

#[test]
fn the_puzzles_have_these_pars_and_three_need_their_power_pill() {
    // Each puzzle's par, and whether it can be won without power.
    let expected = [(23, "no"), (26, "no"), (29, "yes"), (32, "no"), (38, "yes")];
    assert_eq!(run_on_bundled("lint", "puzzles"), json!([]));
    let puzzles = run_on_bundled("playtest --games 0", "puzzles");
    assert_eq!(items(&puzzles).len(), expected.len());
    for (puzzle, (par, winnable_without_power)) in items(&puzzles).iter().zip(expected) {
        let file = puzzle["file"].as_str().unwrap();
        assert_eq!(puzzle["steps"], par, "{file}");
        assert_eq!(puzzle["at_least"], par, "{file}: the par is not proved");
        let without_power = run_on_bundled("solve --without-power", file);
        assert_eq!(without_power["winnable"], winnable_without_power, "{file}");
    }
}

#[test]
fn the_wins_of_the_puzzles_joined_together_win_the_set() {
    let puzzles = run_on_bundled("playtest --games 0", "puzzles");
    let moves: String = items(&puzzles).iter().map(|map| map["moves"].as_str().unwrap()).collect();
    let state = run_on_bundled(&format!("play --moves {moves}"), "puzzles");
    assert_eq!((&state["status"], &state["level"]), (&json!("won"), &json!(5)));
}
