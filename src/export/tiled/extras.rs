//! Finds what a Tiled map holds besides what we export, and so would lose if it were replaced.
//!
//! Every field is compared with one of our own exports, so a feature that this code has never heard
//! of counts as an extra too. Saving an export in Tiled adds nothing that counts.

use serde_json::Value;

use super::element::{Element, as_flag, as_text};
use super::write;
use crate::game::maze::Maze;
use crate::map::dialect::Tile;

/// The tileset's image. It lies beside the map, and all the maps in its folder share it.
pub(crate) const TILESET_FILE: &str = "pacmaze-tiles.png";

// These fields may have any value: they are the maze itself, Tiled's bookkeeping, or lists whose
// items are compared one by one.
const FREE_IN_MAP: &str = "version tiledversion width height infinite nextlayerid nextobjectid \
    compressionlevel editorsettings properties propertytypes tilesets layers comments";
const FREE_IN_TILESET: &str = "tilecount columns image imagewidth imageheight tiles";
const FREE_IN_LAYER: &str =
    "id width height data chunks startx starty encoding compression visible locked objects";
const FREE_IN_OBJECT: &str = "id x y name type class";

/// Tiled writes some fields although they have their default value.
const DEFAULTS: [(&str, &str); 6] = [
    ("opacity", "1"),
    ("parallaxx", "1"),
    ("parallaxy", "1"),
    ("parallaxoriginx", "0"),
    ("parallaxoriginy", "0"),
    ("mode", "normal"),
];

/// A phrase for each thing that `map` has and an export lacks.
pub(crate) fn extras(map: &Value) -> Vec<String> {
    let model = write::tmj(&Maze::built_in(), TILESET_FILE);
    let model: Value = serde_json::from_str(&model).expect("our own export is valid JSON");
    let (map, model) = (Element::new(map), Element::new(&model));
    let mut extras = in_layers(map, model);
    let properties = map.properties().filter(|(name, _)| *name != "wrap");
    extras.extend(properties.map(|(name, _)| format!("the map's property `{name}`")));
    for tileset in map.items("tilesets") {
        extras.extend(model.items("tilesets").flat_map(|ours| in_tileset(tileset, ours)));
    }
    extras.extend(changed_fields(map, model, FREE_IN_MAP, "the map"));
    if map.has("comments") {
        extras.push("its comments".to_owned());
    }
    extras
}

/// The path by which `map` refers to our image. Tiled changes the path when it saves the map in
/// another folder.
pub(crate) fn our_image(map: &Value) -> Option<&str> {
    Element::new(map).items("tilesets").map(|it| it.text("image")).find(|path| is_our_image(path))
}

fn is_our_image(path: &str) -> bool {
    path.rsplit('/').next() == Some(TILESET_FILE)
}

fn in_layers(map: Element, model: Element) -> Vec<String> {
    let mut unmatched: Vec<Element> = model.items("layers").collect();
    let mut extras = Vec::new();
    for layer in map.items("layers") {
        let owner = format!("the layer `{}`", layer.text("name"));
        let is_it =
            |ours: &Element| ["name", "type"].iter().all(|it| ours.get(it) == layer.get(it));
        let Some(index) = unmatched.iter().position(is_it) else {
            extras.push(owner);
            continue;
        };
        let ours = unmatched.remove(index);
        extras.extend(changed_fields(layer, ours, FREE_IN_LAYER, &owner));
        let start = ours.items("objects").next().unwrap_or(ours);
        extras.extend(layer.items("objects").flat_map(|object| in_object(object, start)));
    }
    extras
}

fn in_object(object: Element, start: Element) -> Vec<String> {
    let (name, kind) = (object.text("name"), object.type_name());
    let owner = match [name, kind].into_iter().find(|word| !word.is_empty()) {
        Some(word) => format!("the object `{word}`"),
        None => format!("object {}", as_text(object.get("id"))),
    };
    if [Tile::Pacman.key(), Tile::Den.key()].contains(&kind) && [kind, ""].contains(&name) {
        changed_fields(object, start, FREE_IN_OBJECT, &owner)
    } else {
        vec![owner]
    }
}

fn in_tileset(tileset: Element, ours: Element) -> Vec<String> {
    if tileset.has("source") {
        return vec![format!("its link to the tileset `{}`", tileset.text("source"))];
    }
    let owner = format!("the tileset `{}`", tileset.text("name"));
    if tileset.get("name") != ours.get("name") || !is_our_image(tileset.text("image")) {
        return vec![owner];
    }
    let mut extras = changed_fields(tileset, ours, FREE_IN_TILESET, &owner);
    for tile in tileset.items("tiles") {
        let owner = format!("tile {} of {owner}", as_text(tile.get("id")));
        match ours.items("tiles").find(|it| is_same(it.get("id"), tile.get("id"))) {
            Some(our_tile) if our_tile.type_name() == tile.type_name() => {
                extras.extend(changed_fields(tile, our_tile, "type class", &owner));
            }
            _ => extras.push(owner),
        }
    }
    extras
}

/// The fields of `theirs` that `ours` lacks or has another value for, except for the `free` ones.
fn changed_fields(theirs: Element, ours: Element, free: &str, owner: &str) -> Vec<String> {
    let is_unchanged = |key: &str, value: &Value| {
        free.split(' ').any(|it| it == key)
            || *value == ""
            || value.as_array().is_some_and(Vec::is_empty)
            || is_same(value, ours.get(key))
            || DEFAULTS.contains(&(key, &as_text(value)))
    };
    let changed = theirs.fields().filter(|(key, value)| !is_unchanged(key, value));
    changed.map(|(key, _)| format!("the `{key}` of {owner}")).collect()
}

/// XML spells numbers and flags as text.
fn is_same(a: &Value, b: &Value) -> bool {
    let number = |value| as_text(value).parse::<f64>().ok();
    as_text(a) == as_text(b)
        || number(a).is_some() && number(a) == number(b)
        || as_flag(a).is_some() && as_flag(a) == as_flag(b)
}
