//! Sorts the lines of a native map file into rows, titles, code fences and gaps.
//!
//! A line only gets likelier to be a row as its characters become tiles, so painting a row
//! cannot turn it into a stray line.

use std::cmp::Reverse;
use std::ops::Range;

use super::row::Spelled;
use super::typo::{ascii_codes, likely_tile, native_cell};
use super::{Line, MAX_SIDE, Row, Tile, Typo, lines};
use crate::map::grid::Pos;
use crate::support::tally;

/// Lines after this many are ignored, because such a text is either too large or not a map.
const MAX_LINES: usize = 4 * MAX_SIDE;

#[derive(Clone, Debug, Default)]
pub(crate) struct Layout {
    pub rows: Vec<Row>,
    pub strays: Vec<Stray>,
    /// The length that most rows have; on a tie, the earliest row's.
    pub width: usize,
    pub longest: usize,
    /// The lines that are not blank, as far as they were looked at.
    filled_lines: usize,
    /// Whether the text is equally long lines of native tiles, and nothing else.
    pub is_clean: bool,
    /// The cells that are read as floor because their game passes over them, in reading order.
    pub overlooked: Vec<Pos>,
}

#[derive(Clone, Debug)]
pub(crate) struct Stray {
    pub kind: StrayKind,
    /// For a gap, this is its first blank line, extended to cover the others.
    pub line: Line,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StrayKind {
    Gap,
    Fence,
    /// A marker that a merge left.
    Conflict,
    Above,
    Inside,
    Below,
}

impl StrayKind {
    pub fn is_text(self) -> bool {
        matches!(self, Self::Above | Self::Inside | Self::Below)
    }
}

impl Layout {
    pub(super) fn of(text: &str) -> Self {
        if let Some(layout) = Self::of_clean(text) {
            return layout;
        }
        let filled = lines(text).filter(|line| !line.is_blank(text)).take(MAX_LINES + 1);
        let mut filled: Vec<MeasuredLine> =
            filled.map(|line| MeasuredLine::new(text, line)).collect();
        mark_conflict(text, &mut filled);
        mark_titles(text, &mut filled);
        let mut layout = Self { filled_lines: filled.len(), ..Self::default() };
        let Some(body) = body(&filled) else {
            return layout;
        };
        let is_row = |index: &usize| body.contains(index) && filled[*index].look < LineKind::Words;
        let rows = (0..filled.len()).filter(is_row).map(|index| &filled[index]);
        layout.width = commonest_width(rows.clone());
        let indent = rows.clone().map(|row| row.leading).min().unwrap_or(0);
        layout.rows = rows.map(|row| row.to_row(text, layout.width, indent)).collect();
        layout.longest = layout.rows.iter().map(|row| row.len).max().unwrap_or(0);
        for (index, candidate) in filled.iter().enumerate() {
            if index > body.start && index < body.end {
                layout.strays.extend(gap(text, filled[index - 1].line, candidate.line));
            }
            if !is_row(&index) {
                layout
                    .strays
                    .push(Stray { kind: candidate.stray_kind(index, &body), line: candidate.line });
            }
        }
        layout
    }

    /// The fast path for nearly every map: equally long lines of tiles and nothing else.
    fn of_clean(text: &str) -> Option<Self> {
        let width = lines(text).next()?.end;
        if width == 0 || !all_tiles(text) {
            return None;
        }
        let mut rows = Vec::with_capacity((text.len() / width).min(MAX_LINES));
        for line in lines(text) {
            if line.end - line.start != width || rows.len() > MAX_LINES {
                return None;
            }
            rows.push(Row::of_tiles(line, line.start..line.end, 0));
        }
        Some(Self { is_clean: true, ..Self::of_rows(Vec::new(), rows, width) })
    }

    pub(super) fn of_rows(strays: Vec<Stray>, rows: Vec<Row>, width: usize) -> Self {
        let longest = rows.iter().map(|row| row.len).max().unwrap_or(0);
        Self { filled_lines: rows.len(), rows, strays, width, longest, ..Self::default() }
    }

