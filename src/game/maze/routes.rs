//! Shortest paths through a maze, for ghosts and bots that ask at every step.

use super::table::{DistanceTable, Distances};
use super::{Maze, Node, Ways};
use crate::map::grid::{Direction, Flood, Pos};

/// Allocating a flood fill counts as one cell of effort for this many cells of the maze.
const CELLS_ALLOCATED_PER_EFFORT: usize = 16;

/// Where to measure distances to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    Cell(Pos),
    /// The neighbour of a cell, by ways that do not cross that cell.
    Beside(Pos, Direction),
}

/// Whose ways are measured. Doors stop Pac-Man, and a ghost that they stop too walks as Pac-Man.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Walker {
    Pacman,
    Ghost,
}

/// Finds shortest paths in the maze's distance table. A large maze has no table, and there the
/// pathfinder uses a breadth-first flood fill, which it caches for the last goal.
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

    /// `from` is an open cell.
    #[inline(always)]
    pub fn distance(&mut self, maze: &Maze, from: Pos, goal: Goal) -> Option<usize> {
        match self.look_up(maze, goal) {
            Some(distances) => distances.from(maze.graph().node(from)),
            None => self.flood_to(maze, from, goal),
        }
    }

    /// The first move of a shortest way.
    pub fn toward(&mut self, maze: &Maze, from: Pos, goal: Goal) -> Option<Direction> {
        if let Some(distances) = self.look_up(maze, goal) {
            let from = maze.graph().node(from);
            let here = distances.from(from)?;
            let around = maze.links(self.walker).around(from);
            return Ways::of(|way| distances.capped(around[way as usize].unwrap_or(from)) < here)
                .first();
        }
        let here = self.flood_to(maze, from, goal)?;
        for (way, to) in maze.ground(self.walker).exits(from) {
            if self.flood_to(maze, to, goal).is_some_and(|there| there < here) {
                return Some(way);
            }
        }
        None
    }

    /// The moves that lead farthest from the goal.
    pub fn away_from(&mut self, maze: &Maze, from: Pos, goal: Goal) -> Ways {
        let (graph, links) = (maze.graph(), maze.links(self.walker));
        let from = graph.node(from);
        let around = links.around(from);
        // A blocked way keeps its 0, below every open one.
        let mut distances = [0; 4];
        if let Some(table) = self.look_up(maze, goal) {
            // This has no branches, since a processor could not predict them.
            for (distance, to) in distances.iter_mut().zip(around) {
                let moves = table.capped(to.unwrap_or(from));
                *distance = (moves + 1) * usize::from(to.is_some());
            }
        } else {
            for (way, to) in links.exits(from) {
                let moves = self.flood_to(maze, graph.pos(to), goal);
                distances[way as usize] = moves.map_or(usize::MAX, |moves| moves + 1);
            }
        }
        let farthest = distances.into_iter().fold(1, usize::max);
        Ways::of(|way| distances[way as usize] == farthest)
    }

    /// The cells flooded so far. Budgets count this, not time, so that results repeat.
    pub fn effort(&self) -> usize {
        self.effort
    }

    /// `None` if the maze is too large for a table.
    #[inline(always)]
    fn look_up<'a>(&self, maze: &'a Maze, goal: Goal) -> Option<Distances<'a>> {
        let (graph, links) = (maze.graph(), maze.links(self.walker));
        let table = match (self.walker, &maze.0.pacman_table) {
            (Walker::Pacman, Some(table)) => table,
            _ => &maze.0.ghost_table,
        };
        let make = || {
            DistanceTable::new(
                graph,
                links,
                &maze.ground(self.walker).cells,
                graph.node(maze.start()),
            )
        };
        let table = table.get_or_init(make).as_ref()?;
        Some(match goal {
            Goal::Cell(pos) => table.look_up(graph, links, graph.node(pos), None),
            Goal::Beside(pos, way) => table.look_up(graph, links, graph.node(pos), Some(way)),
        })
    }

    /// The moves from `from` to `goal`, by a flood that spreads from the goal.
    #[inline(never)]
    fn flood_to(&mut self, maze: &Maze, from: Pos, goal: Goal) -> Option<usize> {
        let (open, size) = (maze.ground(self.walker), maze.size());
        let (origin, blocked) = match goal {
            Goal::Cell(pos) => (pos, None),
            Goal::Beside(pos, way) => (size.step(pos, way), Some(pos)),
        };
        if self.last.is_none() {
            self.effort += size.area() / CELLS_ALLOCATED_PER_EFFORT;
        }
        let (last_goal, flood) =
            self.last.get_or_insert_with(|| (Goal::Cell(origin), Flood::new(open, origin)));
        if *last_goal != goal {
            *last_goal = goal;
            flood.restart(origin, blocked);
        }
        let before = flood.reached();
        let distance = flood.distance(open, from);
        self.effort += flood.reached() - before;
        distance
    }
}

impl Maze {
    /// A lower bound on a ghost's moves from any node to `to`. It is exact where the maze has a
    /// table, and elsewhere ignores the walls rather than pay for a flood.
    pub(crate) fn ghost_moves_at_least(&self, to: Pos) -> impl Fn(Node) -> usize {
        let distances = Pathfinder::new(Walker::Ghost).look_up(self, Goal::Cell(to));
        move |from| match &distances {
            Some(distances) => distances.from(from).unwrap_or(usize::MAX),
            None => self.size().crow_distance(self.graph().pos(from), to),
        }
    }
}

/// A copy starts without the flood, which is large and only saves time.
impl Clone for Pathfinder {
    fn clone(&self) -> Self {
        Self { last: None, ..*self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::random::Random;
    use crate::testing::maze_in;

    /// From one cell wide up, with rings, rooms, doors and sealed parts.
    fn random_maze(random: &mut Random) -> Maze {
        let (width, height) = (1 + random.below(8), 3 + random.below(5));
        let mixes = ["WWW...D", "WW....", "W..."];
        let tiles = mixes[random.below(mixes.len())].as_bytes();
        let mut cells = vec!['P', 'G'];
        cells.resize_with(width * height, || char::from(tiles[random.below(tiles.len())]));
        random.shuffle(&mut cells);
        let rows: Vec<String> = cells.chunks(width).map(String::from_iter).collect();
        maze_in("extended", &rows.join(" "))
    }

    /// Compares the two ways to find a distance, from every cell to every goal.
    fn assert_table_agrees_with_flooding(maze: &Maze, walker: Walker) {
        let mut paths = Pathfinder::new(walker);
        let ground = maze.ground(walker);
        for to in ground.cells.iter() {
            let sides = ground.exits(to).map(|(way, _)| Goal::Beside(to, way));
            for goal in sides.chain([Goal::Cell(to)]) {
                // A small maze's whole rows are filled from its junctions, so this tests both.
                let table = paths.look_up(maze, goal).unwrap();
                for from in ground.cells.iter() {
                    let flooded = paths.flood_to(maze, from, goal);
                    let looked_up = table.from(maze.graph().node(from));
                    assert_eq!(looked_up, flooded, "{walker:?} from {from} to {goal:?}: {maze:?}");
                }
            }
        }
    }

    #[test]
    fn the_table_agrees_with_flooding() {
        let mut random = Random::new(1);
        for _ in 0..300 {
            let maze = random_maze(&mut random);
            assert_table_agrees_with_flooding(&maze, Walker::Ghost);
            assert_table_agrees_with_flooding(&maze, Walker::Pacman);
        }
    }
}
