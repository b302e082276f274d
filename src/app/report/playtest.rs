//! The outcome of a playtest, for people and as JSON.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use anstyle::AnsiColor::{Black, Blue, BrightWhite, Green, Red, Yellow};
use anstyle::Style;
use serde::Serialize;

use super::game::PosJson;
use super::solution::{MOST_CELLS_LISTED, VerdictFields, verdict};
use super::why::why;
use super::{Human, to_json};
use crate::game::engine::Moves;
use crate::game::playtest::{Estimate, Players, Playtest, PlaytestResult, Replay, Statistics};
use crate::map::draft::Tile;
use crate::map::grid::Pos;
use crate::support::text::{count, short_list, thousands};

/// A larger map's heat map would be more than a few screens.
const MOST_ROWS_DRAWN: usize = 128;
/// A command with more characters of moves than this would bury the report.
const LONGEST_MOVES: usize = 240;
const WIDEST_TEXT: usize = 80;
const DEADLIEST_NAMED: usize = 3;
/// The lowest level of heat, on the scale from 1 to 9, that is drawn in red.
const HOT: u8 = 5;

/// Makes the command that plays some moves with a seed.
pub(crate) type MakeCommand<'a> = &'a dyn Fn(u64, &Moves) -> String;

/// The figures and the reasons come first, and the command that replays a win comes last.
pub(crate) fn playtest(
    test: &Playtest,
    outcome: &PlaytestResult,
    human: Human,
    [replay_death, replay_win]: [MakeCommand; 2],
) -> String {
    let statistics = &outcome.statistics;
    let short_command = |command: MakeCommand, seed, moves: &Moves| {
        Some(command(seed, moves)).filter(|_| moves.to_string().len() <= LONGEST_MOVES)
    };
    let mut parts = Vec::new();
    if statistics.games > 0 {
        parts.push(figures(test, outcome));
        parts.extend(
            why(statistics).map(|text| textwrap::fill(&text, human.width.min(WIDEST_TEXT)) + "\n"),
        );
        parts.push(heat_map(test, statistics, human));
    } else if matches!(statistics.players, Players::People(_)) {
        parts.push("No run code is for this map under these rules.\n".into());
    }
    if let Some(Replay { seed, moves }) = &statistics.typical_death {
        parts.push(match short_command(replay_death, *seed, moves) {
            Some(command) => format!("To watch a typical death:\n{command} --show\n"),
            None => "To watch a typical death, add --show to this command.\n".into(),
        });
    }
    parts.push(match &outcome.solution {
        Some(solution) => {
            verdict(solution, |moves| short_command(replay_win, solution.seed, moves))
        }
        None => "No verdict: these rules cannot be won.\n".to_owned(),
    });
    parts.join("\n")
}

fn figures(test: &Playtest, outcome: &PlaytestResult) -> String {
    let statistics = &outcome.statistics;
    let mut lines = vec![("Deaths per game", estimate(statistics.deaths_per_game, two_places))];
    if let Some(deaths) = statistics.deaths_per_board {
        lines.push(("Deaths per board", two_places(deaths)));
    }
    if let Some(deaths) = statistics.deaths_per_minute {
        lines.push(("Deaths per minute", two_places(deaths)));
    }
    let [won, lost, stopped] =
        [statistics.wins, statistics.losses, statistics.unfinished].map(thousands);
    let how = match statistics.players {
        Players::Bot(_) => "stopped at the limit",
        Players::People(_) => "ended early",
    };
    lines.push(("Games", format!("{won} won, {lost} lost, {stopped} {how}")));
    if outcome.solution.is_some() {
        let percent = |share| format!("{:.1}%", 100.0 * share);
        let is_of_some = statistics.unfinished > 0 && statistics.win_rate().is_some();
        let of_what = if is_of_some { " of the finished games" } else { "" };
        lines.push(("Win rate", estimate(statistics.win_rate(), percent) + of_what));
    }
    let mut length = count(statistics.median_steps as usize, "step");
    if test.rules.is_real_time() {
        length += &format!(" ({} s)", statistics.median_time.as_secs());
    }
    lines.push(("Median length", length));
    if test.rules.has_score() {
        lines.push(("Median score", thousands(statistics.median_score as usize)));
    }
    if statistics.powered_share > 0.0 {
        lines
            .push(("Under power", format!("{:.0}% of the time", 100.0 * statistics.powered_share)));
    }
    if !statistics.deaths.is_empty() {
        lines.push(("Deadliest cells", deadliest(statistics)));
    }
    let cells = count(test.maze.in_play().len(), "open cell");
    let unvisited = thousands(statistics.unvisited.len());
    lines.push(("No ghost visited", format!("{unvisited} of {cells}")));
    if let Some(places) = &statistics.hiding_places {
        let named = short_list(places.iter().map(|pos| pos.to_string()), DEADLIEST_NAMED);
        lines.push(("Hiding places", if places.is_empty() { "none".into() } else { named }));
    }
    let lines: String =
        lines.iter().map(|(name, value)| format!("  {name:17} {value}\n")).collect();
    let games = count(statistics.games, "game");
    match statistics.players {
        Players::Bot(skill) => {
            let (bot, seed) = (skill.into_str(), test.seed);
            format!("A {bot} bot played {games}, with the seeds from {seed} on:\n{lines}")
        }
        Players::People(_) => format!("People played {games}:\n{lines}"),
    }
}

fn deadliest(statistics: &Statistics) -> String {
    let mut cells: Vec<_> = statistics.deaths.iter().collect();
    cells.sort_by_key(|(_, deaths)| Reverse(**deaths));
    let cells = cells.iter().take(DEADLIEST_NAMED).map(|(pos, deaths)| format!("{pos} ({deaths})"));
    cells.collect::<Vec<_>>().join(", ")
}

