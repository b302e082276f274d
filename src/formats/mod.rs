//! Other games' maps, in and out, and pictures.

mod berkeley;
mod jpacman;
mod legend;
mod pacman4console;
mod picture;
mod png;
mod sketch;
mod svg;

use std::path::Path;

pub(crate) use legend::Legend;
pub(crate) use sketch::Import;

use crate::lint::{Diagnostic, MALFORMED_IMPORT};
use crate::map::{Foreign, Span};
use crate::maze::Maze;

/// A map as another program wants it, and what was lost or changed on the way.
#[derive(Debug)]
pub(crate) struct Export {
    pub bytes: Vec<u8>,
    pub remarks: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Picture {
    Svg,
    Png,
}

/// A foreign file that breaks its own format, or a map that does not fit one.
pub(crate) type Refusal = Box<Diagnostic>;

pub(crate) fn import(text: &str, format: Foreign) -> Result<Import, Refusal> {
    match format {
        Foreign::Berkeley => berkeley::read(text),
        Foreign::Jpacman => jpacman::read(text),
        Foreign::Pacman4console => pacman4console::read(text),
    }?
    .finish()
}

pub(crate) fn export(maze: &Maze, format: Foreign) -> Result<Export, Refusal> {
    match format {
        Foreign::Berkeley => Ok(berkeley::write(maze)),
        Foreign::Jpacman => Ok(jpacman::write(maze)),
        Foreign::Pacman4console => pacman4console::write(maze),
    }
}

pub(crate) fn draw(maze: &Maze, format: Picture) -> Export {
    let bytes = match format {
        Picture::Svg => svg::write(maze).into_bytes(),
        Picture::Png => png::write(maze),
    };
    Export { bytes, remarks: Vec::new() }
}

/// Whether a map's text under this name would pass for a broken picture.
pub(crate) fn is_picture_name(path: &Path) -> bool {
    let is = |wanted: &&str| {
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
    };
    ["png", "svg", "jpg", "jpeg", "gif", "bmp", "webp", "pdf"].iter().any(is)
}

fn malformed(message: impl Into<String>, help: impl Into<String>, place: Option<Span>) -> Refusal {
    Box::new(MALFORMED_IMPORT.on(Diagnostic::new(message, help).at(place, "here")))
}

#[cfg(test)]
mod tests;
