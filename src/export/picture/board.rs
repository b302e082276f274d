//! The walls, doors and pills of a maze, as shapes.

use super::scene::{BLUE, GREEN, NAVY, PEACH, PINK, Point, Shape, WHITE, centre};
use crate::map::draft::Tile;
use crate::map::grid::{Bits, Direction, Grid, Pos};

/// With fewer pixels to a cell, an outline would only be a blur.
const FEWEST_PIXELS_OUTLINED: usize = 6;

/// Widths, in cells.
const PILL: f32 = 0.24;
const POWER_PILL: f32 = 0.8;
const FRUIT: f32 = 0.5;
const DOOR: f32 = 0.2;
const WALL: f32 = 0.6;
const INSIDE_OF_WALL: f32 = 0.34;
/// A little over a cell, so that no seam shows in a thick wall.
const FILLING: f32 = 1.1;
/// How far a door's bar extends from its centre, which is a little into the walls beside it.
const DOORS_REACH: f32 = 0.6;

/// The shapes that are never eaten: walls, doors and other tiles.
pub(super) fn scenery(tiles: &Grid<Tile>, pixels_per_cell: usize) -> Vec<Shape> {
    let mut shapes = walls(&cells_of(tiles, Tile::Wall), pixels_per_cell);
    shapes.extend(doors(tiles));
    let others = cells_of(tiles, Tile::Other);
    if !others.is_empty() {
        shapes.push(Shape::discs(GREEN, FRUIT, others.iter().map(centre)));
    }
    shapes
}

/// The pills and the power pills that are left.
pub(super) fn pills(tiles: &Grid<Tile>, is_left: impl Fn(Pos) -> bool) -> [Shape; 2] {
    let discs = |tile, color, width| {
        let cells = cells_of(tiles, tile);
        Shape::discs(color, width, cells.iter().filter(|pos| is_left(*pos)).map(centre))
    };
    [discs(Tile::Pill, PEACH, PILL), discs(Tile::PowerPill, WHITE, POWER_PILL)]
}

pub(super) fn cells_of(tiles: &Grid<Tile>, wanted: Tile) -> Bits {
    Bits::from_cells(tiles.size(), tiles.find(wanted))
}

/// A thick blue line through the walls' centres, and a thinner dark one on it, leave an outline.
fn walls(walls: &Bits, pixels_per_cell: usize) -> Vec<Shape> {
    // A wall of one cell is among the horizontal lines, as a line of no length.
    let across = lines(walls, Direction::Right);
    let down = lines(walls, Direction::Down).filter(|(from, to)| from != to);
    let skeleton: Vec<(Point, Point)> = across.chain(down).collect();
    let inside = if pixels_per_cell < FEWEST_PIXELS_OUTLINED { BLUE } else { NAVY };
    vec![
        Shape::Lines { color: BLUE, width: WALL, lines: skeleton.clone() },
        Shape::Lines { color: inside, width: INSIDE_OF_WALL, lines: skeleton },
        Shape::Lines { color: inside, width: FILLING, lines: filling(walls) },
    ]
}

/// Lines through the corners at which four walls meet. They hide the outlines inside a thick wall.
fn filling(walls: &Bits) -> Vec<(Point, Point)> {
    let is_top_left_of_four = |pos: &Pos| {
        [(1, 0), (0, 1), (1, 1)].iter().all(|(x, y)| walls.contains(pos.offset(Pos::new(*x, *y))))
    };
    let top_lefts = Bits::from_cells(walls.size(), walls.iter().filter(is_top_left_of_four));
    let corner = |(x, y): Point| (x + 0.5, y + 0.5);
    lines(&top_lefts, Direction::Right).map(|(from, to)| (corner(from), corner(to))).collect()
}

/// A bar across each door that is next to an open cell. Some games fill the whole house with doors.
fn doors(tiles: &Grid<Tile>) -> Option<Shape> {
    let mut lines = Vec::new();
    for pos in cells_of(tiles, Tile::Door).iter() {
        let (x, y) = centre(pos);
        let is_open = |way: &Direction| {
            !matches!(tiles[tiles.size().step(pos, *way)], Tile::Wall | Tile::Door)
        };
        match Direction::ALL.into_iter().find(is_open) {
            Some(Direction::Up | Direction::Down) => {
                lines.push(((x - DOORS_REACH, y), (x + DOORS_REACH, y)));
            }
            Some(Direction::Left | Direction::Right) => {
                lines.push(((x, y - DOORS_REACH), (x, y + DOORS_REACH)));
            }
            None => {}
        }
    }
    (!lines.is_empty()).then_some(Shape::Lines { color: PINK, width: DOOR, lines })
}

/// From the first to the last centre of each unbroken line of `cells` that runs in direction `way`.
fn lines(cells: &Bits, way: Direction) -> impl Iterator<Item = (Point, Point)> {
    let next = move |pos: &Pos, way| {
        cells.size().step_inside(*pos, way).filter(|next| cells.contains(*next))
    };
    let firsts = cells.iter().filter(move |pos| next(pos, way.opposite()).is_none());
    firsts.map(move |first| {
        let last = std::iter::successors(Some(first), |pos| next(pos, way)).last().unwrap_or(first);
        (centre(first), centre(last))
    })
}
