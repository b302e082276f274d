//! The order in which a sweep takes the corridors: a heuristic path decomposition of the maze.
//!
//! A junction is on the *frontier* from when its first corridor is taken until its last is. The
//! work grows exponentially with the size of the frontier, so several orders are tried: by rows, by
//! columns, and greedy ones. A junction on the frontier keeps one *slot*, the index by which a
//! sweep's states refer to it.

use super::corridors::{Junction, TourCorridor, TourNetwork};
use crate::game::maze::Graph;

/// The most junctions on the frontier. Each one more doubles the table of lower bounds.
pub(super) const WIDEST: usize = 15;
/// The total number of junctions that the greedy orders may place, which limits how many are tried.
const PLACINGS: usize = 4000;

pub(super) struct SweepPlan<'a> {
    pub stages: Vec<SweepStep<'a>>,
    /// The most junctions on the frontier at once.
    pub width: usize,
    /// About how many states a sweep goes through.
    work: u64,
}

/// One stage of a sweep: a corridor, and the frontier at that point.
pub(super) struct SweepStep<'a> {
    pub corridor: &'a TourCorridor,
    /// Where on the frontier its two junctions are.
    pub slots: [usize; 2],
    /// Those of the two junctions that have no later corridor.
    pub leaving: Vec<LeavingJunction>,
    /// A bit for each slot whose junction stays, and has to be visited.
    pub needed_slots: u32,
    /// How many pills (and the start) lie beyond this stage and all earlier ones.
    pub needed_later: usize,
}

/// A junction that leaves the frontier.
pub(super) struct LeavingJunction {
    pub slot: usize,
    pub is_needed: bool,
    pub is_start: bool,
}

impl<'a> SweepPlan<'a> {
    /// `None` if the frontier is too wide in every order that was tried.
    pub fn narrowest(network: &'a TourNetwork, graph: &Graph) -> Option<Self> {
        let count = network.junctions.len();
        let mut neighbours = vec![Vec::new(); count];
        for TourCorridor { ends: [a, b], .. } in &network.corridors {
            neighbours[*a].push(*b);
            neighbours[*b].push(*a);
        }
        let pos = |junction: &usize| graph.pos(network.junctions[*junction].node);
        let mut by_rows = Vec::from_iter(0..count);
        let mut by_columns = by_rows.clone();
        by_rows.sort_by_key(pos);
        by_columns.sort_by_key(|junction| (pos(junction).column(), pos(junction).row()));
        let firsts = by_rows.iter().step_by((count * count).div_ceil(PLACINGS));
        let mut orders: Vec<_> = firsts.filter_map(|first| greedy(&neighbours, *first)).collect();
        orders.extend([by_rows, by_columns]);
        let plans = orders.iter().filter_map(|order| Self::in_order(network, order));
        plans.min_by_key(|plan| plan.work)
    }

    /// `None` if the frontier grows too wide when the junctions come in this `order`.
    fn in_order(network: &'a TourNetwork, order: &[usize]) -> Option<Self> {
        let mut frontier = Frontier::new(network);
        let mut plan = Self { stages: Vec::new(), width: 0, work: 0 };
        for corridor in corridors_in_order(&network.corridors, order) {
            let stage = frontier.take(corridor)?;
            plan.width = plan.width.max(stage.slots[0].max(stage.slots[1]) + 1);
            // Each junction on the frontier is unvisited, even or odd.
            plan.work += 3_u64.pow(frontier.len() as u32);
            plan.stages.push(stage);
        }
        Some(plan)
    }
}

/// The frontier, as the corridors are taken one by one.
struct Frontier<'a> {
    junctions: &'a [Junction],
    /// The junction in each slot.
    slots: [Option<usize>; WIDEST],
    /// For each junction, the ends of corridors there that are still to be taken.
    ends_to_come: Vec<usize>,
    // As in a `SweepStep`.
    needed_slots: u32,
    needed_later: usize,
}

