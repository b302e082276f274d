//! The boards of TU Delft's JPacman.

use super::sketch::{Edges, Sketch, read_grid};
use super::{Export, Refusal};
use crate::map::Tile;
use crate::maze::Maze;
use crate::text::count;

pub(super) fn read(text: &str) -> Result<Sketch, Refusal> {
    let cells = read_grid(text, |ch| {
        match ch {
        '#' => Ok(Some(Tile::Wall)),
        '.' | 'P' | 'G' => Ok(Tile::from_symbol(ch)),
        ' ' => Ok(None),
        _ => Err("a JPacman board has only `#`, `.`, `P`, `G` and spaces; --legend reads other characters".into()),
    }
    })?;
    Ok(Sketch { cells, edges: Edges::Wrap })
}

pub(super) fn write(maze: &Maze) -> Export {
    let power_pills = maze.cells().filter(|(_, tile)| *tile == Tile::PowerPill).count();
    let remark = (power_pills > 0).then(|| {
        format!(
            "JPacman has no power pill: wrote {} as plain pills",
            count(power_pills, "power pill")
        )
    });
    let text = maze.tiles().to_text(|tile| match tile {
        Tile::Wall => '#',
        Tile::PowerPill => '.',
        other => other.symbol(),
    });
    Export { bytes: text.into(), remarks: remark.into_iter().collect() }
}
