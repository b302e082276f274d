//! Dynamic programming over a frontier of junctions, which chooses a visit for each corridor.
//!
//! Later corridors depend on earlier choices only through the state of the frontier: for each of
//! its junctions, whether it is visited, its connected component (its *piece*) and its degree
//! parity. Only the cheapest choice for each state is kept. If there are still too many states, the
//! sweep keeps the most promising, as a beam search does, and its walk may not be the shortest.

use rustc_hash::FxHashMap;

use super::corridors::{Times, Visit};
use super::order::{SweepPlan, SweepStep, WIDEST};
use super::parity::{LowerBounds, Parity};
use crate::game::solve::Budget;

pub(super) struct SweepResult {
    /// No walk is shorter.
    pub at_least: usize,
    /// One for each stage, if a walk shorter than the one to beat was found.
    pub visits: Option<Vec<Visit>>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct FrontierState {
    /// For each slot, the piece of the walk that it is on, from 1, or 0 if it is not visited.
    pieces: [u8; WIDEST],
    parity: Parity,
    /// The walk is in one piece that has left the frontier, so nothing can be added to it.
    is_whole: bool,
}

#[derive(Clone, Copy, Default)]
struct SweepNode {
    state: FrontierState,
    length: u32,
    /// No complete walk that extends this state is shorter.
    at_least: u32,
    origin: BackLink,
}

/// How an entry came about, for tracing the best one back.
#[derive(Clone, Copy, Default)]
struct BackLink {
    /// The index of an entry in the previous stage.
    entry: u32,
    /// The index, in the corridor's list, of the visit that led on from that entry.
    visit: u8,
}

/// Keeps the `width` most promising states of each stage. `None` if the budget runs out.
pub(super) fn sweep(
    plan: &SweepPlan,
    bounds: &LowerBounds,
    width: usize,
    to_beat: usize,
    budget: &mut Budget,
) -> Option<SweepResult> {
    let mut entries = vec![SweepNode::default()];
    let mut origins = Vec::new();
    let mut at_least = to_beat;
    for (number, stage) in plan.stages.iter().enumerate() {
        budget.spend(entries.len() * stage.corridor.visits.len())?;
        entries = advance(&entries, stage, |parity| bounds.after_stage(number, parity), to_beat);
        if entries.len() > width {
            entries.sort_by_key(|entry| entry.at_least);
            // The shortest walk may be among those dropped, so the best of them caps the bound.
            at_least = at_least.min(entries[width].at_least as usize);
            entries.truncate(width);
        }
        origins.push(entries.iter().map(|entry| entry.origin).collect::<Vec<_>>());
    }
    let Some(best) = (0..entries.len()).min_by_key(|place| entries[*place].length) else {
        return Some(SweepResult { at_least, visits: None });
    };
    at_least = at_least.min(entries[best].length as usize);
    Some(SweepResult { at_least, visits: Some(trace_back(plan, &origins, best)) })
}

/// The visits that led to the entry at index `place` in the last stage.
fn trace_back(plan: &SweepPlan, origins: &[Vec<BackLink>], mut place: usize) -> Vec<Visit> {
    let mut visits = Vec::new();
    for (stage, origins) in plan.stages.iter().zip(origins).rev() {
        let BackLink { entry, visit } = origins[place];
        visits.push(stage.corridor.visits[usize::from(visit)]);
        place = entry as usize;
    }
    visits.reverse();
    visits
}

/// Extends each entry by each visit to the stage's corridor, where the result may still beat
/// `to_beat`. `bound` gives the least length that the later stages add.
fn advance(
    entries: &[SweepNode],
    stage: &SweepStep,
    bound: impl Fn(Parity) -> Option<usize>,
    to_beat: usize,
) -> Vec<SweepNode> {
    let mut next: Vec<SweepNode> = Vec::new();
    let mut places = FxHashMap::default();
    for (place, entry) in entries.iter().enumerate() {
        for (choice, &visit) in stage.corridor.visits.iter().enumerate() {
            let length = entry.length as usize + stage.corridor.length_of(visit);
            let Some(parity) = entry.state.parity.after(stage, visit) else {
                continue;
            };
            let Some(bound) = bound(parity).filter(|bound| length + bound < to_beat) else {
                continue;
            };
            let Some(state) = (FrontierState { parity, ..entry.state }).after(stage, visit) else {
                continue;
            };
            let at_least = length + bound.max(state.moves_to_join_up(stage));
            if at_least >= to_beat {
                continue;
            }
            let origin = BackLink { entry: place as u32, visit: choice as u8 };
            let entry =
                SweepNode { state, length: length as u32, at_least: at_least as u32, origin };
            let filed = *places.entry(state).or_insert(next.len());
            if filed == next.len() {
                next.push(entry);
            } else if entry.length < next[filed].length {
                next[filed] = entry;
            }
        }
    }
    next
}

impl FrontierState {
    /// `None` if a pill is missed, or a piece of the walk is cut off.
    fn after(mut self, stage: &SweepStep, visit: Visit) -> Option<Self> {
        // A junction that is visited for the first time is a new piece. No piece has a number
        // above `WIDEST`, so these two are free.
        let fresh = [WIDEST as u8 + 1, WIDEST as u8 + 2];
        for ((slot, times), piece) in stage.slots.into_iter().zip(visit.at_ends()).zip(fresh) {
            if times != Times::Never && self.pieces[slot] == 0 {
                self.pieces[slot] = piece;
            }
        }
        if visit.is_through() {
            let [kept, merged] = stage.slots.map(|slot| self.pieces[slot]);
            self.pieces = self.pieces.map(|piece| if piece == merged { kept } else { piece });
        }
        for leaving in &stage.leaving {
            let piece = std::mem::take(&mut self.pieces[leaving.slot]);
            if piece == 0 && leaving.is_needed {
                return None;
            }
            // A piece that leaves the frontier can join no other, so it has to be the whole walk.
            if piece != 0 && !self.pieces.contains(&piece) {
                if self.is_whole {
                    return None;
                }
                self.is_whole = true;
            }
        }
        let is_more_to_add =
            self.pieces != [0; WIDEST] || stage.needed_slots != 0 || stage.needed_later > 0;
        if self.is_whole && is_more_to_add {
            return None;
        }
        Some(self.renumbered())
    }

