//! `solve`: its answers, and long work on a terminal.

use serde_json::json;

use crate::sandbox::{EASY, NEEDS_POWER, NO_GHOST, Sandbox, assert_starts_with, items};

#[test]
fn json_gives_the_shortest_win() {
    let answer = concat!(
        r#"{"winnable":"yes","moves":"3L","steps":3,"at_least":3,"reason":null,"stuck":[],"#,
        r#""seed":0}"#
    );
    let outcome = Sandbox::with_map(EASY).run("solve map.txt --format json");
    assert_eq!(outcome.stdout, format!("{answer}\n"));
}

#[test]
fn the_report_ends_with_a_command_that_replays_the_win() {
    let sandbox = Sandbox::with_map(NEEDS_POWER);
    let report = sandbox.run("solve map.txt --seed 4 --power add");
    assert_starts_with(&report.stdout, "Winnable: yes, with seed 4. Shortest win: ");
    report.prints("holds for one seed");
    sandbox.run(report.suggested_command()).prints("You win");
}

#[test]
fn a_map_that_cannot_be_won_has_status_1_and_its_pills_are_named() {
    let sandbox = Sandbox::with_map(NEEDS_POWER);
    let answer = sandbox.run("solve map.txt --without-power --format json").exits(1).json();
    assert_eq!(answer["winnable"], "no");
    assert_eq!(answer.get("steps"), Some(&serde_json::Value::Null), "{answer}");
    assert!(items(&answer["stuck"]).contains(&json!({"row": 4, "column": 3})), "{answer}");
    assert_starts_with(answer["reason"].as_str().unwrap(), "with this seed, Pac-Man has lost by");
}

#[test]
fn many_seeds_at_once_agree_with_each_seed_alone() {
    // Pac-Man wins only if the ghost sets off to the left, which gives him time to turn.
    let sandbox = Sandbox::with_map("WWWWWWW\nW_GP..W\nWWWWWWW\n");
    let solve = "solve map.txt --ghosts 1 --dialect extended";
    let mut won = Vec::new();
    let mut lost = Vec::new();
    for seed in 5..14 {
        match sandbox.json(&format!("{solve} --seed {seed}"))["winnable"].as_str() {
            Some("yes") => won.push(seed),
            Some("no") => lost.push(seed),
            other => panic!("seed {seed} gives {other:?}"),
        }
    }
    assert!(!won.is_empty(), "no seed wins");
    assert!(!lost.is_empty(), "no seed loses");

    let solve_all = format!("{solve} --seed 5 --seeds 9");
    let counts = json!({"yes": won.len(), "no": lost.len(), "unknown": 0});
    assert_eq!(sandbox.json(&solve_all)["seeds"], counts);
    sandbox
        .run(&solve_all)
        .prints(&format!("Seed {} can be won, and seed {} cannot.", won[0], lost[0]));
}

#[test]
fn what_cannot_be_solved_is_refused_with_a_way_out() {
    let sandbox = Sandbox::with(&[("bad.txt", NO_GHOST)]);
    sandbox.run("solve --rules survival").fails(2, "playtest --rules survival");
    sandbox.run("solve --effort 0").fails(2, "from 1 to 1000");
    sandbox.run("solve bad.txt").fails(1, "missing-ghost");
}

#[test]
fn berkeley_maps_are_won_on_pills_alone() {
    let sandbox = Sandbox::with(&[
        ("sealed.lay", "%%%%%%%\n%P.. G%\n%%%%%%%\n%  o  %\n%%%%%%%\n"),
        ("far.lay", "%%%%%%%%%%%\n%.P      o%\n%%%%%%%%%%%\n"),
        ("only.lay", "%%%%%%%\n%Po  G%\n%%%%%%%\n"),
    ]);
    // Turning on the spot would cost the one step that Pac-Man has to spare before the ghost comes.
    assert_eq!(sandbox.json("solve sealed.lay --turning free")["steps"], 2);
    assert!(!sandbox.run("lint sealed.lay").succeeds().stdout.contains("unreachable-pills"));
    assert_eq!(sandbox.json("solve far.lay")["steps"], 1);
    assert_eq!(sandbox.json("play far.lay --moves .")["pills"], 1);
    assert_eq!(sandbox.json("playtest far.lay --games 5")["median_steps"], 1);
    assert_eq!(sandbox.json("solve only.lay")["steps"], 0);
    sandbox.run("lint only.lay").prints("no-pills").prints("power pills do not count");
}

#[test]
fn any_dialect_can_say_that_power_pills_are_not_needed() {
    let sandbox = Sandbox::with_map("########\n#.P#o#G#\n########\n");
    let table = "[dialects.own]\nfiles = ['map.txt']\nwall = ['#']\npill = ['.']\n\
        power = ['o']\npacman = ['P']\nghost = ['G']\n";
    sandbox.write("pacmaze.toml", table);
    assert_eq!(sandbox.json("solve map.txt")["winnable"], "no");
    sandbox.run("lint map.txt").prints("unreachable-pills");

    sandbox.write("pacmaze.toml", format!("{table}power-needed = false\n"));
    assert_eq!(sandbox.json("solve map.txt")["steps"], 1);
    sandbox.run("lint map.txt --allow sealed-ghost --deny warnings").succeeds();
}

#[cfg(unix)]
mod on_a_terminal {
    use crate::keys::CTRL_C;
    use crate::pty::{ENDED_BY_SIGINT, Pty};
    use crate::sandbox::{Sandbox, assert_contains};

    #[test]
    fn a_long_search_shows_progress_and_ctrl_c_prints_the_best_so_far() {
        let sandbox = Sandbox::empty();
        let mut pty = Pty::start(&sandbox, "solve --effort 1000");
        pty.sees("searching: win in");
        pty.types(&[CTRL_C]).sees("Winnable: yes").sees("Interrupted").exits(ENDED_BY_SIGINT);
    }

    #[test]
    fn a_long_playtest_shows_progress_and_ctrl_c_prints_the_results_so_far() {
        let sandbox = Sandbox::empty();
        let mut pty = Pty::start(&sandbox, "playtest --games 1000000 --format json");
        pty.sees("of 1,000,000 games");
        pty.types(&[CTRL_C]).exits(ENDED_BY_SIGINT);
        assert_contains(&pty.raw_text(), r#"{"file":null,"winnable":"#);
    }
}
