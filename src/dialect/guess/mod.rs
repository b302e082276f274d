//! Guessing the dialect of a text that nothing is known about.
//!
//! Runs of equally long rows are sketched, the one whose symbols part best into walls and a
//! network of corridors is taken for the maze, and each symbol's role follows from where it lies.

mod chains;
mod network;
mod roles;
mod sketch;

use std::cmp::Reverse;

use network::Network;
use sketch::Sketch;

use super::{Dialect, Legend, Place, Rows, Spec, Tile, scan};
use crate::grid::Edges;

/// A guess at a dialect. It is to be shown, never applied in silence.
#[derive(Clone, Debug)]
pub(crate) struct Guess {
    /// The commonest first.
    pub symbols: Vec<Guessed>,
    pub edges: Edges,
    pub rows: Rows,
}

#[derive(Clone, Debug)]
pub(crate) struct Guessed {
    pub text: String,
    pub tile: Tile,
    /// In the maze that it was judged by.
    pub count: usize,
    pub is_doubtful: bool,
}

/// A grid that is like a maze.
struct Sighting {
    sketch: Sketch,
    network: Network,
}

/// `None` if the text holds no grid that is like a maze.
pub(crate) fn guess(text: &str) -> Option<Guess> {
    let rough = rough_dialect(text)?;
    // Judged again, since the scanner may take in code that the rough legend happens to fit.
    let mut mazes = mazes_among(&scan(text, &rough).mazes, text);
    // The maze with the most symbols says the most; others only add the symbols that it lacks.
    mazes.sort_by_key(|maze| Reverse(maze.sketch.symbols.len()));
    let edges = mazes.first()?.network.edges();
    let is_ragged = mazes.iter().any(|maze| maze.sketch.is_ragged());
    let mut symbols: Vec<Guessed> = Vec::new();
    for Sighting { sketch, network } in &mazes {
        let is_new = |text: &str| symbols.iter().all(|known| known.text != text);
        if sketch.symbols.iter().any(|symbol| is_new(&symbol.text)) {
            let mut added = roles::assign(sketch, network);
            added.retain(|symbol| is_new(&symbol.text));
            symbols.extend(added);
        }
    }
    Some(Guess { symbols, edges, rows: if is_ragged { Rows::Ragged } else { Rows::Even } })
}

impl Guess {
    pub fn dialect(&self, name: &str) -> Dialect {
        let legend = self.symbols.iter().map(|symbol| (symbol.text.clone(), symbol.tile)).collect();
        Dialect::new(Spec { edges: self.edges, rows: self.rows, ..Spec::new(Some(name), legend) })
    }
}

/// Only walls and pills, but with the symbols of every maze that is written as the best one is.
fn rough_dialect(text: &str) -> Option<Dialect> {
    let mut mazes = mazes_among(&chains::grids_in(text), text);
    mazes.sort_by_key(|maze| Reverse(maze.network.score));
    let best = mazes.first()?;
    let mut entries: Vec<(String, Tile)> = Vec::new();
    for Sighting { sketch, network } in &mazes {
        let scores_a_third = 3 * network.score >= best.network.score;
        if sketch.source != best.sketch.source || !scores_a_third {
            continue;
        }
        for (symbol, &is_open) in sketch.symbols.iter().zip(&network.is_open) {
            if entries.iter().all(|(known, _)| *known != symbol.text) {
                let tile = if is_open { Tile::Pill } else { Tile::Wall };
                entries.push((symbol.text.clone(), tile));
            }
        }
    }
    let legend: Legend = entries.into_iter().collect();
    let rows = if best.sketch.is_ragged() { Rows::Ragged } else { Rows::Even };
    Some(Dialect::new(Spec { rows, ..Spec::new(None, legend) }))
}

/// The grids at these `places` whose symbols and corridors are like a maze's.
fn mazes_among(places: &[Place], text: &str) -> Vec<Sighting> {
    let sketches = places.iter().filter_map(|place| Sketch::at(text, place));
    sketches
        .filter(Sketch::could_be_a_maze)
        .map(|sketch| Sighting { network: Network::of(&sketch), sketch })
        .filter(|maze| maze.network.is_like_a_maze())
        .collect()
}

#[cfg(test)]
mod tests;
