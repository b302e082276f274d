//! What a check says about a fault, and how to mend it.

use std::fmt;

use super::fix::{Change, Fix, Safety};
use crate::map::dialect::Dialect;
use crate::map::draft::Span;

/// One cause of trouble in a map, with all its places.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    code: &'static str,
    severity: Severity,
    message: String,
    help: String,
    spans: Vec<Span>,
    /// A few words to put under the first place.
    pub(crate) label: &'static str,
    /// The ways to fix it, the best first.
    pub(crate) fixes: Vec<Fix>,
    pub(crate) lead: Option<Lead>,
}

/// A next step that is not an edit of the map. The command line turns it into a command to run.
#[derive(Clone, Debug)]
pub(crate) enum Lead {
    /// The file is empty, and a map has to be drawn.
    Draw,
    /// The file is a map in this dialect.
    Dialect(Dialect),
    /// The file holds a grid, whose legend could be guessed.
    Detect,
    /// The file is a Tiled map or another export, which has to be converted to text.
    Convert,
    /// This dialect has the floor and doors that a native map lacks.
    FloorAndDoors(Dialect),
}

/// How much a diagnostic matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr)]
#[non_exhaustive]
#[strum(serialize_all = "lowercase")]
pub enum Severity {
    /// The map breaks the format, and cannot be played.
    Error,
    /// The map can be played, but is likely not what its author meant.
    Warning,
}

impl Diagnostic {
    /// The name of the check, such as `uneven-row`. Codes never change.
    pub fn code(&self) -> &'static str {
        self.code
    }

    /// Whether this is an error or a warning.
    pub fn severity(&self) -> Severity {
        self.severity
    }

    /// What is wrong. The wording may change between releases.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// What to do about it. The wording may change between releases.
    pub fn help(&self) -> &str {
        &self.help
    }

    /// Its places in the file, in order; none for a fault such as a missing tile.
    pub fn spans(&self) -> &[Span] {
        &self.spans
    }

    /// The linter adds the code and the severity.
    pub(crate) fn new(message: impl Into<String>, help: impl Into<String>) -> Self {
        Self {
            code: "",
            severity: Severity::Error,
            message: message.into(),
            help: help.into(),
            spans: Vec::new(),
            label: "",
            fixes: Vec::new(),
            lead: None,
        }
    }

    pub(crate) fn coded(self, code: &'static str, severity: Severity) -> Self {
        Self { code, severity, ..self }
    }

    pub(crate) fn at(self, spans: impl IntoIterator<Item = Span>, label: &'static str) -> Self {
        Self { spans: spans.into_iter().collect(), label, ..self }
    }

    pub(crate) fn with_help(self, help: String) -> Self {
        Self { help, ..self }
    }

    pub(super) fn leading_to(self, lead: Lead) -> Self {
        Self { lead: Some(lead), ..self }
    }

    /// Names the maze in the message, for a fault that has no span to show which maze it is in.
    pub(super) fn in_maze(self, number: usize) -> Self {
        Self { message: format!("maze {number}: {}", self.message), ..self }
    }

    pub(super) fn fixed_by(self, safety: Safety, title: &str, change: Change) -> Self {
        self.offering(Some(Fix { safety, title: title.to_owned(), change }))
    }

    pub(super) fn offering(mut self, fix: Option<Fix>) -> Self {
        self.fixes.extend(fix);
        self
    }

    /// Such as `error[uneven-row]`.
    pub(crate) fn heading(&self) -> String {
        format!("{}[{}]", <&str>::from(self.severity), self.code)
    }

    /// The fix that may be applied automatically, if there is one.
    pub(crate) fn automatic_fix(&self) -> Option<&Fix> {
        self.fixes.iter().find(|fix| fix.safety != Safety::Lossy)
    }
}

/// `line:column: severity[code]: message`; a fault without a place is put at `1:1`.
impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (line, column) = self.spans.first().map_or((1, 1), |span| (span.line(), span.column()));
        write!(f, "{line}:{column}: {}: {}", self.heading(), self.message)
    }
}
