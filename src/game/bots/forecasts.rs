//! Where a ghost can get to in a few steps from where it stands. That depends only on the maze,
//! so it is worked out once for all the games of a playtest.

use std::borrow::Cow;
use std::sync::OnceLock;

use rustc_hash::FxHashSet;

use crate::game::engine::after_bounce;
use crate::game::maze::{Maze, Node, Stance, Walker};

/// The moves that a forecast covers: enough for a bot's horizon plus the age of what it has seen.
pub(super) const LONGEST: usize = 20;
/// In a larger maze the cached forecasts could fill gigabytes, so they are computed each time.
const MOST_CELLS_KEPT: usize = 6000;

pub(super) struct Forecasts {
    maze: Maze,
    /// By node and facing.
    bounces: Vec<OnceLock<Vec<(Node, u32)>>>,
    /// By node.
    hunts: Vec<OnceLock<Rings>>,
    /// By walker, node and facing. Made when first asked for, since most rules need none.
    onward: [OnceLock<Vec<OnceLock<Rings>>>; 2],
}

/// The nodes around one, the nearest first.
#[derive(Clone)]
pub(super) struct Rings {
    /// Each node with its distance.
    nodes: Vec<(Node, u8)>,
    /// How many of them are nearer than each distance.
    nearer: [u16; LONGEST + 2],
}

impl Forecasts {
    pub fn new(maze: &Maze) -> Self {
        let cells = maze.graph().len();
        let kept = if cells <= MOST_CELLS_KEPT { cells } else { 0 };
        Self {
            maze: maze.clone(),
            bounces: (0..4 * kept).map(|_| OnceLock::new()).collect(),
            hunts: (0..kept).map(|_| OnceLock::new()).collect(),
            onward: Default::default(),
        }
    }

    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// For a bouncing ghost: each node that it can reach, with bit `n` set if it could be there
    /// after `n` steps. Assumes that the ghost moves exactly once per step.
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

    /// For a ghost that turns back only in a dead end.
    pub fn onward(&self, ghost: Stance, walker: Walker) -> Cow<'_, Rings> {
        let empty = || self.bounces.iter().map(|_| OnceLock::new()).collect();
        let all = self.onward[walker as usize].get_or_init(empty);
        match all.get(4 * ghost.node.index() + ghost.facing as usize) {
            Some(kept) => Cow::Borrowed(kept.get_or_init(|| self.trace_onward(ghost, walker))),
            None => Cow::Owned(self.trace_onward(ghost, walker)),
        }
    }

    /// Breadth-first search over positions with facings.
    fn trace_onward(&self, ghost: Stance, walker: Walker) -> Rings {
        let links = self.maze.links(walker);
        let mut rings = Rings { nodes: Vec::new(), nearer: [0; LONGEST + 2] };
        let (mut reached, mut seen) = (FxHashSet::default(), FxHashSet::from_iter([ghost]));
        let mut frontier = vec![ghost];
        for distance in 0..=LONGEST {
            for at in std::mem::take(&mut frontier) {
                if reached.insert(at.node) {
                    rings.nodes.push((at.node, distance as u8));
                }
                let is_dead_end = links.exits(at.node).count() == 1;
                for (facing, node) in links.exits(at.node) {
                    let next = Stance { node, facing };
                    if (facing != at.facing.opposite() || is_dead_end) && seen.insert(next) {
                        frontier.push(next);
                    }
                }
            }
            rings.nearer[distance + 1] = rings.nodes.len() as u16;
        }
        rings
    }

    fn trace_bounces(&self, ghost: Stance) -> Vec<(Node, u32)> {
        let open = &self.maze.graph().open;
        let mut times = Vec::new();
        let mut stances = vec![ghost];
        let mut later = Vec::new();
        for time in 0..=LONGEST {
            for stance in stances.drain(..) {
                times.push((stance.node, 1 << time));
                for next in after_bounce(open, stance) {
                    later.push(next);
                }
            }
            later.sort_unstable();
            later.dedup();
            std::mem::swap(&mut stances, &mut later);
        }
        times.sort_unstable();
        let merged = |of_one_node: &[(Node, u32)]| {
            let (node, _) = of_one_node[0];
            (node, of_one_node.iter().fold(0, |all, (_, time)| all | time))
        };
        times.chunk_by(|a, b| a.0 == b.0).map(merged).collect()
    }

    fn trace_rings(&self, centre: Node) -> Rings {
        let open = &self.maze.graph().open;
        let mut rings = Rings { nodes: vec![(centre, 0)], nearer: [0; LONGEST + 2] };
        let mut seen = FxHashSet::from_iter([centre]);
        for distance in 0..=LONGEST {
            let ring = usize::from(rings.nearer[distance])..rings.nodes.len();
            rings.nearer[distance + 1] = ring.end as u16;
            for index in ring {
                for (_, to) in open.exits(rings.nodes[index].0) {
                    if seen.insert(to) {
                        rings.nodes.push((to, distance as u8 + 1));
                    }
                }
            }
        }
        rings
    }
}

impl Rings {
    pub fn nearer_than(&self, distance: usize) -> &[(Node, u8)] {
        &self.nodes[..usize::from(self.nearer[distance])]
    }
}
