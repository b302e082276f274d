//! The screens. The only part of the crate that knows cursive, the terminal, or the clock.

mod backend;
mod board;
mod canvas;
mod dialogs;
mod edit;
mod form;
mod input;
mod play;
mod runner;
mod sprites;
mod terminal;
mod theme;

use std::hash::{BuildHasher, RandomState};

pub(crate) use edit::{EditOptions, OpenError, edit};
pub(crate) use play::{Hue, PlayOptions, check_player, play};
pub(crate) use runner::Ending;

/// Short enough to read out and type again.
pub(crate) fn random_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}
