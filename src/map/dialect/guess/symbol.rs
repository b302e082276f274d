//! The guess at one symbol.

use crate::map::dialect::Tile;

#[derive(Clone, Debug)]
pub(crate) struct GuessedSymbol {
    pub text: String,
    pub tile: Tile,
    /// How many cells have this symbol. Of several mazes, the one with the most symbols counts.
    pub count: usize,
    pub is_doubtful: bool,
}
