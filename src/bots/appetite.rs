//! Where a bot wants to go: to something to eat nearby, or else on an errand further off.

use super::Sight;
use super::marks::Marks;
use super::threats::Threats;
use crate::engine::Aim;
use crate::grid::{Direction, Pos};
use crate::maze::{Goal, Node, Pathfinder, Stance, Walker};
use crate::random::Random;

/// The cells to look through for a pill that it can get to unthreatened.
const NEARBY_CELLS: usize = 200;
/// So many moves are further than that look reaches in a maze of many junctions.
const FAR: usize = 20;
/// How near a ghost must be for a powered bot to go after it.
const HUNTING_RANGE: usize = 5;
/// With no pills to eat, it strolls to one cell in so many.
const STROLL_ODDS: usize = 100;
/// How far along an errand it plans at once.
const LEG: usize = 40;

pub(super) struct Appetite {
    /// The moves that it means to make, the last first. Searching anew at each move would take
    /// most of a playtest's time.
    plan: Vec<Move>,
    /// The cells that a search has reached.
    reached: Vec<Reached>,
    paths: Pathfinder,
    errand: Option<Pos>,
    pills_left: usize,
    /// Whether it has found that it can reach none of those.
    is_cut_off: bool,
    idle_moves: usize,
}

#[derive(Clone, Copy)]
struct Move {
    from: Node,
    way: Direction,
    to: Node,
}

#[derive(Clone, Copy)]
struct Reached {
    by: Move,
    /// The place in the list of the cell before, and the moves from the start.
    before: u32,
    time: u32,
}

impl Appetite {
    pub fn new() -> Self {
        Self {
            plan: Vec::new(),
            reached: Vec::new(),
            paths: Pathfinder::new(Walker::Pacman),
            errand: None,
            pills_left: 0,
            is_cut_off: false,
            idle_moves: 0,
        }
    }

    /// The moves since its last pill that took it no further along a plan.
    pub fn idle_moves(&self) -> usize {
        self.idle_moves
    }

    /// The first move towards what it wants. Ties go to the earlier of `ways`.
    pub fn way(
        &mut self,
        sight: &Sight,
        threats: &Threats,
        marks: &mut Marks,
        ways: [Direction; 4],
        random: &mut Random,
    ) -> Option<Direction> {
        let here = sight.stance().node;
        if sight.pills_left() != self.pills_left {
            (self.pills_left, self.is_cut_off) = (sight.pills_left(), false);
            (self.errand, self.idle_moves) = (None, 0);
            self.plan.clear();
        }
        if self.is_cut_off {
            return None;
        }
        let is_further = self.plan.pop_if(|next| next.to == here).is_some();
        if !(is_further && self.holds(here, threats)) {
            self.idle_moves += usize::from(self.pills_left > 0);
        }
        if !self.holds(here, threats) || is_hunting(sight) {
            self.plan.clear();
            if self.pills_left > 0 && (is_hunting(sight) || !self.is_far_from_any_pill(sight)) {
                self.plan_for_a_prize(sight, threats, marks, ways);
            }
            if self.plan.is_empty() {
                self.choose_errand(sight, marks, random);
                self.plan_errand(sight, threats);
            }
        }
        self.plan.last().map(|next| next.way)
    }

    /// Whether the plan goes on from `here`, and no ghost can cut it off.
    fn holds(&self, here: Node, threats: &Threats) -> bool {
        let mut ahead = (1..=threats.foresight()).zip(self.plan.iter().rev());
        self.plan.last().is_some_and(|next| next.from == here)
            && !ahead.any(|(time, next)| threats.at(next.to, time))
    }

    /// Its errand is to the pill that was nearest, so it need not look around on a long one.
    fn is_far_from_any_pill(&mut self, sight: &Sight) -> bool {
        let here = sight.pacman().pos;
        let mut distance = |goal| self.paths.distance(sight.maze(), here, Goal::Cell(goal));
        self.errand.and_then(&mut distance).is_some_and(|moves| moves > FAR)
    }

