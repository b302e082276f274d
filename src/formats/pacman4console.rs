//! The levels (`.dat`) of pacman4console: 28x29 numbers, and then the level's number.

use super::sketch::{Edges, Sketch};
use super::{Export, Refusal, malformed};
use crate::grid::{Flood, Grid, Pos, Rect, Size};
use crate::lint::{DOES_NOT_FIT, Diagnostic};
use crate::map::{Span, Tile};
use crate::maze::Maze;
use crate::text::count;

const SIZE: Size = Size::new(28, 29);

const FLOOR: u8 = 0;
const WALL: u8 = 1;
const PILL: u8 = 2;
const POWER_PILL: u8 = 3;
const GHOSTS: [u8; 4] = [5, 6, 7, 8];
const PACMAN: u8 = 9;

pub(super) fn read(text: &str) -> Result<Sketch, Refusal> {
    let place = |word: &str| {
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        Span::locate(text, start..start + word.len())
    };
    let length_help = "a level is 28x29 numbers and then the level's number, 813 in all";
    let (mut words, mut cells) = (text.split_whitespace(), Grid::filled(SIZE, None));
    let mut starts = [None; 10];
    for (index, pos) in SIZE.positions().enumerate() {
        let cut_short = || {
            malformed(
                format!("the level ends after {}", count(index, "number")),
                length_help,
                text.split_whitespace().next_back().and_then(place),
            )
        };
        let word = words.next().ok_or_else(cut_short)?;
        let number = word.parse().ok().filter(|number| *number <= PACMAN);
        let number = number.ok_or_else(|| {
            malformed(
                "this is not a cell of a pacman4console level",
                "cells are the numbers 0 to 9",
                place(word),
            )
        })?;
        cells[pos] = match number {
            WALL => Some(Tile::Wall),
            PILL => Some(Tile::Pill),
            POWER_PILL => Some(Tile::PowerPill),
            // As a wall, the door (4) would seal the ghosts in.
            FLOOR | 4 => None,
            _ => {
                // Of a repeated start, the last counts.
                if let Some(earlier) = starts[usize::from(number)].replace(pos) {
                    cells[earlier] = None;
                }
                Some(if number == PACMAN { Tile::Pacman } else { Tile::Den })
            }
        };
    }
    match (words.next(), words.next()) {
        (Some(level), None) if level.parse::<i64>().is_ok() => {
            Ok(Sketch { cells, edges: Edges::Wrap })
        }
        (_, Some(extra)) => {
            Err(malformed("the level goes on past its end", length_help, place(extra)))
        }
        _ => Err(malformed(
            "the level's number is missing from the end",
            length_help,
            text.split_whitespace().next_back().and_then(place),
        )),
    }
}

pub(super) fn write(maze: &Maze) -> Result<Export, Refusal> {
    let size = maze.size();
    if size.width > SIZE.width || size.height > SIZE.height {
        let fault = Diagnostic::new(
            format!("the map is {size}, and pacman4console needs {SIZE} or less"),
            "delete rows or columns in the editor, or generate a maze with --size 28x29",
        );
        return Err(Box::new(DOES_NOT_FIT.on(fault)));
    }
    let origin = Pos::new((SIZE.width - size.width) / 2, (SIZE.height - size.height) / 2);
    let mut numbers = Grid::filled(SIZE, WALL);
    for (pos, tile) in maze.cells() {
        numbers[pos.offset(origin)] = match tile {
            Tile::Wall => WALL,
            Tile::Pill => PILL,
            Tile::PowerPill => POWER_PILL,
            Tile::Den => GHOSTS[0],
            Tile::Pacman => PACMAN,
        };
    }
    let mut remarks = Vec::new();
    if size != SIZE {
        let tunnels = if maze.tunnels().is_empty() {
            ""
        } else {
            ", with its tunnels carried on to the edge"
        };
        remarks.push(format!("padded the {size} map with wall to {SIZE}{tunnels}"));
    }
    for (mouth, way) in maze.tunnels().iter().map(|(mouth, way)| (mouth.offset(origin), *way)) {
        Rect::between(mouth, SIZE.to_edge(mouth, way))
            .positions()
            .filter(|pos| *pos != mouth)
            .for_each(|pos| numbers[pos] = FLOOR);
    }
    place_ghosts(&mut numbers, maze, origin);
    remarks
        .push("each ghost needs a start of its own: three more took the cells nearest to G".into());
    let lines = numbers
        .rows()
        .map(|row| row.iter().map(u8::to_string).collect::<Vec<_>>().join(" ") + "\n");
    Ok(Export { bytes: (lines.collect::<String>() + "1\n").into(), remarks })
}

/// On the pills nearest to the den or, where there are too few, in the walls nearest to it.
fn place_ghosts(numbers: &mut Grid<u8>, maze: &Maze, origin: Pos) {
    let mut flood = Flood::new(maze.open(), maze.den());
    let walkable = flood
        .finish(maze.open())
        .iter()
        .map(|pos| pos.offset(origin))
        .filter(|pos| numbers[*pos] == PILL);
    let mut walls: Vec<Pos> = SIZE.positions().filter(|pos| numbers[*pos] == WALL).collect();
    walls.sort_by_key(|pos| SIZE.crow_distance(*pos, maze.den().offset(origin)));
    let anywhere = SIZE.positions().filter(|pos| numbers[*pos] == POWER_PILL);
    let starts: Vec<Pos> = walkable.chain(walls).chain(anywhere).take(GHOSTS.len() - 1).collect();
    starts.into_iter().zip(&GHOSTS[1..]).for_each(|(pos, ghost)| numbers[pos] = *ghost);
}
