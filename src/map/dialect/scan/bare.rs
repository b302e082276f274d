//! Reads each line as a row, whether the lines are a whole file or the inside of a multi-line
//! string.

use std::collections::BTreeSet;
use std::ops::Range;

use super::syntax::Flow;
use crate::support::lines::lines;

/// Longer quotes come first, so that `"""` is not mistaken for `"`.
const QUOTES: [&str; 4] = ["\"\"\"", "'''", "`", "\""];
const COMMENT_SIGNS: [&str; 6] = [" //", " # ", " ; ", " % ", " -- ", " <- "];

/// Calls `visit` with each line's start and its content. The content leaves out a trailing comment,
/// and any code outside a multi-line string that opens or closes on the line.
pub(super) fn lines_from(
    text: &str,
    from: usize,
    mut visit: impl FnMut(usize, Range<usize>) -> Flow,
) -> Flow {
    let rest = &text[from..];
    for line in lines(rest) {
        let content = inside_quotes(without_comment(line.text(rest)));
        let start = from + line.start;
        visit(start, start + content.start..start + content.end)?;
    }
    Flow::Continue(())
}

/// Removes a trailing comment. Many mazes use comment signs as symbols, so a sign counts only if a
/// space comes before it and nothing but words comes after it.
fn without_comment(line: &str) -> &str {
    let is_words = |text: &str| {
        let is_prose = |ch: char| ch.is_alphanumeric() || " ,:'()!?-".contains(ch);
        // A run of pills such as `oooo` is no word.
        let has_word = |word: &str| BTreeSet::from_iter(word.to_lowercase().chars()).len() >= 3;
        text.trim_end().trim_end_matches('.').chars().all(is_prose)
            && text.split(|ch: char| !ch.is_alphabetic()).any(has_word)
    };
    // A fast path: most lines do not end like a sentence, and so have no comment.
    if !line.trim_end().trim_end_matches(['.', ')', '!', '?']).ends_with(char::is_alphanumeric) {
        return line;
    }
    let start = |sign: &str| line.rfind(sign).filter(|at| is_words(&line[at + sign.len()..]));
    match COMMENT_SIGNS.into_iter().filter_map(start).min().map(|at| line[..at].trim_end()) {
        Some(row) if !row.is_empty() => row,
        _ => line,
    }
}

/// The part of `line` inside a multi-line string that opens or closes on it, or else the whole
/// line.
fn inside_quotes(line: &str) -> Range<usize> {
    // C and Rust continue a string on the next line with a backslash.
    let line = line.strip_suffix("\\n\\").unwrap_or(line);
    let Some((first, quote)) = unclosed_quote(line) else {
        return 0..line.len();
    };
    let before = &line[..first];
    let after = &line[first + quote.len()..];
    let ends_statement = before.trim().is_empty() && after.starts_with([';', ')']);
    if ends_statement || is_closing(after) && !is_opening(before) {
        // The last row may end in the `)` of a C++ raw string, or in a `\n` escape.
        0..before.strip_suffix([')']).or(before.strip_suffix("\\n")).unwrap_or(before).len()
    } else if is_opening(before) {
        let is_raw_cpp = before.ends_with('R') && after.starts_with('(');
        let bracket = if is_raw_cpp { "(" } else { "" };
        first + quote.len() + bracket.len()..line.len()
    } else {
        0..line.len()
    }
}

/// The first quote that has no partner on its line, and where it is. Whole strings before it are
/// passed over, as in `load("one", """`.
fn unclosed_quote(line: &str) -> Option<(usize, &'static str)> {
    let mut at = 0;
    loop {
        let first = at + line[at..].find(['"', '\'', '`'])?;
        let long_quote = QUOTES.into_iter().find(|quote| line[first..].starts_with(quote));
        let quote = long_quote.unwrap_or("'");
        let start = first + quote.len();
        match line[start..].find(quote) {
            Some(length) => at = start + length + quote.len(),
            // An apostrophe never opens a multi-line string.
            None => return Some((first, long_quote?)),
        }
    }
}

/// Whether a string would begin after this: `maze = `, `load(`, `R` and the like.
fn is_opening(before: &str) -> bool {
    let code = before.trim_end_matches(['R', 'r', '#', '@']).trim_end();
    let follows_string = code.ends_with("\",") || code.ends_with("',");
    before.trim().is_empty() || code.ends_with(['=', '(', ':', '[', '{']) || follows_string
}

/// Whether a string would end before this: nothing, `;`, `)`, `.split()` and the like.
fn is_closing(after: &str) -> bool {
    let code = after.strip_prefix('#').unwrap_or(after).trim_start();
    let is_method = |name: &str| name.starts_with(|ch: char| ch.is_ascii_lowercase());
    after.trim().is_empty()
        || code.starts_with([';', ',', ')', ']', '}'])
        || code.strip_prefix('.').is_some_and(is_method)
}
