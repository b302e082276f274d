//! The playtests of several maps, as a table and as JSON.

use std::collections::BTreeSet;

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::playtest::{results, two_places};
use super::solution::winnable;
use super::{Human, to_json};
use crate::game::playtest::{Estimate, Players, PlaytestResult, Statistics};
use crate::game::solve::Solution;
use crate::map::grid::Size;
use crate::support::text::{count, thousands};

/// The shortest and the longest that a full bar can be. It takes the room that is left.
const BAR: std::ops::RangeInclusive<usize> = PER_MINUTE.len()..=24;
/// A full bar stands for at least this many deaths, so that a rare death does not look serious.
const LEAST_FULL_BAR: f64 = 1.0;
/// However narrow the terminal, names are not cut shorter than this.
const SHORTEST_NAME: usize = 20;
const ELLIPSIS: &str = "...";
/// Shown in a table cell that has no value.
const DASH: &str = "-";
const PER_BOARD: &str = "per board";
const PER_MINUTE: &str = "per minute";
const GAP: &str = "  ";

/// One of several mazes that were tested together.
pub(crate) struct Tested {
    /// Short, and safe for a terminal.
    pub name: String,
    pub file: String,
    pub maze: usize,
    pub size: Size,
    pub errors: usize,
    pub warnings: usize,
    pub rule_set: String,
    /// `None` if it cannot be played.
    pub outcome: Option<PlaytestResult>,
}

#[derive(Clone, Copy)]
pub(super) enum Align {
    Left,
    Right,
}

/// `all` must not be empty.
pub(crate) fn playtest_table(
    all: &[Tested],
    players: Players,
    campaign: Option<Estimate>,
    human: Human,
) -> String {
    let shared_rules = shared_rule_set(all);
    let column = |title, align, cell: fn(&Tested) -> Option<String>| {
        aligned(title, all.iter().map(|map| cell(map).unwrap_or_else(|| DASH.to_owned())), align)
    };
    let mut columns = vec![column("Size", Align::Left, |map| Some(map.size.to_string()))];
    if shared_rules.is_none() {
        columns.push(column("Rules", Align::Left, |map| Some(map.rule_set.clone())));
    }
    if seeds(all).len() > 1 {
        columns.push(column("Seed", Align::Right, |map| Some(solution(map)?.seed.to_string())));
    }
    if matches!(players, Players::People(_)) {
        columns.push(column("Games", Align::Right, |map| Some(thousands(statistics(map)?.games))));
    }
    columns.extend([
        column("Problems", Align::Left, |map| Some(problems(map))),
        column("Verdict", Align::Left, verdict),
        column("Steps", Align::Right, steps),
        column("Won", Align::Right, won),
        column("Deaths", Align::Right, |map| deaths(map).map(two_places)),
    ]);
    let mut lines = named_lines(all, columns, human);
    add_bars(&mut lines, all, human);
    let table: String = lines.iter().map(|line| format!("{}\n", line.trim_end())).collect();
    let chance = campaign.map(|Estimate { value, interval: (low, high) }| {
        let [value, low, high] = [value, low, high].map(|share| (100.0 * share).round());
        format!(
            "\nChance of finishing the whole campaign: {value}% (95% interval: {low}% to {high}%)\n"
        )
    });
    table
        + "\n"
        + &textwrap::fill(&footnote(all, players, shared_rules), human.width)
        + "\n"
        + &chance.unwrap_or_default()
}

fn shared_rule_set(all: &[Tested]) -> Option<&str> {
    let first = all.first()?.rule_set.as_str();
    all.iter().all(|tested| tested.rule_set == first).then_some(first)
}

fn seeds(all: &[Tested]) -> BTreeSet<u64> {
    all.iter().filter_map(solution).map(|solution| solution.seed).collect()
}

/// The titles, and a line for each map. Names are cut to leave room for the `columns` and a bar.
fn named_lines(all: &[Tested], columns: Vec<Vec<String>>, human: Human) -> Vec<String> {
    let taken: usize = columns.iter().map(|cells| cells[0].width()).sum();
    let for_names = human.width.saturating_sub(taken + GAP.len() + BAR.start()).max(SHORTEST_NAME);
    let names = all.iter().map(|tested| shortened(&tested.name, for_names));
    let mut lines = aligned("Map", names, Align::Left);
    for cells in columns {
        for (line, cell) in lines.iter_mut().zip(cells) {
            *line += &cell;
        }
    }
    lines
}

fn add_bars(lines: &mut [String], all: &[Tested], human: Human) {
    let room = human.width.saturating_sub(lines[0].width()).clamp(*BAR.start(), *BAR.end());
    let is_timed =
        |tested: &Tested| statistics(tested).is_some_and(|all| all.deaths_per_minute.is_some());
    let are_all_timed = all.iter().any(is_timed)
        && all.iter().all(|tested| is_timed(tested) || tested.outcome.is_none());
    // Deaths per minute cannot be compared with deaths per board, so among those they get no bar.
    let has_bar = |tested: &&Tested| is_timed(tested) == are_all_timed;
    let most = all.iter().filter(has_bar).filter_map(deaths).fold(LEAST_FULL_BAR, f64::max);
    lines[0] += if are_all_timed { PER_MINUTE } else { PER_BOARD };
    for (line, tested) in lines[1..].iter_mut().zip(all) {
        if has_bar(&tested) {
            *line += &bar(deaths(tested).unwrap_or(0.0) / most * room as f64, human);
        } else if is_timed(tested) {
            *line += PER_MINUTE;
        }
    }
}