    pub fn is_even(&self) -> bool {
        self.rows.iter().all(|row| row.len == self.width)
    }

    pub(super) fn has_too_many_rows(&self) -> bool {
        self.rows.len() > MAX_SIDE || self.filled_lines > MAX_LINES
    }

    /// Whether there are rows, they hold only tiles, and no other line stands between them.
    pub fn is_only_tiles(&self, text: &str) -> bool {
        self.is_clean
            || self.strays.is_empty()
                && !self.rows.is_empty()
                && self.rows.iter().all(|row| row.tiles(text).is_some())
    }

    /// The character between every two cells, as a spreadsheet saves a map.
    pub fn separator(&self, text: &str) -> Option<char> {
        let characters = |row: &Row| text[row.bytes.clone()].chars();
        let ch = characters(self.rows.first()?).nth(1).filter(|ch| ",;|\t ".contains(*ch))?;
        let is_separated =
            |row: &Row| characters(row).enumerate().all(|(x, cell)| (cell == ch) == (x % 2 == 1));
        (self.width >= 5 && self.rows.iter().all(is_separated)).then_some(ch)
    }
}

/// `=======` alone is more likely a rule under a title.
fn mark_conflict(text: &str, filled: &mut [MeasuredLine]) {
    let is_marker = |candidate: &MeasuredLine, signs: &[&str]| {
        let first_word = candidate.line.text(text).split(' ').next();
        first_word.is_some_and(|word| signs.contains(&word))
    };
    if filled.iter().any(|candidate| is_marker(candidate, &["<<<<<<<", ">>>>>>>"])) {
        for candidate in filled {
            if is_marker(candidate, &["<<<<<<<", "|||||||", "=======", ">>>>>>>"]) {
                candidate.look = LineKind::Conflict;
            }
        }
    }
}

/// A line such as `WIP` is mostly tiles, but at the top or the bottom its length gives it away.
fn mark_titles(text: &str, filled: &mut [MeasuredLine]) {
    let rows = || filled.iter().filter(|candidate| candidate.look == LineKind::Row);
    let width = commonest_width(rows());
    if rows().filter(|row| row.could_have(width, 0)).count() < 3 {
        return;
    }
    let mark = |outermost_first: &mut dyn Iterator<Item = &mut MeasuredLine>| {
        let rows = outermost_first.filter(|candidate| candidate.look == LineKind::Row);
        for title in rows.take_while(|candidate| candidate.is_title(text, width)) {
            title.look = LineKind::Words;
        }
    };
    mark(&mut filled.iter_mut());
    mark(&mut filled.iter_mut().rev());
}

/// From the first line that looks like a row to the last, and the borders that adjoin them.
fn body(filled: &[MeasuredLine]) -> Option<Range<usize>> {
    let mut first = filled.iter().position(|line| line.look == LineKind::Row)?;
    let mut last = filled.iter().rposition(|line| line.look == LineKind::Row)?;
    let borders = |outer: usize, inner: usize| {
        let adjoins = filled[outer].line.number.abs_diff(filled[inner].line.number) == 1;
        adjoins && filled[outer].look == LineKind::Border
    };
    while first > 0 && borders(first - 1, first) {
        first -= 1;
    }
    while last + 1 < filled.len() && borders(last + 1, last) {
        last += 1;
    }
    Some(first..last + 1)
}

/// The commonest length of a row, where spaces at either end may or may not count as floor.
fn commonest_width<'a>(rows: impl Iterator<Item = &'a MeasuredLine> + Clone) -> usize {
    let mut widths: Vec<usize> = Vec::new();
    for row in rows.clone() {
        if !widths.contains(&row.cells) {
            widths.push(row.cells);
        }
    }
    if let [only] = widths[..] {
        return only;
    }
    let indent = rows.clone().map(|row| row.leading).min().unwrap_or(0);
    let votes = |width: &usize| rows.clone().filter(|row| row.could_have(*width, indent)).count();
    widths.into_iter().min_by_key(|width| Reverse(votes(width))).unwrap_or(0)
}

