//! Which checks run, and whether they report warnings or errors.

use std::str::FromStr;

use super::{CHECKS, Check, Level, Severity};
use crate::text::{nearest, visible};

/// What one source, the flags or a settings file, asks for.
#[derive(Clone, Debug, Default)]
pub(crate) struct Settings {
    pub pedantic: bool,
    pub allow: Vec<Selector>,
    pub deny: Vec<Selector>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Selector {
    Warnings,
    Code(&'static str),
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
    pub fn resolve(sources: &[&Settings]) -> Self {
        let asked = |selector| sources.iter().rev().find_map(|source| source.asks(selector));
        let pedantic = sources.iter().any(|source| source.pedantic);
        Self(CHECKS.map(|check| match (check.level, asked(Selector::Code(check.code))) {
            (Level::Error, _) => Some(Severity::Error),
            (_, Some(named)) => named,
            (Level::Pedantic, None) if !pedantic => None,
            (_, None) => asked(Selector::Warnings).unwrap_or(Some(Severity::Warning)),
        }))
    }

    /// Only what keeps a map from being played.
    pub fn errors_only() -> Self {
        Self::resolve(&[&Settings { allow: vec![Selector::Warnings], ..Settings::default() }])
    }

    pub fn pedantic() -> Self {
        Self::resolve(&[&Settings { pedantic: true, ..Settings::default() }])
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

impl Settings {
    fn asks(&self, selector: Selector) -> Option<Option<Severity>> {
        if self.deny.contains(&selector) {
            Some(Some(Severity::Error))
        } else {
            self.allow.contains(&selector).then_some(None)
        }
    }
}

impl Selector {
    /// Reads something to allow, which an error cannot be.
    pub fn allowable(text: &str) -> Result<Self, SelectorError> {
        match Check::named(text) {
            Ok(check) if check.level == Level::Error => {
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

impl super::Diagnostic {
    /// Whether this is about too few starts, or too many.
    pub(crate) fn is_about_starts(&self) -> bool {
        self.code().starts_with("missing-") || self.code().starts_with("duplicate-")
    }

    /// Whether this keeps the map from being played, which a denied warning does not.
    pub(crate) fn is_format_error(&self) -> bool {
        Check::named(self.code()).is_ok_and(|check| check.level == Level::Error)
    }
}
