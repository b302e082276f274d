//! A maze apart from its file: its cells and their symbols, and nothing else.
//!
//! This is what the editor holds of a maze in another dialect, so that neither an edit nor an undo
//! can touch the code around it. The text has one line for each row, and no quotes or escapes.

use std::borrow::Cow;
use std::sync::Arc;

use super::row::Spelled;
use super::{Draft, Encoding, Layout, Reading, Row, TextForm, Trust, lines, scanned};
use crate::map::dialect::{Dialect, Loader, Place};
use crate::map::grid::Pos;

/// The symbols of a maze, row by row.
pub(crate) type Symbols<'a> = Vec<Vec<Cow<'a, str>>>;

/// What stands between the cells of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Spacing {
    /// Every symbol is one character.
    Touching,
    /// A text that occurs in no symbol.
    Separated(&'static str),
}

/// The last is a control character, which no legend can have.
const SEPARATORS: [&str; 4] = [" ", ",", "|", "\u{1f}"];

impl Draft {
    /// This maze without the rest of its file. A native map is its whole file, and stays so.
    pub(crate) fn alone(&self) -> Self {
        match self.reading.form {
            TextForm::Found(_) => Self::of_symbols(&self.symbols(), self.dialect()),
            TextForm::WholeFile | TextForm::Alone(_) => self.clone(),
        }
    }

    /// A maze that is in no file.
    pub(crate) fn of_symbols(rows: &Symbols, dialect: &Dialect) -> Self {
        if dialect.spec().loader == Loader::Strict {
            return Self::from_bytes(joined(rows, "")).taken_as_a_map();
        }
        let spacing = Spacing::for_symbols(rows, dialect);
        let reading = Reading::new(Encoding::Utf8, dialect.clone(), TextForm::Alone(spacing));
        Self::read(Arc::new(joined(rows, spacing.separator())), reading, Trust::Trusted)
    }

    /// The symbols of the cells that are written, which in a ragged maze are not all.
    pub(crate) fn symbols(&self) -> Symbols<'_> {
        let symbols_of = |(y, row): (usize, &Row)| {
            let written = (0..row.written()).filter_map(|x| self.spelling(Pos::new(x, y)));
            written.map(on_one_line).collect()
        };
        self.rows().iter().enumerate().map(symbols_of).collect()
    }

    /// Whether both have the same symbol on every cell, whatever text stands around them.
    pub(crate) fn has_symbols_of(&self, other: &Self) -> bool {
        self.has_cells_of(other) && self.symbols() == other.symbols()
    }

    /// The file that holds this maze: its own or, if it is in none, a new one.
    pub(crate) fn to_file(&self) -> Self {
        match self.reading.form {
            TextForm::Alone(_) => Self::new_file(&self.symbols(), self.dialect()),
            TextForm::WholeFile | TextForm::Found(_) => self.clone(),
        }
    }

    /// A file that holds these rows and only what the game needs besides.
    pub(super) fn new_file(rows: &Symbols, dialect: &Dialect) -> Self {
        let mut text = joined(rows, Place::separator_for(dialect));
        if let Some(trailer) = dialect.spec().trailer {
            text += &format!("{}\n", trailer.default);
        }
        let form = match dialect.spec().loader {
            Loader::Strict => TextForm::WholeFile,
            _ => TextForm::Found(Place::bare(dialect, rows.len())),
        };
        let reading = Reading::new(Encoding::Utf8, dialect.clone(), form);
        Self::read(text.into(), reading, Trust::Trusted)
    }
}

impl Spacing {
    fn for_symbols(rows: &Symbols, dialect: &Dialect) -> Self {
        let in_legend = || dialect.legend().entries().map(|(symbol, _)| symbol);
        let all = || in_legend().chain(rows.iter().flatten().map(|symbol| &**symbol));
        if all().all(|symbol| symbol.chars().count() == 1) {
            return Self::Touching;
        }
        let is_unused = |separator: &&str| all().all(|symbol| !symbol.contains(separator));
        Self::Separated(SEPARATORS.into_iter().find(is_unused).unwrap_or(SEPARATORS[3]))
    }

    pub fn separator(self) -> &'static str {
        match self {
            Self::Touching => "",
            Self::Separated(separator) => separator,
        }
    }
}

pub(super) fn layout(text: &str, dialect: &Dialect, spacing: Spacing) -> Layout {
    let row = |line: super::Line| {
        Row::new(line, line.start..line.end, 0, spell(line.text(text), dialect, spacing))
    };
    let mut rows: Vec<Row> = lines(text).map(row).collect();
    let width = scanned::settle_width(dialect, &mut rows);
    Layout::of_rows(Vec::new(), rows, width)
}

pub(super) fn spell(row: &str, dialect: &Dialect, spacing: Spacing) -> Spelled {
    let mut spelled = Spelled::default();
    let mut start = 0;
    let mut add = |symbol: &str| {
        spelled.push(scanned::read(dialect, symbol), start..start + symbol.len());
        start += symbol.len() + spacing.separator().len();
    };
    match spacing {
        Spacing::Touching => row.split_inclusive(|_| true).for_each(&mut add),
        Spacing::Separated(separator) => row.split(separator).for_each(&mut add),
    }
    spelled
}

fn joined(rows: &Symbols, separator: &str) -> String {
    rows.iter().map(|row| row.join(separator) + "\n").collect()
}

/// An escape in a string can stand for a line end. Such a cell is no tile in any dialect, so
/// nothing is lost by showing it as the replacement character.
fn on_one_line(symbol: Cow<'_, str>) -> Cow<'_, str> {
    const BREAKS: [char; 3] = ['\n', '\r', '\u{1f}'];
    if symbol.contains(BREAKS) { symbol.replace(BREAKS, "\u{fffd}").into() } else { symbol }
}
