//! Every screen of the three games.

use crate::keys::*;
use crate::pty::{ENDED_BY_SIGTERM, Pty, command_to_repeat};
use crate::sandbox::{CLEAN, EASY, Sandbox, assert_contains, items};

#[test]
fn turns_are_played_lost_and_repeated() {
    let sandbox = Sandbox::with_map(CLEAN);
    let mut pty = Pty::start(&sandbox, "play map.txt --ghosts 1");
    pty.sees("Facing  left").sees("Space Stay");
    pty.types(&[RIGHT]).sees("Facing  right");
    pty.types(&[ZOOM_OUT; 3]).sees("◖<").sees("Turn    1");
    pty.types(&[RIGHT]).sees("Pills   2");
    pty.types(&[SPACE]).sees("Game Over").sees("Play again?");
    let last_screen = pty.types(&[NO]).exits(0);

    let state = sandbox.json(command_to_repeat(&last_screen));
    assert_eq!(state["status"], "lost");
    assert_eq!(state["step"], 3);
    assert_eq!(items(&state["ghosts"]).len(), 1);
}

#[test]
fn a_walk_is_undone_whole_and_a_finished_game_offers_only_keys_that_work() {
    let sandbox = Sandbox::with_map("WWWWWWWWW\nWG.....PW\nWWWWWWWWW\n");
    let mut pty = Pty::start(&sandbox, "play map.txt --ghosts 0");
    pty.types(&[SPACE, WALK]).sees("You win").sees("Turn 6");
    pty.sees("u Undo").loses("Move").loses("Walk");
    pty.types(&["u"]).sees("Turn    1").sees("w Walk");
    pty.types(&[BACKSPACE]).sees("Turn    0").loses("Undo");

    // A Russian keyboard has `ц` on the key of `w`.
    let last_screen = pty.types(&["ц", "q"]).exits(0);
    assert_contains(&last_screen, "--moves 5L");
}

#[test]
fn the_arcade_goes_from_the_id_through_five_levels_to_congratulations() {
    let sandbox = Sandbox::with_map("WWWWWW\nW.PWGW\nWWWWWW\n");
    let mut pty = Pty::start(&sandbox, "play map.txt --rules arcade");
    pty.sees("Your ID").types(&["no way!", ENTER]).sees("1 to 20 letters");
    pty.types(&[CLEAR_FIELD, "12.345-K", ENTER]).sees("Blinky always takes").sees("Clyde");
    pty.types(&[ANY_KEY]).sees("Ready!").sees("ID      12.345-K").sees("Lives   3");

    for level in 2..=5 {
        pty.types(&[LEFT]).sees(&format!("Cleared! Now level {level}"));
        pty.sees(&format!("Lives   {}", 3 * level));
    }
    pty.types(&[LEFT]).sees("Congratulations");
    pty.sees("ID 12.345-K").sees("Score 2,550").sees("Time 0:00").sees("Play again?");
    pty.types(&[YES]).sees("Ready!").sees("Score   0");
    let last_screen = pty.types(&[ESC]).exits(0);

    assert_eq!(sandbox.json(command_to_repeat(&last_screen))["score"], 2550);
}

#[test]
fn the_arcade_pauses_waits_after_a_capture_and_ends_on_game_over() {
    let sandbox = Sandbox::with_map("WWWWWW\nWPG..W\nWWWWWW\n");
    let mut pty =
        Pty::start(&sandbox, "NO_COLOR=1 play map.txt --rules arcade --player A1 --seed 6");
    pty.sees("Press any key").types(&[ANY_KEY]).sees("Ready!");
    // Pac-Man, and beside him four ghosts on one cell.
    pty.types(&[ZOOM_OUT; 3]).sees(">◗4↔").sees("P  Pinky");

    pty.types(&[LEFT]).sees("Caught!").sees("Lives left: 2");
    pty.types(&[LEFT, SPACE]).sees("Paused");
    pty.types(&[SPACE]).sees("Lives left: 1");
    pty.types(&[LEFT]).sees("Game Over").sees("ID A1").sees("Level 1 of 5").sees("Play again?");
    pty.types(&[NO]).exits(0);
}

