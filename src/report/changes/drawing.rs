//! Two mazes drawn as one, with what differs marked. It needs no colour.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};

use crate::compare::{Comparison, Pair, Spot};
use crate::map::Tile;
use crate::report::Human;

/// A taller maze is shown only around its changes, and as far as this.
const MOST_ROWS: usize = 48;
/// The unchanged lines to show on each side of a changed one, where not all fit.
const CONTEXT: usize = 3;
const GUTTER: usize = 7;

pub(super) fn draw(comparison: &Comparison, human: Human) -> String {
    let (rows, columns) = (comparison.rows.pairs(), comparison.columns.pairs());
    let is_repainted = |row: Pair, column: Pair| {
        is_kept(row) && is_kept(column) && comparison.differs(Spot::at(row, column))
    };
    let row_has_news = |row: Pair| !is_kept(row) || columns.iter().any(|it| is_repainted(row, *it));
    let column_has_news =
        |column: Pair| !is_kept(column) || rows.iter().any(|it| is_repainted(*it, column));
    let shown_columns = excerpt(columns, (human.width - GUTTER) / 2, column_has_news);
    let mut text = ruler(&shown_columns);
    for row in excerpt(rows, MOST_ROWS, row_has_news) {
        let Some(row) = row else {
            text += "     :\n";
            continue;
        };
        let sign = sign(row).unwrap_or(if row_has_news(row) { '~' } else { ' ' });
        let mut line = format!("{sign}{:>5} ", number(row));
        for column in &shown_columns {
            line += &column.map_or(" :".into(), |it| cell(comparison, Spot::at(row, it), human));
        }
        let _ = writeln!(text, "{}", line.trim_end());
    }
    text
}

/// All `lines` if there is `room`, and otherwise those near news. `None` stands for some left out.
fn excerpt(lines: &[Pair], room: usize, has_news: impl Fn(Pair) -> bool) -> Vec<Option<Pair>> {
    if lines.len() <= room {
        return lines.iter().copied().map(Some).collect();
    }
    let mut news: Vec<bool> = lines.iter().map(|line| has_news(*line)).collect();
    if !news.contains(&true) {
        news.fill(true);
    }
    let is_near = |index: usize| {
        news[index.saturating_sub(CONTEXT)..(index + CONTEXT + 1).min(news.len())].contains(&true)
    };
    let mut shown: Vec<_> = (0..lines.len()).map(|at| is_near(at).then_some(lines[at])).collect();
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
    let (mut numbers, mut signs) = (String::new(), " ".repeat(GUTTER));
    for (index, column) in columns.iter().enumerate() {
        let at = GUTTER + 2 * index;
        let is_first = index == 0 || columns[index - 1].is_none();
        let number = column.and_then(|column| Some(column.new? + 1));
        if let Some(number) = number.filter(|it| (is_first || it % 5 == 0) && numbers.len() < at)
            && at + number.to_string().len() <= GUTTER + 2 * columns.len()
        {
            numbers = format!("{numbers:at$}{number}");
        }
        signs.extend([column.and_then(sign).unwrap_or(' '), ' ']);
    }
    let lines = [numbers.as_str(), signs.trim_end()].into_iter().filter(|line| !line.is_empty());
    lines.flat_map(|line| [line, "\n"]).collect()
}

/// What has not changed is drawn quietly. The rest is a letter and a sign.
fn cell(comparison: &Comparison, spot: Spot, human: Human) -> String {
    let either = |unicode: &str, ascii: &str| match human.appearance.unicode {
        true => unicode.to_owned(),
        false => ascii.to_owned(),
    };
    let (text, style) = match comparison.letters_at(spot) {
        [Some(old), Some(new)] if old == new => match Tile::from_letter(new) {
            Some(Tile::Wall) => (either("░░", "##"), AnsiColor::Blue.on_default()),
            Some(Tile::Pill) => (either("· ", ". "), Style::new().dimmed()),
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
    sign(line).is_none()
}

fn sign(line: Pair) -> Option<char> {
    match (line.old, line.new) {
        (None, _) => Some('+'),
        (_, None) => Some('-'),
        _ => None,
    }
}

/// From 1, in the new maze if it is there.
fn number(line: Pair) -> usize {
    line.new.or(line.old).map_or(0, |index| index + 1)
}
