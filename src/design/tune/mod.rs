//! Difficulty to order: here the generator, the bots and the solver meet.
//!
//! - [`Workbench`] lists the small [`Change`]s that a maze allows.
//! - A [`Trial`] says who plays, and under which rules. It [races](Trial::race) mazes against each
//!   other by successive halving.
//! - [`suggest()`] ranks the changes that grant a [`Wish`].
//! - [`with_difficulty`] races new mazes, and then climbs towards its target by changes.
//! - [`Puzzle`] tries small random maps on the solver, until one has the wanted par.
//!
//! The best of many noisy trials always looks better than it is. So a search uses seeds of its own,
//! and every figure that leaves this module is measured afresh, on the seeds of a playtest. Budgets
//! count work, so a result is the same on any machine.

mod changes;
mod corridors;
mod difficulty;
mod puzzle;
mod race;
mod suggest;

pub(crate) use changes::{Change, Workbench};
pub(crate) use difficulty::{TOLERANCE, with_difficulty};
pub(crate) use puzzle::{PARS, Puzzle};
pub(crate) use race::Trial;
pub(crate) use suggest::{NoSuggestion, Suggestion, Wish, suggest};

#[cfg(test)]
mod tests;
