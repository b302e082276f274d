//! Stacks a map's visible layers and objects into one grid, in which the top one counts.

use serde_json::Value;

use super::budget::CellLimit;
use super::element::{Element, as_flag, as_text};
use super::layers::{Content, LayerStack, TiledLayer, in_layer};
use super::links::{LinkedFiles, ReadLinked};
use super::meaning::Meanings;
use super::shape::{ObjectShape, PixelGrid, PixelPoint};
use crate::export::fault::{Fault, fault, within};
use crate::export::import::{Import, require_open, require_size};
use crate::export::wording::distinct_list;
use crate::map::dialect::{Legend, Tile, quote};
use crate::map::grid::{Edges, Grid, Pos, Size};
use crate::support::text::visible;

/// The `legend` gives a meaning to the tiles and objects that have no type of ours.
pub(crate) fn read(
    map: &Value,
    legend: Option<&Legend>,
    read_linked: ReadLinked,
) -> Result<Import, Fault> {
    let map = Element::new(map);
    require_square_cells(map)?;
    let mut budget = CellLimit::default();
    let LayerStack { layers, left_out } = LayerStack::of(map, &mut budget)?;
    if layers.is_empty() {
        let help = "in Tiled, add or show the layers that hold the maze";
        return Err(fault("the map has no visible layer of tiles or objects", help));
    }
    let frame = frame(map, &layers)?;
    let mut canvas = Flattened {
        frame,
        cells: Grid::filled(frame.size, Top::Empty),
        markers: Vec::new(),
        figures: Vec::new(),
        left_out,
        links: LinkedFiles::of(map, read_linked)?,
        meanings: Meanings::new(legend),
        budget,
    };
    for layer in &layers {
        canvas.add_layer(layer)?;
    }
    canvas.finish(edges(map)?)
}

struct Flattened<'a> {
    frame: PixelGrid,
    cells: Grid<Top<'a>>,
    /// The starts that plain objects mark. They count only if no tile is such a start.
    markers: Vec<(Tile, Pos)>,
    /// The starts that tile objects show.
    figures: Vec<(Tile, Pos)>,
    left_out: Vec<String>,
    links: LinkedFiles<'a>,
    meanings: Meanings<'a>,
    budget: CellLimit,
}

/// What is uppermost in a cell. Numbers are looked up at the end, so a covered tile needs no
/// meaning.
#[derive(Clone, Copy)]
enum Top<'a> {
    Empty,
    Number { number: u32, layer: &'a str },
    Object(Tile),
}

impl<'a> Flattened<'a> {
    fn add_layer(&mut self, layer: &TiledLayer<'a>) -> Result<(), Fault> {
        for (x, y, number) in layer.tiles(self.frame.cell)? {
            let Some(pos) = self.frame.pos(x, y) else {
                let message = "its offset or its size puts tiles outside the map";
                let help = "in Tiled, move the layer back or hide it, or resize the map";
                return Err(in_layer(layer.name, &fault(message, help)));
            };
            self.cells[pos] = Top::Number { number, layer: layer.name };
        }
        if let Content::Objects(objects) = &layer.content {
            for object in objects {
                let blame = |fault| within(&describe(*object, layer), &fault);
                self.add_object(*object, layer).map_err(blame)?;
            }
        }
        Ok(())
    }

    fn add_object(&mut self, instance: Element, layer: &TiledLayer) -> Result<(), Fault> {
        if !instance.is_visible() {
            return Ok(());
        }
        let template = self.links.template(instance)?;
        let object = instance.inheriting(&template["object"]);
        if !object.is_visible() {
            return Ok(());
        }
        // A template's lists are read again for each of its instances.
        let lists = ["properties", "polygon", "polyline"];
        self.budget.spend(lists.iter().map(|key| object.items(key).count()).sum())?;
        let sprite = self.links.sprite_of(instance, Element::new(&template))?;
        let Some(tile) = self.meanings.of_object(object, sprite.as_ref(), layer.name) else {
            match sprite {
                Some(sprite) => {
                    let place = format!("{} shows a tile that", describe(instance, layer));
                    self.meanings.note_unknown(&sprite, &place);
                }
                None => self.leave_out("objects of no known type", layer),
            }
            return Ok(());
        };
        let shape = ObjectShape::of(object, sprite.as_ref(), layer.offset)?;
        let fills_its_area = matches!(tile, Tile::Wall | Tile::Door | Tile::Floor)
            || tile == Tile::Pill && sprite.is_none();
        let cells = if fills_its_area {
            shape.cells(self.frame, &mut self.budget)?
        } else {
            Vec::from_iter(self.frame.pos_under(shape.centre()))
        };
        if cells.is_empty() && (tile.is_start() || tile.is_pill()) {
            let message = format!("this {} is outside the map", tile.noun());
            return Err(fault(message, "in Tiled, move it into a corridor, or hide it"));
        } else if cells.is_empty() {
            self.leave_out("objects outside the map", layer);
        }
        for pos in cells {
            match (tile.is_start(), &sprite) {
                (true, Some(_)) => self.figures.push((tile, pos)),
                (true, None) => self.markers.push((tile, pos)),
                (false, _) => self.cells[pos] = Top::Object(tile),
            }
        }
        Ok(())
    }

