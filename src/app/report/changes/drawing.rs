//! Two mazes drawn as one, with what differs marked. It needs no colour.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};

use crate::app::report::Human;
use crate::design::compare::{Comparison, Pair, Spot};
use crate::map::draft::Tile;

/// The most rows that are drawn. A taller maze is shown only around its changes.
const MOST_ROWS: usize = 48;
/// The unchanged lines to show on each side of a changed one, where not all fit.
const CONTEXT: usize = 3;
/// The characters before a row's cells: its sign, five for its number, and a space.
const GUTTER: usize = 7;
const CELL_WIDTH: usize = 2;
const NUMBER_EVERY: usize = 5;

pub(super) fn draw(comparison: &Comparison, human: Human) -> String {
    let (rows, columns) = (comparison.rows.pairs(), comparison.columns.pairs());
    let is_repainted = |row: Pair, column: Pair| {
        is_kept(row) && is_kept(column) && comparison.differs(Spot::at(row, column))
    };
    let is_changed_row =
        |row: Pair| !is_kept(row) || columns.iter().any(|column| is_repainted(row, *column));
    let is_changed_column =
        |column: Pair| !is_kept(column) || rows.iter().any(|row| is_repainted(*row, column));
    let shown_columns = excerpt(columns, (human.width - GUTTER) / CELL_WIDTH, is_changed_column);
    let mut text = ruler(&shown_columns);
    for row in excerpt(rows, MOST_ROWS, is_changed_row) {
        let Some(row) = row else {
            text += "     :\n";
            continue;
        };
        let sign = sign(row).unwrap_or(if is_changed_row(row) { '~' } else { ' ' });
        let mut line = format!("{sign}{:>5} ", number(row));
        for column in &shown_columns {
            match column {
                Some(column) => line += &cell(comparison, Spot::at(row, *column), human),
                None => line += " :",
            }
        }
        let _ = writeln!(text, "{}", line.trim_end());
    }
    text
}

/// All `lines` if there is `room`, or else those near a change. `None` marks a gap.
fn excerpt(lines: &[Pair], room: usize, is_changed: impl Fn(Pair) -> bool) -> Vec<Option<Pair>> {
    if lines.len() <= room {
        return lines.iter().copied().map(Some).collect();
    }
    let mut wanted: Vec<bool> = lines.iter().map(|line| is_changed(*line)).collect();
    // With no change to go by, the first lines are shown.
    if !wanted.contains(&true) {
        wanted.fill(true);
    }
    let is_near = |index: usize| {
        let around = index.saturating_sub(CONTEXT)..(index + CONTEXT + 1).min(wanted.len());
        wanted[around].contains(&true)
    };
    let mut shown: Vec<_> = (0..lines.len()).map(|at| is_near(at).then_some(lines[at])).collect();
    // No two lines are equal, so this only merges each stretch of `None`.
    shown.dedup();
    if shown.len() > room {
        shown.truncate(room - 1);
        shown.push(None);
        shown.dedup();
    }
    shown
}

/// Every fifth column's number, and under those a sign for each column that came or went.
fn ruler(columns: &[Option<Pair>]) -> String {
    let end = GUTTER + CELL_WIDTH * columns.len();
    let mut numbers = String::new();
    let mut signs = " ".repeat(GUTTER);
    for (index, column) in columns.iter().enumerate() {
        if let Some(Pair { new: Some(x), .. }) = column {
            let number = x + 1;
            let at = GUTTER + CELL_WIDTH * index;
            let begins_stretch = index == 0 || columns[index - 1].is_none();
            let fits = numbers.len() < at && at + number.to_string().len() <= end;
            if (begins_stretch || number.is_multiple_of(NUMBER_EVERY)) && fits {
                numbers = format!("{numbers:at$}{number}");
            }
        }
        signs.extend([column.and_then(sign).unwrap_or(' '), ' ']);
    }
    let lines = [numbers.as_str(), signs.trim_end()].into_iter().filter(|line| !line.is_empty());
    lines.flat_map(|line| [line, "\n"]).collect()
}

/// An unchanged cell is drawn unobtrusively, and a changed one as its letter and a sign.
fn cell(comparison: &Comparison, spot: Spot, human: Human) -> String {
    let (wall, pill) = if human.appearance.unicode { ("░░", "· ") } else { ("##", ". ") };
    let (text, style) = match comparison.letters_at(spot) {
        [Some(_), Some(new)] if !comparison.differs(spot) => match Tile::from_letter(new) {
            Some(Tile::Wall) => (wall.to_owned(), AnsiColor::Blue.on_default()),
            Some(Tile::Pill) => (pill.to_owned(), Style::new().dimmed()),
            Some(Tile::Floor) => return "  ".to_owned(),
            _ => (format!("{new} "), Style::new().bold()),
        },
        [Some(_), Some(new)] => (format!("{new}<"), AnsiColor::Black.on(AnsiColor::Yellow).bold()),
        [None, Some(new)] => (format!("{new}+"), AnsiColor::Black.on(AnsiColor::Green)),
        [Some(old), None] => (format!("{old}-"), AnsiColor::BrightWhite.on(AnsiColor::Red)),
        [None, None] => return "  ".to_owned(),
    };
    human.appearance.styled(&text, style)
}

fn is_kept(line: Pair) -> bool {
    line.old.is_some() && line.new.is_some()
}

fn sign(line: Pair) -> Option<char> {
    match (line.old, line.new) {
        (None, _) => Some('+'),
        (_, None) => Some('-'),
        _ => None,
    }
}

/// The number of a row, from 1: in the new maze or, for a deleted row, in the old one.
fn number(line: Pair) -> usize {
    line.new.or(line.old).map_or(0, |index| index + 1)
}
