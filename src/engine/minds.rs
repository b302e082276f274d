//! How ghosts choose their way.

use super::game::Game;
use super::rules::{Eaten, Fright, Mind, Pace};
use crate::grid::{Bits, Direction, Ground, Pos};
use crate::maze::{Goal, Links, Stance};

/// Within this many moves of Pac-Man, a shy ghost may lose its nerve.
const SHY_DISTANCE: usize = 6;
const SHY_ODDS: usize = 3;
const SHY_FLIGHT: u8 = 6;
/// The most extra moves that an ambusher spends to use a tunnel.
const TUNNEL_DETOUR: usize = 8;
/// Moves after a tunnel in which it seeks no other, or it could circle between two for ever.
const TUNNEL_REST: u8 = 12;

impl Game {
    pub(super) fn move_ghost(&mut self, index: usize) {
        let (mind, pace) = self.rules.character(index);
        let ghost = self.ghosts[index];
        let flees = self.power.left > 0 && self.rules.fright == Fright::FleeAtHalfPace;
        let pace = if flees { Pace { steps: 2 * pace.steps, ..pace } } else { pace };
        let waits = !ghost.is_visible() && matches!(self.rules.eaten, Eaten::WaitsInDen(_));
        if waits || !pace.is_due(self.steps) {
            return;
        }
        let way = if flees { self.flee(ghost.pos) } else { self.decide(mind, index) };
        if let Some(way) = way
            && let Some(to) = self.maze.open().neighbour(ghost.pos, way)
        {
            let ghost = &mut self.ghosts[index];
            (ghost.pos, ghost.facing, ghost.whim) = (to, way, ghost.whim.saturating_sub(1));
        }
    }

    /// The way that a ghost moves, or `None` if it stays.
    fn decide(&mut self, mind: Mind, index: usize) -> Option<Direction> {
        let pos = self.ghosts[index].pos;
        let way = match mind {
            Mind::Bounce => return self.bounce(index),
            Mind::Chase => return self.chase(pos),
            Mind::Drift => {
                let nearer = if self.random.one_in(2) { self.chase(pos) } else { None };
                return nearer.or_else(|| self.any_way(pos));
            }
            Mind::Ambush => self.ambush(index),
            Mind::Shy => self.approach_shyly(index),
            Mind::Wander => None,
        };
        way.or_else(|| self.wander(index))
    }

    fn bounce(&mut self, index: usize) -> Option<Direction> {
        let ghost = self.ghosts[index];
        if self.maze.open().neighbour(ghost.pos, ghost.facing).is_some() {
            return Some(ghost.facing);
        }
        self.ghosts[index].facing = self.any_way(ghost.pos)?;
        None
    }

    fn chase(&mut self, pos: Pos) -> Option<Direction> {
        let goal = self.pacman_as_goal(pos)?;
        self.paths.toward(&self.maze, pos, goal)
    }

    fn flee(&mut self, pos: Pos) -> Option<Direction> {
        let exits = Direction::ALL.map(|way| {
            let to = self.maze.open().neighbour(pos, way)?;
            Some((way, self.distance_to_pacman(to)))
        });
        let exits = exits.into_iter().flatten();
        let farthest = exits.clone().map(|(_, distance)| distance).max()?;
        self.random.pick(exits.filter(|(_, distance)| *distance == farthest)).map(|(way, _)| way)
    }

    fn wander(&mut self, index: usize) -> Option<Direction> {
        let ghost = self.ghosts[index];
        let onward =
            self.maze.open().exits(ghost.pos).filter(|(way, _)| *way != ghost.facing.opposite());
        self.random.pick(onward).map(|(way, _)| way).or_else(|| self.any_way(ghost.pos))
    }

    fn approach_shyly(&mut self, index: usize) -> Option<Direction> {
        let pos = self.ghosts[index].pos;
        let is_near = self.distance_to_pacman(pos)? <= SHY_DISTANCE;
        if self.ghosts[index].whim == 0 && is_near && self.random.one_in(SHY_ODDS) {
            self.ghosts[index].whim = SHY_FLIGHT;
        }
        if self.ghosts[index].whim > 0 { self.flee(pos) } else { self.chase(pos) }
    }

