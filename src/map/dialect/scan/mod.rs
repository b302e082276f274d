//! The scanner, which finds the mazes in any text, given a legend.
//!
//! A [`Syntax`] is one way to write a grid, such as strings or nested lists. It reads a text as a
//! sequence of [`Strip`]s, each of which may be a row. An [`Attempt`] pairs one syntax with the
//! text and the legend. `row` counts the symbols of each strip, `runs` groups neighbouring strips
//! into [`Candidate`] grids, and `flat` finds the grids that are written as one long list.
//!
//! [`scan`] tries every syntax, and keeps the one with the best candidate. The resulting [`Scan`]
//! has a [`Place`] for each maze, from which that maze can be read again after an edit.

mod attempt;
mod bare;
mod candidate;
mod cells;
mod code;
mod escape;
mod flat;
mod place;
mod row;
mod runs;
mod syntax;
mod tokens;

use std::collections::BTreeSet;

use attempt::Attempt;
use candidate::Candidate;
pub(super) use flat::likeliest_width;
pub(crate) use place::Place;
pub(super) use row::LONGEST_END_MARKER;
pub(super) use runs::punctuation;
pub(crate) use syntax::Strip;
pub(super) use syntax::{Bookmark, CellSpacing, Container, Cut, Flow, Margins, Syntax};
pub(crate) use tokens::{Token, Tokens};

use super::Dialect;

/// A limit is needed, because each maze costs a pass over the text before it to count lines.
pub(crate) const MOST_MAZES: usize = 1000;

#[derive(Default)]
pub(crate) struct Scan {
    /// In the order of the file.
    pub mazes: Vec<Place>,
    /// The first byte of each grid that was skipped, because it has many unknown symbols or comes
    /// after the first [`MOST_MAZES`].
    pub passed_over: Vec<usize>,
}

pub(crate) fn scan(text: &str, dialect: &Dialect) -> Scan {
    let candidates = in_best_syntax(text, dialect);
    if let Some(size) = dialect.spec().size
        && candidates.iter().all(|candidate| candidate.size != size)
        && let Some(place) = flat::words(text, size)
    {
        return Scan::only(place);
    }
    if candidates.is_empty()
        && let Some(place) = runs::whole_file(text, dialect)
    {
        return Scan::only(place);
    }
    keep_mazes(&candidates)
}

/// The candidates of whichever syntax finds the candidate with the highest score.
fn in_best_syntax(text: &str, dialect: &Dialect) -> Vec<Candidate> {
    let margins = Margins::of(dialect);
    let has_spaced_cells = margins != Margins::Nothing && dialect.legend().is_all_characters();
    let kinds: &[CellSpacing] = if has_spaced_cells {
        &CellSpacing::ALL
    } else {
        &[CellSpacing::Touching, CellSpacing::Separated]
    };
    let mut best: Vec<Candidate> = Vec::new();
    for syntax in syntaxes(kinds, margins) {
        let attempt = Attempt::new(text, dialect, syntax);
        let top = top_score(&best);
        let (candidates, to_beat) = match syntax.cut {
            // A guessed width must score a quarter more than rows that the text itself marks.
            Cut::Every(_) => (flat::find(attempt), top + top / 4),
            _ => (runs::find(attempt), top),
        };
        if top_score(&candidates) > to_beat && !only_drops_blanks(&candidates, &best) {
            best = candidates;
        }
    }
    best
}

/// Every way of writing a grid, with these `kinds` of spacing in lines and strings. If two syntaxes
/// score the same, the earlier one wins.
pub(super) fn syntaxes(kinds: &[CellSpacing], margins: Margins) -> Vec<Syntax> {
    let mut all = vec![(Container::Lists, Cut::Whole), (Container::Lists, Cut::AtLineEnds)];
    for &cells in kinds {
        all.push((Container::Strings(cells), Cut::Whole));
        all.push((Container::Lines(cells), Cut::Whole));
    }
    all.push((Container::Lists, Cut::UNKNOWN_WIDTH));
    all.push((Container::Strings(CellSpacing::Touching), Cut::UNKNOWN_WIDTH));
    all.into_iter().map(|(source, cut)| Syntax { source, cut, margins }).collect()
}

/// Whether splitting at white space scores higher only because it drops blank cells. Rows with
/// blank cells then come out short and may be trimmed away, which can leave a better border. Such a
/// reading wins only if it also has more known symbols.
fn only_drops_blanks(separated: &[Candidate], spaced: &[Candidate]) -> bool {
    let (Some(separated), Some(spaced)) = (top(separated), top(spaced)) else {
        return false;
    };
    let is_same_source = matches!(
        (separated.place.syntax.source, spaced.place.syntax.source),
        (Container::Lines(CellSpacing::Separated), Container::Lines(CellSpacing::Spaced))
            | (Container::Strings(CellSpacing::Separated), Container::Strings(CellSpacing::Spaced))
    );
    is_same_source && separated.weight() <= spaced.weight()
}

fn top(candidates: &[Candidate]) -> Option<&Candidate> {
    candidates.iter().max_by_key(|candidate| candidate.score())
}

fn top_score(candidates: &[Candidate]) -> usize {
    top(candidates).map_or(0, Candidate::score)
}

/// Drops the sprites and tables that are written in the same way as the mazes.
fn keep_mazes(candidates: &[Candidate]) -> Scan {
    let Some(top) = top(candidates) else {
        return Scan::default();
    };
    let is_maze = |candidate: &&Candidate| {
        candidate.score() == top.score()
            || candidate.is_like_a_maze()
            || candidate.is_sibling_of(top)
    };
    let mazes = without_sprites(candidates.iter().filter(is_maze).collect());
    // Mazes with many unknown symbols are kept only if the file has no better one.
    let has_known_one = mazes.iter().any(|candidate| candidate.has_known_symbols());
    let (kept, strange): (Vec<_>, Vec<_>) =
        mazes.into_iter().partition(|candidate| candidate.has_known_symbols() || !has_known_one);
    let passed_over = strange.iter().chain(kept.iter().skip(MOST_MAZES));
    Scan {
        mazes: kept.iter().take(MOST_MAZES).map(|candidate| candidate.place).collect(),
        passed_over: passed_over.map(|candidate| candidate.start).collect(),
    }
}

/// Drops the grids that are like sprites, unless they are all that the file has. A grid with just
/// the size of a clear maze is another level, whatever it looks like.
fn without_sprites(mut grids: Vec<&Candidate>) -> Vec<&Candidate> {
    let size = |grid: &&Candidate| (grid.size.width, grid.size.height);
    let maze_sizes: BTreeSet<_> =
        grids.iter().filter(|grid| !grid.is_like_a_sprite()).map(size).collect();
    grids.retain(|grid| maze_sizes.is_empty() || maze_sizes.contains(&size(grid)));
    grids
}

impl Scan {
    fn only(place: Place) -> Self {
        Self { mazes: vec![place], passed_over: Vec::new() }
    }
}

#[cfg(test)]
mod tests;
