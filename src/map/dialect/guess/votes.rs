//! Combining the roles that several mazes of one game suggest, by majority vote.

use super::GuessedSymbol;
use crate::map::dialect::Tile;

/// One role for each symbol. Each ballot holds one maze's roles, and a tie goes to the earliest.
pub(super) fn count(ballots: &[Vec<GuessedSymbol>]) -> Vec<GuessedSymbol> {
    let mut symbols: Vec<GuessedSymbol> = Vec::new();
    for symbol in ballots.iter().flatten() {
        if symbols.iter().all(|known| known.text != symbol.text) {
            symbols.push(elect(symbol, ballots));
        }
    }
    keep_one_pacman(&mut symbols, ballots);
    symbols
}

/// Elects the role of the symbol that `first` is the earliest vote for. The role is sure if three
/// quarters of the mazes that have the symbol agree on it, and half of those votes are sure.
fn elect(first: &GuessedSymbol, ballots: &[Vec<GuessedSymbol>]) -> GuessedSymbol {
    let votes: Vec<&GuessedSymbol> =
        ballots.iter().flatten().filter(|vote| vote.text == first.text).collect();
    let votes_for = |tile: Tile| votes.iter().filter(move |vote| vote.tile == tile);
    // A vote that is sure counts twice.
    let weight = |vote: &&GuessedSymbol| if vote.is_doubtful { 1 } else { 2 };
    let support = |tile: &Tile| votes_for(*tile).map(weight).sum::<usize>();
    let tile = votes.iter().rev().map(|vote| vote.tile).max_by_key(support).unwrap_or(first.tile);
    let in_favour = votes_for(tile).count();
    let sure = votes_for(tile).filter(|vote| !vote.is_doubtful).count();
    let is_sure = 4 * in_favour >= 3 * votes.len() && 2 * sure >= in_favour;
    GuessedSymbol { tile, is_doubtful: !is_sure, ..first.clone() }
}

/// Mazes may disagree on which lone symbol is Pac-Man. The one with the most votes keeps the role.
fn keep_one_pacman(symbols: &mut [GuessedSymbol], ballots: &[Vec<GuessedSymbol>]) {
    let is_pacman = |symbol: &&GuessedSymbol| symbol.tile == Tile::Pacman;
    let votes = |symbol: &&GuessedSymbol| {
        ballots.iter().flatten().filter(is_pacman).filter(|vote| vote.text == symbol.text).count()
    };
    let winner = symbols.iter().rev().filter(is_pacman).max_by_key(votes).cloned();
    for symbol in symbols.iter_mut().filter(|symbol| symbol.tile == Tile::Pacman) {
        if winner.as_ref().is_some_and(|winner| winner.text != symbol.text) {
            (symbol.tile, symbol.is_doubtful) = (Tile::Other, true);
        }
    }
}
