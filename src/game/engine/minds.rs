//! How ghosts choose their way.

use super::bounce::Bounce;
use super::game::Game;
use super::rules::{Eaten, Fright, Mind, Pace};
use crate::game::maze::Goal;
use crate::map::grid::{Direction, Pos};

/// Within this many moves of Pac-Man, a shy ghost may run away.
const SHY_DISTANCE: usize = 6;
/// At each such move, it starts to run away with a chance of one in this many.
const SHY_ODDS: usize = 3;
/// It then keeps running for this many moves.
const SHY_FLIGHT: u8 = 6;
/// The most extra moves that an ambusher spends to use a tunnel.
const TUNNEL_DETOUR: usize = 8;
/// After a tunnel, an ambusher seeks no other for this many moves. Otherwise it could circle
/// between two tunnels for ever.
const TUNNEL_REST: u8 = 12;

impl Game {
    pub(super) fn move_ghost(&mut self, index: usize) {
        let (mind, pace) = self.rules.character(index);
        let ghost = self.ghosts[index];
        let flees = self.power.left > 0 && self.rules.fright == Fright::FleeAtHalfPace;
        let pace = if flees { Pace { steps: 2 * pace.steps, ..pace } } else { pace };
        let waits = !ghost.is_visible() && matches!(self.rules.eaten, Eaten::WaitsInDen(_));
        if waits || !pace.is_due(self.steps_on_map) {
            return;
        }
        let way = if flees { self.flee(ghost.pos) } else { self.decide(mind, index) };
        if let Some(way) = way
            && let Some(to) = self.maze.open().neighbour(ghost.pos, way)
        {
            let ghost = &mut self.ghosts[index];
            ghost.pos = to;
            ghost.facing = way;
            ghost.tactic_moves = ghost.tactic_moves.saturating_sub(1);
        }
    }

    /// The way that a ghost moves, or `None` if it stays.
    fn decide(&mut self, mind: Mind, index: usize) -> Option<Direction> {
        let pos = self.ghosts[index].pos;
        match mind {
            Mind::Bounce => self.bounce(index),
            Mind::Chase => self.chase(pos),
            Mind::Drift => self.drift(pos),
            Mind::Ambush => self.ambush(index).or_else(|| self.wander(index)),
            Mind::Shy => self.approach_shyly(index).or_else(|| self.wander(index)),
            Mind::Wander => self.wander(index),
        }
    }

    fn bounce(&mut self, index: usize) -> Option<Direction> {
        let ghost = &mut self.ghosts[index];
        match Bounce::of(ghost.facing, |way| self.maze.open().neighbour(ghost.pos, way)) {
            Bounce::WalksTo(_) => Some(ghost.facing),
            Bounce::TurnsTo(ways) => {
                if let Some(way) = self.random.pick(ways.into_iter().flatten()) {
                    ghost.facing = way;
                }
                None
            }
        }
    }

    fn drift(&mut self, pos: Pos) -> Option<Direction> {
        if self.random.one_in(2)
            && let Some(nearer) = self.chase(pos)
        {
            return Some(nearer);
        }
        self.any_way(pos)
    }

    fn chase(&mut self, pos: Pos) -> Option<Direction> {
        let goal = self.pacman_as_goal(pos)?;
        self.paths.toward(&self.maze, pos, goal)
    }

    /// Any of the ways that lead farthest from Pac-Man.
    fn flee(&mut self, pos: Pos) -> Option<Direction> {
        let mut exits = [None; 4];
        for way in Direction::ALL {
            if let Some(to) = self.maze.open().neighbour(pos, way) {
                exits[way as usize] = Some((way, self.distance_to_pacman(to)));
            }
        }
        let exits = exits.into_iter().flatten();
        let farthest = exits.clone().map(|(_, distance)| distance).max()?;
        self.random.pick(exits.filter(|(_, distance)| *distance == farthest)).map(|(way, _)| way)
    }

    /// Any way but back, unless that is the only one.
    fn wander(&mut self, index: usize) -> Option<Direction> {
        let ghost = self.ghosts[index];
        let onward =
            self.maze.open().exits(ghost.pos).filter(|(way, _)| *way != ghost.facing.opposite());
        self.random.pick(onward).map(|(way, _)| way).or_else(|| self.any_way(ghost.pos))
    }

