//! The keys of a rule set that flags, settings and forms may override. All three are made from the
//! description here.

use std::fmt;
use std::ops::RangeInclusive;

use strum::IntoEnumIterator;

use super::by_level::MOST_LEVELS;
use super::format::{Written, not_allowed};
use super::table::{Aim, MOST_GHOSTS, Rules, Stacking, Steering};
use super::values::{integer, one_of};
use crate::support::mistake::Mistake;
use crate::support::text::thousands;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::IntoStaticStr,
    strum::EnumIter,
    strum::EnumString,
)]
#[strum(const_into_str, serialize_all = "lowercase")]
pub(crate) enum RuleOption {
    Ghosts,
    Turning,
    Power,
    Lives,
    Delay,
    Level,
    Boards,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OptionValue {
    Number(u32),
    Word(&'static str),
}

/// The values that an option may have.
#[derive(Clone, Debug)]
pub(crate) enum Domain {
    Numbers(RangeInclusive<u32>),
    Words(Vec<&'static str>),
}

impl RuleOption {
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Ghosts => "how many ghosts",
            Self::Turning => {
                "whether a new direction turns Pac-Man on the spot, moves him a cell, or keeps \
                 him moving"
            }
            Self::Power => "whether a second power pill restarts the power or adds to it",
            Self::Lives => "the lives at the start",
            Self::Delay => "the milliseconds between the ghosts' moves",
            Self::Level => "the level to start at",
            Self::Boards => "how many boards make a win",
        }
    }

    /// What a form calls it.
    pub fn label(self) -> &'static str {
        match self {
            Self::Ghosts => "Ghosts",
            Self::Turning => "Turning",
            Self::Power => "Power",
            Self::Lives => "Lives",
            Self::Delay => "Delay (ms)",
            Self::Level => "Level",
            Self::Boards => "Boards",
        }
    }

    pub fn domain(self) -> Domain {
        match self {
            Self::Ghosts => Domain::Numbers(0..=MOST_GHOSTS),
            Self::Turning => Domain::Words(Steering::iter().map(Into::into).collect()),
            Self::Power => Domain::Words(Stacking::iter().map(Into::into).collect()),
            Self::Lives => Domain::Numbers(1..=5),
            Self::Delay => Domain::Numbers(100..=1000),
            Self::Level | Self::Boards => Domain::Numbers(1..=MOST_LEVELS),
        }
    }

    /// Whether `rules` let this option be changed.
    pub fn fits(self, rules: &Rules) -> bool {
        let is_listed = rules.options.iter().any(|listed| listed.into_str() == self.into_str());
        match self {
            Self::Level | Self::Boards => rules.levels > 1 && rules.goal == Aim::Clear,
            Self::Ghosts => is_listed && !rules.ghosts.is_empty(),
            Self::Delay => is_listed && rules.is_real_time(),
            Self::Turning | Self::Power | Self::Lives => is_listed,
        }
    }

    /// The value in `rules`. `None` if they have no single value, but leave it to the map or to
    /// other keys.
    pub fn value_in(self, rules: &Rules) -> Option<OptionValue> {
        match self {
            Self::Ghosts => rules.ghost_count.map(OptionValue::Number),
            Self::Turning => Some(OptionValue::Word(rules.turning.into())),
            Self::Power => Some(OptionValue::Word(rules.power.into())),
            Self::Lives => Some(OptionValue::Number(rules.lives)),
            Self::Delay => rules.delay.map(OptionValue::Number),
            Self::Level => Some(OptionValue::Number(rules.level)),
            Self::Boards => rules.boards.map(OptionValue::Number),
        }
    }

    /// `value` is from this option's [domain](Self::domain).
    pub(super) fn apply(self, value: OptionValue, rules: &mut Rules) {
        use OptionValue::{Number, Word};
        match (self, value) {
            (Self::Ghosts, Number(count)) => rules.ghost_count = Some(count),
            (Self::Turning, Word(word)) => rules.turning = word.parse().unwrap_or(rules.turning),
            (Self::Power, Word(word)) => rules.power = word.parse().unwrap_or(rules.power),
            (Self::Lives, Number(lives)) => rules.lives = lives,
            (Self::Delay, Number(delay)) => rules.delay = Some(delay),
            (Self::Level, Number(level)) => rules.level = level,
            (Self::Boards, Number(boards)) => rules.boards = Some(boards),
            _ => unreachable!("{value} is not in the domain of {self:?}"),
        }
    }

    /// Reads this option from a settings file.
    pub fn read(self, written: &Written) -> Result<OptionValue, Mistake> {
        let domain = self.domain();
        let (text, words) = match &domain {
            Domain::Numbers(_) => (integer(written).map(|number| number.to_string()), &[][..]),
            Domain::Words(words) => (written.get_ref().as_str().map(str::to_owned), &words[..]),
        };
        let refusal =
            || not_allowed(self.into_str(), written, &domain.to_string(), words.iter().copied());
        text.and_then(|text| domain.parse(&text)).ok_or_else(refusal)
    }
}

impl Domain {
    pub fn parse(&self, text: &str) -> Option<OptionValue> {
        match self {
            Self::Numbers(range) => {
                text.parse().ok().filter(|number| range.contains(number)).map(OptionValue::Number)
            }
            Self::Words(words) => {
                words.iter().copied().find(|word| *word == text).map(OptionValue::Word)
            }
        }
    }
}

impl fmt::Display for Domain {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Numbers(range) => {
                write!(f, "a number from {} to {}", range.start(), thousands(*range.end() as usize))
            }
            Self::Words(words) => f.write_str(&one_of(words.iter().copied())),
        }
    }
}

impl fmt::Display for OptionValue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Word(word) => word.fmt(f),
        }
    }
}