impl<'a> Frontier<'a> {
    fn new(TourNetwork { junctions, corridors }: &'a TourNetwork) -> Self {
        let mut ends_to_come = vec![0; junctions.len()];
        for end in corridors.iter().flat_map(|corridor| corridor.ends) {
            ends_to_come[end] += 1;
        }
        let needed_later = junctions.iter().filter(|junction| junction.is_needed).count()
            + corridors.iter().map(|corridor| corridor.pills).sum::<usize>();
        Self { junctions, slots: [None; WIDEST], ends_to_come, needed_slots: 0, needed_later }
    }

    fn len(&self) -> usize {
        self.slots.iter().flatten().count()
    }

    /// `None` if there is no room for the corridor's junctions.
    fn take(&mut self, corridor: &'a TourCorridor) -> Option<SweepStep<'a>> {
        let slots = [self.enter(corridor.ends[0])?, self.enter(corridor.ends[1])?];
        let mut leaving = Vec::new();
        for (slot, junction) in slots.into_iter().zip(corridor.ends) {
            self.ends_to_come[junction] -= 1;
            if self.ends_to_come[junction] == 0 {
                self.slots[slot] = None;
                self.needed_slots &= !(1 << slot);
                let is_needed = self.junctions[junction].is_needed;
                leaving.push(LeavingJunction { slot, is_needed, is_start: junction == 0 });
            }
        }
        self.needed_later -= corridor.pills;
        let Self { needed_slots, needed_later, .. } = *self;
        Some(SweepStep { corridor, slots, leaving, needed_slots, needed_later })
    }

    /// The slot that `junction` has, or is given now. `None` if all are taken.
    fn enter(&mut self, junction: usize) -> Option<usize> {
        if let Some(slot) = self.slots.iter().position(|held| *held == Some(junction)) {
            return Some(slot);
        }
        let slot = self.slots.iter().position(Option::is_none)?;
        self.slots[slot] = Some(junction);
        if self.junctions[junction].is_needed {
            self.needed_slots |= 1 << slot;
            self.needed_later -= 1;
        }
        Some(slot)
    }
}

/// Sorts the corridors by when the later of their two junctions appears in `order`.
fn corridors_in_order<'a>(corridors: &'a [TourCorridor], order: &[usize]) -> Vec<&'a TourCorridor> {
    let mut rank = vec![0; order.len()];
    for (place, junction) in order.iter().enumerate() {
        rank[*junction] = place;
    }
    let mut sorted: Vec<&TourCorridor> = corridors.iter().collect();
    sorted.sort_by_key(|corridor| {
        let [a, b] = corridor.ends.map(|end| rank[end]);
        (a.max(b), a.min(b))
    });
    sorted
}

/// Orders the junctions from `first`, always adding the one that widens the frontier least. `None`
/// if the frontier grows too wide.
fn greedy(neighbours: &[Vec<usize>], first: usize) -> Option<Vec<usize>> {
    let mut is_placed = vec![false; neighbours.len()];
    let mut order = Vec::new();
    let mut frontier = Vec::new();
    let mut next = Some(first);
    while let Some(junction) = next {
        is_placed[junction] = true;
        order.push(junction);
        frontier.push(junction);
        let unplaced = |of: usize| neighbours[of].iter().copied().filter(|next| !is_placed[*next]);
        frontier.retain(|held| unplaced(*held).next().is_some());
        if frontier.len() > WIDEST {
            return None;
        }
        let widening = |candidate: &usize| {
            let is_freed = |held: &&usize| unplaced(**held).all(|other| other == *candidate);
            let freed = frontier.iter().filter(is_freed).count() as isize;
            let onward = unplaced(*candidate).count();
            (isize::from(onward > 0) - freed, onward)
        };
        next = frontier.iter().flat_map(|held| unplaced(*held)).min_by_key(widening);
    }
    Some(order)
}
