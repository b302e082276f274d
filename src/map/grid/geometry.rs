//! Where cells are, and how to get from one to the next.

use std::fmt;

/// A cell of a map. Positions sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    // `x` and `y` count from 0 and stay inside the crate; rows and columns count from 1.
    pub(crate) y: usize,
    pub(crate) x: usize,
}

impl Pos {
    pub(crate) const fn new(x: usize, y: usize) -> Self {
        Self { y, x }
    }

    /// The row, counted from 1 at the top.
    pub fn row(self) -> usize {
        self.y + 1
    }

    /// The column, counted from 1 at the left.
    pub fn column(self) -> usize {
        self.x + 1
    }

    /// This position, measured from `origin` instead of the corner.
    pub(crate) fn offset(self, origin: Pos) -> Pos {
        Pos::new(self.x + origin.x, self.y + origin.y)
    }

    /// The cells of a straight line to `end`, both ends included. Each shares a side with
    /// the next, so that a drawn corridor can be walked.
    pub(crate) fn line_to(self, end: Pos) -> impl Iterator<Item = Pos> {
        let (across, down) = (self.x.abs_diff(end.x), self.y.abs_diff(end.y));
        let toward = |from: usize, to: usize| if from < to { from + 1 } else { from - 1 };
        std::iter::successors(Some(self), move |&at| {
            let (gone_x, gone_y) = (at.x.abs_diff(self.x), at.y.abs_diff(self.y));
            // Step across or down, whichever has made less progress by the middle of its next step.
            // The two fractions are compared by cross-multiplying.
            if at == end {
                None
            } else if (2 * gone_x + 1) * down < (2 * gone_y + 1) * across {
                Some(Pos::new(toward(at.x, end.x), at.y))
            } else {
                Some(Pos::new(at.x, toward(at.y, end.y)))
            }
        })
    }
}

/// `row:column`.
impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.row(), self.column())
    }
}

/// One of the four ways to leave a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Direction {
    /// Towards row 1.
    Up,
    /// Away from row 1.
    Down,
    /// Towards column 1.
    Left,
    /// Away from column 1.
    Right,
}

impl Direction {
    /// All four directions.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The way back.
    pub fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    pub(crate) fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Size {
    pub width: usize,
    pub height: usize,
}

impl Size {
    pub const fn new(width: usize, height: usize) -> Self {
        Self { width, height }
    }

    /// Reads columns and rows, as in `28x31`.
    pub fn parse(text: &str) -> Option<Self> {
        let (width, height) = text.split_once(['x', 'X', '×'])?;
        Some(Self::new(width.trim().parse().ok()?, height.trim().parse().ok()?))
    }

    pub fn area(self) -> usize {
        self.width * self.height
    }

    pub fn contains(self, pos: Pos) -> bool {
        pos.x < self.width && pos.y < self.height
    }

    pub fn index(self, pos: Pos) -> usize {
        pos.y * self.width + pos.x
    }

    pub fn positions(self) -> impl Iterator<Item = Pos> + Clone {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Pos::new(x, y)))
    }

    /// The cell nearest to `pos` that is inside.
    pub fn clamp(self, pos: Pos) -> Pos {
        Pos::new(pos.x.min(self.width.saturating_sub(1)), pos.y.min(self.height.saturating_sub(1)))
    }

    /// The neighbour of `pos`, on the far side if `pos` is on that edge.
    pub fn step(self, pos: Pos, way: Direction) -> Pos {
        match way {
            Direction::Up => Pos::new(pos.x, previous_index(pos.y, self.height)),
            Direction::Down => Pos::new(pos.x, next_index(pos.y, self.height)),
            Direction::Left => Pos::new(previous_index(pos.x, self.width), pos.y),
            Direction::Right => Pos::new(next_index(pos.x, self.width), pos.y),
        }
    }

    /// The neighbour of `pos`, without wrapping.
    pub fn step_inside(self, pos: Pos, way: Direction) -> Option<Pos> {
        (self.to_edge(pos, way) != pos).then(|| self.step(pos, way))
    }

    /// The last cell from `pos` in direction `way`.
    pub fn to_edge(self, pos: Pos, way: Direction) -> Pos {
        match way {
            Direction::Up => Pos::new(pos.x, 0),
            Direction::Down => Pos::new(pos.x, self.height - 1),
            Direction::Left => Pos::new(0, pos.y),
            Direction::Right => Pos::new(self.width - 1, pos.y),
        }
    }

    /// The cells from which a step in direction `way` wraps.
    pub fn edge(self, way: Direction) -> impl Iterator<Item = Pos> + Clone {
        let length = if way.is_vertical() { self.width } else { self.height };
        // `to_edge` replaces one coordinate, and leaves the one that runs along the edge.
        (0..length).map(move |along| self.to_edge(Pos::new(along, along), way))
    }

    /// The Manhattan distance between two cells, on a map whose edges wrap.
    pub fn crow_distance(self, a: Pos, b: Pos) -> usize {
        let (across, down) = (a.x.abs_diff(b.x), a.y.abs_diff(b.y));
        across.min(self.width - across) + down.min(self.height - down)
    }

    pub fn mirror_x(self, pos: Pos) -> Pos {
        Pos::new(self.width - 1 - pos.x, pos.y)
    }

    pub fn mirror_y(self, pos: Pos) -> Pos {
        Pos::new(pos.x, self.height - 1 - pos.y)
    }
}

