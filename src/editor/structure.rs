//! Changing a map's size and shape.

use std::ops::RangeInclusive;

use super::{Action, Editor, even_size};
use crate::grid::{Direction, Grid, Pos, Rect, Size};
use crate::map::{Draft, MAX_SIDE, Tile};

/// A border needs 2 cells, and `P` and `G` some room inside it.
pub(crate) const BLANK_SIDES: RangeInclusive<usize> = 4..=MAX_SIDE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Row,
    Column,
    Cell,
}

/// A bordered field of pills, with both starts, so that it can be played at once.
pub(crate) fn blank_map(size: Size) -> Draft {
    let mut tiles = Grid::filled(size, Tile::Pill);
    Rect { origin: Pos::default(), size }.outline().for_each(|pos| tiles[pos] = Tile::Wall);
    let middle = (size.width - 1) / 2;
    tiles[Pos::new(middle, (size.height / 3).max(1))] = Tile::Den;
    tiles[Pos::new(middle, (size.height * 3 / 4).min(size.height - 2))] = Tile::Pacman;
    Draft::from_tiles(&tiles)
}

impl Editor {
    pub fn resize(&mut self, size: Size) {
        self.finish_gesture();
        self.commit(self.draft().resize(size));
    }

    pub(super) fn insert(&mut self, part: Part, count: usize) {
        let (draft, Pos { x, y }) = (self.draft(), self.cursor);
        let (size, row_length) = (draft.size(), draft.rows()[y].len);
        let edit = match part {
            Part::Row if size.height + count <= MAX_SIDE => draft.repeat_row(y, count),
            Part::Column if size.width + count <= MAX_SIDE => {
                draft.repeat_column(x, count, 0..size.height)
            }
            Part::Row | Part::Column => {
                return self.refuse(format!("A map is at most {MAX_SIDE}x{MAX_SIDE}"));
            }
            Part::Cell if row_length + count <= size.width => {
                draft.repeat_column(x.min(row_length.saturating_sub(1)), count, y..y + 1)
            }
            Part::Cell => return self.refuse("This row is not that short; I inserts a column"),
        };
        self.commit(edit);
    }

    pub(super) fn delete(&mut self, part: Part, count: usize) {
        let (draft, Pos { x, y }) = (self.draft(), self.cursor);
        let height = draft.size().height;
        let edit = match part {
            Part::Row => draft.delete_rows(y..height.min(y + count)),
            Part::Column if draft.rows().iter().any(|row| x == 0 && row.len <= count) => {
                return self.refuse("That would leave a row with no cells");
            }
            Part::Column => draft.delete_columns(x..x + count, 0..height),
            Part::Cell if draft.rows().iter().any(|row| row.len + count <= draft.rows()[y].len) => {
                draft.delete_columns(x..x + count, y..y + 1)
            }
            Part::Cell => {
                return self
                    .refuse("This row is not too long; . clears a cell, and K deletes a column");
            }
        };
        let undo = Action::Undo.entry().keys[0];
        self.inform(match part {
            Part::Row => format!("Deleted at row {}; {undo} takes that back", y + 1),
            _ => format!("Deleted at column {}; {undo} takes that back", x + 1),
        });
        self.commit(edit);
    }

    /// Digs in from the edge nearest to the cursor and from the far one, each as far as a corridor.
    pub(super) fn open_tunnel(&mut self) {
        let (draft, size) = (self.draft(), even_size(self.draft()));
        let cursor = size.clamp(self.cursor);
        let (across, down) =
            (cursor.x.min(size.mirror_x(cursor).x), cursor.y.min(size.mirror_y(cursor).y));
        let way = if across <= down { Direction::Left } else { Direction::Up };
        let dig = |way: Direction| {
            let inward = std::iter::successors(Some(size.to_edge(cursor, way)), move |pos| {
                size.step_inside(*pos, way.opposite())
            });
            inward
                .take_while(|pos| draft.tile(*pos) == Some(Tile::Wall))
                .map(|pos| (pos, Tile::Pill))
        };
        let cells: Vec<_> = dig(way).chain(dig(way.opposite())).collect();
        self.commit(self.mirror.paint(draft, &cells));
        self.inform(if way.is_vertical() {
            format!("Opened a tunnel in column {}", cursor.column())
        } else {
            format!("Opened a tunnel in row {}", cursor.row())
        });
    }
}
