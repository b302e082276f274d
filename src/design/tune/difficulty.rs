//! Makes a maze on which a bot dies as often as was asked for.
//!
//! New mazes race to be nearest to the target. The winner then climbs towards it: in each step,
//! small changes to it race in the same way. The best of the last steps meet in a final.

use rayon::prelude::*;

use super::race::Entrant;
use super::{Trial, Workbench};
use crate::design::convert::Converted;
use crate::design::generate::{Impossible, Source};
use crate::game::maze::Maze;
use crate::game::playtest::Deadliness;
use crate::map::draft::Draft;
use crate::map::grid::Bits;
use crate::support::progress::Progress;
use crate::support::random::Random;

/// A measured difficulty that is off by more than this share has missed its target.
pub(crate) const TOLERANCE: f64 = 0.2;

/// To stall in one game of 50 is as bad as to miss the target by the tolerance.
const STALL_PENALTY: f64 = 10.0;

const NEW_MAZES: usize = 24;
const CHANGES: usize = 32;
/// The steps of the engine for each stage, for a target of 0.1 deaths a board. A higher target
/// needs fewer, since precision comes from the number of deaths seen.
const NEW_MAZES_STEPS: f64 = 1.2e6;
const FAR_CLIMB_STEPS: f64 = 0.9e6;
const NEAR_CLIMB_STEPS: f64 = 2.2e6;
const ALL_CLIMBS_STEPS: f64 = 9e6;
const FINAL_STEPS: f64 = 5e6;
const MEASURING_STEPS: f64 = 2.5e6;
/// A climb is near its target when the logarithm of their ratio is less than this.
const NEAR: f64 = 0.3;
/// The climbing ends after this many steps that began near the target.
const NEAR_CLIMBS: usize = 2;
const MOST_CLIMBS: usize = 14;

/// The maze that came nearest to `target`, and its difficulty on seeds that the search did not use.
pub(crate) fn with_difficulty(
    source: &Source,
    target: f64,
    trial: &Trial,
    seed: u64,
    progress: &Progress,
) -> Result<(Converted, Deadliness), Impossible> {
    let loss = |result: Deadliness| {
        (result.smoothed_rate() / target).ln().abs() + STALL_PENALTY * result.stalled_share()
    };
    let scale = (0.1 / target).sqrt().clamp(0.5, 1.0);
    let mut random = Random::new(seed);
    let (first, entrants) = new_mazes(source, trial, &mut random)?;
    let mut finalists = trial.race(entrants, 2, scale * NEW_MAZES_STEPS, loss, progress);
    let (mut spent, mut near_climbs) = (0.0, 0);
    for _ in 0..MOST_CLIMBS {
        if near_climbs == NEAR_CLIMBS || spent >= ALL_CLIMBS_STEPS || progress.is_cancelled() {
            break;
        }
        let is_near = loss(finalists[0].result) < NEAR;
        let steps = scale * if is_near { NEAR_CLIMB_STEPS } else { FAR_CLIMB_STEPS };
        let changed = source.workbench(&finalists[0].item).changes(CHANGES, &mut random);
        let entrants = changed.into_iter().filter_map(|(_, maze)| entrant(maze, trial)).collect();
        finalists.extend(trial.race(entrants, 3, steps, loss, progress));
        finalists.retain(|finalist| finalist.result.games > 0 || progress.is_cancelled());
        finalists.sort_by(|a, b| {
            (a.result.games == 0)
                .cmp(&(b.result.games == 0))
                .then(loss(a.result).total_cmp(&loss(b.result)))
        });
        finalists.truncate(8);
        (spent, near_climbs) = (spent + steps, near_climbs + usize::from(is_near));
    }
    let winner = trial.race(finalists, 1, scale * FINAL_STEPS, loss, progress).swap_remove(0);
    let measured =
        trial.measure_afresh(&winner, winner.games_for(scale * MEASURING_STEPS), progress);
    Ok((Converted { draft: winner.item, ..first }, measured))
}

/// Also returns the first of them, for its remarks.
fn new_mazes(
    source: &Source,
    trial: &Trial,
    random: &mut Random,
) -> Result<(Converted, Vec<Entrant<Draft>>), Impossible> {
    let first = source.make(random.seed())?;
    let entered = entrant(first.draft.clone(), trial).ok_or(Impossible::Unplayable)?;
    // Making a large maze takes longer than many games on it.
    let more = (NEW_MAZES * 1000 / first.draft.size().area()).clamp(1, NEW_MAZES - 1);
    let seeds = Vec::from_iter((0..more).map(|_| random.seed()));
    let others =
        seeds.into_par_iter().filter_map(|seed| entrant(source.make(seed).ok()?.draft, trial));
    Ok((first, rayon::iter::once(entered).chain(others).collect()))
}

fn entrant(draft: Draft, trial: &Trial) -> Option<Entrant<Draft>> {
    let maze = Maze::new(&draft).ok()?;
    Some(trial.entrant(draft, &maze))
}

impl Source {
    /// What may still be changed in a `maze` that this source has made.
    pub(super) fn workbench(&self, maze: &Draft) -> Workbench {
        match self {
            Self::Scratch(order) => {
                Workbench::new(maze, Bits::new(maze.size()).inverted(), order.requirements.clone())
            }
            Self::Like(site, _, requirements) => {
                // Another dialect may have padded the maze, and then no cell is known to be free.
                let free = Some(site.free()).filter(|free| free.size() == maze.size());
                let free = free.unwrap_or_else(|| Bits::new(maze.size()));
                Workbench {
                    keeps_pills: site.keeps_pills(),
                    ..Workbench::new(maze, free, requirements.clone())
                }
            }
        }
    }
}
