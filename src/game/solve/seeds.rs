//! Chooses a seed for a player, by running short searches on one seed after another and skipping
//! the lost seeds. Each search makes the assumptions that its own module states.

use super::world::World;
use super::{Budget, SearchEnd, beam, every_move, exact, refute};
use crate::game::engine::Game;
use crate::game::maze::Node;
use crate::game::rules::Aim;
use crate::support::progress::Progress;

/// The most work for one seed, and for each search that would usually end without an answer.
const UNITS_PER_SEED: usize = 400_000;
const UNITS_FOR_A_LONG_SHOT: usize = 30_000;
/// The least that a seed is charged, which covers setting up its game.
const UNITS_TO_SET_UP: usize = 2_000;
const BEAM_WIDTH: usize = 24;

enum Outlook {
    /// A win was found, or this kind of game is beyond a quick search and shows no early loss.
    Playable,
    /// A search that usually finds a win found none, but there may be one.
    Doubtful,
    /// Proved impossible to win.
    Lost,
}

/// The first playable seed from that of `start` upwards, or failing that the first that is not
/// proved lost. `None` if every seed that was tried is lost. `units` limits the work, so the answer
/// is the same on every machine.
pub(crate) fn playable_seed(start: &Game, mut units: usize) -> Option<u64> {
    let maze = start.maze();
    if start.rules().goal == Aim::Survive || start.pills_left() == 0 {
        return Some(start.seed());
    }
    if !maze.pills().is_subset_of(maze.reachable()) {
        return None;
    }
    let (progress, usual) = (Progress::default(), units.min(UNITS_PER_SEED));
    let (mut seed, mut first_doubtful) = (start.seed(), None);
    loop {
        let given = units.min(UNITS_PER_SEED);
        let mut budget = Budget::new(given, &progress);
        match outlook(&start.restarted(seed), &mut budget) {
            Outlook::Playable => return Some(seed),
            // A search with less than the usual budget may have missed the proof of a loss.
            Outlook::Doubtful if given == usual => first_doubtful = first_doubtful.or(Some(seed)),
            Outlook::Doubtful | Outlook::Lost => {}
        }
        units = units.saturating_sub(UNITS_TO_SET_UP + given - budget.left());
        // With less, the next seed could look playable only because the search was cut short.
        if units < given.div_ceil(2).max(1) {
            return first_doubtful;
        }
        seed = seed.wrapping_add(1);
    }
}

fn outlook(start: &Game, budget: &mut Budget) -> Outlook {
    let world = World::of(start);
    let is_affordable = |world: &World| BEAM_WIDTH * beam::units_per_game(world) <= UNITS_PER_SEED;
    let Some(world) = world.filter(is_affordable) else {
        let finding = budget.lend(UNITS_FOR_A_LONG_SHOT, |part| every_move::search(start, part));
        let is_lost = matches!(finding, Some(every_move::ExhaustiveResult::CaughtBy(_)));
        return if is_lost { Outlook::Lost } else { Outlook::Playable };
    };
    let SearchEnd::Stuck(left) = beam::search(&world, BEAM_WIDTH, &world.graph.filled(0), budget)
    else {
        return Outlook::Playable;
    };
    let suspects: Vec<Node> = left.iter().map(|pos| world.graph.node(pos)).collect();
    if budget.lend(UNITS_PER_SEED / 4, |part| refute::proves_loss(&world, &suspects, part)) {
        return Outlook::Lost;
    }
    match budget.lend(UNITS_FOR_A_LONG_SHOT, |part| exact::search(&world, None, part)) {
        exact::ExactResult::Shortest(_) => Outlook::Playable,
        exact::ExactResult::AtLeast(_) => Outlook::Doubtful,
        exact::ExactResult::NoWin => Outlook::Lost,
    }
}
