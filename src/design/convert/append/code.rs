//! The brackets of source code around its mazes. No programming language is parsed.

use std::ops::Range;

use crate::map::dialect::{Token, Tokens};
use crate::map::draft::Draft;

pub(super) struct Code<'a> {
    pub text: &'a str,
    /// The same text, with spaces for comments, and `x` for what is in strings and for the mazes'
    /// rows.
    pub bare: String,
    /// The bytes of each maze, from its first cell to its last.
    pub mazes: Vec<Range<usize>>,
    /// The bytes of each pair of brackets, with inner pairs before outer ones.
    pairs: Vec<Range<usize>>,
}

impl<'a> Code<'a> {
    pub fn around(mazes: &'a [Draft]) -> Self {
        let text = mazes[0].text();
        let mut masked = text.as_bytes().to_vec();
        for row in mazes.iter().flat_map(Draft::rows) {
            masked[row.bytes.clone()]
                .iter_mut()
                .filter(|byte| !b"\r\n".contains(byte))
                .for_each(|byte| *byte = b'x');
        }
        let masked = String::from_utf8(masked).expect("whole characters were replaced");
        let (bare, pairs) = strip(&masked);
        let extent =
            |maze: &Draft| maze.rows()[0].bytes.start..maze.rows()[maze.rows().len() - 1].bytes.end;
        Self { text, bare, mazes: mazes.iter().map(extent).collect(), pairs }
    }

    pub fn last_maze(&self) -> Range<usize> {
        self.mazes[self.mazes.len() - 1].clone()
    }

    /// The pairs of brackets that hold `bytes`, from the innermost outwards.
    pub fn pairs_around(&self, bytes: Range<usize>) -> impl Iterator<Item = Range<usize>> {
        self.pairs
            .iter()
            .filter(move |pair| pair.start < bytes.start && bytes.end < pair.end)
            .cloned()
    }

    pub fn pair_ending_at(&self, end: usize) -> Option<&Range<usize>> {
        self.pairs.iter().find(|pair| pair.end == end)
    }

    /// The places among `bytes` that are in no pair of brackets which opens there.
    pub fn top_level(&self, bytes: Range<usize>) -> impl Iterator<Item = (usize, u8)> {
        let mut depth = 0_usize;
        bytes.map(|at| (at, self.bare.as_bytes()[at])).filter(move |(_, byte)| {
            let was_outside = depth == 0;
            depth += usize::from(b"([{".contains(byte));
            depth = depth.saturating_sub(usize::from(b")]}".contains(byte)));
            was_outside
        })
    }

    /// `bytes` without the white space and comments at their ends.
    pub fn trimmed(&self, bytes: Range<usize>) -> Range<usize> {
        let part = &self.bare[bytes.clone()];
        let start = bytes.end - part.trim_start().len();
        start..start + part.trim().len()
    }

    /// The last character of code before `at`.
    pub fn before(&self, at: usize) -> Option<char> {
        self.bare[..at].trim_end().chars().next_back()
    }

    pub fn line_start(&self, at: usize) -> usize {
        self.text[..at].rfind(['\n', '\r']).map_or(0, |end| end + 1)
    }

    pub fn line_end(&self, at: usize) -> usize {
        self.text[at..].find(['\n', '\r']).map_or(self.text.len(), |length| at + length)
    }
}

pub(super) fn is_in_name(ch: char) -> bool {
    ch.is_alphanumeric() || ch == '_'
}

/// The text without its comments and the contents of its strings, and its pairs of brackets. Every
/// byte keeps its place, and each that is not ASCII becomes an `x`.
fn strip(text: &str) -> (String, Vec<Range<usize>>) {
    let blank = |byte: u8| if b"\r\n".contains(&byte) { byte } else { b' ' };
    let mut bare = Vec::from_iter(text.bytes().map(blank));
    let (mut pairs, mut open, mut end) = (Vec::new(), Vec::new(), 0);
    let mut show = |bytes: Range<usize>, hidden: Range<usize>| {
        for at in bytes {
            let byte = text.as_bytes()[at];
            bare[at] = if hidden.contains(&at) || !byte.is_ascii() { b'x' } else { byte };
        }
    };
    for token in Tokens::new(text, 0).map(Some).chain([None]) {
        let (bytes, hidden) = match token {
            Some(Token::Word(bytes)) => (bytes, 0..0),
            Some(Token::String { quoted, content }) => (quoted, content),
            Some(Token::Open(at, _)) => {
                open.push(at);
                (at..at + 1, 0..0)
            }
            Some(Token::Close(at, _)) => {
                pairs.extend(open.pop().map(|start| start..at + 1));
                (at..at + 1, 0..0)
            }
            None => (text.len()..text.len(), 0..0),
        };
        punctuation(text, end..bytes.start).for_each(|at| show(at..at + 1, 0..0));
        end = bytes.end;
        show(bytes, hidden);
    }
    (String::from_utf8(bare).expect("it is ASCII"), pairs)
}

/// The commas, semicolons and lone quotes in a gap between two tokens. On each line, anything else
/// begins a comment.
fn punctuation(text: &str, gap: Range<usize>) -> impl Iterator<Item = usize> {
    let (mut is_in_line_comment, mut block_end) = (false, 0);
    gap.filter(move |at| {
        let (byte, rest) = (text.as_bytes()[*at], &text.as_bytes()[*at..]);
        if *at < block_end || byte.is_ascii_whitespace() {
            is_in_line_comment &= !b"\r\n".contains(&byte);
            return false;
        }
        if !is_in_line_comment && rest.starts_with(b"/*") {
            block_end = at + memchr::memmem::find(rest, b"*/").map_or(0, |length| length + 2);
            return false;
        }
        is_in_line_comment |= !b",;\"'`".contains(&byte);
        !is_in_line_comment
    })
}
