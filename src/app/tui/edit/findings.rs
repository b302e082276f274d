//! What the solver and the bot have found out about the map, and how the sidebar puts it.

use std::sync::Arc;
use std::time::Instant;

use crate::app::report;
use crate::app::tui::theme::{self, Style};
use crate::app::workspace::Stamp;
use crate::game::engine::Moves;
use crate::game::maze::Maze;
use crate::game::playtest::{DEFAULT_GAMES, Statistics};
use crate::game::solve::{Reason, Solution, Verdict};
use crate::support::progress::Progress;
use crate::support::text::{count, thousands};

#[derive(Default)]
pub(super) struct Findings {
    /// Of the map and the rules that they are about.
    pub stamp: Option<Stamp>,
    /// Of the solution.
    pub seed: u64,
    pub solution: Option<Solution>,
    pub statistics: Option<Statistics>,
    pub job: Option<Job>,
    /// A small map, and when to solve it.
    pub puzzle: Option<(Instant, Maze)>,
}

/// Work in the background. Dropping this calls it off.
pub(super) struct Job {
    pub progress: Arc<Progress>,
    pub purpose: Purpose,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    /// Nobody asked, so only the sidebar tells.
    Par,
    Playtest,
    /// To see how far from par the author's win of so many steps is.
    Compare(usize),
}

pub(super) struct Summary {
    pub title: &'static str,
    pub style: Style,
    pub lines: Vec<String>,
}

impl Findings {
    pub fn win(&self) -> Option<&Moves> {
        self.solution.as_ref()?.win()
    }

    /// Whether a verdict for `seed` is on show, or on its way.
    pub fn is_about_a_win(&self) -> bool {
        self.solution.is_some() || self.puzzle.is_some() || self.job.is_some()
    }

    pub fn is_playtesting(&self) -> bool {
        self.job.as_ref().is_some_and(|job| job.purpose == Purpose::Playtest)
    }

    /// Whether the verdict is that it cannot be won, or that no win was found.
    pub fn is_bad(&self) -> bool {
        self.solution.as_ref().is_some_and(|solution| solution.win().is_none())
    }

    pub fn summary(&self) -> Option<Summary> {
        let seed = format!("with seed {}", self.seed);
        let (title, style, mut lines) = match (&self.job, &self.solution) {
            (Some(job), _) if job.purpose == Purpose::Playtest => {
                let games = format!("{} of {DEFAULT_GAMES} games", job.progress.done());
                ("Playtest", theme::HEADING, vec![games, best_so_far(&job.progress)])
            }
            (_, Some(solution)) => {
                let (title, style, finding) = verdict(solution);
                (title, style, vec![seed, finding])
            }
            (Some(job), None) => {
                ("Solving", theme::HEADING, vec![seed, best_so_far(&job.progress)])
            }
            _ if self.puzzle.is_some() => ("Solving", theme::HEADING, vec![seed, String::new()]),
            _ if self.statistics.is_some() => ("Playtest", theme::HEADING, Vec::new()),
            _ => return None,
        };
        if let Some(statistics) = &self.statistics {
            lines.extend(self.games(statistics));
        }
        Some(Summary { title, style, lines })
    }

    /// The bot's games have other seeds than the verdict, so it may win where that says no.
    fn games(&self, statistics: &Statistics) -> [String; 2] {
        let deaths = match statistics.deaths_per_game {
            Some(deaths) => format!("{:.2} deaths a game", deaths.value),
            None => "no game finished".to_owned(),
        };
        let wins = statistics.wins;
        let record = match self.solution {
            Some(_) if self.is_bad() && wins > 0 => format!("bot won {wins}, on other seeds"),
            Some(_) => format!("bot won {wins} of {}", statistics.games),
            None => format!("bot scores {}", thousands(statistics.median_score as usize)),
        };
        [deaths, record]
    }
}

fn verdict(solution: &Solution) -> (&'static str, Style, String) {
    match &solution.verdict {
        Verdict::Yes(_) => ("Winnable", theme::GOOD, report::finding(solution)),
        Verdict::No(Reason::CaughtBy(step), _) => {
            ("Not winnable", theme::ERROR, format!("caught by step {step}"))
        }
        Verdict::No(Reason::EveryGameIsLost, _) => {
            ("Not winnable", theme::ERROR, "every game is lost".to_owned())
        }
        Verdict::No(_, pills) => {
            ("Not winnable", theme::ERROR, format!("{} to blame", count(pills.len(), "pill")))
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

impl Drop for Job {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}
