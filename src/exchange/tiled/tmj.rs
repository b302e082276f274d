//! Tiled's JSON.

use serde_json::{Value, json};

use super::{Fault, Import, LAYER, Layer, Object, Sheet, TILESET_FILE, VERSION};
use crate::dialect::Tile;
use crate::grid::{Edges, Pos, Size};
use crate::maze::Maze;
use crate::picture::TILE_PIXELS as SIDE;

pub(in crate::exchange) fn write(maze: &Maze) -> String {
    let Size { width, height } = maze.size();
    let starts = super::starts(maze);
    let data: Vec<usize> = super::numbers(maze).iter().map(|(_, number)| number).collect();
    let objects: Vec<Value> = (1..).zip(&starts).map(|(id, start)| object(id, *start)).collect();
    let map = json!({
        "type": "map", "version": VERSION, "orientation": "orthogonal", "renderorder": "right-down",
        "width": width, "height": height, "tilewidth": SIDE, "tileheight": SIDE,
        "infinite": false, "backgroundcolor": "#000000",
        "nextlayerid": 3, "nextobjectid": starts.len() + 1,
        "properties": [{"name": "wrap", "type": "bool", "value": maze.open().edges == Edges::Wrap}],
        "tilesets": [tileset()],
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

fn tileset() -> Value {
    let tile = |(id, tile): (usize, Tile)| json!({"id": id, "type": tile.key()});
    let tiles: Vec<Value> = Tile::ALL.into_iter().enumerate().map(tile).collect();
    json!({
        "firstgid": 1, "name": "pacmaze", "tilewidth": SIDE, "tileheight": SIDE,
        "tilecount": tiles.len(), "columns": tiles.len(), "margin": 0, "spacing": 0,
        "image": TILESET_FILE, "imagewidth": tiles.len() * SIDE, "imageheight": SIDE,
        "tiles": tiles,
    })
}

fn object(id: usize, (tile, pos): (Tile, Pos)) -> Value {
    json!({
        "id": id, "name": tile.key(), "type": tile.key(), "rotation": 0, "visible": true,
        "x": pos.x * SIDE, "y": pos.y * SIDE, "width": SIDE, "height": SIDE,
    })
}

/// `None` for other JSON.
pub(in crate::exchange) fn read(map: &Value) -> Option<Result<Import, Fault>> {
    if map.get("layers").is_none() || map.get("tilesets").is_none() {
        return None;
    }
    let mut sheet = Sheet {
        size: Size::new(number(map, "width") as usize, number(map, "height") as usize),
        tile_pixels: (number(map, "tilewidth"), number(map, "tileheight")),
        is_infinite: map["infinite"] == true,
        ..Sheet::default()
    };
    let wrap = items(map, "properties").iter().find(|property| property["name"] == "wrap");
    sheet.wraps = wrap.and_then(|property| property["value"].as_bool());
    for tileset in items(map, "tilesets") {
        sheet.has_outside_tileset |= tileset.get("source").is_some();
        let id = |tile| (number(tileset, "firstgid") + number(tile, "id")) as u64;
        sheet.types.extend(items(tileset, "tiles").iter().map(|tile| (id(tile), kind(tile))));
    }
    add_layers(map, &mut sheet);
    Some(sheet.import())
}

/// `group` is the map, or a layer that holds others.
fn add_layers(group: &Value, sheet: &mut Sheet) {
    for layer in items(group, "layers") {
        if layer["type"] == "tilelayer" {
            let data = layer["data"].as_array();
            let numbers = data.and_then(|data| data.iter().map(Value::as_u64).collect());
            let name = layer["name"].as_str().unwrap_or_default().to_owned();
            sheet.layers.push(Layer { name, numbers });
        }
        sheet.objects.extend(items(layer, "objects").iter().map(|object| Object {
            kind: kind(object),
            tile: object["gid"].as_u64(),
            place: (number(object, "x"), number(object, "y")),
            size: (number(object, "width"), number(object, "height")),
        }));
        add_layers(layer, sheet);
    }
}

fn kind(value: &Value) -> String {
    value["type"].as_str().or(value["class"].as_str()).unwrap_or_default().to_owned()
}

fn number(value: &Value, key: &str) -> f64 {
    value[key].as_f64().unwrap_or_default()
}

fn items<'a>(value: &'a Value, key: &str) -> &'a [Value] {
    value[key].as_array().map_or(&[], Vec::as_slice)
}
