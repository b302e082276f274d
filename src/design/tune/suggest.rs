//! Ranks the small changes that make a maze harder, easier or longer.

use std::cmp::Reverse;

use rayon::prelude::*;

use super::puzzle::proved_par;
use super::{Change, Trial, Workbench};
use crate::game::engine::Game;
use crate::game::maze::Maze;
use crate::game::playtest::Deadliness;
use crate::game::rules::Aim;
use crate::game::solve::Effort;
use crate::support::progress::Progress;
use crate::support::random::Random;

/// The steps of the engine for the search, and for measuring its winners and the maze as it is.
const SEARCH_STEPS: f64 = 5e6;
const MEASURING_STEPS: f64 = 3.5e6;
const MOST_CANDIDATES: usize = 96;
const MOST_PUZZLE_CANDIDATES: usize = 160;
const MOST_SUGGESTIONS: usize = 6;
/// An effect must be this many standard errors, or it is taken for noise.
const SIGNIFICANT: f64 = 2.5;
/// A change may add at most this share of games in which the bot gets nowhere.
const MOST_NEW_STALLS: f64 = 0.03;
/// In a larger maze, one change does too little to measure.
const MOST_CELLS: usize = 3000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(const_into_str, serialize_all = "lowercase")]
pub(crate) enum Wish {
    Harder,
    Easier,
    /// A higher par.
    Longer,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Suggestion {
    pub change: Change,
    /// Deaths per board, or the par.
    pub before: f64,
    pub after: f64,
}

/// Why no search was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum NoSuggestion {
    #[error("the map has errors")]
    Broken,
    #[error("the maze is too large for one small change to have an effect that can be measured")]
    TooLarge,
    #[error("these rules cannot be won, so there is no par")]
    Unwinnable,
    #[error("the map has no proved par with this seed; that takes a small puzzle that can be won")]
    NoPar,
}

/// The best first. There are none if no change has a clear effect.
pub(crate) fn suggest(
    bench: &Workbench,
    wish: Wish,
    trial: &Trial,
    progress: &Progress,
) -> Result<Vec<Suggestion>, NoSuggestion> {
    let maze = Maze::new(&bench.maze).map_err(|_| NoSuggestion::Broken)?;
    if maze.reachable().len() > MOST_CELLS {
        return Err(NoSuggestion::TooLarge);
    }
    let most = if wish == Wish::Longer { MOST_PUZZLE_CANDIDATES } else { MOST_CANDIDATES };
    let changes = bench.changes(most, &mut Random::new(trial.seed)).into_iter();
    let candidates =
        changes.filter_map(|(change, draft)| Some((change, Maze::new(&draft).ok()?))).collect();
    match wish {
        Wish::Harder => Ok(by_deaths(&maze, candidates, 1.0, trial, progress)),
        Wish::Easier => Ok(by_deaths(&maze, candidates, -1.0, trial, progress)),
        Wish::Longer => by_par(&maze, candidates, trial, progress),
    }
}

/// `sign` is 1 for more deaths, and -1 for fewer.
fn by_deaths(
    maze: &Maze,
    candidates: Vec<(Change, Maze)>,
    sign: f64,
    trial: &Trial,
    progress: &Progress,
) -> Vec<Suggestion> {
    let loss = |result: Deadliness| -sign * result.rate();
    // Moving a power pill is the strongest lever. Corridors race separately, or they would seldom
    // be on the list.
    let steps_each = SEARCH_STEPS / candidates.len() as f64;
    let (moves, corridors): (Vec<_>, Vec<_>) =
        candidates.into_iter().partition(|(change, _)| change.is_a_move());
    let mut winners = Vec::new();
    for kind in [moves, corridors] {
        let steps = steps_each * kind.len() as f64;
        let entrants = kind.into_iter().map(|(change, maze)| trial.entrant(change, &maze));
        winners.extend(trial.race(entrants.collect(), MOST_SUGGESTIONS / 2, steps, loss, progress));
    }
    // Every suggestion is compared with the maze as it is, so that gets twice the games.
    let games = winners
        .first()
        .map_or(1, |best| best.games_for(MEASURING_STEPS / (MOST_SUGGESTIONS + 2) as f64));
    let before = trial.measure_afresh(&trial.entrant((), maze), 2 * games, progress);
    let mut suggestions = Vec::new();
    for winner in winners {
        let after = trial.measure_afresh(&winner, games, progress);
        let noise = SIGNIFICANT * after.error().hypot(before.error());
        let stalls = after.stalled_share() > before.stalled_share() + MOST_NEW_STALLS;
        if sign * (after.rate() - before.rate()) > noise && !stalls {
            suggestions.push(Suggestion {
                change: winner.item,
                before: before.rate(),
                after: after.rate(),
            });
        }
    }
    suggestions.sort_by(|a, b| (sign * b.after).total_cmp(&(sign * a.after)));
    suggestions
}

/// A par is proved, so it needs no second measurement.
fn by_par(
    maze: &Maze,
    candidates: Vec<(Change, Maze)>,
    trial: &Trial,
    progress: &Progress,
) -> Result<Vec<Suggestion>, NoSuggestion> {
    if trial.rules.goal == Aim::Survive {
        return Err(NoSuggestion::Unwinnable);
    }
    let par = |maze: &Maze, effort| {
        proved_par(&Game::new(maze, &trial.rules, trial.seed), effort, progress)
    };
    let before = par(maze, Effort::Shortest(1)).ok_or(NoSuggestion::NoPar)?;
    let longer = candidates.into_par_iter().filter_map(|(change, maze)| {
        progress.count_one();
        Some((par(&maze, Effort::Quick).filter(|after| *after > before)?, change))
    });
    let mut longer: Vec<(usize, Change)> = longer.collect();
    longer.sort_by_key(|(after, change)| (Reverse(*after), change.cells.len()));
    let suggestion =
        |(after, change)| Suggestion { change, before: before as f64, after: after as f64 };
    Ok(longer.into_iter().take(MOST_SUGGESTIONS).map(suggestion).collect())
}
