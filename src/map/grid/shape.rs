//! Rectangles and neighbourhoods in a set of cells, as in mathematical morphology. The edges of the
//! grid do not wrap here.

use super::{Bits, Direction, Edges, Ground, Pos, Rect, Run, Size};

impl Bits {
    /// The cells that are not in this set.
    pub fn inverted(&self) -> Self {
        let mut all = Self::new(self.size());
        for y in 0..self.size().height {
            all.insert_run(&Run { y, x: 0..self.size().width });
        }
        all.without(self)
    }

    /// The erosion: the top left corner of each rectangle of this `size` that lies in the set.
    pub fn eroded(&self, size: Size) -> Self {
        let rows = self.repeatedly(Direction::Right, size.width - 1, Self::and);
        rows.repeatedly(Direction::Down, size.height - 1, Self::and)
    }

    /// The dilation: all cells of the rectangles of this `size` that have their corners in the set.
    pub fn dilated(&self, size: Size) -> Self {
        let rows = self.repeatedly(Direction::Left, size.width - 1, Self::or);
        rows.repeatedly(Direction::Up, size.height - 1, Self::or)
    }

    /// The set, with every cell that touches it, at a corner too.
    pub fn grown(&self) -> Self {
        Direction::ALL
            .into_iter()
            .fold(self.clone(), |cells, way| cells.repeatedly(way, 1, Self::or))
    }

    /// Combines each cell with its neighbour in direction `way`, so many `times` over.
    fn repeatedly(&self, way: Direction, times: usize, combine: fn(&Self, &Self) -> Self) -> Self {
        (0..times).fold(self.clone(), |cells, _| {
            let ground = Ground { cells, edges: Edges::Stop };
            combine(&ground.cells, &ground.beside(way))
        })
    }

    /// The same cells in a grid of another `size`, as far as they fit.
    pub fn resized(&self, size: Size) -> Self {
        Self::from_cells(size, self.iter().filter(|pos| size.contains(*pos)))
    }

    /// The smallest rectangle that holds the set.
    pub fn bounds(&self) -> Option<Rect> {
        let corners = self.iter().map(|pos| (pos, pos)).reduce(|(low, high), (pos, _)| {
            (Pos::new(low.x.min(pos.x), low.y), Pos::new(high.x.max(pos.x), pos.y))
        });
        corners.map(|(low, high)| Rect::between(low, high))
    }
}

impl Rect {
    /// The cell at the bottom right. The rectangle must not be empty.
    pub fn end(self) -> Pos {
        Pos::new(self.size.width - 1, self.size.height - 1).offset(self.origin)
    }

    /// With a margin of `distance` cells, as far as that lies within a grid of this `size`.
    pub fn grown(self, distance: usize, size: Size) -> Self {
        let low = Pos::new(
            self.origin.x.saturating_sub(distance),
            self.origin.y.saturating_sub(distance),
        );
        Self::between(low, size.clamp(self.end().offset(Pos::new(distance, distance))))
    }

    /// Reads `ROW:COLUMN-ROW:COLUMN`, which counts from 1 and includes both corners.
    pub fn parse(text: &str) -> Option<Self> {
        let number = |text: &str| text.trim().parse::<u16>().ok()?.checked_sub(1).map(usize::from);
        let corner = |text: &str| {
            let (row, column) = text.split_once(':')?;
            Some(Pos::new(number(column)?, number(row)?))
        };
        let (first, second) = text.split_once('-').unwrap_or((text, text));
        Some(Self::between(corner(first)?, corner(second)?))
    }
}

impl std::fmt::Display for Rect {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}-{}", self.origin, self.end())
    }
}
