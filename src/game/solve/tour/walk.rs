//! Orders the chosen stretches into one walk: an Euler trail, by Hierholzer's algorithm.

use super::corridors::{TourCorridor, Visit};
use crate::game::maze::Maze;
use crate::map::grid::Direction;

/// The moves from the start that make all the `visits`.
pub(super) fn euler_trail<'a>(
    maze: &Maze,
    visits: impl Iterator<Item = (&'a TourCorridor, Visit)>,
) -> Vec<Direction> {
    let graph = maze.graph();
    let links = &graph.walkable;
    // How often each way out of each cell is still to be taken, in either direction.
    let mut owed = graph.filled([0_u8; 4]);
    for (corridor, visit) in visits {
        for (index, &(from, way)) in corridor.moves.iter().enumerate() {
            let times = corridor.times_at(visit, index) as u8;
            owed[from][way as usize] = times;
            owed[links.neighbour(from, way).unwrap_or(from)][way.opposite() as usize] = times;
        }
    }
    // Walk until stuck; then back up, and splice in whatever was passed by on the way.
    let mut path = vec![(graph.node(maze.start()), Direction::Left)];
    let mut moves = Vec::new();
    while let Some(&(here, facing)) = path.last() {
        let open = links.exits(here).filter(|(way, _)| owed[here][*way as usize] > 0);
        // Prefer going straight on, which saves turns on the spot.
        if let Some((way, to)) = open.min_by_key(|(way, _)| *way != facing) {
            owed[here][way as usize] -= 1;
            owed[to][way.opposite() as usize] -= 1;
            path.push((to, way));
        } else {
            path.pop();
            // No move led to the start.
            if !path.is_empty() {
                moves.push(facing);
            }
        }
    }
    moves.reverse();
    moves
}
