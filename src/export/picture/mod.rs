//! Pictures of a maze, of a change and of a game.
//!
//! `board` and `figures` turn tiles into [`Shape`](scene::Shape)s, which make up a [`Scene`]. A
//! scene is written as SVG, or drawn on an [`Image`] for PNG; [`Picture`] names those two formats.
//! For a GIF, [`animate`] replays a game, a [`Painter`](painter::Painter) redraws what each move
//! changes, and a [`GifWriter`](film::GifWriter) encodes the frames.

mod animation;
mod board;
mod change;
mod figures;
mod film;
mod painter;
mod raster;
mod scene;
mod svg;
mod tileset;

pub(crate) use animation::animate;
use raster::Image;
use scene::Scene;
pub(crate) use tileset::{TILE_PIXELS, tileset};

use crate::design::compare::Comparison;
use crate::game::maze::Maze;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Picture {
    Svg,
    Png,
}

pub(crate) fn draw(maze: &Maze, format: Picture) -> Vec<u8> {
    let mut scene = Scene::new(maze.size());
    scene.shapes = board::scenery(maze.tiles(), scene.pixels_per_cell);
    let has_pill = |pos| maze.pills().contains(pos) || maze.optional_power().contains(pos);
    scene.shapes.extend(board::pills(maze.tiles(), has_pill));
    scene.shapes.extend(figures::starts([maze.start()], maze.dens_in_use().iter().copied()));
    format.of(&scene)
}

pub(crate) fn draw_change(comparison: &Comparison, format: Picture) -> Vec<u8> {
    format.of(&change::scene(comparison))
}

impl Picture {
    fn of(self, scene: &Scene) -> Vec<u8> {
        match self {
            Self::Svg => svg::write(scene).into_bytes(),
            Self::Png => Image::of(scene).to_png(),
        }
    }
}

#[cfg(test)]
mod tests;
