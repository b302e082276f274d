//! Diagnostics for tools. Each function gives one diagnostic, without a line end.

use std::fmt::Write;

use serde::Serialize;

use crate::lint::Diagnostic;
use crate::support::text::{steers_terminal, visible};

const MOST_SPANS: usize = 1000;

pub(crate) fn short(file: &str, diagnostic: &Diagnostic) -> String {
    visible(&format!("{file}:{diagnostic}"))
}

/// A workflow command, which GitHub shows on the line in a pull request.
pub(crate) fn github(file: &str, diagnostic: &Diagnostic) -> String {
    let data =
        |text: &str| visible(&text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A"));
    // GitHub shows ten annotations of a kind; for the rest, the log line has to give the place.
    let (line, column) =
        diagnostic.spans().first().map_or((1, 1), |span| (span.line(), span.column()));
    let message =
        data(&format!("{file}:{line}:{column}: {}\n{}", diagnostic.message(), diagnostic.help()));
    let file = data(file).replace(':', "%3A").replace(',', "%2C");
    let place = diagnostic
        .spans()
        .first()
        .map(|span| format!(",line={line},col={column},endColumn={}", column + span.length() - 1));
    let (severity, code) = (<&str>::from(diagnostic.severity()), diagnostic.code());
    format!("::{severity} file={file}{},title={code}::{message}", place.unwrap_or_default())
}

pub(crate) fn json(file: &str, diagnostic: &Diagnostic) -> String {
    #[derive(Serialize)]
    struct DiagnosticJson<'a> {
        file: &'a str,
        code: &'a str,
        severity: &'a str,
        message: &'a str,
        help: &'a str,
        spans: Vec<SpanJson>,
        fix: Option<&'a str>,
    }
    #[derive(Serialize)]
    struct SpanJson {
        line: usize,
        column: usize,
        length: usize,
    }
    let spans = diagnostic.spans().iter().take(MOST_SPANS).map(|span| SpanJson {
        line: span.line(),
        column: span.column(),
        length: span.length(),
    });
    to_json(&DiagnosticJson {
        file,
        code: diagnostic.code(),
        severity: diagnostic.severity().into(),
        message: diagnostic.message(),
        help: diagnostic.help(),
        spans: spans.collect(),
        fix: diagnostic.automatic_fix().map(|fix| fix.safety.into_str()),
    })
}

/// JSON on one line. Also escapes DEL, C1 controls and bidirectional marks, which serde_json keeps.
pub(crate) fn to_json(value: &impl Serialize) -> String {
    let json = serde_json::to_string(value).expect("our records have only string keys");
    let mut safe = String::with_capacity(json.len());
    for ch in json.chars() {
        if steers_terminal(ch) {
            let _ = write!(safe, "\\u{:04x}", u32::from(ch));
        } else {
            safe.push(ch);
        }
    }
    safe
}
