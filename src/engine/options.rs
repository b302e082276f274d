//! The rule options as one source gives them: the command line, or a table of settings.

use super::{RuleSet, Setup, Stacking, Turning};
use crate::named::Named;

/// `None` leaves an option to another source, or to its default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct RuleOptions {
    pub rule_set: Option<RuleSet>,
    pub seed: Option<u64>,
    pub ghosts: Option<usize>,
    pub turning: Option<Turning>,
    pub power: Option<Stacking>,
    pub lives: Option<usize>,
    pub delay: Option<usize>,
}

/// An option that only some rule sets have, and its value.
#[derive(PartialEq)]
pub(crate) struct Particular {
    pub name: &'static str,
    pub owners: &'static [RuleSet],
    pub value: String,
}

impl RuleOptions {
    /// Every option of `setup`.
    pub fn of(setup: &Setup) -> Self {
        Self {
            rule_set: Some(setup.rule_set),
            seed: None,
            ghosts: setup.ghosts,
            turning: Some(setup.turning),
            power: Some(setup.power),
            lives: Some(setup.lives),
            delay: Some(setup.delay),
        }
    }

    /// These, and those of `weaker` where these say nothing.
    pub fn over(self, weaker: Self) -> Self {
        Self {
            rule_set: self.rule_set.or(weaker.rule_set),
            seed: self.seed.or(weaker.seed),
            ghosts: self.ghosts.or(weaker.ghosts),
            turning: self.turning.or(weaker.turning),
            power: self.power.or(weaker.power),
            lives: self.lives.or(weaker.lives),
            delay: self.delay.or(weaker.delay),
        }
    }

    pub fn setup(&self) -> Setup {
        let default = Setup::new(self.rule_set.unwrap_or(RuleSet::Turns));
        Setup {
            ghosts: self.ghosts,
            turning: self.turning.unwrap_or(default.turning),
            power: self.power.unwrap_or(default.power),
            lives: self.lives.unwrap_or(default.lives),
            delay: self.delay.unwrap_or(default.delay),
            ..default
        }
    }

    /// Those that are given.
    pub fn particulars(&self) -> Vec<Particular> {
        use RuleSet::{Survival, Turns};
        let number = |number: Option<usize>| number.map(|it| it.to_string());
        let all: [(_, &[_], _); 5] = [
            ("ghosts", &[Turns, Survival], number(self.ghosts)),
            ("turning", &[Turns], self.turning.map(|it| it.name().to_owned())),
            ("power", &[Turns], self.power.map(|it| it.name().to_owned())),
            ("lives", &[Survival], number(self.lives)),
            ("delay", &[Survival], number(self.delay)),
        ];
        let given = |(name, owners, value): (_, _, Option<_>)| {
            Some(Particular { name, owners, value: value? })
        };
        all.into_iter().filter_map(given).collect()
    }

    /// The first that is given although `rule_set` does not have it.
    pub fn misfit(&self, rule_set: RuleSet) -> Option<Particular> {
        self.particulars().into_iter().find(|option| !option.owners.contains(&rule_set))
    }
}
