//! Edits that change the size of a maze. Titles, indents, line ends and punctuation stay right.

use std::borrow::Cow;
use std::iter::repeat_n;
use std::ops::Range;

use super::edit::Splice;
use super::paint::RowText;
use super::{Cell, Draft, Edit, Row, Symbols, TextForm, Tile};
use crate::map::grid::Size;

impl Draft {
    /// Cuts or extends the map at the right and the bottom. New cells are wall.
    pub(crate) fn resize(&self, size: Size) -> Edit {
        let height = self.rows().len();
        let mut splices = self.rewrite(0..height.min(size.height), |row, pieces| {
            pieces.remove(size.width..usize::MAX);
            // The missing end of a ragged row has to be written out only if new walls follow it.
            if size.width <= row.len {
                return;
            }
            for x in pieces.cells.len()..size.width {
                let tile = if x < row.len { Tile::Floor } else { Tile::Wall };
                self.push_cell(pieces, self.first_spelling(tile, row));
            }
        });
        if size.height < height {
            splices.extend(self.row_deletions(size.height..height));
        } else if size.height > height {
            splices.push(self.walls_below(size.width, size.height - height));
        }
        self.reshaped(splices, size)
    }

    /// Adds rows of wall at the bottom, as long as most rows are.
    pub(crate) fn append_rows(&self, count: usize) -> Edit {
        let splice = (count > 0).then(|| self.walls_below(self.layout.width, count));
        self.reshaped(splice.into_iter().collect(), self.size_with(0, count as isize))
    }

    /// Repeats row `y` below itself, which stretches the maze without breaking a corridor.
    pub(crate) fn repeat_row(&self, y: usize, times: usize) -> Edit {
        let row = &self.rows()[y];
        let mut copy = self.pieces(row);
        for x in 0..copy.cells.len() {
            copy.cells[x] = self.copy_of(row, &copy, x);
        }
        let splice = self.rows_after(y, &copy.join(), times);
        self.reshaped(vec![splice], self.size_with(0, times as isize))
    }

    /// Repeats column `x` to its right, in the rows `ys`.
    pub(crate) fn repeat_column(&self, x: usize, times: usize, ys: Range<usize>) -> Edit {
        let splices = self.rewrite(ys, |row, pieces| {
            if x < pieces.cells.len() {
                let (copy, gap) = (self.copy_of(row, pieces, x), self.separator(pieces, x));
                pieces.repeat_after(x, copy, gap, times);
            }
        });
        self.reshaped(splices, self.size_with(times as isize, 0))
    }

    pub(crate) fn delete_rows(&self, ys: Range<usize>) -> Edit {
        self.reshaped(self.row_deletions(ys.clone()), self.size_with(0, -(ys.len() as isize)))
    }

    /// Deletes the columns `xs` from the rows `ys`.
    pub(crate) fn delete_columns(&self, xs: Range<usize>, ys: Range<usize>) -> Edit {
        let lost = xs.end.min(self.size().width).saturating_sub(xs.start);
        let splices = self.rewrite(ys, |_, pieces| pieces.remove(xs.clone()));
        self.reshaped(splices, self.size_with(-(lost as isize), 0))
    }

    /// Writes these symbols on the cells of a maze that has as many rows. A row grows or shrinks
    /// where it begins to differ, and only the cells that differ are rewritten.
    pub(crate) fn rewrite_as(&self, new: &Symbols) -> Edit {
        let (old, alignment) = (self.symbols(), self.alignment());
        let mut splices = Vec::new();
        for ((row, mut old), new) in self.rows().iter().zip(old).zip(new) {
            if old == *new || old.is_empty() {
                continue;
            }
            let mut pieces = self.pieces(row);
            let shared = old.iter().zip(new).take_while(|(old, new)| old == new).count();
            if new.len() < old.len() {
                let surplus = shared..shared + old.len() - new.len();
                pieces.remove(surplus.clone());
                old.drain(surplus);
            } else {
                let (x, missing) = (shared.saturating_sub(1), new.len() - old.len());
                let (copy, gap) = (pieces.cells[x].clone(), self.separator(&pieces, x));
                pieces.repeat_after(x, copy, gap, missing);
                old.splice(x..x, repeat_n(old[x].clone(), missing));
            }
            for x in (0..new.len()).filter(|x| old[*x] != new[*x]) {
                let text = self.spell(&new[x], &pieces.cells[x]);
                pieces.replace(x, text, alignment);
            }
            splices.extend(self.splice(row, &pieces));
        }
        let width = new.iter().map(Vec::len).max().unwrap_or(0);
        self.reshaped(splices, Size::new(width, new.len()))
    }

