//! Lists the layers that Tiled shows, from the bottom to the top, with their groups resolved.

use super::budget::CellLimit;
use super::data::{Chunk, chunks};
use super::element::Element;
use crate::export::fault::{Fault, fault, within};
use crate::map::dialect::quote;

pub(super) struct TiledLayer<'a> {
    pub name: &'a str,
    /// In pixels, including the offsets of the groups around it.
    pub offset: (f64, f64),
    pub content: Content<'a>,
}

pub(super) enum Content<'a> {
    Tiles(Vec<Chunk>),
    /// In the order in which they are drawn.
    Objects(Vec<Element<'a>>),
}

#[derive(Default)]
pub(super) struct LayerStack<'a> {
    pub layers: Vec<TiledLayer<'a>>,
    /// The hidden layers and the image layers, for a remark.
    pub left_out: Vec<String>,
}

impl<'a> LayerStack<'a> {
    pub fn of(map: Element<'a>, budget: &mut CellLimit) -> Result<Self, Fault> {
        let mut stack = Self::default();
        stack.add_group(map, map, (0.0, 0.0), budget)?;
        Ok(stack)
    }

    fn add_group(
        &mut self,
        group: Element<'a>,
        map: Element,
        origin: (f64, f64),
        budget: &mut CellLimit,
    ) -> Result<(), Fault> {
        for layer in group.items("layers") {
            let name = layer.text("name");
            let blame = |fault| in_layer(name, &fault);
            if !layer.is_visible() {
                self.left_out.push(format!("the hidden layer `{name}`"));
                continue;
            }
            let (x, y) = layer.pair("offsetx", "offsety").map_err(blame)?;
            let offset = (origin.0 + x, origin.1 + y);
            let mut add = |content| self.layers.push(TiledLayer { name, offset, content });
            match layer.text("type") {
                "tilelayer" => add(Content::Tiles(chunks(layer, map, budget).map_err(blame)?)),
                "objectgroup" => add(Content::Objects(in_drawing_order(layer))),
                "group" => self.add_group(layer, map, offset, budget)?,
                "imagelayer" => self.left_out.push(format!("the image layer `{name}`")),
                other => {
                    let message =
                        format!("its type is {}, which Tiled does not have", quote(other));
                    return Err(blame(fault(message, "save the map from Tiled again")));
                }
            }
        }
        Ok(())
    }
}

impl TiledLayer<'_> {
    /// The column, the row and the number of each of its tiles, moved by its offset to the nearest
    /// cell. A layer of objects has none.
    pub fn tiles(&self, cell: (f64, f64)) -> Result<impl Iterator<Item = (i64, i64, u32)>, Fault> {
        let chunks = if let Content::Tiles(chunks) = &self.content { &chunks[..] } else { &[] };
        let shift = [self.offset.0 / cell.0, self.offset.1 / cell.1];
        if !chunks.is_empty() && shift.iter().any(|cells| cells.fract().abs() == 0.5) {
            let message = "its offset puts its tiles halfway between two cells";
            let help = "in Tiled, make the offset a whole number of cells, or hide the layer";
            return Err(in_layer(self.name, &fault(message, help)));
        }
        let [right, down] = shift.map(|cells| cells.round() as i64);
        let tiles = chunks.iter().flat_map(Chunk::tiles);
        Ok(tiles.map(move |(x, y, number)| (x + right, y + down, number)))
    }
}

pub(super) fn in_layer(name: &str, fault: &Fault) -> Fault {
    within(&format!("the layer `{name}`"), fault)
}

fn in_drawing_order(layer: Element) -> Vec<Element> {
    let mut objects: Vec<Element> = layer.items("objects").collect();
    if layer.text("draworder") != "index" {
        // A `y` that is not a number is reported when the object is read.
        let y = |object: &Element| object.number("y").unwrap_or_default();
        objects.sort_by(|a, b| y(a).total_cmp(&y(b)));
    }
    objects
}
