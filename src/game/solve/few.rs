//! Sets of up to 64 chosen pills, stored as bit masks.

use super::world::Meal;
use crate::game::maze::{Graph, Node, PerNode};

pub(super) const MOST_PILLS: usize = u64::BITS as usize;

pub(super) struct FewPills {
    /// The bit of the pill on each node, or 0.
    bits: PerNode<u64>,
}

impl FewPills {
    /// Each pill's bit is its index in `pills`. There must be at most [`MOST_PILLS`] pills.
    pub fn new(graph: &Graph, pills: &[Node]) -> Self {
        let mut bits = graph.filled(0);
        for (place, pill) in pills.iter().enumerate() {
            bits[*pill] = 1 << place;
        }
        Self { bits }
    }

    /// The bit mask of `pills`.
    pub fn set_of(&self, pills: &[Node]) -> u64 {
        pills.iter().fold(0, |set, pill| set | self.bits[*pill])
    }

    /// What Pac-Man eats on `node`, and the pills left afterwards. The meal is the last pill if no
    /// `wanted` pill is left.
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
