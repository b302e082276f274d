//! The table of checks. Each has a file with its explanation, message, detection and fix.

mod asymmetric;
mod blocked_tunnel;
mod dead_end;
mod duplicate_ghost;
mod duplicate_pacman;
mod empty_map;
mod ghost_too_close;
mod invalid_tile;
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

use super::{Analysis, Diagnostic, Findings, Safety, Terrain};
use crate::grid::Pos;
use crate::map::{Draft, Edit, Obstacle, Span, Tile};
use crate::named::Named;

pub(crate) const CHECKS: [&Check; 20] = [
    &empty_map::CHECK,
    &not_a_map::CHECK,
    &too_large::CHECK,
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
    /// The text of a map.
    Text(fn(&Analysis, &mut Findings)),
    /// The ground, which a map has once its rows are even.
    Terrain(fn(&Terrain, &Analysis, &mut Findings)),
}

impl Check {
    pub(super) fn run(&self, map: &Analysis, found: &mut Findings) {
        match (&self.detect, map.draft.obstacle()) {
            (Detect::Obstacle(detect), Some(obstacle)) => {
                detect(obstacle, map).into_iter().for_each(|fault| found.add(fault))
            }
            (Detect::Text(detect), None) => detect(map, found),
            (Detect::Terrain(detect), None) => {
                map.terrain().into_iter().for_each(|terrain| detect(terrain, map, found))
            }
            _ => {}
        }
    }
}

impl Named for Level {
    const NAMES: &'static [(Self, &'static str)] =
        &[(Self::Error, "error"), (Self::Warning, "warning"), (Self::Pedantic, "pedantic")];
}

/// The fix of faults that are mended by taking their characters out.
fn delete(_: &Draft, spans: &[Span]) -> Edit {
    Edit::delete(spans)
}

/// Paints every cell of `spans` with `tile`.
fn paint(draft: &Draft, spans: &[Span], tile: Tile) -> Edit {
    let runs = spans.iter().filter_map(|span| draft.run(span));
    let mut cells = runs.map(|run| run.x.len());
    Edit::replace(spans, |_| tile.symbol().to_string().repeat(cells.next().unwrap_or(0)))
}

/// The diagnostic for more than one of a start tile, if there is.
fn duplicates(map: &Analysis, tile: Tile, help: &str) -> Option<Diagnostic> {
    let cells: &[Pos] = &map.starts(tile).exact;
    (cells.len() > 1 && !map.holds_several_maps()).then(|| {
        let message = format!(
            "the map has {} `{}` tiles; it needs exactly one",
            crate::text::thousands(cells.len()),
            tile.symbol()
        );
        Diagnostic::new(message, help)
            .at(map.spans(cells.iter().copied()), "the first one")
            .fixed_by(
                Safety::Unsafe,
                "keep the first, and make the others pills",
                |draft, spans| paint(draft, &spans[1..], Tile::Pill),
            )
    })
}
