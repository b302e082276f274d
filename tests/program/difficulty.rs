//! Difficulty to order: why a level is hard, `suggest`, and the targets of `generate`.

use serde_json::{Value, json};

use crate::sandbox::{CLEAN, NEEDS_POWER, Sandbox, items};

/// With these, a search needs few games to tell mazes apart.
const DEADLY: &str = "--rules arcade --bot casual --boards 1";

fn small_maze() -> Sandbox {
    let sandbox = Sandbox::empty();
    sandbox.run("generate --size 15x15 --seed 2 -o map.txt").succeeds();
    sandbox
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[test]
fn every_death_has_a_ghost_and_a_cause_and_the_typical_one_replays() {
    let sandbox = small_maze();
    let results = sandbox.json(&format!("playtest map.txt {DEADLY} --games 40"));
    let cells = items(&results["deaths"]);
    let deaths: f64 = cells.iter().map(|cell| number(&cell["count"])).sum();
    for field in ["deaths_by_ghost", "deaths_by_cause"] {
        assert_eq!(results[field].as_object().unwrap().values().map(number).sum::<f64>(), deaths);
    }
    assert!((0.05..0.95).contains(&number(&results["powered_share"])));

    let (seed, moves) = (&results["typical_death"]["seed"], &results["typical_death"]["moves"]);
    let replay = format!("play map.txt --rules arcade --boards 1 --seed {seed} --moves - --trace");
    let trace = sandbox.pipe(&replay, moves.as_str().unwrap()).stdout;
    let mut states = trace.lines().rev().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let (last, before) = (states.next().unwrap(), states.next().unwrap());
    assert_eq!(number(&last["lives"]), number(&before["lives"]) - 1.0);
    let most = cells.iter().map(|cell| number(&cell["count"])).fold(0.0, f64::max);
    let is_beside = |cell: &Value| {
        let apart = |axis| (number(&cell[axis]) - number(&before["pacman"][axis])).abs();
        apart("row") + apart("column") <= 1.0
    };
    assert!(cells.iter().any(|cell| number(&cell["count"]) == most && is_beside(cell)));
}

#[test]
fn the_report_says_why_and_has_no_long_line() {
    let report = Sandbox::empty().run("playtest --rules arcade --bot casual --games 10");
    report.prints(" deaths, ").prints("power");
    assert!(report.stdout.lines().all(|line| line.len() < 320), "{report:?}");
}

#[test]
fn a_set_has_a_range_of_pars_and_a_chance_of_finishing() {
    let sandbox = Sandbox::with(&[("set/1.txt", CLEAN), ("set/2.txt", NEEDS_POWER)]);
    let solved = sandbox.json("solve set --ghosts 0 --seeds 3");
    assert_eq!(items(&solved).len(), 2);
    assert_eq!(solved[0]["par_range"], json!([4, 4]));
    sandbox.run("playtest set --ghosts 0 --games 3").prints("100%").prints("campaign");
}

#[test]
fn a_suggestion_is_applied_and_holds_on_other_seeds() {
    let sandbox = small_maze();
    let playtest = format!("playtest map.txt {DEADLY} --seed 5000 --games 400");
    let before = number(&sandbox.json(&playtest)["deaths_per_board"]);
    let old = sandbox.read("map.txt");

    let suggested = sandbox.json(&format!("suggest map.txt --harder {DEADLY} --apply 1"));

    let changed = old.chars().zip(sandbox.read("map.txt").chars()).filter(|(a, b)| a != b).count();
    assert_eq!(changed, items(&suggested[0]["cells"]).len());
    assert!(number(&sandbox.json(&playtest)["deaths_per_board"]) > 1.3 * before);
    sandbox.run("lint map.txt --pedantic --deny warnings").succeeds();
}

#[test]
fn kept_cells_are_left_alone_and_a_missing_suggestion_changes_nothing() {
    let sandbox = Sandbox::with_map(NEEDS_POWER);
    let suggested = sandbox.json("suggest map.txt --longer --keep 4:1-4:10");
    assert!(!items(&suggested).is_empty());
    for suggestion in items(&suggested) {
        assert!(items(&suggestion["cells"]).iter().all(|cell| cell["row"] != 4), "{suggestion}");
    }
    sandbox.run("suggest map.txt --longer --apply 50").fails(1, "no suggestion 50");
    sandbox.run("suggest map.txt --longer --rules survival").fails(2, "no par");
    assert_eq!(sandbox.read("map.txt"), NEEDS_POWER);
}

#[test]
fn a_generated_campaign_meets_its_targets_on_other_seeds() {
    let sandbox = Sandbox::empty();
    let order = "--levels 2 --difficulty 1..2.5 --size 15x15 --seed 1";
    sandbox.run(&format!("generate {order} --rules arcade --bot casual -o set")).succeeds();
    let levels = sandbox.json("playtest set --rules arcade --bot casual --seed 9000");
    for (level, target) in items(&levels).iter().zip([1.0, 2.5]) {
        assert!((number(&level["deaths_per_board"]) / target - 1.0).abs() < 0.2, "{level}");
    }
}

#[test]
fn a_missed_target_gives_the_nearest_and_status_1() {
    let sandbox = Sandbox::empty();
    let order = "generate --difficulty 5 --size 11x11 --ghosts 0 --seed 1 -o map.txt";
    sandbox.run(order).fails(1, "100% below the target");
    sandbox.run("lint map.txt").succeeds();
}

#[cfg(unix)]
#[test]
fn the_editor_previews_a_suggestion_and_shows_a_death() {
    use crate::keys::*;

    let sandbox = Sandbox::with_map(NEEDS_POWER);
    let mut pty = crate::pty::Pty::edit(&sandbox, "map.txt");
    pty.types(&["L"]).sees(" steps").sees("Enter");
    pty.types(&[ENTER]).sees("[modified]").types(&["u"]).loses("[modified]");

    let sandbox = small_maze();
    let mut pty = crate::pty::Pty::edit(&sandbox, "map.txt --rules arcade");
    pty.types(&["b"]).sees("careful bot").sees("deaths");
    pty.types(&["Y"]).sees("Score");
}
