//! The dialects that come with pacmaze.

use std::sync::LazyLock;

use super::{Dialect, GhostStarts, Legend, Loader, PowerPills, Spec, Tile, Trailer};
use crate::map::grid::{Edges, Size};

static BUILT_IN: LazyLock<[Dialect; 5]> = LazyLock::new(|| {
    [native(), extended(), berkeley(), jpacman(), pacman4console()].map(Dialect::new)
});

impl Dialect {
    pub(crate) fn all_built_in() -> &'static [Self] {
        &*BUILT_IN
    }

    pub(crate) fn native() -> Self {
        BUILT_IN[0].clone()
    }

    /// Has every tile, each written as its own letter.
    pub(crate) fn extended() -> Self {
        BUILT_IN[1].clone()
    }
}

fn native() -> Spec {
    Spec { ghosts: GhostStarts::One, loader: Loader::Strict, ..spec("native", "WPG.*", "WPG.*") }
}

fn extended() -> Spec {
    Spec { ghosts: GhostStarts::OneOrMore, ..spec("extended", "WPG.*_D", "WPG.*_D") }
}

/// The layouts of UC Berkeley's CS188 projects.
fn berkeley() -> Spec {
    Spec {
        edges: Edges::Stop,
        ghosts: GhostStarts::OneAGhost,
        power_pills: PowerPills::Optional,
        loader: Loader::Forgiving,
        extension: Some("lay"),
        ..spec("berkeley", "%.o PG1234", "W.*_PGGGGG")
    }
}

/// The boards of TU Delft's JPacman.
fn jpacman() -> Spec {
    Spec {
        ghosts: GhostStarts::OneAGhost,
        loader: Loader::ExactLines,
        ..spec("jpacman", "#. PG", "W._PG")
    }
}

fn pacman4console() -> Spec {
    Spec {
        ghosts: GhostStarts::OneOfEach,
        power_pills: PowerPills::Optional,
        loader: Loader::Numbers,
        size: Some(Size::new(28, 29)),
        trailer: Some(Trailer { noun: "level's number", default: "1" }),
        extension: Some("dat"),
        ..spec("pacman4console", "0123456789", "_W.*DGGGGP")
    }
}

/// Each of `symbols` stands for the tile whose letter is at the same index in `letters`.
fn spec(name: &str, symbols: &str, letters: &str) -> Spec {
    let tiles = letters.chars().filter_map(Tile::from_letter);
    let legend: Legend = symbols.chars().map(String::from).zip(tiles).collect();
    Spec::new(Some(name), legend)
}
