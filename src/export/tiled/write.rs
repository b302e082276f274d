//! Writes a maze as a Tiled map, with one tile layer and one layer of objects for the starts.

use std::fmt::Write;

use serde_json::{Value, json};

use crate::export::numbering::{number_of, tiles_with_starts};
use crate::export::picture::TILE_PIXELS as SIDE;
use crate::game::maze::Maze;
use crate::map::dialect::Tile;
use crate::map::grid::{Edges, Grid, Pos, Size};

const VERSION: &str = "1.8";
const LAYER: &str = "maze";

/// `image` is the path of the tileset's image, relative to the map.
pub(crate) fn tmx(maze: &Maze, image: &str) -> String {
    let Size { width, height } = maze.size();
    let starts = starts(maze);
    let next_object = starts.len() + 1;
    let wraps = maze.open().edges == Edges::Wrap;
    let count = Tile::ALL.len();
    let image = image.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
    let image_width = count * SIDE;
    let mut tiles = String::new();
    for (id, tile) in Tile::ALL.into_iter().enumerate() {
        let _ = writeln!(tiles, r#"  <tile id="{id}" type="{}"/>"#, tile.key());
    }
    let mut objects = String::new();
    for (id, (tile, pos)) in (1..).zip(starts) {
        let (kind, x, y) = (tile.key(), pos.x * SIDE, pos.y * SIDE);
        let place = format!(r#"x="{x}" y="{y}" width="{SIDE}" height="{SIDE}""#);
        let _ = writeln!(objects, r#"  <object id="{id}" name="{kind}" type="{kind}" {place}/>"#);
    }
    let row = |row: &[usize]| row.iter().map(usize::to_string).collect::<Vec<_>>().join(",");
    let data = numbers(maze).rows().map(row).collect::<Vec<_>>().join(",\n");
    let size = format!(r#"width="{width}" height="{height}""#);
    let tile_size = format!(r#"tilewidth="{SIDE}" tileheight="{SIDE}""#);
    format!(
        r##"<?xml version="1.0" encoding="UTF-8"?>
<map version="{VERSION}" orientation="orthogonal" renderorder="right-down" {size} {tile_size}
  infinite="0" backgroundcolor="#000000" nextlayerid="3" nextobjectid="{next_object}">
 <properties>
  <property name="wrap" type="bool" value="{wraps}"/>
 </properties>
 <tileset firstgid="1" name="pacmaze" {tile_size} tilecount="{count}" columns="{count}">
  <image source="{image}" width="{image_width}" height="{SIDE}"/>
{tiles} </tileset>
 <layer id="1" name="{LAYER}" {size}>
  <data encoding="csv">
{data}
</data>
 </layer>
 <objectgroup id="2" name="starts">
{objects} </objectgroup>
</map>
"##
    )
}

/// `image` is the path of the tileset's image, relative to the map.
pub(crate) fn tmj(maze: &Maze, image: &str) -> String {
    let Size { width, height } = maze.size();
    let starts = starts(maze);
    let data: Vec<usize> = numbers(maze).iter().map(|(_, number)| number).collect();
    let objects: Vec<Value> = (1..).zip(&starts).map(|(id, start)| object(id, *start)).collect();
    let map = json!({
        "type": "map", "version": VERSION, "orientation": "orthogonal", "renderorder": "right-down",
        "width": width, "height": height, "tilewidth": SIDE, "tileheight": SIDE,
        "infinite": false, "backgroundcolor": "#000000",
        "nextlayerid": 3, "nextobjectid": starts.len() + 1,
        "properties": [{"name": "wrap", "type": "bool", "value": maze.open().edges == Edges::Wrap}],
        "tilesets": [tileset(image)],
        "layers": [
            {
                "id": 1, "name": LAYER, "type": "tilelayer", "x": 0, "y": 0, "opacity": 1,
                "visible": true, "width": width, "height": height, "data": data,
            },
            {
                "id": 2, "name": "starts", "type": "objectgroup", "x": 0, "y": 0, "opacity": 1,
                "visible": true, "draworder": "topdown", "objects": objects,
            },
        ],
    });
    format!("{map}\n")
}

fn tileset(image: &str) -> Value {
    let tile = |(id, tile): (usize, Tile)| json!({"id": id, "type": tile.key()});
    let tiles: Vec<Value> = Tile::ALL.into_iter().enumerate().map(tile).collect();
    json!({
        "firstgid": 1, "name": "pacmaze", "tilewidth": SIDE, "tileheight": SIDE,
        "tilecount": tiles.len(), "columns": tiles.len(), "margin": 0, "spacing": 0,
        "image": image, "imagewidth": tiles.len() * SIDE, "imageheight": SIDE,
        "tiles": tiles,
    })
}

fn object(id: usize, (tile, pos): (Tile, Pos)) -> Value {
    json!({
        "id": id, "name": tile.key(), "type": tile.key(), "rotation": 0, "visible": true,
        "x": pos.x * SIDE, "y": pos.y * SIDE, "width": SIDE, "height": SIDE,
    })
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