#[test]
fn survival_refuses_bad_settings_scores_moves_and_ends() {
    let sandbox = Sandbox::with_map(EASY);
    let mut pty = Pty::start(&sandbox, "play map.txt --rules survival --seed 0");

    // The fields are the lives, the delay and Pac-Man's colour, where `c` picks cyan.
    pty.sees("the ghosts are cyan, which is marked ♠");
    pty.types(&["6", ENTER]).sees("Lives must be a number from 1 to 5");
    pty.types(&[BACKSPACE, "2", TAB, "99", ENTER]).sees("from 100 to 1,000");
    pty.types(&["9", TAB, "c", ENTER]).sees("That is the ghosts' colour");
    pty.types(&[RIGHT, ENTER]).sees("starts in 10 seconds");

    pty.types(&[ANY_KEY]).sees("Lives   2");
    pty.types(&[LEFT, LEFT, UP]).sees("Score   2");
    // End gives up a life.
    pty.types(&[END]).sees("Lives   1");
    pty.types(&[END]).sees("Game Over").sees("Score 2");

    // The next game starts from the same settings.
    pty.types(&[YES]).sees("Delay (ms) 999");
    pty.types(&[ENTER]).sees("starts in 10 seconds").sees("Lives   2");
    pty.types(&[LEFT]).sees("Score   1");
    pty.types(&[ESC]).sees("Play again?");
    let last_screen = pty.types(&[NO]).exits(0);

    let state = sandbox.json(command_to_repeat(&last_screen));
    assert_eq!(state["score"], 1);
    assert_eq!(state["lives"], 2);
}

#[test]
fn moves_are_shown_with_step_and_rewind() {
    let sandbox = Sandbox::with_map(EASY);
    let mut pty = Pty::start(&sandbox, "play map.txt --moves 2L --show");
    pty.sees("End of the moves");
    pty.types(&[STEP_BACK; 2]).sees("Turn    0").sees("Paused");
    // An arrow does not steer a replay.
    pty.types(&[DOWN, STEP]).sees("Pills   2");
    pty.types(&[SPACE]).sees("End of the moves");
    pty.types(&["q"]).exits(0);
}

#[test]
fn a_signal_ends_a_game_in_good_order() {
    let sandbox = Sandbox::empty();
    Pty::start(&sandbox, "play").sees("Turn").signal("TERM").exits(ENDED_BY_SIGTERM);
}

#[test]
fn every_rule_set_has_help_and_turns_says_how_to_move() {
    let sandbox = Sandbox::empty();
    let mut pty = Pty::start(&sandbox, "play");
    pty.sees("arrow key only turns").sees("Facing");
    pty.types(&["?"]).sees("Eat every pill to win").types(&[LEFT]).sees("Turn    0");

    let mut pty = Pty::start(&sandbox, "play --rules classic");
    pty.sees("Press any key").types(&[ANY_KEY]).sees("Ready!");
    assert!(!pty.screen().contains("Facing"));
    pty.types(&[LEFT, "\x1bOP"]).sees("Blinky heads straight").types(&[ANY_KEY]).sees("Paused");
}

#[test]
fn at_80x24_the_arcade_maze_has_its_pills_and_no_card_hides_it() {
    let sandbox = Sandbox::empty();
    let mut pty = Pty::start(&sandbox, "play --rules arcade --player A --seed 1");
    pty.sees("Press any key").types(&[ANY_KEY]).sees("Ready!").sees("· · · ·");
    pty.types(&[LEFT]).sees("Caught!");
    let screen = pty.screen();
    let line = screen.lines().find(|line| line.contains("Caught!")).unwrap();
    let maze_width = 2 * 28;
    assert!(line.split("Caught!").next().unwrap().chars().count() > maze_width, "{screen}");
}
