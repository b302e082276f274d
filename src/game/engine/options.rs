//! The rule options as one source gives them: the command line, or a table of settings.

use strum::IntoEnumIterator;

use super::{RuleSet, Setup, Stacking, Turning};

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

/// An option that only some rule sets have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumIter)]
#[strum(const_into_str, serialize_all = "lowercase")]
pub(crate) enum RuleOption {
    Ghosts,
    Turning,
    Power,
    Lives,
    Delay,
}

/// How a player may make Pac-Man their own. It changes nothing in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Identity {
    None,
    Id,
    Colour,
}

impl RuleSet {
    /// The options that this rule set takes. Flags, settings and the editor's form all use this
    /// list.
    pub fn options(self) -> &'static [RuleOption] {
        use RuleOption::{Delay, Ghosts, Lives, Power, Turning};
        match self {
            Self::Turns => &[Ghosts, Turning, Power],
            Self::Arcade => &[],
            Self::Survival => &[Ghosts, Lives, Delay],
        }
    }

    pub fn takes(self, option: RuleOption) -> bool {
        self.options().contains(&option)
    }

    pub fn identity(self) -> Identity {
        match self {
            Self::Turns => Identity::None,
            Self::Arcade => Identity::Id,
            Self::Survival => Identity::Colour,
        }
    }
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

    /// These options, with each that is not given taken from `weaker`.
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

    /// The value of `option` as a user writes it, if it is given.
    pub fn value(&self, option: RuleOption) -> Option<String> {
        let number = |number: Option<usize>| number.map(|number| number.to_string());
        match option {
            RuleOption::Ghosts => number(self.ghosts),
            RuleOption::Turning => self.turning.map(|turning| turning.into_str().to_owned()),
            RuleOption::Power => self.power.map(|power| power.into_str().to_owned()),
            RuleOption::Lives => number(self.lives),
            RuleOption::Delay => number(self.delay),
        }
    }

    pub fn given(&self) -> impl Iterator<Item = RuleOption> {
        RuleOption::iter().filter(|option| self.value(*option).is_some())
    }

    /// The first option that is given although `rule_set` does not take it.
    pub fn misfit(&self, rule_set: RuleSet) -> Option<RuleOption> {
        self.given().find(|option| !rule_set.takes(*option))
    }
}
