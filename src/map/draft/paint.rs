//! Putting tiles on cells. Only the cells that change are rewritten.

use std::borrow::Cow;

use super::edit::Splice;
use super::quoting::Literal;
use super::{Cell, Draft, Edit, Row, TextForm, Tile};
use crate::map::dialect::{GhostStarts, Symbol};
use crate::map::grid::Pos;

/// A tile to paint, with the symbol to write for it if that matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ink {
    pub tile: Tile,
    pub symbol: Option<Symbol>,
}

/// What to paint on some cells. If a cell is painted twice, the later ink wins.
#[derive(Clone, Debug, Default)]
pub(crate) struct Patch {
    pub(super) rows: Vec<Vec<Option<Ink>>>,
}

/// A row as text to change: each cell, with what stands between it and the next.
pub(super) struct RowText<'a> {
    pub cells: Vec<Cow<'a, str>>,
    pub gaps: Vec<Cow<'a, str>>,
}

/// Whether a maze aligns symbols of different lengths to the left or to the right of their column.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Padding {
    Left,
    Right,
}

impl From<Tile> for Ink {
    fn from(tile: Tile) -> Self {
        Self { tile, symbol: None }
    }
}

impl Patch {
    pub fn put(&mut self, pos: Pos, ink: impl Into<Ink>) {
        if self.rows.len() <= pos.y {
            self.rows.resize(pos.y + 1, Vec::new());
        }
        let row = &mut self.rows[pos.y];
        if row.len() <= pos.x {
            row.resize(pos.x + 1, None);
        }
        row[pos.x] = Some(ink.into());
    }

    pub(super) fn get(&self, pos: Pos) -> Option<Ink> {
        *self.rows.get(pos.y)?.get(pos.x)?
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (Pos, Ink)> {
        self.rows.iter().enumerate().flat_map(|(y, row)| {
            row.iter().enumerate().filter_map(move |(x, ink)| Some((Pos::new(x, y), (*ink)?)))
        })
    }
}

impl<T: Into<Ink>> FromIterator<(Pos, T)> for Patch {
    fn from_iter<I: IntoIterator<Item = (Pos, T)>>(cells: I) -> Self {
        let mut patch = Self::default();
        for (pos, ink) in cells {
            patch.put(pos, ink);
        }
        patch
    }
}

impl Draft {
    /// Paints cells. A row that is too short is first extended: with floor in a ragged dialect, and
    /// otherwise with wall.
    pub(crate) fn paint(&self, patch: &Patch) -> Edit {
        let mut changes = self.spelled_changes(patch);
        self.respell_walls(&mut changes);
        self.write(&changes)
    }

    /// Every ink of `changes` has its symbol.
    pub(super) fn write(&self, changes: &Patch) -> Edit {
        let alignment = self.alignment();
        let touched = changes.rows.iter().zip(self.rows()).filter(|(inks, _)| !inks.is_empty());
        Edit::new(touched.filter_map(|(inks, row)| self.paint_row(row, inks, alignment)).collect())
    }

    /// What a copy of this cell should be painted with.
    pub(crate) fn ink(&self, pos: Pos) -> Option<Ink> {
        let symbol = if self.is_scanned() { self.symbol(pos) } else { None };
        Some(Ink { tile: self.tile(pos)?, symbol })
    }

    /// The cells of `patch` that differ from the draft, each with its symbol.
    fn spelled_changes(&self, patch: &Patch) -> Patch {
        let (dialect, legend) = (self.dialect(), self.dialect().legend());
        let usual = |tile| match tile {
            Tile::Wall if dialect.has(tile) => self.usual_wall(),
            _ => legend.first(dialect.nearest(tile)),
        };
        let firsts = Tile::ALL.map(|tile| (tile, usual(tile)));
        // A fix paints right in the file, and must not write what the file cannot hold.
        let room = self.place().map(|_| self.room()).unwrap_or_default();
        let mut spare_ghosts = self.spare_ghosts(patch).into_iter();
        let mut changes = Patch::default();
        for (pos, ink) in patch.iter().filter(|(pos, _)| pos.y < self.rows().len()) {
            // Where walls are spelled by their shape, a wall's symbol does not travel with it.
            let wanted = ink.symbol.filter(|_| ink.tile != Tile::Wall || !self.has_shaped_walls());
            let is_there = self.cell(pos) == Some(Cell::Tile(ink.tile))
                && match wanted {
                    Some(symbol) => self.symbol(pos) == Some(symbol),
                    None => !self.is_overlooked(pos) && !self.is_exposed_filler(pos),
                };
            if is_there {
                continue;
            }
            let mut symbol = wanted;
            if symbol.is_none() && ink.tile == Tile::Den {
                symbol = spare_ghosts.next();
            }
            let symbol = symbol.or_else(|| firsts.iter().find(|(tile, _)| *tile == ink.tile)?.1);
            let is_writable = |symbol: &Symbol| room.objection_to(legend.text(*symbol)).is_none();
            if let Some(symbol) = symbol.filter(is_writable) {
                changes.put(pos, Ink { tile: legend.tile(symbol), symbol: Some(symbol) });
            }
        }
        changes
    }

