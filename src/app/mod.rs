//! The program: everything that touches the disk, the clock or a terminal.
//!
//! - [`files`] reads, saves, searches and watches. [`Settings`](files::Settings) is what the
//!   nearest `pacmaze.toml` says about a map.
//! - [`seed`] picks a random seed when the user gives none.
//! - [`report`] turns results into text and JSON, and does not print them.
//! - The [`Workspace`](workspace::Workspace) joins the editor to its file, and runs its background
//!   jobs. It has no terminal, so every way to lose work can be tested without one.
//! - [`tui`] draws the editor and the games, and turns keys into their commands.
//! - [`cli`] has one file for each subcommand.
//!
//! Each of these uses only those that are listed before it.

pub(crate) mod cli;
mod files;
mod report;
mod seed;
mod tui;
mod workspace;
