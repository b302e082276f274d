//! Guesses the dialect of texts that nothing is known about.
//!
//! 1. `chains` finds runs of equally long rows. A [`Sketch`] records the cells of each symbol.
//! 2. [`OpenSymbols`](network::OpenSymbols) divides a sketch's symbols into wall and open. A grid
//!    whose open cells form corridors or rooms is a [`Sighting`].
//! 3. The sightings give a rough legend, with which the scanner finds every maze exactly.
//! 4. `roles` makes a [`GuessedSymbol`] of each symbol of each maze. `votes` combines those into
//!    one [`Guess`], and `hints` corrects the guess by what the text says about its symbols.

mod chains;
mod hints;
mod network;
mod roles;
mod rooms;
mod shapes;
mod sighting;
mod sketch;
mod votes;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use sighting::{Sighting, plausible_sketch, sightings_in};
use sketch::Sketch;

use super::{Dialect, Legend, Rows, Spec, Tile, scan};
use crate::map::grid::Edges;

/// This many mazes vote on every role. Any further maze is judged only if it has a new symbol.
const MOST_VOTERS: usize = 32;

/// A guess at a dialect. It must be shown to the user, and never applied silently.
#[derive(Clone, Debug)]
pub(crate) struct Guess {
    /// The commonest first.
    pub symbols: Vec<GuessedSymbol>,
    pub edges: Edges,
    pub rows: Rows,
}

#[derive(Clone, Debug)]
pub(crate) struct GuessedSymbol {
    pub text: String,
    pub tile: Tile,
    /// How many cells have this symbol. Of several mazes, the one with the most symbols counts.
    pub count: usize,
    pub is_doubtful: bool,
}

/// `None` if the text holds no grid that is like a maze.
pub(crate) fn guess(text: &str) -> Option<Guess> {
    Guess::of_all(&[text])
}

impl Guess {
    /// One guess for `texts` that are all of one game. `None` if none holds a maze.
    pub fn of_all(texts: &[&str]) -> Option<Self> {
        let rough = rough_dialect(texts)?;
        let grids_in = |text: &&str| {
            let places = scan(text, &rough).mazes;
            places.iter().filter_map(|place| plausible_sketch(text, place)).collect::<Vec<_>>()
        };
        let mut grids: Vec<Sketch> = texts.iter().flat_map(grids_in).collect();
        // The maze with the most symbols says the most, so it comes first and breaks ties.
        grids.sort_by_key(|grid| Reverse(grid.symbols.len()));
        let (mazes, odd_grids) = split_off_mazes(grids);

        let ballots: Vec<Vec<GuessedSymbol>> = mazes.iter().map(Sighting::roles).collect();
        let is_ragged = mazes.iter().any(|maze| maze.grid.is_ragged());
        let mut guess = Self {
            symbols: votes::count(&ballots),
            edges: mazes.first()?.edges,
            rows: if is_ragged { Rows::Ragged } else { Rows::Even },
        };
        for grid in odd_grids {
            guess.add_symbols_of(grid);
        }
        hints::apply_statements(&mut guess.symbols, texts[0]);
        Some(guess)
    }

    pub fn dialect(&self, name: &str) -> Dialect {
        let legend = self.symbols.iter().map(|symbol| (symbol.text.clone(), symbol.tile)).collect();
        Dialect::new(Spec { edges: self.edges, rows: self.rows, ..Spec::new(Some(name), legend) })
    }

    /// Whether `dialect` could be the one that was guessed at: it knows the symbols of three
    /// quarters of the cells, and agrees on whether they are wall.
    pub fn agrees_with(&self, dialect: &Dialect) -> bool {
        let agrees = |symbol: &&GuessedSymbol| {
            let tile = dialect.legend().tile_of(&symbol.text);
            tile.is_some_and(|tile| (tile == Tile::Wall) == (symbol.tile == Tile::Wall))
        };
        let agreed: usize = self.symbols.iter().filter(agrees).map(|symbol| symbol.count).sum();
        4 * agreed >= 3 * self.symbols.iter().map(|symbol| symbol.count).sum::<usize>()
    }

    fn tile_of(&self, text: &str) -> Option<Tile> {
        self.symbols.iter().find(|symbol| symbol.text == text).map(|symbol| symbol.tile)
    }

    /// Adds the new symbols of a grid that is not like a maze by itself, such as a title screen.
    /// A grid with more than one new cell in ten is code that the rough legend happened to fit.
    fn add_symbols_of(&mut self, grid: Sketch) {
        let new = grid.symbols.iter().filter(|symbol| self.tile_of(&symbol.text).is_none());
        let new_cells: usize = new.map(|symbol| symbol.cells.len()).sum();
        if new_cells == 0 || 10 * new_cells > grid.size.area() {
            return;
        }
        let maze = Sighting::with_walls(grid, |text| self.tile_of(text) == Some(Tile::Wall));
        for symbol in maze.roles() {
            if self.tile_of(&symbol.text).is_none() {
                let tile = if symbol.tile == Tile::Pacman { Tile::Other } else { symbol.tile };
                self.symbols.push(GuessedSymbol { tile, is_doubtful: true, ..symbol });
            }
        }
    }
}

/// A dialect of only walls and pills, which is enough for the scanner to find every maze. Each
/// sighting votes on whether a symbol is open, with the weight of its score.
fn rough_dialect(texts: &[&str]) -> Option<Dialect> {
    let mazes: Vec<Sighting> =
        texts.iter().map(|text| sightings_in(text)).take(MOST_VOTERS).flatten().collect();
    let rows = if mazes.first()?.grid.is_ragged() { Rows::Ragged } else { Rows::Even };
    let mut openness = BTreeMap::<&str, isize>::new();
    for maze in &mazes {
        for (text, is_open) in maze.openness() {
            let score = maze.network.score;
            *openness.entry(text).or_default() += if is_open { score } else { -score };
        }
    }
    let tile = |openness| if openness > 0 { Tile::Pill } else { Tile::Wall };
    let legend: Legend =
        openness.into_iter().map(|(text, openness)| (text.to_owned(), tile(openness))).collect();
    Some(Dialect::new(Spec { rows, ..Spec::new(None, legend) }))
}

/// Divides `grids` into those that are like a maze and the others. Grids that could add nothing
/// to the vote are dropped.
fn split_off_mazes(grids: Vec<Sketch>) -> (Vec<Sighting>, Vec<Sketch>) {
    let (mut mazes, mut odd_grids) = (Vec::new(), Vec::new());
    let mut seen = BTreeSet::new();
    for grid in grids {
        let symbols = || grid.symbols.iter().map(|symbol| symbol.text.clone());
        if mazes.len() >= MOST_VOTERS && symbols().all(|text| seen.contains(&text)) {
            continue;
        }
        match Sighting::of(&grid) {
            Some(maze) => {
                seen.extend(symbols());
                mazes.push(maze);
            }
            None => odd_grids.push(grid),
        }
    }
    (mazes, odd_grids)
}

#[cfg(test)]
mod tests;
