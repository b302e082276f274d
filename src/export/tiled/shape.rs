//! Where an object is: its alignment, its rotation, and the cells that it covers.

use super::budget::CellLimit;
use super::element::{Element, as_flag};
use super::links::TilesetTile;
use crate::export::fault::{Fault, fault};
use crate::map::dialect::quote;
use crate::map::grid::{Pos, Rect, Size};

/// Pixels to the right, and pixels down.
pub(super) type PixelPoint = (f64, f64);

/// The cells of the maze among the pixels of the map.
#[derive(Clone, Copy)]
pub(super) struct PixelGrid {
    /// The column and the row of the maze's top left cell. Both are 0, except in an infinite map.
    pub corner: (i64, i64),
    pub size: Size,
    /// The size of a cell in pixels.
    pub cell: PixelPoint,
}

pub(super) struct ObjectShape {
    /// The point of the map about which the object rotates. The other points are relative to it.
    pivot: PixelPoint,
    /// Clockwise, in radians.
    rotation: f64,
    top_left: PixelPoint,
    size: PixelPoint,
    outline: Outline,
}

enum Outline {
    Rectangle,
    Ellipse,
    Polygon(Vec<PixelPoint>),
    /// A kind of object that has a centre, but whose area is not read.
    Other(&'static str),
}

impl PixelGrid {
    /// The cell of the maze that is in this column and row of the map.
    pub fn pos(self, x: i64, y: i64) -> Option<Pos> {
        let index = |at: i64, corner| usize::try_from(at.checked_sub(corner)?).ok();
        let pos = Pos::new(index(x, self.corner.0)?, index(y, self.corner.1)?);
        self.size.contains(pos).then_some(pos)
    }

    pub fn pos_under(self, point: PixelPoint) -> Option<Pos> {
        let (x, y) = self.column_and_row(point);
        self.pos(x, y)
    }

    fn column_and_row(self, (x, y): PixelPoint) -> (i64, i64) {
        ((x / self.cell.0).floor() as i64, (y / self.cell.1).floor() as i64)
    }

    fn nearest_pos(self, point: PixelPoint) -> Pos {
        let (x, y) = self.column_and_row(point);
        let index = |at: i64, corner| usize::try_from(at.saturating_sub(corner)).unwrap_or(0);
        self.size.clamp(Pos::new(index(x, self.corner.0), index(y, self.corner.1)))
    }

    fn centre_of(self, pos: Pos) -> PixelPoint {
        let middle = |index: usize, corner: i64| index as f64 + corner as f64 + 0.5;
        (middle(pos.x, self.corner.0) * self.cell.0, middle(pos.y, self.corner.1) * self.cell.1)
    }
}

impl ObjectShape {
    /// The shape of an `object` that shows `sprite`, in a layer with this `offset`.
    pub fn of(
        object: Element,
        sprite: Option<&TilesetTile>,
        offset: PixelPoint,
    ) -> Result<Self, Fault> {
        let (x, y) = object.pair("x", "y")?;
        let mut shape = Self {
            pivot: (x + offset.0, y + offset.1),
            rotation: object.number("rotation")?.to_radians(),
            top_left: (0.0, 0.0),
            size: object.pair("width", "height")?,
            outline: Outline::Rectangle,
        };
        let is = |key| as_flag(object.get(key)) == Some(true);
        if let Some(sprite) = sprite {
            shape.align(sprite)?;
        } else if object.has("polygon") {
            shape.outline = Outline::Polygon(shape.enclose(object, "polygon")?);
        } else if object.has("polyline") {
            shape.enclose(object, "polyline")?;
            shape.outline = Outline::Other("polyline");
        } else if is("point") {
            shape.size = (0.0, 0.0);
        } else if is("ellipse") {
            shape.outline = Outline::Ellipse;
        } else if is("capsule") {
            shape.outline = Outline::Other("capsule");
        } else if object.has("text") {
            shape.outline = Outline::Other("text");
        }
        Ok(shape)
    }

    pub fn centre(&self) -> PixelPoint {
        self.on_map(0.5, 0.5)
    }

    /// The cells whose centres it covers, or just the cell under its own centre if it is no larger
    /// than a cell. Cells outside the `frame` are left out.
    pub fn cells(&self, frame: PixelGrid, budget: &mut CellLimit) -> Result<Vec<Pos>, Fault> {
        let centre = frame.pos_under(self.centre());
        if self.size.0 <= frame.cell.0 && self.size.1 <= frame.cell.1 {
            return Ok(Vec::from_iter(centre));
        }
        let help = "in Tiled, draw it as a rectangle over whole cells, or hide it";
        let cost = match &self.outline {
            Outline::Other(kind) => {
                return Err(fault(format!("it is a {kind} that is larger than a cell"), help));
            }
            Outline::Polygon(points) => points.len(),
            _ => 1,
        };
        let corners = [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)];
        let (low, high) = bounds(&corners.map(|(across, down)| self.on_map(across, down)));
        let around = Rect::between(frame.nearest_pos(low), frame.nearest_pos(high));
        budget.spend(around.size.area().saturating_mul(cost))?;
        let cells: Vec<Pos> =
            around.positions().filter(|pos| self.covers(frame.centre_of(*pos))).collect();
        if cells.is_empty() && centre.is_some() {
            return Err(fault("it is longer than a cell, but covers no cell's centre", help));
        }
        Ok(cells)
    }

