//! The outcome of a playtest, for people and as JSON.

use std::cmp::Reverse;
use std::fmt::Write;

use serde::Serialize;

use super::game::Place;
use super::{Human, to_json};
use crate::engine::Moves;
use crate::grid::Size;
use crate::map::Tile;
use crate::playtest::{Outcome, Playtest, Statistics, Verdict};
use crate::text::{count, thousands};

/// A larger map's heat map would be more than a few screens.
const MOST_ROWS_DRAWN: usize = 128;
/// A longer command would bury the report; JSON always has the moves.
const LONGEST_COMMAND: usize = 1500;
const MOST_CELLS_LISTED: usize = 10_000;

pub(crate) fn playtest(
    test: &Playtest,
    outcome: &Outcome,
    human: Human,
    command: impl Fn(&Moves) -> String,
) -> String {
    let statistics = &outcome.statistics;
    let mut text = if statistics.games == 0 {
        String::new()
    } else {
        heat_map(test, statistics, human) + "\n" + &figures(test, outcome) + "\n"
    };
    let _ = match &outcome.verdict {
        None => writeln!(text, "No verdict: these rules cannot be won."),
        Some(Verdict::No(reason)) => {
            writeln!(text, "Winnable: no. {}{}.", reason[..1].to_uppercase(), &reason[1..])
        }
        Some(Verdict::Unknown) => writeln!(
            text,
            "Winnable: unknown. The search used up its budget; another --seed may find a win."
        ),
        Some(Verdict::Yes(moves)) => match (count(moves.0.len(), "step"), command(moves)) {
            (steps, command) if command.len() > LONGEST_COMMAND => {
                writeln!(text, "Winnable: yes, in {steps}. --format json gives the moves.")
            }
            (steps, command) => writeln!(
                text,
                "Winnable: yes, in {steps}. To replay it (add --show to watch):\n{command}"
            ),
        },
    };
    text
}

fn figures(test: &Playtest, outcome: &Outcome) -> String {
    let statistics = &outcome.statistics;
    let mut deadliest: Vec<_> = statistics.deaths.iter().collect();
    deadliest.sort_by_key(|(_, deaths)| Reverse(**deaths));
    let deadliest: Vec<String> =
        deadliest.iter().take(3).map(|(pos, deaths)| format!("{pos} ({deaths})")).collect();
    let time = test
        .rules
        .tick
        .map(|tick| format!(" ({} s)", (tick * statistics.median_steps as u32).as_secs()));
    let lines = [
        Some((
            "Games",
            format!(
                "{} won, {} lost, {} stopped at the limit",
                thousands(statistics.wins),
                thousands(statistics.losses),
                thousands(statistics.unfinished)
            ),
        )),
        outcome.verdict.as_ref().map(|_| ("Win rate", win_rate(statistics))),
        Some((
            "Median length",
            count(statistics.median_steps as usize, "step") + &time.unwrap_or_default(),
        )),
        test.rules
            .has_score()
            .then(|| ("Median score", thousands(statistics.median_score as usize))),
        (!deadliest.is_empty()).then(|| ("Deadliest cells", deadliest.join(", "))),
        Some((
            "No ghost visited",
            format!(
                "{} of {}",
                thousands(statistics.unhaunted.len()),
                count(test.maze.in_play().len(), "open cell")
            ),
        )),
    ];
    let lines = lines.into_iter().flatten().map(|(name, value)| format!("  {name:17} {value}\n"));
    format!(
        "A careful bot played {}:\n{}",
        count(statistics.games, "game"),
        lines.collect::<String>()
    )
}

fn win_rate(statistics: &Statistics) -> String {
    if statistics.finished() == 0 {
        return "none, since no game was finished".into();
    }
    let (low, high) = statistics.win_interval();
    let [rate, low, high] = [statistics.win_rate(), low, high].map(|share| 100.0 * share);
    format!("{rate:.1}% (95% interval: {low:.1}% to {high:.1}%)")
}