/// The blank lines between two others, if there are any.
pub(super) fn gap(text: &str, above: Line, below: Line) -> Option<Stray> {
    let start = above.next.min(below.start);
    let between = &text[start..below.start];
    if !between.trim().is_empty() {
        return None;
    }
    let end = start + lines(between).next()?.end;
    Some(Stray {
        kind: StrayKind::Gap,
        line: Line { number: above.number + 1, start, end, next: below.start },
    })
}

/// A line that is not blank, measured.
struct MeasuredLine {
    line: Line,
    look: LineKind,
    all_tiles: bool,
    /// The number of white space characters at the start and at the end of the line.
    leading: usize,
    trailing: usize,
    /// The length of what lies between, in characters and in the cells that those were meant as.
    characters: usize,
    cells: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum LineKind {
    /// Mostly tiles: a row wherever it stands.
    Row,
    /// Such as `#####`: a row if it adjoins one.
    Border,
    /// A row if it stands between rows.
    Symbols,
    Words,
    Fence,
    Conflict,
}

impl MeasuredLine {
    fn new(text: &str, line: Line) -> Self {
        let whole = line.text(text);
        let content = whole.trim();
        let all_tiles = all_tiles(content);
        let spaces = |trimmed: &str| whole.chars().count() - trimmed.chars().count();
        let (leading, trailing) = if content.len() == whole.len() {
            (0, 0)
        } else {
            (spaces(whole.trim_start()), spaces(whole.trim_end()))
        };
        let (look, characters, cells) = if all_tiles {
            (LineKind::Row, content.len(), content.len())
        } else {
            let counts = tally::characters(content);
            (
                LineKind::of(content, &counts),
                content.chars().count(),
                counts.iter().map(|(ch, count)| Typo::of(*ch).cells() * count).sum(),
            )
        };
        Self { line, look, all_tiles, leading, trailing, characters, cells }
    }

    fn could_have(&self, width: usize, indent: usize) -> bool {
        (self.cells..=self.cells + self.leading - indent + self.trailing).contains(&width)
    }

    /// Whether the line is prose: it has a letter or a digit that is not a tile, and too few tiles
    /// to be a row with a typo.
    fn is_title(&self, text: &str, width: usize) -> bool {
        let content = self.line.text(text).trim();
        let count = |wanted: fn(char) -> bool| content.chars().filter(|ch| wanted(*ch)).count();
        let has_words = count(|ch| ch.is_alphanumeric() && likely_tile(ch).is_none()) > 0;
        let walls = count(|ch| likely_tile(ch) == Some(Tile::Wall));
        let ground = walls + count(|ch| ch == '.');
        let is_unlike = 4 * self.cells.abs_diff(width) > width || 2 * ground < self.characters;
        has_words && !self.could_have(width, 0) && 2 * walls <= self.characters && is_unlike
    }

    fn stray_kind(&self, index: usize, body: &Range<usize>) -> StrayKind {
        match self.look {
            LineKind::Fence => StrayKind::Fence,
            LineKind::Conflict => StrayKind::Conflict,
            _ if index < body.start => StrayKind::Above,
            _ if index < body.end => StrayKind::Inside,
            _ => StrayKind::Below,
        }
    }

