//! Pictures of a maze.

mod png;
mod shapes;
mod svg;

use crate::maze::Maze;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Picture {
    Svg,
    Png,
}

pub(crate) fn draw(maze: &Maze, format: Picture) -> Vec<u8> {
    match format {
        Picture::Svg => svg::write(maze).into_bytes(),
        Picture::Png => png::write(maze),
    }
}

#[cfg(test)]
mod tests;