    fn leave_out(&mut self, objects: &str, layer: &TiledLayer) {
        self.left_out.push(format!("{objects} in the layer {}", quote(layer.name)));
    }

    fn finish(mut self, edges: Edges) -> Result<Import, Fault> {
        let mut tiles = Grid::filled(self.frame.size, self.meanings.of_empty_cell());
        for (pos, top) in self.cells.iter() {
            let tile = match top {
                Top::Empty => None,
                Top::Object(tile) => Some(tile),
                Top::Number { number, layer } => {
                    let place = || format!("in the layer `{layer}`, the tile at {pos}");
                    self.meanings.of_number(number, &mut self.links, place)?
                }
            };
            tiles[pos] = tile.unwrap_or(tiles[pos]);
        }
        let mut remarks = Vec::from_iter(self.meanings.finish()?);
        if !self.left_out.is_empty() {
            remarks.push(visible(&format!("left out {}", distinct_list(self.left_out))));
        }
        // Tile objects add to the starts that the layers show. If the layers show none, the tile
        // objects and the markers are the starts together.
        for start in [Tile::Pacman, Tile::Den] {
            if tiles.find(start).next().is_some() {
                for (_, pos) in self.figures.iter().filter(|(tile, _)| *tile == start) {
                    require_open(&tiles, start, *pos)?;
                    tiles[*pos] = start;
                }
            }
        }
        Ok(Import { tiles, edges, starts: [self.markers, self.figures].concat(), remarks })
    }
}

fn require_square_cells(map: Element) -> Result<(), Fault> {
    match map.text("orientation") {
        "orthogonal" | "" => Ok(()),
        other => Err(fault(
            format!("the map's orientation is {}, and only orthogonal maps are read", quote(other)),
            "a maze is a grid of rows and columns; Tiled's Map Properties can change Orientation",
        )),
    }
}

/// A finite map states its size. An infinite map's maze is the box around its visible tiles.
fn frame(map: Element, layers: &[TiledLayer]) -> Result<PixelGrid, Fault> {
    let cell: PixelPoint = map.pair("tilewidth", "tileheight")?;
    if cell.0 < 1.0 || cell.1 < 1.0 {
        let help = "`tilewidth` and `tileheight` must be at least 1";
        return Err(fault("the map's cells have no size in pixels", help));
    }
    if as_flag(map.get("infinite")) != Some(true) {
        let size = require_size(Size::new(map.integer("width")?, map.integer("height")?))?;
        return Ok(PixelGrid { corner: (0, 0), size, cell });
    }
    let (mut low, mut high) = ((i64::MAX, i64::MAX), (i64::MIN, i64::MIN));
    for layer in layers {
        for (x, y, _) in layer.tiles(cell)? {
            (low, high) = ((low.0.min(x), low.1.min(y)), (high.0.max(x), high.1.max(y)));
        }
    }
    if low > high {
        let help = "in Tiled's Map Properties, untick Infinite";
        return Err(fault("the map is infinite, and has no tiles to take its size from", help));
    }
    let side = |low: i64, high: i64| usize::try_from(high - low + 1).unwrap_or(usize::MAX);
    let size = require_size(Size::new(side(low.0, high.0), side(low.1, high.1)))?;
    Ok(PixelGrid { corner: low, size, cell })
}

fn edges(map: Element) -> Result<Edges, Fault> {
    let Some((_, wrap)) = map.properties().find(|(name, _)| *name == "wrap") else {
        return Ok(Edges::Wrap);
    };
    match as_flag(wrap) {
        Some(true) => Ok(Edges::Wrap),
        Some(false) => Ok(Edges::Stop),
        None => {
            let message = format!("the map's property `wrap` is {}", quote(&as_text(wrap)));
            Err(fault(message, "make it true or false"))
        }
    }
}

fn describe(object: Element, layer: &TiledLayer) -> String {
    match object.get("id") {
        Value::Null => format!("in the layer {}, an object", quote(layer.name)),
        id => format!("in the layer {}, object {}", quote(layer.name), as_text(id)),
    }
}
