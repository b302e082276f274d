//! Tiled's XML.

use std::fmt::Write;

use roxmltree::{Document, Node, ParsingOptions};

use super::{Fault, Import, LAYER, Layer, Object, Sheet, TILESET_FILE, VERSION, fault};
use crate::dialect::Tile;
use crate::grid::{Edges, Size};
use crate::maze::Maze;
use crate::picture::TILE_PIXELS as SIDE;

pub(in crate::exchange) fn write(maze: &Maze) -> String {
    let Size { width, height } = maze.size();
    let starts = super::starts(maze);
    let next_object = starts.len() + 1;
    let wraps = maze.open().edges == Edges::Wrap;
    let count = Tile::ALL.len();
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
    let data = super::numbers(maze).rows().map(row).collect::<Vec<_>>().join(",\n");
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
  <image source="{TILESET_FILE}" width="{image_width}" height="{SIDE}"/>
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

/// `None` for other XML.
pub(in crate::exchange) fn read(text: &str) -> Option<Result<Import, Fault>> {
    if !(text.contains("<map") && text.contains("tilewidth")) {
        return None;
    }
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    Some(match Document::parse_with_options(text, options) {
        Ok(document) => sheet(document.root_element()).import(),
        Err(error) => Err(fault(format!("the XML is broken: {error}"), "save it from Tiled again")),
    })
}

fn sheet(map: Node) -> Sheet {
    let mut sheet = Sheet {
        size: Size::new(value(map, "width"), value(map, "height")),
        tile_pixels: (value(map, "tilewidth"), value(map, "tileheight")),
        is_infinite: map.attribute("infinite") == Some("1"),
        ..Sheet::default()
    };
    for property in children(map, "properties").flat_map(|list| children(list, "property")) {
        if property.attribute("name") == Some("wrap") {
            sheet.wraps = Some(value(property, "value"));
        }
    }
    for tileset in children(map, "tileset") {
        sheet.has_outside_tileset |= tileset.has_attribute("source");
        let number = |tile| value::<u64>(tileset, "firstgid").saturating_add(value(tile, "id"));
        sheet.types.extend(children(tileset, "tile").map(|tile| (number(tile), kind(tile))));
    }
    // A tileset has objects too: the shapes that its tiles collide with.
    let layers = map.children().filter(|child| !child.has_tag_name("tileset"));
    for node in layers.flat_map(|layer| layer.descendants()) {
        match node.tag_name().name() {
            "layer" => sheet.layers.push(layer(node)),
            "object" => sheet.objects.push(Object {
                kind: kind(node),
                tile: node.has_attribute("gid").then(|| value(node, "gid")),
                place: (value(node, "x"), value(node, "y")),
                size: (value(node, "width"), value(node, "height")),
            }),
            _ => {}
        }
    }
    sheet
}

fn layer(node: Node) -> Layer {
    let data = children(node, "data").find(|data| data.attribute("encoding") == Some("csv"));
    let numbers = data
        .and_then(|data| data.text())
        .and_then(|text| text.split(',').map(|number| number.trim().parse().ok()).collect());
    Layer { name: value(node, "name"), numbers }
}

/// Tiled 1.9 alone calls it a class.
fn kind(node: Node) -> String {
    node.attribute("type").or(node.attribute("class")).unwrap_or_default().to_owned()
}

fn value<T: std::str::FromStr + Default>(node: Node, name: &str) -> T {
    node.attribute(name).and_then(|text| text.parse().ok()).unwrap_or_default()
}

fn children<'a, 'b>(node: Node<'a, 'b>, tag: &str) -> impl Iterator<Item = Node<'a, 'b>> {
    node.children().filter(move |child| child.has_tag_name(tag))
}
