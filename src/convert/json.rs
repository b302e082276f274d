//! A maze as JSON, for a game to load without knowing any dialect.

use serde::Serialize;

use crate::dialect::Tile;
use crate::grid::{Edges, Pos};
use crate::maze::Maze;

pub(crate) fn to_json(maze: &Maze) -> String {
    #[derive(Serialize)]
    struct Map {
        width: usize,
        height: usize,
        wrap: bool,
        rows: Vec<String>,
        pacman: Cell,
        ghosts: Vec<Cell>,
    }
    #[derive(Serialize)]
    struct Cell {
        row: usize,
        column: usize,
    }
    let cell = |pos: &Pos| Cell { row: pos.row(), column: pos.column() };
    let map = Map {
        width: maze.width(),
        height: maze.height(),
        wrap: maze.open().edges == Edges::Wrap,
        rows: maze.tiles().to_text(Tile::symbol).lines().map(str::to_owned).collect(),
        pacman: cell(&maze.start()),
        ghosts: maze
            .dens()
            .iter()
            .take(maze.own_ghosts().unwrap_or(usize::MAX))
            .map(cell)
            .collect(),
    };
    serde_json::to_string(&map).expect("our records have only string keys") + "\n"
}
