//! How the ghosts can stand, in a game where their dice soon give way to Pac-Man's wishes.

use rustc_hash::FxHashMap;

use super::Budget;
use super::world::{Ghosts, World};
use crate::engine::after_bounce;
use crate::maze::{Links, Node, Stance};

/// The steps for which the ghosts go as the seed has it. By then most have left behind the parts
/// of the maze that they cannot come back to.
const SEEDED_STEPS: usize = 60;
const UNITS_A_PHASE: usize = 10;

/// A bit for each ghost that stays in the game after the seeded steps.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Cast(u32);

/// One way for all the ghosts to stand. The first ones are the seeded steps, in order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Phase(u32);

pub(super) struct Phases<'a> {
    open: &'a Links,
    cast: Cast,
    known: Vec<Known>,
    /// Those after the seeded steps.
    by_stances: FxHashMap<Vec<Option<Stance>>, Phase>,
}

struct Known {
    stances: Vec<Option<Stance>>,
    nodes: Vec<Option<Node>>,
    /// Empty until asked for.
    after: Vec<Phase>,
}

impl Cast {
    /// The casts worth trying, the cheapest first. Ghosts without choices cost nothing.
    pub fn all(world: &World) -> Vec<Self> {
        let mut patrol = world.patrol.clone();
        for _ in 0..SEEDED_STEPS {
            patrol.step();
        }
        let (mut bound, mut free) = (0, Vec::new());
        for (index, ghost) in patrol.stances().enumerate() {
            match has_choices(&world.graph.open, ghost) {
                true => free.push(1 << index),
                false => bound |= 1 << index,
            }
        }
        let mut casts = vec![Self(bound)];
        casts.extend(free.iter().map(|ghost| Self(bound | ghost)));
        casts.push(Self(bound | free.iter().sum::<u32>()));
        casts.dedup();
        casts
    }
}

impl Phase {
    /// The steps played, while that is known.
    pub fn steps(self) -> Option<usize> {
        Some(self.0 as usize).filter(|steps| *steps < SEEDED_STEPS)
    }
}

impl<'a> Phases<'a> {
    pub const FIRST: Phase = Phase(0);

    pub fn new(world: &World<'a>, cast: Cast) -> Self {
        let (open, by_stances) = (&world.graph.open, FxHashMap::default());
        let mut phases = Self { open, cast, known: Vec::new(), by_stances };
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
                let known = self.by_stances.get(&stances).copied();
                let next = known.unwrap_or_else(|| self.add(stances.clone()));
                self.by_stances.insert(stances, next);
                self.known[index].after.push(next);
            }
        }
        Some(self.known[index].after.clone())
    }

    /// Each ghost's choices with each of the others'.
    fn combinations(
        &self,
        stances: &[Option<Stance>],
        budget: &mut Budget,
    ) -> Option<Vec<Vec<Option<Stance>>>> {
        let mut combinations = vec![Vec::new()];
        for (index, ghost) in stances.iter().enumerate() {
            let choices: Vec<_> = match ghost.filter(|_| self.cast.0 >> index & 1 == 1) {
                Some(ghost) => after_bounce(self.open, ghost).map(Some).collect(),
                None => vec![None],
            };
            budget.spend(combinations.len() * choices.len() * UNITS_A_PHASE)?;
            let mut longer = Vec::new();
            for earlier in &combinations {
                longer.extend(choices.iter().map(|choice| [earlier, &[*choice][..]].concat()));
            }
            combinations = longer;
        }
        Some(combinations)
    }

    fn add(&mut self, stances: Vec<Option<Stance>>) -> Phase {
        let nodes = stances.iter().map(|ghost| ghost.map(|ghost| ghost.node)).collect();
        self.known.push(Known { stances, nodes, after: Vec::new() });
        Phase(self.known.len() as u32 - 1)
    }
}

/// Whether the dice will ever again have a say in where it goes.
fn has_choices(open: &Links, ghost: Stance) -> bool {
    let mut at = ghost;
    loop {
        let mut choices = after_bounce(open, at);
        match (choices.next(), choices.next()) {
            // Without choices it goes up and down one corridor, or round it, and so comes back.
            (Some(next), None) if next == ghost => return false,
            (Some(next), None) => at = next,
            _ => return true,
        }
    }
}
