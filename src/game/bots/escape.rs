//! Whether a move leaves a way out, whatever the ghosts do.

use super::Sight;
use super::marks::NodeMarks;
use super::threats::Threats;
use crate::game::maze::{Links, Node, PerNode, Stance, Ways};
use crate::game::rules::Steering;
use crate::map::grid::Direction;

/// A depth-first search for a sequence of Pac-Man's moves that meets no threat. It assumes that
/// eating a power pill makes Pac-Man safe for as far as the bot looks ahead.
///
/// Where threats [only spread](Threats::only_spread), reaching a cell sooner is never worse, so the
/// search visits few cells twice. Otherwise it must try every cell at every time.
pub(super) struct Escape<'a> {
    sight: &'a Sight<'a>,
    threats: &'a Threats,
    links: &'a Links,
    /// The nodes that held power pills at the start.
    is_power: &'a PerNode<bool>,
    marks: &'a mut NodeMarks,
}

impl<'a> Escape<'a> {
    pub fn new(sight: &'a Sight<'a>, threats: &'a Threats, marks: &'a mut NodeMarks) -> Self {
        let maze = sight.maze();
        Self { sight, threats, links: &maze.graph().walkable, is_power: maze.power_pills(), marks }
    }

    /// Whether Pac-Man is sure to survive after `choice`, for as far as the bot looks ahead.
    pub fn is_safe(&mut self, choice: Option<Direction>) -> bool {
        self.threats.is_empty() || self.lasts_after(choice) == self.threats.foresight()
    }

    /// `wanted` if it is safe, and otherwise the first of `ways` on which Pac-Man survives longest.
    pub fn safest(&mut self, wanted: Option<Direction>, ways: [Direction; 4]) -> Option<Direction> {
        let (here, links) = (self.sight.stance(), &self.sight.maze().graph().walkable);
        // A direction into a wall would be remembered under the arcade rules, and taken later.
        let is_open = |way: &Direction| links.neighbour(here.node, *way).is_some();
        let others = ways.into_iter().filter(is_open).map(Some).chain([None]);
        let mut best = wanted;
        let mut longest = 0;
        for choice in [wanted].into_iter().chain(others.filter(|choice| *choice != wanted)) {
            let lasts = self.lasts_after(choice);
            if lasts > longest {
                best = choice;
                longest = lasts;
            }
            if lasts == self.threats.foresight() {
                break;
            }
        }
        best
    }

    /// How many moves Pac-Man is sure to survive, if the next one is `choice`.
    fn lasts_after(&mut self, choice: Option<Direction>) -> usize {
        self.marks.clear();
        let (here, steering) = (self.sight.stance(), self.sight.rules().turning);
        // Turning on the spot takes a move, so there it matters how Pac-Man arrives on a cell.
        if self.threats.only_spread() && steering != Steering::Spot {
            let to = steering.steer(self.links, here, choice).node;
            self.outruns(to, self.links.ways(to), self.threats.safe_moves(here.node), 1)
        } else {
            self.lasts(here, choice, 1)
        }
    }

    /// How many moves Pac-Man survives threats that only spread, if move number `time` leads to
    /// `node` from a cell that is safe for `behind` moves. Turning back later would gain nothing,
    /// so the search follows each corridor to its end, and then tries the `onward` ways.
    fn outruns(
        &mut self,
        mut node: Node,
        mut onward: Ways,
        mut behind: usize,
        mut time: usize,
    ) -> usize {
        let (links, enough) = (self.links, self.threats.foresight());
        let ahead = |node, way: Direction| {
            let next = links.neighbour(node, way).unwrap_or(node);
            (next, links.ways(next).without(way.opposite()))
        };
        let mut longest = time - 1;
        loop {
            let safe = self.threats.safe_moves(node);
            if safe < time {
                return longest;
            }
            // Pac-Man can step to and fro between two cells, and end on the one that is safe
            // longer.
            longest = longest.max(time).max(safe.min(behind + 1));
            if longest >= enough || self.gives_power(node) {
                return enough;
            }
            (behind, time) = (safe, time + 1);
            match onward.only() {
                Some(way) => (node, onward) = ahead(node, way),
                None => break,
            }
        }
        if self.marks.set_if_lowest(node, time) {
            for way in onward {
                let (next, onward) = ahead(node, way);
                longest = longest.max(self.outruns(next, onward, behind, time));
                if longest == enough {
                    break;
                }
            }
        }
        longest
    }

    fn gives_power(&self, node: Node) -> bool {
        self.is_power[node]
            && self.sight.pill_at(self.sight.maze().graph().pos(node)).is_some()
            && self.sight.level().power_time > 0
    }

    /// How many moves Pac-Man is sure to survive, if move number `time` is `choice`.
    fn lasts(&mut self, from: Stance, choice: Option<Direction>, time: usize) -> usize {
        let (steering, links) = (self.sight.rules().turning, self.links);
        let to = steering.steer(links, from, choice);
        if self.threats.at(to.node, time) {
            return time - 1;
        }
        // A mark for each time and facing, so that no state is searched twice. With free turning,
        // the facing makes no difference.
        let facing = if steering == Steering::Free { 0 } else { to.facing as usize };
        if !self.marks.set(to.node, time * 4 + facing) {
            return time - 1;
        }
        let enough = self.threats.foresight();
        // Two neighbouring cells that stay clear are a refuge, even if Pac-Man cannot stand still.
        let can_stay = || [from, to].iter().all(|at| self.threats.is_clear_from(at.node, time));
        if time == enough || self.gives_power(to.node) || can_stay() {
            return enough;
        }
        let mut longest = time;
        // Turning back is tried last, since it leads towards the ghost that Pac-Man is fleeing.
        let back = links.neighbour(to.node, to.facing.opposite()).map(|_| to.facing.opposite());
        let onward = links.exits(to.node).map(|(way, _)| way).filter(|way| Some(*way) != back);
        for next in onward.chain(back).map(Some).chain([None]) {
            longest = longest.max(self.lasts(to, next, time + 1));
            if longest == enough {
                break;
            }
        }
        longest
    }
}
