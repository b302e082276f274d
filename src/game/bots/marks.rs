//! A visited set for searches, which a generation counter clears in constant time.

use crate::game::maze::{Graph, Node, PerNode};

/// Up to 64 marks on each node.
pub(super) struct NodeMarks {
    /// The search that last marked each node, and a bit for each of its marks there.
    marks: PerNode<(u32, u64)>,
    search: u32,
}

impl NodeMarks {
    pub fn new(graph: &Graph) -> Self {
        Self { marks: graph.filled((0, 0)), search: 0 }
    }

    pub fn clear(&mut self) {
        self.search += 1;
    }

    /// Sets a mark, and tells whether it is new.
    pub fn set(&mut self, node: Node, mark: usize) -> bool {
        self.add(node, mark) >> mark & 1 == 0
    }

    /// Sets a mark, and tells whether it is lower than all the others on this node.
    pub fn set_if_lowest(&mut self, node: Node, mark: usize) -> bool {
        self.add(node, mark).trailing_zeros() as usize > mark
    }

    /// Returns the marks that the node had.
    fn add(&mut self, node: Node, mark: usize) -> u64 {
        let (search, bits) = self.marks[node];
        // Bits that an earlier search left count as cleared.
        let before = if search == self.search { bits } else { 0 };
        self.marks[node] = (self.search, before | 1 << mark);
        before
    }
}
