use crate::pty::Pty;
use crate::sandbox::{EASY, Sandbox};

const NEEDS_POWER: &str = "WWWWWWWWWW\nW*.P.....W\nWWWWWWWW.W\nWG.......W\nWWWWWWWWWW\n";

#[test]
fn the_shortest_win_is_given_and_can_be_replayed() {
    let sandbox = Sandbox::with(&[("easy.txt", EASY), ("map.txt", NEEDS_POWER)]);
    assert_eq!(
        sandbox.run("solve easy.txt --format json").out,
        r#"{"winnable":"yes","moves":"3L","steps":3,"at_least":3,"reason":null,"stuck":[]}"#
            .to_owned()
            + "\n"
    );
    let report = sandbox.run("solve map.txt --seed 4 --power add").out;
    assert!(report.starts_with("Winnable: yes, with seed 4. Shortest win: "), "{report}");
    let command = report.lines().last().unwrap().strip_prefix("pacmaze ").unwrap();
    assert!(sandbox.run(command).out.contains("You win"));
}

#[test]
fn no_is_status_1_and_names_the_pills() {
    let sandbox = Sandbox::with(&[("map.txt", NEEDS_POWER)]);
    let answer = sandbox.run("solve map.txt --without-power --format json");
    let json = answer.json();
    assert_eq!(
        (answer.status, &json["winnable"], json["steps"].is_null()),
        (1, &"no".into(), true)
    );
    assert!(
        json["stuck"].as_array().unwrap().contains(&serde_json::json!({"row": 4, "column": 3}))
    );
    assert!(json["reason"].as_str().unwrap().starts_with("with this seed, Pac-Man has lost by"));
}

#[test]
fn seeds_tell_skill_from_luck() {
    // He wins only if the ghost sets off to the left, which gives him time to turn.
    let sandbox = Sandbox::with(&[("map.txt", "WWWWWWW\nW_GP..W\nWWWWWWW\n")]);
    let solve = |options: &str| {
        sandbox
            .run(&format!("solve map.txt --ghosts 1 --dialect extended --format json {options}"))
            .json()
    };
    let wins = (5..14).filter(|seed| solve(&format!("--seed {seed}"))["winnable"] == "yes").count();
    assert!(0 < wins && wins < 9, "{wins}");
    let expected = serde_json::json!({"yes": wins, "no": 9 - wins, "unknown": 0});
    assert_eq!(solve("--seed 5 --seeds 9")["seeds"], expected);
    let first =
        |verdict| (5..14).find(|seed| solve(&format!("--seed {seed}"))["winnable"] == verdict);
    let examples =
        format!("Seed {} is, and seed {} is not.", first("yes").unwrap(), first("no").unwrap());
    let report = sandbox.run("solve map.txt --ghosts 1 --dialect extended --seed 5 --seeds 9").out;
    assert!(report.contains(&examples), "{report}");
}

#[test]
fn what_cannot_be_solved_is_refused_with_a_way_out() {
    let sandbox = Sandbox::with(&[("bad.txt", "WP..W\n")]);
    sandbox.run("solve --rules survival").fails(2, "playtest --rules survival");
    sandbox.run("solve --effort 0").fails(2, "from 1 to 1000");
    sandbox.run("solve bad.txt").fails(1, "missing-ghost");
}

#[test]
fn long_work_shows_progress_and_ctrl_c_prints_the_best_so_far() {
    let sandbox = Sandbox::with(&[]);
    let mut pty = Pty::start(&sandbox, "solve --effort 1000");
    pty.sees("searching: win in").types(&["\x03"]).sees("Winnable: yes").sees("Interrupted");
    pty.exits(130);
    let mut pty = Pty::start(&sandbox, "playtest --games 1000000 --format json");
    pty.sees("of 1,000,000 games").types(&["\x03"]).exits(130);
    assert!(String::from_utf8_lossy(&pty.raw).contains(r#"{"file":null,"winnable":"#));
}
