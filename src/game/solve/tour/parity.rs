//! Which junctions are entered and left an odd number of times, and what evening them out costs.

use super::corridors::{Times, Visit};
use super::order::{SweepPlan, SweepStep};
use crate::game::solve::Budget;

/// A table entry takes about this fraction of the time of one of a sweep's states.
const ENTRIES_A_UNIT: usize = 4;
const IMPOSSIBLE: u16 = u16::MAX;

/// Bit 0 is set once the walk's end is placed, and bit `n + 1` while slot `n` is odd.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Parity(u32);

const ENDED: u32 = 1;

impl Parity {
    /// `None` if the walk would need a second end.
    pub fn after(self, stage: &SweepStep, visit: Visit) -> Option<Self> {
        let mut bits = self.0;
        // How many ends the walk has so far, besides the start.
        let mut ends = (bits & ENDED) + u32::from(visit.ends_the_walk());
        // Passing once between a corridor and a junction flips it; passing twice does not.
        for (slot, times) in stage.slots.into_iter().zip(visit.at_ends()) {
            bits ^= u32::from(times == Times::Once) << (slot + 1);
        }
        for leaver in &stage.leaving {
            // The walk ends on a junction that is left odd. With the start it is the other way
            // round: that is odd unless the walk comes back to end there.
            let bit = 1 << (leaver.slot + 1);
            let is_odd = bits & bit != 0;
            ends += u32::from(is_odd != leaver.is_start);
            bits &= !bit;
        }
        // As 0 or 1, `ends` is the `ENDED` bit.
        (ends <= 1).then_some(Self(bits | ends))
    }
}

/// For each stage and parity, the least that the stages from there on add to a walk, were its
/// pieces allowed to fall apart. In corridor mazes that is within a few steps of the truth.
pub(super) struct LowerBounds(Vec<Vec<u16>>);

impl LowerBounds {
    /// `None` if the budget does not cover it.
    pub fn of(plan: &SweepPlan, budget: &mut Budget) -> Option<Self> {
        // A bit for each slot, and one for the end.
        let parities = 2 << plan.width;
        budget.spend(plan.stages.len() * parities / ENTRIES_A_UNIT)?;
        let mut tables = vec![vec![0; parities]];
        for stage in plan.stages.iter().rev() {
            let later = &tables[tables.len() - 1];
            let mut table = vec![IMPOSSIBLE; parities];
            for &visit in &stage.corridor.visits {
                let length = stage.corridor.length_of(visit) as u16;
                for (bits, bound) in table.iter_mut().enumerate() {
                    if let Some(next) = Parity(bits as u32).after(stage, visit) {
                        *bound = length.saturating_add(later[next.0 as usize]).min(*bound);
                    }
                }
            }
            tables.push(table);
        }
        tables.reverse();
        Some(Self(tables))
    }

    /// `None` if no walk can go on from here.
    pub fn after_stage(&self, stage: usize, parity: Parity) -> Option<usize> {
        let bound = self.0[stage + 1][parity.0 as usize];
        (bound != IMPOSSIBLE).then_some(usize::from(bound))
    }
}
