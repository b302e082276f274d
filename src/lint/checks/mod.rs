//! The table of checks. Each has a file with its explanation, message, detection and fix.

mod asymmetric;
mod blocked_tunnel;
mod dead_end;
mod duplicate_ghost;
mod duplicate_pacman;
mod empty_map;
mod ghost_too_close;
mod invalid_tile;
mod merge_conflict;
mod missing_ghost;
mod missing_pacman;
mod no_pills;
mod no_power_pills;
mod not_a_map;
mod open_area;
mod sealed_ghost;
mod stray_line;
mod stray_whitespace;
mod too_large;
mod uneven_row;
mod unreachable_pills;

use super::fix::Change;
use super::mixture::Mixture;
use super::{Analysis, Diagnostic, Findings, Safety, Terrain};
use crate::grid::Pos;
use crate::map::{Obstacle, Tile};
use crate::named::Named;

pub(crate) const CHECKS: [&Check; 21] = [
    &empty_map::CHECK,
    &not_a_map::CHECK,
    &too_large::CHECK,
    &merge_conflict::CHECK,
    &invalid_tile::CHECK,
    &stray_whitespace::CHECK,
    &stray_line::CHECK,
    &uneven_row::CHECK,
    &missing_pacman::CHECK,
    &missing_ghost::CHECK,
    &duplicate_pacman::CHECK,
    &duplicate_ghost::CHECK,
    &unreachable_pills::CHECK,
    &no_pills::CHECK,
    &sealed_ghost::CHECK,
    &blocked_tunnel::CHECK,
    &ghost_too_close::CHECK,
    &dead_end::CHECK,
    &open_area::CHECK,
    &asymmetric::CHECK,
    &no_power_pills::CHECK,
];

#[derive(Debug)]
pub(crate) struct Check {
    pub code: &'static str,
    pub level: Level,
    /// What it finds, in a line.
    pub summary: &'static str,
    /// Why that matters, and what to do.
    pub explanation: &'static str,
    /// Makes a text that has this fault.
    pub example: fn() -> String,
    detect: Detect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Level {
    Error,
    Warning,
    /// Off unless asked for.
    Pedantic,
}

/// What a check looks at, which decides when it can run.
#[derive(Debug)]
enum Detect {
    /// Why the text is no map. These checks stand alone.
    Obstacle(fn(Obstacle, &Analysis) -> Option<Diagnostic>),
    /// Why the text is more than one map. These checks stand alone too.
    Mixture(fn(&Mixture, &Analysis) -> Option<Diagnostic>),
    /// The text of one map.
    Text(fn(&Analysis, &mut Findings)),
    /// The lines of a text, be it one map or several.
    Lines(fn(&Analysis, &mut Findings)),
    /// The ground, which a map has once its rows are even.
    Terrain(fn(&Terrain, &Analysis, &mut Findings)),
}

impl Check {
    pub(super) fn run(&self, map: &Analysis, found: &mut Findings) {
        let standing_alone = match (&self.detect, map.draft.obstacle()) {
            (Detect::Obstacle(detect), Some(obstacle)) => detect(obstacle, map),
            (_, Some(_)) => None,
            (detect, None) => match (detect, map.mixture()) {
                (Detect::Mixture(detect), Some(mixture)) => detect(mixture, map),
                (Detect::Text(detect), None) | (Detect::Lines(detect), _) => {
                    return detect(map, found);
                }
                (Detect::Terrain(detect), None) => {
                    if let Some(terrain) = map.terrain() {
                        detect(terrain, map, found);
                    }
                    None
                }
                _ => None,
            },
        };
        if let Some(fault) = standing_alone {
            found.add(fault);
        }
    }
}

impl Named for Level {
    const NAMES: &'static [(Self, &'static str)] =
        &[(Self::Error, "error"), (Self::Warning, "warning"), (Self::Pedantic, "pedantic")];
}

/// The diagnostic for more than one of a start tile, if there is.
fn duplicates(map: &Analysis, tile: Tile, help: &str) -> Option<Diagnostic> {
    let cells: &[Pos] = &map.starts(tile).exact;
    if cells.len() < 2 {
        return None;
    }
    let (number, symbol) = (crate::text::thousands(cells.len()), tile.symbol());
    let message = format!("the map has {number} `{symbol}` tiles; it needs exactly one");
    let fault =
        Diagnostic::new(message, help).at(map.spans(cells.iter().copied()), "the first one");
    Some(keep_first(fault, map, tile))
}

/// Offers to keep the first of several starts. If walls part them, one may belong to a second
/// map or to a title, and then only the author may choose.
fn keep_first(fault: Diagnostic, map: &Analysis, start: Tile) -> Diagnostic {
    let starts = || map.starts(start).all();
    let are_joined = map.terrain().is_some_and(|terrain| {
        let joined = terrain.open.reachable_from(starts().take(1));
        starts().all(|pos| joined.contains(pos))
    });
    fault.fixed_by(
        if are_joined { Safety::Unsafe } else { Safety::Shown },
        "keep the first, and make the others pills",
        Change::WriteFirst(start, Tile::Pill),
    )
}