    /// The canonical form: pieces are numbered in order of appearance, so equivalent states are
    /// equal.
    fn renumbered(mut self) -> Self {
        let mut numbers = [0; WIDEST + 3];
        let mut count = 0;
        for piece in self.pieces.iter_mut().filter(|piece| **piece != 0) {
            let number = &mut numbers[usize::from(*piece)];
            if *number == 0 {
                count += 1;
                *number = count;
            }
            *piece = *number;
        }
        self
    }

    /// A lower bound on the moves left: each piece and each unvisited pill takes one move to
    /// connect.
    fn moves_to_join_up(&self, stage: &SweepStep) -> usize {
        // Pieces are numbered without gaps, so the highest number is how many there are.
        let pieces = usize::from(self.pieces.into_iter().max().unwrap_or(0));
        let is_owed = |slot: &usize| stage.needed_slots >> slot & 1 == 1 && self.pieces[*slot] == 0;
        (pieces + (0..WIDEST).filter(is_owed).count() + stage.needed_later).saturating_sub(1)
    }
}

#[cfg(test)]
mod tests {
    use super::super::corridors::{Spur, TourCorridor};
    use super::*;

    #[test]
    fn a_new_junction_is_a_piece_of_its_own_however_full_the_frontier_is() {
        let corridor =
            TourCorridor { ends: [0, 1], moves: Vec::new(), pills: 0, visits: Vec::new() };
        let from_both_ends = Visit::Into([Spur { length: 1, times: Times::Twice }; 2]);
        let all_apart: [u8; WIDEST] = std::array::from_fn(|slot| slot as u8 + 1);
        let last = WIDEST - 1;
        // The slots of the corridor's junctions, and the first slot that is not visited yet.
        for (slots, first_new) in
            [([last, 0], last), ([0, last], last), ([last - 1, last], last - 1)]
        {
            let stage = SweepStep {
                corridor: &corridor,
                slots,
                leaving: Vec::new(),
                needed_slots: 0,
                needed_later: 0,
            };
            let mut before = FrontierState { pieces: all_apart, ..FrontierState::default() };
            before.pieces[first_new..].fill(0);
            let after = before.after(&stage, from_both_ends).unwrap();
            assert_eq!(after.pieces, all_apart, "{slots:?}");
        }
    }
}
