//! What a change did to a maze, for people and as JSON.

mod drawing;

use serde::Serialize;

use super::game::Place;
use super::playtest::{results, two_places};
use super::solution::{finding, winnable};
use super::{Human, to_json};
use crate::compare::{Alignment, Comparison, Problem};
use crate::grid::{Pos, Size};
use crate::map::Tile;
use crate::named::Named;
use crate::playtest::Outcome;
use crate::solve::Verdict;
use crate::text::{count, thousands, visible};

/// Of places, and of problems, that the text names.
const MOST_LISTED: usize = 8;

pub(crate) struct Review {
    /// From 1, in files that hold several.
    pub maze: Option<usize>,
    pub comparison: Comparison,
    pub came: Vec<Problem>,
    pub went: Vec<Problem>,
    /// Before and after, if that was asked for; `None` inside for a maze that cannot be played.
    pub playtests: Option<[Option<Outcome>; 2]>,
}

/// `names` are those of the old and the new file.
pub(crate) fn review(review: &Review, names: [&str; 2], human: Human) -> String {
    let comparison = &review.comparison;
    let maze = review.maze.map(|number| format!(", maze {number}")).unwrap_or_default();
    let [old, new] = names.map(visible);
    let mut parts = if comparison.is_same() {
        vec![format!("{new}{maze} is the same maze as {old}.\n")]
    } else {
        let [before, after] = [&comparison.old, &comparison.new].map(|it| size(it.size()));
        let heading = format!("--- {old}{maze}: {before}\n+++ {new}{maze}: {after}\n");
        vec![heading + &drawing::draw(comparison, human), lines(changes(comparison), human)]
    };
    if !(comparison.is_same() && review.came.is_empty() && review.went.is_empty()) {
        parts.push(lines(problems(review), human));
    }
    if let Some([before, after]) = &review.playtests {
        let told = [("Before:", before), ("After: ", after)];
        parts.push(lines(told.map(|(when, it)| format!("{when} {}", playtest(it))).into(), human));
    }
    parts.join("\n")
}

fn lines(lines: Vec<String>, human: Human) -> String {
    let options = textwrap::Options::new(human.width).subsequent_indent("    ");
    lines.iter().map(|line| textwrap::fill(line, &options) + "\n").collect()
}

fn size(size: Size) -> String {
    if size.area() == 0 { "nothing".to_owned() } else { size.to_string() }
}

fn changes(comparison: &Comparison) -> Vec<String> {
    match [&comparison.old, &comparison.new].map(|letters| letters.size().area()) {
        [0, _] => return vec!["+ the whole maze is new".to_owned()],
        [_, 0] => return vec!["- the whole maze is gone".to_owned()],
        _ => {}
    }
    let mut lines = Vec::new();
    for (noun, alignment) in [("row", &comparison.rows), ("column", &comparison.columns)] {
        for (verb, indices) in
            [("+ inserted", alignment.inserted()), ("- deleted", alignment.deleted())]
        {
            if !indices.is_empty() {
                let numbers = some_of(indices.iter().map(|index| (index + 1).to_string()));
                lines.push(format!("{verb} {}: {numbers}", count(indices.len(), noun)));
            }
        }
    }
    let mut kinds: Vec<([Option<char>; 2], Vec<Pos>)> = Vec::new();
    for spot in comparison.cells() {
        let (Some(pos), letters) = (spot.old.and(spot.new), comparison.letters_at(spot)) else {
            continue;
        };
        match kinds.iter_mut().find(|(kind, _)| *kind == letters) {
            Some((_, places)) => places.push(pos),
            None => kinds.push((letters, vec![pos])),
        }
    }
    for (letters, places) in kinds {
        let ([old, new], cells) = (letters.map(noun), count(places.len(), "cell"));
        let places = some_of(places.iter().map(Pos::to_string));
        lines.push(format!("< {old} to {new}, {cells}: {places}"));
    }
    lines
}

fn noun(letter: Option<char>) -> String {
    match (letter, letter.and_then(Tile::from_letter)) {
        (_, Some(tile)) => tile.noun().to_owned(),
        (Some(letter), None) => format!("`{letter}`"),
        (None, None) => "no cell".to_owned(),
    }
}