fn estimate(estimate: Option<Estimate>, number: impl Fn(f64) -> String) -> String {
    let Some(Estimate { value, interval: (low, high) }) = estimate else {
        return "not known, since no game was finished".into();
    };
    format!("{} (95% interval: {} to {})", number(value), number(low), number(high))
}

pub(super) fn two_places(number: f64) -> String {
    format!("{number:.2}")
}

fn heat_map(test: &Playtest, statistics: &Statistics, human: Human) -> String {
    let size = test.maze.size();
    if size.width > human.width || size.height > MOST_ROWS_DRAWN {
        return format!(
            "The {size} map is too large to draw here; the editor shows the deaths on it.\n"
        );
    }
    let heat = statistics.heat();
    let wall = if human.appearance.unicode { '█' } else { '#' };
    let has_wide_cells = 2 * size.width <= human.width;
    let mut text = String::new();
    for (pos, tile) in test.maze.cells() {
        let (symbol, style) = match (heat.get(&pos), tile) {
            (Some(&level @ HOT..), _) => (char::from(b'0' + level), BrightWhite.on(Red).bold()),
            (Some(&level), _) => (char::from(b'0' + level), Black.on(Yellow)),
            (_, Tile::Wall) => (wall, Blue.on_default()),
            (_, Tile::Pacman | Tile::Den | Tile::Door) => (tile.symbol(), Style::new().bold()),
            _ if statistics.unvisited.contains(pos) => ('-', Green.on_default()),
            _ => (' ', Style::new()),
        };
        let mut cell = String::from(symbol);
        if has_wide_cells {
            cell.push(if tile == Tile::Wall { wall } else { ' ' });
        }
        text += &human.appearance.styled(&cell, style);
        if pos.column() == size.width {
            text.push('\n');
        }
    }
    text + "1 to 9: deaths, from the fewest to the most    -: no ghost ever came\n"
}

/// `file` is `None` for the built-in maze.
pub(crate) fn playtest_json(file: Option<&str>, outcome: &PlaytestResult) -> String {
    #[derive(Serialize)]
    struct PlaytestJson<'a, T> {
        file: Option<&'a str>,
        #[serde(flatten)]
        results: T,
    }
    to_json(&PlaytestJson { file, results: results(outcome) }) + "\n"
}

pub(super) fn results(outcome: &PlaytestResult) -> impl Serialize {
    #[derive(Serialize)]
    struct Results {
        #[serde(flatten)]
        verdict: VerdictFields,
        deaths_per_game: f64,
        deaths_interval: (f64, f64),
        deaths_per_board: f64,
        deaths_per_minute: Option<f64>,
        games: usize,
        wins: usize,
        losses: usize,
        unfinished: usize,
        step_limit: u64,
        win_rate: f64,
        win_interval: (f64, f64),
        median_steps: u64,
        median_score: u64,
        deaths: Vec<Deaths>,
        unvisited_count: usize,
        unvisited: Vec<PosJson>,
        deaths_by_ghost: BTreeMap<String, usize>,
        deaths_by_cause: BTreeMap<&'static str, usize>,
        powered_share: f64,
        hiding_places: Option<Vec<PosJson>>,
        typical_death: Option<TypicalDeath>,
        #[serde(flatten)]
        unused: Option<UnusedRuns>,
    }
    #[derive(Serialize)]
    struct UnusedRuns {
        runs_left_out: usize,
        runs_unreadable: usize,
    }
    #[derive(Serialize)]
    struct TypicalDeath {
        seed: u64,
        moves: String,
    }
    #[derive(Serialize)]
    struct Deaths {
        #[serde(flatten)]
        place: PosJson,
        count: usize,
    }
    let statistics = &outcome.statistics;
    let [deaths, wins] =
        [statistics.deaths_per_game, statistics.win_rate()].map(Option::unwrap_or_default);
    let at_cell = |(&pos, &count): (&Pos, &usize)| Deaths { place: pos.into(), count };
    Results {
        verdict: outcome.solution.as_ref().map(VerdictFields::of).unwrap_or_default(),
        deaths_per_game: deaths.value,
        deaths_interval: deaths.interval,
        deaths_per_board: statistics.deaths_per_board.unwrap_or(0.0),
        deaths_per_minute: statistics.deaths_per_minute,
        games: statistics.games,
        wins: statistics.wins,
        losses: statistics.losses,
        unfinished: statistics.unfinished,
        step_limit: statistics.step_limit,
        win_rate: wins.value,
        win_interval: wins.interval,
        median_steps: statistics.median_steps,
        median_score: statistics.median_score,
        deaths: statistics.deaths.iter().map(at_cell).collect(),
        unvisited_count: statistics.unvisited.len(),
        unvisited: statistics.unvisited.iter().take(MOST_CELLS_LISTED).map(PosJson::from).collect(),
        deaths_by_ghost: statistics.deaths_by_ghost.clone(),
        deaths_by_cause: statistics
            .deaths_by_cause
            .iter()
            .map(|(cause, count)| (cause.into_str(), *count))
            .collect(),
        powered_share: statistics.powered_share,
        unused: match statistics.players {
            Players::Bot(_) => None,
            Players::People(unused) => Some(UnusedRuns {
                runs_left_out: unused.left_out,
                runs_unreadable: unused.unreadable,
            }),
        },
        hiding_places: statistics
            .hiding_places
            .as_ref()
            .map(|cells| cells.iter().take(MOST_CELLS_LISTED).map(PosJson::from).collect()),
        typical_death: statistics
            .typical_death
            .as_ref()
            .map(|Replay { seed, moves }| TypicalDeath { seed: *seed, moves: moves.to_string() }),
    }
}