    fn ambush(&mut self, index: usize) -> Option<Direction> {
        let (pos, prey) = (self.ghosts[index].pos, self.pacman.pos);
        let distance = self.distance_to_pacman(pos)?;
        if distance <= 1 {
            return self.chase(pos);
        }
        let flank = self.flank().map(|side| Goal::Beside(prey, side));
        let (goal, direct) = flank
            .and_then(|goal| Some((goal, self.paths.distance(&self.maze, pos, goal)?)))
            .unwrap_or((Goal::Cell(prey), distance));
        let is_rested = self.ghosts[index].whim == 0;
        let tunnel = if is_rested { self.handy_tunnel(pos, goal, direct) } else { None };
        match tunnel {
            Some((mouth, way)) if mouth == pos => {
                self.ghosts[index].whim = TUNNEL_REST;
                Some(way)
            }
            Some((mouth, _)) => self.paths.toward(&self.maze, pos, Goal::Cell(mouth)),
            None => self.paths.toward(&self.maze, pos, goal),
        }
    }

    /// The side of Pac-Man opposite the one that the leader comes from, or the next best.
    fn flank(&mut self) -> Option<Direction> {
        let (leader, prey) = (self.ghosts[0].pos, self.pacman.pos);
        let theirs = self.paths.toward(&self.maze, prey, Goal::Cell(leader))?;
        let others = self.maze.open().exits(prey).map(|(way, _)| way).filter(|way| *way != theirs);
        others.max_by_key(|way| *way == theirs.opposite())
    }

    /// The tunnel towards `goal`, `direct` moves away, with the least detour, if that is short.
    fn handy_tunnel(&mut self, pos: Pos, goal: Goal, direct: usize) -> Option<(Pos, Direction)> {
        let (maze, size) = (&self.maze, self.maze.size());
        let longest = direct + TUNNEL_DETOUR.min(direct);
        let mut onward = Vec::new();
        for &(mouth, way) in maze.tunnels() {
            let exit = size.step(mouth, way);
            // The crow's way is never longer, and spares a large maze most of the flooding.
            if size.crow_distance(pos, mouth) + size.crow_distance(exit, self.pacman.pos) <= longest
                && let Some(rest) = self.paths.distance(maze, exit, goal)
                && self.paths.distance(maze, mouth, goal).is_some_and(|before| rest < before)
            {
                onward.push((mouth, way, rest + 1));
            }
        }
        let lengths = onward.into_iter().filter_map(|(mouth, way, rest)| {
            Some((self.paths.distance(maze, mouth, Goal::Cell(pos))? + rest, mouth, way))
        });
        lengths.min().filter(|(length, ..)| *length <= longest).map(|(_, mouth, way)| (mouth, way))
    }

    fn any_way(&mut self, pos: Pos) -> Option<Direction> {
        self.random.pick(self.maze.open().exits(pos)).map(|(way, _)| way)
    }

    fn distance_to_pacman(&mut self, pos: Pos) -> Option<usize> {
        let goal = self.pacman_as_goal(pos)?;
        self.paths.distance(&self.maze, pos, goal)
    }

    /// `None` for a sealed ghost, which would flood his whole region at every move to learn that.
    fn pacman_as_goal(&self, ghost: Pos) -> Option<Goal> {
        self.maze.haunted().contains(ghost).then_some(Goal::Cell(self.pacman.pos))
    }
}

/// Every way in which a [`Mind::Bounce`] ghost can stand one step later.
pub(crate) fn after_bounce(open: &Links, ghost: Stance) -> impl Iterator<Item = Stance> + use<> {
    let ahead = open.neighbour(ghost.node, ghost.facing);
    let is_shut_in = open.around(ghost.node) == &[None; 4];
    let onward = ahead.or(is_shut_in.then_some(ghost.node)).map(|node| Stance { node, ..ghost });
    let turns = open.exits(ghost.node).take(if onward.is_some() { 0 } else { 4 });
    onward.into_iter().chain(turns.map(move |(facing, _)| Stance { facing, ..ghost }))
}

/// The cells that a [`Mind::Bounce`] ghost from one of `dens` can ever be on.
pub(crate) fn patrolled_cells(open: &Ground, dens: &[Pos]) -> Bits {
    let size = open.size();
    let mut walked = Direction::ALL.map(|_| Bits::new(size));
    let mut turning_points = dens.to_vec();
    while let Some(start) = turning_points.pop() {
        for way in Direction::ALL {
            let mut pos = start;
            while !walked[way as usize].contains(pos) {
                walked[way as usize].insert(pos);
                if let Some(ahead) = open.neighbour(pos, way) {
                    pos = ahead;
                } else if pos != start {
                    turning_points.push(pos);
                }
            }
        }
    }
    walked.iter().fold(Bits::new(size), |all, cells| all.or(cells))
}
