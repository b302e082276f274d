//! Read, lint and play Pac-Man maps.

mod editor;
mod engine;
mod files;
mod formats;
mod generate;
mod grid;
mod lint;
mod map;
mod maze;
mod named;
mod playtest;
mod random;
mod report;
#[cfg(test)]
mod testing;
mod text;

pub use engine::{Event, Game, Ghost, Input, Pacman, Rules, Status};
pub use grid::{Direction, Pos};
pub use lint::{Diagnostic, Severity, lint};
pub use map::{Draft, Span, Tile};
pub use maze::{InvalidMap, Maze};
pub use playtest::{Bot, CarefulBot, Sight};