fn some_of(items: impl ExactSizeIterator<Item = String>) -> String {
    let more = items.len().saturating_sub(MOST_LISTED);
    let listed = items.take(MOST_LISTED).collect::<Vec<_>>().join(", ");
    if more > 0 { format!("{listed} and {} more", thousands(more)) } else { listed }
}

fn problems(review: &Review) -> Vec<String> {
    let mut lines = Vec::new();
    for (verb, problems) in [("New", &review.came), ("Gone", &review.went)] {
        for Problem { found, cells } in problems.iter().take(MOST_LISTED) {
            let place = cells.first().map(|pos| format!(" at {pos}")).unwrap_or_default();
            let (severity, code) = (found.severity().name(), found.code());
            lines.push(format!("{verb}: {severity}[{code}]{place}: {}", found.message()));
        }
        if problems.len() > MOST_LISTED {
            lines.push(format!("{verb}: {} more", thousands(problems.len() - MOST_LISTED)));
        }
    }
    if lines.is_empty() { vec!["No problem came or went.".to_owned()] } else { lines }
}

fn playtest(outcome: &Option<Outcome>) -> String {
    let Some(Outcome { solution, statistics }) = outcome else {
        return "it cannot be played".to_owned();
    };
    let deaths = statistics.deaths_per_game.map(|deaths| {
        let [value, low, high] =
            [deaths.value, deaths.interval.0, deaths.interval.1].map(two_places);
        format!("{value} deaths per game ({low} to {high})")
    });
    let verdict = solution.as_ref().map(|solution| match solution.verdict {
        Verdict::Yes(_) => finding(solution),
        _ => format!("winnable: {}, {}", winnable(solution), finding(solution)),
    });
    let told: Vec<String> = [deaths, verdict].into_iter().flatten().collect();
    if told.is_empty() { "no game was finished".to_owned() } else { told.join("; ") }
}

/// An object or, for files of several mazes, an array of them.
pub(crate) fn reviews_json(reviews: &[Review]) -> String {
    match reviews {
        [only] => to_json(&record(only)) + "\n",
        all => to_json(&all.iter().map(record).collect::<Vec<_>>()) + "\n",
    }
}

fn record(review: &Review) -> impl Serialize {
    #[derive(Serialize)]
    struct Record<P, T> {
        #[serde(skip_serializing_if = "Option::is_none")]
        maze: Option<usize>,
        same: bool,
        cells: Vec<Cell>,
        rows: Lines,
        columns: Lines,
        came: Vec<P>,
        went: Vec<P>,
        #[serde(skip_serializing_if = "Option::is_none")]
        playtest: Option<Both<T>>,
    }
    #[derive(Serialize)]
    struct Cell {
        #[serde(flatten)]
        place: Option<Place>,
        old: Option<char>,
        new: Option<char>,
    }
    #[derive(Serialize)]
    struct Lines {
        inserted: Vec<usize>,
        deleted: Vec<usize>,
    }
    #[derive(Serialize)]
    struct Both<T> {
        old: Option<T>,
        new: Option<T>,
    }
    let comparison = &review.comparison;
    let cells = comparison.cells().map(|spot| {
        let [old, new] = comparison.letters_at(spot);
        Cell { place: spot.new.or(spot.old).map(Place::from), old, new }
    });
    let from_one = |indices: Vec<usize>| indices.iter().map(|index| index + 1).collect();
    let lines = |it: &Alignment| Lines {
        inserted: from_one(it.inserted()),
        deleted: from_one(it.deleted()),
    };
    Record {
        maze: review.maze,
        same: comparison.is_same(),
        cells: cells.collect(),
        rows: lines(&comparison.rows),
        columns: lines(&comparison.columns),
        came: review.came.iter().map(problem_record).collect(),
        went: review.went.iter().map(problem_record).collect(),
        playtest: review.playtests.as_ref().map(|[old, new]| Both {
            old: old.as_ref().map(results),
            new: new.as_ref().map(results),
        }),
    }
}

fn problem_record(Problem { found, cells }: &Problem) -> impl Serialize {
    #[derive(Serialize)]
    struct Record<'a> {
        code: &'static str,
        severity: &'static str,
        message: &'a str,
        #[serde(flatten)]
        place: Option<Place>,
    }
    let (code, severity) = (found.code(), found.severity().name());
    Record {
        code,
        severity,
        message: found.message(),
        place: cells.first().map(|pos| (*pos).into()),
    }
}
