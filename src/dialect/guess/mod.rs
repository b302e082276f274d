//! Guessing the dialect of a text that nothing is known about.
//!
//! Runs of equally long rows are sketched, the one whose symbols part best into walls and a
//! network of corridors is taken for the maze, and each symbol's role follows from where it lies.

mod network;
mod roles;
mod sketch;

use network::Network;
use sketch::Sketch;

use super::{Dialect, Legend, Rows, Spec, Tile, scan};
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

/// `None` if the text holds no grid that is like a maze.
pub(crate) fn guess(text: &str) -> Option<Guess> {
    let rough = rough_dialect(text)?;
    let places = scan(text, &rough).mazes;
    let sketches = places.iter().filter_map(|place| Sketch::at(text, place));
    // A rough legend may have taken in the code around a pattern that only happened to fit.
    let mut mazes = with_networks(sketches.filter(Sketch::could_be_a_maze));
    // The maze with the most symbols says the most; others only add the symbols that it lacks.
    mazes.sort_by_key(|(_, maze)| std::cmp::Reverse(maze.symbols.len()));
    let (richest, _) = mazes.first()?;
    let mut guess = Guess {
        symbols: Vec::new(),
        edges: richest.edges(),
        rows: if mazes.iter().any(|(_, maze)| maze.is_ragged()) {
            Rows::Ragged
        } else {
            Rows::Even
        },
    };
    for (network, maze) in &mazes {
        let is_new = |text: &str| guess.symbols.iter().all(|known| known.text != text);
        if maze.symbols.iter().any(|(text, _)| is_new(text)) {
            let mut added = roles::assign(maze, network);
            added.retain(|symbol| is_new(&symbol.text));
            guess.symbols.extend(added);
        }
    }
    Some(guess)
}

impl Guess {
    pub fn dialect(&self, name: &str) -> Dialect {
        let legend = self.symbols.iter().map(|symbol| (symbol.text.clone(), symbol.tile)).collect();
        Dialect::new(Spec { edges: self.edges, rows: self.rows, ..Spec::new(Some(name), legend) })
    }
}

/// Only walls and pills, but with the symbols of every maze that is written as the best one is.
fn rough_dialect(text: &str) -> Option<Dialect> {
    let mut mazes = with_networks(sketch::all_in(text));
    mazes.sort_by_key(|(network, _)| std::cmp::Reverse(network.score));
    let (best, first) = mazes.first()?;
    let is_alike = |(network, sketch): &&(Network, Sketch)| {
        sketch.source == first.source && 3 * network.score >= best.score
    };
    let mut entries: Vec<(String, Tile)> = Vec::new();
    for (network, sketch) in mazes.iter().filter(is_alike) {
        for (index, (text, _)) in sketch.symbols.iter().enumerate() {
            if entries.iter().all(|(known, _)| known != text) {
                entries.push((
                    text.clone(),
                    if network.is_open[index] { Tile::Pill } else { Tile::Wall },
                ));
            }
        }
    }
    let legend: Legend = entries.into_iter().collect();
    let rows = if first.is_ragged() { Rows::Ragged } else { Rows::Even };
    Some(Dialect::new(Spec { rows, ..Spec::new(None, legend) }))
}

/// The sketches whose corridors are like a maze's.
fn with_networks(sketches: impl IntoIterator<Item = Sketch>) -> Vec<(Network, Sketch)> {
    let all = sketches.into_iter().map(|sketch| (Network::of(&sketch), sketch));
    all.filter(|(network, _)| network.is_like_a_maze()).collect()
}

#[cfg(test)]
mod tests;
