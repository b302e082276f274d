//! A strip of tiles, for Tiled and for game engines.

use super::figures;
use super::raster::Image;
use super::scene::{BLUE, GREEN, PEACH, PINK, Scene, Shape, WHITE, centre};
use crate::game::engine::Tint;
use crate::map::draft::Tile;
use crate::map::grid::{Direction, Pos, Size};

pub(crate) const TILE_PIXELS: usize = 32;
/// Figures are scaled by this, because in a maze they overlap their cell, and a tile cannot.
const SHRINK: f32 = 0.8;

/// A PNG of [`Tile::ALL`], from left to right.
pub(crate) fn tileset() -> Vec<u8> {
    let mut scene =
        Scene { pixels_per_cell: TILE_PIXELS, ..Scene::new(Size::new(Tile::ALL.len(), 1)) };
    for (x, tile) in Tile::ALL.into_iter().enumerate() {
        let scale = if tile.is_start() { SHRINK } else { 1.0 };
        let placed =
            shapes(tile).into_iter().map(|shape| shape.placed(scale, centre(Pos::new(x, 0))));
        scene.shapes.extend(placed);
    }
    Image::of(&scene).to_png()
}

fn shapes(tile: Tile) -> Vec<Shape> {
    let disc = |color, width| vec![Shape::discs(color, width, [(0.0, 0.0)])];
    let bar = |color, reach: f32| {
        let corners = vec![(-0.5, -reach), (0.5, -reach), (0.5, reach), (-0.5, reach)];
        vec![Shape::Polygon { color, corners }]
    };
    match tile {
        Tile::Wall => bar(BLUE, 0.5),
        Tile::Pill => disc(PEACH, 0.24),
        Tile::PowerPill => disc(WHITE, 0.7),
        Tile::Floor => Vec::new(),
        Tile::Door => bar(PINK, 0.125),
        Tile::Pacman => figures::pacman(Direction::Left, figures::WIDE_OPEN),
        Tile::Den => figures::ghost(Tint::Red, Direction::Up),
        Tile::Other => disc(GREEN, 0.5),
    }
}
