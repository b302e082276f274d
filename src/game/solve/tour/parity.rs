//! The degree parity of the junctions on the frontier, and lower bounds that follow from it.

use super::corridors::{Times, Visit};
use super::order::{SweepPlan, SweepStep};
use crate::game::solve::Budget;

/// This many table entries cost as much as one of a sweep's states.
const ENTRIES_PER_UNIT: usize = 4;
const IMPOSSIBLE: u16 = u16::MAX;

/// Bit 0 is set once the walk's end is placed. Bit `n + 1` is set while the junction in slot `n`
/// has odd degree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Parity(u32);

const ENDED: u32 = 1;

impl Parity {
    /// `None` if the walk would need a second end.
    pub fn after(self, stage: &SweepStep, visit: Visit) -> Option<Self> {
        let mut bits = self.0;
        // How many ends the walk has so far, besides the start.
        let mut ends = (bits & ENDED) + u32::from(visit.ends_the_walk());
        // Passing once between a corridor and a junction flips the junction's parity.
        for (slot, times) in stage.slots.into_iter().zip(visit.at_ends()) {
            bits ^= u32::from(times == Times::Once) << (slot + 1);
        }
        for leaving in &stage.leaving {
            // The walk ends on a junction whose final degree is odd. The start is the opposite: its
            // degree is odd unless the walk comes back to end there.
            let bit = 1 << (leaving.slot + 1);
            let is_odd = bits & bit != 0;
            ends += u32::from(is_odd != leaving.is_start);
            bits &= !bit;
        }
        // As 0 or 1, `ends` is the `ENDED` bit.
        (ends <= 1).then_some(Self(bits | ends))
    }
}

/// For each stage and parity, the least length that the remaining stages add to a walk. A backward
/// dynamic program computes it for a relaxed problem in which the walk need not be connected. In
/// corridor mazes the bound is within a few steps of the true length.
pub(super) struct LowerBounds(Vec<Vec<u16>>);

impl LowerBounds {
    /// `None` if the budget does not cover it.
    pub fn of(plan: &SweepPlan, budget: &mut Budget) -> Option<Self> {
        // A bit for each slot, and one for the end.
        let parities = 2 << plan.width;
        budget.spend(plan.stages.len() * parities / ENTRIES_PER_UNIT)?;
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
