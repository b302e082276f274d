//! The single corridors that can be opened or closed without spoiling the look of a maze.

use crate::design::redraw::Style;
use crate::map::grid::{Bits, Direction, Ground, Pos, Size};

/// The longest corridor that is opened or closed, in cells.
const LONGEST: usize = 8;

/// Each straight run of wall between two `corridors` cells, if it leaves the walls on both sides as
/// thick as usual. `open` are all cells but the walls.
pub(super) fn to_open(corridors: &Ground, open: &Bits, style: Style) -> Vec<Vec<Pos>> {
    let size = corridors.size();
    let mut all = Vec::new();
    let ways = [
        (Direction::Right, [Direction::Up, Direction::Down], style.wall.height),
        (Direction::Down, [Direction::Left, Direction::Right], style.wall.width),
    ];
    for (from, (way, sides, thickness)) in
        corridors.cells.iter().flat_map(|pos| ways.map(|way| (pos, way)))
    {
        let run = Vec::from_iter(
            line(size, from, way).take_while(|pos| !open.contains(*pos)).take(LONGEST),
        );
        let end = line(size, from, way).nth(run.len());
        let is_walled = |pos: &Pos| {
            sides
                .iter()
                .all(|side| line(size, *pos, *side).take(thickness).all(|it| !open.contains(it)))
        };
        if !run.is_empty()
            && end.is_some_and(|end| corridors.contains(end))
            && run.iter().all(is_walled)
        {
            all.push(run);
        }
    }
    all
}

/// Each short, straight corridor between two junctions, if closing it leaves no bulky block of
/// wall.
pub(super) fn to_close(corridors: &Ground, style: Style) -> Vec<Vec<Pos>> {
    let size = corridors.size();
    let is_junction = |pos: &Pos| corridors.exits(*pos).count() > 2;
    let bulk = |cells: &Bits| {
        cells.inverted().eroded(Size::new(style.wall.width + 3, style.wall.height + 3)).len()
    };
    let (mut all, usual_bulk) = (Vec::new(), bulk(&corridors.cells));
    for from in corridors.cells.iter().filter(is_junction) {
        for way in [Direction::Right, Direction::Down] {
            let is_plain = |pos: &Pos| corridors.contains(*pos) && !is_junction(pos);
            let run = Vec::from_iter(line(size, from, way).take_while(is_plain).take(LONGEST));
            let end = line(size, from, way).nth(run.len()).filter(|end| corridors.contains(*end));
            let closed = || corridors.cells.without(&Bits::from_cells(size, run.iter().copied()));
            if !run.is_empty()
                && end.is_some_and(|end| is_junction(&end))
                && bulk(&closed()) == usual_bulk
            {
                all.push(run);
            }
        }
    }
    all
}

/// In a puzzle, each wall beside a corridor can become a pill, and the end of each dead end a wall.
pub(super) fn single_cells(corridors: &Ground, open: &Bits) -> [Vec<Vec<Pos>>; 2] {
    let beside = Direction::ALL
        .into_iter()
        .fold(Bits::new(open.size()), |cells, way| cells.or(&corridors.beside(way)));
    [beside.without(open), corridors.dead_ends()]
        .map(|cells| cells.iter().map(|pos| vec![pos]).collect())
}

/// The cells after `from` in one direction, up to the edge.
fn line(size: Size, from: Pos, way: Direction) -> impl Iterator<Item = Pos> {
    std::iter::successors(size.step_inside(from, way), move |pos| size.step_inside(*pos, way))
}
