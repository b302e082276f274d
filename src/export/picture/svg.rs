//! The picture as SVG.

use super::raster::Image;
use super::scene::{Point, Rgb, Scene, Shape};
use crate::map::grid::Size;

/// Beyond this many cells, shapes would take megabytes, so the SVG wraps the PNG instead.
const MOST_CELLS: usize = 200 * 200;

pub(super) fn write(scene: &Scene) -> String {
    let Size { width, height } = scene.size;
    let pixels = scene.pixels();
    let body = if width * height > MOST_CELLS {
        let data = data_encoding::BASE64.encode(&Image::of(scene).to_png());
        format!(
            "<image width=\"{width}\" height=\"{height}\" href=\"data:image/png;base64,{data}\"/>\n"
        )
    } else {
        scene.shapes.iter().map(element).collect()
    };
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{}\" height=\"{}\" viewBox=\"0 0 \
         {width} {height}\" stroke-linecap=\"round\">\n\
         <rect width=\"{width}\" height=\"{height}\"/>\n{body}</svg>\n",
        pixels.width, pixels.height,
    )
}

fn element(shape: &Shape) -> String {
    match shape {
        Shape::Lines { color, width, lines } => {
            let path: String = lines.iter().map(segment).collect();
            format!("<path stroke=\"{}\" stroke-width=\"{width}\" d=\"{path}\"/>\n", hex(*color))
        }
        Shape::Polygon { color, corners } => {
            let points: Vec<String> =
                corners.iter().map(|(x, y)| format!("{},{}", short(*x), short(*y))).collect();
            format!("<polygon fill=\"{}\" points=\"{}\"/>\n", hex(*color), points.join(" "))
        }
    }
}

/// A line as SVG path data: a `moveto` and a relative `lineto`.
fn segment((from, to): &(Point, Point)) -> String {
    let [x, y, across, down] = [from.0, from.1, to.0 - from.0, to.1 - from.1].map(short);
    format!("M{x} {y}l{across} {down}")
}

/// To two decimal places. Adding zero turns `-0` into `0`.
fn short(number: f32) -> f32 {
    (number * 100.0).round() / 100.0 + 0.0
}

fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
