//! The picture as PNG.

use super::shapes::{BLACK, Color, Point, Shape, pixels_a_cell, shapes};
use crate::grid::{Grid, Pos, Rect, Size};
use crate::maze::Maze;

pub(super) fn write(maze: &Maze) -> Vec<u8> {
    let scale = pixels_a_cell(maze);
    let size = Size::new(maze.width() * scale, maze.height() * scale);
    let mut image = Image { pixels: Grid::filled(size, BLACK), scale: scale as f32 };
    shapes(maze).iter().for_each(|shape| image.draw(shape));
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, size.width as u32, size.height as u32);
    encoder.set_color(png::ColorType::Rgb);
    let data: Vec<u8> = image.pixels.iter().flat_map(|(_, color)| color).collect();
    encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(&data))
        .expect("a picture of a fitting size is written to memory");
    bytes
}

struct Image {
    pixels: Grid<Color>,
    scale: f32,
}

impl Image {
    fn draw(&mut self, shape: &Shape) {
        match shape {
            Shape::Lines { color, width, lines } => {
                for &(from, to) in lines {
                    // Lines run right or down, so the nearest point on one is a clamp away.
                    let outside = |(x, y): Point| {
                        (x - x.clamp(from.0, to.0)).hypot(y - y.clamp(from.1, to.1)) - width / 2.0
                    };
                    self.fill(&[from, to], width / 2.0, *color, outside);
                }
            }
            Shape::Polygon { color, corners } => {
                let sides = || corners.iter().zip(corners.iter().cycle().skip(1));
                let beyond = |(x, y): Point, a: &Point, b: &Point| {
                    ((x - a.0) * (b.1 - a.1) - (y - a.1) * (b.0 - a.0))
                        / (b.0 - a.0).hypot(b.1 - a.1)
                };
                self.fill(corners, 0.0, *color, |point| {
                    sides().map(|(a, b)| beyond(point, a, b)).fold(f32::MIN, f32::max)
                });
            }
        }
    }

    /// Colours the pixels within `margin` of `points` by how far `outside` the shape they are.
    fn fill(
        &mut self,
        points: &[Point],
        margin: f32,
        color: Color,
        outside: impl Fn(Point) -> f32,
    ) {
        let corner = |pick: fn(f32, f32) -> f32, margin: f32| {
            let (x, y) = points
                .iter()
                .fold(points[0], |best, point| (pick(best.0, point.0), pick(best.1, point.1)));
            self.pixels.size().clamp(Pos::new(
                ((x + margin) * self.scale) as usize,
                ((y + margin) * self.scale) as usize,
            ))
        };
        for pixel in Rect::between(corner(f32::min, -margin), corner(f32::max, margin)).positions()
        {
            let centre = ((pixel.x as f32 + 0.5) / self.scale, (pixel.y as f32 + 0.5) / self.scale);
            let cover = (0.5 - outside(centre) * self.scale).clamp(0.0, 1.0);
            for (old, new) in self.pixels[pixel].iter_mut().zip(color) {
                *old = (f32::from(*old) * (1.0 - cover) + f32::from(new) * cover).round() as u8;
            }
        }
    }
}
