//! Whether a move leaves a way out, whatever the ghosts do.

use super::Sight;
use super::marks::NodeMarks;
use super::threats::Threats;
use crate::game::maze::{PerNode, Stance};
use crate::game::rules::Steering;
use crate::map::grid::Direction;

/// A depth-first search for a sequence of Pac-Man's moves that meets no threat. It assumes that
/// eating a power pill makes Pac-Man safe for as far as the bot looks ahead.
pub(super) struct Escape<'a> {
    sight: &'a Sight<'a>,
    threats: &'a Threats,
    /// The nodes that held power pills at the start.
    is_power: &'a PerNode<bool>,
    marks: &'a mut NodeMarks,
}

impl<'a> Escape<'a> {
    pub fn new(sight: &'a Sight<'a>, threats: &'a Threats, marks: &'a mut NodeMarks) -> Self {
        Self { sight, threats, is_power: sight.maze().power_pills(), marks }
    }

    /// Whether Pac-Man is sure to survive after `choice`, for as far as the bot looks ahead.
    pub fn is_safe(&mut self, choice: Option<Direction>) -> bool {
        self.marks.clear();
        self.threats.is_empty()
            || self.lasts(self.sight.stance(), choice, 1) == self.threats.foresight()
    }

    /// `wanted` if it is safe, and otherwise the first of `ways` on which Pac-Man survives longest.
    pub fn safest(&mut self, wanted: Option<Direction>, ways: [Direction; 4]) -> Option<Direction> {
        let (here, links) = (self.sight.stance(), &self.sight.maze().graph().walkable);
        // A direction into a wall would be remembered under the arcade rules, and taken later.
        let others = ways.into_iter().filter(|way| links.neighbour(here.node, *way).is_some());
        let mut best = wanted;
        let mut longest = 0;
        for choice in [wanted].into_iter().chain(others.map(Some)).chain([None]) {
            self.marks.clear();
            let lasts = self.lasts(here, choice, 1);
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

    /// How many moves Pac-Man is sure to survive, if move number `time` is `choice`.
    fn lasts(&mut self, from: Stance, choice: Option<Direction>, time: usize) -> usize {
        let (steering, graph) = (self.sight.rules().turning, self.sight.maze().graph());
        let links = &graph.walkable;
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
        let eats_power = || {
            self.is_power[to.node]
                && self.sight.pill_at(graph.pos(to.node)).is_some()
                && self.sight.level().power_time > 0
        };
        // Two neighbouring cells that stay clear are a refuge, even if Pac-Man cannot stand still.
        let can_stay = || [from, to].iter().all(|at| self.threats.is_clear_from(at.node, time));
        if time == enough || eats_power() || can_stay() {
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
