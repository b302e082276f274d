//! Being caught, and the power that prevents it.

use super::{PINKY, play, turns_with_ghosts, wait_until_caught};
use crate::game::engine::{Game, Input, Shown, Status};
use crate::game::rules::Rules;
use crate::map::grid::Direction::Left;
use crate::map::grid::Pos;
use crate::testing::{maze, maze_in};

fn arcade(map: &str) -> Game {
    Game::new(&maze_in("extended", map), &Rules::arcade(), 0)
}

/// A game of `turns` that has just been lost to three ghosts at once.
fn caught_by_three() -> Game {
    let mut game = Game::new(&maze("WWWWWWW WP.GW.W WWWWWWW"), &turns_with_ghosts(3), 0);
    wait_until_caught(&mut game);
    game
}

#[test]
fn in_the_arcade_pacman_resumes_in_place_while_the_ghosts_hide_in_the_den() {
    let mut game = Game::new(&maze("WWWWWWW WP...GW WWWWWWW"), &Rules::arcade(), 0);
    let (start, den) = (Pos::new(1, 1), Pos::new(5, 1));

    let caught_on = wait_until_caught(&mut game);

    assert_eq!(caught_on, start);
    assert_eq!(game.pacman().pos, start);
    assert_eq!(game.level(), 1);
    assert_eq!(game.lives(), 2);
    for ghost in game.ghosts() {
        assert_eq!(ghost.pos, den);
        assert_eq!(ghost.hidden(), 16);
    }
}

#[test]
fn the_captor_is_named_and_seen_on_pacmans_cell_until_the_next_step() {
    let mut game = arcade("WWWWWWWWWWWW WP______GW.W WWWWWWWWWWWW");

    wait_until_caught(&mut game);
    let his_cell = game.pacman().pos;
    assert_eq!(game.captor(), Some(PINKY), "Pinky is the fastest");
    assert_eq!(game.as_seen().ghosts()[PINKY].pos, his_cell);
    assert_eq!(game.as_seen().shown(his_cell), Shown::Pacman);

    game.step(Input::Wait);
    assert_eq!(game.captor(), None);
    assert_eq!(game.as_seen().ghosts(), game.ghosts());
}

#[test]
fn of_several_captors_the_one_that_is_drawn_is_named() {
    let game = caught_by_three();
    assert_eq!(game.captor(), Some(0));
    assert_eq!(game.shown(game.pacman().pos), Shown::Ghost(0));
}

#[test]
fn a_hidden_ghost_on_the_same_cell_is_not_the_captor() {
    let mut game = caught_by_three();
    super::hide(&mut game.ghosts[0], super::Activity::Unseen, 5);
    assert_eq!(game.captor(), Some(1));
}

#[test]
fn a_capture_forgets_the_pressed_direction() {
    let mut game = arcade("WWWWWWWWWWWW WWW_WWWWWWWW W.W_GP___W.W WWWWWWWWWWWW");

    // Pac-Man is caught at once, one cell before the way up.
    play(&mut game, "U");
    assert_eq!(game.lives(), 2);

    play(&mut game, "2.");
    assert_eq!(game.pacman().pos.row(), 3);
    assert_eq!(game.pacman().facing, Left);
}

#[test]
fn a_capture_starts_the_row_of_eaten_ghosts_over() {
    // Only Blinky can reach Pac-Man. A second power pill lies to the right of the start.
    let mut game = arcade("WWWWWWWWWWWWWWWW WG*P_W*WGWGWGW.W WWWW___WWWWWWWWW WWWWWWWWWWWWWWWW");
    let (pill, first_ghost) = (10, 100);

    // Pac-Man eats a power pill and Blinky, and stands on the den until the power is gone.
    play(&mut game, "LL120.");
    assert_eq!(game.score(), pill + first_ghost);
    assert_eq!(game.power(), 0);

    // Pac-Man lets himself be caught, fetches the second power pill, and returns to the den.
    play(&mut game, "3R");
    wait_until_caught(&mut game);
    play(&mut game, "D2RUD2LU3L");
    assert_eq!(game.lives(), 2);
    assert_eq!(game.score(), 2 * pill + first_ghost);

    // Pac-Man steps off the den until Blinky is back, and eats Blinky again.
    play(&mut game, "3R12.3L");
    assert_eq!(game.score(), 2 * pill + 2 * first_ghost);
}

#[test]
fn arcade_ghosts_flee_for_all_120_steps_of_power() {
    let (wall, floor) = ("W".repeat(90), "_".repeat(70));
    let mut game = arcade(&format!("{wall} W.W*_P____________G{floor}W {wall}"));
    play(&mut game, "2.");
    assert_eq!(game.power(), 120);

    for step in 1..=120 {
        let before = game.ghosts().to_vec();
        game.step(Input::Wait);
        for (earlier, ghost) in before.iter().zip(game.ghosts()) {
            assert!(ghost.pos.x >= earlier.pos.x, "{ghost:?} came nearer in step {step}");
        }
    }
    assert_eq!(game.power(), 0);
}

#[test]
fn giving_up_costs_nothing_outside_survival() {
    for (rules, lives) in [(Rules::turns(), 1), (Rules::arcade(), 3)] {
        let mut game = Game::new(&maze("WP.WGW"), &rules, 0);

        let event = game.step(Input::GiveUp);

        assert_eq!(event, None, "{lives} lives");
        assert_eq!(game.lives(), lives, "{lives} lives");
        assert_eq!(game.status(), Status::Playing, "{lives} lives");
    }
}

#[test]
fn without_power_a_power_pill_does_not_save_pacman_even_in_its_own_step() {
    let outcome = |rules: Rules| {
        let mut game = Game::new(&maze("WWWWWWW WG*PW.W WWWWWWW"), &rules, 0);
        play(&mut game, "L");
        game.status()
    };
    assert_eq!(outcome(Rules::turns()), Status::Playing);
    assert_eq!(outcome(Rules::turns().without_power()), Status::Lost);
}

#[test]
fn a_ghost_that_reappears_on_pacmans_cell_has_not_caught_him_yet() {
    let mut game = Game::new(&maze("WWWWWWW WP...GW WWWWWWW"), &Rules::turns(), 0);
    game.ghosts[0].pos = game.pacman().pos;
    assert_eq!(game.captor(), None);
}
