//! Read, lint and play Pac-Man maps, as the `pacmaze` program does.
//!
//! Any text is a [`Draft`], and [`lint()`] says what is wrong with it. A draft without errors
//! makes a [`Maze`]. A maze, [`Rules`] and a seed make a [`Game`], which is stepped with one
//! [`Input`] at a time, by a person or by a [`Bot`]. A game that keeps its mazes in a form
//! of its own reads them with a [`Dialect`], and its own rules with [`Rules::from_settings`].
//!
//! The default feature `cli` builds the program. A game that only needs this library can turn it
//! off with `default-features = false`, and then also compiles to WebAssembly.
//!
//! ```
//! use pacmaze::{Direction, Draft, Game, Input, Maze, Rules, Status};
//!
//! let draft = Draft::from_bytes("WWWWWWW\nW..PWGW\nWWWWWWW\n");
//! assert_eq!(pacmaze::lint(&draft)[0].code(), "sealed-ghost");
//!
//! let mut game = Game::new(&Maze::new(&draft)?, &Rules::turns(), 0);
//! game.step(Input::Press(Direction::Left));
//! game.step(Input::Press(Direction::Left));
//! assert_eq!(game.status(), Status::Won);
//! # Ok::<(), pacmaze::InvalidMap>(())
//! ```

// The engine and the map have functions that only the application calls.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

#[cfg(feature = "cli")]
mod app;
#[cfg(feature = "cli")]
mod design;
#[cfg(feature = "cli")]
mod editor;
#[cfg(feature = "cli")]
mod export;
mod game;
mod lint;
mod map;
mod support;
#[cfg(test)]
mod testing;
#[cfg(feature = "web")]
mod web;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use app::cli::run_program;
pub use game::bots::{Bot, CarefulBot, Sight};
pub use game::engine::{Event, Game, Ghost, GhostMode, Input, Pacman, Status};
pub use game::maze::{InvalidMap, Maze};
pub use game::rules::{InvalidRules, Rules};
pub use lint::{Diagnostic, Severity, lint};
pub use map::dialect::{Dialect, InvalidDialect, Tile};
pub use map::draft::Draft;
pub use map::grid::{Direction, Pos};
pub use support::lines::Span;
#[cfg(feature = "web")]
#[doc(hidden)]
pub use web::WebGame;
