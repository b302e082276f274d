//! What every reader yields, and the one way that it becomes a map of ours.

use super::{Refusal, malformed};
use crate::grid::{Bits, Direction, Flood, Grid, Pos, Size};
use crate::map::{Draft, Line, MAX_SIDE, Tile, lines};
use crate::text::count;

/// A foreign map: it may have bare floor, and any number of starts.
pub(super) struct Sketch {
    pub cells: Grid<Cell>,
    pub edges: Edges,
}

/// `None` is bare floor.
pub(super) type Cell = Option<Tile>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Edges {
    Wrap,
    Stop,
}

#[derive(Debug)]
pub(crate) struct Import {
    /// Valid, unless the source has no Pac-Man or no room for a den.
    pub draft: Draft,
    /// What had to change.
    pub remarks: Vec<String>,
}

/// The lines of a grid format, without blank ones before and after.
pub(super) fn grid_lines(text: &str) -> Result<Vec<Line>, Refusal> {
    let end = text.trim_end().len();
    let rows: Vec<Line> = lines(text)
        .skip_while(|line| line.is_blank(text))
        .take_while(|line| line.start < end)
        .take(MAX_SIDE + 1)
        .collect();
    if rows.len() > MAX_SIDE
        || rows.iter().any(|line| line.text(text).trim().chars().count() > MAX_SIDE)
    {
        return Err(too_large());
    }
    if rows.is_empty() {
        Err(malformed("the file holds no map", "is this the right file?", None))
    } else {
        Ok(rows)
    }
}

/// Reads one cell for each character. `cell` refuses a character with what to write instead.
pub(super) fn read_grid(
    text: &str,
    cell: impl Fn(char) -> Result<Cell, String>,
) -> Result<Grid<Cell>, Refusal> {
    let rows = grid_lines(text)?;
    let size = Size::new(rows[0].text(text).chars().count(), rows.len());
    if size.width > MAX_SIDE {
        return Err(too_large());
    }
    let mut cells = Grid::filled(size, None);
    for (y, line) in rows.iter().enumerate() {
        let length = line.text(text).chars().count();
        if length != size.width {
            return Err(uneven(text, *line, length, size.width));
        }
        for (x, (offset, ch)) in line.text(text).char_indices().enumerate() {
            let place =
                || line.span(text, line.start + offset..line.start + offset + ch.len_utf8());
            let message = || format!("`{}` is not a cell of this format", ch.escape_debug());
            cells[Pos::new(x, y)] =
                cell(ch).map_err(|help| malformed(message(), help, Some(place())))?;
        }
    }
    Ok(cells)
}

pub(super) fn uneven(text: &str, line: Line, length: usize, width: usize) -> Refusal {
    malformed(
        format!("this row has {}; the first has {width}", count(length, "cell")),
        "make all rows equally long",
        Some(line.whole(text)),
    )
}

fn too_large() -> Refusal {
    malformed(
        format!("the map is larger than {MAX_SIDE}x{MAX_SIDE}"),
        "cut it down; is this the right file?",
        None,
    )
}

/// `cells` with a row or column of `wall` along each edge that has anything else on it.
pub(super) fn walled_in<T: Copy + PartialEq>(cells: &Grid<T>, wall: T) -> Grid<T> {
    let size = cells.size();
    let [top, bottom, left, right] =
        Direction::ALL.map(|way| usize::from(size.edge(way).any(|pos| cells[pos] != wall)));
    let mut walled =
        Grid::filled(Size::new(size.width + left + right, size.height + top + bottom), wall);
    cells.iter().for_each(|(pos, cell)| walled[pos.offset(Pos::new(left, top))] = cell);
    walled
}

impl Sketch {
    pub fn finish(mut self) -> Result<Import, Refusal> {
        let mut remarks = Vec::new();
        if self.cells.size().edge(Direction::Right).all(|pos| self.cells[pos].is_none()) {
            remarks.push("every row ends in floor; if that is stray white space, remove it and convert again".into());
        }
        if self.edges == Edges::Stop {
            let walled = walled_in(&self.cells, Some(Tile::Wall));
            if walled.size() != self.cells.size() {
                remarks.push(format!("added a wall along each open edge, since the source does not wrap; the map is now {}", walled.size()));
            }
            self.cells = walled;
        }
        let size = self.cells.size();
        if size.width.max(size.height) > MAX_SIDE {
            return Err(too_large());
        }
        let open = Bits::from_cells(
            size,
            size.positions().filter(|pos| self.cells[*pos] != Some(Tile::Wall)),
        );
        let pacman = self.keep_one(Tile::Pacman, |_| true, &mut remarks);
        // With no Pac-Man, all floor is kept: it is for the author to say where he starts.
        let reachable = pacman.map_or_else(|| open.clone(), |start| open.reachable_from([start]));
        if self.keep_one(Tile::Den, |pos| reachable.contains(pos), &mut remarks).is_none()
            && let Some(den) = pacman.and_then(|start| self.farthest_cell(&open, start))
        {
            self.cells[den] = Some(Tile::Den);
            remarks.push(format!(
                "there was no ghost start: put G on the farthest cell, at row {} column {}",
                den.row(),
                den.column()
            ));
        }
        let floor =
            Bits::from_cells(size, size.positions().filter(|pos| self.cells[*pos].is_none()));
        let (pills, walls) = (floor.and(&reachable).len(), floor.without(&reachable).len());
        remarks.extend(
            (pills > 0).then(|| format!("laid pills on {} of bare floor", count(pills, "cell"))),
        );
        remarks.extend((walls > 0).then(|| {
            format!("walled up {} of floor that Pac-Man cannot reach", count(walls, "cell"))
        }));
        let tiles = Grid::from_fn(size, |pos| {
            self.cells[pos].unwrap_or(if reachable.contains(pos) { Tile::Pill } else { Tile::Wall })
        });
        Ok(Import { draft: Draft::from_tiles(&tiles), remarks })
    }

    /// Keeps the first `tile` that is `preferred`, or else the first, and makes the others floor.
    fn keep_one(
        &mut self,
        tile: Tile,
        preferred: impl Fn(Pos) -> bool,
        remarks: &mut Vec<String>,
    ) -> Option<Pos> {
        let all: Vec<Pos> =
            self.cells.iter().filter(|(_, cell)| *cell == Some(tile)).map(|(pos, _)| pos).collect();
        let kept = *all.iter().find(|pos| preferred(**pos)).or(all.first())?;
        all.iter().filter(|pos| **pos != kept).for_each(|pos| self.cells[*pos] = None);
        if all.len() > 1 {
            let who = if tile == Tile::Den { "ghost" } else { "Pac-Man" };
            remarks.push(format!(
                "of {} {who} starts, kept the one at row {} column {}",
                all.len(),
                kept.row(),
                kept.column()
            ));
        }
        Some(kept)
    }

    fn farthest_cell(&self, open: &Bits, start: Pos) -> Option<Pos> {
        let is_free = |pos: &Pos| matches!(self.cells[*pos], None | Some(Tile::Pill));
        Flood::new(open, start).finish(open).iter().copied().rfind(is_free)
    }
}
