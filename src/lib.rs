//! Read, lint and play Pac-Man maps.

mod grid;
mod named;
mod random;
mod text;

pub use grid::{Direction, Pos};
