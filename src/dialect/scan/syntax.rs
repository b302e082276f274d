//! The ways in which a grid can be written, and reading rows in one of them.
//!
//! Nothing here knows a legend or a programming language, and every reader is linear.

use std::borrow::Cow;
use std::ops::{ControlFlow, Range};

use super::{bare, code};
use crate::dialect::MAX_SIDE;

/// Enough to see that a row, or a whole grid in one list, is too large.
const MOST_IN_A_ROW: usize = MAX_SIDE + 1;
const MOST_IN_A_GRID: usize = MAX_SIDE * MAX_SIDE + 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Syntax {
    pub source: Source,
    pub cut: Cut,
    pub margins: Margins,
}

/// What holds the cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    /// Bare lines, or those of one string that goes on for many.
    Lines(Cells),
    /// Strings in quotes, cut at `\n`.
    Strings(Cells),
    /// Numbers, words or quoted words between brackets.
    Lists,
    /// The whole file, parted by any white space.
    Words,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cells {
    /// Each character is one.
    Touching,
    /// Every second character is one, so that a space can be too.
    Spaced,
    /// Tokens with spaces, commas, tabs or semicolons between them.
    Parted,
}

/// How what a source holds is cut into rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cut {
    Whole,
    AtLineEnds,
    Every(usize),
}

/// What white space at the ends of a row is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Margins {
    Nothing,
    /// Cells, after an indent of this many bytes.
    Cells(usize),
}

/// Cells side by side, which may be a row.
#[derive(Clone, Copy)]
pub(crate) struct Strip<'a> {
    /// Reading from this byte, it is the strip after this many others.
    pub from: (usize, usize),
    /// Never empty. A quoted word's include its quotes.
    pub cells: &'a [Range<usize>],
}

pub(crate) type Flow = ControlFlow<()>;

impl Syntax {
    /// Visits each strip from the byte `from` on, until `visit` breaks.
    pub fn read(self, text: &str, from: usize, mut visit: impl FnMut(Strip) -> Flow) {
        let most = if self.cut == Cut::Whole { MOST_IN_A_ROW } else { MOST_IN_A_GRID };
        let mut buffer = Vec::new();
        // Pieces that are met from the same byte are counted together.
        let mut origin = (usize::MAX, 0);
        let mut cut = |start: usize, cells: &[Range<usize>]| {
            if origin.0 != start {
                origin = (start, 0);
            }
            self.cut.apply(text, cells, |cells| {
                origin.1 += 1;
                visit(Strip { from: (origin.0, origin.1 - 1), cells })
            })
        };
        let mut split = |cells: Cells, start: usize, piece: Range<usize>| {
            buffer.clear();
            self.split(cells, text, piece, most, &mut buffer);
            cut(start, &buffer)
        };
        let _ = match self.source {
            Source::Lines(cells) => {
                bare::lines_from(text, from, |at, piece| split(cells, at, piece))
            }
            Source::Strings(cells) => {
                code::strings(text, from, |at, piece| split(cells, at, piece))
            }
            Source::Words => split(Cells::Parted, from, from..text.len()),
            Source::Lists => code::lists(text, from, most, cut),
        };
    }

    /// What the text of a cell stands for.
    pub fn symbol(self, cell: &str) -> Cow<'_, str> {
        if cell.len() == 1 {
            return cell.into();
        }
        match (self.source, quote_of(cell)) {
            (Source::Strings(_), _) => unescaped(cell),
            (Source::Lines(Cells::Parted) | Source::Lists, Some(_)) => {
                unescaped(&cell[1..cell.len() - 1])
            }
            // Between commas, white space is a cell however much of it there is.
            _ if !cell.is_empty() && cell.trim().is_empty() && cell.is_ascii() => " ".into(),
            _ => cell.into(),
        }
    }

    /// The text for `symbol`, in a maze where `model` is another cell's.
    pub fn spell<'a>(self, symbol: &'a str, model: &str) -> Cow<'a, str> {
        let escaped = |quotes: &str| {
            let needs_escape = |ch| ch == '\\' || quotes.contains(ch);
            let spelled = symbol
                .chars()
                .flat_map(|ch| needs_escape(ch).then_some('\\').into_iter().chain([ch]));
            if symbol.contains(needs_escape) {
                Cow::Owned(spelled.collect())
            } else {
                symbol.into()
            }
        };
        match (self.source, quote_of(model)) {
            (Source::Strings(_), _) => escaped("\"'"),
            (Source::Lines(Cells::Parted) | Source::Lists, Some(quote)) => {
                format!("{quote}{}{quote}", escaped(&quote.to_string())).into()
            }
            _ => symbol.into(),
        }
    }

    /// What stands between two cells, if a maze has no two to show it.
    pub fn separator(self) -> &'static str {
        match self.source {
            Source::Lines(Cells::Touching) | Source::Strings(Cells::Touching) => "",
            Source::Lists => ", ",
            _ => " ",
        }
    }

    pub fn is_in_code(self) -> bool {
        matches!(self.source, Source::Strings(_) | Source::Lists)
    }

    fn split(
        self,
        cells: Cells,
        text: &str,
        piece: Range<usize>,
        most: usize,
        into: &mut Vec<Range<usize>>,
    ) {
        let whole = &text[piece.clone()];
        let content = match self.margins {
            Margins::Cells(indent) if cells != Cells::Parted => {
                let white = whole.bytes().take(indent).take_while(u8::is_ascii_whitespace);
                whole[white.count()..].trim_start_matches('\t')
            }
            _ => whole.trim_start(),
        };
        let start = piece.end - content.len();
        let keeps_spaces = self.margins != Margins::Nothing && cells != Cells::Parted;
        let content =
            if keeps_spaces { content.trim_end_matches('\t') } else { content.trim_end() };
        let has_escapes = matches!(self.source, Source::Strings(_));
        let characters = characters(content, has_escapes);
        let shifted = |cell: Range<usize>| start + cell.start..start + cell.end;
        match cells {
            Cells::Touching => into.extend(characters.take(most).map(shifted)),
            Cells::Spaced => into.extend(spaced(content, characters).take(most).map(shifted)),
            Cells::Parted => into.extend(parted(content).take(most).map(shifted)),
        }
    }
}

