//! What a change did to a maze, as JSON.

use serde::Serialize;

use super::Review;
use crate::app::report::game::PosJson;
use crate::app::report::playtest::results;
use crate::app::report::to_json;
use crate::design::compare::{Alignment, Problem};

/// An object or, for files of several mazes, an array of them.
pub(crate) fn reviews_json(reviews: &[Review]) -> String {
    match reviews {
        [only] => to_json(&record(only)) + "\n",
        all => to_json(&all.iter().map(record).collect::<Vec<_>>()) + "\n",
    }
}

#[derive(Serialize)]
struct ReviewJson<'a, Results> {
    #[serde(skip_serializing_if = "Option::is_none")]
    maze: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    old_maze: Option<usize>,
    same: bool,
    cells: Vec<ChangedCellJson>,
    rows: LinesJson,
    columns: LinesJson,
    came: Vec<ProblemJson<'a>>,
    went: Vec<ProblemJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    playtest: Option<PlaytestsJson<Results>>,
}

#[derive(Serialize)]
struct ChangedCellJson {
    #[serde(flatten)]
    place: Option<PosJson>,
    old: Option<char>,
    new: Option<char>,
    #[serde(skip_serializing_if = "Option::is_none")]
    symbols: Option<[String; 2]>,
}

/// Numbered from 1.
#[derive(Serialize)]
struct LinesJson {
    inserted: Vec<usize>,
    deleted: Vec<usize>,
}

#[derive(Serialize)]
struct ProblemJson<'a> {
    code: &'static str,
    severity: &'static str,
    message: &'a str,
    #[serde(flatten)]
    place: Option<PosJson>,
}

#[derive(Serialize)]
struct PlaytestsJson<Results> {
    old: Option<Results>,
    new: Option<Results>,
}

fn record(review: &Review) -> impl Serialize {
    let comparison = &review.comparison;
    let cells = comparison.cells().map(|spot| {
        let [old, new] = comparison.letters_at(spot);
        let symbols = comparison.changed_symbols(spot).map(|both| both.map(String::from));
        ChangedCellJson { place: spot.new.or(spot.old).map(PosJson::from), old, new, symbols }
    });
    ReviewJson {
        maze: review.mazes.and_then(|mazes| mazes.new.or(mazes.old)).map(|index| index + 1),
        old_maze: review.mazes.and_then(|mazes| mazes.old).map(|index| index + 1),
        same: comparison.is_same(),
        cells: cells.collect(),
        rows: lines(&comparison.rows),
        columns: lines(&comparison.columns),
        came: review.came.iter().map(problem).collect(),
        went: review.went.iter().map(problem).collect(),
        playtest: review.playtests.as_ref().map(|[old, new]| PlaytestsJson {
            old: old.as_ref().map(results),
            new: new.as_ref().map(results),
        }),
    }
}

fn lines(alignment: &Alignment) -> LinesJson {
    let from_one = |indices: Vec<usize>| indices.iter().map(|index| index + 1).collect();
    LinesJson { inserted: from_one(alignment.inserted()), deleted: from_one(alignment.deleted()) }
}

fn problem(Problem { diagnostic, cells }: &Problem) -> ProblemJson<'_> {
    ProblemJson {
        code: diagnostic.code(),
        severity: diagnostic.severity().into(),
        message: diagnostic.message(),
        place: cells.first().copied().map(PosJson::from),
    }
}
