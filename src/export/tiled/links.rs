//! Tilesets and templates, whether embedded in the map or in files of their own.
//!
//! A file is loaded when it is first needed, so a map can still be read if a tileset that it does
//! not use is missing.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde_json::Value;

use super::element::Element;
use super::xml;
use crate::export::fault::{Fault, fault, within};
use crate::export::numbering::NUMBER_BITS;
use crate::export::syntax::parse_json;

/// Gives the text of a file by its path relative to the map, or the reason why it cannot.
pub(crate) type ReadLinked<'a> = &'a dyn Fn(&str) -> Result<String, String>;

/// The most text that all the files to which one map refers may hold together.
const MOST_BYTES: usize = 32 << 20;

pub(super) struct LinkedFiles<'a> {
    read: ReadLinked<'a>,
    bytes_read: usize,
    /// The map's tilesets, by the number of their first tile.
    listed: BTreeMap<u32, TilesetSource>,
    tilesets: BTreeMap<String, Result<Rc<Tileset>, Fault>>,
    templates: BTreeMap<String, Rc<Value>>,
}

enum TilesetSource {
    Embedded(Rc<Tileset>),
    File(String),
}

pub(super) struct Tileset {
    pub name: String,
    /// Which point of a tile object is at the object's position, such as `topleft`.
    pub alignment: String,
    /// How far its tiles are moved when they are drawn, in pixels.
    pub offset: (f64, f64),
    tile_size: (f64, f64),
    tiles: BTreeMap<u32, TileDescription>,
}

/// What a tileset says about one of its tiles.
struct TileDescription {
    type_name: String,
    /// Only a tile with an image of its own has a size of its own.
    size: Option<(f64, f64)>,
}

/// One tile of a tileset.
pub(super) struct TilesetTile {
    pub tileset: Rc<Tileset>,
    /// The ID that Tiled shows for it in the tileset.
    pub id: u32,
    /// The number that the map's layers have for it (its global tile ID), if the map lists the
    /// tileset.
    pub number: Option<u32>,
}

impl<'a> LinkedFiles<'a> {
    pub fn of(map: Element, read: ReadLinked<'a>) -> Result<Self, Fault> {
        let mut listed = BTreeMap::new();
        for tileset in map.items("tilesets") {
            let source = match tileset.text("source") {
                "" => TilesetSource::Embedded(Rc::new(Tileset::of(tileset)?)),
                path => TilesetSource::File(resolve("", path)),
            };
            listed.insert(tileset.integer::<u32>("firstgid")?.max(1), source);
        }
        let (tilesets, templates) = Default::default();
        Ok(Self { read, bytes_read: 0, listed, tilesets, templates })
    }

    /// The tile that has this `number` in the map's layers.
    pub fn sprite(&mut self, number: u32) -> Result<TilesetTile, Fault> {
        let Some((&first, source)) = self.listed.range(..=number).next_back() else {
            let help = "add its tileset to the map, or give the number in a --legend";
            return Err(fault(format!("tile {number} belongs to no tileset"), help));
        };
        let tileset = match source {
            TilesetSource::Embedded(tileset) => Rc::clone(tileset),
            TilesetSource::File(path) => self.tileset(&path.clone())?,
        };
        Ok(TilesetTile { tileset, id: number - first, number: Some(number) })
    }

    /// The template that `object` is an instance of, or `Null`.
    pub fn template(&mut self, object: Element) -> Result<Rc<Value>, Fault> {
        if !object.has("template") {
            return Ok(Rc::default());
        }
        let path = resolve("", object.text("template"));
        if !self.templates.contains_key(&path) {
            let template = self.load("template", &path, "object")?;
            self.templates.insert(path.clone(), Rc::new(template));
        }
        Ok(Rc::clone(&self.templates[&path]))
    }

    /// The tile that `object` shows, if any. A `template` numbers its tile by a tileset of its own.
    pub fn sprite_of(
        &mut self,
        object: Element,
        template: Element,
    ) -> Result<Option<TilesetTile>, Fault> {
        let number_of = |object: Element| object.integer::<u32>("gid").map(|it| it & NUMBER_BITS);
        match (number_of(object)?, number_of(template.child("object"))?) {
            (0, 0) => Ok(None),
            (0, number) => {
                let listed = template.child("tileset");
                let path = resolve(object.text("template"), listed.text("source"));
                let id = number.saturating_sub(listed.integer::<u32>("firstgid")?.max(1));
                let is_it = |source: &_| matches!(source, TilesetSource::File(it) if *it == path);
                let first = self.listed.iter().find(|(_, source)| is_it(*source));
                let number = first.and_then(|(first, _)| first.checked_add(id));
                Ok(Some(TilesetTile { tileset: self.tileset(&path)?, id, number }))
            }
            (number, _) => self.sprite(number).map(Some),
        }
    }

