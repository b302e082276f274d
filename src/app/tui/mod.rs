//! The screens. The only part of the crate that knows cursive, the terminal, or the clock.

mod backend;
mod board;
mod canvas;
mod decoder;
mod dialogs;
mod edit;
mod escapes;
mod form;
mod input;
mod palette;
mod play;
mod runner;
mod sequences;
mod sprites;
mod terminal;
mod theme;

pub(crate) use edit::{EditError, EditOptions, edit};
pub(crate) use escapes::CLEAR_SCREEN;
#[cfg(test)]
pub(crate) use play::BINDINGS;
pub(crate) use play::{Hue, PlayOptions, PlayerLook, check_player, play};
pub(crate) use runner::Ending;
pub(crate) use terminal::size as terminal_size;
