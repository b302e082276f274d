//! Decodes the numbers of a tile layer: CSV, an array, or base64 with zlib, gzip or Zstandard.

use std::io::{self, Read};

use data_encoding::BASE64;
use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;
use serde_json::Value;

use super::budget::CellLimit;
use super::element::{Element, as_flag, as_integer, as_text};
use crate::export::fault::{Fault, fault};
use crate::export::import::require_size;
use crate::export::numbering::NUMBER_BITS;
use crate::map::dialect::quote;
use crate::map::grid::Size;

const RESAVE: &str = "correct the layer's data, or save the map from Tiled again";
const OTHER_FORMAT: &str = "in Tiled's Map Properties, choose another Tile Layer Format";
const BYTES_PER_TILE: usize = 4;

/// A rectangle of tiles. A layer of a finite map is one chunk.
pub(super) struct Chunk {
    x: i64,
    y: i64,
    size: Size,
    numbers: Vec<u32>,
}

impl Chunk {
    /// The column, the row and the number of each cell that is not empty. Flips are dropped.
    pub fn tiles(&self) -> impl Iterator<Item = (i64, i64, u32)> {
        let cells = self.size.positions().zip(&self.numbers);
        let tiles = cells.map(|(pos, number)| {
            (self.x + pos.x as i64, self.y + pos.y as i64, number & NUMBER_BITS)
        });
        tiles.filter(|(.., number)| *number != 0)
    }
}

/// A `layer` that does not state its size has the size of the `map`.
pub(super) fn chunks(
    layer: Element,
    map: Element,
    budget: &mut CellLimit,
) -> Result<Vec<Chunk>, Fault> {
    let mut decode = |part: Element, sized: Element| {
        let size = require_size(Size::new(sized.integer("width")?, sized.integer("height")?))?;
        budget.spend(size.area())?;
        let numbers = numbers(layer, part.get("data"), size)?;
        Ok(Chunk { x: part.integer("x")?, y: part.integer("y")?, size, numbers })
    };
    let is_blank =
        layer.get("data").as_array().map_or(layer.text("data").trim().is_empty(), Vec::is_empty);
    if is_blank && as_flag(map.get("infinite")) == Some(true) {
        return layer.items("chunks").map(|chunk| decode(chunk, chunk)).collect();
    }
    Ok(vec![decode(layer, if layer.has("width") { layer } else { map })?])
}

fn numbers(layer: Element, data: &Value, size: Size) -> Result<Vec<u32>, Fault> {
    let numbers = match (data, layer.text("encoding")) {
        (Value::Array(items), _) => {
            let number = |item| as_integer(item).ok_or_else(|| not_a_tile(&as_text(item)));
            items.iter().map(number).collect::<Result<_, _>>()?
        }
        (Value::String(text), "csv") => from_csv(text, size)?,
        (Value::String(text), "base64") => from_base64(text, layer.text("compression"), size)?,
        (Value::String(_), "") => return Err(fault("its data has no encoding", RESAVE)),
        (Value::String(_), other) => {
            return Err(fault(format!("the encoding {} is unknown", quote(other)), OTHER_FORMAT));
        }
        _ => Vec::new(),
    };
    if numbers.len() != size.area() {
        return Err(fault(format!("it is {size}, but has {} cells", numbers.len()), RESAVE));
    }
    Ok(numbers)
}

fn from_csv(text: &str, size: Size) -> Result<Vec<u32>, Fault> {
    if text.trim_end().ends_with(',') {
        let help = "delete it: Tiled allows no comma after the last number";
        return Err(fault("its data has a trailing comma", help));
    }
    let number = |(index, cell): (usize, &str)| {
        cell.trim().parse().map_err(|_| {
            let place = format!("{}:{}", index / size.width + 1, index % size.width + 1);
            match cell.split_whitespace().count() {
                0 => fault(format!("the cell at {place} has no number"), "write 0 for no tile"),
                1 => not_a_tile(cell.trim()),
                _ => fault(format!("a comma is missing after the cell at {place}"), RESAVE),
            }
        })
    };
    text.split(',').enumerate().map(number).collect()
}

fn from_base64(text: &str, compression: &str, size: Size) -> Result<Vec<u32>, Fault> {
    let packed = BASE64
        .decode(text.split_whitespace().collect::<String>().as_bytes())
        .map_err(|error| fault(format!("its base64 is damaged: {error}"), RESAVE))?;
    let damaged = |error| fault(format!("its {compression} data is damaged: {error}"), RESAVE);
    let decoder: Box<dyn Read> = match compression {
        "" => Box::new(&packed[..]),
        "zlib" => Box::new(ZlibDecoder::new(&packed[..])),
        "gzip" => Box::new(GzDecoder::new(&packed[..])),
        "zstd" => {
            Box::new(StreamingDecoder::new(&packed[..]).map_err(io::Error::other).map_err(damaged)?)
        }
        _ => {
            let message = format!("the compression {} is unknown", quote(compression));
            return Err(fault(message, OTHER_FORMAT));
        }
    };
    // Decompression stops one byte past the size of the layer, whatever the data would expand to.
    let expected = size.area() * BYTES_PER_TILE;
    let mut bytes = Vec::new();
    decoder.take(expected as u64 + 1).read_to_end(&mut bytes).map_err(damaged)?;
    if bytes.len() > expected {
        let message = format!("it is {size}, but has more than {} cells", size.area());
        return Err(fault(message, RESAVE));
    }
    Ok(bytes.as_chunks::<BYTES_PER_TILE>().0.iter().copied().map(u32::from_le_bytes).collect())
}

fn not_a_tile(text: &str) -> Fault {
    fault(format!("its data has {}, which is not a tile's number", quote(text)), RESAVE)
}
