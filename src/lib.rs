//! Read, lint and play Pac-Man maps, as the `pacmaze` program does.
//!
//! Any text is a [`Draft`], and [`lint()`] says what is wrong with it. A draft without errors
//! makes a [`Maze`]. A maze, [`Rules`] and a seed make a [`Game`], which is stepped with one
//! [`Input`] at a time, by a person or by a [`Bot`]. A game that keeps its mazes in a form
//! of its own reads them with a [`Dialect`].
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

mod bots;
mod cli;
mod compare;
mod convert;
mod dialect;
mod editor;
mod engine;
mod exchange;
mod files;
mod generate;
mod grid;
mod lines;
mod lint;
mod map;
mod maze;
mod named;
mod picture;
mod playtest;
mod progress;
mod random;
mod report;
mod seed;
mod solve;
mod tally;
mod terrain;
#[cfg(test)]
mod testing;
mod text;
mod tui;
mod workspace;

pub use bots::{Bot, CarefulBot, Sight};
#[doc(hidden)]
pub use cli::run_program;
pub use dialect::{Dialect, InvalidDialect, Tile};
pub use engine::{Event, Game, Ghost, Input, Pacman, Rules, Status};
pub use grid::{Direction, Pos};
pub use lines::Span;
pub use lint::{Diagnostic, Severity, lint};
pub use map::Draft;
pub use maze::{InvalidMap, Maze};