    /// White space that the row needs to reach `width` is floor; the rest is stray.
    fn to_row(&self, text: &str, width: usize, indent: usize) -> Row {
        // Whether each character is a cell, even an ellipsis or an invisible one.
        let as_typed =
            self.characters == width && (self.cells == width || !self.could_have(width, indent));
        let cells = if as_typed { width } else { self.cells };
        let missing = width.saturating_sub(cells);
        let before = missing.min(self.leading - indent);
        let after = (missing - before).min(self.trailing);
        let whole = self.line.text(text);
        let start: usize = whole.chars().take(self.leading - before).map(char::len_utf8).sum();
        let stray: usize =
            whole.chars().rev().take(self.trailing - after).map(char::len_utf8).sum();
        let bytes = self.line.start + start..self.line.end - stray;
        if self.all_tiles && before + after == 0 {
            return Row::of_tiles(self.line, bytes, self.leading);
        }
        if let Some(codes) = ascii_codes(&text[bytes.clone()]) {
            return Row::new(self.line, bytes, self.leading - before, Spelled::of_bytes(codes));
        }
        let mut spelled = Spelled::default();
        for (offset, ch) in text[bytes.clone()].char_indices() {
            let (cell, place) = (native_cell(ch), offset..offset + ch.len_utf8());
            let cells = if as_typed || ch.is_ascii() { 1 } else { Typo::of(ch).cells() };
            if cells == 0 {
                spelled.push_invisible(bytes.start + place.start..bytes.start + place.end);
            }
            for _ in 0..cells {
                spelled.push(cell, place.clone());
            }
        }
        Row::new(self.line, bytes, self.leading - before, spelled)
    }
}

impl LineKind {
    fn of(content: &str, counts: &[(char, usize)]) -> Self {
        if content.starts_with("```") || content.starts_with("~~~") {
            return Self::Fence;
        }
        let (mut all, mut tiles, mut stand_ins) = (0, 0, 0);
        let mut others: Vec<char> = Vec::new();
        for &(ch, count) in counts.iter().filter(|(ch, _)| !ch.is_whitespace()) {
            match Typo::of(ch) {
                _ if Tile::from_native(ch).is_some() => tiles += count,
                Typo::Invisible => continue,
                Typo::LowerCase(_) | Typo::LookAlike(_) | Typo::Ellipsis => tiles += count,
                Typo::OtherGame(Tile::Wall) | Typo::Floor => stand_ins += count,
                _ if others.len() < 8 && !others.contains(&ch) => others.push(ch),
                _ => {}
            }
            all += count;
        }
        let letters = others.iter().filter(|ch| ch.is_alphabetic()).count();
        let is_rule_or_number = content.contains('_')
            || others.iter().any(|ch| "-=~".contains(*ch) || ch.is_ascii_digit());
        if 2 * tiles > all || tiles > 0 && letters == 0 && 2 * (tiles + stand_ins) > all {
            Self::Row
        } else if all >= 3 && others.len() <= 1 && !is_rule_or_number {
            Self::Border
        } else if all > 0 && (letters < 3 || !content.contains(char::is_whitespace)) {
            Self::Symbols
        } else {
            Self::Words
        }
    }
}

/// Whether `text` is a row wherever it stands, with one cell for each byte.
pub(super) fn is_plainly_a_row(text: &str) -> bool {
    text.is_ascii()
        && text.trim() == text
        && LineKind::of(text, &tally::characters(text)) == LineKind::Row
}

/// `text` as the row on `line`, if it [is plainly one](is_plainly_a_row).
pub(super) fn plain_row(line: Line, text: &str) -> Option<Row> {
    let codes = ascii_codes(text).filter(|_| is_plainly_a_row(text))?;
    let bytes = line.start..line.end;
    Some(match all_tiles(text) {
        true => Row::of_tiles(line, bytes, 0),
        false => Row::new(line, bytes, 0, Spelled::of_bytes(codes)),
    })
}

/// Whether `text` is nothing but tiles and line ends. The test has no branches, so that the
/// compiler can vectorise it.
pub(super) fn all_tiles(text: &str) -> bool {
    // `a ^ b` is 0 only if the two are equal, so the least of these is 0 for a byte that matches
    // any. `*` and `.` differ only in the bit of value 4, so one test serves for both.
    let distance = |byte: u8| {
        (byte ^ b'W')
            .min(byte ^ b'P')
            .min(byte ^ b'G')
            .min((byte | 4) ^ b'.')
            .min(byte ^ b'\n')
            .min(byte ^ b'\r')
    };
    text.as_bytes().iter().fold(0, |any, byte| any | distance(*byte)) == 0
}
