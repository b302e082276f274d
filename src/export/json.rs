//! A maze as JSON, for a game to load without knowing any dialect.

use std::num::NonZeroUsize;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::fault::{Fault, fault, pointing_at};
use super::import::{Import, grid};
use super::syntax::position;
use crate::game::maze::Maze;
use crate::map::dialect::Tile;
use crate::map::grid::{Edges, Pos, Size};

const KEYS: [&str; 6] = ["width", "height", "wrap", "rows", "pacman", "ghosts"];
const START_KEYS: [&str; 2] = ["row", "column"];

#[derive(Serialize, Deserialize)]
struct Map {
    width: usize,
    height: usize,
    wrap: bool,
    rows: Vec<String>,
    pacman: StartJson,
    ghosts: Vec<StartJson>,
}

#[derive(Serialize, Deserialize)]
struct StartJson {
    row: NonZeroUsize,
    column: NonZeroUsize,
}

pub(super) fn write(maze: &Maze) -> String {
    let from_one = |index| NonZeroUsize::MIN.saturating_add(index);
    let cell = |pos: &Pos| StartJson { row: from_one(pos.y), column: from_one(pos.x) };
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

/// Whether JSON with these keys is ours, perhaps with one key left out, and not another game's.
pub(super) fn is_ours(has_key: impl Fn(&str) -> bool) -> bool {
    ["rows", "wrap", "pacman"].into_iter().all(&has_key)
        || KEYS.into_iter().filter(|key| !has_key(key)).count() == 1
}

/// Takes the text, not its parsed value, so that a field of the wrong type can be pointed at.
pub(super) fn read(text: &str) -> Result<Import, Fault> {
    let map: Map = serde_json::from_str(text).map_err(|error| {
        let help = "write it as `pacmaze convert --to json` does";
        let at = position(&error, text);
        pointing_at(fault(error.to_string(), help), text, at..at + 1)
    })?;
    let mut cells = Vec::new();
    for (number, row) in (1..).zip(&map.rows) {
        for letter in row.chars() {
            let Some(tile) = Tile::from_letter(letter) else {
                let message = format!("row {number} has `{letter}`");
                return Err(fault(message, "the tiles are W P G . * _ D"));
            };
            cells.push(tile);
        }
        if row.len() != map.width {
            let message = format!("row {number} has {} cells, not {}", row.len(), map.width);
            return Err(fault(message, "make every row as long as `width`"));
        }
    }
    let pos = |cell: &StartJson| Pos::new(cell.column.get() - 1, cell.row.get() - 1);
    let mut starts = vec![(Tile::Pacman, pos(&map.pacman))];
    starts.extend(map.ghosts.iter().map(|cell| (Tile::Den, pos(cell))));
    Ok(Import {
        tiles: grid(Size::new(map.width, map.height), &cells)?,
        edges: if map.wrap { Edges::Wrap } else { Edges::Stop },
        starts,
        remarks: Vec::new(),
    })
}

/// The fields that somebody has added to an export, for a message.
pub(super) fn extras(map: &Value) -> Vec<String> {
    let ghosts = map["ghosts"].as_array().into_iter().flatten();
    let mut objects = vec![("", map, &KEYS[..]), ("pacman.", &map["pacman"], &START_KEYS[..])];
    objects.extend(ghosts.map(|ghost| ("ghosts.", ghost, &START_KEYS[..])));
    let mut extras = Vec::new();
    for (path, object, known) in objects {
        let keys = object.as_object().into_iter().flat_map(|fields| fields.keys());
        let added = keys.filter(|key| !known.contains(&key.as_str()));
        extras.extend(added.map(|key| format!("the field `{path}{key}`")));
    }
    extras
}
