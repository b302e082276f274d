//! Moves a maze from one dialect to another, and into a file.
//!
//! [`convert`] changes the tiles step by step in an [`Adaptation`], until the other dialect can
//! hold them. The result is [`Converted`]: a draft, with a remark on everything that was not kept.
//! A [`Slot`] is the part of a file that a maze may replace, and [`NoSlot`] says why a file has
//! none. [`Slot::after_last`] adds one. [`put()`] writes the maze into the slot, or fails with a
//! [`Misfit`](put::Misfit).

mod adapt;
mod append;
mod fit;
mod put;
mod slot;
mod symbols;

use adapt::Adaptation;
pub(crate) use append::NoRoom;
pub(crate) use put::put;
pub(crate) use slot::{NoSlot, Slot, describe, is_one_maze};
pub(crate) use symbols::merged as merged_symbols;

use crate::lint::{Diagnostic, LOADER_QUIRK, Levels, Linter, MALFORMED_IMPORT, lint};
use crate::map::dialect::{Dialect, PowerPills, Tile};
use crate::map::draft::{Cell, Draft};

#[derive(Debug)]
pub(crate) struct Converted {
    /// Valid, unless the source lacks a start that cannot be made up.
    pub draft: Draft,
    /// What had to change.
    pub remarks: Vec<String>,
}

/// Why a map cannot be converted. The places are in the source.
pub(crate) type SourceFaults = Vec<Diagnostic>;

/// Converts `source` to the dialect `to`. A map that is already in that dialect keeps every byte.
pub(crate) fn convert(source: &Draft, to: &Dialect) -> Result<Converted, SourceFaults> {
    convert_for(&Slot::WholeFile, source, to)
}

/// Like [`convert`], for a maze that is to replace the one in `slot`.
pub(crate) fn convert_for(
    slot: &Slot,
    source: &Draft,
    to: &Dialect,
) -> Result<Converted, SourceFaults> {
    refuse_faults(source)?;
    if source.dialect() == to {
        return Ok(Converted { draft: source.clone(), remarks: Vec::new() });
    }
    let faults = lint(source);
    let quirks = faults.iter().filter(|fault| fault.code() == LOADER_QUIRK);
    let remarks = quirks.map(|quirk| quirk.message().to_owned()).collect();
    let mut map = Adaptation::of(source, remarks).ok_or_else(|| faults.clone())?;
    if let Slot::Cells(old) = slot {
        map.restore_cells_under_starts(old, source);
    }
    map.adapt(to).map_err(|fault| vec![*fault])?;
    let draft = Draft::written_in(&map.tiles, &map.ghosts, to);
    let mut remarks = map.remarks;
    // The remarks already say what became of the ghosts if only one start is left.
    let is_kept = |tile| to.has(tile) && (tile != Tile::Den || to.most_of(tile) != Some(1));
    remarks.extend(merged_symbols(source, is_kept));
    remarks.extend(power_pill_remark(source.dialect(), &draft));
    remarks.extend(new_faults(&faults, &draft));
    Ok(Converted { draft, remarks })
}

/// Refuses a source with errors. Errors in the starts of another game's map are let through,
/// because converting can correct those.
fn refuse_faults(source: &Draft) -> Result<(), SourceFaults> {
    let mut errors = Linter::new(Levels::errors_only()).check(source).diagnostics;
    if source.is_scanned() && source.obstacle().is_none() {
        errors.retain(|error| !error.is_about_starts());
        errors = errors.into_iter().map(|error| MALFORMED_IMPORT.on(error)).collect();
    }
    if errors.is_empty() { Ok(()) } else { Err(errors) }
}

/// A remark if only one of the two games needs its power pills eaten.
fn power_pill_remark(from: &Dialect, result: &Draft) -> Option<String> {
    result.find(Cell::Tile(Tile::PowerPill)).next()?;
    let to = result.dialect();
    match (from.spec().power_pills, to.spec().power_pills) {
        (PowerPills::Optional, PowerPills::Needed) => {
            Some(format!("unlike {}, {} needs the power pills eaten too", from.name(), to.name()))
        }
        (PowerPills::Needed, PowerPills::Optional) => {
            Some(format!("{} is won without eating the power pills", to.name()))
        }
        _ => None,
    }
}

/// A remark on each kind of fault that converting brought, such as pills that only a tunnel led to.
fn new_faults(before: &[Diagnostic], result: &Draft) -> Vec<String> {
    let mut after = lint(result);
    after.retain(|fault| {
        !fault.is_format_error() && before.iter().all(|old| old.code() != fault.code())
    });
    after.dedup_by_key(|fault| fault.code());
    let describe = |fault: Diagnostic| {
        let place = match fault.spans().first() {
            Some(span) => format!(" ({} at {})", fault.label, result.nearest_cell(span)),
            None => String::new(),
        };
        format!("the result has a new problem: {}{place}", fault.message())
    };
    after.into_iter().map(describe).collect()
}

#[cfg(test)]
mod tests;
