//! The layouts (`.lay`) of UC Berkeley's CS188 Pac-Man projects.

use super::sketch::{Edges, Sketch, grid_lines, uneven, walled_in};
use super::{Export, Refusal};
use crate::grid::{Grid, Pos, Size};
use crate::map::Tile;
use crate::maze::Maze;

/// As the game does: lines are stripped, the first sets the width, and longer ones are cut.
pub(super) fn read(text: &str) -> Result<Sketch, Refusal> {
    let rows = grid_lines(text)?;
    let width = rows[0].text(text).trim().chars().count();
    let mut cells = Grid::filled(Size::new(width, rows.len()), None);
    for (y, line) in rows.iter().enumerate() {
        let row = line.text(text).trim();
        let length = row.chars().count();
        if length < width {
            return Err(uneven(text, *line, length, width));
        }
        for (x, ch) in row.chars().take(width).enumerate() {
            cells[Pos::new(x, y)] = match ch {
                '%' => Some(Tile::Wall),
                '.' => Some(Tile::Pill),
                'o' => Some(Tile::PowerPill),
                'P' => Some(Tile::Pacman),
                'G' | '1'..='4' => Some(Tile::Den),
                _ => None,
            };
        }
    }
    Ok(Sketch { cells, edges: Edges::Stop })
}

pub(super) fn write(maze: &Maze) -> Export {
    let tiles = walled_in(maze.tiles(), Tile::Wall);
    let remark = (tiles.size() != maze.size()).then(|| {
        format!(
            "Berkeley has no tunnels: added a wall along each open edge; the map is now {}",
            tiles.size()
        )
    });
    let text = tiles.to_text(|tile| match tile {
        Tile::Wall => '%',
        Tile::PowerPill => 'o',
        other => other.symbol(),
    });
    Export { bytes: text.into(), remarks: remark.into_iter().collect() }
}
