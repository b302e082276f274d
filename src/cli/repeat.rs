//! The printed command that plays a game again.

use std::path::PathBuf;

use super::source::DialectArgs;
use crate::engine::{Moves, RuleOptions, Setup};
use crate::named::Named;
use crate::text::{shell_path, shell_word};

/// What it takes to print the command that plays a game again.
pub(super) struct Repeat<'a> {
    pub files: &'a [PathBuf],
    pub source: &'a DialectArgs,
    /// What `pacmaze.toml` says of the rules, which the command must be able to overrule.
    pub settings: RuleOptions,
}

impl Repeat<'_> {
    pub fn command(&self, setup: &Setup, seed: u64, moves: &Moves) -> String {
        let mut words = vec!["pacmaze play".to_owned()];
        words.extend(self.files.iter().map(|file| shell_path(file)));
        words.extend(self.source.words());
        words.push(format!("--rules {}", setup.rule_set.name()));
        let defaults = RuleOptions::of(&Setup::new(setup.rule_set)).given();
        let in_settings = self.settings.given();
        for (option, value) in RuleOptions::of(setup).given() {
            let is_default = defaults.contains(&(option, value.clone()));
            let is_in_settings = in_settings.iter().any(|(other, _)| *other == option);
            if setup.rule_set.takes(option) && (!is_default || is_in_settings) {
                words.push(format!("--{} {value}", option.name()));
            }
        }
        words.push(format!("--seed {seed} --moves {}", shell_word(moves.to_string().as_bytes())));
        words.join(" ")
    }
}
