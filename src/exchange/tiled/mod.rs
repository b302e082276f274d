//! Tiled's maps, in XML and in JSON. A tile is known by its type, so any tileset will do.

mod tmj;
mod tmx;

use std::collections::BTreeMap;

pub(super) use tmj::{read as read_tmj, write as write_tmj};
pub(super) use tmx::{read as read_tmx, write as write_tmx};

use super::{Fault, Import, fault, grid, number_of, tiles_with_starts};
use crate::dialect::Tile;
use crate::grid::{Edges, Grid, Pos, Size};
use crate::maze::Maze;
use crate::text::visible;

/// Beside the map, and shared by all the maps in its folder.
pub(crate) const TILESET_FILE: &str = "pacmaze-tiles.png";
const VERSION: &str = "1.8";
const LAYER: &str = "maze";
/// A mask for a tile's number in its 32 bits. The top four say how the tile is flipped.
pub(super) const NUMBER_BITS: u64 = (1 << 28) - 1;

/// What both forms of a file say, as far as it matters here.
#[derive(Default)]
struct Sheet {
    size: Size,
    tile_pixels: (f64, f64),
    is_infinite: bool,
    wraps: Option<bool>,
    has_outside_tileset: bool,
    /// By the number that layers use for each tile.
    types: BTreeMap<u64, String>,
    layers: Vec<Layer>,
    objects: Vec<Object>,
}

struct Layer {
    name: String,
    /// `None` unless it is stored as CSV.
    numbers: Option<Vec<u64>>,
}

struct Object {
    kind: String,
    /// The tile that it shows, if any. Such an object's place is its bottom left corner.
    tile: Option<u64>,
    place: (f64, f64),
    size: (f64, f64),
}

/// A layer's numbers count from 1, since 0 is an empty cell.
fn numbers(maze: &Maze) -> Grid<usize> {
    let tiles = tiles_with_starts(maze);
    Grid::from_fn(tiles.size(), |pos| number_of(tiles[pos]) + 1)
}

fn starts(maze: &Maze) -> Vec<(Tile, Pos)> {
    let dens = maze.dens_in_use().iter().map(|den| (Tile::Den, *den));
    [(Tile::Pacman, maze.start())].into_iter().chain(dens).collect()
}

impl Sheet {
    fn import(self) -> Result<Import, Fault> {
        if self.is_infinite {
            return Err(fault("the map is infinite", "in Tiled's Map Properties, untick Infinite"));
        }
        let named = self.layers.iter().find(|layer| layer.name == LAYER);
        let Some(layer) = named.or(self.layers.first()) else {
            return Err(fault("the map has no tile layer", "add one, named maze"));
        };
        let Some(numbers) = &layer.numbers else {
            let help = "in Tiled's Map Properties, set Tile Layer Format to CSV, and save";
            return Err(fault(format!("the layer `{}` is not stored as CSV", layer.name), help));
        };
        let cells = numbers.iter().enumerate().map(|(index, number)| self.cell(index, *number));
        let tiles = grid(self.size, &cells.collect::<Result<Vec<_>, _>>()?)?;
        let mut remarks = Vec::new();
        if self.layers.len() > 1 {
            remarks.push(format!("read the tile layer `{}`, and no other", visible(&layer.name)));
        }
        Ok(Import {
            tiles,
            edges: if self.wraps == Some(false) { Edges::Stop } else { Edges::Wrap },
            starts: self.objects.iter().filter_map(|object| self.start(object)).collect(),
            remarks,
        })
    }

    fn cell(&self, index: usize, number: u64) -> Result<Tile, Fault> {
        if number == 0 {
            return Ok(Tile::Floor);
        }
        if let Some(tile) = self.tile(number) {
            return Ok(tile);
        }
        let width = self.size.width.max(1);
        let pos = Pos::new(index % width, index / width);
        let help = if self.has_outside_tileset {
            "its tileset is a file of its own; in Tiled, use Embed Tileset".to_owned()
        } else {
            format!("in Tiled, give it one of the types {}", Tile::ALL.map(Tile::key).join(", "))
        };
        Err(fault(format!("the tile at {pos} has no type that we know"), &help))
    }

    fn tile(&self, number: u64) -> Option<Tile> {
        tile_of_type(self.types.get(&(number & NUMBER_BITS))?)
    }

    /// The start that `object` marks, if any, on the cell under its centre.
    fn start(&self, object: &Object) -> Option<(Tile, Pos)> {
        let tile = tile_of_type(&object.kind).or_else(|| self.tile(object.tile?))?;
        if !tile.is_start() {
            return None;
        }
        let (x, y) = object.centre();
        let (tile_width, tile_height) = self.tile_pixels;
        // The limit is far outside any map, and keeps later sums from overflowing.
        let whole = |cells: f64| cells.min(u16::MAX.into()) as usize;
        Some((tile, Pos::new(whole(x / tile_width), whole(y / tile_height))))
    }
}

impl Object {
    /// In pixels.
    fn centre(&self) -> (f64, f64) {
        let (x, y) = self.place;
        let (width, height) = self.size;
        let middle = if self.tile.is_some() { y - height / 2.0 } else { y + height / 2.0 };
        (x + width / 2.0, middle)
    }
}

fn tile_of_type(kind: &str) -> Option<Tile> {
    Tile::ALL.into_iter().find(|tile| kind.eq_ignore_ascii_case(tile.key()))
}
