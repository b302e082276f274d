//! The rules of a game, as data. The engine never asks which rule set it runs.
//!
//! [`Rules`] is one table, and [`table`] is its only description: each key with its meaning, and a
//! [`Format`](format::Format) that reads it, checks its limits and prints it. A [`RuleSet`] is such
//! a table with a name. The built-in sets are read from `built_in.toml`, and a user's own from
//! `pacmaze.toml`, by the same code.
//!
//! A [`RuleOption`] is a key that flags and settings may override. [`RuleOptions`] holds what one
//! source says, and resolves to a [`Setup`]: a rule set with the options that apply to it.
//!
//! The table speaks of seconds and speeds. For the engine, [`LevelRules`] turns one level of it
//! into [`Ticks`] and [`Pace`]s, with a [`Character`] for each ghost.

mod by_level;
mod format;
mod level;
mod minds;
mod options;
mod pace;
mod ratio;
mod sets;
mod setup;
mod table;
mod values;

pub(crate) use format::{PrintedKey, Written, in_file_order, not_allowed, unknown_key};
pub(crate) use level::{Character, LevelRules};
pub(crate) use minds::Mind;
pub(crate) use options::{Domain, OptionValue, RuleOption};
pub(crate) use pace::{Gait, Pace, STEP, Ticks};
pub use sets::InvalidRules;
pub(crate) use sets::{RuleSet, RuleSets};
pub(crate) use setup::{BadSetup, RuleOptions, Setup};
pub use table::Rules;
pub(crate) use table::{
    AfterEaten, Aim, FrightColour, Identity, Respawn, Stacking, Steering, Streak, Timing,
};

#[cfg(test)]
mod tests;
