//! Splits the text of a row into the byte ranges of its cells, with one function for each
//! [`CellSpacing`](super::CellSpacing).

use std::ops::Range;

use super::escape::{Backslash, leading_escape};

/// An escape such as `\\` or `\u2588` is one character.
pub(super) fn characters(
    content: &str,
    backslash: Backslash,
) -> impl Iterator<Item = Range<usize>> {
    let mut at = 0;
    std::iter::from_fn(move || {
        let start = at;
        let rest = &content[start..];
        let first = rest.chars().next()?;
        if first == '\\'
            && backslash == Backslash::Escapes
            && let Some((_, length)) = leading_escape(rest)
        {
            at += length;
        } else {
            at += first.len_utf8();
        }
        Some(start..at)
    })
}

/// Every second character is a cell. Two symbols with no space between them become one cell, so
/// that a lost space is reported as an invalid symbol.
pub(super) fn spaced(
    content: &str,
    characters: impl Iterator<Item = Range<usize>>,
) -> impl Iterator<Item = Range<usize>> {
    let is_space = |bytes: &Range<usize>| &content[bytes.clone()] == " ";
    // The first symbol must fall on a cell and not between two, so an odd indent loses a space.
    let indent = content.len() - content.trim_start_matches(' ').len();
    let mut characters = characters.skip(if indent < content.len() { indent % 2 } else { 0 });
    std::iter::from_fn(move || {
        let mut cell = characters.next()?;
        for next in characters.by_ref() {
            if is_space(&next) {
                break;
            }
            cell.end = next.end;
        }
        Some(cell)
    })
}

/// Splits at commas and semicolons if the row has them, so that a cell may be blank. Otherwise
/// splits at white space.
pub(super) fn separated(content: &str) -> impl Iterator<Item = Range<usize>> {
    let is_mark = |ch: char| ch == ',' || ch == ';';
    // With fewer than one mark for every two words, the marks are typos and spaces separate cells.
    let has_marks = 2 * content.matches(is_mark).count() >= content.split_whitespace().count();
    let pieces = content.split(move |ch| if has_marks { is_mark(ch) } else { ch.is_whitespace() });
    pieces.filter_map(move |piece| {
        let trimmed = piece.trim();
        let token = if trimmed.is_empty() { piece } else { trimmed };
        // The token is a slice of `content`, so their addresses differ by its offset.
        let start = token.as_ptr().addr() - content.as_ptr().addr();
        // Between two marks there is a cell even if it is empty, but not after the last.
        let is_cell = !token.is_empty() || has_marks && start < content.len();
        is_cell.then_some(start..start + token.len())
    })
}
