//! Files that hold more than one map, or more than one version of a map.
//!
//! Read as one map, they would draw a page of false faults, and fixes that wreck them.

use std::ops::Range;

use super::Analysis;
use crate::map::{Draft, Span, StrayKind, Tile, likely_tile};

pub(super) enum Mixture {
    /// With the markers.
    Conflict(Vec<Span>),
    /// With the first row of each map but the first.
    SeveralMaps(Vec<Span>),
}

impl Mixture {
    pub fn find(map: &Analysis) -> Option<Self> {
        let (draft, text) = (map.draft, map.draft.text());
        let markers =
            draft.layout().strays.iter().filter(|stray| stray.kind == StrayKind::Conflict);
        let markers: Vec<Span> = markers.map(|stray| stray.line.whole(text)).collect();
        if !markers.is_empty() {
            return Some(Self::Conflict(markers));
        }
        let maps = parted_maps(map).or_else(|| stacked_maps(map))?;
        let first_rows = maps[1..].iter().map(|rows| draft.rows()[rows.start].line.whole(text));
        Some(Self::SeveralMaps(first_rows.collect()))
    }
}

/// Maps with a blank line, a title or a rule between them. Each has a start, or its own border.
fn parted_maps(map: &Analysis) -> Option<Vec<Range<usize>>> {
    let (draft, rows) = (map.draft, map.draft.rows());
    if draft.layout().is_only_tiles(draft.text()) {
        return None;
    }
    let is_rule = |y: usize| draft.cells(y).filter_map(likely_tile).count() * 3 < rows[y].len;
    let mut parts = split(draft, |y| {
        rows[y].line.number > rows[y - 1].line.number + 1 || is_rule(y) || is_rule(y - 1)
    });
    parts.retain(|part| !is_rule(part.start));
    let bordered = |part: &Range<usize>| {
        part.len() >= 3 && is_border(draft, part.start) && is_border(draft, part.end - 1)
    };
    several(&parts, |part| has_start(map, part, Tile::Pacman))
        .or_else(|| several(&parts, |part| has_start(map, part, Tile::Den)))
        .or_else(|| several(&parts, bordered))
}

/// Maps with only their borders between them. Each has both starts.
fn stacked_maps(map: &Analysis) -> Option<Vec<Range<usize>>> {
    map.starts(Tile::Pacman).all().nth(1)?;
    let parts = split(map.draft, |y| is_border(map.draft, y) && is_border(map.draft, y - 1));
    several(&parts, |part| has_start(map, part, Tile::Pacman) && has_start(map, part, Tile::Den))
}

/// The rows, cut above each row that `starts_part`.
fn split(draft: &Draft, starts_part: impl Fn(usize) -> bool) -> Vec<Range<usize>> {
    let mut parts: Vec<Range<usize>> = Vec::new();
    for y in 0..draft.rows().len() {
        match parts.last_mut() {
            Some(part) if !starts_part(y) => part.end = y + 1,
            _ => parts.push(y..y + 1),
        }
    }
    parts
}

fn several(
    parts: &[Range<usize>],
    is_map: impl Fn(&Range<usize>) -> bool,
) -> Option<Vec<Range<usize>>> {
    let maps: Vec<_> = parts.iter().filter(|part| is_map(part)).cloned().collect();
    (maps.len() > 1).then_some(maps)
}

fn has_start(map: &Analysis, rows: &Range<usize>, start: Tile) -> bool {
    map.starts(start).all().any(|pos| rows.contains(&pos.y))
}

/// Wall, but for a tunnel or two.
fn is_border(draft: &Draft, y: usize) -> bool {
    let walls = draft.cells(y).filter(|ch| likely_tile(*ch) == Some(Tile::Wall)).count();
    5 * walls >= 4 * draft.rows()[y].len
}
