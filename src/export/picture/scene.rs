//! What every picture is made of. A cell is one unit, and its centre is at `+0.5`.

use crate::map::grid::{Direction, Pos, Size};

/// The longer side of a picture is at most this many pixels.
const MOST_PIXELS: usize = 2048;
const PIXELS_PER_CELL: usize = 24;

pub(super) type Rgb = [u8; 3];
pub(super) type Point = (f32, f32);

pub(super) const BLACK: Rgb = [0, 0, 0];
pub(super) const BLUE: Rgb = [0x21, 0x21, 0xff];
pub(super) const NAVY: Rgb = [0, 0, 0x22];
pub(super) const PEACH: Rgb = [0xff, 0xb8, 0xae];
pub(super) const PINK: Rgb = [0xff, 0xb8, 0xff];
pub(super) const GREEN: Rgb = [0, 0xdd, 0x55];
pub(super) const CYAN: Rgb = [0, 0xff, 0xff];
pub(super) const WHITE: Rgb = [0xff, 0xff, 0xff];
pub(super) const YELLOW: Rgb = [0xff, 0xff, 0];
pub(super) const ORANGE: Rgb = [0xff, 0xa0, 0x20];
pub(super) const RED: Rgb = [0xff, 0, 0];

/// Shapes on black. Later ones cover earlier ones.
pub(super) struct Scene {
    /// In cells.
    pub size: Size,
    pub pixels_per_cell: usize,
    pub shapes: Vec<Shape>,
}

pub(super) enum Shape {
    /// Straight lines with round ends. A line of no length is a disc.
    Lines {
        color: Rgb,
        width: f32,
        lines: Vec<(Point, Point)>,
    },
    Polygon {
        color: Rgb,
        corners: Vec<Point>,
    },
}

impl Scene {
    /// An empty scene, at the scale of a still picture.
    pub fn new(size: Size) -> Self {
        let longer = size.width.max(size.height).max(1);
        Self {
            size,
            pixels_per_cell: (MOST_PIXELS / longer).clamp(1, PIXELS_PER_CELL),
            shapes: Vec::new(),
        }
    }

    pub fn pixels(&self) -> Size {
        Size::new(self.size.width * self.pixels_per_cell, self.size.height * self.pixels_per_cell)
    }
}

impl Shape {
    pub fn discs(color: Rgb, width: f32, centres: impl IntoIterator<Item = Point>) -> Self {
        Self::Lines { color, width, lines: centres.into_iter().map(|at| (at, at)).collect() }
    }

    pub fn moved(self, by: Point) -> Self {
        self.placed(1.0, by)
    }

    /// Scaled about the origin, and then moved `by`.
    pub fn placed(self, scale: f32, by: Point) -> Self {
        let place = |(x, y): Point| (x * scale + by.0, y * scale + by.1);
        match self {
            Self::Lines { color, width, lines } => {
                let lines = lines.into_iter().map(|(from, to)| (place(from), place(to))).collect();
                Self::Lines { color, width: width * scale, lines }
            }
            Self::Polygon { color, corners } => {
                Self::Polygon { color, corners: corners.into_iter().map(place).collect() }
            }
        }
    }
}

pub(super) fn centre(pos: Pos) -> Point {
    (pos.x as f32 + 0.5, pos.y as f32 + 0.5)
}

/// The offset of one cell in the direction `way`.
pub(super) fn vector(way: Direction) -> Point {
    match way {
        Direction::Up => (0.0, -1.0),
        Direction::Down => (0.0, 1.0),
        Direction::Left => (-1.0, 0.0),
        Direction::Right => (1.0, 0.0),
    }
}