    /// In a game with a symbol for each ghost, the symbols that the map would lack after `patch`.
    fn spare_ghosts(&self, patch: &Patch) -> Vec<Symbol> {
        if self.dialect().spec().ghosts != GhostStarts::OneOfEach {
            return Vec::new();
        }
        let stays = |pos: &Pos| patch.get(*pos).is_none_or(|ink| ink == Tile::Den.into());
        let kept = self.find(Cell::Tile(Tile::Den)).filter(stays).map(|pos| self.symbol(pos));
        let used: Vec<Symbol> =
            kept.chain(patch.iter().map(|(_, ink)| ink.symbol)).flatten().collect();
        self.dialect().legend().symbols(Tile::Den).filter(|symbol| !used.contains(symbol)).collect()
    }

    fn paint_row(
        &self,
        row: &Row,
        inks: &[Option<Ink>],
        alignment: Option<Padding>,
    ) -> Option<Splice> {
        if let Some(tiles) = row.tiles(&self.text).filter(|tiles| inks.len() <= tiles.len()) {
            return Splice::difference(&self.text, row.bytes.clone(), &painted(tiles, inks));
        }
        let mut pieces = self.pieces(row);
        let filler = if row.written() < row.len { Tile::Floor } else { Tile::Wall };
        while pieces.cells.len() < inks.len() {
            self.push_cell(&mut pieces, self.first_spelling(filler, row));
        }
        for (x, ink) in inks.iter().enumerate() {
            if let Some(symbol) = ink.and_then(|ink| ink.symbol) {
                let new = self.spell(self.dialect().legend().text(symbol), &pieces.cells[x]);
                pieces.replace(x, new, alignment);
            }
        }
        self.splice(row, &pieces)
    }

    pub(super) fn pieces(&self, row: &Row) -> RowText<'_> {
        let mut pieces = RowText { cells: Vec::new(), gaps: Vec::new() };
        for x in 0..row.written() {
            let place = row.place(x);
            let next = (x + 1 < row.written()).then(|| row.place(x + 1));
            if self.is_scanned() {
                pieces.cells.push(self.text[place.clone()].into());
                pieces.gaps.extend(next.map(|next| self.text[place.end..next.start].into()));
            } else {
                // A `…` that stands for three cells is spelled out, and what is invisible dropped.
                let is_shared = next.as_ref() == Some(&place) || x > 0 && row.place(x - 1) == place;
                pieces.cells.push(if is_shared { "." } else { &self.text[place] }.into());
                pieces.gaps.extend(next.map(|_| "".into()));
            }
        }
        pieces
    }

