//! What the checks for too few and too many starts share.

use super::{Analysis, Change, Diagnostic, Safety};
use crate::map::dialect::{Dialect, GhostStarts, quote};
use crate::map::draft::Tile;
use crate::map::grid::Pos;
use crate::support::text::thousands;

/// A grid lacks a start that it needs, or the settings put one where nobody can stand.
pub(super) fn missing(map: &Analysis, tile: Tile, who: &str) -> Option<Diagnostic> {
    if map.starts(tile).all().next().is_some() {
        return None;
    }
    if map.dialect.needs(tile) {
        let mut help = format!("put one {} where {who} should start", map.dialect.quote(tile));
        if tile == Tile::Pacman && Dialect::built_in(map.dialect.name()).is_none() {
            help +=
                "; if the game's code places him, give the dialect `start` in place of `pacman`";
        }
        return Some(Diagnostic::new(format!("the map has no {}", tile.noun()), help));
    }
    let terrain = map.terrain()?;
    let starts = if tile == Tile::Pacman { &terrain.pacmen } else { &terrain.dens };
    match terrain.closed_start(tile) {
        _ if !starts.cells.is_empty() => None,
        Some(pos) => {
            let message = format!("the settings start {who} at {pos}, which is not an open cell");
            let place = terrain.size().contains(pos).then_some(pos);
            let help = "open that cell, or name another in pacmaze.toml";
            Some(Diagnostic::new(message, help).at(map.spans(place), "closed"))
        }
        None => (tile == Tile::Pacman)
            .then(|| Diagnostic::new("the map has no cell for Pac-Man", "open some corridors")),
    }
}

/// Each ghost symbol with its cells, where a game has one for each ghost.
pub(super) fn each_ghost(map: &Analysis) -> Vec<(String, Vec<Pos>)> {
    if map.dialect.spec().ghosts != GhostStarts::OneOfEach {
        return Vec::new();
    }
    let legend = map.dialect.legend();
    let mut ghosts = Vec::new();
    for symbol in legend.symbols(Tile::Den) {
        let mut cells = map.starts(Tile::Den).exact.clone();
        cells.retain(|pos| map.draft.symbol(*pos) == Some(symbol));
        ghosts.push((quote(legend.text(symbol)), cells));
    }
    ghosts
}

/// More than one of `cells`, which hold the start `symbol`.
pub(super) fn repeated(
    map: &Analysis,
    symbol: &str,
    cells: &[Pos],
    who: &str,
) -> Option<Diagnostic> {
    let [_, second, ..] = cells else {
        return None;
    };
    let tile = map.draft.tile(*second)?;
    let message =
        format!("the map has {} {symbol} tiles; it needs exactly one", thousands(cells.len()));
    let help = format!("keep the {symbol} where {who} should start, and replace the others");
    let fault =
        Diagnostic::new(message, help).at(map.spans(cells.iter().copied()), "the first one");
    Some(keep_first(fault, map, tile))
}

/// Offers to keep the first of several starts. If walls separate them, one may belong to a second
/// map or to a title, and then only the author may choose.
pub(super) fn keep_first(fault: Diagnostic, map: &Analysis, start: Tile) -> Diagnostic {
    let starts = || map.starts(start).all();
    let are_joined = map.terrain().is_some_and(|terrain| {
        let joined = terrain.open.reachable_from(starts().next().as_slice());
        starts().all(|pos| joined.contains(pos))
    });
    let blank = map.dialect.blank();
    let safety = if are_joined { Safety::Unsafe } else { Safety::Lossy };
    let others = if blank.is_pill() { "pills" } else { "floor" };
    let title = format!("keep the first, and make the others {others}");
    fault.fixed_by(safety, &title, Change::WriteFirst(start, blank))
}
