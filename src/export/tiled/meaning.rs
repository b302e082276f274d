//! Which of our tiles a tile or an object of the map is: by its type, or else by the user's legend.

use std::collections::{BTreeMap, BTreeSet};

use super::element::Element;
use super::links::{LinkedFiles, TilesetTile};
use crate::export::fault::{Fault, fault};
use crate::export::wording::ranges;
use crate::map::dialect::{Legend, Tile, quote};

pub(super) struct Meanings<'a> {
    legend: Option<&'a Legend>,
    /// What each number of the layers has been found to mean.
    known: BTreeMap<u32, Option<Tile>>,
    /// The tiles that have no meaning are all collected, so that one message can list them.
    unknown: BTreeSet<u32>,
    first_unknown: Option<String>,
    /// The numbers whose type in the tileset disagrees with the legend.
    disputed: BTreeSet<u32>,
}

impl<'a> Meanings<'a> {
    pub fn new(legend: Option<&'a Legend>) -> Self {
        let (known, unknown, disputed) = Default::default();
        Self { legend, known, unknown, first_unknown: None, disputed }
    }

    /// An empty cell is floor, unless the legend gives a meaning to 0.
    pub fn of_empty_cell(&self) -> Tile {
        self.by_number(0).unwrap_or(Tile::Floor)
    }

    /// The meaning of a `number` in a tile layer. `place` says where the tile is, for a message.
    pub fn of_number(
        &mut self,
        number: u32,
        links: &mut LinkedFiles,
        place: impl FnOnce() -> String,
    ) -> Result<Option<Tile>, Fault> {
        if let Some(known) = self.known.get(&number) {
            return Ok(*known);
        }
        let tile = match links.sprite(number) {
            Ok(sprite) => {
                let tile = self.of_sprite(&sprite);
                if tile.is_none() {
                    self.note_unknown(&sprite, &place());
                }
                tile
            }
            // The tileset is not needed for a tile that the legend explains.
            Err(missing) => Some(self.by_number(number).ok_or(missing)?),
        };
        self.known.insert(number, tile);
        Ok(tile)
    }

    /// The most specific clue counts: the object's type, then what the legend has for its type, its
    /// name or the name of one of its properties, then its tile, and last the name of its `layer`.
    pub fn of_object(
        &mut self,
        object: Element,
        sprite: Option<&TilesetTile>,
        layer: &str,
    ) -> Option<Tile> {
        let properties = object.properties().map(|(name, _)| name);
        let mut words = [object.type_name(), object.text("name")].into_iter().chain(properties);
        of_type(object.type_name())
            .or_else(|| words.find_map(|word| self.by_word(word)))
            .or_else(|| self.of_sprite(sprite?))
            .or_else(|| self.by_word(layer))
    }

    /// Records a tile that is shown at `place` and has no meaning.
    pub fn note_unknown(&mut self, sprite: &TilesetTile, place: &str) {
        self.unknown.extend(sprite.number);
        self.first_unknown.get_or_insert_with(|| {
            let number = sprite.number.map_or(String::new(), |number| format!("number {number}, "));
            let problem = match sprite.type_name() {
                "" => "has no type".to_owned(),
                name => format!("has the unknown type {}", quote(name)),
            };
            let (id, tileset) = (sprite.id, &sprite.tileset.name);
            format!("{place} {problem} ({number}ID {id} in the tileset `{tileset}`)")
        });
    }

    /// Refuses a map in which any tile had no meaning. Otherwise there may be a remark.
    pub fn finish(self) -> Result<Option<String>, Fault> {
        if let Some(message) = self.first_unknown {
            let types = Tile::ALL.map(Tile::key).join(", ");
            let mut help = format!("in Tiled, give it one of the types {types}, or hide its layer");
            if let Some(first) = self.unknown.first() {
                let numbers = ranges(&Vec::from_iter(self.unknown.iter().copied()));
                help += &format!(
                    ". Or give the meaning of {numbers} in a legend, as in --legend {first}=W"
                );
            }
            return Err(fault(message, help));
        }
        let numbers = ranges(&Vec::from_iter(self.disputed));
        let remark = format!("the legend disagrees with the tiles' types about {numbers}");
        Ok((!numbers.is_empty()).then(|| remark + "; the types were used"))
    }

    fn of_sprite(&mut self, sprite: &TilesetTile) -> Option<Tile> {
        let by_number = sprite.number.and_then(|number| self.by_number(number));
        let by_type = of_type(sprite.type_name());
        if by_type.is_some() && by_number.is_some() && by_type != by_number {
            self.disputed.extend(sprite.number);
        }
        by_type.or(by_number).or_else(|| self.by_word(sprite.type_name()))
    }

    fn by_number(&self, number: u32) -> Option<Tile> {
        self.legend?.tile_of(&number.to_string())
    }

    /// Numbers in the legend refer to tiles, so they do not apply to an object that is named `1`.
    fn by_word(&self, word: &str) -> Option<Tile> {
        self.legend.filter(|_| word.contains(|ch: char| !ch.is_ascii_digit()))?.tile_of(word)
    }
}

fn of_type(name: &str) -> Option<Tile> {
    Tile::ALL.into_iter().find(|tile| name.trim().eq_ignore_ascii_case(tile.key()))
}
