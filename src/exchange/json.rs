//! A maze as JSON, for a game to load without knowing any dialect.

use std::num::NonZeroUsize;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Fault, Import, fault, grid};
use crate::dialect::Tile;
use crate::grid::{Edges, Pos, Size};
use crate::maze::Maze;

#[derive(Serialize, Deserialize)]
struct Map {
    width: usize,
    height: usize,
    wrap: bool,
    rows: Vec<String>,
    pacman: Cell,
    ghosts: Vec<Cell>,
}

#[derive(Serialize, Deserialize)]
struct Cell {
    row: NonZeroUsize,
    column: NonZeroUsize,
}

pub(super) fn write(maze: &Maze) -> String {
    let from_one = |index| NonZeroUsize::MIN.saturating_add(index);
    let cell = |pos: &Pos| Cell { row: from_one(pos.y), column: from_one(pos.x) };
    let map = Map {
        width: maze.width(),
        height: maze.height(),
        wrap: maze.open().edges == Edges::Wrap,
        rows: maze.tiles().to_text(Tile::symbol).lines().map(str::to_owned).collect(),
        pacman: cell(&maze.start()),
        ghosts: maze.dens_in_use().iter().map(cell).collect(),
    };
    serde_json::to_string(&map).expect("our records have only string keys") + "\n"
}

/// `None` for some other game's JSON.
pub(super) fn read(value: &Value) -> Option<Result<Import, Fault>> {
    let is_ours = ["rows", "wrap", "pacman"].iter().all(|key| value.get(key).is_some());
    if !is_ours {
        return None;
    }
    Some(match Map::deserialize(value) {
        Ok(map) => map.import(),
        Err(error) => Err(fault(error.to_string(), "write it as `pacmaze convert --to json` does")),
    })
}

impl Map {
    fn import(self) -> Result<Import, Fault> {
        let mut cells = Vec::new();
        for (number, row) in (1..).zip(&self.rows) {
            for letter in row.chars() {
                let Some(tile) = Tile::from_letter(letter) else {
                    let message = format!("row {number} has `{letter}`");
                    return Err(fault(message, "the tiles are W P G . * _ D"));
                };
                cells.push(tile);
            }
            if row.len() != self.width {
                let message = format!("row {number} has {} cells, not {}", row.len(), self.width);
                return Err(fault(message, "make every row as long as `width`"));
            }
        }
        let pos = |cell: &Cell| Pos::new(cell.column.get() - 1, cell.row.get() - 1);
        let mut starts = vec![(Tile::Pacman, pos(&self.pacman))];
        starts.extend(self.ghosts.iter().map(|cell| (Tile::Den, pos(cell))));
        Ok(Import {
            tiles: grid(Size::new(self.width, self.height), &cells)?,
            edges: if self.wrap { Edges::Wrap } else { Edges::Stop },
            starts,
            remarks: Vec::new(),
        })
    }
}
