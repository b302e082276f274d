//! The sidebar's wording of the [`Findings`].

use crate::app::report;
use crate::app::tui::theme::{self, Style};
use crate::app::workspace::suggesting::Search;
use crate::app::workspace::{Findings, Purpose};
use crate::design::tune::Wish;
use crate::game::playtest::{DEFAULT_GAMES, Players, Statistics};
use crate::game::solve::{Reason, Solution, Verdict};
use crate::support::progress::Progress;
use crate::support::text::{count, thousands};

pub(super) struct Summary {
    pub title: &'static str,
    pub style: Style,
    pub lines: Vec<String>,
}

pub(super) fn summary(findings: &Findings) -> Option<Summary> {
    if let Some(Search { job, wish }) = &findings.search {
        let tried = if *wish == Wish::Longer { "change" } else { "game" };
        let lines =
            vec![format!("to make it {}", wish.into_str()), count(job.progress().done(), tried)];
        return Some(Summary { title: "Searching", style: theme::HEADING, lines });
    }
    let seed = format!("with seed {}", findings.seed);
    let (title, style, mut lines) = match (&findings.trial, &findings.solution) {
        (Some(trial), _) if trial.purpose == Purpose::Playtest => {
            let games = format!("{} of {DEFAULT_GAMES} games", trial.job.progress().done());
            ("Playtest", theme::HEADING, vec![games, best_so_far(trial.job.progress())])
        }
        (_, Some(solution)) => {
            let (title, style, finding) = verdict(solution);
            (title, style, vec![seed, finding])
        }
        (Some(trial), None) => {
            ("Solving", theme::HEADING, vec![seed, best_so_far(trial.job.progress())])
        }
        _ if findings.puzzle.is_some() => ("Solving", theme::HEADING, vec![seed, String::new()]),
        _ if findings.statistics.is_some() => ("Playtest", theme::HEADING, Vec::new()),
        _ => return None,
    };
    if let Some(statistics) = &findings.statistics {
        lines.extend(player_lines(findings, statistics));
    }
    Some(Summary { title, style, lines })
}

/// The bot plays other seeds than the verdict's, so it may win although the verdict is "no".
fn player_lines(findings: &Findings, statistics: &Statistics) -> [String; 3] {
    let deaths = match (statistics.deaths_per_board, statistics.deaths_per_minute) {
        (Some(deaths), _) => format!("{deaths:.2} deaths/board"),
        (_, Some(deaths)) => format!("{deaths:.2} deaths/minute"),
        _ => "nothing to measure".to_owned(),
    };
    let wins = statistics.wins;
    let record = match statistics.deaths_per_minute {
        Some(_) => format!("scores {}", thousands(statistics.median_score as usize)),
        None if findings.found_no_win() && wins > 0 => format!("won {wins}, on other seeds"),
        None => format!("won {wins} of {}", statistics.games),
    };
    let who = match statistics.players {
        Players::Bot(skill) => format!("{} bot:", skill.into_str()),
        Players::People(_) => "people:".to_owned(),
    };
    [who, deaths, record]
}

fn verdict(solution: &Solution) -> (&'static str, Style, String) {
    match &solution.verdict {
        Verdict::Yes(_) => ("Winnable", theme::GOOD, report::finding(solution)),
        Verdict::No(reason, pills) => {
            let why = match reason {
                Reason::CaughtBy(step) => format!("caught by step {step}"),
                Reason::EveryGameIsLost => "every game is lost".to_owned(),
                _ => format!("{} to blame", count(pills.len(), "pill")),
            };
            ("Not winnable", theme::ERROR, why)
        }
        Verdict::Unknown(left) => {
            ("No win found", theme::WARNING, format!("{} left over", count(left.len(), "pill")))
        }
    }
}

fn best_so_far(progress: &Progress) -> String {
    let best = progress.bounds().best;
    best.map(|steps| format!("win in {} so far", thousands(steps))).unwrap_or_default()
}
