//! The game: one step function, driven by rules that are plain data. Reads no clock.

mod game;
mod minds;
mod moves;
mod options;
mod patrol;
mod recording;
mod rules;
mod setup;
mod step;

pub(crate) use game::Shown;
pub use game::{Event, Game, Ghost, Input, Pacman, Status};
pub(crate) use minds::{after_bounce, patrolled_cells};
pub(crate) use moves::Moves;
pub(crate) use options::{Identity, RuleOption, RuleOptions};
pub(crate) use patrol::Patrol;
pub(crate) use recording::{Recording, Trail};
pub use rules::Rules;
pub(crate) use rules::{Aim, Eaten, Fright, Mind, Pace, Respawn, Stacking, Steering};
pub(crate) use setup::{DELAYS, GHOSTS, LIVES, RuleSet, Setup, Turning};

#[cfg(test)]
mod tests;
