//! The heuristic of the [beam search](super::beam): an estimate of the work in the pills left.
//!
//! A short game keeps its remaining pills in one connected component (a *piece*), with few loose
//! ends and corners. Each gap or loose end means a later walk over empty floor, and each corner
//! means a turn. The estimate is not a lower bound.

use super::world::{Meal, World};
use crate::game::maze::{Links, Node, PerNode, Stance};
use crate::game::rules::Steering;

/// What one step is worth in a score.
pub(super) const STEP: u32 = 10;
// Score penalties for the shapes that pills form. These values gave the shortest wins on drawn and
// generated mazes.
const LONE_PILL: u32 = 22;
const LOOSE_END: u32 = 15;
const FORK: u32 = 10;
const CELL_OF_GAP: u32 = 7;

#[derive(Clone)]
pub(super) struct Leftovers {
    /// A bit for each node, set where a pill must still be eaten.
    words: Box<[u64]>,
    pub count: usize,
    /// The optional power pills that are left, sorted. They are no work, so they add no score.
    optional_power: Vec<Node>,
    /// A hash of the set, as in Zobrist hashing: the sum of [`key_of`] over its pills. A collision
    /// only makes the beam lose or misjudge a game, since every win is replayed on the engine.
    key: u64,
    /// What the pills and their shapes add to a score.
    shapes: u32,
    /// The cells of empty floor that must be crossed to connect the pieces.
    gaps: u32,
}

/// Scores the pills that are left. A lower score means that they can probably be eaten sooner.
pub(super) struct Scorer<'a> {
    links: &'a Links,
    steering: Steering,
    /// The nodes that held the needed pills at the start.
    nodes: Vec<Node>,
    optional_power: Vec<Node>,
    /// What each pill is worth by itself.
    worth: PerNode<u32>,
    /// What a pill adds, by which of its neighbours hold pills too: a bit for each direction, in
    /// the order of [`Direction::ALL`](crate::map::grid::Direction::ALL).
    shapes: [u32; 16],
    /// Scratch space: for each node, the nearest piece (numbered from 1) and its distance.
    nearest: PerNode<(u32, u32)>,
    queue: Vec<Node>,
    /// The current search has seen the nodes that hold `stamp`, so nothing is cleared between
    /// searches.
    seen: PerNode<u32>,
    stamp: u32,
    /// The nodes visited since the last call of `take_work`.
    work: usize,
}

impl Leftovers {
    pub fn contains(&self, node: Node) -> bool {
        self.words[node.index() / 64] >> (node.index() % 64) & 1 == 1
    }

    /// What Pac-Man eats on `node`, and the key of the pills that are left afterwards.
    pub fn eat(&self, node: Node) -> (Meal, u64) {
        if self.optional_power.binary_search(&node).is_ok() {
            return (Meal::Pill, self.key_without(node));
        }
        if !self.contains(node) {
            return (Meal::Nothing, self.key);
        }
        let meal = if self.count == 1 { Meal::LastPill } else { Meal::Pill };
        (meal, self.key_without(node))
    }

    fn key_without(&self, pill: Node) -> u64 {
        self.key.wrapping_sub(key_of(pill))
    }

    fn toggle(&mut self, node: Node) {
        self.words[node.index() / 64] ^= 1 << (node.index() % 64);
    }
}

impl<'a> Scorer<'a> {
    /// `urgency` is added to the worth of each pill, so that it is eaten sooner.
    pub fn new(world: &World<'a>, urgency: &PerNode<u32>) -> Self {
        let mut worth = urgency.clone();
        for pill in &world.pills {
            worth[*pill] += STEP;
        }
        let turn = if world.steering == Steering::Spot { STEP } else { 0 };
        let shape = |neighbours: usize| match (neighbours.count_ones(), neighbours) {
            (0, _) => LONE_PILL + turn,
            (1, _) => LOOSE_END + turn / 2,
            // Straight on: up and down, or left and right.
            (2, 0b0011 | 0b1100) | (4, _) => 0,
            (2, _) => turn,
            _ => FORK + turn / 2,
        };
        Self {
            links: &world.graph.walkable,
            steering: world.steering,
            nodes: world.pills.clone(),
            optional_power: world.optional_power.clone(),
            worth,
            shapes: std::array::from_fn(shape),
            nearest: world.graph.filled((0, 0)),
            queue: Vec::new(),
            seen: world.graph.filled(0),
            stamp: 0,
            work: 0,
        }
    }

    pub fn all_pills(&mut self) -> Leftovers {
        let words = vec![0; self.seen.len().div_ceil(64)].into();
        let all = self.nodes.iter().chain(&self.optional_power);
        let key = all.fold(0_u64, |key, pill| key.wrapping_add(key_of(*pill)));
        let (count, optional_power) = (self.nodes.len(), self.optional_power.clone());
        let mut pills = Leftovers { words, count, optional_power, key, shapes: 0, gaps: 0 };
        for pill in &self.nodes {
            pills.toggle(*pill);
        }
        pills.shapes = self.nodes.iter().map(|pill| self.shape(&pills, *pill)).sum();
        pills.gaps = self.gaps(&pills);
        pills
    }

