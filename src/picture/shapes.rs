//! A maze as shapes, for SVG and PNG alike. A cell is one unit, and its centre is at `+0.5`.

use crate::grid::{Bits, Direction, Pos};
use crate::map::Tile;
use crate::maze::Maze;

/// The longer side of a picture is at most this many pixels.
const MOST_PIXELS: usize = 2048;
const PIXELS_A_CELL: usize = 24;

pub(super) type Color = [u8; 3];
pub(super) type Point = (f32, f32);

pub(super) const BLACK: Color = [0, 0, 0];
const BLUE: Color = [0x21, 0x21, 0xff];
const NAVY: Color = [0, 0, 0x22];
const PEACH: Color = [0xff, 0xb8, 0xae];
const PINK: Color = [0xff, 0xb8, 0xff];
const GREEN: Color = [0, 0xdd, 0x55];
const WHITE: Color = [0xff, 0xff, 0xff];
const YELLOW: Color = [0xff, 0xff, 0];
const RED: Color = [0xff, 0, 0];

/// Later shapes cover earlier ones.
pub(super) enum Shape {
    /// Straight lines with round ends. A line of no length is a disc.
    Lines { color: Color, width: f32, lines: Vec<(Point, Point)> },
    /// Convex, and clockwise on the screen.
    Polygon { color: Color, corners: Vec<Point> },
}

pub(super) fn pixels_a_cell(maze: &Maze) -> usize {
    (MOST_PIXELS / maze.width().max(maze.height())).min(PIXELS_A_CELL)
}

pub(super) fn shapes(maze: &Maze) -> Vec<Shape> {
    let mut shapes = walls(maze);
    shapes.extend(doors(maze));
    let mut things = vec![(Tile::Pill, PEACH, 0.24), (Tile::PowerPill, WHITE, 0.8)];
    things.extend(maze.cells().any(|(_, tile)| tile == Tile::Other).then_some((
        Tile::Other,
        GREEN,
        0.5,
    )));
    for (tile, color, width) in things {
        let centres = maze.cells().filter(|(_, found)| *found == tile).map(|(pos, _)| centre(pos));
        shapes.push(discs(color, width, centres));
    }
    shapes.extend(pacman(centre(maze.start())));
    shapes.extend(
        maze.dens()
            .iter()
            .take(maze.own_ghosts().unwrap_or(usize::MAX))
            .flat_map(|den| ghost(centre(*den))),
    );
    shapes
}

/// A thick blue line through the walls' centres, and a thinner dark one on it, leave an outline.
fn walls(maze: &Maze) -> Vec<Shape> {
    let size = maze.size();
    let walls = Bits::from_cells(size, size.positions().filter(|pos| !maze.open().contains(*pos)));
    let across = lines(&walls, Direction::Right)
        .chain(lines(&walls, Direction::Down).filter(|(from, to)| from != to));
    let skeleton: Vec<(Point, Point)> = across.collect();
    let is_solid = |pos: &Pos| {
        [(1, 0), (0, 1), (1, 1)].iter().all(|(x, y)| walls.contains(pos.offset(Pos::new(*x, *y))))
    };
    let solid = Bits::from_cells(size, walls.iter().filter(is_solid));
    let to_corner = |(x, y): Point| (x + 0.5, y + 0.5);
    let filling = lines(&solid, Direction::Right)
        .map(|(from, to)| (to_corner(from), to_corner(to)))
        .collect();
    // With few pixels to a cell, an outline would only be a blur.
    let inside = if pixels_a_cell(maze) < 6 { BLUE } else { NAVY };
    vec![
        Shape::Lines { color: BLUE, width: 0.6, lines: skeleton.clone() },
        Shape::Lines { color: inside, width: 0.34, lines: skeleton },
        Shape::Lines { color: inside, width: 1.1, lines: filling },
    ]
}

/// A bar across each way that Pac-Man may not take. Some games make the whole house of door.
fn doors(maze: &Maze) -> Option<Shape> {
    let mut lines = Vec::new();
    for (pos, _) in maze.cells().filter(|(_, tile)| *tile == Tile::Door) {
        let (x, y) = centre(pos);
        let is_open = |way: &Direction| maze.neighbour(pos, *way).is_some();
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

fn pacman((x, y): Point) -> [Shape; 2] {
    let mouth = vec![(x + 0.12, y), (x - 0.64, y + 0.45), (x - 0.64, y - 0.45)];
    [discs(YELLOW, 1.2, [(x, y)]), Shape::Polygon { color: BLACK, corners: mouth }]
}

fn ghost((x, y): Point) -> [Shape; 5] {
    let body = vec![(x - 0.56, y), (x + 0.56, y), (x + 0.56, y + 0.42), (x - 0.56, y + 0.42)];
    [
        discs(RED, 1.12, [(x, y - 0.06)]),
        Shape::Polygon { color: RED, corners: body },
        discs(RED, 0.37, [-0.375, 0.0, 0.375].map(|across| (x + across, y + 0.42))),
        discs(WHITE, 0.36, [-0.23, 0.23].map(|across| (x + across, y - 0.1))),
        discs(BLUE, 0.19, [-0.23, 0.23].map(|across| (x + across, y - 0.17))),
    ]
}

fn discs(color: Color, width: f32, centres: impl IntoIterator<Item = Point>) -> Shape {
    Shape::Lines { color, width, lines: centres.into_iter().map(|at| (at, at)).collect() }
}

fn centre(pos: Pos) -> Point {
    (pos.x as f32 + 0.5, pos.y as f32 + 0.5)
}
