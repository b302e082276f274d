//! The open cells as a graph with adjacency arrays, for code that walks a maze millions of times.

use std::num::NonZeroU32;
use std::ops::{Index, IndexMut};

use super::Ways;
use crate::map::grid::{Direction, Grid, Ground, Pos};

/// The distance to an unreachable cell.
pub(crate) const NO_WAY: u32 = u32::MAX;

/// An open cell. Nodes sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Node(NonZeroU32);

/// The cell and the facing of Pac-Man or a ghost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Stance {
    pub node: Node,
    pub facing: Direction,
}

#[derive(Debug)]
pub(crate) struct Graph {
    nodes: Grid<Option<Node>>,
    cells: Vec<Pos>,
    /// Where ghosts can go.
    pub open: Links,
    /// Where Pac-Man can go.
    pub walkable: Links,
}

#[derive(Debug)]
pub(crate) struct Links {
    /// For each node, its neighbour in each direction.
    neighbours: PerNode<[Option<Node>; 4]>,
    ways: PerNode<Ways>,
}

/// One value for each node.
#[derive(Clone, Debug)]
pub(crate) struct PerNode<T>(Vec<T>);

impl Graph {
    pub(super) fn new(open: &Ground, walkable: &Ground) -> Self {
        let cells: Vec<Pos> = open.cells.iter().collect();
        let mut nodes = Grid::filled(open.size(), None);
        for (index, pos) in cells.iter().enumerate() {
            nodes[*pos] = Some(Node::at(index));
        }
        let links = |ground: &Ground| {
            let around =
                |pos: &Pos| Direction::ALL.map(|way| nodes[ground.neighbour(*pos, way)?]);
            let neighbours = Vec::from_iter(cells.iter().map(around));
            let ways =
                neighbours.iter().map(|around| Ways::of(|way| around[way as usize].is_some()));
            Links { ways: PerNode(ways.collect()), neighbours: PerNode(neighbours) }
        };
        Self { open: links(open), walkable: links(walkable), nodes, cells }
    }

    pub fn len(&self) -> usize {
        self.cells.len()
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node> + use<> {
        (0..self.len()).map(Node::at)
    }

    /// The node of an open cell. Panics for a wall.
    pub fn node(&self, pos: Pos) -> Node {
        self.nodes[pos].expect("only open cells hold anything")
    }

    pub fn stance(&self, pos: Pos, facing: Direction) -> Stance {
        Stance { node: self.node(pos), facing }
    }

    pub fn pos(&self, node: Node) -> Pos {
        self.cells[node.index()]
    }

    pub fn per_node<T>(&self, value: impl Fn(Pos) -> T) -> PerNode<T> {
        PerNode(self.cells.iter().copied().map(value).collect())
    }

    pub fn filled<T: Clone>(&self, value: T) -> PerNode<T> {
        PerNode(vec![value; self.len()])
    }
}

impl Links {
    pub fn neighbour(&self, from: Node, way: Direction) -> Option<Node> {
        self.neighbours[from][way as usize]
    }

    pub fn exits(&self, from: Node) -> impl Iterator<Item = (Direction, Node)> + Clone + use<> {
        let around = self.neighbours[from];
        Direction::ALL.into_iter().filter_map(move |way| Some((way, around[way as usize]?)))
    }

    #[inline]
    pub fn ways(&self, from: Node) -> Ways {
        self.ways[from]
    }

    /// In the order of [`Direction::ALL`].
    pub fn around(&self, from: Node) -> &[Option<Node>; 4] {
        &self.neighbours[from]
    }

    /// Breadth-first search: the moves from `origin` to each node, without crossing `blocked`.
    pub fn distances(&self, origin: Node, blocked: Option<Node>) -> PerNode<u32> {
        let mut distances = PerNode(vec![NO_WAY; self.ways.len()]);
        distances[origin] = 0;
        let mut queue = Vec::with_capacity(self.ways.len());
        queue.push(origin);
        let mut done = 0;
        while let Some(&from) = queue.get(done) {
            done += 1;
            for &to in self.around(from).iter().flatten() {
                if distances[to] == NO_WAY && Some(to) != blocked {
                    distances[to] = distances[from] + 1;
                    queue.push(to);
                }
            }
        }
        distances
    }
}

impl Node {
    /// Counted from 1 inside, so that an `Option` of it takes no more room.
    fn at(index: usize) -> Self {
        Self(NonZeroU32::MIN.saturating_add(index as u32))
    }

    pub fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

impl<T> PerNode<T> {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// To be indexed by [`Node::index`].
    pub fn as_mut_slice(&mut self) -> &mut [T] {
        &mut self.0
    }

    pub fn fill(&mut self, value: T)
    where
        T: Clone,
    {
        self.0.fill(value);
    }
}

impl<T> Index<Node> for PerNode<T> {
    type Output = T;

    fn index(&self, node: Node) -> &T {
        &self.0[node.index()]
    }
}

impl<T> IndexMut<Node> for PerNode<T> {
    fn index_mut(&mut self, node: Node) -> &mut T {
        &mut self.0[node.index()]
    }
}
