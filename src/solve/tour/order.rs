//! The order in which a sweep takes the corridors.
//!
//! A junction is on the *frontier* from when its first corridor is taken until its last is. The
//! work grows steeply with the number of junctions on it, so several orders are tried.

use super::corridors::{Corridor, Network};
use crate::maze::Graph;

/// The most junctions on the frontier. Each one more doubles the table of floors.
pub(super) const WIDEST: usize = 15;
/// About how many junctions all the greedy orders of one maze may place.
const PLACINGS: usize = 4000;

pub(super) struct Plan<'a> {
    pub stages: Vec<Stage<'a>>,
    /// The most junctions on the frontier at once.
    pub width: usize,
}

/// One corridor, and how the frontier stands around it.
pub(super) struct Stage<'a> {
    pub corridor: &'a Corridor,
    /// Where on the frontier its two junctions are.
    pub slots: [usize; 2],
    /// Those of them that have no later corridor.
    pub leaving: Vec<Leaver>,
    /// A bit for each slot whose junction stays, and has to be visited.
    pub needed_slots: u32,
    /// The pills, and the start, that neither this stage nor an earlier one has come to.
    pub needed_later: usize,
}

pub(super) struct Leaver {
    pub slot: usize,
    pub is_needed: bool,
    pub is_start: bool,
}

impl<'a> Plan<'a> {
    /// `None` if the frontier is too wide in every order that was tried.
    pub fn narrowest(network: &'a Network, graph: &Graph) -> Option<Self> {
        let count = network.junctions.len();
        let mut neighbours = vec![Vec::new(); count];
        for Corridor { ends: [a, b], .. } in &network.corridors {
            neighbours[*a].push(*b);
            neighbours[*b].push(*a);
        }
        let pos = |junction: &usize| graph.pos(network.junctions[*junction].node);
        let (mut by_rows, mut by_columns) = (Vec::from_iter(0..count), Vec::from_iter(0..count));
        by_rows.sort_by_key(pos);
        by_columns.sort_by_key(|junction| (pos(junction).column(), pos(junction).row()));
        let firsts = by_rows.iter().step_by((count * count).div_ceil(PLACINGS));
        let mut orders: Vec<_> = firsts.filter_map(|first| greedy(&neighbours, *first)).collect();
        orders.extend([by_rows, by_columns]);
        let plans = orders.iter().filter_map(|order| Self::in_order(network, order));
        plans.min_by_key(|(_, work)| *work).map(|(plan, _)| plan)
    }

    /// With a measure of the work of sweeping it.
    fn in_order(network: &'a Network, order: &[usize]) -> Option<(Self, u64)> {
        let Network { junctions, corridors } = network;
        let mut ends_to_come = vec![0; junctions.len()];
        for end in corridors.iter().flat_map(|corridor| corridor.ends) {
            ends_to_come[end] += 1;
        }
        let mut needed_later = junctions.iter().filter(|junction| junction.is_needed).count()
            + corridors.iter().map(|corridor| corridor.pills).sum::<usize>();
        let (mut frontier, mut needed_slots) = ([None; WIDEST], 0);
        let (mut plan, mut work) = (Self { stages: Vec::new(), width: 0 }, 0);
        for corridor in as_their_junctions_come(corridors, order) {
            let mut slots = [0; 2];
            for (slot, end) in slots.iter_mut().zip(corridor.ends) {
                let held = frontier.iter().position(|held| *held == Some(end));
                *slot = held.or_else(|| frontier.iter().position(Option::is_none))?;
                if frontier[*slot].replace(end).is_none() && junctions[end].is_needed {
                    needed_slots |= 1 << *slot;
                    needed_later -= 1;
                }
                plan.width = plan.width.max(*slot + 1);
            }
            let mut leaving = Vec::new();
            for (slot, end) in slots.into_iter().zip(corridor.ends) {
                ends_to_come[end] -= 1;
                if ends_to_come[end] == 0 {
                    frontier[slot] = None;
                    needed_slots &= !(1 << slot);
                    let is_needed = junctions[end].is_needed;
                    leaving.push(Leaver { slot, is_needed, is_start: end == 0 });
                }
            }
            needed_later -= corridor.pills;
            work += 3_u64.pow(frontier.iter().flatten().count() as u32);
            plan.stages.push(Stage { corridor, slots, leaving, needed_slots, needed_later });
        }
        Some((plan, work))
    }
}

/// Each corridor as soon as both of its junctions have come.
fn as_their_junctions_come<'a>(corridors: &'a [Corridor], order: &[usize]) -> Vec<&'a Corridor> {
    let mut rank = vec![0; order.len()];
    for (place, junction) in order.iter().enumerate() {
        rank[*junction] = place;
    }
    let mut sorted: Vec<&Corridor> = corridors.iter().collect();
    sorted.sort_by_key(|corridor| {
        let [a, b] = corridor.ends.map(|end| rank[end]);
        (a.max(b), a.min(b))
    });
    sorted
}

/// From `first`, always the junction that widens the frontier least. `None` once it is too wide.
fn greedy(neighbours: &[Vec<usize>], first: usize) -> Option<Vec<usize>> {
    let mut is_placed = vec![false; neighbours.len()];
    let (mut order, mut frontier, mut next) = (Vec::new(), Vec::new(), Some(first));
    while let Some(junction) = next {
        is_placed[junction] = true;
        order.push(junction);
        frontier.push(junction);
        let unplaced = |of: usize| neighbours[of].iter().copied().filter(|it| !is_placed[*it]);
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
