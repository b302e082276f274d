//! The table of checks. Each has a file with its explanation, message, detection and fix.

mod asymmetric;
mod blocked_tunnel;
mod dead_end;
mod duplicate_ghost;
mod duplicate_pacman;
mod empty_map;
mod ghost_too_close;
mod invalid_tile;
mod loader_quirk;
mod merge_conflict;
mod missing_ghost;
mod missing_pacman;
mod no_pills;
mod no_power_pills;
mod not_a_map;
mod open_area;
mod open_edge;
mod sealed_ghost;
mod starts;
mod stray_line;
mod stray_whitespace;
mod too_large;
mod uneven_row;
mod unloadable;
mod unmet_requirement;
mod unreachable_pills;
mod wrong_size;

use super::fix::Change;
use super::mixture::Mixture;
use super::{Analysis, CheckOutput, Diagnostic, Lead, Requirements, Safety};
use crate::map::dialect::Dialect;
use crate::map::draft::{Draft, Obstacle, Tile};
use crate::map::grid::Pos;
use crate::map::terrain::Terrain;

pub(crate) const CHECKS: [&Check; 26] = [
    &empty_map::CHECK,
    &not_a_map::CHECK,
    &too_large::CHECK,
    &merge_conflict::CHECK,
    &invalid_tile::CHECK,
    &stray_whitespace::CHECK,
    &stray_line::CHECK,
    &uneven_row::CHECK,
    &wrong_size::CHECK,
    &unloadable::CHECK,
    &missing_pacman::CHECK,
    &missing_ghost::CHECK,
    &duplicate_pacman::CHECK,
    &duplicate_ghost::CHECK,
    &unmet_requirement::CHECK,
    &unreachable_pills::CHECK,
    &no_pills::CHECK,
    &sealed_ghost::CHECK,
    &blocked_tunnel::CHECK,
    &open_edge::CHECK,
    &ghost_too_close::CHECK,
    &loader_quirk::CHECK,
    &dead_end::CHECK,
    &open_area::CHECK,
    &asymmetric::CHECK,
    &no_power_pills::CHECK,
];

#[derive(Debug)]
pub(crate) struct Check {
    pub code: &'static str,
    pub level: CheckLevel,
    /// What it finds, in a line.
    pub summary: &'static str,
    /// Why that matters, and what to do.
    pub explanation: &'static str,
    /// An example: a built-in dialect, and a function that makes a text in it that has this fault.
    example: (&'static str, fn() -> String),
    detect: Detect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(const_into_str, serialize_all = "lowercase")]
pub(crate) enum CheckLevel {
    Error,
    Warning,
    /// Off unless asked for.
    Pedantic,
}

/// What a check looks at, which decides when it can run.
#[derive(Debug)]
enum Detect {
    /// Finds why the text is not a map. If such a check reports, no other check runs.
    Obstacle(fn(Obstacle, &Analysis) -> Option<Diagnostic>),
    /// Finds why the text is more than one map. If such a check reports, no other check runs.
    Mixture(fn(&Mixture, &Analysis) -> Option<Diagnostic>),
    /// The text of one map.
    Text(fn(&Analysis, &mut CheckOutput)),
    /// The lines of a text, be it one map or several.
    Lines(fn(&Analysis, &mut CheckOutput)),
    /// A whole level file of a known game. What these checks find does not keep pacmaze from
    /// playing the maze.
    LevelFile(fn(&Analysis, &mut CheckOutput)),
    /// One map, against what the settings require of it. Missing that does not stop play.
    Requirements(fn(&Requirements, &Analysis, &mut CheckOutput)),
    /// The terrain, which exists only if the rows are even.
    Terrain(fn(&Terrain, &Analysis, &mut CheckOutput)),
}

impl Check {
    pub fn example(&self) -> Draft {
        let dialect = Dialect::built_in(self.example.0).unwrap_or_else(Dialect::native);
        Draft::all_in(self.example.1(), &dialect).swap_remove(0)
    }

    /// Whether a map with this fault cannot be played.
    pub(super) fn stops_play(&self) -> bool {
        self.level == CheckLevel::Error
            && !matches!(self.detect, Detect::LevelFile(_) | Detect::Requirements(_))
    }

    pub(super) fn run(&self, map: &Analysis, required: &Requirements, findings: &mut CheckOutput) {
        if let Some(obstacle) = map.draft.obstacle() {
            if let Detect::Obstacle(detect) = self.detect {
                findings.extend(detect(obstacle, map));
            }
            return;
        }
        match (&self.detect, map.mixture()) {
            (Detect::Mixture(detect), Some(mixture)) => findings.extend(detect(mixture, map)),
            (Detect::Text(detect), None) | (Detect::Lines(detect), _) => detect(map, findings),
            (Detect::LevelFile(detect), None)
                if map.dialect.spec().loader.is_known_game() && map.draft.is_level_file() =>
            {
                detect(map, findings);
            }
            (Detect::Requirements(detect), None) => detect(required, map, findings),
            (Detect::Terrain(detect), None) => {
                if let Some(terrain) = map.terrain() {
                    detect(terrain, map, findings);
                }
            }
            _ => {}
        }
    }
}

impl Diagnostic {
    /// Whether this is about too few starts, or too many.
    pub(crate) fn is_about_starts(&self) -> bool {
        let checks = [
            missing_pacman::CHECK,
            missing_ghost::CHECK,
            duplicate_pacman::CHECK,
            duplicate_ghost::CHECK,
        ];
        checks.iter().any(|check| check.code == self.code())
    }

    pub(crate) fn is_unmet_requirement(&self) -> bool {
        self.code() == unmet_requirement::CHECK.code
    }

    /// Whether this keeps the map from being played, which a denied warning does not.
    pub(crate) fn is_format_error(&self) -> bool {
        CHECKS.iter().any(|check| check.code == self.code() && check.stops_play())
    }
}

/// In the order of `Direction::ALL`.
const EDGES: [&str; 4] = ["top", "bottom", "left", "right"];

/// The unbroken stretches among some cells of one edge.
fn stretches(cells: &[Pos]) -> impl Iterator<Item = &[Pos]> {
    // Along an edge only one coordinate changes, so neighbours differ by 1 in the sum of both.
    cells.chunk_by(|a, b| a.x + a.y + 1 == b.x + b.y)
}

fn holds_a_start(map: &Analysis, cells: &[Pos]) -> bool {
    cells.iter().any(|pos| map.draft.tile(*pos).is_some_and(Tile::is_start))
}
