//! Keeping a game's symbols where a conversion knows only tiles, and naming those that are lost.
//!
//! A game may have several symbols for one tile: one for each ghost, portal or wall corner.

use std::collections::BTreeSet;

use crate::design::compare::Comparison;
use crate::map::dialect::{Symbol, Tile, quote};
use crate::map::draft::{Cell, Draft, Ink, Patch};
use crate::map::grid::{Grid, Pos};
use crate::support::text::short_list;

/// A remark names this many symbols of one tile.
const MOST_NAMED: usize = 6;

/// The tiles of `new` in the symbols of `old`, the maze that it replaces. The result is as if the
/// old maze had been painted over where the two differ.
pub(super) fn inherited(new: &Draft, old: &Draft) -> Draft {
    let comparison = Comparison::of(old, new);
    let mut sources = Grid::filled(new.size(), None);
    for spot in comparison.spots() {
        if let Some(pos) = spot.new {
            sources[pos] = spot.old;
        }
    }
    let symbol = |pos: Pos| sources[pos].and_then(|from| old.spelling(from)).or(new.spelling(pos));
    // The floor that a short row of a ragged maze lacks stays unwritten.
    let stays_unwritten = |pos: &Pos| {
        sources[*pos].is_some_and(|from| old.spelling(from).is_none())
            && new.tile(*pos) == Some(Tile::Floor)
    };
    let row = |y| {
        let cells = (0..new.size().width).map(|x| Pos::new(x, y));
        let unwritten = cells.clone().rev().take_while(stays_unwritten).count();
        cells.take(new.size().width - unwritten).filter_map(symbol).collect()
    };
    let rows = (0..new.size().height).map(row).collect();
    let mut maze = Draft::of_symbols(&rows, old.dialect()).with_wall_style_of(old);
    maze.apply(&maze.paint(&changes(&maze, new, old, &sources)));
    let inserted = new.size().positions().filter(|pos| sources[*pos].is_none());
    maze.apply(&maze.reshape_walls(inserted));
    maze
}

/// What to paint on `maze` to give it the tiles of `new`. A ghost or a portal on a new cell takes
/// the symbol of one that has left its cell in `old`.
fn changes(maze: &Draft, new: &Draft, old: &Draft, sources: &Grid<Option<Pos>>) -> Patch {
    let is_kept = |pos: Pos| sources[pos].is_some() && maze.cell(pos) == new.cell(pos);
    let kept: BTreeSet<Pos> =
        new.size().positions().filter(|pos| is_kept(*pos)).filter_map(|pos| sources[pos]).collect();
    let mut freed = [Tile::Den, Tile::Other].map(|tile| {
        let left = old.find(Cell::Tile(tile)).filter(|pos| !kept.contains(pos));
        (tile, left.filter_map(|pos| old.symbol(pos)))
    });
    let mut patch = Patch::default();
    for pos in new.size().positions().filter(|pos| !is_kept(*pos)) {
        let Some(tile) = new.tile(pos) else {
            continue;
        };
        let symbol = match freed.iter_mut().find(|(kind, _)| *kind == tile) {
            Some((_, symbols)) => symbols.next(),
            None if tile == Tile::Wall && sources[pos].is_none() => old.usual_wall(),
            None => None,
        };
        patch.put(pos, Ink { tile, symbol });
    }
    patch
}

/// A remark on the ghosts and portals of `old` whose symbols `new` does not have.
pub(super) fn gone(old: &Draft, new: &Draft) -> Option<String> {
    let lost = |tile| {
        let kept = used(new, tile);
        let all = used(old, tile);
        let is_told_apart = all.len() > 1 || tile == Tile::Other;
        all.into_iter().filter(move |symbol| is_told_apart && !kept.contains(symbol))
    };
    let symbols: Vec<Symbol> = lost(Tile::Den).chain(lost(Tile::Other)).collect();
    (!symbols.is_empty()).then(|| format!("the new maze lacks {}", named(old, &symbols)))
}

/// A remark on each tile that `source` writes with several symbols, which the target merges into
/// one. `is_kept` says which tiles the target has.
pub(crate) fn merged(source: &Draft, is_kept: impl Fn(Tile) -> bool) -> Vec<String> {
    let legend = source.dialect().legend();
    let remark = |tile: Tile| {
        legend.symbols(tile).nth(1)?;
        let symbols = Vec::from_iter(used(source, tile));
        let kind = tile.key();
        (symbols.len() > 1).then(|| {
            format!("the {kind} symbols {} can no longer be told apart", named(source, &symbols))
        })
    };
    legend.tiles().filter(|tile| is_kept(*tile)).filter_map(remark).collect()
}

fn used(maze: &Draft, tile: Tile) -> BTreeSet<Symbol> {
    maze.find(Cell::Tile(tile)).filter_map(|pos| maze.symbol(pos)).collect()
}

fn named(maze: &Draft, symbols: &[Symbol]) -> String {
    let name = |symbol: &Symbol| quote(maze.dialect().legend().text(*symbol));
    short_list(symbols.iter().map(name), MOST_NAMED)
}
