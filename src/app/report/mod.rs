//! Turns results into text for people and JSON for tools. Nothing here prints.
//!
//! [`Human`] holds a terminal's width and [`Appearance`], and draws a diagnostic in its [`Source`]
//! with miette. [`short`], [`github`] and [`json`] give the same diagnostic to tools. The other
//! files each format one kind of result, such as a game's state, a solver's verdict, a playtest,
//! the [`Tested`] maps of a set, or the [`Review`] of a change to a maze.

mod changes;
mod dialect;
mod diff;
mod explain;
mod game;
mod human;
mod leads;
mod machine;
mod playtest;
mod rule_sets;
mod set;
mod snippet;
mod solution;
mod suggestions;
mod why;

pub(crate) use changes::{Review, review, reviews_json};
pub(crate) use dialect::{detection, picked_starts, some_paths};
pub(crate) use diff::{diff, visible_diff, visible_lines};
pub(crate) use explain::{explain, explain_other, list_checks};
pub(crate) use game::{board, state_json};
pub(crate) use leads::with_command;
use machine::to_json;
pub(crate) use machine::{github, json, short};
pub(crate) use playtest::{playtest, playtest_json};
pub(crate) use rule_sets::{list_rule_sets, rule_set_table};
pub(crate) use set::{Tested, playtest_table, playtests_json};
pub(crate) use snippet::Detail;
pub(crate) use solution::{
    SeedCounts, Solved, against_par, finding, seeds, solution_json, solution_table, solutions_json,
    verdict,
};
pub(crate) use suggestions::{effect, hint, suggestions, suggestions_json, unit_of_difficulty};
pub(crate) use why::why_in_brief;

/// How to lay out text for a person to read.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Human {
    pub appearance: Appearance,
    pub width: usize,
}

/// What a terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Appearance {
    pub color: bool,
    pub unicode: bool,
}

impl Appearance {
    /// The text in that style, or as it is where there is no colour.
    pub fn styled(self, text: &str, style: anstyle::Style) -> String {
        if self.color { format!("{style}{text}{style:#}") } else { text.to_owned() }
    }
}

/// A text, with the name to show for it.
#[derive(Clone, Copy)]
pub(crate) struct Source<'a> {
    pub name: &'a str,
    pub text: &'a str,
}

#[cfg(test)]
mod tests;
