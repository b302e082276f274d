//! Where a ghost can get to in a few steps from where it stands. That depends only on the maze,
//! so it is worked out once for all the games of a playtest.

use std::borrow::Cow;
use std::sync::OnceLock;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::engine::after_bounce;
use crate::maze::{Maze, Node, Stance};

/// The steps, or moves, that a forecast covers: a bot's horizon, and the age of what it has seen.
pub(super) const LONGEST: usize = 20;
/// In a larger maze they could fill gigabytes, and are worked out each time.
const MOST_CELLS_KEPT: usize = 6000;

pub(super) struct Forecasts {
    maze: Maze,
    /// By node and facing.
    bounces: Vec<OnceLock<Vec<(Node, u32)>>>,
    /// By node.
    hunts: Vec<OnceLock<Rings>>,
}

/// The nodes around one, the nearest first.
#[derive(Clone)]
pub(super) struct Rings {
    nodes: Vec<(Node, u32)>,
    /// How many of them are within each distance.
    within: [usize; LONGEST + 1],
}

impl Forecasts {
    pub fn new(maze: &Maze) -> Self {
        let cells = Some(maze.graph().len()).filter(|it| *it <= MOST_CELLS_KEPT).unwrap_or(0);
        Self {
            maze: maze.clone(),
            bounces: (0..4 * cells).map(|_| OnceLock::new()).collect(),
            hunts: (0..cells).map(|_| OnceLock::new()).collect(),
        }
    }

    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// For a ghost that only walls turn: each node, with bit `n` set if it could be there after
    /// `n` steps.
    pub fn bouncing(&self, ghost: Stance) -> Cow<'_, [(Node, u32)]> {
        match self.bounces.get(4 * ghost.node.index() + ghost.facing as usize) {
            Some(kept) => Cow::Borrowed(kept.get_or_init(|| self.trace_bounces(ghost))),
            None => Cow::Owned(self.trace_bounces(ghost)),
        }
    }

    /// For a ghost that may go any way.
    pub fn hunting(&self, ghost: Node) -> Cow<'_, Rings> {
        match self.hunts.get(ghost.index()) {
            Some(kept) => Cow::Borrowed(kept.get_or_init(|| self.trace_rings(ghost))),
            None => Cow::Owned(self.trace_rings(ghost)),
        }
    }

    fn trace_bounces(&self, ghost: Stance) -> Vec<(Node, u32)> {
        let open = &self.maze.graph().open;
        let (mut times, mut stances) = (FxHashMap::default(), vec![ghost]);
        for time in 0..=LONGEST {
            let mut later = Vec::new();
            for stance in stances {
                *times.entry(stance.node).or_default() |= 1 << time;
                later.extend(after_bounce(open, stance));
            }
            later.sort_unstable();
            later.dedup();
            stances = later;
        }
        times.into_iter().collect()
    }

    fn trace_rings(&self, centre: Node) -> Rings {
        let open = &self.maze.graph().open;
        let mut rings = Rings { nodes: vec![(centre, 0)], within: [1; LONGEST + 1] };
        let (mut seen, mut done) = (FxHashSet::from_iter([centre]), 0);
        for distance in 1..=LONGEST {
            for index in done..rings.within[distance - 1] {
                let around = open.exits(rings.nodes[index].0).filter(|(_, to)| seen.insert(*to));
                rings.nodes.extend(around.map(|(_, to)| (to, distance as u32)));
            }
            done = rings.within[distance - 1];
            rings.within[distance] = rings.nodes.len();
        }
        rings
    }
}

impl Rings {
    /// Each node with its distance.
    pub fn within(&self, distance: usize) -> &[(Node, u32)] {
        &self.nodes[..self.within[distance]]
    }
}
