//! The ghosts of the relaxed game in a [refutation](super::refute), as a nondeterministic
//! automaton. For the first steps the ghosts follow the seed. After that they may make any choice
//! that the random number generator could make.
//!
//! Assumes that every ghost bounces, and moves exactly once per step, which [`World::of`] checks.

use rustc_hash::FxHashMap;

use super::Budget;
use super::world::{Ghosts, World};
use crate::game::engine::after_bounce;
use crate::game::maze::{Links, Node, Stance};

/// The steps for which the ghosts follow the seed. By then most ghosts have left the parts of the
/// maze that they cannot return to.
const SEEDED_STEPS: usize = 60;
const UNITS_PER_PHASE: usize = 10;

/// A bit for each ghost that stays in the game after the seeded steps.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct KeptGhosts(u32);

/// A state of the automaton: the position and facing of every ghost. The first phases are the
/// seeded steps, in order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Phase(u32);

pub(super) struct Phases<'a> {
    open: &'a Links,
    kept: KeptGhosts,
    known: Vec<PhaseData>,
    /// An index of the phases that come after the seeded steps.
    by_stances: FxHashMap<Vec<Option<Stance>>, Phase>,
}

struct PhaseData {
    stances: Vec<Option<Stance>>,
    nodes: Vec<Option<Node>>,
    /// The phases that can follow. Empty until asked for.
    after: Vec<Phase>,
}

impl KeptGhosts {
    /// The sets worth trying, the cheapest first: the ghosts that have no random choices and so add
    /// no branching; those plus each one of the other ghosts; and all ghosts.
    pub fn choices(world: &World) -> Vec<Self> {
        let mut patrol = world.patrol.clone();
        for _ in 0..SEEDED_STEPS {
            patrol.step();
        }
        let mut predictable = 0;
        let mut others = Vec::new();
        for (index, ghost) in patrol.stances().enumerate() {
            if has_choices(&world.graph.open, ghost) {
                others.push(1 << index);
            } else {
                predictable |= 1 << index;
            }
        }
        let mut sets = vec![Self(predictable)];
        sets.extend(others.iter().map(|ghost| Self(predictable | ghost)));
        sets.push(Self(others.iter().fold(predictable, |all, ghost| all | ghost)));
        sets.dedup();
        sets
    }

    fn contains(self, ghost: usize) -> bool {
        self.0 >> ghost & 1 == 1
    }
}

impl Phase {
    /// The steps played, or `None` after the seeded steps.
    pub fn steps(self) -> Option<usize> {
        let steps = self.0 as usize;
        (steps < SEEDED_STEPS).then_some(steps)
    }
}

impl<'a> Phases<'a> {
    pub const FIRST: Phase = Phase(0);

    pub fn new(world: &World<'a>, kept: KeptGhosts) -> Self {
        let open = &world.graph.open;
        let mut phases = Self { open, kept, known: Vec::new(), by_stances: FxHashMap::default() };
        let mut patrol = world.patrol.clone();
        for steps in 0..=SEEDED_STEPS {
            let phase = phases.add(patrol.stances().map(Some).collect());
            if let Some(earlier) = steps.checked_sub(1) {
                phases.known[earlier].after.push(phase);
            }
            patrol.step();
        }
        phases
    }

    pub fn ghosts(&self, phase: Phase) -> &Ghosts {
        &self.known[phase.0 as usize].nodes
    }

    /// Every phase that can follow. `None` if the budget does not cover them.
    pub fn after(&mut self, phase: Phase, budget: &mut Budget) -> Option<Vec<Phase>> {
        let index = phase.0 as usize;
        if self.known[index].after.is_empty() {
            for stances in self.combinations(&self.known[index].stances, budget)? {
                let next = self.find_or_add(stances);
                self.known[index].after.push(next);
            }
        }
        Some(self.known[index].after.clone())
    }

    /// The Cartesian product of the ghosts' possible moves.
    fn combinations(
        &self,
        stances: &[Option<Stance>],
        budget: &mut Budget,
    ) -> Option<Vec<Vec<Option<Stance>>>> {
        let mut combinations = vec![Vec::new()];
        for (index, ghost) in stances.iter().enumerate() {
            let choices: Vec<_> = match *ghost {
                Some(ghost) if self.kept.contains(index) => {
                    after_bounce(self.open, ghost).map(Some).collect()
                }
                _ => vec![None],
            };
            budget.spend(combinations.len() * choices.len() * UNITS_PER_PHASE)?;
            let mut longer = Vec::new();
            for earlier in &combinations {
                longer.extend(choices.iter().map(|choice| [earlier, &[*choice][..]].concat()));
            }
            combinations = longer;
        }
        Some(combinations)
    }

    fn find_or_add(&mut self, stances: Vec<Option<Stance>>) -> Phase {
        if let Some(phase) = self.by_stances.get(&stances) {
            return *phase;
        }
        let phase = self.add(stances.clone());
        self.by_stances.insert(stances, phase);
        phase
    }

    fn add(&mut self, stances: Vec<Option<Stance>>) -> Phase {
        let nodes = stances.iter().map(|ghost| ghost.map(|ghost| ghost.node)).collect();
        self.known.push(PhaseData { stances, nodes, after: Vec::new() });
        Phase(self.known.len() as u32 - 1)
    }
}

/// Whether the ghost will ever again make a random choice.
fn has_choices(open: &Links, ghost: Stance) -> bool {
    let mut at = ghost;
    loop {
        let mut choices = after_bounce(open, at);
        match (choices.next(), choices.next()) {
            // A ghost without choices shuttles along one corridor or circles it, so it returns.
            (Some(next), None) if next == ghost => return false,
            (Some(next), None) => at = next,
            _ => return true,
        }
    }
}
