//! How ghosts choose their way.

use super::bounce::Bounce;
use super::game::Game;
use crate::game::maze::{Goal, Walker, Ways};
use crate::game::rules::Mind;
use crate::map::grid::{Direction, Ground, Pos};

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

/// One ghost that is about to choose its way.
struct Chooser<'a> {
    game: &'a mut Game,
    index: usize,
    pos: Pos,
    walker: Walker,
}

impl Game {
    /// The way that a roaming ghost moves, or `None` if it stays.
    pub(super) fn choose_way(&mut self, index: usize) -> Option<Direction> {
        let (character, ghost) = (self.level.character(index), self.ghosts[index]);
        let mind =
            if self.is_frightened(&ghost) { character.frightened_mind } else { character.mind };
        let stray = (character.may_stray() && mind == character.mind).then_some(character.stray);
        let mut chooser =
            Chooser { walker: Self::walker(character), pos: ghost.pos, index, game: self };
        if ghost.must_reverse {
            chooser.game.ghosts[index].must_reverse = false;
            let back = ghost.facing.opposite();
            if chooser.ground().neighbour(ghost.pos, back).is_some() {
                return Some(back);
            }
        }
        if let Some(chance) = stray
            && chooser.game.open_ways(ghost.pos, chooser.walker).len() > 2
            && chooser.game.random.below(chance.denominator as usize) < chance.numerator as usize
        {
            return chooser.wander();
        }
        chooser.decide(mind)
    }

    pub(super) fn any_way(&mut self, pos: Pos, walker: Walker) -> Option<Direction> {
        self.open_ways(pos, walker).pick(&mut self.random)
    }

    #[inline]
    fn open_ways(&self, pos: Pos, walker: Walker) -> Ways {
        self.maze.links(walker).ways(self.maze.graph().node(pos))
    }
}

