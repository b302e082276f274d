//! What a new map starts as.

use std::ops::RangeInclusive;

use crate::map::draft::{Draft, MAX_SIDE, Tile};
use crate::map::grid::{Grid, Pos, Rect, Size};

/// A border needs 2 cells, and `P` and `G` some room inside it.
pub(crate) const BLANK_SIDES: RangeInclusive<usize> = 4..=MAX_SIDE;

/// A bordered field of pills, with both starts, so that it can be played at once.
pub(crate) fn blank_map(size: Size) -> Draft {
    let mut tiles = Grid::filled(size, Tile::Pill);
    let whole = Rect { origin: Pos::default(), size };
    for pos in whole.outline() {
        tiles[pos] = Tile::Wall;
    }
    let middle = (size.width - 1) / 2;
    tiles[Pos::new(middle, (size.height / 3).max(1))] = Tile::Den;
    tiles[Pos::new(middle, (size.height * 3 / 4).min(size.height - 2))] = Tile::Pacman;
    Draft::from_tiles(&tiles)
}
