//! Playing from the editor: test play, the bots, and par.

use crate::keys::*;
use crate::pty::Pty;
use crate::sandbox::{CLEAN, EASY, Sandbox};

#[test]
fn test_play_keeps_its_rules_and_rewinds_out_of_a_death() {
    let sandbox = Sandbox::with_map(CLEAN);
    let mut pty = Pty::edit(&sandbox, "edit map.txt --seed 5");
    pty.types(&[CHOOSE_RULES, RIGHT, ENTER]).sees("F5 now plays by the arcade rules");

    pty.types(&[PLAY]).sees("Ready!").sees("Seed    5 ");
    pty.types(&[STEP; 5]).sees("Step    5").sees("Lives   2");
    pty.types(&[STEP_BACK]).sees("Step    4").sees("Lives   3");
    pty.types(&[RESTART]).sees("Ready!");
    pty.types(&[RESEED]).loses("Seed    5 ");
    pty.types(&[&STEP.repeat(5), ESC]).sees("caught here");

    pty.types(&[DOWN, "3", RIGHT, PLAY_FROM_CURSOR]).sees("TEST PLAY  arcade");
    // Pac-Man has pills behind him, so he starts at the cursor.
    pty.types(&[ZOOM_OUT; 3]).sees("· · >◗");
    pty.types(&[ESC]).sees("2:4");
    pty.types(&[QUIT]).exits(0);
}

#[test]
fn bots_run_in_the_background_and_their_win_can_be_watched() {
    let sandbox = Sandbox::with_map(EASY);
    let mut pty = Pty::edit(&sandbox, "map.txt");

    pty.types(&[PLAYTEST]).sees("It can be won with seed 0, shortest win: 3 steps");
    pty.sees("careful bot").sees("0.00 deaths/board").sees("won 200 of 200");
    // The route: arrows, and `$` on the last pill.
    pty.sees("·$·←·←P←");
    pty.types(&[NEXT_OVERLAY]).sees("no ghost comes");
    pty.types(&[VIEW_WIN]).sees("REPLAY").sees("You win");
    pty.types(&[ESC]).sees("Winnable");

    // A wall that seals in the farthest pill, which `X` then marks.
    pty.types(&[DOWN, "2", RIGHT, WALL]).loses("Winnable");
    pty.types(&[PLAYTEST]).sees("It cannot be won").sees("1 pill to blame").sees("·X");
}

#[test]
fn a_puzzles_par_follows_each_edit_unasked() {
    let sandbox = Sandbox::with_map(EASY);
    let mut pty = Pty::edit(&sandbox, "map.txt");
    pty.sees("with seed 0").sees(" 3 steps");
    pty.types(&[DOWN, RIGHT, WALL]).sees(" 2 steps");
    pty.types(&["2", RIGHT, WALL]).sees("Not winnable");
    // `u` is the other key for undo.
    pty.types(&["u"]).sees(" 2 steps");
}

#[test]
fn a_won_test_play_is_measured_against_par_and_is_a_proof() {
    let sandbox = Sandbox::with_map(EASY);
    let mut pty = Pty::edit(&sandbox, "map.txt");
    pty.sees("with seed 0 ").sees(" 3 steps");
    pty.types(&[PLAY, SPACE, SPACE, LEFT, LEFT, LEFT]).sees("5 steps: 2 over par (3)");
    pty.types(&[ESC]).sees("You won in 5 steps: 2 over par (3)");

    // A game with another seed has a par of its own.
    pty.types(&[PLAY, RESEED, LEFT, LEFT, LEFT]).sees("You win");
    pty.types(&[ESC]).sees("You won in 3 steps: level with par");
    pty.loses("with seed 0 ").sees("Winnable");

    // A game from the cursor has another start, so it is not compared with this map's par.
    pty.types(&[DOWN, "3", RIGHT, PLAY_FROM_CURSOR, LEFT, LEFT, &RIGHT.repeat(4)]).sees("You win");
    pty.types(&[ESC]).sees("F5 Play").sees(" 3 steps");
}

#[test]
fn test_play_passes_over_a_lost_seed_unless_it_was_asked_for() {
    // Pac-Man wins only if the seed sends the ghost away from him, and seed 0 does not.
    let sandbox = Sandbox::with_map("WWWWWWW\nW_GP..W\nWWWWWWW\n");
    let edit = "edit map.txt --dialect extended --ghosts 1";
    let mut pty = Pty::edit(&sandbox, edit);
    pty.sees("Not winnable").sees("with seed 0");
    pty.types(&[PLAY]).sees("TEST PLAY").types(&[RIGHT; 3]).sees("You win");
    for _ in 0..5 {
        pty.types(&[RESEED]).sees("Turn    0").types(&[RIGHT; 3]).sees("You win");
    }

    let mut pty = Pty::edit(&sandbox, &format!("{edit} --seed 0"));
    pty.types(&[PLAY]).sees("Seed    0").types(&[RIGHT]).sees("Game Over");
}
