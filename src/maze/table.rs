//! Distances that are kept for good, and shared by all the games in a maze.
//!
//! Only those between junctions are kept; the rest follow by adding lengths of corridor. A table
//! of all cells would be simpler, but soon outgrows the processor's caches, and then every step
//! of a game waits for memory.

use std::sync::OnceLock;

use super::{Graph, Links, Network, Node, PerNode};
use crate::grid::{Bits, Direction};

/// Within these limits, a table takes under 300 MB at the most.
const MOST_CELLS: usize = 20_000;
const MOST_JUNCTIONS: usize = 4000;
const NO_WAY: u32 = u16::MAX as u32;

/// From each junction, the moves to somewhere. Filled when first asked for.
type Row = OnceLock<Box<[u16]>>;

#[derive(Debug)]
pub(super) struct Table {
    junctions: Vec<Node>,
    places: PerNode<Place>,
    /// For each way out of each node.
    lanes: PerNode<[Lane; 4]>,
    /// For each corridor, its junctions and its length.
    corridors: Vec<([u16; 2], u16)>,
    to_junction: Vec<Row>,
    /// To the junction that a lane leads to, with a cell of the lane blocked: one inside the
    /// corridor, or the junction that it comes from.
    to_end_of_lane: Vec<[[Row; 2]; 2]>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Place {
    /// `None` for a junction.
    corridor: Option<u16>,
    /// Each end of the corridor, with the moves to it. A junction is both its own ends.
    ends: [(u16, u16); 2],
}

/// A corridor, taken towards one of its ends.
#[derive(Clone, Copy, Debug, Default)]
struct Lane {
    corridor: u16,
    end: u8,
}

/// The distances to one goal.
pub(super) struct Distances<'a> {
    places: &'a PerNode<Place>,
    /// The junctions by which the goal is reached: the moves to each, and those on from it.
    entrances: [(&'a [u16], u16); 2],
    /// The corridor that it lies in, and how far along the cell in question is.
    corridor: Option<u16>,
    along: u16,
    /// If the goal is beside that cell, the end that it is nearer to.
    side: Option<u8>,
}

impl Table {
    /// `None` if `cells`, which hold `start`, are too many.
    pub fn new(graph: &Graph, links: &Links, cells: &Bits, start: Node) -> Option<Self> {
        let network = (graph.len() <= MOST_CELLS).then(|| Network::new(graph, links, cells, start));
        let Network { junctions, corridors } =
            network.filter(|network| network.junctions.len() <= MOST_JUNCTIONS)?;
        let mut table = Self {
            places: graph.filled(Place::default()),
            lanes: graph.filled(Default::default()),
            corridors: Vec::new(),
            to_junction: junctions.iter().map(|_| Row::new()).collect(),
            to_end_of_lane: corridors.iter().map(|_| Default::default()).collect(),
            junctions,
        };
        for (junction, node) in (0..).zip(&table.junctions) {
            table.places[*node].ends = [(junction, 0); 2];
        }
        for (corridor, super::Corridor { ends, moves }) in (0..).zip(corridors) {
            let (ends, length) = (ends.map(|end| end as u16), moves.len() as u16);
            table.corridors.push((ends, length));
            for (along, (node, way)) in (0..).zip(moves) {
                table.lanes[node][way as usize] = Lane { corridor, end: 1 };
                let next = links.neighbour(node, way)?;
                table.lanes[next][way.opposite() as usize] = Lane { corridor, end: 0 };
                if along > 0 {
                    let ends = [(ends[0], along), (ends[1], length - along)];
                    table.places[node] = Place { corridor: Some(corridor), ends };
                }
            }
        }
        Some(table)
    }

    pub fn to(&self, links: &Links, goal: Node) -> Distances<'_> {
        let Place { corridor, ends } = self.places[goal];
        let entrances = ends.map(|(junction, onward)| {
            (self.row(&self.to_junction[usize::from(junction)], links, junction, None), onward)
        });
        Distances { places: &self.places, entrances, corridor, along: ends[0].1, side: None }
    }

    /// To the neighbour of `cell` that `way` leads to, by ways that do not cross `cell`.
    pub fn beside(&self, links: &Links, cell: Node, way: Direction) -> Distances<'_> {
        if links.neighbour(cell, way) == Some(cell) {
            return self.to(links, cell);
        }
        let (place, Lane { corridor, end }) = (self.places[cell], self.lanes[cell][way as usize]);
        let (ends, length) = self.corridors[usize::from(corridor)];
        let to_end = place.corridor.map_or(length, |_| place.ends[usize::from(end)].1);
        let rows = &self.to_end_of_lane[usize::from(corridor)][usize::from(end)];
        let kept = &rows[usize::from(place.corridor.is_none())];
        let row = self.row(kept, links, ends[usize::from(end)], Some(cell));
        Distances {
            places: &self.places,
            entrances: [(row, to_end - 1); 2],
            corridor: Some(corridor),
            along: if end == 0 { to_end } else { length - to_end },
            side: Some(end),
        }
    }

    fn row<'a>(&self, kept: &'a Row, links: &Links, goal: u16, blocked: Option<Node>) -> &'a [u16] {
        kept.get_or_init(|| {
            let goal = self.junctions[usize::from(goal)];
            if blocked == Some(goal) {
                return vec![NO_WAY as u16; self.junctions.len()].into();
            }
            let distances = links.distances(goal, blocked);
            self.junctions.iter().map(|node| distances[*node].min(NO_WAY) as u16).collect()
        })
    }
}

impl Distances<'_> {
    #[inline]
    pub fn from(&self, node: Node) -> Option<usize> {
        let Place { corridor, ends } = self.places[node];
        let by = |end: usize| self.by_way_of(ends[end]);
        let along = ends[0].1;
        let directly = u32::from(along.abs_diff(self.along));
        let moves = match self.side {
            _ if corridor.is_none() || corridor != self.corridor => by(0).min(by(1)),
            None => by(0).min(by(1)).min(directly),
            Some(_) if along == self.along => NO_WAY,
            Some(side) if (along > self.along) == (side == 1) => directly - 1,
            Some(side) => by(1 - usize::from(side)),
        };
        (moves < NO_WAY).then_some(moves as usize)
    }

    #[inline]
    fn by_way_of(&self, (junction, moves): (u16, u16)) -> u32 {
        let [first, second] = self
            .entrances
            .map(|(row, onward)| u32::from(row[usize::from(junction)]) + u32::from(onward));
        u32::from(moves) + first.min(second)
    }
}
