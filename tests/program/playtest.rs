//! `playtest`: a verdict, and many games by a bot.

use crate::sandbox::{CLEAN, EASY, Sandbox, items};

#[test]
fn a_map_that_cannot_be_won_fails_and_every_death_has_its_cell() {
    let sandbox = Sandbox::with_map("WWWWWWWW\nWP..GW.W\nWWWWWWWW\n");
    let results = sandbox.run("playtest map.txt --games 5 --format json").exits(1).json();
    assert_eq!(results["winnable"], "no");
    assert_eq!(results["wins"], 0);
    let cells = items(&results["deaths"]);
    let deaths: u64 = cells.iter().map(|cell| cell["count"].as_u64().unwrap()).sum();
    assert_eq!(deaths, 5);
}

#[test]
fn survival_has_no_verdict() {
    let results = Sandbox::with_map(CLEAN).json("playtest map.txt --rules survival --games 2");
    assert_eq!(results.get("winnable"), Some(&serde_json::Value::Null), "{results}");
}

#[test]
fn the_report_has_statistics_and_ends_with_a_command_that_wins() {
    let sandbox = Sandbox::empty();
    let report = sandbox.run("playtest --games 10 --turning free");
    report.prints("95% interval").prints("No ghost visited");
    sandbox.run(report.suggested_command()).prints("You win");
}

#[test]
fn a_required_win_fails_on_anything_but_yes() {
    let sandbox = Sandbox::with_map(EASY);
    sandbox.run("playtest map.txt --games 0 --require-win").succeeds();
    sandbox.run("playtest map.txt --games 0 --rules survival").succeeds();
    sandbox.run("playtest map.txt --games 0 --rules survival --require-win").exits(1);
}

#[test]
fn the_interval_of_deaths_stays_within_the_lives() {
    let results = Sandbox::with_map(CLEAN).json("playtest map.txt --rules survival --games 10");
    assert_eq!(results["deaths_per_game"], 3.0);
    assert_eq!(results["deaths_interval"][1], 3.0);
    assert!(results["deaths_interval"][0].as_f64().unwrap() < 3.0);
}