    /// Places a tile object as its tileset says. The tileset's offset is scaled with the tile.
    fn align(&mut self, sprite: &TilesetTile) -> Result<(), Fault> {
        let (across, down) = anchor(&sprite.tileset.alignment)?;
        let place = |length: &mut f64, natural: f64, anchor: f64, offset: f64| {
            if *length == 0.0 {
                *length = natural;
            }
            let scale = if natural > 0.0 { *length / natural } else { 1.0 };
            offset * scale - anchor * *length
        };
        let (natural, offset) = (sprite.size(), sprite.tileset.offset);
        self.top_left = (
            place(&mut self.size.0, natural.0, across, offset.0),
            place(&mut self.size.1, natural.1, down, offset.1),
        );
        Ok(())
    }

    /// Takes the bounding box of the points that `object` lists under `key`, and returns them.
    fn enclose(&mut self, object: Element, key: &str) -> Result<Vec<PixelPoint>, Fault> {
        let points = object.items(key).map(|point| point.pair("x", "y"));
        let points: Vec<PixelPoint> = points.collect::<Result<_, _>>()?;
        let (low, high) = bounds(&points);
        (self.top_left, self.size) = (low, (high.0 - low.0, high.1 - low.1));
        Ok(points)
    }

    /// The point of the map that is these fractions of the way across and down the object.
    fn on_map(&self, across: f64, down: f64) -> PixelPoint {
        let own = (self.top_left.0 + across * self.size.0, self.top_left.1 + down * self.size.1);
        let (x, y) = rotated(own, self.rotation);
        (self.pivot.0 + x, self.pivot.1 + y)
    }

    fn covers(&self, point: PixelPoint) -> bool {
        let own = rotated((point.0 - self.pivot.0, point.1 - self.pivot.1), -self.rotation);
        let across = (own.0 - self.top_left.0) / self.size.0;
        let down = (own.1 - self.top_left.1) / self.size.1;
        match &self.outline {
            Outline::Ellipse => (across - 0.5).hypot(down - 0.5) <= 0.5,
            Outline::Polygon(points) => is_inside(own, points),
            _ => (0.0..1.0).contains(&across) && (0.0..1.0).contains(&down),
        }
    }
}

/// The fractions of the way across and down a tile object at which its position is.
fn anchor(alignment: &str) -> Result<PixelPoint, Fault> {
    Ok(match alignment {
        "topleft" => (0.0, 0.0),
        "top" => (0.5, 0.0),
        "topright" => (1.0, 0.0),
        "left" => (0.0, 0.5),
        "center" => (0.5, 0.5),
        "right" => (1.0, 0.5),
        "bottomleft" | "unspecified" | "" => (0.0, 1.0),
        "bottom" => (0.5, 1.0),
        "bottomright" => (1.0, 1.0),
        other => {
            let message = format!("its tileset has the unknown alignment {}", quote(other));
            let help = "in Tiled's Tileset Properties, choose an Object Alignment";
            return Err(fault(message, help));
        }
    })
}

/// The result is rounded, so that quarter turns are exact.
fn rotated((x, y): PixelPoint, radians: f64) -> PixelPoint {
    let (sin, cos) = radians.sin_cos();
    let rounded = |pixels: f64| (pixels * 1e6).round() / 1e6;
    (rounded(x * cos - y * sin), rounded(x * sin + y * cos))
}

/// The top left and the bottom right corner of the box around `points`.
fn bounds(points: &[PixelPoint]) -> (PixelPoint, PixelPoint) {
    let first = points.first().copied().unwrap_or_default();
    points.iter().fold((first, first), |(low, high), (x, y)| {
        ((low.0.min(*x), low.1.min(*y)), (high.0.max(*x), high.1.max(*y)))
    })
}

/// The even-odd rule: a ray from a point inside a polygon crosses an odd number of its edges.
fn is_inside((x, y): PixelPoint, polygon: &[PixelPoint]) -> bool {
    let edges = polygon.iter().zip(polygon.iter().cycle().skip(1));
    let is_crossed = |(a, b): &(&PixelPoint, &PixelPoint)| {
        (a.1 > y) != (b.1 > y) && x < a.0 + (y - a.1) / (b.1 - a.1) * (b.0 - a.0)
    };
    edges.filter(is_crossed).count() % 2 == 1
}