    fn size_with(&self, columns: isize, rows: isize) -> Size {
        let size = self.size();
        Size::new(
            size.width.saturating_add_signed(columns),
            size.height.saturating_add_signed(rows),
        )
    }

    fn reshaped(&self, splices: Vec<Splice>, size: Size) -> Edit {
        // Learn the style of the walls now, before the maze changes.
        self.wall_style();
        let edit = Edit::new(splices);
        match self.place().filter(|_| !edit.is_empty()) {
            Some(place) => {
                let form = TextForm::Found(place.resized(size.width, size.height));
                edit.with_reading(super::Reading { form, ..self.reading.clone() })
            }
            None => edit,
        }
    }

    fn rewrite<'a>(
        &'a self,
        ys: Range<usize>,
        change: impl Fn(&Row, &mut RowText<'a>),
    ) -> Vec<Splice> {
        let rewritten = self.rows()[ys].iter().filter_map(|row| {
            let mut pieces = self.pieces(row);
            change(row, &mut pieces);
            self.splice(row, &pieces)
        });
        rewritten.collect()
    }

    /// A copy must not bring a second start, or a second portal.
    fn copy_of<'a>(&'a self, row: &Row, pieces: &RowText<'a>, x: usize) -> Cow<'a, str> {
        match Cell::of_code(row.codes(&self.text)[x]).likely() {
            Some(Tile::Pacman | Tile::Den | Tile::Other) => {
                self.first_spelling(self.dialect().blank(), row)
            }
            _ => pieces.cells[x].clone(),
        }
    }

    fn walls_below(&self, width: usize, count: usize) -> Splice {
        let y = self.rows().len() - 1;
        let mut pieces = self.pieces(&self.rows()[y]);
        let wall = self.first_spelling(Tile::Wall, &self.rows()[y]);
        pieces.remove(width..usize::MAX);
        pieces.cells.fill(wall.clone());
        while pieces.cells.len() < width {
            self.push_cell(&mut pieces, wall.clone());
        }
        self.rows_after(y, &pieces.join(), count)
    }
}

impl<'a> RowText<'a> {
    /// Adds `times` cells after the one at `x`.
    fn repeat_after(&mut self, x: usize, cell: Cow<'a, str>, gap: Cow<'a, str>, times: usize) {
        self.cells.splice(x + 1..x + 1, repeat_n(cell, times));
        self.gaps.splice(x..x, repeat_n(gap, times));
    }

    /// Removes some cells, each with the gap after it or, at the end, before it.
    fn remove(&mut self, xs: Range<usize>) {
        let (start, end) = (xs.start.min(self.cells.len()), xs.end.min(self.cells.len()));
        // A line break, and any comment before it, moves to the gap that stays.
        if start > 0 && end < self.cells.len() && !self.gaps[start - 1].contains('\n') {
            let broken = (start..end).find(|x| self.gaps[*x].contains('\n'));
            self.gaps.swap(start - 1, broken.unwrap_or(start - 1));
        }
        self.cells.drain(start..end);
        self.gaps.drain(start.min(self.gaps.len())..end.min(self.gaps.len()));
        self.gaps.truncate(self.cells.len().saturating_sub(1));
    }
}
