//! Strings and bracketed lists in source code of any language.
//!
//! Only quotes, brackets and the usual comments are known. A string ends with its line, so what
//! is misread spoils no more than that line.

use std::ops::Range;

use super::syntax::Flow;

/// Visits each string's opening quote, with each piece of it between `\n` escapes.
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
            start += piece.len() + 2;
        }
    }
    Flow::Continue(())
}

/// Visits the opening bracket of each list that holds no other, with at most `most` of its items.
pub(super) fn lists(
    text: &str,
    from: usize,
    most: usize,
    mut visit: impl FnMut(usize, &[Range<usize>]) -> Flow,
) -> Flow {
    let mut open: Option<usize> = None;
    let mut items: Vec<Range<usize>> = Vec::new();
    for token in Tokens::new(text, from) {
        let is_row = items.len() >= 3;
        let is_round = open.is_some_and(|at| text.as_bytes()[at] == b'(');
        let (item, opens) = match token {
            Token::Word(bytes) | Token::String { quoted: bytes, .. } => (Some(bytes), None),
            // Well into a row, a round bracket is a slip of the finger.
            Token::Bracket(at, b'(' | b')') if is_row && !is_round => (Some(at..at + 1), None),
            Token::Bracket(at, b'(' | b'[' | b'{') => (None, Some(at)),
            Token::Bracket(..) => (None, None),
        };
        match (item, open) {
            (Some(item), Some(_)) if items.len() < most => items.push(item),
            (Some(_), _) => {}
            (None, _) => {
                // A row that has lost its closing bracket ends where the next line opens one.
                let is_cut_off = |at: usize| {
                    is_row && items.last().is_some_and(|last| text[last.end..at].contains('\n'))
                };
                if let Some(start) =
                    open.filter(|_| items.len() > 1 && opens.is_none_or(is_cut_off))
                {
                    visit(start, &items)?;
                }
                items.clear();
                open = opens;
            }
        }
    }
    Flow::Continue(())
}

/// `gap`, which stands between two rows, without its comments and blank lines.
pub(crate) fn without_comments(gap: &str) -> String {
    let mut plain = String::new();
    let mut rest = gap;
    while let Some(ch) = rest.chars().next() {
        let follows_space = plain.ends_with(char::is_whitespace);
        match comment_length(rest, follows_space, &mut true) {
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

enum Token {
    Word(Range<usize>),
    String { quoted: Range<usize>, content: Range<usize> },
    Bracket(usize, u8),
}

struct Tokens<'a> {
    text: &'a str,
    at: usize,
    /// False once it is known that no `*/` follows, so that it is looked for only once.
    comments_close: bool,
    /// Likewise, for each kind of quote, the end of a line on which it does not close.
    unclosed_until: [usize; 3],
}

impl<'a> Tokens<'a> {
    fn new(text: &'a str, at: usize) -> Self {
        Self { text, at, comments_close: true, unclosed_until: [0; 3] }
    }

    fn string(&mut self, kind: usize) -> Option<Token> {
        let (bytes, start) = (self.text.as_bytes(), self.at);
        let mut end = start + 1;
        if start >= self.unclosed_until[kind] {
            while end < bytes.len() && ![bytes[start], b'\n', b'\r'].contains(&bytes[end]) {
                let escapes =
                    bytes[end] == b'\\' && bytes.get(end + 1).is_some_and(|next| *next >= b' ');
                end += 1 + usize::from(escapes);
            }
            if bytes.get(end) == Some(&bytes[start]) {
                self.at = end + 1;
                return Some(Token::String { quoted: start..end + 1, content: start + 1..end });
            }
            self.unclosed_until[kind] = end;
        }
        // A row that has lost its closing quote is still a row. An apostrophe starts nothing.
        let line_so_far = bytes[..start].iter().rev().take(80).find(|byte| !b" \t".contains(byte));
        if end == start + 1 || !matches!(line_so_far, None | Some(b'\n' | b'\r')) {
            self.at += 1;
            return None;
        }
        self.at = end;
        let content = self.text[start + 1..end].trim_end_matches([',', '+', ';', ' ']);
        Some(Token::String { quoted: start..end, content: start + 1..start + 1 + content.len() })
    }
}

impl Iterator for Tokens<'_> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        let bytes = self.text.as_bytes();
        loop {
            let (start, byte) = (self.at, *bytes.get(self.at)?);
            match byte {
                b'"' | b'\'' | b'`' => {
                    match self.string(usize::from(byte == b'"') + 2 * usize::from(byte == b'`')) {
                        Some(string) => return Some(string),
                        None => continue,
                    }
                }
                b'(' | b')' | b'[' | b']' | b'{' | b'}' => {
                    self.at += 1;
                    return Some(Token::Bracket(start, byte));
                }
                b',' | b';' | ..=b' ' => {
                    self.at += 1;
                    continue;
                }
                _ => {}
            }
            let follows_space = start == 0 || bytes[start - 1].is_ascii_whitespace();
            let comment =
                comment_length(&self.text[start..], follows_space, &mut self.comments_close);
            if let Some(length) = comment {
                self.at += length;
                continue;
            }
            let ends_word = |byte: &u8| b"\"'`()[]{},;/".contains(byte) || *byte <= b' ';
            self.at += 1 + bytes[start + 1..].iter().take_while(|byte| !ends_word(byte)).count();
            return Some(Token::Word(start..self.at));
        }
    }
}

/// The length of the comment that `text` begins with, if it does.
fn comment_length(text: &str, follows_space: bool, comments_close: &mut bool) -> Option<usize> {
    match text.as_bytes() {
        [b'/', b'*', rest @ ..] if *comments_close => {
            let end = memchr::memmem::find(rest, b"*/");
            *comments_close = end.is_some();
            return end.map(|end| end + 4);
        }
        [b'/', b'/', ..] | [b'-', b'-', b' ', ..] => {}
        // Elsewhere it is a private field in JavaScript, or a typo in a list.
        [b'#', next, ..] if follows_space && *next != b',' => {}
        _ => return None,
    }
    Some(memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len()))
}
