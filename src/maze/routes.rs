//! Shortest ways through a maze, for ghosts and bots that ask at every step.

use std::sync::OnceLock;

use super::Maze;
use crate::grid::{Bits, Direction, Flood, Ground, Pos};

/// Distances are kept for good in mazes where all of them would fit in this many bytes.
const TABLE_BYTES: usize = 96 << 20;
const GOALS_A_CELL: usize = 5;
const NO_WAY: u16 = u16::MAX;

/// Where to measure distances to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    Cell(Pos),
    /// The neighbour of a cell, by ways that do not cross that cell.
    Beside(Pos, Direction),
}

/// Whose ways are measured: doors stop only Pac-Man.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Walker {
    Pacman,
    Ghost,
}

/// The distances of a small maze, filled in as they are needed and shared by all its games.
#[derive(Debug)]
pub(super) struct Routes {
    table: Vec<OnceLock<Box<[u16]>>>,
}

impl Routes {
    pub fn new(open: &Bits) -> Self {
        let cells = open.size().area();
        let bytes = (open.len() * GOALS_A_CELL).saturating_mul(cells * size_of::<u16>());
        let fits = bytes <= TABLE_BYTES && cells < usize::from(NO_WAY);
        Self {
            table: (0..if fits { cells * GOALS_A_CELL } else { 0 })
                .map(|_| OnceLock::new())
                .collect(),
        }
    }
}

/// Answers from the table or, in a large maze, from a flood that it keeps for the last goal.
#[derive(Debug)]
pub(crate) struct Pathfinder {
    walker: Walker,
    last: Option<(Goal, Flood)>,
    effort: usize,
}

impl Pathfinder {
    pub fn new(walker: Walker) -> Self {
        Self { walker, last: None, effort: 0 }
    }

    /// Call before asking about another maze.
    pub fn forget(&mut self) {
        self.last = None;
    }

    pub fn distance(&mut self, maze: &Maze, from: Pos, goal: Goal) -> Option<usize> {
        let ((open, routes), size) = (self.ground(maze), maze.size());
        let (slot, origin, blocked) = match goal {
            Goal::Cell(pos) => (size.index(pos) * GOALS_A_CELL, pos, None),
            Goal::Beside(pos, way) => {
                (size.index(pos) * GOALS_A_CELL + 1 + way as usize, size.step(pos, way), Some(pos))
            }
        };
        if let Some(entry) = routes.table.get(slot) {
            let distances = entry.get_or_init(|| {
                let mut flood = Flood::new(open, origin);
                flood.restart(origin, blocked);
                size.positions()
                    .map(|pos| flood.distance(open, pos).map_or(NO_WAY, |moves| moves as u16))
                    .collect()
            });
            return Some(distances[size.index(from)])
                .filter(|moves| *moves != NO_WAY)
                .map(usize::from);
        }
        if self.last.is_none() {
            self.effort += size.area() / 16;
        }
        let (known, flood) =
            self.last.get_or_insert_with(|| (Goal::Cell(origin), Flood::new(open, origin)));
        if *known != goal {
            *known = goal;
            flood.restart(origin, blocked);
        }
        let before = flood.reached();
        let distance = flood.distance(open, from);
        self.effort += flood.reached() - before;
        distance
    }

    /// The first move of a shortest way.
    pub fn toward(&mut self, maze: &Maze, from: Pos, goal: Goal) -> Option<Direction> {
        let here = self.distance(maze, from, goal)?;
        self.ground(maze)
            .0
            .exits(from)
            .find(|(_, to)| self.distance(maze, *to, goal).is_some_and(|there| there < here))
            .map(|(way, _)| way)
    }

    /// The cells flooded so far. Budgets count this, not time, so that results repeat.
    pub fn effort(&self) -> usize {
        self.effort
    }

    fn ground<'a>(&self, maze: &'a Maze) -> (&'a Ground, &'a Routes) {
        match (self.walker, &maze.0.his_routes) {
            (Walker::Pacman, Some(routes)) => (maze.walkable(), routes),
            _ => (maze.open(), &maze.0.routes),
        }
    }
}

/// A copy starts without the flood, which is large and only saves time.
impl Clone for Pathfinder {
    fn clone(&self) -> Self {
        Self { last: None, ..*self }
    }
}
