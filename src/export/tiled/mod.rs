//! Tiled's maps, in XML (TMX) and in JSON (TMJ), read by the format reference at
//! <https://doc.mapeditor.org/en/stable/reference/tmx-map-format/>.
//!
//! `xml` turns TMX into the tree that TMJ has, so that one reader serves both. An
//! [`Element`](element::Element) reads the values in that tree. A
//! [`LayerStack`](layers::LayerStack) lists the visible layers, an
//! [`ObjectShape`](shape::ObjectShape) finds the cells under an object, and
//! [`LinkedFiles`](links::LinkedFiles) loads tilesets and templates.
//! [`Meanings`](meaning::Meanings) says which of our tiles a tile or an object is, and [`read`]
//! stacks everything into one grid.
//!
//! The `tiled` crate is not used, because it reads no TMJ and needs a C compiler for Zstandard.

mod budget;
mod data;
mod element;
mod extras;
mod flatten;
mod layers;
mod links;
mod meaning;
mod shape;
pub(super) mod write;
mod xml;

pub(crate) use extras::TILESET_FILE;
pub(super) use extras::{extras, our_image};
pub(super) use flatten::read;
pub(crate) use links::ReadLinked;
pub(super) use xml::parse_tmx;

#[cfg(test)]
mod tests;