    /// To the nearest thing to eat that no ghost can cut off, if that is near.
    fn plan_for_a_prize(
        &mut self,
        sight: &Sight,
        threats: &Threats,
        marks: &mut Marks,
        mut ways: [Direction; 4],
    ) {
        let (graph, hunts) = (sight.maze().graph(), is_hunting(sight));
        // Straight on first, so that a tie does not turn him round and round on the spot.
        ways.sort_by_key(|way| *way != sight.pacman().facing);
        let is_prize = |pos| match hunts {
            true => sight.ghosts().any(|(ghost, _)| ghost == pos),
            false => sight.pills().contains(pos),
        };
        let is_open = |node, time| !threats.at(node, time);
        let is_wanted = |node| is_prize(graph.pos(node));
        if let Some(mut at) = self.search(sight, marks, ways, NEARBY_CELLS, is_open, is_wanted) {
            while at.time > 0 {
                self.plan.push(at.by);
                at = self.reached[at.before as usize];
            }
        }
    }

    /// To the clover, to the nearest pill, or just somewhere.
    fn choose_errand(&mut self, sight: &Sight, marks: &mut Marks, random: &mut Random) {
        self.errand = sight.clover().or(self.errand.filter(|goal| *goal != sight.pacman().pos));
        if self.errand.is_some() {
            return;
        }
        let (graph, wants_pills) = (sight.maze().graph(), sight.rules().aim != Aim::Survive);
        let is_wanted = |node| match wants_pills {
            true => sight.pills().contains(graph.pos(node)),
            false => random.one_in(STROLL_ODDS),
        };
        let found = self.search(sight, marks, Direction::ALL, usize::MAX, |_, _| true, is_wanted);
        self.errand = found.map(|reached| graph.pos(reached.by.to));
        self.is_cut_off = wants_pills && found.is_none();
    }

    /// Along a shortest way, straight on where that is one, and no further than into a threat.
    fn plan_errand(&mut self, sight: &Sight, threats: &Threats) {
        let Some(goal) = self.errand.map(Goal::Cell) else {
            return;
        };
        let (maze, graph, mut at) = (sight.maze(), sight.maze().graph(), sight.stance());
        let mut distance = |node| self.paths.distance(maze, graph.pos(node), goal);
        for time in 1..=LEG {
            let left = distance(at.node);
            let nearer = graph.walkable.exits(at.node).filter(|(_, to)| distance(*to) < left);
            let Some((way, to)) = nearer.min_by_key(|(way, _)| *way != at.facing) else {
                break;
            };
            self.plan.push(Move { from: at.node, way, to });
            at = Stance { node: to, facing: way };
            if threats.at(to, time) {
                break;
            }
        }
        self.plan.reverse();
    }

    /// The nearest cell that is wanted, through at most `most_cells` that are open in time.
    fn search(
        &mut self,
        sight: &Sight,
        marks: &mut Marks,
        ways: [Direction; 4],
        most_cells: usize,
        is_open: impl Fn(Node, usize) -> bool,
        mut is_wanted: impl FnMut(Node) -> bool,
    ) -> Option<Reached> {
        let (links, Stance { node, facing }) = (&sight.maze().graph().walkable, sight.stance());
        marks.clear();
        marks.set(node, 0);
        self.reached.clear();
        let by = Move { from: node, way: facing, to: node };
        self.reached.push(Reached { by, before: 0, time: 0 });
        for before in 0..most_cells {
            let Reached { by: Move { to: from, .. }, time, .. } = *self.reached.get(before)?;
            for way in ways {
                if let Some(to) = links.neighbour(from, way)
                    && is_open(to, time as usize + 1)
                    && marks.set(to, 0)
                {
                    let by = Move { from, way, to };
                    let reached = Reached { by, before: before as u32, time: time + 1 };
                    if is_wanted(to) {
                        return Some(reached);
                    }
                    self.reached.push(reached);
                }
            }
        }
        None
    }
}

fn is_hunting(sight: &Sight) -> bool {
    let (size, here) = (sight.maze().size(), sight.pacman().pos);
    sight.power() as usize > 4 * HUNTING_RANGE
        && sight.rules().has_score()
        && sight.ghosts().any(|(ghost, _)| size.crow_distance(ghost, here) <= HUNTING_RANGE)
}
