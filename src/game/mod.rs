//! Playing a maze: by a person, by a bot, or by the solver.
//!
//! - A [`Maze`](maze::Maze) is a draft without errors, with its cells as a graph and the shortest
//!   paths in that graph.
//! - [`Rules`](rules::Rules) are one table, which is built in or read from the user's settings.
//! - A maze, rules and a seed make a [`Game`](engine::Game). `Game::step` is the only way that a
//!   game changes, and it reads no clock.
//! - A [`LiveGame`](live::LiveGame) adds a clock and a player's keys, and a `Briefing` explains the
//!   rules to that player.
//! - A [`Bot`](bots::Bot) chooses an input from a [`Sight`](bots::Sight), which holds only what a
//!   player could see.
//! - The solver, in `solve`, knows the seed too. It looks for the shortest win, or a proof that
//!   there is none.
//! - A `Playtest` runs the solver and many games of a bot, and sums them up as `Statistics`.
//!
//! Budgets count work and not time, so every result repeats.

pub(crate) mod bots;
#[cfg(feature = "cli")]
pub(crate) mod briefing;
pub(crate) mod engine;
pub(crate) mod live;
pub(crate) mod maze;
#[cfg(feature = "cli")]
pub(crate) mod playtest;
pub(crate) mod rules;
#[cfg(feature = "cli")]
pub(crate) mod solve;