    pub fn without(&mut self, before: &Leftovers, pill: Node) -> Leftovers {
        let mut after = Leftovers { key: before.key_without(pill), ..before.clone() };
        if let Ok(index) = after.optional_power.binary_search(&pill) {
            after.optional_power.remove(index);
            return after;
        }
        after.count -= 1;
        after.toggle(pill);
        let mut touched: Vec<Node> = self.links.exits(pill).map(|(_, node)| node).collect();
        touched.push(pill);
        touched.sort_unstable();
        touched.dedup();
        // Only the pill and its neighbours change shape.
        let near = |pills| touched.iter().map(|node| self.shape(pills, *node)).sum::<u32>();
        after.shapes = before.shapes + near(&after) - near(before);
        // Eating the end of the only piece cannot open a gap.
        let neighbours = touched.iter().filter(|node| after.contains(**node)).count();
        if before.gaps > 0 || neighbours > 1 {
            after.gaps = self.gaps(&after);
        }
        after
    }

    pub fn score(&mut self, pills: &Leftovers, from: Stance) -> u32 {
        pills.shapes + CELL_OF_GAP * pills.gaps + STEP * self.steps_to_a_pill(pills, from)
    }

    /// The nodes visited since the last call.
    pub fn take_work(&mut self) -> usize {
        std::mem::take(&mut self.work)
    }

    fn shape(&self, pills: &Leftovers, node: Node) -> u32 {
        if !pills.contains(node) {
            return 0;
        }
        let mut neighbours = 0;
        for (way, to) in self.links.exits(node) {
            neighbours |= usize::from(pills.contains(to)) << way as usize;
        }
        self.worth[node] + self.shapes[neighbours]
    }

    /// Breadth-first search for the nearest pill. It counts a first turn, but no later ones.
    fn steps_to_a_pill(&mut self, pills: &Leftovers, from: Stance) -> u32 {
        let ahead = self.links.neighbour(from.node, from.facing);
        if ahead.is_some_and(|node| pills.contains(node)) {
            return 1;
        }
        self.stamp += 1;
        self.seen[from.node] = self.stamp;
        self.queue.clear();
        self.queue.push(from.node);
        let mut steps = 0;
        if self.steering == Steering::Spot {
            // In one step Pac-Man either turns on the spot or walks to the cell ahead.
            self.queue.extend(ahead);
            steps = 1;
        }
        let mut ring = 0..self.queue.len();
        while !ring.is_empty() {
            steps += 1;
            self.work += ring.len();
            for index in ring.clone() {
                for &to in self.links.around(self.queue[index]).iter().flatten() {
                    if pills.contains(to) {
                        return steps;
                    }
                    if self.seen[to] != self.stamp {
                        self.seen[to] = self.stamp;
                        self.queue.push(to);
                    }
                }
            }
            ring = ring.end..self.queue.len();
        }
        0
    }

    /// The empty floor that connects the pieces. This approximates a minimum spanning tree: a
    /// breadth-first search spreads from all pieces at once, and merges two pieces where they meet.
    fn gaps(&mut self, pills: &Leftovers) -> u32 {
        let pieces = self.find_pieces(pills);
        let mut joined_to: Vec<u32> = (0..=pieces).collect();
        let mut apart = pieces;
        let mut gaps = 0;
        let mut done = 0;
        while apart > 1
            && let Some(&from) = self.queue.get(done)
        {
            done += 1;
            let (piece, distance) = self.nearest[from];
            for &to in self.links.around(from).iter().flatten() {
                let (other, other_distance) = self.nearest[to];
                if other == 0 {
                    self.nearest[to] = (piece, distance + 1);
                    self.queue.push(to);
                } else if other != piece {
                    let (a, b) = (group_of(&joined_to, piece), group_of(&joined_to, other));
                    if a != b {
                        joined_to[a.max(b) as usize] = a.min(b);
                        apart -= 1;
                        gaps += distance + other_distance;
                    }
                }
            }
        }
        self.work += done + self.queue.len();
        for node in &self.queue {
            self.nearest[*node] = (0, 0);
        }
        gaps
    }

    /// Labels the connected components by flood fill, and queues their pills. Returns their number.
    fn find_pieces(&mut self, pills: &Leftovers) -> u32 {
        self.queue.clear();
        let mut pieces = 0;
        for &first in &self.nodes {
            if !pills.contains(first) || self.nearest[first].0 != 0 {
                continue;
            }
            pieces += 1;
            let mut done = self.queue.len();
            self.nearest[first].0 = pieces;
            self.queue.push(first);
            while let Some(&from) = self.queue.get(done) {
                done += 1;
                for &to in self.links.around(from).iter().flatten() {
                    if pills.contains(to) && self.nearest[to].0 == 0 {
                        self.nearest[to].0 = pieces;
                        self.queue.push(to);
                    }
                }
            }
        }
        self.work += self.nodes.len() / 4;
        pieces
    }
}

/// The `find` of union-find: the representative of the pieces that `piece` is merged with.
fn group_of(joined_to: &[u32], mut piece: u32) -> u32 {
    while joined_to[piece as usize] != piece {
        piece = joined_to[piece as usize];
    }
    piece
}

/// A hash of a pill, by SplitMix64's mixing steps. Different sets of pills hardly ever have the
/// same sum of hashes.
fn key_of(pill: Node) -> u64 {
    let bits = (pill.index() as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb)
}
