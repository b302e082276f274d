//! Changing a map's size and shape.

use std::ops::RangeInclusive;

use super::{Action, Editor, even_size};
use crate::grid::{Direction, Edges, Grid, Pos, Rect, Size};
use crate::map::{Draft, Edit, MAX_SIDE, Tile};

/// A border needs 2 cells, and `P` and `G` some room inside it.
pub(crate) const BLANK_SIDES: RangeInclusive<usize> = 4..=MAX_SIDE;

/// Among other text, a smaller grid would not be found again.
const SMALLEST_IN_COMPANY: usize = 3;
pub(super) const LINE_IN_THE_WAY: &str =
    "A line of comment or code would go too, so delete this row in a text editor";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Row,
    Column,
    Cell,
}

/// A bordered field of pills, with both starts, so that it can be played at once.
pub(crate) fn blank_map(size: Size) -> Draft {
    let mut tiles = Grid::filled(size, Tile::Pill);
    let whole = Rect { origin: Pos::default(), size };
    for pos in whole.outline() {
        tiles[pos] = Tile::Wall;
    }
    let middle = (size.width - 1) / 2;
    tiles[Pos::new(middle, (size.height / 3).max(1))] = Tile::Den;
    tiles[Pos::new(middle, (size.height * 3 / 4).min(size.height - 2))] = Tile::Pacman;
    Draft::from_tiles(&tiles)
}

impl Editor {
    pub(super) fn insert(&mut self, part: Part, count: usize) {
        let (size, Pos { x, y }) = (self.draft().size(), self.cursor);
        match part {
            Part::Row if self.allows_size(Size::new(size.width, size.height + count)) => {
                self.reshape(
                    self.draft().repeat_row(y, count),
                    &[Rect::new(0, y, size.width, count + 1)],
                );
            }
            Part::Column if self.allows_size(Size::new(size.width + count, size.height)) => {
                let edit = self.draft().repeat_column(x, count, 0..size.height);
                self.reshape(edit, &[Rect::new(x, 0, count + 1, size.height)]);
            }
            Part::Row | Part::Column => {}
            Part::Cell => {
                let length = self.draft().rows()[y].len;
                if length + count > size.width {
                    let key = Action::Insert(Part::Column).key();
                    return self
                        .refuse(format!("This row is not that short; {key} inserts a column"));
                }
                self.commit(self.draft().repeat_column(
                    x.min(length.saturating_sub(1)),
                    count,
                    y..y + 1,
                ));
            }
        }
    }

    pub(super) fn delete(&mut self, part: Part, count: usize) {
        let (size, Pos { x, y }) = (self.draft().size(), self.cursor);
        let (xs, ys) = (x..size.width.min(x + count), y..size.height.min(y + count));
        let (rows, undo) = (self.draft().rows(), Action::Undo.key());
        let is_long = rows.iter().any(|row| row.len + count <= rows[y].len);
        let empties_a_row = x == 0 && rows.iter().any(|row| row.written() <= count);
        match part {
            Part::Row if self.draft().would_lose_a_line(ys.clone()) => self.refuse(LINE_IN_THE_WAY),
            Part::Row if self.allows_size(Size::new(size.width, size.height - ys.len())) => {
                self.inform(format!("Deleted at row {}; {undo} takes that back", y + 1));
                self.reshape(
                    self.draft().delete_rows(ys),
                    &[Rect::new(0, y.saturating_sub(1), size.width, 2)],
                );
            }
            Part::Column if empties_a_row => self.refuse("That would leave a row with no cells"),
            Part::Column if self.allows_size(Size::new(size.width - xs.len(), size.height)) => {
                self.inform(format!("Deleted at column {}; {undo} takes that back", x + 1));
                let edit = self.draft().delete_columns(xs, 0..size.height);
                self.reshape(edit, &[Rect::new(x.saturating_sub(1), 0, 2, size.height)]);
            }
            Part::Row | Part::Column => {}
            Part::Cell if is_long => self.commit(self.draft().delete_columns(xs, y..y + 1)),
            Part::Cell => {
                let [pill, column] =
                    [Action::Paint(Tile::Pill), Action::Delete(Part::Column)].map(Action::key);
                self.refuse(format!(
                    "Nothing is selected, nor is this row too long; {pill} clears a cell, and \
                     {column} deletes a column"
                ))
            }
        }
    }

    /// Says why not, if the map cannot be given this size.
    pub(super) fn allows_size(&mut self, size: Size) -> bool {
        let (draft, dialect) = (self.draft(), self.draft().dialect());
        let smallest = if draft.has_company() { SMALLEST_IN_COMPANY } else { 1 };
        let refusal = if size.width.max(size.height) > MAX_SIDE {
            format!("A map is at most {MAX_SIDE}x{MAX_SIDE}")
        } else if dialect.spec().size == Some(draft.size()) && size != draft.size() {
            format!("{} loads only maps of {}", dialect.name(), draft.size())
        } else if size.height != draft.size().height && !draft.rows_can_come_and_go() {
            "Each row has code of its own, so add or delete rows in a text editor".into()
        } else if size.width.min(size.height) < smallest {
            "That would leave no map".into()
        } else {
            return true;
        };
        self.refuse(refusal);
        false
    }

    /// Adds or deletes rows or columns, and gives the walls in `seams` their shapes, as one undo.
    pub(super) fn reshape(&mut self, edit: Edit, seams: &[Rect]) {
        self.document.extend(&edit, self.cursor);
        for seam in seams {
            self.document.extend(&self.draft().reshape_walls(*seam), self.cursor);
        }
        if self.draft().has_company() && !edit.is_empty() {
            let size = self.draft().size();
            self.inform(format!(
                "The maze is now {size}; the game may state its size elsewhere too"
            ));
        }
        self.commit(Edit::default());
    }

    /// Digs in from the edge nearest to the cursor and from the far one, each as far as a corridor.
    pub(super) fn open_tunnel(&mut self) {
        let (draft, size) = (self.draft(), even_size(self.draft()));
        if draft.dialect().spec().edges == Edges::Stop {
            return self.refuse("This dialect has no tunnels: its edges do not wrap");
        }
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
                .map(|pos| (pos, draft.dialect().blank().into()))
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
