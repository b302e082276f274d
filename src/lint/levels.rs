//! Which checks run, and whether they report warnings or errors.

use std::str::FromStr;

use super::{CHECKS, Check, CheckLevel, Severity};
use crate::support::text::{nearest, visible};

/// What one source, the flags or a settings file, asks for.
#[derive(Clone, Debug, Default)]
pub(crate) struct LevelChoices {
    pub pedantic: bool,
    pub allow: Vec<Selector>,
    pub deny: Vec<Selector>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Selector {
    Warnings,
    Code(&'static str),
}

#[derive(Clone, Copy)]
enum Wish {
    Allow,
    Deny,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum SelectorError {
    #[error("there is no check called `{typed}`")]
    Unknown { typed: String, nearest: Option<&'static str> },
    #[error("`{0}` is an error, and errors cannot be allowed")]
    AllowedError(&'static str),
}

/// The severity of each check, in the order of [`CHECKS`]; `None` where it is off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Levels([Option<Severity>; CHECKS.len()]);

impl Levels {
    /// Later sources win over earlier ones, but a named code always beats `warnings`.
    pub fn resolve(sources: &[&LevelChoices]) -> Self {
        let wish = |selector| sources.iter().rev().find_map(|source| source.wish_for(selector));
        let pedantic = sources.iter().any(|source| source.pedantic);
        let for_warnings = wish(Selector::Warnings);
        Self(CHECKS.map(|check| {
            let named = wish(Selector::Code(check.code));
            match named.or(for_warnings) {
                _ if check.level == CheckLevel::Error => Some(Severity::Error),
                _ if check.level == CheckLevel::Pedantic && !pedantic && named.is_none() => None,
                Some(Wish::Allow) => None,
                Some(Wish::Deny) => Some(Severity::Error),
                None => Some(Severity::Warning),
            }
        }))
    }

    /// Only what keeps a map from being played.
    pub fn errors_only() -> Self {
        Self(CHECKS.map(|check| check.stops_play().then_some(Severity::Error)))
    }

    pub fn pedantic() -> Self {
        Self::resolve(&[&LevelChoices { pedantic: true, ..LevelChoices::default() }])
    }

    pub(super) fn enabled(&self) -> impl Iterator<Item = (&'static Check, Severity)> {
        CHECKS.into_iter().zip(self.0).filter_map(|(check, severity)| Some((check, severity?)))
    }
}

impl Default for Levels {
    fn default() -> Self {
        Self::resolve(&[])
    }
}

impl LevelChoices {
    fn wish_for(&self, selector: Selector) -> Option<Wish> {
        if self.deny.contains(&selector) {
            Some(Wish::Deny)
        } else if self.allow.contains(&selector) {
            Some(Wish::Allow)
        } else {
            None
        }
    }
}

impl Selector {
    /// Parses a code for `--allow`. An error cannot be allowed.
    pub fn allowable(text: &str) -> Result<Self, SelectorError> {
        match Check::named(text) {
            Ok(check) if check.level == CheckLevel::Error => {
                Err(SelectorError::AllowedError(check.code))
            }
            _ => text.parse(),
        }
    }
}

impl FromStr for Selector {
    type Err = SelectorError;

    fn from_str(text: &str) -> Result<Self, SelectorError> {
        if text == "warnings" {
            Ok(Self::Warnings)
        } else {
            Check::named(text).map(|check| Self::Code(check.code))
        }
    }
}

impl Check {
    pub fn named(code: &str) -> Result<&'static Self, SelectorError> {
        CHECKS.into_iter().find(|check| check.code == code).ok_or_else(|| SelectorError::Unknown {
            typed: visible(code),
            nearest: nearest(code, CHECKS.map(|check| check.code)),
        })
    }
}

impl SelectorError {
    pub fn help(&self) -> String {
        match self {
            Self::Unknown { nearest: Some(code), .. } => format!("did you mean `{code}`?"),
            Self::Unknown { .. } => "`pacmaze explain` lists the checks".into(),
            Self::AllowedError(_) => {
                "a map with errors cannot be played; only warnings can be allowed".into()
            }
        }
    }
}
