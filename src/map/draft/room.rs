//! What a maze's place in its file allows, and what else that file holds.

use super::quoting::Literal;
use super::{Cell, Draft, Encoding, Row, StrayKind, TextForm};
use crate::map::grid::Pos;

/// A row with more unknown symbols than this may have words in it, and not just typos.
const MOST_TYPOS_IN_A_ROW: usize = 2;

/// The limits that a file sets to a maze in it. The editor keeps to them, so that the maze can be
/// saved. By default there are none.
#[derive(Clone, Debug, Default)]
pub(crate) struct Room {
    /// The file holds more than this maze, so the maze has to stand out to be found again.
    pub is_among_other_text: bool,
    /// Each row has code of its own, such as a name or an index.
    pub has_fixed_height: bool,
    encoding: Option<Encoding>,
    /// The cells touch, so each must be one character.
    takes_only_characters: bool,
    /// The characters that would break the string that the maze stands in.
    forbidden: Vec<char>,
}

impl Room {
    /// Why the file cannot hold `symbol`, if it cannot.
    pub fn objection_to(&self, symbol: &str) -> Option<&'static str> {
        if self.encoding.is_some_and(|encoding| !encoding.can_hold(symbol)) {
            Some("the file is not in UTF-8")
        } else if self.takes_only_characters && symbol.chars().count() > 1 {
            Some("each cell of this maze is one character")
        } else if symbol.contains(&self.forbidden[..]) {
            Some("it has a special meaning in the kind of string that holds this maze")
        } else {
            None
        }
    }
}

impl Draft {
    pub(crate) fn room(&self) -> Room {
        let mut forbidden = Literal::around(self).map(|it| it.forbidden()).unwrap_or_default();
        // A character that the maze has already is plain in its language.
        let cells = |row: &Row| (0..row.written()).map(|x| row.place(x)).collect::<Vec<_>>();
        forbidden
            .retain(|ch| !self.rows().iter().flat_map(cells).any(|at| self.text[at].contains(*ch)));
        let first_row = self.rows().first().filter(|row| row.written() > 1);
        Room {
            forbidden,
            takes_only_characters: self.place().is_some()
                && first_row.is_some_and(|row| row.place(0).end == row.place(1).start),
            is_among_other_text: self.is_among_other_text(),
            has_fixed_height: !self.rows_can_come_and_go(),
            encoding: Some(self.encoding()),
        }
    }

    /// Whether this maze was found in a file that also holds code, a header or further mazes.
    pub(crate) fn is_among_other_text(&self) -> bool {
        let (TextForm::Found(_), [first, ..], [.., last]) =
            (self.reading.form, self.rows(), self.rows())
        else {
            return false;
        };
        let after = self.text[last.bytes.end..].trim();
        let is_trailer = self.dialect().spec().trailer.is_some() && after.parse::<i64>().is_ok();
        !self.text[..first.bytes.start].trim().is_empty() || !(after.is_empty() || is_trailer)
    }

    /// Whether the maze was found in bare lines, as a game's level file has them, and not in the
    /// strings or lists of a program.
    pub(crate) fn is_level_file(&self) -> bool {
        self.place().is_some_and(|place| !place.syntax.is_in_code())
            && Literal::around(self).is_none()
    }

    /// The text in this draft that is not part of its maze, although it was read along with it:
    /// titles and comments in a native map, and words in a row. Each comes with its line number.
    pub(crate) fn stray_text(&self) -> Vec<(usize, String)> {
        let strays = self.layout.strays.iter().filter(|stray| stray.kind != StrayKind::Gap);
        let lines = strays.map(|stray| (stray.line.number, stray.line.text(&self.text).into()));
        let in_rows = (0..self.rows().len())
            .filter_map(|y| Some((self.rows()[y].line.number, self.words_in_row(y)?)));
        lines.chain(in_rows).collect()
    }

    fn words_in_row(&self, y: usize) -> Option<String> {
        let unknown: Vec<usize> =
            memchr::memchr_iter(Cell::Unknown.code(), self.codes(y)).collect();
        let is_past_the_edge = *unknown.last()? >= self.layout.width;
        (unknown.len() > MOST_TYPOS_IN_A_ROW || is_past_the_edge)
            .then(|| unknown.iter().filter_map(|x| self.spelling(Pos::new(*x, y))).collect())
    }
}
