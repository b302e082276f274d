//! `play --moves`, which needs no terminal, and games as animations.

use crate::sandbox::{EASY, NO_GHOST, Sandbox};

/// The size in bytes of a file that must be a GIF.
#[track_caller]
fn size_of_gif(sandbox: &Sandbox, name: &str) -> usize {
    let bytes = sandbox.read_bytes(name);
    assert!(bytes.starts_with(b"GIF89a"), "{name} is no GIF");
    bytes.len()
}

#[test]
fn moves_print_the_board_and_the_state() {
    assert_eq!(
        Sandbox::with_map(EASY).run("play map.txt --moves 2l").stdout,
        "WWWWWWWW\nW.P  WGW\nWWWWWWWW\n\
         Still playing after 2 steps: score 0, level 1, lives 1, 1 pill left\n"
    );
}

#[test]
fn moves_can_come_from_standard_input() {
    let outcome = Sandbox::with_map(EASY).pipe("play map.txt --moves - --format json", "9 L\n");
    assert_eq!(outcome.json()["status"], "won");
}

#[test]
fn a_trace_has_a_line_for_the_start_and_for_each_step() {
    let start = concat!(
        r#"{"step":0,"status":"playing","level":1,"lives":1,"score":0,"power":0,"pills":3,"#,
        r#""pacman":{"row":2,"column":5,"facing":"left"},"#,
        r#""ghosts":[{"name":"blinky","row":2,"column":7,"facing":"up","hidden":0,"#,
        r#""mode":"chase","edible":false}],"clover":null,"fruit":null,"time":0}"#
    );
    let trace = Sandbox::empty().pipe("play - --moves 9L --trace --ghosts 1", EASY).stdout;
    assert_eq!(trace.lines().next(), Some(start));
    assert_eq!(trace.lines().count(), 4, "the game is won after three steps");
}

/// A printed command must give the same game in every release.
#[test]
fn seeds_are_pinned() {
    let sandbox = Sandbox::empty();
    let games = ["turns", "arcade", "survival", "classic"].map(|rules| {
        let game = format!("play --rules {rules} --seed 1980 --moves 8L9U9R9D200. --format json");
        sandbox.run(&game).stdout
    });
    insta::assert_snapshot!(games.concat());
}

#[test]
fn bad_calls_and_bad_maps_are_told_apart() {
    let sandbox = Sandbox::with(&[("bad.txt", NO_GHOST)]);
    sandbox.run("play bad.txt --moves L").fails(1, "missing-ghost");
    for (bad_call, cause) in [
        ("play", "--moves plays without a terminal"),
        (
            "play --rules arcade --ghosts 2 --moves L",
            "--ghosts does not belong to the arcade rules",
        ),
        ("play --player A1 --moves L", "use --rules arcade"),
        ("play --moves X", "use --rules survival"),
        ("play --rules survival --lives 6 --moves L", "from 1 to 5"),
        ("play --moves 10000001L", "10 million"),
        ("playtest --delay 200", "--delay does not belong"),
    ] {
        sandbox.run(bad_call).fails(2, cause);
    }
}

#[test]
fn games_are_written_as_animations_of_bounded_size() {
    let sandbox = Sandbox::with_map(EASY);
    assert_eq!(sandbox.run("solve map.txt --gif win.gif").stderr, "");
    assert!(size_of_gif(&sandbox, "win.gif") >= 1000);

    let long_game = sandbox.run("play map.txt --moves 900000. --gif long.gif --ghosts 0");
    long_game.notes("of the 900,000 steps");
    assert!(size_of_gif(&sandbox, "long.gif") < 3_000_000);
}

#[test]
fn an_animation_needs_moves_and_the_name_of_a_gif() {
    let sandbox = Sandbox::with_map(EASY);
    sandbox.run("play map.txt --moves L --gif map.txt").fails(2, "must end in .gif");
    sandbox.run("play map.txt --gif a.gif").fails(2, "not provided:\n  <--moves");
}

#[test]
fn an_animation_replaces_a_file_only_with_force_and_is_refused_before_the_work() {
    let sandbox = Sandbox::with_map(EASY);
    for command in ["solve map.txt", "play map.txt --moves L"] {
        sandbox.write("old.gif", "mine");
        let refused = sandbox.run(&format!("{command} --gif old.gif"));
        refused.fails(2, "old.gif exists").notes("--force");
        assert_eq!(refused.stdout, "", "there is no result yet");
        assert_eq!(sandbox.read("old.gif"), "mine");

        sandbox.run(&format!("{command} --gif old.gif --force")).succeeds();
        size_of_gif(&sandbox, "old.gif");
        sandbox.run(&format!("{command} --force")).fails(2, "not provided:\n  --gif");
    }
}
