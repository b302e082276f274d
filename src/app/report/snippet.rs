//! The excerpts of a map that are passed to miette.
//!
//! Given a whole map, miette searches it from the start for every label, prints every line between
//! two labels and long lines whole, counts columns in bytes, miscounts lines at a lone CR, and
//! passes control characters on. So it is given small, cropped, cleaned windows.

use std::ops::Range;

use miette::{LabeledSpan, MietteError, MietteSpanContents, SourceCode, SourceSpan, SpanContents};
use unicode_width::UnicodeWidthChar;

use super::{Human, Source};
use crate::lint::Diagnostic;
use crate::map::draft::{Span, lines};
use crate::support::text::{steers_terminal, visible};

/// The columns taken by line numbers, the frame, and the marks at the ends of a cropped line.
const GUTTER: usize = 11;
const MOST_LABELS_A_WINDOW: usize = 40;

/// How much of the map to show around a fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Detail {
    /// Several places, each with the lines around it.
    Full,
    /// The first place with the lines around it, for a panel.
    Panel,
    /// The first place's line alone, for a low panel.
    Brief,
}

#[derive(Debug)]
pub(super) struct Snippets {
    /// The windows, one after the other.
    text: String,
    windows: Vec<Window>,
    labels: Vec<LabeledSpan>,
}

#[derive(Debug)]
struct Window {
    bytes: Range<usize>,
    header: String,
    lines: Range<usize>,
}

impl Snippets {
    pub fn new(source: Source, diagnostic: &Diagnostic, detail: Detail, human: Human) -> Self {
        let (windows, lines_a_window, context) = match detail {
            Detail::Full => (3, 6, 1),
            Detail::Panel => (1, 2, 1),
            Detail::Brief => (1, 1, 0),
        };
        let mut snippets = Self { text: String::new(), windows: Vec::new(), labels: Vec::new() };
        let mut rest = diagnostic.spans();
        while snippets.windows.len() < windows
            && let Some(first) = rest.first()
        {
            let room = human.width.saturating_sub(GUTTER).max(10);
            let from = first_column(source.text, first, room, diagnostic.label.len());
            let fits = |span: &&Span| {
                span.line() < first.line() + lines_a_window
                    && (from..from + room).contains(&(span.column() - 1))
            };
            let fitting = rest.iter().take(MOST_LABELS_A_WINDOW).take_while(fits).count();
            let (spans, later) = rest.split_at(fitting.max(1));
            snippets.add(source, spans, Crop { from, room, context, human });
            rest = later;
        }
        if detail != Detail::Brief
            && let Some(first) = snippets.labels.first_mut()
        {
            first.set_label(Some(diagnostic.label.to_owned()));
        }
        snippets
    }

    pub fn labels(&self) -> &[LabeledSpan] {
        &self.labels
    }

    fn add(&mut self, source: Source, spans: &[Span], crop: Crop) {
        let (first, last) = (&spans[0], &spans[spans.len() - 1]);
        let unseen = self.windows.last().map_or(1, |window| window.lines.end.min(first.line()));
        let numbers =
            first.line().saturating_sub(crop.context).max(unseen)..last.line() + crop.context + 1;
        let mut above = line_start(source.text, first.bytes.start);
        for _ in numbers.start..first.line() {
            above = line_above(source.text, above);
        }
        let (begin, text) = (self.text.len(), &source.text[above..]);
        for (line, number) in lines(text).zip(numbers.clone()) {
            let offsets = crop.append(line.text(text), &mut self.text);
            for span in spans.iter().filter(|span| span.line() == number) {
                let offset = |column: usize| {
                    offsets[column.saturating_sub(crop.from).min(offsets.len() - 1)]
                };
                let start = offset(span.column() - 1);
                if offset(span.column() - 1 + span.length()) == start && start == self.text.len() {
                    // A label needs something to stand under.
                    self.text.push(' ');
                }
                let end = offset(span.column() - 1 + span.length())
                    .max(self.text.ceil_char_boundary(start + 1));
                self.labels.push(LabeledSpan::new(None, start, end - start));
            }
            self.text.push('\n');
        }
        let header = format!("{}:{}:{}", visible(source.name), first.line(), first.column());
        self.windows.push(Window { bytes: begin..self.text.len(), header, lines: numbers });
    }
}

/// Which columns of which lines a window shows.
#[derive(Clone, Copy)]
struct Crop {
    from: usize,
    room: usize,
    context: usize,
    human: Human,
}

impl Crop {
    /// Appends the part of `line` that shows, and returns the offset of each character and of the
    /// end.
    fn append(&self, line: &str, text: &mut String) -> Vec<usize> {
        let unicode = self.human.appearance.unicode;
        let (mut offsets, mut used) = (Vec::new(), 0);
        if self.from > 0 {
            text.push(if unicode { '‹' } else { '<' });
        }
        let mut characters =
            line.chars().skip(self.from).map(|ch| printable(ch, self.human)).peekable();
        while let Some(ch) = characters.next_if(|ch| used + ch.width().unwrap_or(1) <= self.room) {
            offsets.push(text.len());
            text.push(ch);
            used += ch.width().unwrap_or(1);
        }
        offsets.push(text.len());
        if characters.peek().is_some() {
            text.push(if unicode { '›' } else { '>' });
        }
        offsets
    }
}

/// One printable character in place of `ch`, so that labels line up and the terminal is safe.
fn printable(ch: char, human: Human) -> char {
    match ch {
        ' '..='~' => ch,
        _ if !human.appearance.unicode => '?',
        '\0'..' ' => char::from_u32(0x2400 + u32::from(ch)).unwrap_or('?'),
        _ if steers_terminal(ch) || ch.width().unwrap_or(0) == 0 => '\u{fffd}',
        _ => ch,
    }
}

/// The first column to show, so that `span` and the label to the right of it fit in `room`.
fn first_column(text: &str, span: &Span, room: usize, label: usize) -> usize {
    let before = &text[line_start(text, span.bytes.start)..span.bytes.start];
    let mut left = room.saturating_sub(span.length().min(room) / 2 + label + 4);
    let mut first = span.column() - 1;
    for ch in before.chars().rev() {
        let width = ch.width().unwrap_or(1).max(1);
        if width > left {
            break;
        }
        left -= width;
        first -= 1;
    }
    first
}

fn line_start(text: &str, byte: usize) -> usize {
    memchr::memrchr2(b'\n', b'\r', &text.as_bytes()[..byte]).map_or(0, |end| end + 1)
}

fn line_above(text: &str, start: usize) -> usize {
    line_start(text, start.saturating_sub(if text[..start].ends_with("\r\n") { 2 } else { 1 }))
}

impl SourceCode for Snippets {
    /// The whole window that holds `span`. A span across two is refused, which keeps them apart.
    fn read_span<'a>(
        &'a self,
        span: &SourceSpan,
        _: usize,
        _: usize,
    ) -> Result<Box<dyn SpanContents<'a> + 'a>, MietteError> {
        let holds = |window: &&Window| {
            window.bytes.contains(&span.offset()) && span.offset() + span.len() <= window.bytes.end
        };
        let Window { bytes, header, lines } =
            self.windows.iter().find(holds).ok_or(MietteError::OutOfBounds)?;
        let data = self.text[bytes.clone()].as_bytes();
        Ok(Box::new(MietteSpanContents::new_named(
            header.clone(),
            data,
            bytes.clone().into(),
            lines.start - 1,
            0,
            lines.len(),
        )))
    }
}
