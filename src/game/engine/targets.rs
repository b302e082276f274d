//! The steering of the 1980 game: a ghost takes the way that points most nearly at its target.

use super::actors::Ghost;
use super::game::Game;
use crate::game::rules::Mind;
use crate::map::grid::Direction::{self, Down, Left, Right, Up};
use crate::map::grid::Pos;

/// Ties between ways go to the earlier of these.
const PREFERENCE: [Direction; 4] = [Up, Left, Down, Right];
/// Nearer to Pac-Man than this squared distance, Clyde makes for his corner instead.
const CLYDES_DISTANCE_SQUARED: i64 = 64;

/// A cell that may lie outside the maze, counted from 0 like a [`Pos`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Target {
    pub x: i64,
    pub y: i64,
}

impl Game {
    /// Of the ways other than back, the one that leads nearest to the target in a straight line.
    pub(super) fn steer_to_target(&self, index: usize, mind: Mind) -> Option<Direction> {
        let Ghost { pos, facing, .. } = self.ghosts[index];
        let graph = self.maze.graph();
        let (here, back) = (graph.node(pos), facing.opposite());
        let open = graph.walkable.ways(here);
        let onward = open.without(back);
        // Most cells leave no choice, and need no target.
        if onward.len() < 2 {
            return onward.first().or(open.first());
        }
        let target = self.target(index, mind);
        let distance = |way: &Direction| {
            graph.walkable.neighbour(here, *way).map(|to| target.distance_squared(graph.pos(to)))
        };
        PREFERENCE.into_iter().filter(|way| onward.contains(*way)).min_by_key(distance)
    }

    pub(super) fn target(&self, index: usize, mind: Mind) -> Target {
        let pacman = Target::of(self.pacman.pos);
        let is_near = || pacman.distance_squared(self.ghosts[index].pos) < CLYDES_DISTANCE_SQUARED;
        match mind {
            _ if self.scatters(index) && mind.obeys_waves() => self.corner(mind),
            Mind::Pinky => self.ahead_of_pacman(4),
            Mind::Inky => {
                let (pivot, blinky) = (self.ahead_of_pacman(2), Target::of(self.blinky().pos));
                Target { x: 2 * pivot.x - blinky.x, y: 2 * pivot.y - blinky.y }
            }
            Mind::Clyde if is_near() => self.corner(mind),
            _ => pacman,
        }
    }

    /// The scatter targets lie just outside the four corners.
    fn corner(&self, mind: Mind) -> Target {
        let (width, height) = (self.maze.width() as i64, self.maze.height() as i64);
        let (x, y) = match mind {
            Mind::Blinky => (width - 3, -3),
            Mind::Pinky => (2, -3),
            Mind::Inky => (width - 1, height),
            _ => (0, height),
        };
        Target { x, y }
    }

    /// An overflow in the original made "up" mean up and to the left.
    fn ahead_of_pacman(&self, cells: i64) -> Target {
        let (across, down) = match self.pacman.facing {
            Up => (-1, -1),
            Down => (0, 1),
            Left => (-1, 0),
            Right => (1, 0),
        };
        let Target { x, y } = Target::of(self.pacman.pos);
        Target { x: x + cells * across, y: y + cells * down }
    }

    /// The first ghost with Blinky's mind, or else the first of all.
    fn blinky(&self) -> &Ghost {
        let is_blinky = |index: &usize| self.level.character(*index).mind == Mind::Blinky;
        &self.ghosts[(0..self.ghosts.len()).find(is_blinky).unwrap_or(0)]
    }
}

impl Target {
    fn of(pos: Pos) -> Self {
        Self { x: pos.x as i64, y: pos.y as i64 }
    }

    fn distance_squared(self, pos: Pos) -> i64 {
        let other = Self::of(pos);
        (self.x - other.x).pow(2) + (self.y - other.y).pow(2)
    }
}
