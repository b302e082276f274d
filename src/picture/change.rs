//! The old maze beside the new one, with a frame around what differs.

use super::board::{cells_of, pills, scenery};
use super::scene::{Color, GREEN, RED, Scene, Shape, centre, vector};
use crate::compare::{Comparison, Letters};
use crate::grid::{Bits, Direction, Grid, Size};
use crate::map::Tile;

/// In cells.
const GAP: usize = 1;

pub(super) fn scene(comparison: &Comparison) -> Scene {
    let (old, new) = (comparison.old.size(), comparison.new.size());
    let mut scene = Scene::new(Size::new(old.width + GAP + new.width, old.height.max(new.height)));
    let went = Bits::from_cells(old, comparison.cells().filter_map(|spot| spot.old));
    let came = Bits::from_cells(new, comparison.cells().filter_map(|spot| spot.new));
    scene.shapes = panel(&comparison.old, &went, RED, scene.pixels_a_cell);
    let right = panel(&comparison.new, &came, GREEN, scene.pixels_a_cell);
    let offset = ((old.width + GAP) as f32, 0.0);
    scene.shapes.extend(right.into_iter().map(|shape| shape.placed(1.0, offset)));
    scene
}

fn panel(letters: &Letters, changed: &Bits, color: Color, pixels_a_cell: usize) -> Vec<Shape> {
    let tile = |pos| Tile::from_letter(char::from(letters[pos])).unwrap_or(Tile::Floor);
    let tiles = Grid::from_fn(letters.size(), tile);
    let mut shapes = scenery(&tiles, pixels_a_cell);
    shapes.extend(pills(&tiles, |_| true));
    let [pacmen, dens] = [Tile::Pacman, Tile::Den].map(|start| cells_of(&tiles, start));
    shapes.extend(super::starts(pacmen.iter(), dens.iter()));
    // At least two pixels wide, or one cell would be lost in a large maze.
    let width = (2.0 / pixels_a_cell as f32).max(0.14);
    shapes.push(outline(changed, color, width));
    shapes
}

fn outline(cells: &Bits, color: Color, width: f32) -> Shape {
    let mut lines = Vec::new();
    for pos in cells.iter() {
        let is_border = |way: &Direction| {
            cells.size().step_inside(pos, *way).is_none_or(|next| !cells.contains(next))
        };
        for way in Direction::ALL.into_iter().filter(is_border) {
            let ((x, y), (across, down)) = (centre(pos), vector(way));
            let end =
                |side: f32| (x + (across + side * down) / 2.0, y + (down + side * across) / 2.0);
            lines.push((end(-1.0), end(1.0)));
        }
    }
    Shape::Lines { color, width, lines }
}
