//! What the checks say about themselves.

use textwrap::{Options, WordSplitter};

use super::{Detail, Human, Source};
use crate::lint::{CHECKS, Check, Levels, Linter};
use crate::map::Draft;
use crate::named::Named;

pub(crate) fn list_checks() -> String {
    CHECKS
        .iter()
        .map(|check| format!("{:<18} {:<8} {}\n", check.code, check.level.name(), check.summary))
        .collect()
}

/// The example is put through the real check, so it cannot fall out of step with it.
pub(crate) fn explain(check: &Check, human: Human) -> String {
    let example = Draft::from_bytes((check.example)());
    let found =
        Linter::new(Levels::pedantic()).for_file("map.txt".as_ref()).check(&example).diagnostics;
    let source = Source { name: "map.txt", text: example.text() };
    let shown = found
        .iter()
        .find(|found| found.code() == check.code)
        .map(|found| human.diagnostic(source, found, Detail::Full));
    let width = human.width.min(80);
    let rows: String = example
        .text()
        .lines()
        .take(9)
        .map(|row| format!("    {}\n", &row[..row.len().min(width.saturating_sub(4))]))
        .collect();
    format!(
        "{}\n\n{}\n\nFor example:\n\n{rows}\n{}",
        textwrap::fill(
            &format!("{} ({}): {}", check.code, check.level.name(), check.summary),
            width
        ),
        textwrap::fill(
            check.explanation,
            Options::new(width).word_splitter(WordSplitter::NoHyphenation)
        ),
        shown.unwrap_or_default(),
    )
}
