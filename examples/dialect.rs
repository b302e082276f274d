//! A game loads its own maze: `cargo run --example dialect`.

use pacmaze::{Dialect, Draft, Maze, Tile};

/// As in `pacmaze.toml`, so that the game and the editor can share one file.
const SETTINGS: &str = r#"
[dialects.retro]
wall = ["1"]
pill = ["0"]
floor = ["2"]
door = ["3"]
start = { row = 6, column = 5 }
"#;

const LEVEL: &str = r#"{"name": "The yard", "cells": [
    [1, 1, 1, 1, 1, 1, 1, 1, 1],
    [1, 0, 0, 0, 0, 0, 0, 0, 1],
    [1, 0, 1, 1, 3, 1, 1, 0, 1],
    [2, 0, 1, 2, 2, 2, 1, 0, 2],
    [1, 0, 1, 1, 1, 1, 1, 0, 1],
    [1, 0, 0, 0, 2, 0, 0, 0, 1],
    [1, 1, 1, 1, 1, 1, 1, 1, 1]
]}"#;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let dialect = Dialect::from_settings(SETTINGS, "retro")?;
    for draft in Draft::all_in(LEVEL, &dialect) {
        let maze = Maze::new(&draft)?;
        let pills = maze.cells().filter(|(_, tile)| *tile == Tile::Pill).count();
        println!("{}x{}, with {pills} pills", maze.width(), maze.height());
        println!("Pac-Man starts at {:?}, and the ghosts at {:?}", maze.start(), maze.dens());
    }
    Ok(())
}
