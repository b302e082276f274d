//! The engine's tests, by topic, and what they share.

mod arcade;
mod captures;
mod characters;
mod classic;
mod dialects;
mod levels;
mod meetings;
mod own_rules;
mod patrols;
mod recordings;
mod survival;
mod targets;
mod trails;
mod turns;

use super::{Activity, Event, Game, Ghost, Input, Moves};
use crate::game::rules::{Rules, STEP};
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
fn turns_with_ghosts(ghosts: u32) -> Rules {
    Rules { ghost_count: Some(ghosts), ..Rules::turns() }
}

/// Makes a ghost harmless for some steps, as an `activity` that has a timer.
fn hide(ghost: &mut Ghost, activity: Activity, steps: u64) {
    ghost.activity = activity;
    ghost.hidden.left = steps * STEP;
}
