//! The game: one step function, driven by rules that are plain data. It reads no clock.
//!
//! Flags and settings give [`RuleOptions`], which resolve to a [`Setup`]: a [`RuleSet`] with a
//! value for every option. A setup yields the [`Rules`]. A maze, rules and a seed make a [`Game`],
//! which holds [`Pacman`] and each [`Ghost`]. [`Game::step`] takes an [`Input`] and may report an
//! [`Event`], and [`Shown`] says what to draw on a cell.
//!
//! [`Moves`] is a list of inputs with a text form. A [`Recording`] keeps a game's moves so that it
//! can be rewound. A [`LevelSetup`] is one map of a set, and a [`Patrol`] runs the ghosts without
//! Pac-Man for the solver.

mod actors;
mod bounce;
mod game;
mod minds;
mod moves;
mod options;
mod patrol;
mod recording;
mod rules;
mod set;
mod setup;
mod shown;
mod step;

pub use actors::{Ghost, Pacman};
pub(crate) use bounce::{after_bounce, patrolled_cells};
pub use game::{Event, Game, Status};
pub use moves::Input;
pub(crate) use moves::Moves;
pub(crate) use options::{Identity, RuleOption, RuleOptions};
pub(crate) use patrol::Patrol;
pub(crate) use recording::{Recording, Trail};
pub use rules::Rules;
pub(crate) use rules::{Aim, Eaten, Fright, Mind, Pace, Respawn, Stacking, Steering};
pub(crate) use set::LevelSetup;
pub(crate) use setup::{DELAYS, GHOSTS, LIVES, RuleSet, Setup, Turning};
pub(crate) use shown::Shown;

#[cfg(test)]
mod tests;
