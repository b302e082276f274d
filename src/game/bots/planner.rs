//! Where a bot wants to go: to something to eat nearby, or else to a destination further off.

use super::Sight;
use super::marks::NodeMarks;
use super::threats::Threats;
use crate::game::maze::{Goal, Node, Pathfinder, Stance, Walker};
use crate::game::rules::Aim;
use crate::map::grid::{Direction, Pos};
use crate::support::random::Random;

/// The most cells to search for a pill that Pac-Man can reach safely.
const NEARBY_CELLS: usize = 200;
/// A pill that is more moves away than this is seldom among those cells.
const FAR: usize = 20;
/// A powered bot goes after a ghost that is within this many moves, if the power lasts for four
/// times as many.
const HUNTING_RANGE: usize = 4;
/// With no pills to eat, the bot searches outwards and picks each cell with a chance of one in this
/// many.
const STROLL_ODDS: usize = 100;
/// Against hunting ghosts, a plan is kept unless one can cut it off within this many moves. Later
/// threats mostly come to nothing, and planning anew for them would take much of a playtest's time.
const CHECKED_MOVES: usize = 6;
/// How many moves towards a destination the bot plans at once.
const LEG: usize = 40;

pub(super) struct Planner {
    /// The planned moves, in reverse order. Searching anew at each move would take most of a
    /// playtest's time.
    plan: Vec<Move>,
    /// The cells that a search has reached.
    reached: Vec<Reached>,
    paths: Pathfinder,
    destination: Option<Pos>,
    /// The count at the bot's last move, to detect that it has eaten a pill.
    pills_left: usize,
    /// Whether a search has shown that Pac-Man can reach no pill.
    is_cut_off: bool,
    idle_moves: usize,
}

#[derive(Clone, Copy)]
struct Move {
    from: Node,
    way: Direction,
    to: Node,
}

/// A cell that a search has reached, and how.
#[derive(Clone, Copy)]
struct Reached {
    by: Move,
    /// The index of the previous cell in the list.
    before: u32,
    /// The moves from the start.
    time: u32,
}

impl Planner {
    pub fn new() -> Self {
        Self {
            plan: Vec::new(),
            reached: Vec::new(),
            paths: Pathfinder::new(Walker::Pacman),
            destination: None,
            pills_left: 0,
            is_cut_off: false,
            idle_moves: 0,
        }
    }

    /// The moves since the last pill that made no progress along a plan.
    pub fn idle_moves(&self) -> usize {
        self.idle_moves
    }

    /// The first move of the plan, which is made anew if necessary. Ties go to the earlier of
    /// `ways`.
    pub fn way(
        &mut self,
        sight: &Sight,
        threats: &Threats,
        marks: &mut NodeMarks,
        ways: [Direction; 4],
        random: &mut Random,
    ) -> Option<Direction> {
        let here = sight.stance().node;
        if sight.pills_left() != self.pills_left {
            self.start_afresh(sight.pills_left());
        }
        if self.is_cut_off {
            return None;
        }
        if let Some(way) = self.way_to_prey(sight, threats) {
            self.plan.clear();
            return Some(way);
        }
        let has_advanced = self.plan.pop_if(|next| next.to == here).is_some();
        let plan_holds = self.plan_holds(here, threats);
        if self.pills_left > 0 && !(has_advanced && plan_holds) {
            self.idle_moves += 1;
        }
        if !plan_holds {
            self.plan.clear();
            if self.pills_left > 0 && !self.is_far_from_any_pill(sight) {
                self.plan_to_nearby_food(sight, threats, marks, ways);
            }
            if self.plan.is_empty() {
                self.choose_destination(sight, marks, random);
                self.plan_to_destination(sight, threats);
            }
        }
        self.plan.last().map(|next| next.way)
    }

    /// The way to the nearest edible ghost, if eating it scores and the power will last long
    /// enough.
    fn way_to_prey(&mut self, sight: &Sight, threats: &Threats) -> Option<Direction> {
        if sight.power() as usize <= 4 * HUNTING_RANGE || sight.rules().points.ghosts.is_empty() {
            return None;
        }
        let (maze, here) = (sight.maze(), sight.pacman().pos);
        // One row of the distance table serves all the ghosts.
        let mut nearest = None;
        for ghost in sight.edible_ghosts() {
            if maze.size().crow_distance(ghost, here) <= HUNTING_RANGE
                && maze.reachable().contains(ghost)
                && let Some(moves @ ..=HUNTING_RANGE) =
                    self.paths.distance(maze, ghost, Goal::Cell(here))
                && nearest.is_none_or(|nearest| (moves, ghost) < nearest)
            {
                nearest = Some((moves, ghost));
            }
        }
        let (_, prey) = nearest?;
        let way = self.paths.toward(maze, here, Goal::Cell(prey))?;
        (!threats.at(maze.graph().node(maze.neighbour(here, way)?), 1)).then_some(way)
    }

