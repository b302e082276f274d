//! The walls, doors and pills of a maze, as shapes.

use super::scene::{BLUE, GREEN, NAVY, PEACH, PINK, Point, Shape, WHITE, centre};
use crate::grid::{Bits, Direction, Grid, Pos};
use crate::map::Tile;

/// With fewer pixels to a cell, an outline would only be a blur.
const FEWEST_PIXELS_OUTLINED: usize = 6;

/// All that is never eaten.
pub(super) fn scenery(tiles: &Grid<Tile>, pixels_a_cell: usize) -> Vec<Shape> {
    let mut shapes = walls(&cells_of(tiles, Tile::Wall), pixels_a_cell);
    shapes.extend(doors(tiles));
    let others = cells_of(tiles, Tile::Other);
    shapes
        .extend((!others.is_empty()).then(|| Shape::discs(GREEN, 0.5, others.iter().map(centre))));
    shapes
}

/// Those that lie `on` these cells.
pub(super) fn pills(tiles: &Grid<Tile>, on: impl Fn(Pos) -> bool) -> [Shape; 2] {
    [(Tile::Pill, PEACH, 0.24), (Tile::PowerPill, WHITE, 0.8)].map(|(tile, color, width)| {
        Shape::discs(color, width, cells_of(tiles, tile).iter().filter(|pos| on(*pos)).map(centre))
    })
}

pub(super) fn cells_of(tiles: &Grid<Tile>, wanted: Tile) -> Bits {
    let cells = tiles.iter().filter(|(_, tile)| *tile == wanted);
    Bits::from_cells(tiles.size(), cells.map(|(pos, _)| pos))
}

/// A thick blue line through the walls' centres, and a thinner dark one on it, leave an outline.
fn walls(walls: &Bits, pixels_a_cell: usize) -> Vec<Shape> {
    let across = lines(walls, Direction::Right)
        .chain(lines(walls, Direction::Down).filter(|(from, to)| from != to));
    let skeleton: Vec<(Point, Point)> = across.collect();
    let is_solid = |pos: &Pos| {
        [(1, 0), (0, 1), (1, 1)].iter().all(|(x, y)| walls.contains(pos.offset(Pos::new(*x, *y))))
    };
    let solid = Bits::from_cells(walls.size(), walls.iter().filter(is_solid));
    let to_corner = |(x, y): Point| (x + 0.5, y + 0.5);
    let filling = lines(&solid, Direction::Right)
        .map(|(from, to)| (to_corner(from), to_corner(to)))
        .collect();
    let inside = if pixels_a_cell < FEWEST_PIXELS_OUTLINED { BLUE } else { NAVY };
    vec![
        Shape::Lines { color: BLUE, width: 0.6, lines: skeleton.clone() },
        Shape::Lines { color: inside, width: 0.34, lines: skeleton },
        Shape::Lines { color: inside, width: 1.1, lines: filling },
    ]
}

/// A bar across each way that Pac-Man may not take. Some games make the whole house of door.
fn doors(tiles: &Grid<Tile>) -> Option<Shape> {
    let mut lines = Vec::new();
    for pos in cells_of(tiles, Tile::Door).iter() {
        let (x, y) = centre(pos);
        let is_open = |way: &Direction| {
            !matches!(tiles[tiles.size().step(pos, *way)], Tile::Wall | Tile::Door)
        };
        lines.extend(Direction::ALL.into_iter().find(is_open).map(|way| match way {
            Direction::Up | Direction::Down => ((x - 0.6, y), (x + 0.6, y)),
            Direction::Left | Direction::Right => ((x, y - 0.6), (x, y + 0.6)),
        }));
    }
    (!lines.is_empty()).then_some(Shape::Lines { color: PINK, width: 0.2, lines })
}

/// From the first to the last centre of each unbroken line of `cells` that runs in direction `way`.
fn lines(cells: &Bits, way: Direction) -> impl Iterator<Item = (Point, Point)> {
    let next = move |pos: &Pos, way| {
        cells.size().step_inside(*pos, way).filter(|next| cells.contains(*next))
    };
    let firsts = cells.iter().filter(move |pos| next(pos, way.opposite()).is_none());
    firsts.map(move |first| {
        (
            centre(first),
            centre(
                std::iter::successors(Some(first), |pos| next(pos, way)).last().unwrap_or(first),
            ),
        )
    })
}