impl Cut {
    fn apply(
        self,
        text: &str,
        cells: &[Range<usize>],
        visit: impl FnMut(&[Range<usize>]) -> Flow,
    ) -> Flow {
        match self {
            Self::Whole => cells.chunks(usize::MAX).try_for_each(visit),
            Self::Every(width) => cells.chunks(width).try_for_each(visit),
            Self::AtLineEnds => cells
                .chunk_by(|left, right| !text[left.end..right.start].contains(['\n', '\r']))
                .try_for_each(visit),
        }
    }
}

/// An escape such as `\\` or `\u2588` is one character.
fn characters(content: &str, has_escapes: bool) -> impl Iterator<Item = Range<usize>> {
    let mut at = 0;
    std::iter::from_fn(move || {
        let rest = &content[at..];
        let first = rest.chars().next()?;
        let escape = (has_escapes && first == '\\').then(|| escape(rest)).flatten();
        let start = at;
        at += escape.map_or(first.len_utf8(), |(_, length)| length);
        Some(start..at)
    })
}

/// The character that `text` begins with an escape for, and the length of that escape.
fn escape(text: &str) -> Option<(char, usize)> {
    match text.as_bytes() {
        [b'\\', ch @ (b'\\' | b'"' | b'\'' | b'/'), ..] => Some((char::from(*ch), 2)),
        [b'\\', b'u', ..] => {
            Some((char::from_u32(u32::from_str_radix(text.get(2..6)?, 16).ok()?)?, 6))
        }
        _ => None,
    }
}

fn unescaped(text: &str) -> Cow<'_, str> {
    if !text.contains('\\') {
        return text.into();
    }
    let meant = |bytes: Range<usize>| match escape(&text[bytes.start..]) {
        Some((ch, _)) => Some(ch),
        None => text[bytes].chars().next(),
    };
    characters(text, true).filter_map(meant).collect::<String>().into()
}

fn quote_of(cell: &str) -> Option<char> {
    let is_quoted =
        |quote: &char| cell.len() >= 2 && cell.starts_with(*quote) && cell.ends_with(*quote);
    ['"', '\''].into_iter().find(is_quoted)
}

/// A cell that runs into the next takes it in, so that a lost space shows as a bad symbol.
fn spaced(
    content: &str,
    characters: impl Iterator<Item = Range<usize>>,
) -> impl Iterator<Item = Range<usize>> {
    let is_space = |bytes: &Range<usize>| &content[bytes.clone()] == " ";
    // The first symbol sets the beat, whatever the indent before it.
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

/// With commas or semicolons in a row, only they part it, so that a cell may be blank.
fn parted(content: &str) -> impl Iterator<Item = Range<usize>> {
    let is_mark = |ch: char| ch == ',' || ch == ';';
    let marks = content.matches(is_mark).count();
    let has_marks = 2 * marks >= content.split_whitespace().count();
    let pieces = content.split(move |ch| if has_marks { is_mark(ch) } else { ch.is_whitespace() });
    pieces.filter_map(move |piece| {
        let token = Some(piece.trim()).filter(|token| !token.is_empty()).unwrap_or(piece);
        let start = token.as_ptr().addr() - content.as_ptr().addr();
        let is_cell = !token.is_empty() || has_marks && start < content.len();
        is_cell.then_some(start..start + token.len())
    })
}
