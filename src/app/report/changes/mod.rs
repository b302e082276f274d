//! What a change did to a maze, for people and as JSON.
//!
//! A [`Review`] joins the [`Comparison`] of two versions with the problems and playtests of each.
//! [`review`] describes it in words under a [`drawing`], and [`reviews_json`] gives it to tools.

mod drawing;
mod json;

pub(crate) use json::reviews_json;

use super::Human;
use super::playtest::two_places;
use super::solution::{finding, winnable};
use crate::design::compare::{Comparison, Pair, Problem};
use crate::game::playtest::PlaytestResult;
use crate::game::solve::Verdict;
use crate::map::dialect::quote;
use crate::map::draft::Tile;
use crate::map::grid::{Pos, Size};
use crate::support::text::{count, thousands, visible};

/// The most places, or problems, that one list names.
const MOST_LISTED: usize = 8;

pub(crate) struct Review {
    /// The maze's index in each file, if either file holds several mazes.
    pub mazes: Option<Pair>,
    pub comparison: Comparison,
    /// The problems that only the new maze has, and those that only the old one had.
    pub came: Vec<Problem>,
    pub went: Vec<Problem>,
    /// With `--playtest`, the old and new results. A maze that cannot be played has `None`.
    pub playtests: Option<[Option<PlaytestResult>; 2]>,
}

/// `names` are those of the old and the new file.
pub(crate) fn review(review: &Review, names: [&str; 2], human: Human) -> String {
    let comparison = &review.comparison;
    let name = |file: &str, index: Option<usize>| match index {
        Some(index) => format!("{}, maze {}", visible(file), index + 1),
        None => visible(file),
    };
    let old = name(names[0], review.mazes.and_then(|mazes| mazes.old));
    let new = name(names[1], review.mazes.and_then(|mazes| mazes.new));
    let mut parts = if comparison.is_same() {
        vec![format!("{new} is the same maze as {old}.\n")]
    } else {
        let [before, after] = [&comparison.old, &comparison.new].map(|maze| size(maze.size()));
        let heading = format!("--- {old}: {before}\n+++ {new}: {after}\n");
        vec![heading + &drawing::draw(comparison, human), wrapped(&changes(comparison), human)]
    };
    if !(comparison.is_same() && review.came.is_empty() && review.went.is_empty()) {
        parts.push(wrapped(&problems(review), human));
    }
    if let Some([before, after]) = &review.playtests {
        let before = format!("Before: {}", playtest(before.as_ref()));
        let after = format!("After:  {}", playtest(after.as_ref()));
        parts.push(wrapped(&[before, after], human));
    }
    parts.join("\n")
}

fn wrapped(lines: &[String], human: Human) -> String {
    let options = textwrap::Options::new(human.width).subsequent_indent("    ");
    lines.iter().map(|line| textwrap::fill(line, &options) + "\n").collect()
}

fn size(size: Size) -> String {
    if size.area() == 0 { "nothing".to_owned() } else { size.to_string() }
}

fn changes(comparison: &Comparison) -> Vec<String> {
    if comparison.old.size().area() == 0 {
        return vec!["+ the whole maze is new".to_owned()];
    }
    if comparison.new.size().area() == 0 {
        return vec!["- the whole maze is gone".to_owned()];
    }
    [rows_and_columns(comparison), repainted_cells(comparison)].concat()
}

/// Describes the rows and columns that were inserted or deleted.
fn rows_and_columns(comparison: &Comparison) -> Vec<String> {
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
    lines
}

/// A line for each pair of an old and a new tile, in the order in which they are met.
fn repainted_cells(comparison: &Comparison) -> Vec<String> {
    let mut kinds: Vec<([String; 2], Vec<Pos>)> = Vec::new();
    for spot in comparison.cells() {
        let (Some(_), Some(pos)) = (spot.old, spot.new) else {
            continue;
        };
        let names = match comparison.changed_symbols(spot) {
            Some(symbols) => symbols.map(|symbol| quote(&symbol)),
            None => comparison.letters_at(spot).map(noun),
        };
        match kinds.iter_mut().find(|(kind, _)| *kind == names) {
            Some((_, places)) => places.push(pos),
            None => kinds.push((names, vec![pos])),
        }
    }
    let line = |([old, new], places): ([String; 2], Vec<Pos>)| {
        let cells = count(places.len(), "cell");
        let places = some_of(places.iter().map(Pos::to_string));
        format!("< {old} to {new}, {cells}: {places}")
    };
    kinds.into_iter().map(line).collect()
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
        for Problem { diagnostic, cells } in problems.iter().take(MOST_LISTED) {
            let place = cells.first().map(|pos| format!(" at {pos}")).unwrap_or_default();
            let (heading, message) = (diagnostic.heading(), diagnostic.message());
            lines.push(format!("{verb}: {heading}{place}: {message}"));
        }
        if problems.len() > MOST_LISTED {
            lines.push(format!("{verb}: {} more", thousands(problems.len() - MOST_LISTED)));
        }
    }
    if lines.is_empty() { vec!["No problem was added or removed.".to_owned()] } else { lines }
}

fn playtest(outcome: Option<&PlaytestResult>) -> String {
    let Some(PlaytestResult { solution, statistics }) = outcome else {
        return "it cannot be played".to_owned();
    };
    let deaths = statistics.deaths_per_game.map(|deaths| {
        let [value, low, high] =
            [deaths.value, deaths.interval.0, deaths.interval.1].map(two_places);
        let per_board =
            statistics.deaths_per_board.map(|it| format!(", {} per board", two_places(it)));
        format!("{value} deaths per game ({low} to {high}){}", per_board.unwrap_or_default())
    });
    let verdict = solution.as_ref().map(|solution| {
        let (seed, finding) = (solution.seed, finding(solution));
        match solution.verdict {
            Verdict::Yes(_) => format!("with seed {seed}, {finding}"),
            _ => format!("winnable with seed {seed}: {}, {finding}", winnable(solution)),
        }
    });
    let parts: Vec<String> = [deaths, verdict].into_iter().flatten().collect();
    if parts.is_empty() { "no game was finished".to_owned() } else { parts.join("; ") }
}
