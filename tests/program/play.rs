use crate::sandbox::{CLEAN, EASY, Sandbox};

#[test]
fn moves_print_the_board_the_state_or_a_trace() {
    let sandbox = Sandbox::with(&[("map.txt", EASY)]);
    assert_eq!(
        sandbox.run("play map.txt --moves 2l").out,
        "WWWWWWWW\nW.P  WGW\nWWWWWWWW\nStill playing after 2 steps: score 0, level 1, lives 1, 1 \
         pill left\n"
    );
    assert_eq!(
        sandbox.pipe("play map.txt --moves - --format json", "9 L\n").json()["status"],
        "won"
    );
    let trace = sandbox.pipe("play - --moves 9L --trace --ghosts 1", EASY).out;
    let first = concat!(
        r#"{"step":0,"status":"playing","level":1,"lives":1,"score":0,"power":0,"pills":3,"#,
        r#""pacman":{"row":2,"column":5,"facing":"left"},"#,
        r#""ghosts":[{"name":"blinky","row":2,"column":7,"facing":"up","hidden":0}],"#,
        r#""clover":null}"#
    );
    assert_eq!((trace.lines().next(), trace.lines().count()), (Some(first), 4));
}

/// A printed command must give the same game in every release.
#[test]
fn seeds_are_pinned() {
    let games = ["turns", "arcade", "survival"].map(|rules| {
        Sandbox::with(&[])
            .run(&format!("play --rules {rules} --seed 1980 --moves 8L9U9R9D200. --format json"))
            .out
    });
    insta::assert_snapshot!(games.concat());
}

#[test]
fn bad_calls_and_bad_maps_are_told_apart() {
    let sandbox = Sandbox::with(&[("bad.txt", "WP..W\n")]);
    sandbox.run("play bad.txt --moves L").fails(1, "missing-ghost");
    sandbox.run("play").fails(2, "--moves plays without a terminal");
    sandbox
        .run("play --rules arcade --ghosts 2 --moves L")
        .fails(2, "--ghosts does not belong to the arcade rules");
    sandbox.run("play --player A1 --moves L").fails(2, "use --rules arcade");
    sandbox.run("play --moves X").fails(2, "use --rules survival");
    sandbox.run("play --rules survival --lives 6 --moves L").fails(2, "from 1 to 5");
    sandbox.run("play --moves 10000001L").fails(2, "10 million");
    sandbox.run("playtest --delay 200").fails(2, "--delay does not belong");
}

#[test]
fn a_playtest_reports_deaths_and_a_verdict() {
    let sandbox =
        Sandbox::with(&[("sealed.txt", "WWWWWWWW\nWP..GW.W\nWWWWWWWW\n"), ("map.txt", CLEAN)]);
    let sealed = sandbox.run("playtest sealed.txt --games 5 --format json");
    let results = sealed.json();
    assert_eq!(
        (sealed.status, &results["winnable"], &results["wins"]),
        (1, &"no".into(), &0.into())
    );
    assert_eq!(
        results["deaths"]
            .as_array()
            .unwrap()
            .iter()
            .map(|cell| cell["count"].as_u64().unwrap())
            .sum::<u64>(),
        5
    );
    assert!(
        sandbox.run("playtest map.txt --rules survival --games 2 --format json").json()["winnable"]
            .is_null()
    );
    let report = sandbox.run("playtest --games 10 --turning free").out;
    assert!(report.contains("95% interval") && report.contains("No ghost visited"));
    let command = report.lines().last().unwrap().strip_prefix("pacmaze ").unwrap();
    assert!(sandbox.run(command).out.contains("You win"));
}

#[test]
fn a_required_win_fails_on_anything_but_yes() {
    let sandbox = Sandbox::with(&[("map.txt", "WWWWWWWW\nW...PWGW\nWWWWWWWW\n")]);
    let status =
        |options: &str| sandbox.run(&format!("playtest map.txt --games 0 {options}")).status;
    assert_eq!(status("--require-win"), 0);
    assert_eq!(status("--rules survival"), 0);
    assert_eq!(status("--rules survival --require-win"), 1);
}

#[test]
fn a_puzzle_whose_power_pill_must_be_saved_is_won() {
    let map = "WWWWWWWWWW\nW*.P.....W\nWWWWWWWW.W\nWG.......W\nWWWWWWWWWW\n";
    let results =
        Sandbox::with(&[("map.txt", map)]).run("playtest map.txt --games 0 --format json");
    assert_eq!(results.json()["winnable"], "yes");
}
