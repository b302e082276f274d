//! A table of shortest distances, filled on demand and shared by all the games in a maze.
//!
//! The table holds distances between junctions, and the others follow by adding lengths of
//! corridor. Only a small maze also keeps them for all cells: such a table soon outgrows the
//! processor's caches, and then every step of a game waits for memory.

use std::cmp::Ordering;
use std::sync::OnceLock;

use super::{Corridor, Graph, Links, Network, Node, PerNode};
use crate::map::grid::{Bits, Direction};

// Within these limits, a table takes under 300 MB at the most.
const MOST_CELLS: usize = 20_000;
const MOST_JUNCTIONS: usize = 4000;
/// Up to this many cells, the distances between all of them are kept.
const MOST_CELLS_IN_FULL: usize = 512;
/// A goal is a cell, or one of its four neighbours.
const GOALS_PER_CELL: usize = 5;
/// Rows hold 16 bits per distance. Distances are added in 32 bits, so a sum that includes this
/// value cannot overflow and still means "unreachable".
const NO_WAY: u32 = u16::MAX as u32;

/// A *row* of the table: the moves from each junction to one goal. Filled on first use.
type GoalDistances = OnceLock<Box<[u16]>>;

#[derive(Debug)]
pub(super) struct DistanceTable {
    junctions: Vec<Node>,
    places: PerNode<NodePlace>,
    /// The lane that each way out of each node leads along.
    lanes: PerNode<[Lane; 4]>,
    /// For each corridor, its junctions and its length.
    corridors: Vec<([u16; 2], u16)>,
    to_junction: Vec<GoalDistances>,
    /// By corridor, and then by end.
    to_end_of_lane: Vec<[BlockedRows; 2]>,
    /// In a small maze, a row for each goal that holds every node.
    in_full: Vec<GoalDistances>,
}

/// Where a node lies among the junctions.
#[derive(Clone, Copy, Debug, Default)]
struct NodePlace {
    /// `None` for a junction.
    corridor: Option<u16>,
    /// The two ends of the corridor. A junction is both its own ends.
    ends: [End; 2],
}

#[derive(Clone, Copy, Debug, Default)]
struct End {
    junction: u16,
    /// From the node to that junction.
    moves: u16,
}

/// A corridor, taken towards one of its ends.
#[derive(Clone, Copy, Debug, Default)]
struct Lane {
    corridor: u16,
    /// 0 or 1.
    end: u8,
}

/// The rows to the junction that a lane leads to, with a cell of the lane blocked.
#[derive(Debug, Default)]
struct BlockedRows {
    /// With a cell inside the corridor blocked. Which cell makes no difference to the junctions.
    inside: GoalDistances,
    /// With the junction that the lane comes from blocked.
    at_start: GoalDistances,
}

