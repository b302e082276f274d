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

pub(crate) use edit::{EditOptions, OpenError, edit};
pub(crate) use play::{Hue, PlayOptions, check_player, play};
pub(crate) use runner::Ending;