    fn start_afresh(&mut self, pills_left: usize) {
        self.pills_left = pills_left;
        self.plan.clear();
        self.destination = None;
        self.is_cut_off = false;
        self.idle_moves = 0;
    }

    /// Whether the plan goes on from `here`, and no ghost can cut it off.
    fn plan_holds(&self, here: Node, threats: &Threats) -> bool {
        let checked = if threats.only_spread() { CHECKED_MOVES } else { threats.foresight() };
        let mut ahead = (1..=checked).zip(self.plan.iter().rev());
        self.plan.last().is_some_and(|next| next.from == here)
            && (threats.is_empty() || !ahead.any(|(time, next)| threats.at(next.to, time)))
    }

    /// The destination is the pill that was nearest, so while that pill is far, all pills are.
    fn is_far_from_any_pill(&mut self, sight: &Sight) -> bool {
        let Some(pill) = self.destination else {
            return false;
        };
        let distance = self.paths.distance(sight.maze(), sight.pacman().pos, Goal::Cell(pill));
        distance.is_some_and(|moves| moves > FAR)
    }

    /// Plans a way to the nearest food that no ghost can cut off, if there is any nearby.
    fn plan_to_nearby_food(
        &mut self,
        sight: &Sight,
        threats: &Threats,
        marks: &mut NodeMarks,
        mut ways: [Direction; 4],
    ) {
        let graph = sight.maze().graph();
        // Straight on first, so that ties do not keep Pac-Man turning on the spot. But against
        // ghosts that leave nothing to chance, that would make every seed the same game.
        if !sight.are_ghosts_predictable() {
            let straight = ways.iter().position(|way| *way == sight.pacman().facing);
            ways.swap(0, straight.unwrap_or(0));
        }
        // An optional power pill is worth a detour only when the ghosts have spoiled a plan.
        let wants_power = self.idle_moves > 1 && sight.power() == 0;
        let is_food = |node| {
            let pos = graph.pos(node);
            sight.pills().contains(pos) || wants_power && sight.optional_power().contains(pos)
        };
        let is_safe = threats.is_empty();
        let is_open = |node, time| is_safe || !threats.at(node, time);
        if let Some(mut at) = self.search(sight, marks, ways, NEARBY_CELLS, is_open, is_food) {
            while at.time > 0 {
                self.plan.push(at.by);
                at = self.reached[at.before as usize];
            }
        }
    }

    /// Chooses the clover, the nearest pill or, under rules without pills, a random cell.
    fn choose_destination(&mut self, sight: &Sight, marks: &mut NodeMarks, random: &mut Random) {
        if let Some(clover) = sight.clover() {
            self.destination = Some(clover);
            return;
        }
        if self.destination.is_some_and(|pos| pos != sight.pacman().pos) {
            return;
        }
        let graph = sight.maze().graph();
        let wants_pills = sight.rules().goal != Aim::Survive;
        let is_wanted = |node| {
            if wants_pills {
                sight.pills().contains(graph.pos(node))
            } else {
                random.one_in(STROLL_ODDS)
            }
        };
        let nearest = self.search(sight, marks, Direction::ALL, usize::MAX, |_, _| true, is_wanted);
        self.destination = nearest.map(|reached| graph.pos(reached.by.to));
        self.is_cut_off = wants_pills && nearest.is_none();
    }

    /// Plans along a shortest path, preferring to go straight on. The plan ends at the first
    /// threat.
    fn plan_to_destination(&mut self, sight: &Sight, threats: &Threats) {
        let Some(goal) = self.destination.map(Goal::Cell) else {
            return;
        };
        let maze = sight.maze();
        let graph = maze.graph();
        let mut at = sight.stance();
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

    /// Breadth-first search for the nearest wanted cell. `is_open` is given a cell and the move at
    /// which Pac-Man would be there. Gives up after `most_cells`.
    fn search(
        &mut self,
        sight: &Sight,
        marks: &mut NodeMarks,
        ways: [Direction; 4],
        most_cells: usize,
        is_open: impl Fn(Node, usize) -> bool,
        mut is_wanted: impl FnMut(Node) -> bool,
    ) -> Option<Reached> {
        let links = &sight.maze().graph().walkable;
        let Stance { node, facing } = sight.stance();
        marks.clear();
        marks.set(node, 0);
        self.reached.clear();
        let by = Move { from: node, way: facing, to: node };
        self.reached.push(Reached { by, before: 0, time: 0 });
        for before in 0..most_cells {
            let Reached { by, time, .. } = *self.reached.get(before)?;
            let (from, around) = (by.to, links.around(by.to));
            for way in ways {
                if let Some(to) = around[way as usize]
                    && to != by.from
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