    fn approach_shyly(&mut self, index: usize) -> Option<Direction> {
        let pos = self.ghosts[index].pos;
        let is_near = self.distance_to_pacman(pos)? <= SHY_DISTANCE;
        if self.ghosts[index].tactic_moves == 0 && is_near && self.random.one_in(SHY_ODDS) {
            self.ghosts[index].tactic_moves = SHY_FLIGHT;
        }
        if self.ghosts[index].tactic_moves > 0 { self.flee(pos) } else { self.chase(pos) }
    }

    fn ambush(&mut self, index: usize) -> Option<Direction> {
        let pos = self.ghosts[index].pos;
        let distance = self.distance_to_pacman(pos)?;
        if distance <= 1 {
            return self.chase(pos);
        }
        let (goal, direct) = self.flank(pos).unwrap_or((Goal::Cell(self.pacman.pos), distance));
        let is_rested = self.ghosts[index].tactic_moves == 0;
        let tunnel = if is_rested { self.handy_tunnel(pos, goal, direct) } else { None };
        match tunnel {
            Some((mouth, way)) if mouth == pos => {
                self.ghosts[index].tactic_moves = TUNNEL_REST;
                Some(way)
            }
            Some((mouth, _)) => self.paths.toward(&self.maze, pos, Goal::Cell(mouth)),
            None => self.paths.toward(&self.maze, pos, goal),
        }
    }

    /// The side of Pac-Man opposite the one that the first ghost comes from, or else any other,
    /// with the moves to it from `pos`.
    fn flank(&mut self, pos: Pos) -> Option<(Goal, usize)> {
        let (leader, prey) = (self.ghosts[0].pos, self.pacman.pos);
        let leaders_side = self.paths.toward(&self.maze, prey, Goal::Cell(leader))?;
        let sides = self.maze.open().exits(prey).map(|(way, _)| way);
        let others = sides.filter(|side| *side != leaders_side);
        let goal = Goal::Beside(prey, others.max_by_key(|side| *side == leaders_side.opposite())?);
        Some((goal, self.paths.distance(&self.maze, pos, goal)?))
    }

    /// The tunnel towards `goal` with the shortest detour, if that detour is short enough. `direct`
    /// is the distance to `goal` by a shortest path.
    fn handy_tunnel(&mut self, pos: Pos, goal: Goal, direct: usize) -> Option<(Pos, Direction)> {
        let (maze, size) = (&self.maze, self.maze.size());
        let longest = direct + TUNNEL_DETOUR.min(direct);
        // Two loops, one for each goal, since a pathfinder keeps only the flood of its last goal.
        let mut towards_goal = Vec::new();
        for &(mouth, way) in maze.tunnels() {
            let exit = size.step(mouth, way);
            // Most tunnels are too far even without walls, which takes no flood to see.
            if size.crow_distance(pos, mouth) + size.crow_distance(exit, self.pacman.pos) <= longest
                && let Some(from_exit) = self.paths.distance(maze, exit, goal)
                && let Some(from_mouth) = self.paths.distance(maze, mouth, goal)
                && from_exit < from_mouth
            {
                towards_goal.push((mouth, way, from_exit + 1));
            }
        }
        let mut handy = Vec::new();
        for (mouth, way, onward) in towards_goal {
            if let Some(to_mouth) = self.paths.distance(maze, mouth, Goal::Cell(pos))
                && to_mouth + onward <= longest
            {
                handy.push((to_mouth + onward, mouth, way));
            }
        }
        let (_, mouth, way) = handy.into_iter().min()?;
        Some((mouth, way))
    }

    pub(super) fn any_way(&mut self, pos: Pos) -> Option<Direction> {
        self.random.pick(self.maze.open().exits(pos)).map(|(way, _)| way)
    }

    fn distance_to_pacman(&mut self, pos: Pos) -> Option<usize> {
        let goal = self.pacman_as_goal(pos)?;
        self.paths.distance(&self.maze, pos, goal)
    }

    /// `None` for a ghost that cannot reach Pac-Man. Asking the pathfinder would flood Pac-Man's
    /// whole region at every move, only to learn that.
    fn pacman_as_goal(&self, ghost: Pos) -> Option<Goal> {
        self.maze.open_to_ghosts().contains(ghost).then_some(Goal::Cell(self.pacman.pos))
    }
}