impl Chooser<'_> {
    fn decide(&mut self, mind: Mind) -> Option<Direction> {
        match mind {
            Mind::Bounce => self.bounce(),
            Mind::Jitter => self.jitter(),
            Mind::Chase => self.chase(),
            Mind::Drift => self.drift(),
            Mind::Ambush => self.ambush().or_else(|| self.wander()),
            Mind::Shy => self.approach_shyly().or_else(|| self.wander()),
            Mind::Random => self.wander(),
            Mind::Flee => self.flee(),
            Mind::Blinky | Mind::Pinky | Mind::Inky | Mind::Clyde | Mind::Greedy => {
                self.game.steer_to_target(self.index, mind)
            }
        }
    }

    fn bounce(&mut self) -> Option<Direction> {
        let facing = self.game.ghosts[self.index].facing;
        match Bounce::of(facing, |way| self.ground().neighbour(self.pos, way)) {
            Bounce::WalksTo(_) => Some(facing),
            Bounce::TurnsTo(ways) => {
                if let Some(way) = self.game.random.pick(ways.into_iter().flatten()) {
                    self.game.ghosts[self.index].facing = way;
                }
                None
            }
        }
    }

    /// Any direction at all. If a wall is there, the ghost stays where it is.
    fn jitter(&mut self) -> Option<Direction> {
        let way = self.game.random.pick(Direction::ALL.into_iter())?;
        self.ground().neighbour(self.pos, way).map(|_| way)
    }

    fn drift(&mut self) -> Option<Direction> {
        if self.game.random.one_in(2)
            && let Some(nearer) = self.chase()
        {
            return Some(nearer);
        }
        self.game.any_way(self.pos, self.walker)
    }

    fn chase(&mut self) -> Option<Direction> {
        let goal = self.pacman_as_goal(self.pos)?;
        self.toward(goal)
    }

    /// Any of the ways that lead farthest from Pac-Man.
    fn flee(&mut self) -> Option<Direction> {
        let ways = match self.pacman_as_goal(self.pos) {
            Some(goal) => {
                self.game.paths[self.walker as usize].away_from(&self.game.maze, self.pos, goal)
            }
            None => self.game.open_ways(self.pos, self.walker),
        };
        // A ghost that is walled in draws no random number here.
        ways.first().and_then(|_| ways.pick(&mut self.game.random))
    }

    /// Any way but back, unless that is the only one.
    fn wander(&mut self) -> Option<Direction> {
        let back = self.game.ghosts[self.index].facing.opposite();
        let onward = self.game.open_ways(self.pos, self.walker).without(back);
        onward.pick(&mut self.game.random).or_else(|| self.game.any_way(self.pos, self.walker))
    }

    fn approach_shyly(&mut self) -> Option<Direction> {
        let is_near = self.distance_to_pacman(self.pos)? <= SHY_DISTANCE;
        let flight = &mut self.game.ghosts[self.index].tactic_moves;
        if *flight == 0 && is_near && self.game.random.one_in(SHY_ODDS) {
            *flight = SHY_FLIGHT;
        }
        if *flight > 0 { self.flee() } else { self.chase() }
    }

    fn ambush(&mut self) -> Option<Direction> {
        let distance = self.distance_to_pacman(self.pos)?;
        if distance <= 1 {
            return self.chase();
        }
        let (goal, direct) = self.flank().unwrap_or((Goal::Cell(self.game.pacman.pos), distance));
        let is_rested = self.game.ghosts[self.index].tactic_moves == 0;
        let tunnel = if is_rested { self.handy_tunnel(goal, direct) } else { None };
        match tunnel {
            Some((mouth, way)) if mouth == self.pos => {
                self.game.ghosts[self.index].tactic_moves = TUNNEL_REST;
                Some(way)
            }
            Some((mouth, _)) => self.toward(Goal::Cell(mouth)),
            None => self.toward(goal),
        }
    }

    /// The side of Pac-Man opposite the one that the first ghost comes from, or else any other,
    /// with the moves to it from here.
    fn flank(&mut self) -> Option<(Goal, usize)> {
        let Game { maze, paths, ghosts, pacman, .. } = self.game;
        let (leader, prey) = (ghosts[0].pos, pacman.pos);
        // The leader may be in the house, even if this ghost cannot go there.
        let leaders_side = paths[Walker::Ghost as usize].toward(maze, prey, Goal::Cell(leader))?;
        let others = self.game.open_ways(prey, self.walker).without(leaders_side);
        let opposite = Some(leaders_side.opposite()).filter(|side| others.contains(*side));
        let goal = Goal::Beside(prey, opposite.or(others.last())?);
        Some((goal, self.distance(self.pos, goal)?))
    }

    /// The tunnel towards `goal` with the shortest detour, if that detour is short enough. `direct`
    /// is the distance to `goal` by a shortest path.
    fn handy_tunnel(&mut self, goal: Goal, direct: usize) -> Option<(Pos, Direction)> {
        let Game { maze, paths, pacman, .. } = self.game;
        let (paths, ground) = (&mut paths[self.walker as usize], maze.ground(self.walker));
        let (size, longest) = (maze.size(), direct + TUNNEL_DETOUR.min(direct));
        // Two loops, one for each goal, since a pathfinder keeps only the flood of its last goal.
        let mut towards_goal = Vec::new();
        for &(mouth, way) in maze.tunnels() {
            let exit = size.step(mouth, way);
            // Most tunnels are too far even without walls, which takes no flood to see.
            if size.crow_distance(self.pos, mouth) + size.crow_distance(exit, pacman.pos) <= longest
                && ground.contains(mouth)
                && ground.contains(exit)
                && let Some(from_exit) = paths.distance(maze, exit, goal)
                && let Some(from_mouth) = paths.distance(maze, mouth, goal)
                && from_exit < from_mouth
            {
                towards_goal.push((mouth, way, from_exit + 1));
            }
        }
        let handy = towards_goal.into_iter().filter_map(|(mouth, way, onward)| {
            let moves = paths.distance(maze, mouth, Goal::Cell(self.pos))? + onward;
            (moves <= longest).then_some((moves, mouth, way))
        });
        let (_, mouth, way) = handy.min()?;
        Some((mouth, way))
    }

    #[inline(always)]
    fn distance_to_pacman(&mut self, from: Pos) -> Option<usize> {
        let goal = self.pacman_as_goal(from)?;
        self.distance(from, goal)
    }

    /// `None` for a cell from which Pac-Man cannot be reached. Asking the pathfinder would flood
    /// Pac-Man's whole region at every move, only to learn that.
    #[inline]
    fn pacman_as_goal(&self, from: Pos) -> Option<Goal> {
        let region = self.game.maze.region(self.walker);
        region.contains(from).then_some(Goal::Cell(self.game.pacman.pos))
    }

    fn toward(&mut self, goal: Goal) -> Option<Direction> {
        self.game.paths[self.walker as usize].toward(&self.game.maze, self.pos, goal)
    }

    #[inline(always)]
    fn distance(&mut self, from: Pos, goal: Goal) -> Option<usize> {
        self.game.paths[self.walker as usize].distance(&self.game.maze, from, goal)
    }

    fn ground(&self) -> &Ground {
        self.game.maze.ground(self.walker)
    }
}
