//! A grid that is like a maze, with its symbols divided into open ones and walls.

use std::cmp::Reverse;

use super::hints::usual;
use super::network::OpenSymbols;
use super::rooms::rooms_in;
use super::sketch::Sketch;
use super::{GuessedSymbol, chains, roles};
use crate::map::dialect::{Place, Tile};
use crate::map::grid::Edges;

pub(super) struct Sighting {
    /// The grid as it is written.
    pub grid: Sketch,
    /// The same without any filler around the maze.
    maze: Sketch,
    /// The open symbols of `maze`.
    pub network: OpenSymbols,
    pub edges: Edges,
}

/// The mazes of a text whose legend is not known, the likeliest first. Grids that score far less
/// than the likeliest, or are written in another syntax, are left out.
pub(super) fn sightings_in(text: &str) -> Vec<Sighting> {
    let sight = |place: &Place| Sighting::of(&plausible_sketch(text, place)?);
    let mut mazes = Vec::new();
    for stack in chains::grids_in(text) {
        let parts: Vec<Sighting> = stack.parts.iter().filter_map(sight).collect();
        let score_of_parts: isize = parts.iter().map(|part| part.network.score).sum();
        match sight(&stack.whole) {
            Some(whole) if whole.network.score > score_of_parts => mazes.push(whole),
            _ => mazes.extend(parts),
        }
    }
    mazes.sort_by_key(|maze| Reverse(maze.network.score));
    if let Some(best) = mazes.first() {
        let (reading, score) = (best.grid.reading, best.network.score);
        mazes.retain(|maze| maze.grid.reading == reading && 3 * maze.network.score >= score);
    }
    mazes
}

/// The grid at `place`, if its symbols could be a maze's.
pub(super) fn plausible_sketch(text: &str, place: &Place) -> Option<Sketch> {
    Sketch::at(text, place).filter(Sketch::could_be_a_maze)
}

impl Sighting {
    /// The reading of `grid`, whole or without its filler, that is most like a maze. Failing
    /// that, it may be a maze with no wall around it.
    pub fn of(grid: &Sketch) -> Option<Self> {
        let read = |maze: Sketch| {
            let networks = rooms_in(&maze).into_iter().chain(OpenSymbols::of_corridors(&maze));
            let network = networks.max_by_key(|network| network.score)?;
            Some(Self { grid: grid.clone(), maze, edges: network.edges(), network })
        };
        let whole = read(grid.clone());
        if whole.as_ref().is_some_and(|whole| whole.network.reaches_frame_of(grid)) {
            return whole;
        }
        // If two readings score the same, the later one wins, because it has less filler.
        let readings = whole.into_iter().chain(grid.without_filler().into_iter().filter_map(read));
        readings.max_by_key(|reading| reading.network.score).or_else(|| {
            let maze = grid.padded();
            let network = OpenSymbols::of_padded(&maze)?;
            Some(Self { grid: grid.clone(), maze, network, edges: Edges::Stop })
        })
    }

    /// For a grid that cannot be judged alone. `is_wall` gives the walls found in other mazes.
    pub fn with_walls(grid: Sketch, is_wall: impl Fn(&str) -> bool) -> Self {
        let is_open = grid.symbols.iter().map(|symbol| !is_wall(&symbol.text)).collect();
        let network = OpenSymbols::with(&grid, is_open);
        Self { maze: grid.clone(), grid, edges: network.edges(), network }
    }

    /// Each symbol of the grid, and whether it is part of the network.
    pub fn openness(&self) -> impl Iterator<Item = (&str, bool)> {
        self.grid.symbols.iter().map(|symbol| {
            let index = self.maze.symbols.iter().position(|inner| inner.text == symbol.text);
            (symbol.text.as_str(), index.is_some_and(|index| self.network.is_open[index]))
        })
    }

    /// The role of each symbol of the grid, the commonest first. Filler comes last, so that the
    /// editor paints the real wall.
    pub fn roles(&self) -> Vec<GuessedSymbol> {
        let mut guessed = roles::assign(&self.maze, &self.network);
        for symbol in &self.grid.symbols {
            let count = symbol.cells.len();
            match guessed.iter_mut().find(|known| known.text == symbol.text) {
                Some(known) => known.count = count,
                None => {
                    let is_blank = usual(&symbol.text) == Some(Tile::Floor);
                    let tile = if is_blank { Tile::Floor } else { Tile::Wall };
                    let text = symbol.text.clone();
                    let is_doubtful = text != " ";
                    guessed.push(GuessedSymbol { text, tile, count, is_doubtful });
                }
            }
        }
        guessed
    }
}
