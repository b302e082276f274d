//! Edits in terms of cells, rows and columns. Titles, indents and line ends stay as they are.

use std::iter::repeat_n;
use std::ops::Range;

use super::edit::Splice;
use super::{Draft, Edit, Row, Tile, likely_tile};
use crate::grid::{Pos, Size};

const WALL: char = 'W';

/// Tiles to put on some cells. The last one put on a cell counts.
#[derive(Clone, Debug, Default)]
pub(crate) struct Patch {
    rows: Vec<Vec<Option<Tile>>>,
}

impl Patch {
    pub fn put(&mut self, pos: Pos, tile: Tile) {
        if self.rows.len() <= pos.y {
            self.rows.resize(pos.y + 1, Vec::new());
        }
        let row = &mut self.rows[pos.y];
        if row.len() <= pos.x {
            row.resize(pos.x + 1, None);
        }
        row[pos.x] = Some(tile);
    }
}

impl FromIterator<(Pos, Tile)> for Patch {
    fn from_iter<I: IntoIterator<Item = (Pos, Tile)>>(cells: I) -> Self {
        let mut patch = Self::default();
        cells.into_iter().for_each(|(pos, tile)| patch.put(pos, tile));
        patch
    }
}

impl Draft {
    /// Paints cells. A short row is made long enough with wall.
    pub(crate) fn paint(&self, patch: &Patch) -> Edit {
        let touched =
            (0..patch.rows.len().min(self.rows().len())).filter(|y| !patch.rows[*y].is_empty());
        Edit::new(self.rewrite(touched, |y, cells| {
            cells.resize(cells.len().max(patch.rows[y].len()), WALL);
            for (cell, tile) in cells.iter_mut().zip(&patch.rows[y]) {
                *cell = tile.map_or(*cell, Tile::symbol);
            }
        }))
    }

    /// Cuts or extends the map at the right and the bottom. New cells are wall.
    pub(crate) fn resize(&self, size: Size) -> Edit {
        let height = self.rows().len();
        let mut splices =
            self.rewrite(0..height.min(size.height), |_, cells| cells.resize(size.width, WALL));
        if size.height < height {
            splices.extend(self.row_deletions(size.height..height));
        } else if size.height > height {
            splices.push(self.walls_below(size.width, size.height - height));
        }
        Edit::new(splices)
    }

    /// Adds rows of wall at the bottom, as long as most rows are.
    pub(crate) fn append_rows(&self, count: usize) -> Edit {
        Edit::new(
            (count > 0).then(|| self.walls_below(self.layout.width, count)).into_iter().collect(),
        )
    }

    /// Repeats row `y` below itself, which stretches the maze without breaking a corridor.
    pub(crate) fn repeat_row(&self, y: usize, times: usize) -> Edit {
        let copy: String = self.writable_cells(&self.rows()[y]).into_iter().map(copied).collect();
        Edit::new(vec![self.rows_after(y, &copy, times)])
    }

    /// Repeats column `x` to its right, in the rows `ys`.
    pub(crate) fn repeat_column(&self, x: usize, times: usize, ys: Range<usize>) -> Edit {
        Edit::new(self.rewrite(ys, |_, cells| {
            if let Some(&cell) = cells.get(x) {
                cells.splice(x + 1..x + 1, repeat_n(copied(cell), times));
            }
        }))
    }

    pub(crate) fn delete_rows(&self, ys: Range<usize>) -> Edit {
        Edit::new(self.row_deletions(ys))
    }

    /// Deletes the columns `xs` from the rows `ys`.
    pub(crate) fn delete_columns(&self, xs: Range<usize>, ys: Range<usize>) -> Edit {
        Edit::new(self.rewrite(ys, |_, cells| {
            cells.drain(xs.start.min(cells.len())..xs.end.min(cells.len()));
        }))
    }

    fn rewrite(
        &self,
        ys: impl Iterator<Item = usize>,
        change: impl Fn(usize, &mut Vec<char>),
    ) -> Vec<Splice> {
        let rewritten = ys.filter_map(|y| {
            let row = &self.rows()[y];
            let mut cells = self.writable_cells(row);
            change(y, &mut cells);
            Splice::difference(&self.text, row.bytes.clone(), &String::from_iter(cells))
        });
        rewritten.collect()
    }

    /// One character for each cell, so a `…` that stands for three is spelled out.
    fn writable_cells(&self, row: &Row) -> Vec<char> {
        row.cells(&self.text)
            .map(|ch| if row.cells_of(ch) > 1 { Tile::Pill.symbol() } else { ch })
            .collect()
    }

    fn walls_below(&self, width: usize, count: usize) -> Splice {
        self.rows_after(self.rows().len() - 1, &repeat_n(WALL, width).collect::<String>(), count)
    }

    fn rows_after(&self, y: usize, cells: &str, times: usize) -> Splice {
        let row = &self.rows()[y];
        let (indent, end) =
            (&self.text[row.line.start..row.bytes.start], self.commonest_line_end());
        let is_unended = row.line.end == row.line.next;
        let line =
            if is_unended { [end, indent, cells].concat() } else { [indent, cells, end].concat() };
        Splice::new(row.line.next..row.line.next, line.repeat(times))
    }

    fn row_deletions(&self, ys: Range<usize>) -> Vec<Splice> {
        let rows = &self.rows()[ys.clone()];
        let mut splices: Vec<Splice> =
            rows.iter().map(|row| Splice::new(row.line.start..row.line.next, "")).collect();
        // A file without a final line end stays without one.
        if let (Some(kept), Some(last)) = (self.rows()[..ys.start].last(), rows.last())
            && last.line.end == last.line.next
            && last.line.number - kept.line.number == rows.len()
        {
            splices.push(Splice::new(kept.line.end..kept.line.next, ""));
        }
        splices
    }

    fn commonest_line_end(&self) -> &'static str {
        let uses = |end: &&str| {
            self.rows().iter().filter(|row| &self.text[row.line.end..row.line.next] == *end).count()
        };
        ["\r", "\r\n", "\n"].into_iter().max_by_key(uses).unwrap_or("\n")
    }
}

fn copied(cell: char) -> char {
    if likely_tile(cell).is_some_and(Tile::is_start) { Tile::Pill.symbol() } else { cell }
}
