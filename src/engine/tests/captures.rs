//! Being caught, and the power that prevents it.

use super::{play, turns};
use crate::engine::{Event, Game, Input, Rules, Shown, Status};
use crate::grid::Direction::Left;
use crate::testing::{maze, maze_in};

fn arcade(map: &str) -> Game {
    Game::new(&maze_in("extended", map), &Rules::arcade(), 0)
}

fn wait_until_caught(game: &mut Game) {
    assert!((0..1000).any(|_| matches!(game.step(Input::Wait), Some(Event::Caught(_)))));
}

#[test]
fn the_captor_is_named_and_seen_on_his_cell_until_the_next_step() {
    let mut game = arcade("WWWWWWWWWWWW WP______GW.W WWWWWWWWWWWW");
    wait_until_caught(&mut game);
    let here = game.pacman().pos;
    assert_eq!(game.captor(), Some(1), "Pinky is the fastest");
    assert_eq!((game.as_seen().ghosts()[1].pos, game.as_seen().shown(here)), (here, Shown::Pacman));
    game.step(Input::Wait);
    assert_eq!((game.captor(), game.as_seen().ghosts()), (None, game.ghosts()));
}

#[test]
fn of_several_captors_the_one_that_is_drawn_is_named() {
    let mut game = Game::new(&maze("WWWWWWW WP.GW.W WWWWWWW"), &turns(3).rules(), 0);
    wait_until_caught(&mut game);
    assert_eq!((game.captor(), game.shown(game.pacman().pos)), (Some(0), Shown::Ghost(0)));
}

#[test]
fn a_capture_forgets_the_pressed_direction() {
    let mut game = arcade("WWWWWWWWWWWW WWW_WWWWWWWW W.W_GP___W.W WWWWWWWWWWWW");
    play(&mut game, "U");
    assert_eq!(game.lives(), 2);
    play(&mut game, "2.");
    assert_eq!((game.pacman().pos.row(), game.pacman().facing), (3, Left));
}

#[test]
fn a_capture_starts_the_row_of_eaten_ghosts_over() {
    // Only Blinky can get to him. A second power pill lies to his right.
    let mut game = arcade("WWWWWWWWWWWWWWWW WG*P_W*WGWGWGW.W WWWW___WWWWWWWWW WWWWWWWWWWWWWWWW");
    play(&mut game, "LL120.");
    assert_eq!((game.score(), game.power()), (10 + 100, 0));
    play(&mut game, "3R");
    wait_until_caught(&mut game);
    play(&mut game, "D2RUD2LU3L");
    assert_eq!((game.lives(), game.score()), (2, 110 + 10));
    play(&mut game, "3R12.3L");
    assert_eq!(game.score(), 120 + 100);
}

#[test]
fn arcade_ghosts_flee_for_all_120_steps_of_power() {
    let (wall, floor) = ("W".repeat(90), "_".repeat(70));
    let mut game = arcade(&format!("{wall} W.W*_P____________G{floor}W {wall}"));
    play(&mut game, "2.");
    assert_eq!(game.power(), 120);
    for _ in 0..120 {
        let before = game.ghosts().to_vec();
        game.step(Input::Wait);
        assert!(before.iter().zip(game.ghosts()).all(|(was, is)| was.pos.x <= is.pos.x));
    }
    assert_eq!(game.power(), 0);
}

#[test]
fn giving_up_costs_nothing_outside_survival() {
    for (rules, lives) in [(Rules::turns(), 1), (Rules::arcade(), 3)] {
        let mut game = Game::new(&maze("WP.WGW"), &rules, 0);
        assert_eq!(game.step(Input::GiveUp), None);
        assert_eq!((game.lives(), game.status()), (lives, Status::Playing));
    }
}

#[test]
fn without_power_a_power_pill_does_not_save_him_even_in_its_own_step() {
    let outcome = |rules: Rules| {
        let mut game = Game::new(&maze("WWWWWWW WG*PW.W WWWWWWW"), &rules, 0);
        play(&mut game, "L");
        game.status()
    };
    assert_eq!(outcome(Rules::turns()), Status::Playing);
    assert_eq!(outcome(Rules::turns().without_power()), Status::Lost);
}

#[test]
fn a_hidden_ghost_on_the_same_cell_is_not_the_captor() {
    let mut game = Game::new(&maze("WWWWWWW WP.GW.W WWWWWWW"), &turns(3).rules(), 0);
    wait_until_caught(&mut game);
    game.ghosts[0].hidden.left = 5;
    assert_eq!(game.captor(), Some(1));
}
