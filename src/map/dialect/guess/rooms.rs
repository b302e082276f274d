//! Recognises maps of rooms or wide corridors. The symbols of the frame are taken for wall.

use super::hints::usual;
use super::network::OpenSymbols;
use super::sketch::{Sketch, SymbolCells};
use crate::map::dialect::Tile;

/// A frame with more symbols in it than this holds text.
const MOST_SYMBOLS: usize = 16;
const FEWEST_DOTS: usize = 4;
/// The most cells of a symbol that marks a start or the like.
const MOST_FIGURES: usize = 4;
/// Walls inside a smaller space could as well be the picture on a tile.
const FEWEST_AROUND_WALLS: usize = 100;

/// The open space inside the frame of `sketch`. Sprites and banners have frames too, so the space
/// must be connected, reach the frame, and hold something that a game would put there.
pub(super) fn rooms_in(sketch: &Sketch) -> Option<OpenSymbols> {
    let frame = sketch.frame();
    let is_open = |symbol: &SymbolCells| {
        let on_frame = symbol.cells.and(&frame).len();
        let is_corner = on_frame == symbol.cells.len();
        4 * on_frame < frame.len() && !is_corner
    };
    let mut rooms = OpenSymbols::with(sketch, sketch.symbols.iter().map(is_open).collect());
    let open: Vec<&SymbolCells> = sketch.symbols.iter().filter(|symbol| is_open(symbol)).collect();
    let open_cells: usize = open.iter().map(|symbol| symbol.cells.len()).sum();
    let space = rooms.corridors.len();

    let is_connected = 4 * space >= 3 * open_cells;
    let inner_walls = sketch.size.area().saturating_sub(open_cells + frame.len());
    let has_inner_walls = space >= FEWEST_AROUND_WALLS && 10 * inner_walls >= space;
    let is_map = space > 0
        && sketch.symbols.len() <= MOST_SYMBOLS
        && rooms.has_few_exits()
        && is_connected
        && rooms.reaches_frame_of(sketch)
        && (has_inner_walls || has_dots_or_figures(&open));
    // A cell of a corridor scores several times as much, so a true network wins over this.
    rooms.score = space as isize;
    is_map.then_some(rooms)
}

/// Whether the `open` symbols, which are sorted by frequency, include dots or starts. Rare symbols
/// among spaces do not count, because they are probably words.
fn has_dots_or_figures(open: &[&SymbolCells]) -> bool {
    let is_dots = |symbol: &&SymbolCells| {
        usual(&symbol.text) == Some(Tile::Pill) && symbol.cells.len() >= FEWEST_DOTS
    };
    let is_figure = |symbol: &&SymbolCells| symbol.cells.len() <= MOST_FIGURES;
    let has_figures = |(main, others): (&&SymbolCells, &[&SymbolCells])| {
        main.text != " " && !is_figure(main) && others.iter().any(is_figure)
    };
    open.iter().any(is_dots) || open.split_first().is_some_and(has_figures)
}
