//! What a resize does along one axis: which rows or columns are added or removed.

use std::ops::Range;

use crate::map::draft::{Cell, Draft, Edit, Tile};
use crate::map::grid::{Direction, Pos, Rect, Size};

/// A "line" here is a row or a column. Lines are added and removed just inside the border.
pub(super) struct Stretch {
    /// The edge of the map that the first line lies along: the top or the left.
    pub first_edge: Direction,
    old: usize,
    new: usize,
    near: Margin,
    far: Margin,
}

/// The end of the axis with the first line, or that with the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    Near,
    Far,
}

/// What happens at one side.
#[derive(Clone, Copy)]
struct Margin {
    /// How many lines are added or removed.
    count: usize,
    /// How many lines stay outside the changed ones: 1 if there is a border, and otherwise 0.
    border: usize,
}

/// The part of the map that stays where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumIter)]
#[strum(const_into_str, serialize_all = "lowercase")]
pub(crate) enum Anchor {
    Centre,
    #[strum(serialize = "top left")]
    TopLeft,
    Top,
    #[strum(serialize = "top right")]
    TopRight,
    Right,
    #[strum(serialize = "bottom right")]
    BottomRight,
    Bottom,
    #[strum(serialize = "bottom left")]
    BottomLeft,
    Left,
}

impl Anchor {
    /// How many halves of a change in size are made at the left, and how many at the top.
    fn halves(self) -> (usize, usize) {
        match self {
            Self::TopLeft => (0, 0),
            Self::Top => (1, 0),
            Self::TopRight => (2, 0),
            Self::Left => (0, 1),
            Self::Centre => (1, 1),
            Self::Right => (2, 1),
            Self::BottomLeft => (0, 2),
            Self::Bottom => (1, 2),
            Self::BottomRight => (2, 2),
        }
    }
}

impl Stretch {
    /// The stretches of the rows and of the columns that give `draft` this `size`.
    pub fn both(draft: &Draft, size: Size, anchor: Anchor) -> [Self; 2] {
        let (old, (left, top)) = (draft.size(), anchor.halves());
        [
            Self::new(draft, Direction::Up, old.height, size.height, top),
            Self::new(draft, Direction::Left, old.width, size.width, left),
        ]
    }

    fn new(draft: &Draft, first_edge: Direction, old: usize, new: usize, halves: usize) -> Self {
        let change = old.abs_diff(new);
        let at_start = change * halves / 2;
        let margin = |edge, count| {
            let keeps_border = old.min(new) >= 3 && is_mostly_wall(draft, edge);
            Margin { count, border: usize::from(keeps_border) }
        };
        let near = margin(first_edge, at_start);
        let far = margin(first_edge.opposite(), change - at_start);
        Self { first_edge, old, new, near, far }
    }

    /// The lines that are removed at one side. There are none if the map grows.
    fn cut(&self, side: Side) -> Range<usize> {
        let Margin { count, border } = self.margin(side);
        match side {
            _ if !self.shrinks() => 0..0,
            Side::Near => border..border + count,
            Side::Far => self.old - border - count..self.old - border,
        }
    }

    pub fn is_cut(&self, line: usize) -> bool {
        self.cut(Side::Near).contains(&line) || self.cut(Side::Far).contains(&line)
    }

    /// A line's index after the resize. A removed line maps to the nearest one inside the border.
    pub fn place_of(&self, line: usize) -> usize {
        let count = self.near.count;
        let shifted = if self.shrinks() { line.saturating_sub(count) } else { line + count };
        shifted.clamp(self.near.border, self.new - 1 - self.far.border)
    }

    /// The edit for one side.
    pub fn edit(&self, draft: &Draft, side: Side) -> Edit {
        let (count, rows) = (self.margin(side).count, 0..draft.size().height);
        match (self.shrinks(), self.is_of_rows()) {
            _ if count == 0 => Edit::default(),
            (true, true) => draft.delete_rows(self.cut(side)),
            (true, false) => draft.delete_columns(self.cut(side), rows),
            (false, true) => draft.repeat_row(self.line_to_repeat(draft, side), count),
            (false, false) => draft.repeat_column(self.line_to_repeat(draft, side), count, rows),
        }
    }

    /// The size that a map of `size` should have after [`Self::edit`].
    pub fn size_after(&self, size: Size, side: Side) -> Size {
        let count = self.margin(side).count;
        let changed = |lines: usize| if self.shrinks() { lines - count } else { lines + count };
        if self.is_of_rows() {
            Size::new(size.width, changed(size.height))
        } else {
            Size::new(changed(size.width), size.height)
        }
    }

    /// One mouth of each tunnel that goes through the borders on both sides.
    pub fn tunnels(&self, draft: &Draft) -> Vec<Pos> {
        if self.near.border == 0 || self.far.border == 0 {
            return Vec::new();
        }
        let is_open = |pos| draft.tile(pos) != Some(Tile::Wall);
        let far_end = |pos| draft.size().to_edge(pos, self.first_edge.opposite());
        let edge = draft.size().edge(self.first_edge);
        edge.filter(|pos| is_open(*pos) && is_open(far_end(*pos))).collect()
    }

    /// The cells at one side whose walls may need other shapes, in a map of the new `size`.
    pub fn seam(&self, side: Side, size: Size) -> Rect {
        let count = self.margin(side).count;
        let grown = if self.shrinks() { 0 } else { count };
        let lines = if count == 0 { 0 } else { (grown + 2).min(self.new) };
        match side {
            Side::Near => self.cells_of(0..lines, size),
            Side::Far => self.cells_of(self.new - lines..self.new, size),
        }
    }

    /// The line to repeat when the map grows. An open field repeats its first inner line. A maze
    /// repeats its border, which makes the border thicker and its tunnels longer.
    fn line_to_repeat(&self, draft: &Draft, side: Side) -> usize {
        let from_edge = |inward: usize| match side {
            Side::Near => inward,
            Side::Far => self.old - 1 - inward,
        };
        let is_open = |inward: usize| {
            let line = from_edge(inward);
            is_open_field(draft, self.cells_of(line..line + 1, draft.size()))
        };
        let is_field = self.margin(side).border == 1 && is_open(1) && is_open(2.min(self.old - 2));
        if is_field { from_edge(1) } else { from_edge(0) }
    }

    fn cells_of(&self, lines: Range<usize>, size: Size) -> Rect {
        if self.is_of_rows() {
            Rect::new(0, lines.start, size.width, lines.len())
        } else {
            Rect::new(lines.start, 0, lines.len(), size.height)
        }
    }

    fn margin(&self, side: Side) -> Margin {
        match side {
            Side::Near => self.near,
            Side::Far => self.far,
        }
    }

    fn shrinks(&self) -> bool {
        self.new < self.old
    }

    fn is_of_rows(&self) -> bool {
        self.first_edge.is_vertical()
    }
}

fn is_mostly_wall(draft: &Draft, edge: Direction) -> bool {
    let walls = draft.size().edge(edge).filter(|pos| draft.tile(*pos) == Some(Tile::Wall));
    2 * walls.count() > draft.size().edge(edge).count()
}

/// Whether a line is one open stretch, with walls only at its ends, and no stray character.
fn is_open_field(draft: &Draft, line: Rect) -> bool {
    if !line.positions().all(|pos| draft.cell(pos).is_some_and(Cell::is_valid)) {
        return false;
    }
    let are_walls: Vec<bool> =
        line.positions().map(|pos| draft.tile(pos) == Some(Tile::Wall)).collect();
    let open_stretches = are_walls.split(|is_wall| *is_wall).filter(|cells| !cells.is_empty());
    open_stretches.count() == 1
}
