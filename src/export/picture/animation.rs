//! Chooses the frames of a game's animation and their durations, within a limit on the file's size.
//!
//! A stride is what is shown as one move: one step, or several if steps are quicker than frames.

use std::time::Duration;

use super::painter::{Moment, Painter};
use crate::game::engine::{Game, Input, Moves};

/// No frames are added beyond this size. The last frame and a new board still fit within 3 MB.
const MOST_BYTES: usize = 2_800_000;
/// Encoding this many pixels takes a few seconds.
const MOST_PIXELS_WRITTEN: usize = 500_000_000;
/// Eight minutes of animation.
const MOST_STRIDES: usize = 4000;
/// A game of up to this many strides is short, and gets an extra frame halfway through each stride.
const MOST_STRIDES_WHEN_SHORT: usize = 600;
/// The target length of the picture's longer side in pixels, for a short and for a long game.
const SHORT_GAMES_SIDE: usize = 620;
const LONG_GAMES_SIDE: usize = 500;
/// Durations, in hundredths of a second.
const STRIDE: u16 = 12;
/// Browsers slow down a frame that is shorter than half of this.
const SHORTEST_STRIDE: u16 = 4;
const PAUSE: u16 = 70;
const ENDING: u16 = 200;

pub(crate) struct Animation {
    pub bytes: Vec<u8>,
    /// The number of steps in the game, and how many of them fitted into the animation.
    pub steps: usize,
    pub steps_shown: usize,
}

pub(crate) fn animate(start: &Game, moves: &Moves) -> Animation {
    let steps = (start.clone().after(moves).steps() - start.steps()) as usize;
    let strides = first_strides(start, &moves.0[..steps]);
    let is_short = strides.len() <= MOST_STRIDES_WHEN_SHORT;
    let side = if is_short { SHORT_GAMES_SIDE } else { LONG_GAMES_SIDE };

    let mut painter = Painter::new(start, side);
    let mut game = start.clone();
    painter.add_frame(&game, &game, Moment::End, PAUSE);
    for stride in strides {
        let film = &painter.film;
        if film.bytes() > MOST_BYTES || film.pixels_written() > MOST_PIXELS_WRITTEN {
            break;
        }
        let before = game.clone();
        let events = stride.iter().filter_map(|input| game.step(*input)).count();
        let mut time_left = stride_time(game.time() - before.time());
        if is_short && before.level() == game.level() {
            painter.add_frame(&before, &game, Moment::HalfWay, time_left / 2);
            time_left -= time_left / 2;
        }
        painter.add_frame(&before, &game, Moment::End, if events > 0 { PAUSE } else { time_left });
    }
    painter.add_frame(&game, &game, Moment::End, ENDING);
    let steps_shown = (game.steps() - start.steps()) as usize;
    Animation { bytes: painter.film.finish(), steps, steps_shown }
}

/// Splits `inputs` into at most [`MOST_STRIDES`] strides. The levels of a set can differ in pace.
fn first_strides<'a>(start: &Game, mut inputs: &'a [Input]) -> Vec<&'a [Input]> {
    let (mut game, mut strides) = (start.clone(), Vec::new());
    while !inputs.is_empty() && strides.len() < MOST_STRIDES {
        let (stride, rest) = inputs.split_at(steps_per_stride(&game).min(inputs.len()));
        for input in stride {
            game.step(*input);
        }
        strides.push(stride);
        inputs = rest;
    }
    strides
}

fn steps_per_stride(game: &Game) -> usize {
    game.level_rules().steps_in(Duration::from_millis(10 * u64::from(STRIDE))) as usize
}

/// How long to show a stride in which `time` passed in the game: as long as it took, so that each
/// rule set keeps its speed.
fn stride_time(time: Duration) -> u16 {
    match (time.as_millis() / 10) as u16 {
        0 => STRIDE,
        hundredths => hundredths.max(SHORTEST_STRIDE),
    }
}