/// The distances to one goal: a cell, or the neighbour of a blocked cell.
pub(super) enum Distances<'a> {
    InFull(&'a [u16]),
    ByJunctions(ByJunctions<'a>),
}

pub(super) struct ByJunctions<'a> {
    places: &'a PerNode<NodePlace>,
    /// For each junction by which the goal is reached, its row and the moves on from it.
    entrances: [(&'a [u16], u16); 2],
    /// The corridor that the goal lies in.
    corridor: Option<u16>,
    /// The moves from that corridor's first end to the goal or, if there is one, the blocked cell.
    along: u16,
    /// If a cell is blocked, the end of the corridor that is on the goal's side of it.
    side: Option<u8>,
}

impl DistanceTable {
    /// The table of `cells`, which hold `start`. `None` if the maze is too large.
    pub fn new(graph: &Graph, links: &Links, cells: &Bits, start: Node) -> Option<Self> {
        if graph.len() > MOST_CELLS {
            return None;
        }
        let Network { junctions, corridors } = Network::new(graph, links, cells, start);
        if junctions.len() > MOST_JUNCTIONS {
            return None;
        }
        let goals =
            if graph.len() <= MOST_CELLS_IN_FULL { GOALS_PER_CELL * graph.len() } else { 0 };
        let mut table = Self {
            in_full: (0..goals).map(|_| GoalDistances::new()).collect(),
            places: graph.filled(NodePlace::default()),
            lanes: graph.filled(Default::default()),
            corridors: Vec::new(),
            to_junction: junctions.iter().map(|_| GoalDistances::new()).collect(),
            to_end_of_lane: corridors.iter().map(|_| Default::default()).collect(),
            junctions,
        };
        for (junction, node) in (0..).zip(&table.junctions) {
            table.places[*node].ends = [End { junction, moves: 0 }; 2];
        }
        for corridor in corridors {
            table.add_corridor(links, corridor);
        }
        Some(table)
    }

    /// The distances to `cell` or, without crossing that, to its neighbour on one `side`.
    #[inline(always)]
    pub fn look_up(
        &self,
        graph: &Graph,
        links: &Links,
        cell: Node,
        side: Option<Direction>,
    ) -> Distances<'_> {
        let goal = GOALS_PER_CELL * cell.index() + side.map_or(0, |way| 1 + way as usize);
        match self.in_full.get(goal).and_then(OnceLock::get) {
            Some(row) => Distances::InFull(row),
            None => self.work_out(graph, links, cell, side, goal),
        }
    }

    /// The part of [`Self::look_up`] that a small maze needs only once for each goal.
    #[inline(never)]
    fn work_out(
        &self,
        graph: &Graph,
        links: &Links,
        cell: Node,
        side: Option<Direction>,
        goal: usize,
    ) -> Distances<'_> {
        let distances = match side {
            None => self.to(links, cell),
            Some(way) => self.beside(links, cell, way),
        };
        let Some(row) = self.in_full.get(goal) else {
            return Distances::ByJunctions(distances);
        };
        let fill = || graph.nodes().map(|node| distances.from(node).min(NO_WAY) as u16).collect();
        Distances::InFull(row.get_or_init(fill))
    }

    fn to(&self, links: &Links, goal: Node) -> ByJunctions<'_> {
        let NodePlace { corridor, ends } = self.places[goal];
        let entrances = ends.map(|End { junction, moves }| {
            (self.row(&self.to_junction[usize::from(junction)], links, junction, None), moves)
        });
        ByJunctions { places: &self.places, entrances, corridor, along: ends[0].moves, side: None }
    }

    /// The distances to the neighbour of `cell` that `way` leads to, without crossing `cell`.
    fn beside(&self, links: &Links, cell: Node, way: Direction) -> ByJunctions<'_> {
        // In a map one cell wide, a cell is its own neighbour.
        if links.neighbour(cell, way) == Some(cell) {
            return self.to(links, cell);
        }
        let place = self.places[cell];
        let Lane { corridor, end } = self.lanes[cell][way as usize];
        let (ends, length) = self.corridors[usize::from(corridor)];
        let rows = &self.to_end_of_lane[usize::from(corridor)][usize::from(end)];
        let (kept, to_end) = match place.corridor {
            Some(_) => (&rows.inside, place.ends[usize::from(end)].moves),
            None => (&rows.at_start, length),
        };
        let row = self.row(kept, links, ends[usize::from(end)], Some(cell));
        ByJunctions {
            places: &self.places,
            entrances: [(row, to_end - 1); 2],
            corridor: Some(corridor),
            along: if end == 0 { to_end } else { length - to_end },
            side: Some(end),
        }
    }

    fn add_corridor(&mut self, links: &Links, Corridor { ends, moves }: Corridor) {
        let corridor = self.corridors.len() as u16;
        let [first, second] = ends.map(|end| end as u16);
        let length = moves.len() as u16;
        self.corridors.push(([first, second], length));
        for (along, (node, way)) in (0..).zip(moves) {
            let next = links.neighbour(node, way).expect("a corridor follows the links");
            self.lanes[node][way as usize] = Lane { corridor, end: 1 };
            self.lanes[next][way.opposite() as usize] = Lane { corridor, end: 0 };
            if along > 0 {
                let ends = [
                    End { junction: first, moves: along },
                    End { junction: second, moves: length - along },
                ];
                self.places[node] = NodePlace { corridor: Some(corridor), ends };
            }
        }
    }

    /// The row to the junction `goal`, which is computed on first use and cached in `kept`.
    fn row<'a>(
        &self,
        kept: &'a GoalDistances,
        links: &Links,
        goal: u16,
        blocked: Option<Node>,
    ) -> &'a [u16] {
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
    /// The moves from `node` to the goal, if there is a way.
    #[inline(always)]
    pub fn from(&self, node: Node) -> Option<usize> {
        Some(self.capped(node)).filter(|moves| *moves < NO_WAY as usize)
    }

    /// Like [`Self::from`], with one number above all real distances if there is no way.
    #[inline(always)]
    pub fn capped(&self, node: Node) -> usize {
        match self {
            Self::InFull(row) => row[node.index()].into(),
            Self::ByJunctions(distances) => distances.from(node).min(NO_WAY) as usize,
        }
    }
}

impl ByJunctions<'_> {
    fn from(&self, node: Node) -> u32 {
        let NodePlace { corridor, ends } = self.places[node];
        if corridor.is_some() && corridor == self.corridor {
            self.within_corridor(ends)
        } else {
            self.by_either(ends)
        }
    }

    /// For a node in the goal's own corridor, which may get there without passing a junction.
    #[inline]
    fn within_corridor(&self, ends: [End; 2]) -> u32 {
        let along = ends[0].moves;
        let directly = u32::from(along.abs_diff(self.along));
        let Some(goals_side) = self.side else {
            return self.by_either(ends).min(directly);
        };
        let own_side = match along.cmp(&self.along) {
            Ordering::Less => 0,
            Ordering::Equal => return NO_WAY,
            Ordering::Greater => 1,
        };
        // From the far side of the blocked cell, the only way is out of the corridor and round.
        if own_side == goals_side { directly - 1 } else { self.by(ends[usize::from(own_side)]) }
    }

    #[inline]
    fn by_either(&self, [first, second]: [End; 2]) -> u32 {
        self.by(first).min(self.by(second))
    }

    #[inline]
    fn by(&self, End { junction, moves }: End) -> u32 {
        let [first, second] = self
            .entrances
            .map(|(row, onward)| u32::from(row[usize::from(junction)]) + u32::from(onward));
        u32::from(moves) + first.min(second)
    }
}