    pub(super) fn push_cell<'a>(&'a self, pieces: &mut RowText<'a>, cell: Cow<'a, str>) {
        if !pieces.cells.is_empty() {
            pieces.gaps.push(self.separator(pieces, pieces.gaps.len()));
        }
        pieces.cells.push(cell);
    }

    /// What to put between a new cell and the one at `x`: what its neighbours have, on one line.
    pub(super) fn separator<'a>(&self, pieces: &RowText<'a>, x: usize) -> Cow<'a, str> {
        let (before, after) = pieces.gaps.split_at(x.min(pieces.gaps.len()));
        let mut nearest_first = before.iter().rev().chain(after);
        let is_plain = |gap: &&Cow<str>| gap.chars().all(|ch| " \t,;".contains(ch));
        let usual = match self.reading.form {
            TextForm::WholeFile => "",
            TextForm::Found(place) => place.syntax.separator(),
            TextForm::Alone(spacing) => spacing.separator(),
        };
        nearest_first.find(is_plain).or(pieces.gaps.first()).cloned().unwrap_or(usual.into())
    }

    /// The first symbol of `tile`, or of the nearest that there is, as `row` would write it.
    pub(super) fn first_spelling(&self, tile: Tile, row: &Row) -> Cow<'_, str> {
        let (dialect, legend) = (self.dialect(), self.dialect().legend());
        let wall = self.usual_wall().filter(|_| tile == Tile::Wall);
        let symbol = wall.or(legend.first(dialect.nearest(tile)));
        let model = if row.written() == 0 { "" } else { &self.text[row.place(0)] };
        symbol.map_or(model.into(), |symbol| self.spell(legend.text(symbol), model))
    }

    pub(super) fn splice(&self, row: &Row, pieces: &RowText) -> Option<Splice> {
        Splice::difference(&self.text, row.bytes.clone(), &pieces.join())
    }

    /// The text for `symbol`, in a maze where `model` is the text of another cell.
    pub(super) fn spell<'a>(&self, symbol: &'a str, model: &str) -> Cow<'a, str> {
        if symbol.contains(['\\', '"', '\''])
            && let Some(literal) = Literal::around(self)
        {
            return literal.escaped(symbol).into();
        }
        self.place().map_or(symbol.into(), |place| place.syntax.spell(symbol, model))
    }

    /// Only the first rows are examined, which is enough to tell padding from chance.
    pub(super) fn alignment(&self) -> Option<Padding> {
        if self.place().is_none() || self.dialect().legend().is_all_characters() {
            return None;
        }
        let rows = &self.rows()[..self.rows().len().min(40)];
        let is_padded = |row: &Row| {
            let gap = |x: usize| row.place(x).start - row.place(x - 1).end;
            (2..row.written()).any(|x| gap(x) != gap(1))
        };
        let lines_up = |edge: fn(std::ops::Range<usize>) -> usize| {
            rows.iter().all(|row| {
                let step = |row: &Row, x: usize| edge(row.place(x)) - edge(row.place(x - 1));
                (1..row.written().min(rows[0].written())).all(|x| step(row, x) == step(&rows[0], x))
            })
        };
        if !rows.iter().any(is_padded) {
            None
        } else if lines_up(|cell| cell.end) {
            Some(Padding::Right)
        } else {
            lines_up(|cell| cell.start).then_some(Padding::Left)
        }
    }
}

/// A row of native `tiles` with `inks` on it. A byte is a cell there, so it needs no [`RowText`].
fn painted(tiles: &[u8], inks: &[Option<Ink>]) -> String {
    let symbol = |(x, old): (usize, &u8)| match inks.get(x) {
        Some(Some(ink)) => ink.tile.symbol(),
        _ => char::from(*old),
    };
    tiles.iter().enumerate().map(symbol).collect()
}

impl<'a> RowText<'a> {
    pub fn join(&self) -> String {
        let mut text = String::with_capacity(self.cells.len());
        for (x, cell) in self.cells.iter().enumerate() {
            text.push_str(cell);
            text.push_str(self.gaps.get(x).map_or("", |gap| gap));
        }
        text
    }

    /// The padding beside a cell makes up for a longer or a shorter symbol, as far as it can.
    pub fn replace(&mut self, x: usize, cell: Cow<'a, str>, alignment: Option<Padding>) {
        let (old, new) = (self.cells[x].len(), cell.len());
        self.cells[x] = cell;
        let gap = match alignment {
            Some(Padding::Left) => self.gaps.get_mut(x),
            Some(Padding::Right) if x > 0 => self.gaps.get_mut(x - 1),
            _ => None,
        };
        if old != new
            && let Some(gap) = gap
        {
            let marks = gap.trim_end_matches(' ');
            // With no comma or the like between them, cells need a space to stay apart.
            let fewest = usize::from(marks.is_empty());
            let spaces = (gap.len() - marks.len() + old).saturating_sub(new).max(fewest);
            *gap = format!("{marks}{}", " ".repeat(spaces)).into();
        }
    }
}
