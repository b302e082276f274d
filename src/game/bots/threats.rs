//! Where ghosts could be over the next few moves, judged only from what a player can see.

use std::collections::VecDeque;

use super::forecasts::{Forecasts, LONGEST, Rings};
use super::sight::{Freedom, Glimpse, Sight};
use crate::game::maze::{Graph, Node, PerNode, Stance};
use crate::game::rules::{Gait, STEP, Ticks};
use crate::map::grid::Direction;

/// The most moves of Pac-Man that a bot looks ahead.
pub(super) const HORIZON: usize = 14;
/// Threats are marked this many moves beyond the bot's foresight, so that one marking can be reused
/// for that many moves. An older marking only overstates the danger.
const REUSE_MOVES: usize = 3;
/// Up to this many cells, clearing them all is quicker than noting which to clear.
const MOST_CELLS_WIPED: usize = 6000;

pub(super) struct Threats {
    /// Bit `n` is set if a ghost could be on the node `n` moves of Pac-Man after the marking.
    times: PerNode<u32>,
    /// The nodes to clear; `None` in a maze that is small enough to wipe.
    marked: Option<Vec<Node>>,
    is_empty: bool,
    only_spread: bool,
    /// Pac-Man's moves since the marking.
    age: usize,
    /// The situation at the marking; `None` before the first.
    marked_in: Option<Situation>,
    /// How many more moves the power protects Pac-Man for, from every ghost.
    powered: usize,
    /// How many moves the bot looks ahead.
    foresight: usize,
    /// For each ghost, how it was seen at each of the latest moves. The bot acts on the oldest,
    /// which is `lateness` moves old.
    sightings: Vec<VecDeque<GhostSighting>>,
    lateness: usize,
}

/// A marking stays valid while the step advances as expected and the other fields do not change. A
/// new level or a lost life moves Pac-Man or the ghosts to other cells.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Situation {
    step: u64,
    level: u32,
    lives: u32,
    foresight: usize,
    /// How many ghosts are solid, and how many of those are dangerous.
    ghosts: (usize, usize),
}

#[derive(Clone, Copy)]
struct GhostSighting {
    ghost: Stance,
    clock: Ticks,
    gait: Gait,
}

/// How a ghost's moves relate to Pac-Man's.
#[derive(Clone, Copy)]
struct GhostTiming {
    /// As it was at the sighting, which is `past` ticks ago.
    gait: Gait,
    past: Ticks,
    /// The length of one move of Pac-Man.
    move_time: Ticks,
    /// A bit for each of Pac-Man's moves at which the ghost is dangerous.
    mask: u32,
}

impl Threats {
    /// What a ghost does is noticed `lateness` moves later.
    pub fn new(graph: &Graph, lateness: usize) -> Self {
        Self {
            times: graph.filled(0),
            marked: (graph.len() > MOST_CELLS_WIPED).then(Vec::new),
            is_empty: true,
            only_spread: true,
            age: 0,
            marked_in: None,
            powered: 0,
            foresight: 0,
            sightings: Vec::new(),
            lateness,
        }
    }

    /// Call this before each move of Pac-Man. The bot looks `foresight` moves ahead.
    pub fn update(
        &mut self,
        sight: &Sight,
        forecasts: &Forecasts,
        steps_per_move: u64,
        foresight: usize,
    ) {
        let ghosts @ (_, dangerous) = sight.count_ghosts();
        let is_protected = dangerous == 0 && sight.power() > 0;
        self.powered = if is_protected { powered_moves(sight, steps_per_move) } else { 0 };
        self.foresight = foresight;
        // Sightings are needed only to look back: when late, or when a ghost has vanished.
        if self.lateness > 0 || sight.may_a_ghost_vanish() {
            (0..sight.ghost_count()).for_each(|index| self.notice(sight, index));
        }
        if self.powered >= foresight {
            self.clear();
            (self.age, self.marked_in) = (0, None);
            return;
        }
        self.age += 1;
        let (level, lives) = sight.level_and_lives();
        let now = Situation { step: sight.steps(), level, lives, foresight, ghosts };
        let steps = self.age as u64 * steps_per_move;
        let expected = self.marked_in.map(|then| Situation { step: then.step + steps, ..then });
        if self.age > REUSE_MOVES || expected != Some(now) {
            self.marked_in = Some(now);
            self.refresh(sight, forecasts, steps_per_move);
        }
    }

    pub fn is_fresh(&self) -> bool {
        self.age == 0
    }

    /// Marks the threats anew.
    pub fn refresh(&mut self, sight: &Sight, forecasts: &Forecasts, steps_per_move: u64) {
        self.clear();
        self.age = 0;
        self.marked_in = self.marked_in.map(|then| Situation { step: sight.steps(), ..then });
        let (now, horizon) = (sight.clock(), self.foresight + REUSE_MOVES);
        // The longest that a move of Pac-Man can take, apart from eating a power pill.
        let level = sight.level();
        let move_time = steps_per_move * STEP.max(level.powered_step) + level.pill_pause;
        let moves_at_least = sight.maze().ghost_moves_at_least(sight.pacman().pos);
        for index in 0..sight.ghost_count() {
            let looks_back = self.lateness > 0 || matches!(sight.ghost(index), Glimpse::Unseen);
            let GhostSighting { ghost, clock, gait } = match self.sightings.get(index) {
                Some(sightings) if looks_back => sightings[0],
                _ => GhostSighting::of(sight, index),
            };
            // A bot that is handed an earlier state of its game must not count time backwards.
            let past = now.saturating_sub(clock);
            let time = past + horizon as Ticks * move_time;
            if moves_at_least(ghost.node) > horizon + gait.moves_within(time) as usize {
                continue;
            }
            // If only some ghosts are frightened, each of those is a threat once the power ends.
            let is_spared = self.powered == 0 && sight.is_frightened(index);
            let spared = if is_spared { powered_moves(sight, steps_per_move) } else { 0 };
            let mask = u32::MAX.checked_shl(spared as u32).unwrap_or(0);
            let timing = GhostTiming { gait, past, move_time, mask };
            match (sight.ghost(index), sight.freedom(index, time)) {
                (Glimpse::DueAt(_), _) => self.mark_each(&[(ghost.node, ())], |()| mask),
                (_, Freedom::Bouncing) if steps_per_move == 1 => {
                    // The forecast starts at the sighting; the shift drops the steps that are past.
                    let past = (past / STEP).min(LONGEST as u64);
                    self.only_spread = false;
                    self.mark_each(&forecasts.bouncing(ghost), |times| times >> past & mask);
                }
                (_, Freedom::Onward(walker)) => {
                    self.mark_hunt(&forecasts.onward(ghost, walker), timing);
                }
                _ => self.mark_hunt(&forecasts.hunting(ghost.node), timing),
            }
        }
    }

