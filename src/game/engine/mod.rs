//! The game: one step function, driven by [`Rules`](super::rules::Rules). It reads no clock.
//!
//! A maze, rules and a seed make a [`Game`], which holds [`Pacman`] and each [`Ghost`].
//! [`Game::step`] takes an [`Input`] and may report an [`Event`], and [`Shown`] says what to draw
//! on a cell. `step` gives the order of a step, and moves Pac-Man. `ghosts` decides when each ghost
//! moves, `minds` and `targets` decide where, and `house` when it may start. `boards` begins each
//! level and each life.
//!
//! [`Moves`] is a list of inputs with a text form. A [`Recording`] keeps a game's moves so that it
//! can be rewound. A [`LevelSetup`] is one map of a set, and a [`Patrol`] runs the ghosts without
//! Pac-Man for the solver.

mod actors;
mod boards;
mod bounce;
mod game;
mod ghosts;
mod house;
mod minds;
mod moves;
mod patrol;
mod recording;
mod set;
mod shown;
mod step;
mod targets;

pub(crate) use actors::Activity;
pub use actors::{Ghost, GhostMode, Pacman};
pub(crate) use bounce::{after_bounce, patrolled_cells};
pub use game::{Event, Game, Status};
pub use moves::Input;
pub(crate) use moves::Moves;
pub(crate) use patrol::Patrol;
pub(crate) use recording::{Recording, Trail};
pub(crate) use set::{Carried, LevelSetup};
pub(crate) use shown::{Shown, Tint};

#[cfg(test)]
mod tests;