/// The title and the cells of a column, padded to one width and followed by the gap.
pub(super) fn aligned(
    title: &str,
    cells: impl Iterator<Item = String>,
    align: Align,
) -> Vec<String> {
    let cells: Vec<String> = [title.to_owned()].into_iter().chain(cells).collect();
    let width = cells.iter().map(|cell| cell.width()).max().unwrap_or(0);
    let pad = |cell: String| {
        let padding = " ".repeat(width - cell.width());
        match align {
            Align::Left => cell + &padding + GAP,
            Align::Right => padding + &cell + GAP,
        }
    };
    cells.into_iter().map(pad).collect()
}

/// Drops the start of `name`, since the end of a path is the most informative part.
fn shortened(name: &str, width: usize) -> String {
    if name.width() <= width {
        return name.to_owned();
    }
    let mut ends = name.char_indices().map(|(at, _)| &name[at..]);
    let end = ends.find(|end| ELLIPSIS.len() + end.width() <= width).unwrap_or_default();
    format!("{ELLIPSIS}{end}")
}

fn footnote(all: &[Tested], players: Players, shared_rules: Option<&str>) -> String {
    let games = || all.iter().filter_map(statistics).map(|statistics| statistics.games);
    let [fewest, most] = [games().min(), games().max()].map(Option::unwrap_or_default);
    let times = if fewest < most {
        format!("{} to {} times", thousands(fewest), thousands(most))
    } else {
        count(most, "time")
    };
    let rules = shared_rules.map(|rules| format!(" under {rules}")).unwrap_or_default();
    let verdicts = match Vec::from_iter(seeds(all))[..] {
        [] => String::new(),
        [seed] => format!(" Each verdict holds for one seed, {seed}."),
        _ => " Each verdict holds for one seed.".to_owned(),
    };
    let games = match players {
        Players::Bot(skill) => {
            format!(
                "A {} bot played each map {times}{rules}, as one level of the set.",
                skill.into_str()
            )
        }
        Players::People(_) if most == 0 => format!("No run code is for these maps{rules}."),
        Players::People(_) => format!("People played each map {times}{rules}."),
    };
    let more = "Name one map to get a full report.";
    let winnable = all.iter().filter_map(statistics).filter(|it| it.deaths_per_minute.is_none());
    let stopped = match winnable.map(|it| it.unfinished).sum() {
        0 => String::new(),
        games => format!(" Won leaves out {} that did not finish.", count(games, "game")),
    };
    format!("{games}{stopped}{verdicts} <= marks a win that may not be the shortest. {more}")
}

/// With Unicode, the bar is accurate to an eighth of a character.
fn bar(length: f64, human: Human) -> String {
    if !human.appearance.unicode {
        return "#".repeat(length.round() as usize);
    }
    let eighths = (length * 8.0).round() as usize;
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}

fn problems(tested: &Tested) -> String {
    match (tested.errors, tested.warnings) {
        (0, 0) => "none".to_owned(),
        (0, warnings) => count(warnings, "warning"),
        (errors, _) => count(errors, "error"),
    }
}

fn verdict(tested: &Tested) -> Option<String> {
    let word = if tested.outcome.is_some() { winnable(solution(tested)?) } else { "broken" };
    Some(word.to_owned())
}

fn steps(tested: &Tested) -> Option<String> {
    let solution = solution(tested)?;
    let sign = if solution.is_shortest() { "" } else { "<=" };
    Some(format!("{sign}{}", thousands(solution.steps()?)))
}

/// Rules that cannot be won have no solution, and no rate of wins to show.
fn won(tested: &Tested) -> Option<String> {
    let rate = solution(tested).and(statistics(tested))?.win_rate()?;
    // Rounded down, so that 100% means every game. In floating point 100 * 0.29 is just under 29,
    // hence the nudge.
    Some(format!("{}%", (100.0 * rate.value + 1e-9).floor()))
}

/// Deaths per board or per minute. Deaths per game are capped by the lives, so hard maps would tie.
fn deaths(tested: &Tested) -> Option<f64> {
    let statistics = statistics(tested)?;
    statistics.deaths_per_board.or(statistics.deaths_per_minute)
}

fn statistics(tested: &Tested) -> Option<&Statistics> {
    Some(&tested.outcome.as_ref()?.statistics)
}

fn solution(tested: &Tested) -> Option<&Solution> {
    tested.outcome.as_ref()?.solution.as_ref()
}

/// A maze that cannot be played has no results.
pub(crate) fn playtests_json(all: &[Tested], campaign: Option<Estimate>) -> String {
    #[derive(Serialize)]
    struct SetMemberJson<'a, T> {
        file: &'a str,
        maze: usize,
        errors: usize,
        warnings: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        campaign_win_rate: Option<f64>,
        #[serde(flatten)]
        results: Option<T>,
    }
    let entries =
        all.iter().map(|Tested { file, maze, errors, warnings, outcome, .. }| SetMemberJson {
            file,
            maze: *maze,
            errors: *errors,
            warnings: *warnings,
            campaign_win_rate: campaign.filter(|_| outcome.is_some()).map(|chance| chance.value),
            results: outcome.as_ref().map(results),
        });
    to_json(&entries.collect::<Vec<_>>()) + "\n"
}
