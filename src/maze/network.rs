//! A maze as junctions and the corridors between them.

use super::{Graph, Links, Node};
use crate::grid::{Bits, Direction};

pub(crate) struct Network {
    /// The cells that have not just two ways out, and one on each ring that has no such cell.
    pub junctions: Vec<Node>,
    pub corridors: Vec<Corridor>,
}

pub(crate) struct Corridor {
    /// Its two junctions, by their places in the list. They may be the same.
    pub ends: [usize; 2],
    /// From the first end to the second: each cell, and the way on from it.
    pub moves: Vec<(Node, Direction)>,
}

impl Network {
    /// Of `cells`, which `links` do not lead out of. `first` is a junction in any case.
    pub fn new(graph: &Graph, links: &Links, cells: &Bits, first: Node) -> Self {
        let nodes = || cells.iter().map(|pos| graph.node(pos));
        let mut junctions = vec![first];
        junctions.extend(nodes().filter(|node| *node != first && exits(links, *node).count() != 2));
        let (mut junction_at, mut is_covered) = (graph.filled(None), graph.filled(false));
        for (index, junction) in junctions.iter().enumerate() {
            (junction_at[*junction], is_covered[*junction]) = (Some(index), true);
        }
        let (mut corridors, mut uncovered, mut index) = (Vec::new(), nodes(), 0);
        while let Some(&junction) = junctions.get(index) {
            for (out, mut node) in exits(links, junction) {
                let (mut moves, mut back) = (vec![(junction, out)], out.opposite());
                while junction_at[node].is_none()
                    && let Some((way, to)) = exits(links, node).find(|(way, _)| *way != back)
                {
                    moves.push((node, way));
                    is_covered[node] = true;
                    (node, back) = (to, way.opposite());
                }
                // Each corridor is walked from both of its ends, and kept from one.
                if let Some(other) = junction_at[node].filter(|it| (index, out) < (*it, back)) {
                    corridors.push(Corridor { ends: [index, other], moves });
                }
            }
            index += 1;
            if index == junctions.len()
                && let Some(on_a_ring) = uncovered.find(|node| !is_covered[*node])
            {
                junction_at[on_a_ring] = Some(index);
                junctions.push(on_a_ring);
            }
        }
        Self { junctions, corridors }
    }
}

/// In a map one cell wide, a step sideways comes back to the same cell and is no way out.
fn exits(links: &Links, from: Node) -> impl Iterator<Item = (Direction, Node)> {
    links.exits(from).filter(move |(_, to)| *to != from)
}
