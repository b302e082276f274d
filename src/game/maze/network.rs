//! A maze as junctions and the corridors between them.

use super::{Graph, Links, Node, PerNode};
use crate::map::grid::{Bits, Direction};

pub(crate) struct Network {
    /// The cells with fewer or more than two ways out, and one on each ring that has no such cell.
    pub junctions: Vec<Node>,
    pub corridors: Vec<Corridor>,
}

pub(crate) struct Corridor {
    /// The indices of its two junctions, which may be the same.
    pub ends: [usize; 2],
    /// From the first end to the second: each cell, and the way on from it.
    pub moves: Vec<(Node, Direction)>,
}

impl Network {
    /// The network of `cells`, which `links` must not lead out of. `first` is made the first
    /// junction, however many ways out it has.
    pub fn new(graph: &Graph, links: &Links, cells: &Bits, first: Node) -> Self {
        let nodes = || cells.iter().map(|pos| graph.node(pos));
        let mut builder = Builder {
            links,
            network: Self { junctions: Vec::new(), corridors: Vec::new() },
            junction_at: graph.filled(None),
            is_covered: graph.filled(false),
        };
        builder.add_junction(first);
        for node in nodes() {
            if node != first && exits(links, node).count() != 2 {
                builder.add_junction(node);
            }
        }
        for junction in 0..builder.network.junctions.len() {
            builder.add_corridors_from(junction);
        }
        // Any node that is still not covered lies on a ring without junctions.
        for node in nodes() {
            if !builder.is_covered[node] {
                let junction = builder.add_junction(node);
                builder.add_corridors_from(junction);
            }
        }
        builder.network
    }
}

struct Builder<'a> {
    links: &'a Links,
    network: Network,
    /// The index of each junction in the network's list.
    junction_at: PerNode<Option<usize>>,
    /// Whether a node is in the network yet, as a junction or in a corridor.
    is_covered: PerNode<bool>,
}

impl Builder<'_> {
    /// Returns the new junction's index.
    fn add_junction(&mut self, node: Node) -> usize {
        let junction = self.network.junctions.len();
        self.network.junctions.push(node);
        self.junction_at[node] = Some(junction);
        self.is_covered[node] = true;
        junction
    }

    fn add_corridors_from(&mut self, junction: usize) {
        let start = self.network.junctions[junction];
        for (out, mut node) in exits(self.links, start) {
            let mut moves = vec![(start, out)];
            let mut back = out.opposite();
            while self.junction_at[node].is_none()
                && let Some((way, to)) = exits(self.links, node).find(|(way, _)| *way != back)
            {
                moves.push((node, way));
                self.is_covered[node] = true;
                node = to;
                back = way.opposite();
            }
            // Each corridor is walked from both of its ends, and kept only from the lesser.
            if let Some(other) = self.junction_at[node]
                && (junction, out) < (other, back)
            {
                self.network.corridors.push(Corridor { ends: [junction, other], moves });
            }
        }
    }
}

/// In a map one cell wide, a step sideways comes back to the same cell and is no way out.
fn exits(links: &Links, from: Node) -> impl Iterator<Item = (Direction, Node)> {
    links.exits(from).filter(move |(_, to)| *to != from)
}
