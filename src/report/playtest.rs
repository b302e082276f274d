//! The outcome of a playtest, for people and as JSON.

use std::cmp::Reverse;
use std::fmt::Write;

use serde::Serialize;

use super::game::Place;
use super::{Human, to_json};
use crate::engine::Moves;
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
    let (low, high) = statistics.win_interval();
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
        outcome.verdict.as_ref().map(|_| {
            (
                "Win rate",
                format!(
                    "{:.1}% (95% interval: {:.1}% to {:.1}%)",
                    100.0 * statistics.win_rate(),
                    100.0 * low,
                    100.0 * high
                ),
            )
        }),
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
                count(test.maze.open().len(), "open cell")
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
            (_, Tile::Pacman | Tile::Den) => (tile.symbol(), "1"),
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

pub(crate) fn playtest_json(outcome: &Outcome) -> String {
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
    let results = Results {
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
    };
    to_json(&results) + "\n"
}
