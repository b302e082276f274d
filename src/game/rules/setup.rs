//! From what flags and settings say, to the rules that are played.

use std::collections::BTreeMap;

use strum::IntoEnumIterator;

use super::options::{OptionValue, RuleOption};
use super::sets::{RuleSet, RuleSets};
use super::table::Rules;
use crate::support::text::{count, list, nearest, visible};

/// The choice of rules as one source gives it: the command line, or a table of settings. Whatever
/// is missing is left to another source, or to its default.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct RuleOptions {
    pub rule_set: Option<String>,
    pub seed: Option<u64>,
    pub values: BTreeMap<RuleOption, OptionValue>,
    /// The sets that `rule_set` may name.
    pub known: RuleSets,
}

/// A rule set, with values for some of the options that it takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub rule_set: RuleSet,
    values: BTreeMap<RuleOption, OptionValue>,
}

/// Why options make no game: what is wrong, and what to do.
#[derive(Debug)]
pub(crate) struct BadSetup {
    pub message: String,
    pub help: String,
}

impl RuleOptions {
    /// These options, with each that is not given taken from `weaker`.
    pub fn over(&self, weaker: &Self) -> Self {
        Self {
            rule_set: self.rule_set.clone().or_else(|| weaker.rule_set.clone()),
            seed: self.seed.or(weaker.seed),
            values: weaker.values.iter().chain(&self.values).map(|(k, v)| (*k, *v)).collect(),
            known: self.known.clone().or(weaker.known.clone()),
        }
    }

    /// The chosen rule set. It ignores the options that it does not take, since settings may give
    /// those for other maps.
    pub fn setup(&self) -> Result<Setup, BadSetup> {
        let name = self.rule_set.as_deref().unwrap_or(RuleSet::DEFAULT);
        let rule_set =
            self.known.named(name).ok_or_else(|| BadSetup::unknown(name, &self.known))?;
        Setup::new(rule_set.clone()).with_all(&self.values).checked()
    }
}

impl Setup {
    pub fn new(rule_set: RuleSet) -> Self {
        Self { rule_set, values: BTreeMap::new() }
    }

    /// This setup with an option changed, if its rule set takes that option.
    pub fn with(mut self, option: RuleOption, value: OptionValue) -> Self {
        if option.fits(&self.rule_set.rules) {
            self.values.insert(option, value);
        }
        self
    }

    /// Refuses a level to start at that the rule set lacks.
    pub fn checked(self) -> Result<Self, BadSetup> {
        let levels = self.rule_set.rules.levels;
        match self.value(RuleOption::Level) {
            Some(OptionValue::Number(level)) if level > levels => Err(BadSetup {
                message: format!("the {} rules have no level {level}", self.name()),
                help: format!("they have {}", count(levels as usize, "level")),
            }),
            _ => Ok(self),
        }
    }

    /// Another rule set, with those of these options that it takes.
    pub fn under(&self, rule_set: RuleSet) -> Self {
        Self::new(rule_set).with_all(&self.values)
    }

    fn with_all(self, values: &BTreeMap<RuleOption, OptionValue>) -> Self {
        values.iter().fold(self, |setup, (option, value)| setup.with(*option, *value))
    }

    /// This setup as the solver and playtests take it, which may be with fewer boards.
    pub fn for_testing(self) -> Self {
        let rules = self.rules();
        match rules.test_boards.filter(|_| rules.boards.is_none()) {
            Some(boards) => {
                self.with(RuleOption::Boards, OptionValue::Number(boards.min(rules.board_count())))
            }
            None => self,
        }
    }

    pub fn name(&self) -> &str {
        &self.rule_set.name
    }

    pub fn rules(&self) -> Rules {
        let mut rules = self.rule_set.rules.as_ref().clone();
        for (option, value) in &self.values {
            option.apply(*value, &mut rules);
        }
        rules
    }

    /// The value that `option` was given, or else the one that the rule set has.
    pub fn value(&self, option: RuleOption) -> Option<OptionValue> {
        self.values.get(&option).copied().or_else(|| option.value_in(&self.rule_set.rules))
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self::new(RuleSet::expect(RuleSet::DEFAULT))
    }
}

impl RuleSet {
    pub fn takes(&self, option: RuleOption) -> bool {
        option.fits(&self.rules)
    }

    /// The options that this rule set takes.
    pub fn options(&self) -> impl Iterator<Item = RuleOption> {
        RuleOption::iter().filter(|option| self.takes(*option))
    }
}

impl BadSetup {
    /// No set among those `known` has this `name`.
    pub fn unknown(name: &str, known: &RuleSets) -> Self {
        let guess = nearest(&name.to_lowercase(), known.names());
        let guess = guess.map(|name| format!("did you mean `{name}`? ")).unwrap_or_default();
        let names = list(&Vec::from_iter(known.names().map(str::to_owned)));
        Self {
            message: format!("there is no rule set `{}`", visible(name)),
            help: format!(
                "{guess}there are {names}, and [rule-sets.NAME] in pacmaze.toml adds one"
            ),
        }
    }
}
