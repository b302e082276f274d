//! The ghosts' house and the tunnels, as the 1980 rules need them, found in any maze.

use std::collections::VecDeque;

use super::{Maze, Walker};
use crate::map::grid::{Bits, Direction, Grid, Pos};

#[derive(Debug)]
pub(crate) struct Haunts {
    /// The *house* is the cells that doors shut Pac-Man out of, with those doors. Each has the
    /// first move of a shortest way out.
    ways_out: Grid<Option<Direction>>,
    /// The first few starts of ghosts that are in the house.
    beds: Vec<Pos>,
    /// The corridors that run from an open edge up to, but not including, the first junction.
    tunnels: Bits,
}

/// A map may mark thousands of ghosts, and each eaten one would be compared with all their starts.
const MOST_BEDS: usize = 16;

impl Haunts {
    pub(super) fn of(maze: &Maze) -> Self {
        let ways_out = ways_out(maze);
        let beds = maze.dens().iter().copied().filter(|den| ways_out[*den].is_some());
        Self { beds: beds.take(MOST_BEDS).collect(), ways_out, tunnels: tunnels(maze) }
    }

    /// `None` outside the house.
    pub fn way_out(&self, pos: Pos) -> Option<Direction> {
        self.ways_out[pos]
    }

    /// Where the eyes of a ghost that started on `den` go. A ghost that starts outside the house,
    /// as Blinky does, goes to the nearest start inside it if there is one.
    pub fn home_for(&self, den: Pos) -> Pos {
        if self.ways_out[den].is_some() {
            return den;
        }
        let distance = |bed: &Pos| bed.x.abs_diff(den.x) + bed.y.abs_diff(den.y);
        self.beds.iter().copied().min_by_key(distance).unwrap_or(den)
    }

    pub fn is_tunnel(&self, pos: Pos) -> bool {
        self.tunnels.contains(pos)
    }
}

/// Breadth-first search inwards from the cells that Pac-Man can reach.
fn ways_out(maze: &Maze) -> Grid<Option<Direction>> {
    let mut ways = Grid::filled(maze.size(), None);
    let house = maze.region(Walker::Ghost).without(maze.reachable());
    let mut queue: VecDeque<Pos> =
        if house.is_empty() { VecDeque::new() } else { maze.reachable().iter().collect() };
    while let Some(outer) = queue.pop_front() {
        for (way, inner) in maze.open().exits(outer) {
            if house.contains(inner) && ways[inner].is_none() {
                ways[inner] = Some(way.opposite());
                queue.push_back(inner);
            }
        }
    }
    ways
}

fn tunnels(maze: &Maze) -> Bits {
    let mut cells = Bits::new(maze.size());
    let mut pending: Vec<Pos> = maze.tunnels().iter().map(|(mouth, _)| *mouth).collect();
    while let Some(pos) = pending.pop() {
        if !cells.contains(pos) && maze.exits(pos).count() <= 2 {
            cells.insert(pos);
            pending.extend(maze.exits(pos).map(|(_, next)| next));
        }
    }
    cells
}
