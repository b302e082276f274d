//! The rule set `arcade`: gliding, levels, points, and the ghosts' pace.

use super::play;
use crate::game::engine::{Event, Game, Input, Shown, Status};
use crate::game::rules::Rules;
use crate::map::grid::Direction::Left;
use crate::map::grid::Pos;
use crate::testing::maze;

/// The `x` of the den in [`long_corridor`].
const DEN_X: usize = 42;

fn arcade(map: &str) -> Game {
    Game::new(&maze(map), &Rules::arcade(), 0)
}

/// Pac-Man at the left end of a corridor that has the den in its middle.
fn long_corridor() -> Game {
    let (wall, pills) = ("W".repeat(84), ".".repeat(40));
    arcade(&format!("{wall} WP{pills}G{pills}W {wall}"))
}

fn distances_from_den(game: &Game) -> Vec<usize> {
    game.ghosts().iter().map(|ghost| ghost.pos.x.abs_diff(DEN_X)).collect()
}

#[test]
fn a_direction_pressed_early_is_taken_once_it_is_open() {
    let mut game = arcade("WWWWWWWW W.WWWWGW W...PWWW WWWWWWWW");

    play(&mut game, "U..");
    assert_eq!(game.pacman().pos, Pos::new(1, 2));
    assert_eq!(game.pacman().facing, Left);
    assert_eq!(game.level(), 1);

    // The last pill lies above Pac-Man.
    assert_eq!(game.step(Input::Wait), Some(Event::Cleared));
}

#[test]
fn there_are_five_levels_and_their_lives_add_up() {
    // Each step clears a level.
    let mut game = arcade("W.PWGW");

    play(&mut game, "4.");
    assert_eq!(game.level(), 5);
    assert_eq!(game.lives(), 15);
    assert_eq!(game.status(), Status::Playing);

    play(&mut game, ".");
    let (for_the_pill, for_the_level) = (10, 500);
    assert_eq!(game.score(), 5 * (for_the_pill + for_the_level));
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn four_ghosts_are_worth_a_thousand_and_wait_while_pacman_is_on_the_den() {
    let mut game = arcade("WWWWWWW WG*PW.W WWWWWWW");

    // Pac-Man glides over the power pill onto the den, and stays there.
    play(&mut game, "40.");
    assert_eq!(game.score(), 10 + 1000);
    for ghost in game.ghosts() {
        assert_eq!(ghost.hidden(), 24);
    }

    play(&mut game, "R");
    assert_eq!(game.shown(Pos::new(1, 1)), Shown::HarmlessGhost(0));
}

#[test]
fn each_ghost_keeps_its_pace() {
    let mut game = long_corridor();

    play(&mut game, "20.");

    assert_eq!(distances_from_den(&game), [12, 18, 10, 6]);
}

#[test]
fn ghosts_flee_at_half_their_pace() {
    let mut game = long_corridor();
    game.power.left = 120 * super::STEP;

    play(&mut game, "20.");

    assert_eq!(distances_from_den(&game), [6, 9, 5, 3]);
    for ghost in game.ghosts() {
        assert!(ghost.pos.x > DEN_X, "{ghost:?} went towards Pac-Man");
    }
}
