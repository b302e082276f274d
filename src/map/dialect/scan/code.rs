//! Strings and bracketed lists in source code of any language.

use std::ops::Range;

use super::syntax::Flow;
use super::tokens::{Before, Comments, Token, Tokens};

/// With this many items, a list counts as a row even if its brackets are wrong.
const FEWEST_IN_A_ROW: usize = 3;

/// Splits each string at its `\n` escapes, and calls `visit` with the position of the opening quote
/// and each piece.
pub(super) fn strings(
    text: &str,
    from: usize,
    mut visit: impl FnMut(usize, Range<usize>) -> Flow,
) -> Flow {
    for token in Tokens::new(text, from) {
        let Token::String { quoted, content } = token else {
            continue;
        };
        let mut start = content.start;
        for piece in text[content].split("\\n") {
            let row = piece.strip_suffix("\\r").unwrap_or(piece);
            visit(quoted.start, start..start + row.len())?;
            start += piece.len() + "\\n".len();
        }
    }
    Flow::Continue(())
}

/// Calls `visit` with the opening bracket and the first `most` items of each innermost list.
pub(super) fn lists(
    text: &str,
    from: usize,
    most: usize,
    mut visit: impl FnMut(usize, &[Range<usize>]) -> Flow,
) -> Flow {
    let mut open: Option<usize> = None;
    let mut items: Vec<Range<usize>> = Vec::new();
    for token in Tokens::new(text, from) {
        let is_row = items.len() >= FEWEST_IN_A_ROW;
        let is_round = open.is_some_and(|at| text.as_bytes()[at] == b'(');
        let item = match token {
            Token::Word(bytes) | Token::String { quoted: bytes, .. } => bytes,
            // After the first few items of a row, a round bracket is a mistyped cell.
            Token::Open(at, b'(') | Token::Close(at, b')') if is_row && !is_round => at..at + 1,
            Token::Open(at, _) => {
                // A row that has lost its closing bracket ends where the next line opens one.
                if let (Some(start), Some(last)) = (open, items.last())
                    && is_row
                    && text[last.end..at].contains('\n')
                {
                    visit(start, &items)?;
                }
                items.clear();
                open = Some(at);
                continue;
            }
            Token::Close(..) => {
                if let Some(start) = open
                    && items.len() > 1
                {
                    visit(start, &items)?;
                }
                items.clear();
                open = None;
                continue;
            }
        };
        if open.is_some() && items.len() < most {
            items.push(item);
        }
    }
    Flow::Continue(())
}

/// `gap`, which stands between two rows, without its comments and the spaces before them.
pub(super) fn without_comments(gap: &str) -> String {
    let mut comments = Comments::default();
    let mut plain = String::new();
    let mut rest = gap;
    while let Some(ch) = rest.chars().next() {
        let before =
            if plain.ends_with(char::is_whitespace) { Before::Space } else { Before::Code };
        match comments.leading_length(rest, before) {
            Some(length) => {
                plain.truncate(plain.trim_end_matches([' ', '\t']).len());
                rest = &rest[length..];
            }
            None => {
                plain.push(ch);
                rest = &rest[ch.len_utf8()..];
            }
        }
    }
    plain
}
