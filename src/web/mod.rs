//! Games in a web page, and the codes that bring them back.
//!
//! `share` packs some levels into a [`Bundle`], and writes it into a page together with this crate,
//! compiled to WebAssembly. There a [`WebGame`] takes the player's keys and the time, and answers
//! with a [`Frame`](frame::Frame) for the page's JavaScript to draw.
//!
//! A finished game is a [`Run`], with a [`Stage`] for each map that was reached. [`code`] writes a
//! run as one line of text, and finds such lines again. [`Fingerprints`] tell whether a run belongs
//! to the mazes and rules at hand.

mod bundle;
pub(crate) mod code;
mod fingerprint;
mod frame;
mod game;
mod run;

pub(crate) use bundle::Bundle;
pub(crate) use fingerprint::Fingerprints;
pub use game::WebGame;
pub(crate) use run::{Run, Stage};

#[cfg(all(test, feature = "cli"))]
mod tests;
