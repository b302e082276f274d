//! Files that hold more than one map, or more than one version of a map.
//!
//! If they were read as one map, they would get a page of false faults, and fixes that ruin them.

use std::ops::Range;

use super::Analysis;
use crate::map::draft::{Cell, Draft, Line, Span, StrayKind, Tile, lines};

pub(super) enum Mixture {
    /// A merge conflict, with the places of its markers.
    Conflict(Vec<Span>),
    /// Several maps, with the first row of each one after the first.
    SeveralMaps(Vec<Span>),
}

impl Mixture {
    pub fn find(map: &Analysis) -> Option<Self> {
        let (draft, text) = (map.draft, map.draft.text());
        if draft.is_scanned() {
            return conflict_around(draft);
        }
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

/// Markers cut a maze in a game's own file in pieces, each of which is found as a maze.
fn conflict_around(draft: &Draft) -> Option<Mixture> {
    let (first, last) = (draft.rows().first()?.line, draft.rows().last()?.line);
    let text = draft.text();
    let is_marker = |line: &Line| {
        ["<<<<<<<", "=======", ">>>>>>>"].iter().any(|sign| line.text(text).starts_with(sign))
    };
    // Searching the bytes first means that most files need no pass over their lines.
    memchr::memmem::find(text.as_bytes(), b"\n>>>>>>>")?;
    let near = lines(text).take(last.number + 1).skip(first.number.saturating_sub(2));
    let markers: Vec<Span> = near.filter(is_marker).map(|line| line.whole(text)).collect();
    (!markers.is_empty()).then_some(Mixture::Conflict(markers))
}

/// Maps with a blank line, a title or a rule between them. Each has a start, or its own border.
fn parted_maps(map: &Analysis) -> Option<Vec<Range<usize>>> {
    let (draft, rows) = (map.draft, map.draft.rows());
    if draft.layout().is_only_tiles(draft.text()) {
        return None;
    }
    // Such as `-----`: mostly unknown symbols, and with no wall to begin it.
    let is_rule = |y: usize| {
        let unknown = || memchr::memchr_iter(Cell::Unknown.code(), draft.codes(y)).count();
        let first = draft.cells(y).next().and_then(Cell::likely);
        first != Some(Tile::Wall) && 3 * unknown() > 2 * rows[y].len
    };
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
    if map.starts(Tile::Pacman).all().count() < 2 {
        return None;
    }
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
    map.starts(start).any_in(rows)
}

/// Whether a row is all wall, except for a tunnel or two.
fn is_border(draft: &Draft, y: usize) -> bool {
    let walls = draft.codes(y).iter().filter(|code| Cell::code_means(**code, Tile::Wall)).count();
    5 * walls >= 4 * draft.rows()[y].len
}
