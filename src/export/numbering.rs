//! The numbers that stand for tiles in CSV and in Tiled's layers.

use crate::game::maze::Maze;
use crate::map::dialect::Tile;
use crate::map::grid::Grid;

/// A mask for a tile's number in its 32 bits. The top four say how Tiled flips the tile.
pub(super) const NUMBER_BITS: u32 = (1 << 28) - 1;

/// The tile's position in our tileset, from 0.
pub(super) fn number_of(tile: Tile) -> usize {
    Tile::ALL.iter().position(|other| *other == tile).unwrap_or(0)
}

/// The tiles, with the starts that play uses written in where the grid had none.
pub(super) fn tiles_with_starts(maze: &Maze) -> Grid<Tile> {
    let mut tiles = maze.tiles().clone();
    for den in maze.dens_in_use() {
        tiles[*den] = Tile::Den;
    }
    tiles[maze.start()] = Tile::Pacman;
    tiles
}