fn heat_map(test: &Playtest, statistics: &Statistics, human: Human) -> String {
    let (size, heat) = (test.maze.size(), statistics.heat());
    if size.width > human.width || size.height > MOST_ROWS_DRAWN {
        return format!(
            "The {size} map is too large to draw here; the editor shows the deaths on it.\n"
        );
    }
    let mut text = String::new();
    for (pos, tile) in test.maze.cells() {
        let wall = if human.appearance.unicode { '█' } else { '#' };
        let (symbol, color) = match (heat.get(&pos), tile) {
            (Some(level), _) => {
                (char::from(b'0' + level), if *level > 4 { "1;97;41" } else { "30;43" })
            }
            (_, Tile::Wall) => (wall, "34"),
            (_, Tile::Pacman | Tile::Den | Tile::Door) => (tile.symbol(), "1"),
            _ if statistics.unhaunted.contains(pos) => ('-', "32"),
            _ => (' ', "0"),
        };
        let filler = if tile == Tile::Wall { wall } else { ' ' };
        let cell: String = [symbol, filler]
            .into_iter()
            .take(if 2 * size.width <= human.width { 2 } else { 1 })
            .collect();
        let _ = if human.appearance.color {
            write!(text, "\x1b[{color}m{cell}\x1b[0m")
        } else {
            write!(text, "{cell}")
        };
        if pos.column() == size.width {
            text.push('\n');
        }
    }
    text + "1 to 9: deaths, from the fewest to the most    -: no ghost ever came\n"
}

/// One of several mazes that were tested together.
pub(crate) struct Tested {
    pub file: String,
    pub maze: usize,
    pub size: Size,
    /// `None` if it has errors.
    pub outcome: Option<Outcome>,
}

pub(crate) fn playtest_table(all: &[Tested]) -> String {
    let row = |cells: [&str; 6]| {
        let [maze, size, verdict, steps, won, deaths] = cells;
        format!("{maze:>4}  {size:9}  {verdict:10}  {steps:>6}  {won:>12}  {deaths:>13}")
            .trim_end()
            .to_owned()
            + "\n"
    };
    let mut text = row(["Maze", "Size", "Winnable", "Steps", "Bot won", "Deaths a game"]);
    for Tested { maze, size, outcome, .. } in all {
        let (maze, size) = (maze.to_string(), size.to_string());
        let Some(Outcome { verdict, statistics }) = outcome else {
            text += &row([&maze, &size, "has errors", "", "", ""]);
            continue;
        };
        let (verdict, steps) = match verdict {
            Some(Verdict::Yes(moves)) => ("yes", thousands(moves.0.len())),
            Some(Verdict::No(_)) => ("no", String::new()),
            Some(Verdict::Unknown) => ("unknown", String::new()),
            None => ("-", String::new()),
        };
        let won = format!("{} of {}", thousands(statistics.wins), thousands(statistics.finished()));
        let deaths =
            statistics.deaths.values().sum::<usize>() as f64 / statistics.games.max(1) as f64;
        text += &row([&maze, &size, verdict, &steps, &won, &format!("{deaths:.2}")]);
    }
    text + "--maze N gives one maze's report, with its deaths drawn and its win to replay.\n"
}

/// A maze with errors has only its `file` and `maze`.
pub(crate) fn playtests_json(all: &[Tested]) -> String {
    #[derive(Serialize)]
    struct Entry<'a, T> {
        file: &'a str,
        maze: usize,
        #[serde(flatten)]
        results: Option<T>,
    }
    let entries = all.iter().map(|tested| Entry {
        file: &tested.file,
        maze: tested.maze,
        results: tested.outcome.as_ref().map(results),
    });
    to_json(&entries.collect::<Vec<_>>()) + "\n"
}

pub(crate) fn playtest_json(outcome: &Outcome) -> String {
    to_json(&results(outcome)) + "\n"
}

fn results(outcome: &Outcome) -> impl Serialize {
    #[derive(Serialize)]
    struct Results<'a> {
        winnable: Option<&'a str>,
        moves: Option<String>,
        reason: Option<&'a str>,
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
        unvisited: Vec<Place>,
    }
    #[derive(Serialize)]
    struct Deaths {
        #[serde(flatten)]
        place: Place,
        count: usize,
    }
    let (winnable, moves, reason) = match &outcome.verdict {
        None => (None, None, None),
        Some(Verdict::Yes(moves)) => (Some("yes"), Some(moves.to_string()), None),
        Some(Verdict::No(reason)) => (Some("no"), None, Some(reason.as_str())),
        Some(Verdict::Unknown) => (Some("unknown"), None, None),
    };
    let statistics = &outcome.statistics;
    Results {
        winnable,
        moves,
        reason,
        games: statistics.games,
        wins: statistics.wins,
        losses: statistics.losses,
        unfinished: statistics.unfinished,
        step_limit: statistics.step_limit,
        win_rate: statistics.win_rate(),
        win_interval: statistics.win_interval(),
        median_steps: statistics.median_steps,
        median_score: statistics.median_score,
        deaths: statistics
            .deaths
            .iter()
            .map(|(pos, count)| Deaths { place: (*pos).into(), count: *count })
            .collect(),
        unvisited_count: statistics.unhaunted.len(),
        unvisited: statistics.unhaunted.iter().take(MOST_CELLS_LISTED).map(Place::from).collect(),
    }
}
