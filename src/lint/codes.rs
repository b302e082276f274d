//! The codes of faults that no check finds, because they are not in a map.

use super::{Diagnostic, Severity};

/// A code that is printed like a check's, and explained like one.
#[derive(Debug)]
pub(crate) struct OtherCode {
    pub code: &'static str,
    pub summary: &'static str,
    pub explanation: &'static str,
}

pub(crate) const OTHER_CODES: [&OtherCode; 3] = [&INVALID_CONFIG, &MALFORMED_IMPORT, &DOES_NOT_FIT];

pub(crate) const INVALID_CONFIG: OtherCode = OtherCode {
    code: "invalid-config",
    summary: "a mistake in `pacmaze.toml`",
    explanation: "The nearest pacmaze.toml above a map holds its settings. While that file \
        cannot be read, or has an invalid key, code or pattern, the maps below it \
        are not checked, and the status is 2.",
};

pub(crate) const MALFORMED_IMPORT: OtherCode = OtherCode {
    code: "malformed-import",
    summary: "a file to convert that breaks its own format",
    explanation: "The file has a cell or a row that its own game would not load, so there is \
        nothing certain to convert, and nothing is written. Fix the place that the error points \
        at, or name the right format with --from.",
};

pub(crate) const DOES_NOT_FIT: OtherCode = OtherCode {
    code: "does-not-fit",
    summary: "a map that is too large for the format to convert it to",
    explanation: "Some games load maps of one size only: pacman4console's are 28x29. A smaller \
        map is padded with wall, but a larger one would lose cells, so nothing is written.",
};

impl OtherCode {
    pub fn on(&self, fault: Diagnostic) -> Diagnostic {
        fault.coded(self.code, Severity::Error)
    }
}
