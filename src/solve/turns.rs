//! The turns on the spot that eating some pills takes at the least.
//!
//! He eats a pill by walking along one of the two straight corridors through it. Between two
//! corridors he has to turn, and between two that run the same way, twice.

use rustc_hash::{FxHashMap, FxHashSet};

use super::few::each;
use crate::grid::Direction;
use crate::maze::{Graph, Maze, Node, PerNode};

/// With more corridors across than this to choose among, not every choice is tried.
const MOST_CHOICES: usize = 8;

/// For a few pills.
pub(super) struct Turns {
    /// The pills in each corridor across, and in each one down.
    corridors: [Vec<u64>; 2],
    /// For each pill, the place in that list of its corridor down, if he can walk down there.
    down_through: Vec<Option<usize>>,
}

/// For all the pills of a maze, and so only roughly: pills that share no corridor need one each.
pub(super) fn to_clear(maze: &Maze) -> usize {
    let (graph, mut taken) = (maze.graph(), FxHashSet::default());
    let corridors = corridors(graph);
    let mut needed = 0_usize;
    // A pill under the start can be eaten standing.
    for pos in maze.pills().iter().filter(|pos| *pos != maze.start()) {
        let through = corridors[graph.node(pos)].into_iter().flatten();
        if !through.clone().any(|corridor| taken.contains(&corridor)) {
            taken.extend(through);
            needed += 1;
        }
    }
    needed.saturating_sub(1)
}

impl Turns {
    /// Each pill's bit is its place among `pills`.
    pub fn new(graph: &Graph, pills: &[Node]) -> Self {
        let (through, mut places) = (corridors(graph), FxHashMap::default());
        let mut turns = Self { corridors: Default::default(), down_through: Vec::new() };
        for (bit, pill) in pills.iter().enumerate() {
            let [_, down] = [0, 1].map(|axis| {
                let list = &mut turns.corridors[axis];
                let place = *places.entry(through[*pill][axis]?).or_insert(list.len());
                list.resize(list.len().max(place + 1), 0);
                list[place] |= 1 << bit;
                Some(place)
            });
            turns.down_through.push(down);
        }
        turns
    }

    /// From the first of `pills` to the last.
    pub fn fewest(&self, pills: u64) -> u32 {
        // Each corridor across is either walked, or else those down through its pills all are.
        let (mut needed, mut choices) = (0, Vec::new());
        let mut only_down = pills;
        for in_corridor in self.corridors[0].iter().map(|all| all & pills).filter(|it| *it != 0) {
            only_down &= !in_corridor;
            match self.corridors_down(in_corridor) {
                None => needed += 1,
                Some(instead) if choices.len() < MOST_CHOICES => choices.push(instead),
                Some(_) => {}
            }
        }
        let down = self.corridors_down(only_down).unwrap_or(0);
        fewest_stretches(&choices, needed, down).saturating_sub(1)
    }

    /// A bit for the corridor down through each of `pills`. `None` if one of them has none.
    fn corridors_down(&self, pills: u64) -> Option<u64> {
        each(pills).try_fold(0, |down, pill| Some(down | 1 << self.down_through[pill]?))
    }
}

/// With so many corridors `across` and these `down` already needed.
fn fewest_stretches(choices: &[u64], across: u32, down: u64) -> u32 {
    match choices {
        [] => {
            (across + down.count_ones()).max((2 * across.max(down.count_ones())).saturating_sub(1))
        }
        [instead, rest @ ..] if instead & !down == 0 => fewest_stretches(rest, across, down),
        [instead, rest @ ..] => fewest_stretches(rest, across + 1, down).min(fewest_stretches(
            rest,
            across,
            down | instead,
        )),
    }
}

/// For each node, the number of the straight corridor across through it, and of that down.
fn corridors(graph: &Graph) -> PerNode<[Option<u32>; 2]> {
    let (mut numbers, mut count) = (graph.filled([None; 2]), 0);
    for node in graph.nodes() {
        for (axis, onward) in [Direction::Right, Direction::Down].into_iter().enumerate() {
            count += 1;
            // From any of its nodes, this numbers a whole corridor; from the others, nothing.
            for way in [onward, onward.opposite()] {
                let mut at = node;
                while let Some(next) = graph.walkable.neighbour(at, way)
                    && numbers[next][axis].is_none()
                {
                    (numbers[at][axis], numbers[next][axis]) = (Some(count), Some(count));
                    at = next;
                }
            }
        }
    }
    numbers
}
