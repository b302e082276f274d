//! Why a CSV, JSON or Tiled file cannot be read.

use std::ops::Range;

use crate::lint::{Diagnostic, MALFORMED_IMPORT};
use crate::support::lines::Span;
use crate::support::text::visible;

pub(super) type Fault = Box<Diagnostic>;

/// Both texts may quote the file, so control characters in them are escaped.
pub(super) fn fault(message: impl AsRef<str>, help: impl AsRef<str>) -> Fault {
    let diagnostic = Diagnostic::new(visible(message.as_ref()), visible(help.as_ref()));
    Box::new(MALFORMED_IMPORT.on(diagnostic))
}

/// The same fault, pointing at some `bytes` of the file's `text`.
pub(super) fn pointing_at(mut fault: Fault, text: &str, bytes: Range<usize>) -> Fault {
    *fault = fault.at(Span::locate(text, bytes), "here");
    fault
}

/// The same fault, with the part of the file that has it named first.
pub(super) fn within(part: &str, inner: &Fault) -> Fault {
    fault(format!("{part}: {}", inner.message()), inner.help())
}
