//! The backslash escapes that the strings of most languages share.

use std::borrow::Cow;

/// What a backslash does in a text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Backslash {
    Escapes,
    Literal,
}

/// If `text` begins with an escape, the character that it means and its length in bytes.
pub(super) fn leading_escape(text: &str) -> Option<(char, usize)> {
    match text.as_bytes() {
        [b'\\', ch @ (b'\\' | b'"' | b'\'' | b'/'), ..] => Some((char::from(*ch), 2)),
        [b'\\', b'u', ..] => {
            let length = r"\u0000".len();
            let code = u32::from_str_radix(text.get(2..length)?, 16).ok()?;
            Some((char::from_u32(code)?, length))
        }
        _ => None,
    }
}

/// Replaces each escape by its character. A backslash that begins no known escape is kept.
pub(super) fn unescaped(text: &str) -> Cow<'_, str> {
    if !text.contains('\\') {
        return text.into();
    }
    let mut plain = String::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let (ch, length) = leading_escape(rest).unwrap_or((first, first.len_utf8()));
        plain.push(ch);
        rest = &rest[length..];
    }
    plain.into()
}

/// `text` with a backslash before each backslash, and before each of these `quotes`.
pub(super) fn escaped<'a>(text: &'a str, quotes: &[char]) -> Cow<'a, str> {
    let needs_escape = |ch: char| ch == '\\' || quotes.contains(&ch);
    if !text.contains(needs_escape) {
        return text.into();
    }
    let spell = |ch| needs_escape(ch).then_some('\\').into_iter().chain([ch]);
    text.chars().flat_map(spell).collect()
}
