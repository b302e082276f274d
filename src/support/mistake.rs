//! Mistakes in a settings file.

use std::ops::Range;

/// A mistake in a settings file: what is wrong, what to do, and where.
#[derive(Debug)]
pub(crate) struct Mistake {
    pub message: String,
    pub help: String,
    pub place: Option<Range<usize>>,
}

impl Mistake {
    pub fn new(message: impl ToString, help: impl Into<String>, place: Range<usize>) -> Self {
        Self { message: message.to_string(), help: help.into(), place: Some(place) }
    }

    pub fn of_syntax(error: &toml::de::Error, help: &str) -> Self {
        Self { message: error.message().trim().to_owned(), help: help.into(), place: error.span() }
    }
}
