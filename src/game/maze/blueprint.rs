//! A maze as plain data, which takes no dialect and no linter to load.

use serde::{Deserialize, Serialize};

use super::{Ingredients, Maze};
use crate::map::draft::Tile;
use crate::map::grid::{Bits, Edges, Grid, Ground, Pos, Size};

/// A power pill that need not be eaten. The other cells have the letters of their tiles.
const OPTIONAL_POWER: char = 'o';

/// Everything about a maze that a game depends on. Two mazes that play alike have equal blueprints.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Blueprint {
    /// What lies on each cell when a board begins. A start is bare floor.
    pub rows: Vec<String>,
    pub wraps: bool,
    /// Cells are a column and a row, from 0.
    pub start: (usize, usize),
    pub dens: Vec<(usize, usize)>,
    pub own_ghosts: Option<usize>,
}

impl Blueprint {
    pub fn of(maze: &Maze) -> Self {
        let letter = |pos| match maze.tiles()[pos] {
            _ if maze.optional_power().contains(pos) => OPTIONAL_POWER,
            tile if maze.pills().contains(pos) => tile.symbol(),
            _ if !maze.open().contains(pos) => Tile::Wall.symbol(),
            _ if !maze.walkable().contains(pos) => Tile::Door.symbol(),
            _ => Tile::Floor.symbol(),
        };
        Self {
            rows: Grid::from_fn(maze.size(), letter).rows().map(String::from_iter).collect(),
            wraps: maze.open().edges == Edges::Wrap,
            start: (maze.start().x, maze.start().y),
            dens: maze.dens().iter().map(|den| (den.x, den.y)).collect(),
            own_ghosts: maze.own_ghosts(),
        }
    }

    /// This blueprint must have come from [`Self::of`], since nothing is checked.
    pub fn build(&self) -> Maze {
        let size = Size::new(self.rows[0].len(), self.rows.len());
        let letters = Grid::from_fn(size, |pos| char::from(self.rows[pos.y].as_bytes()[pos.x]));
        let holding = |wanted: &str| {
            let cells = letters.iter().filter(|(_, letter)| wanted.contains(*letter));
            Bits::from_cells(size, cells.map(|(pos, _)| pos))
        };
        let edges = if self.wraps { Edges::Wrap } else { Edges::Stop };
        let tile = |pos| Tile::from_letter(letters[pos]).unwrap_or(Tile::PowerPill);
        Maze::assemble(Ingredients {
            tiles: Grid::from_fn(size, tile),
            open: Ground { cells: holding("W").inverted(), edges },
            walkable: Ground { cells: holding("WD").inverted(), edges },
            pills: holding(".*"),
            optional_power: holding("o"),
            start: Pos::new(self.start.0, self.start.1),
            dens: self.dens.iter().map(|(x, y)| Pos::new(*x, *y)).collect(),
            own_ghosts: self.own_ghosts,
        })
    }
}
