//! The output of `pacmaze explain`.

use textwrap::{Options, WordSeparator, WordSplitter};

use super::{Human, Source, with_command};
use crate::lint::{CHECKS, Check, CheckLevel, Levels, Linter, OTHER_CODES, OtherCode};

const WIDEST: usize = 80;

pub(crate) fn list_checks() -> String {
    let checks = CHECKS.map(|check| (check.code, check.level, check.summary));
    let others = OTHER_CODES.map(|other| (other.code, CheckLevel::Error, other.summary));
    let line = |(code, level, summary): (_, CheckLevel, _)| {
        format!("{code:<18} {:<8} {summary}\n", level.into_str())
    };
    checks.into_iter().chain(others).map(line).collect()
}

pub(crate) fn explain_other(other: &OtherCode, human: Human) -> String {
    let heading = format!("{} ({}): {}", other.code, CheckLevel::Error.into_str(), other.summary);
    format!("{}\n\n{}\n", wrapped(&heading, human), wrapped(other.explanation, human))
}

/// The diagnostic comes from running the check on its example, so it cannot become outdated.
pub(crate) fn explain(check: &Check, human: Human) -> String {
    let example = check.example();
    let faults = Linter::new(Levels::pedantic())
        .requiring(check.example_requirements())
        .check(&example)
        .diagnostics;
    let source = Source { name: "map.txt", text: example.text() };
    let fault = faults.into_iter().find(|fault| fault.code() == check.code);
    let shown =
        fault.map(|fault| human.diagnostic(source, &with_command(fault, source.name.as_ref())));
    let width = human.width.min(WIDEST);
    let rows: String = example
        .text()
        .lines()
        .take(9)
        .map(|row| format!("    {}\n", &row[..row.len().min(width.saturating_sub(4))]))
        .collect();
    let Check { code, level, summary, explanation, .. } = check;
    let prose =
        wrapped(&format!("{code} ({}): {summary}\n\n{explanation}", level.into_str()), human);
    format!("{prose}\n\nFor example:\n\n{rows}\n{}", shown.unwrap_or_default())
}

/// Wraps at spaces only, so that flags stay whole.
fn wrapped(text: &str, human: Human) -> String {
    let options = Options::new(human.width.min(WIDEST))
        .word_separator(WordSeparator::AsciiSpace)
        .word_splitter(WordSplitter::NoHyphenation);
    textwrap::fill(text, options)
}
