//! The maps that come with the program, and the ones that it generates.

use std::collections::BTreeSet;
use std::fs;

use crate::sandbox::Sandbox;

fn assert_can_be_won(sandbox: &Sandbox, what: &str) {
    for rules in ["turns", "arcade"] {
        let results = sandbox
            .run(&format!("playtest map.txt --rules {rules} --games 0 --format json"))
            .json();
        let moves =
            results["moves"].as_str().unwrap_or_else(|| panic!("no win on {what} under {rules}"));
        assert_eq!(
            sandbox
                .pipe(&format!("play map.txt --rules {rules} --moves - --format json"), moves)
                .json()["status"],
            "won"
        );
    }
}

#[test]
fn every_bundled_map_is_clean_distinct_and_winnable() {
    let mut texts = BTreeSet::new();
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/maps")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_none_or(|extension| extension == "toml") {
            continue;
        }
        let sandbox = Sandbox::with(&[("map.txt", &fs::read_to_string(&path).unwrap())]);
        if path.ends_with("extended.txt") {
            sandbox.write("pacmaze.toml", "[dialects.extended]\nfiles = ['map.txt']");
            assert_eq!(sandbox.run("play map.txt --moves . --format json").json()["pills"], 244);
        }
        assert_eq!(sandbox.run("lint --format json").out, "[]\n", "{path:?}");
        assert_can_be_won(&sandbox, &path.to_string_lossy());
        texts.insert(sandbox.read("map.txt"));
    }
    assert_eq!(texts.len(), 9);
}

#[test]
fn generated_mazes_are_clean_and_winnable_and_replace_nothing_unasked() {
    let sandbox = Sandbox::with(&[]);
    for size in ["11x11", "28x31", "45x20"] {
        assert_eq!(
            sandbox.run(&format!("generate --size {size} --seed 3 -o map.txt --force")).status,
            0
        );
        assert_eq!(sandbox.run("lint --pedantic --deny warnings").status, 0);
        assert_can_be_won(&sandbox, size);
    }
    sandbox.run("generate -o map.txt").fails(2, "--force");
    sandbox.run("generate --size 10x10").fails(2, "11x11 to 1024x1024");
    sandbox.run("generate -o map.png").fails(2, "not a picture");
    sandbox.run("convert map.txt -o map.jpg").fails(2, "not a picture");
    sandbox.run("generate --size big").fails(2, "28x31");
}

fn bundled(command: &str, path: &str) -> serde_json::Value {
    let maps = concat!(env!("CARGO_MANIFEST_DIR"), "/maps");
    let mut program = assert_cmd::cargo::cargo_bin_cmd!("pacmaze");
    program.current_dir(maps).args(command.split(' ')).args([path, "--format", "json"]);
    serde_json::from_slice(&program.output().unwrap().stdout).unwrap()
}

#[test]
fn the_campaign_gets_harder_with_each_level() {
    assert_eq!(bundled("lint", "campaign").to_string(), "[]");
    let levels = bundled("playtest --games 60", "campaign");
    let levels = levels.as_array().unwrap();
    assert!(levels.len() == 5 && levels.iter().all(|level| level["winnable"] == "yes"));
    for pair in levels.windows(2) {
        let (easier, harder) = (&pair[0]["deaths_interval"][1], &pair[1]["deaths_interval"][0]);
        assert!(easier.as_f64() < harder.as_f64(), "{easier} {harder}");
    }
}

#[test]
fn the_puzzles_have_these_pars_and_three_need_their_power_pill() {
    assert_eq!(bundled("lint", "puzzles").to_string(), "[]");
    let puzzles = bundled("playtest --games 0", "puzzles");
    let told = puzzles.as_array().unwrap().iter().map(|puzzle| {
        assert_eq!(puzzle["steps"], puzzle["at_least"]);
        let without = bundled("solve --without-power", puzzle["file"].as_str().unwrap());
        format!("{} {}", puzzle["steps"], without["winnable"].as_str().unwrap())
    });
    assert_eq!(told.collect::<Vec<_>>(), ["23 no", "26 no", "29 yes", "32 no", "38 yes"]);
}