/// `WxH`.
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// The index before `at` among `len`, wrapping.
pub(super) fn previous_index(at: usize, len: usize) -> usize {
    if at == 0 { len - 1 } else { at - 1 }
}

/// The index after `at` among `len`, wrapping.
pub(super) fn next_index(at: usize, len: usize) -> usize {
    if at + 1 == len { 0 } else { at + 1 }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rect {
    pub origin: Pos,
    pub size: Size,
}

impl Rect {
    pub const fn new(x: usize, y: usize, width: usize, height: usize) -> Self {
        Self { origin: Pos::new(x, y), size: Size::new(width, height) }
    }

    /// The rectangle that has `a` and `b` as opposite corners.
    pub fn between(a: Pos, b: Pos) -> Self {
        Self::new(a.x.min(b.x), a.y.min(b.y), a.x.abs_diff(b.x) + 1, a.y.abs_diff(b.y) + 1)
    }

    /// `pos` measured from the origin, if it is inside.
    pub fn relative(self, pos: Pos) -> Option<Pos> {
        let inside = Pos::new(pos.x.checked_sub(self.origin.x)?, pos.y.checked_sub(self.origin.y)?);
        self.size.contains(inside).then_some(inside)
    }

    pub fn contains(self, pos: Pos) -> bool {
        self.relative(pos).is_some()
    }

    pub fn positions(self) -> impl Iterator<Item = Pos> + Clone {
        self.size.positions().map(move |pos| pos.offset(self.origin))
    }

    pub fn outline(self) -> impl Iterator<Item = Pos> {
        let edges = Direction::ALL.into_iter().flat_map(move |way| self.size.edge(way));
        edges.map(move |pos| pos.offset(self.origin))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steps_wrap_at_the_edges() {
        let from_corner = |way| Size::new(3, 2).step(Pos::new(0, 0), way);
        assert_eq!(from_corner(Direction::Up), Pos::new(0, 1));
        assert_eq!(from_corner(Direction::Down), Pos::new(0, 1));
        assert_eq!(from_corner(Direction::Left), Pos::new(2, 0));
        assert_eq!(from_corner(Direction::Right), Pos::new(1, 0));
    }

    #[test]
    fn a_step_inside_does_not_wrap() {
        assert_eq!(Size::new(3, 2).step_inside(Pos::new(2, 1), Direction::Right), None);
    }

    #[test]
    fn lines_can_be_walked_from_end_to_end() {
        let moves_between = |from: Pos, to: Pos| from.x.abs_diff(to.x) + from.y.abs_diff(to.y);
        let size = Size::new(6, 5);
        for from in size.positions() {
            for to in size.positions() {
                let line: Vec<Pos> = from.line_to(to).collect();

                assert_eq!(line.first(), Some(&from));
                assert_eq!(line.last(), Some(&to));
                assert_eq!(line.len(), moves_between(from, to) + 1, "from {from} to {to}");
                for pair in line.windows(2) {
                    assert_eq!(moves_between(pair[0], pair[1]), 1, "from {from} to {to}");
                }
            }
        }
    }
}
