//! The words, strings and brackets of source code in any language.
//!
//! Only quotes, brackets and the usual comments are recognised. A string ends with its line at the
//! latest, so a misread quote affects only that line.

use std::ops::Range;

/// How far back to look for the start of a line, which keeps the time linear.
const DEEPEST_INDENT: usize = 80;

pub(crate) enum Token {
    Word(Range<usize>),
    String {
        quoted: Range<usize>,
        content: Range<usize>,
    },
    /// The position of a bracket, and the bracket itself.
    Open(usize, u8),
    Close(usize, u8),
}

pub(crate) struct Tokens<'a> {
    text: &'a str,
    at: usize,
    comments: Comments,
    /// For each [`Quote`], the end of a line on which it is known not to close, so that no line is
    /// searched twice.
    unclosed_until: [usize; 3],
}

#[derive(Clone, Copy)]
enum Quote {
    Single,
    Double,
    Backtick,
}

impl Iterator for Tokens<'_> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        loop {
            let start = self.at;
            let byte = *self.text.as_bytes().get(start)?;
            // A string, a word or a comment moves `at` further.
            self.at += 1;
            let token = match byte {
                b'\'' | b';' if self.passes_comment(start) => None,
                b'\'' => self.string(start, Quote::Single),
                b'"' => self.string(start, Quote::Double),
                b'`' => self.string(start, Quote::Backtick),
                b'(' | b'[' | b'{' => Some(Token::Open(start, byte)),
                b')' | b']' | b'}' => Some(Token::Close(start, byte)),
                b',' | b';' | ..=b' ' => None,
                _ => self.word(start),
            };
            if token.is_some() {
                return token;
            }
        }
    }
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str, at: usize) -> Self {
        Self { text, at, comments: Comments::default(), unclosed_until: [0; 3] }
    }

    /// Passes over the comment that begins at `start`, and tells whether there was one.
    fn passes_comment(&mut self, start: usize) -> bool {
        let follows_space = start == 0 || self.text.as_bytes()[start - 1].is_ascii_whitespace();
        let before = if follows_space { Before::Space } else { Before::Code };
        let length = self.comments.leading_length(&self.text[start..], before);
        length.inspect(|length| self.at = start + length).is_some()
    }

    /// `None` if a comment begins at `start`.
    fn word(&mut self, start: usize) -> Option<Token> {
        if self.passes_comment(start) {
            return None;
        }
        let bytes = self.text.as_bytes();
        let ends_word = |byte: &u8| b"\"'`()[]{},;/".contains(byte) || *byte <= b' ';
        self.at += bytes[self.at..].iter().take_while(|byte| !ends_word(byte)).count();
        Some(Token::Word(start..self.at))
    }

    /// `None` if the quote at `start` begins no string, for example because it is an apostrophe.
    fn string(&mut self, start: usize, quote: Quote) -> Option<Token> {
        if start < self.unclosed_until[quote as usize] {
            return None;
        }
        let bytes = self.text.as_bytes();
        let end = string_end(bytes, start);
        if bytes.get(end) == Some(&bytes[start]) {
            self.at = end + 1;
            return Some(Token::String { quoted: start..end + 1, content: start + 1..end });
        }
        self.unclosed_until[quote as usize] = end;
        // A row that has lost its closing quote is still a row, if its line begins with it.
        if end == start + 1 || !begins_line(bytes, start) {
            return None;
        }
        self.at = end;
        let content = self.text[start + 1..end].trim_end_matches([',', '+', ';', ' ']);
        Some(Token::String { quoted: start..end, content: start + 1..start + 1 + content.len() })
    }
}

/// Where the quote at `start` closes or, failing that, where its line ends.
fn string_end(bytes: &[u8], start: usize) -> usize {
    let mut end = start + 1;
    while end < bytes.len() && ![bytes[start], b'\n', b'\r'].contains(&bytes[end]) {
        // A backslash hides the byte after it, unless that is a line end or another control.
        let is_escape = bytes[end] == b'\\' && bytes.get(end + 1).is_some_and(|next| *next >= b' ');
        end += if is_escape { 2 } else { 1 };
    }
    end
}

/// Whether only an indent stands before the byte `at` on its line.
fn begins_line(bytes: &[u8], at: usize) -> bool {
    let mut backwards = bytes[..at].iter().rev().take(DEEPEST_INDENT);
    matches!(backwards.find(|byte| !b" \t".contains(byte)), None | Some(b'\n' | b'\r'))
}

/// Finds the comments of one text, from its start to its end.
#[derive(Default)]
pub(super) struct Comments {
    /// Set once no `*/` is left in the text, so that the search is not repeated.
    blocks_never_close: bool,
}

/// What stands just before a place where a comment may begin.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Before {
    Space,
    Code,
}

impl Comments {
    /// The length of the comment that `text` begins with, if it does.
    pub fn leading_length(&mut self, text: &str, before: Before) -> Option<usize> {
        let bytes = text.as_bytes();
        let rest_of_line = || memchr::memchr2(b'\n', b'\r', bytes).unwrap_or(bytes.len());
        match bytes {
            [b'/', b'*', rest @ ..] if !self.blocks_never_close => {
                let inside = memchr::memmem::find(rest, b"*/");
                self.blocks_never_close = inside.is_none();
                inside.map(|length| "/*".len() + length + "*/".len())
            }
            [b'/', b'/', ..] | [b'-', b'-', b' ', ..] => Some(rest_of_line()),
            // Any other `#` is a private field in JavaScript, or a typo in a list.
            [b'#', next, ..] if before == Before::Space && *next != b',' => Some(rest_of_line()),
            // Comments of assembly, MATLAB and Visual Basic. A word must follow, or this is code.
            [sign @ (b';' | b'%' | b'\''), b' ', first, second, ..]
                if before == Before::Space
                    && first.is_ascii_alphabetic()
                    && second.is_ascii_alphabetic() =>
            {
                let end = memchr::memchr3(b'\n', b'\r', *sign, &bytes[1..])
                    .map_or(bytes.len(), |at| at + 1);
                (bytes.get(end) != Some(sign)).then_some(end)
            }
            _ => None,
        }
    }
}
