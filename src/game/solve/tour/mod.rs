//! The shortest walk from the start over every pill, ignoring ghosts and turns. This is a variant
//! of the rural postman problem, and its length is a lower bound on every win.
//!
//! Such a walk uses each stretch of corridor at most twice. The used stretches are connected, and
//! every cell but the walk's two ends has even degree, so they form an Euler trail. [`TourNetwork`]
//! lists the ways to use each corridor, and a [`SweepPlan`] orders the corridors. [`sweep`] finds
//! the cheapest valid choice by dynamic programming over a frontier of junctions, pruned by
//! [`LowerBounds`]. [`walk`] turns that choice into a [`Tour`].
//!
//! The length is a bound only if Pac-Man walks all the way: see [`bounds_every_win`].

mod corridors;
mod order;
mod parity;
mod sweep;
mod walk;

use corridors::TourNetwork;
use order::SweepPlan;
use parity::LowerBounds;

use super::Budget;
use crate::game::engine::Game;
use crate::game::maze::Maze;
use crate::game::rules::Respawn;
use crate::map::grid::Direction;

/// Larger mazes are never narrow enough to sweep, unless they are mostly one corridor.
const MOST_CELLS: usize = 30_000;
/// How many states the first sweep keeps, and the factor by which each later sweep keeps more.
const FIRST_WIDTH: usize = 100;
const WIDENING: usize = 8;

pub(super) struct Tour {
    /// No walk over every pill is shorter.
    pub at_least: usize,
    /// The shortest walk that was found.
    pub walk: Option<Vec<Direction>>,
}

/// Whether every win walks a tour on each board. That is so unless Pac-Man can lose a life and go
/// on from another cell, which may be a shortcut.
pub(super) fn bounds_every_win(start: &Game) -> bool {
    let rules = start.rules();
    let can_die = !start.ghosts().is_empty() || rules.give_up;
    !can_die || rules.most_lives() == 1 || rules.respawn == Respawn::InPlace
}

/// Every pill must be within reach.
pub(super) fn shortest(maze: &Maze, budget: &mut Budget) -> Tour {
    let mut tour = Tour { at_least: plain_bound(maze), walk: None };
    // A sweep cannot choose a walk of no moves, which is all that a pill under the start needs.
    if maze.graph().len() > MOST_CELLS || maze.pills().iter().all(|pos| pos == maze.start()) {
        return tour;
    }
    let network = TourNetwork::of(maze);
    tour.at_least = tour.at_least.max(network.least_length());
    let Some(plan) = SweepPlan::narrowest(&network, maze.graph()) else {
        return tour;
    };
    let Some(bounds) = LowerBounds::of(&plan, budget) else {
        return tour;
    };
    let mut width = FIRST_WIDTH;
    loop {
        let to_beat = tour.walk.as_ref().map_or(usize::MAX, Vec::len);
        if tour.at_least >= to_beat {
            return tour;
        }
        let Some(swept) = sweep::sweep(&plan, &bounds, width, to_beat, budget) else {
            return tour;
        };
        tour.at_least = tour.at_least.max(swept.at_least);
        if let Some(visits) = swept.visits {
            let corridors = plan.stages.iter().map(|stage| stage.corridor);
            tour.walk = Some(walk::euler_trail(maze, corridors.zip(visits)));
        }
        width *= WIDENING;
    }
}

/// A simple lower bound: Pac-Man has to step onto each pill, and to reach the farthest.
fn plain_bound(maze: &Maze) -> usize {
    let graph = maze.graph();
    let distances = graph.walkable.distances(graph.node(maze.start()), None);
    let mut away: Vec<usize> =
        maze.pills().iter().map(|pos| distances[graph.node(pos)] as usize).collect();
    away.sort_unstable();
    // Take any pill and those that are farther away. Reaching the first of them takes at least that
    // pill's distance, and each of the others takes at least one more move.
    let lengths = away.iter().rev().enumerate().map(|(farther, distance)| distance + farther);
    lengths.max().unwrap_or(0)
}
