//! What a change did to a maze, as JSON.

use serde::Serialize;

use super::Review;
use crate::compare::{Alignment, Problem};
use crate::named::Named;
use crate::report::game::Place;
use crate::report::playtest::results;
use crate::report::to_json;

/// An object or, for files of several mazes, an array of them.
pub(crate) fn reviews_json(reviews: &[Review]) -> String {
    match reviews {
        [only] => to_json(&record(only)) + "\n",
        all => to_json(&all.iter().map(record).collect::<Vec<_>>()) + "\n",
    }
}

#[derive(Serialize)]
struct Record<'a, Results> {
    #[serde(skip_serializing_if = "Option::is_none")]
    maze: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    old_maze: Option<usize>,
    same: bool,
    cells: Vec<Cell>,
    rows: Lines,
    columns: Lines,
    came: Vec<ProblemRecord<'a>>,
    went: Vec<ProblemRecord<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    playtest: Option<Playtests<Results>>,
}

#[derive(Serialize)]
struct Cell {
    #[serde(flatten)]
    place: Option<Place>,
    old: Option<char>,
    new: Option<char>,
    #[serde(skip_serializing_if = "Option::is_none")]
    symbols: Option<[String; 2]>,
}

/// Numbered from 1.
#[derive(Serialize)]
struct Lines {
    inserted: Vec<usize>,
    deleted: Vec<usize>,
}

#[derive(Serialize)]
struct ProblemRecord<'a> {
    code: &'static str,
    severity: &'static str,
    message: &'a str,
    #[serde(flatten)]
    place: Option<Place>,
}

#[derive(Serialize)]
struct Playtests<Results> {
    old: Option<Results>,
    new: Option<Results>,
}

fn record(review: &Review) -> impl Serialize {
    let comparison = &review.comparison;
    let cells = comparison.cells().map(|spot| {
        let [old, new] = comparison.letters_at(spot);
        let symbols = comparison.changed_symbols(spot).map(|both| both.map(String::from));
        Cell { place: spot.new.or(spot.old).map(Place::from), old, new, symbols }
    });
    Record {
        maze: review.mazes.and_then(|mazes| mazes.new.or(mazes.old)).map(|index| index + 1),
        old_maze: review.mazes.and_then(|mazes| mazes.old).map(|index| index + 1),
        same: comparison.is_same(),
        cells: cells.collect(),
        rows: lines(&comparison.rows),
        columns: lines(&comparison.columns),
        came: review.came.iter().map(problem).collect(),
        went: review.went.iter().map(problem).collect(),
        playtest: review.playtests.as_ref().map(|[old, new]| Playtests {
            old: old.as_ref().map(results),
            new: new.as_ref().map(results),
        }),
    }
}

fn lines(alignment: &Alignment) -> Lines {
    let from_one = |indices: Vec<usize>| indices.iter().map(|index| index + 1).collect();
    Lines { inserted: from_one(alignment.inserted()), deleted: from_one(alignment.deleted()) }
}

fn problem(Problem { diagnostic, cells }: &Problem) -> ProblemRecord<'_> {
    ProblemRecord {
        code: diagnostic.code(),
        severity: diagnostic.severity().name(),
        message: diagnostic.message(),
        place: cells.first().copied().map(Place::from),
    }
}
