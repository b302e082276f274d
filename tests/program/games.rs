//! Every screen of the three games.

use crate::pty::*;
use crate::sandbox::{CLEAN, EASY, Sandbox};

/// Runs the command that `play` printed on leaving, and returns the final state.
fn repeat(sandbox: &Sandbox, said: &str) -> serde_json::Value {
    let command = said.lines().find_map(|line| line.strip_prefix("pacmaze ")).unwrap();
    sandbox.run(&format!("{command} --format json")).json()
}

#[test]
fn turns_are_played_lost_and_repeated() {
    let sandbox = Sandbox::with(&[("map.txt", CLEAN)]);
    let mut pty = Pty::start(&sandbox, "play map.txt --ghosts 1");
    pty.sees("Facing  left")
        .sees("Space Stay")
        .types(&[RIGHT])
        .sees("Facing  right")
        .types(&["zzz"])
        .sees("◖<")
        .sees("Turn    1");
    pty.types(&[RIGHT]).sees("Pills   2").types(&[" "]).sees("Game Over").sees("Play again?");
    let state = repeat(&sandbox, &pty.types(&["n"]).exits(0));
    assert_eq!(
        (&state["status"], &state["step"], state["ghosts"].as_array().unwrap().len()),
        (&"lost".into(), &3.into(), 1)
    );
}

#[test]
fn the_arcade_goes_from_the_id_through_five_levels_to_congratulations() {
    let sandbox = Sandbox::with(&[("map.txt", "WWWWWW\nW.PWGW\nWWWWWW\n")]);
    let mut pty = Pty::start(&sandbox, "play map.txt --rules arcade");
    pty.sees("Your ID")
        .types(&["no way!\r"])
        .sees("1 to 20 letters")
        .types(&["\x15", "12.345-K\r"]);
    pty.sees("Blinky, the leader")
        .sees("Clyde")
        .types(&["x"])
        .sees("Ready!")
        .sees("ID      12.345-K")
        .sees("Lives   3");
    for level in 2..=5 {
        pty.types(&[LEFT])
            .sees(&format!("Cleared! Now level {level}"))
            .sees(&format!("Lives   {}", 3 * level));
    }
    pty.types(&[LEFT])
        .sees("Congratulations")
        .sees("ID 12.345-K")
        .sees("Score 2,550")
        .sees("Time 0:00")
        .sees("Play again?");
    pty.types(&["y"]).sees("Ready!").sees("Score   0");
    assert_eq!(repeat(&sandbox, &pty.types(&[ESC]).exits(0))["score"], 2550);
}

#[test]
fn the_arcade_pauses_waits_after_a_capture_and_ends_on_game_over() {
    let sandbox = Sandbox::with(&[("map.txt", "WWWWWW\nWPG..W\nWWWWWW\n")]);
    let mut pty =
        Pty::start(&sandbox, "NO_COLOR=1 play map.txt --rules arcade --player A1 --seed 6");
    pty.sees("Press any key")
        .types(&["x"])
        .sees("Ready!")
        .types(&["zzz"])
        .sees(">◗4↔")
        .sees("P→ pinky");
    pty.types(&[LEFT])
        .sees("Caught! Lives left: 2")
        .types(&[LEFT, " "])
        .sees("Paused")
        .types(&[" "])
        .sees("Lives left: 1");
    pty.types(&[LEFT])
        .sees("Game Over")
        .sees("ID A1")
        .sees("Level 1 of 5")
        .sees("Play again?")
        .types(&["n"])
        .exits(0);
}

#[test]
fn survival_refuses_bad_settings_scores_moves_and_ends() {
    let sandbox = Sandbox::with(&[("map.txt", EASY)]);
    let mut pty = Pty::start(&sandbox, "play map.txt --rules survival --seed 0");
    pty.sees("the ghosts are cyan ♠").types(&["6\r"]).sees("Lives must be a number from 1 to 5");
    pty.types(&["\x7f2\t99\r"])
        .sees("from 100 to 1,000")
        .types(&["9\tc\r"])
        .sees("That is the ghosts' colour");
    pty.types(&[RIGHT, "\r"]).sees("starts in 10 seconds").types(&["x"]).sees("Lives   2");
    pty.types(&[LEFT, LEFT, UP])
        .sees("Score   2")
        .types(&[END])
        .sees("Lives   1")
        .types(&[END])
        .sees("Game Over")
        .sees("Score 2");
    pty.types(&["y"]).sees("Delay (ms) 999").types(&["\r"]).sees("starts in 10 seconds");
    pty.sees("Lives   2").types(&[LEFT]).sees("Score   1").types(&[ESC]).sees("Play again?");
    let state = repeat(&sandbox, &pty.types(&["n"]).exits(0));
    assert_eq!((&state["score"], &state["lives"]), (&1.into(), &2.into()));
}

#[test]
fn moves_are_shown_with_step_and_rewind() {
    let sandbox = Sandbox::with(&[("map.txt", EASY)]);
    let mut pty = Pty::start(&sandbox, "play map.txt --moves 2L --show");
    pty.sees("End of the moves")
        .types(&[",,"])
        .sees("Turn    0")
        .sees("Paused")
        .types(&[DOWN, "."])
        .sees("Pills   2");
    pty.types(&[" "]).sees("End of the moves").types(&["q"]).exits(0);
}

#[test]
fn a_signal_ends_a_game_in_good_order() {
    Pty::start(&Sandbox::with(&[]), "play").sees("Turn").signal("TERM").exits(143);
}
