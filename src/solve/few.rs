//! A few chosen pills, as the bits of one word.

use super::world::Meal;
use crate::maze::{Graph, Node, PerNode};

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

    pub fn set_of(&self, pills: &[Node]) -> u64 {
        pills.iter().fold(0, |set, pill| set | self.bits[*pill])
    }

    /// What he finds on `node`, and the pills left afterwards. He is done when none is `wanted`.
    pub fn eat(&self, pills: u64, wanted: u64, node: Node) -> (Meal, u64) {
        match pills & !self.bits[node] {
            left if left == pills => (Meal::Nothing, left),
            left if left & wanted == 0 => (Meal::LastPill, left),
            left => (Meal::Pill, left),
        }
    }
}

/// The places of the pills in a set.
pub(super) fn each(mut pills: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let place = (pills != 0).then(|| pills.trailing_zeros() as usize)?;
        pills ^= 1 << place;
        Some(place)
    })
}
