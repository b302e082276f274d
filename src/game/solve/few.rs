//! A few chosen pills, as the bits of one word.

use super::world::Meal;
use crate::game::maze::{Graph, Node, PerNode};

pub(super) const MOST_PILLS: usize = u64::BITS as usize;

pub(super) struct FewPills {
    /// The bit of the pill on each node, or 0.
    bits: PerNode<u64>,
}

impl FewPills {
    /// Each pill's bit is its place among `pills`, which are at most [`MOST_PILLS`].
    pub fn new(graph: &Graph, pills: &[Node]) -> Self {
        let mut bits = graph.filled(0);
        for (place, pill) in pills.iter().enumerate() {
            bits[*pill] = 1 << place;
        }
        Self { bits }
    }

    /// The word that has the bits of `pills`.
    pub fn set_of(&self, pills: &[Node]) -> u64 {
        pills.iter().fold(0, |set, pill| set | self.bits[*pill])
    }

    /// What he finds on `node`, and the pills left afterwards. He is done when none is `wanted`.
    pub fn eat(&self, pills: u64, wanted: u64, node: Node) -> (Meal, u64) {
        let left = pills & !self.bits[node];
        let meal = if left == pills {
            Meal::Nothing
        } else if left & wanted == 0 {
            Meal::LastPill
        } else {
            Meal::Pill
        };
        (meal, left)
    }
}
