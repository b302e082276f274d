//! The old maze beside the new one, with a frame around what differs.

use super::board::{cells_of, pills, scenery};
use super::figures::starts;
use super::scene::{GREEN, RED, Rgb, Scene, Shape, centre, vector};
use crate::design::compare::{Comparison, Letters};
use crate::map::draft::Tile;
use crate::map::grid::{Bits, Direction, Grid, Size};

/// Between the two mazes, in cells.
const GAP: usize = 1;
/// The width of a frame in cells, and its least width in pixels, which keeps it visible in a large
/// maze.
const FRAME: f32 = 0.14;
const THINNEST_FRAME: f32 = 2.0;

pub(super) fn scene(comparison: &Comparison) -> Scene {
    let (old, new) = (comparison.old.size(), comparison.new.size());
    let mut scene = Scene::new(Size::new(old.width + GAP + new.width, old.height.max(new.height)));
    let went = Bits::from_cells(old, comparison.cells().filter_map(|spot| spot.old));
    let came = Bits::from_cells(new, comparison.cells().filter_map(|spot| spot.new));
    scene.shapes = panel(&comparison.old, &went, RED, scene.pixels_per_cell);
    let right = panel(&comparison.new, &came, GREEN, scene.pixels_per_cell);
    let offset = ((old.width + GAP) as f32, 0.0);
    scene.shapes.extend(right.into_iter().map(|shape| shape.moved(offset)));
    scene
}

fn panel(letters: &Letters, changed: &Bits, color: Rgb, pixels_per_cell: usize) -> Vec<Shape> {
    let tile = |pos| Tile::from_letter(char::from(letters[pos])).unwrap_or(Tile::Floor);
    let tiles = Grid::from_fn(letters.size(), tile);
    let mut shapes = scenery(&tiles, pixels_per_cell);
    shapes.extend(pills(&tiles, |_| true));
    let [pacmen, dens] = [Tile::Pacman, Tile::Den].map(|start| cells_of(&tiles, start));
    shapes.extend(starts(pacmen.iter(), dens.iter()));
    let width = (THINNEST_FRAME / pixels_per_cell as f32).max(FRAME);
    shapes.push(outline(changed, color, width));
    shapes
}

fn outline(cells: &Bits, color: Rgb, width: f32) -> Shape {
    let mut lines = Vec::new();
    for pos in cells.iter() {
        let is_border = |way: &Direction| {
            cells.size().step_inside(pos, *way).is_none_or(|next| !cells.contains(next))
        };
        for way in Direction::ALL.into_iter().filter(is_border) {
            let (x, y) = centre(pos);
            let (across, down) = vector(way);
            // Half a cell that way, and then half a cell to one side: a corner.
            let end =
                |side: f32| (x + (across + side * down) / 2.0, y + (down + side * across) / 2.0);
            lines.push((end(-1.0), end(1.0)));
        }
    }
    Shape::Lines { color, width, lines }
}
