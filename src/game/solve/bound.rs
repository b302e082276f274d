//! The admissible heuristic of the [exact search](super::exact): a lower bound on the steps needed
//! to eat a set of pills.
//!
//! The bound adds the steps to the nearest pill, a minimum spanning tree of the pills, and the
//! turns that the pills force. It ignores ghosts, and assumes that Pac-Man moves at most one cell
//! per step and is never teleported.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::few::MOST_PILLS;
use super::turns::Turns;
use super::world::World;
use crate::game::maze::{NO_WAY, Node, PerNode, Stance};
use crate::game::rules::Steering;
use crate::map::grid::{Direction, set_bits};

pub(super) struct Heuristic {
    /// For each pill, the steps to it from every node and facing, turns included.
    to_pill: Vec<PerNode<[u32; 4]>>,
    /// The distance between each pair of pills.
    between: Vec<Vec<u32>>,
    /// `None` if turning is free.
    turns: Option<Turns>,
    /// The bit of the pill on the start cell, if any. Pac-Man can eat that pill without turning.
    under_start: u64,
    /// A cache: for a set of pills, a lower bound on the steps from the first eaten to the last.
    among: FxHashMap<u64, u32>,
    units: usize,
}

impl Heuristic {
    pub fn units_to_make(world: &World) -> usize {
        world.pills.len() * world.graph.len()
    }

    pub fn new(world: &World) -> Self {
        let from = |pill: &Node| {
            let distances = world.graph.walkable.distances(*pill, None);
            world.pills.iter().map(|other| distances[*other]).collect()
        };
        let is_start = |pill: &Node| *pill == world.first_pacman().stance.node;
        Self {
            to_pill: world.pills.iter().map(|pill| steps_to(world, *pill)).collect(),
            between: world.pills.iter().map(from).collect(),
            turns: (world.steering == Steering::Spot)
                .then(|| Turns::new(world.graph, &world.pills)),
            under_start: world.pills.iter().position(is_start).map_or(0, |place| 1 << place),
            among: FxHashMap::from_iter([(0, 0)]),
            units: 0,
        }
    }

    /// A lower bound on the steps that Pac-Man needs to eat `pills`, starting at `from`.
    pub fn steps_left(&mut self, from: Stance, pills: u64) -> u32 {
        let steps = set_bits(pills).map(|pill| self.to_pill[pill][from.node][from.facing as usize]);
        let nearest = steps.min().unwrap_or(0);
        if let Some(among) = self.among.get(&pills) {
            return nearest + among;
        }
        let turns = self.turns.as_ref().map_or(0, |turns| turns.fewest(pills & !self.under_start));
        let among = self.spanning_tree(pills) + turns;
        self.among.insert(pills, among);
        self.units += (pills.count_ones() as usize).pow(2) / 16;
        nearest + among
    }

    /// The units of work done since the last call.
    pub fn take_units(&mut self) -> usize {
        std::mem::take(&mut self.units)
    }

    /// The length of a minimum spanning tree of `pills`, by Prim's algorithm. A route through the
    /// pills is itself a spanning tree, so no route is shorter.
    fn spanning_tree(&self, pills: u64) -> u32 {
        let mut to_tree = [u32::MAX; MOST_PILLS];
        let mut length = 0;
        let mut outside = pills;
        let mut nearest = set_bits(pills).next();
        while let Some(joined) = nearest {
            outside &= !(1 << joined);
            for pill in set_bits(outside) {
                to_tree[pill] = to_tree[pill].min(self.between[joined][pill]);
            }
            nearest = set_bits(outside).min_by_key(|pill| to_tree[*pill]);
            length += nearest.map_or(0, |pill| to_tree[pill]);
        }
        length
    }
}

/// The steps to `pill` from each node and facing, by a breadth-first search backwards from it.
fn steps_to(world: &World, pill: Node) -> PerNode<[u32; 4]> {
    let mut steps = world.graph.filled([NO_WAY; 4]);
    steps[pill] = [0; 4];
    let mut queue = VecDeque::from(Direction::ALL.map(|facing| Stance { node: pill, facing }));
    while let Some(later) = queue.pop_front() {
        let links = &world.graph.walkable;
        let around = links.exits(later.node).map(|(_, node)| Stance { node, ..later });
        for earlier in around.chain(Direction::ALL.map(|facing| Stance { facing, ..later })) {
            let leads_there = || world.moves(earlier).any(|(_, stance)| stance == later);
            if steps[earlier.node][earlier.facing as usize] == NO_WAY && leads_there() {
                steps[earlier.node][earlier.facing as usize] =
                    steps[later.node][later.facing as usize] + 1;
                queue.push_back(earlier);
            }
        }
    }
    steps
}
