//! Shapes as pixels.

use tiny_skia::{FillRule, LineCap, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

use super::scene::{Point, Rgb, Scene, Shape};
use crate::map::grid::{Pos, Rect, Size};

/// A line of up to this many pixels gets square ends, which look the same and take less time.
const WIDEST_SQUARE: f32 = 2.5;

#[derive(Clone)]
pub(super) struct Image {
    pixmap: Pixmap,
    pixels_per_cell: f32,
}

impl Image {
    pub fn of(scene: &Scene) -> Self {
        let Size { width, height } = scene.pixels();
        let mut pixmap = Pixmap::new(width.max(1) as u32, height.max(1) as u32)
            .expect("a picture is a few thousand pixels a side at most");
        pixmap.fill(tiny_skia::Color::BLACK);
        let mut image = Self { pixmap, pixels_per_cell: scene.pixels_per_cell as f32 };
        for shape in &scene.shapes {
            image.draw(shape);
        }
        image
    }

    pub fn size(&self) -> Size {
        Size::new(self.pixmap.width() as usize, self.pixmap.height() as usize)
    }

    pub fn color_at(&self, pixel: Pos) -> Rgb {
        let color = self.pixmap.pixels()[self.size().index(pixel)];
        [color.red(), color.green(), color.blue()]
    }

    /// The pixels within `reach` cells of a point.
    pub fn around(&self, (x, y): Point, reach: f32) -> Rect {
        let pixel = |offset: f32| {
            let [x, y] = [x, y].map(|at| ((at + offset) * self.pixels_per_cell) as usize);
            self.size().clamp(Pos::new(x, y))
        };
        Rect::between(pixel(-reach), pixel(reach))
    }

    pub fn copy_from(&mut self, other: &Self, rect: Rect) {
        for index in rect.positions().map(|pixel| other.size().index(pixel)) {
            self.pixmap.pixels_mut()[index] = other.pixmap.pixels()[index];
        }
    }

    pub fn draw(&mut self, shape: &Shape) {
        match shape {
            // Lines are drawn one by one, since a single path for a large maze is many times
            // slower.
            Shape::Lines { color, width, lines } => {
                for line in lines {
                    self.line(*line, *width, &paint(*color));
                }
            }
            Shape::Polygon { color, corners } => self.polygon(corners, &paint(*color)),
        }
    }

    pub fn to_png(&self) -> Vec<u8> {
        let size = self.size();
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, size.width as u32, size.height as u32);
        encoder.set_color(png::ColorType::Rgb);
        let data: Vec<u8> = size.positions().flat_map(|pixel| self.color_at(pixel)).collect();
        encoder
            .write_header()
            .and_then(|mut writer| writer.write_image_data(&data))
            .expect("a picture of a fitting size is written to memory");
        bytes
    }

    /// tiny-skia has no path or rectangle for a shape of no size, which is then left out.
    fn line(&mut self, (from, to): (Point, Point), width: f32, paint: &Paint) {
        let scale = self.scale();
        if width * self.pixels_per_cell <= WIDEST_SQUARE {
            if let Some(rect) = self.pixels_under((from, to), width) {
                self.pixmap.fill_rect(rect, paint, Transform::identity(), None);
            }
        } else if from == to {
            if let Some(disc) = PathBuilder::from_circle(from.0, from.1, width / 2.0) {
                self.pixmap.fill_path(&disc, paint, FillRule::Winding, scale, None);
            }
        } else if let Some(path) = through(&[from, to]) {
            let stroke = Stroke { width, line_cap: LineCap::Round, ..Stroke::default() };
            self.pixmap.stroke_path(&path, paint, &stroke, scale, None);
        }
    }

    /// The rectangle that a line with square ends covers. All our lines are horizontal or vertical.
    fn pixels_under(&self, (from, to): (Point, Point), width: f32) -> Option<tiny_skia::Rect> {
        let low = |a: f32, b: f32| (a.min(b) - width / 2.0) * self.pixels_per_cell;
        let high = |a: f32, b: f32| (a.max(b) + width / 2.0) * self.pixels_per_cell;
        let (left, top) = (low(from.0, to.0), low(from.1, to.1));
        tiny_skia::Rect::from_ltrb(left, top, high(from.0, to.0), high(from.1, to.1))
    }

    fn polygon(&mut self, corners: &[Point], paint: &Paint) {
        if let Some(path) = through(corners) {
            self.pixmap.fill_path(&path, paint, FillRule::Winding, self.scale(), None);
        }
    }

    fn scale(&self) -> Transform {
        Transform::from_scale(self.pixels_per_cell, self.pixels_per_cell)
    }
}

fn through(points: &[Point]) -> Option<Path> {
    let mut path = PathBuilder::new();
    for &(x, y) in points {
        if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
    }
    path.finish()
}

fn paint([red, green, blue]: Rgb) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}
