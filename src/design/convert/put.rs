//! The one function that puts a maze into a file.
//!
//! Saving in the editor, `--force` and `--into` all come here. Only the cells that differ are
//! rewritten, and the result must read back as the new maze.

use std::ops::Range;

use super::{Converted, Slot, symbols};
use crate::design::compare::Comparison;
use crate::map::dialect::{Dialect, Tile, quote};
use crate::map::draft::{Draft, Symbols};

/// Each run of inserted or deleted rows costs a pass over the maze. With more runs than this, the
/// mazes have little in common, and all the rows are inserted or deleted at the bottom.
const MOST_RUNS: usize = 16;
/// How many other places to try for deleting rows, if a comment is in the way.
const MOST_TRIES: usize = 64;

/// Why a maze cannot be written among the rest of a file.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Misfit {
    #[error("each row has code of its own, so the maze must have {0} rows")]
    FixedHeight(usize),
    #[error("a comment or other text between the maze's cells would be lost")]
    LosesText,
    #[error("{} cannot be written there, because {}", quote(.0), .1)]
    Symbol(String, &'static str),
    #[error("the maze would not be found again among the rest of the file")]
    NotFoundAgain,
}

/// The file with `maze` in its `slot`, read as that maze. If the maze was `drawn_in` another
/// dialect, each cell that keeps its tile also keeps the symbol that it has in the file.
pub(crate) fn put(maze: Converted, drawn_in: &Dialect, slot: &Slot) -> Result<Converted, Misfit> {
    let Converted { draft: mut new, mut remarks } = maze;
    let Slot::Cells(old) = slot else {
        return Ok(Converted { draft: new.to_file(), remarks });
    };
    // A broken native map is saved as it is, with its title and its stray characters.
    let is_whole_text = !new.is_scanned() && !new.layout().is_only_tiles(new.text());
    if is_whole_text && !old.is_among_other_text() {
        return Ok(Converted { draft: new, remarks });
    }
    if drawn_in != new.dialect() {
        new = symbols::inherited(&new, old);
    }
    remarks.extend(symbols::gone(old, &new).filter(|_| drawn_in != new.dialect()));
    let draft = match rewritten(old, &new) {
        Ok(file) => file,
        // There is nothing else in the file to keep, so it is written anew.
        Err(_) if !old.is_among_other_text() => new.alone().to_file(),
        Err(misfit) => return Err(misfit),
    };
    Ok(Converted { draft, remarks })
}

fn rewritten(old: &Draft, new: &Draft) -> Result<Draft, Misfit> {
    let symbols = symbols_to_write(old, new)?;
    let mut file = with_height_of(old, new)?;
    file.apply(&file.rewrite_as(&symbols));
    if !old.keeps_its_other_text_in(&file) {
        return Err(Misfit::LosesText);
    }
    let reread = old.counterpart_in(&Draft::from_bytes(file.to_bytes()));
    if reread.number() == old.number() && reread.symbols() == symbols {
        Ok(reread)
    } else if !old.is_among_other_text() && file.symbols() == symbols {
        Ok(file)
    } else {
        Err(Misfit::NotFoundAgain)
    }
}

fn symbols_to_write<'a>(old: &Draft, new: &'a Draft) -> Result<Symbols<'a>, Misfit> {
    let (room, legend) = (old.room(), new.dialect().legend());
    let mut rows = new.symbols();
    for (symbol, _) in legend.entries() {
        if let Some(cause) = room.objection_to(symbol)
            && rows.iter().flatten().any(|used| used == symbol)
        {
            return Err(Misfit::Symbol(symbol.to_owned(), cause));
        }
    }
    // A row of a ragged maze may be all floor, but it needs one cell to be a row in a file.
    for row in rows.iter_mut().filter(|row| row.is_empty()) {
        row.extend(legend.first(Tile::Floor).map(|floor| legend.text(floor).into()));
    }
    Ok(rows)
}

/// The file, with rows inserted or deleted until its maze is as high as `new`. That happens where
/// the two mazes differ by a row, so that comments stay beside their own rows.
fn with_height_of(old: &Draft, new: &Draft) -> Result<Draft, Misfit> {
    let (height, wanted) = (old.rows().len(), new.rows().len());
    if height == wanted {
        return Ok(old.clone());
    }
    if old.room().has_fixed_height {
        return Err(Misfit::FixedHeight(height));
    }
    let (rows, count) = (Comparison::of(old, new).rows, height.abs_diff(wanted));
    if height < wanted {
        let mut file = old.clone();
        for run in runs(&rows.inserted()[..count], wanted) {
            let above = run.start.saturating_sub(1).min(file.rows().len() - 1);
            file.apply(&file.repeat_row(above, run.len()));
        }
        return Ok(file);
    }
    let without = |runs: Vec<Range<usize>>| {
        let mut file = old.clone();
        for run in runs.into_iter().rev().filter(|run| run.end <= height) {
            file.apply(&file.delete_rows(run));
        }
        (file.rows().len() == wanted && old.keeps_its_other_text_in(&file)).then_some(file)
    };
    let elsewhere =
        (0..=wanted).rev().take(MOST_TRIES).map(|y| std::iter::once(y..y + count).collect());
    let mut tries = std::iter::once(runs(&rows.deleted()[..count], height)).chain(elsewhere);
    tries.find_map(without).ok_or(Misfit::LosesText)
}

/// The runs of consecutive numbers among `rows`, which are of a maze of this `height`.
fn runs(rows: &[usize], height: usize) -> Vec<Range<usize>> {
    let runs = rows.chunk_by(|above, below| above + 1 == *below);
    let runs: Vec<_> = runs.map(|run| run[0]..run[0] + run.len()).collect();
    if runs.len() <= MOST_RUNS {
        runs
    } else {
        std::iter::once(height - rows.len()..height).collect()
    }
}