    /// Whether Pac-Man could be caught on `node` in move number `time`.
    pub fn at(&self, node: Node, time: usize) -> bool {
        // A ghost catches Pac-Man by being there before or after its own move, hence two bits.
        let is_there = || self.times[node] >> (self.age + time - 1) & 0b11 != 0;
        self.powered < time && time <= self.foresight && is_there()
    }

    /// Whether `node` is safe from Pac-Man's move number `time` on.
    pub fn is_clear_from(&self, node: Node, time: usize) -> bool {
        // Counted from now, the bits from `time - 1` up to `foresight` must all be 0.
        let from_now = self.times[node] >> self.age;
        let up_to_foresight = (2 << self.foresight) - 1;
        (from_now & up_to_foresight) >> (time - 1) == 0
    }

    /// Whether a cell that is threatened at one time stays so. That is true unless a ghost's path
    /// is known well enough to tell when it has passed.
    pub fn only_spread(&self) -> bool {
        self.only_spread
    }

    /// For how many of Pac-Man's next moves `node` is safe, before the first threat to it.
    #[inline]
    pub fn safe_moves(&self, node: Node) -> usize {
        let first_threat = (self.times[node] >> self.age).trailing_zeros() as usize;
        first_threat.saturating_sub(1).max(self.powered)
    }

    pub fn is_empty(&self) -> bool {
        self.is_empty
    }

    pub fn foresight(&self) -> usize {
        self.foresight
    }

    /// Records a sighting of one ghost.
    fn notice(&mut self, sight: &Sight, index: usize) {
        if self.sightings.len() == index {
            self.sightings.push(VecDeque::new());
        }
        let sightings = &mut self.sightings[index];
        let latest = match (sight.ghost(index), sightings.back()) {
            (Glimpse::Unseen, Some(earlier)) => *earlier,
            _ => GhostSighting::of(sight, index),
        };
        if sightings.len() > self.lateness {
            sightings.pop_front();
        }
        sightings.push_back(latest);
    }

    /// For a ghost that was seen at the centre of `rings`. Each cell is a threat from the first
    /// time that the ghost can be there, and stays one.
    fn mark_hunt(
        &mut self,
        rings: &Rings,
        GhostTiming { gait, past, move_time, mask }: GhostTiming,
    ) {
        let horizon = self.foresight + REUSE_MOVES;
        let most_moves = gait.moves_within(past + horizon as Ticks * move_time) as usize;
        let reached = rings.nearer_than(most_moves.min(LONGEST) + 1);
        // For each number of moves, the times from which the ghost can have made so many.
        let mut times = [0; 32];
        let mut time = 0;
        for (moves, times) in (0..).zip(&mut times[..=most_moves.min(LONGEST)]) {
            while !gait.makes(moves, past + time * move_time) {
                time += 1;
            }
            *times = u32::MAX << time & mask;
        }
        self.mark_each(reached, |moves| times[usize::from(moves) % times.len()]);
    }

    #[inline]
    fn mark_each<T: Copy>(&mut self, nodes: &[(Node, T)], times: impl Fn(T) -> u32) {
        let all = self.times.as_mut_slice();
        for &(node, value) in nodes {
            all[node.index()] |= times(value);
        }
        self.is_empty = false;
        if let Some(marked) = &mut self.marked {
            marked.extend(nodes.iter().map(|(node, _)| *node));
        }
    }

    fn clear(&mut self) {
        if self.is_empty {
            return;
        }
        match &mut self.marked {
            Some(marked) => {
                for node in marked.drain(..) {
                    self.times[node] = 0;
                }
            }
            None => self.times.fill(0),
        }
        (self.is_empty, self.only_spread) = (true, true);
    }
}

impl GhostSighting {
    #[inline]
    fn of(sight: &Sight, index: usize) -> Self {
        let (pos, facing) = match sight.ghost(index) {
            Glimpse::Solid(pos, facing) => (pos, facing),
            Glimpse::DueAt(pos) => (pos, Direction::Up),
            Glimpse::Unseen => (sight.maze().den_of(index), Direction::Up),
        };
        let ghost = sight.maze().graph().stance(pos, facing);
        Self { ghost, clock: sight.clock(), gait: sight.fastest_gait(index) }
    }
}

/// The moves of Pac-Man that the power is sure to last for, even if each of them eats a pill.
fn powered_moves(sight: &Sight, steps_per_move: u64) -> usize {
    let level = sight.level();
    let move_time = steps_per_move * level.powered_step + level.pill_pause;
    if move_time == level.powered_step {
        return sight.power() as usize;
    }
    (u64::from(sight.power()) * level.powered_step / move_time) as usize
}
