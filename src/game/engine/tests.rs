//! The engine's tests, by topic, and what they share.

mod arcade;
mod captures;
mod characters;
mod dialects;
mod levels;
mod meetings;
mod options;
mod patrols;
mod recordings;
mod survival;
mod trails;
mod turns;

use super::{Event, Game, Input, Moves, RuleSet, Setup};
use crate::map::grid::Pos;

// The arcade's ghosts, by their index in `Game::ghosts`.
const BLINKY: usize = 0;
const PINKY: usize = 1;
const INKY: usize = 2;
const CLYDE: usize = 3;

/// Plays moves such as `3L12.X`: three times left, twelve steps of waiting, and giving up.
fn play(game: &mut Game, moves: &str) {
    for input in moves.parse::<Moves>().unwrap().0 {
        game.step(input);
    }
}

/// Presses nothing until Pac-Man is caught, and returns the cell where that happened.
#[track_caller]
fn wait_until_caught(game: &mut Game) -> Pos {
    for _ in 0..1000 {
        if let Some(Event::Caught(pos)) = game.step(Input::Wait) {
            return pos;
        }
    }
    panic!("Pac-Man was never caught");
}

/// The rule set `turns`, with exactly `ghosts` ghosts whatever the map.
fn turns_with_ghosts(ghosts: usize) -> Setup {
    Setup { ghosts: Some(ghosts), ..Setup::new(RuleSet::Turns) }
}
