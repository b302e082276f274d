//! Finding the mazes in any text, given a legend.
//!
//! The text is read in each [`Syntax`], rows that are mostly the legend's symbols are gathered
//! into runs, and the syntax with the best run wins. A [`Place`] then says where a maze is, so
//! that it is read again after an edit with no judgement, and so cannot vanish under the pen.

mod bare;
mod code;
mod flat;
mod runs;
mod syntax;

use std::ops::Range;

pub(super) use flat::likeliest_width;
use runs::Candidate;
pub(crate) use syntax::Strip;
pub(super) use syntax::{Cells, Cut, Flow, Margins, Source, Syntax};

use super::{Dialect, Legend, Loader, Rows};

/// Each maze costs a pass over the text before it, to count its lines.
const MOST_MAZES: usize = 1000;

/// Where a maze is in a text, and how it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub syntax: Syntax,
    /// As in [`Strip::from`], for the first row. No edit of the maze moves it.
    from: (usize, usize),
    pub rows: usize,
}

#[derive(Default)]
pub(crate) struct Scan {
    /// In the order of the file.
    pub mazes: Vec<Place>,
    /// Where grids begin that are written like those, but with many symbols that the legend lacks.
    pub passed_over: Vec<usize>,
}

pub(crate) fn scan(text: &str, dialect: &Dialect) -> Scan {
    let mut best: Vec<Candidate> = Vec::new();
    for syntax in syntaxes(dialect) {
        let top = top_score(&best);
        let (found, to_beat) = match syntax.cut {
            // Rows that the text itself marks are believed unless another width is far better.
            Cut::Every(_) => (flat::find(text, dialect, syntax), top + top / 4),
            _ => (runs::find(text, dialect, syntax), top),
        };
        if top_score(&found) > to_beat {
            best = found;
        }
    }
    let fits = |size| best.iter().any(|candidate| candidate.size == size);
    let folded = dialect.spec().size.filter(|size| !fits(*size));
    let whole = || best.is_empty().then(|| runs::whole_file(text, dialect)).flatten();
    match folded.and_then(|size| flat::words(text, size)).or_else(whole) {
        Some(place) => Scan { mazes: vec![place], passed_over: Vec::new() },
        None => keep_mazes(&best),
    }
}

impl Place {
    pub(super) fn new(syntax: Syntax, from: (usize, usize), rows: usize) -> Self {
        Self { syntax, from, rows }
    }

    /// Visits each row's cells.
    pub fn read(&self, text: &str, mut visit: impl FnMut(Strip)) {
        let (mut to_skip, mut left) = (self.from.1, self.rows);
        self.syntax.read(text, self.from.0, |strip| {
            if to_skip > 0 {
                to_skip -= 1;
            } else if left > 0 {
                left -= 1;
                visit(strip);
            }
            if left == 0 { Flow::Break(()) } else { Flow::Continue(()) }
        });
    }

    /// This place after an edit has made the maze `width` cells wide and `rows` high.
    pub fn resized(self, width: usize, rows: usize) -> Self {
        let cut =
            if let Cut::Every(_) = self.syntax.cut { Cut::Every(width) } else { self.syntax.cut };
        Self { syntax: Syntax { cut, ..self.syntax }, rows, ..self }
    }

    /// A file that holds nothing but rows of `dialect`, written by [`Self::separator_for`].
    pub fn bare(dialect: &Dialect, rows: usize) -> Self {
        let cells =
            if Self::separator_for(dialect).is_empty() { Cells::Touching } else { Cells::Parted };
        let syntax =
            Syntax { source: Source::Lines(cells), cut: Cut::Whole, margins: margins(dialect) };
        Self { syntax, from: (0, 0), rows }
    }

    /// What stands between the cells of a new file.
    pub fn separator_for(dialect: &Dialect) -> &'static str {
        let legend = dialect.legend();
        match (legend.is_all_characters(), dialect.spec().trailer) {
            (true, None) => "",
            _ if legend.find(" ").is_some() => ",",
            _ => " ",
        }
    }

    /// The text between two rows as a new row should have it.
    pub fn tidy_gap(&self, text: &str, gap: Range<usize>) -> String {
        let gap = &text[gap];
        let plain = if self.syntax.is_in_code() { code::without_comments(gap) } else { gap.into() };
        let lines: Vec<&str> = plain.split_inclusive('\n').collect();
        let is_kept =
            |index: usize| index == 0 || index + 1 == lines.len() && !plain.ends_with('\n');
        let kept = lines
            .iter()
            .enumerate()
            .filter(|(index, line)| is_kept(*index) || !line.trim().is_empty());
        kept.map(|(_, line)| *line).collect()
    }
}

/// Every way of writing that is tried. Of two that read a text alike, the earlier wins.
pub(super) fn syntaxes(dialect: &Dialect) -> Vec<Syntax> {
    let margins = margins(dialect);
    let mut kinds = vec![Cells::Touching, Cells::Parted];
    if margins != Margins::Nothing && dialect.legend().is_all_characters() {
        kinds.insert(0, Cells::Spaced);
    }
    let rows = kinds.iter().flat_map(|cells| [Source::Strings(*cells), Source::Lines(*cells)]);
    let mut all = vec![(Source::Lists, Cut::Whole), (Source::Lists, Cut::AtLineEnds)];
    all.extend(rows.map(|source| (source, Cut::Whole)));
    // The width of a grid that is all in one piece is found later.
    all.extend([Source::Lists, Source::Strings(Cells::Touching)].map(|flat| (flat, Cut::Every(0))));
    all.into_iter().map(|(source, cut)| Syntax { source, cut, margins }).collect()
}

fn margins(dialect: &Dialect) -> Margins {
    let has_space = dialect.legend().find(" ").is_some();
    if has_space && dialect.spec().loader != Loader::Forgiving {
        Margins::Cells(0)
    } else {
        Margins::Nothing
    }
}

fn top_score(candidates: &[Candidate]) -> usize {
    candidates.iter().map(Candidate::score).max().unwrap_or(0)
}

/// Beside a maze, a file may hold sprites and tables that are written just like it.
fn keep_mazes(candidates: &[Candidate]) -> Scan {
    let Some(top) = candidates.iter().max_by_key(|candidate| candidate.score()) else {
        return Scan::default();
    };
    let is_maze = |candidate: &&Candidate| {
        candidate.score() == top.score()
            || candidate.is_like_a_maze()
            || candidate.is_sibling_of(top)
    };
    let mazes = candidates.iter().filter(is_maze);
    let has_known_one = mazes.clone().any(Candidate::is_known);
    let (kept, strange): (Vec<_>, Vec<_>) =
        mazes.partition(|candidate| candidate.is_known() || !has_known_one);
    let strange = strange.iter().chain(kept.iter().skip(MOST_MAZES));
    Scan {
        mazes: kept.iter().take(MOST_MAZES).map(|candidate| candidate.place).collect(),
        passed_over: strange.map(|candidate| candidate.start).collect(),
    }
}

/// What the runs of a text are judged by.
#[derive(Clone, Copy)]
struct Judge<'a> {
    text: &'a str,
    legend: &'a Legend,
    rows: Rows,
    syntax: Syntax,
}

impl<'a> Judge<'a> {
    fn new(text: &'a str, dialect: &'a Dialect, syntax: Syntax) -> Self {
        Self { text, legend: dialect.legend(), rows: dialect.spec().rows, syntax }
    }
}

#[cfg(test)]
mod tests;
