//! The printed command that plays a game again.

use std::path::PathBuf;

use strum::IntoEnumIterator;

use super::source::DialectArgs;
use crate::game::engine::{LevelSetup, Moves};
use crate::game::rules::{RuleOption, RuleOptions, Setup};
use crate::support::text::{shell_path, shell_word};

pub(super) struct Repeat<'a> {
    pub files: &'a [PathBuf],
    pub source: &'a DialectArgs,
    /// Each level's rule options in `pacmaze.toml`, which the command may have to override.
    pub settings: &'a [RuleOptions],
}

impl Repeat<'_> {
    pub fn command(&self, levels: &[LevelSetup], moves: &Moves) -> String {
        let moves = shell_word(moves.to_string().as_bytes());
        format!("{} {} --moves {moves}", self.without_moves("play", levels), seed_flag(levels))
    }

    /// A flag applies to every level, so it is printed only where the `levels` agree. Where they
    /// differ, no flag was given, and their settings will make them differ in the same way again.
    pub fn without_moves(&self, subcommand: &str, levels: &[LevelSetup]) -> String {
        let mut words = vec![format!("pacmaze {subcommand}")];
        words.extend(self.files.iter().map(|file| shell_path(file)));
        words.extend(self.source.words());
        if let Some(rule_set) = shared(levels.iter().map(|level| level.setup.name())) {
            words.push(format!("--rules {}", shell_word(rule_set.as_bytes())));
        }
        words.extend(RuleOption::iter().filter_map(|option| self.flag(option, levels)));
        words.join(" ")
    }

    /// `None` if the game is the same without this flag.
    fn flag(&self, option: RuleOption, levels: &[LevelSetup]) -> Option<String> {
        // A set has a board for each map, and refuses the flag.
        if option == RuleOption::Boards && levels.len() > 1 {
            return None;
        }
        let setups = levels.iter().map(|level| &level.setup);
        let mut setups = setups.filter(|setup| setup.rule_set.takes(option));
        let value = shared(setups.clone().map(|setup| setup.value(option)))??;
        let is_default =
            setups.all(|setup: &Setup| Some(value) == option.value_in(&setup.rule_set.rules));
        let is_in_settings =
            self.settings.iter().any(|settings| settings.values.contains_key(&option));
        (!is_default || is_in_settings).then(|| format!("--{} {value}", option.into_str()))
    }
}

fn seed_flag(levels: &[LevelSetup]) -> String {
    let seeds = levels.iter().map(|level| level.seed().to_string());
    match shared(seeds.clone()) {
        Some(seed) => format!("--seed {seed}"),
        None => format!("--level-seeds {}", shell_word(Vec::from_iter(seeds).join(",").as_bytes())),
    }
}

/// The common value, if all `values` are equal.
fn shared<T: PartialEq>(mut values: impl Iterator<Item = T>) -> Option<T> {
    let first = values.next()?;
    values.all(|value| value == first).then_some(first)
}
