//! The screens. The only part of the crate that knows cursive or the terminal.
//!
//! A [`Screen`](runner::Screen), which is [`mod@edit`] or [`mod@play`], runs in the event loop of
//! [`runner`]. Bytes from the [`terminal`] go through the [`decoder`] and reach the screen as
//! [`InputEvent`](input::InputEvent)s. The screen draws on a [`Canvas`](canvas::Canvas), where a
//! [`Board`](board::Board) shows a map as [`sprites`]. cursive puts menus, [`dialogs`] and each
//! [`form`] on top, and the [`backend`] writes the characters that changed.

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
