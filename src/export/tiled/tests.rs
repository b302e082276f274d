//! Maps are written here with single quotes, and with cells of 32 pixels.

mod layers;
mod legends;
mod linked;
mod objects;
mod storage;

use serde_json::{Value, json};

use crate::design::convert::Converted;
use crate::map::dialect::{Dialect, Tile};
use crate::map::draft::Draft;
use crate::testing::letters;

/// In a layer, 1 is a wall, 2 a pill, 3 a power pill, 4 floor, 6 Pac-Man and 7 a ghost.
/// Tile 5 has no type.
const TILESET: &str = "<tileset firstgid='1' name='set' tilewidth='32' tileheight='32'>
    <tile id='0' type='wall'/><tile id='1' type='pill'/><tile id='2' type='power'/>
    <tile id='3' type='floor'/><tile id='5' type='pacman'/><tile id='6' type='ghost'/></tileset>";

fn tmx(width: usize, height: usize, body: &str) -> String {
    format!("<map width='{width}' height='{height}' tilewidth='32' tileheight='32'>{body}</map>")
}

/// Has the tileset of our exports.
fn tmj(width: usize, height: usize, layers: Value) -> String {
    let tile = |(id, tile): (usize, Tile)| json!({"id": id, "type": tile.key()});
    let tiles: Value = Tile::ALL.into_iter().enumerate().map(tile).collect();
    let tileset = json!({"firstgid": 1, "tilewidth": 32, "tileheight": 32, "tiles": tiles});
    let map = json!({
        "width": width, "height": height, "tilewidth": 32, "tileheight": 32,
        "tilesets": [tileset], "layers": layers,
    });
    map.to_string()
}

fn layer(attributes: &str, numbers: &str) -> String {
    format!("<layer {attributes}><data encoding='csv'>{numbers}</data></layer>")
}

fn objects(objects: &str) -> String {
    format!("<objectgroup name='things'>{objects}</objectgroup>")
}

/// Reads a map that has these `files` beside it. The error is the message and the help.
fn open(map: &str, dialect: Option<&Dialect>, files: &[(&str, &str)]) -> Result<Converted, String> {
    let read_linked = |path: &str| {
        let file = files.iter().find(|(name, _)| *name == path);
        file.map(|(_, text)| text.to_string()).ok_or_else(|| "no such file".to_owned())
    };
    let read = crate::export::read(&Draft::from_bytes(map), dialect, &read_linked);
    read.expect("it is a Tiled map").map_err(|it| format!("{}; {}", it.message(), it.help()))
}

#[track_caller]
fn cells(map: &str) -> String {
    letters(&open(map, None, &[]).unwrap().draft)
}

#[track_caller]
fn assert_refused(map: &str, cause: &str) {
    assert_fails(open(map, None, &[]), cause);
}

#[track_caller]
fn assert_fails(read: Result<Converted, String>, cause: &str) {
    let refusal = read.map(|converted| letters(&converted.draft)).unwrap_err();
    assert!(refusal.contains(cause), "`{cause}` is not in: {refusal}");
}