    fn tileset(&mut self, path: &str) -> Result<Rc<Tileset>, Fault> {
        if !self.tilesets.contains_key(path) {
            let loaded = self.load("tileset", path, "tilewidth").and_then(|file| {
                let blame = |fault| within(&format!("the tileset `{path}`"), &fault);
                Tileset::of(Element::new(&file)).map(Rc::new).map_err(blame)
            });
            self.tilesets.insert(path.to_owned(), loaded);
        }
        self.tilesets[path].clone()
    }

    /// Parses a file, which must be a `kind` of Tiled's and have the `key` that all of those have.
    fn load(&mut self, kind: &str, path: &str, key: &str) -> Result<Value, Fault> {
        let help = format!("put the {kind} at that path, which is relative to the map");
        let refuse =
            |cause: &str| fault(format!("cannot read the {kind} `{path}`: {cause}"), &help);
        if self.bytes_read > MOST_BYTES {
            return Err(refuse("the map's tilesets and templates hold more than 32 MiB"));
        }
        let text = (self.read)(path).map_err(|cause| refuse(&cause))?;
        self.bytes_read += text.len();
        let other_kind = || refuse(&format!("it is not a Tiled {kind}"));
        let parsed = match text.trim_start().chars().next() {
            Some('<') => xml::parse(&text),
            Some('{') => parse_json(&text),
            _ => return Err(other_kind()),
        };
        let file = parsed.map_err(|fault| within(&format!("the {kind} `{path}`"), &fault))?;
        let root = Element::new(&file);
        let is_kind = root.has(key) && [kind, ""].contains(&root.text("type"));
        if is_kind { Ok(file) } else { Err(other_kind()) }
    }
}

impl Tileset {
    fn of(tileset: Element) -> Result<Self, Fault> {
        let mut tiles = BTreeMap::new();
        for tile in tileset.items("tiles") {
            tiles.insert(tile.integer("id")?, TileDescription::of(tile)?);
        }
        // Before Tiled 1.2, JSON had an object with the IDs as its keys.
        for (id, tile) in tileset.child("tiles").fields() {
            let described = TileDescription::of(Element::new(tile))?;
            tiles.extend(id.parse().ok().map(|id| (id, described)));
        }
        Ok(Self {
            name: tileset.text("name").to_owned(),
            alignment: tileset.text("objectalignment").to_owned(),
            offset: tileset.child("tileoffset").pair("x", "y")?,
            tile_size: tileset.pair("tilewidth", "tileheight")?,
            tiles,
        })
    }
}

impl TileDescription {
    fn of(tile: Element) -> Result<Self, Fault> {
        let sizes = [tile.pair("width", "height")?, tile.pair("imagewidth", "imageheight")?];
        let size = sizes.into_iter().find(|(width, height)| *width > 0.0 && *height > 0.0);
        Ok(Self { type_name: tile.type_name().to_owned(), size })
    }
}

impl TilesetTile {
    pub fn type_name(&self) -> &str {
        self.tileset.tiles.get(&self.id).map_or("", |tile| &tile.type_name)
    }

    /// In pixels.
    pub fn size(&self) -> (f64, f64) {
        let own = self.tileset.tiles.get(&self.id).and_then(|tile| tile.size);
        own.unwrap_or(self.tileset.tile_size)
    }
}

/// The `path` that the file `referrer` gives, made relative to the map as `referrer` is. Like
/// Tiled, this resolves `..` in the text, without looking at the disk.
fn resolve(referrer: &str, path: &str) -> String {
    let is_absolute = path.starts_with(['/', '\\']) || path.get(1..2) == Some(":");
    let folder = referrer.rfind(['/', '\\']).filter(|_| !is_absolute);
    let joined = [folder.map_or("", |slash| &referrer[..=slash]), path].concat();
    let mut parts: Vec<&str> = Vec::new();
    for part in joined.split(['/', '\\']) {
        match (part, parts.last()) {
            (".", _) | ("", Some(_)) => {}
            ("..", Some(last)) if !["..", ""].contains(last) => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}
