//! Where ghosts could be over the next few moves, judged only from what a player can see.

use std::collections::VecDeque;

use super::Sight;
use super::forecasts::{Forecasts, LONGEST, Rings};
use crate::game::engine::{Mind, Pace};
use crate::game::maze::{Graph, Node, PerNode, Stance};
use crate::map::grid::{Direction, Pos};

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
    /// Pac-Man's moves since the marking.
    age: usize,
    /// The situation at the marking; `None` if the marking cannot be reused.
    marked_in: Option<Situation>,
    /// How many more moves the power protects Pac-Man for.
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
}

#[derive(Clone, Copy)]
struct GhostSighting {
    ghost: Stance,
    step: u64,
}

impl Threats {
    /// What a ghost does is noticed `lateness` moves later.
    pub fn new(graph: &Graph, lateness: usize) -> Self {
        Self {
            times: graph.filled(0),
            marked: (graph.len() > MOST_CELLS_WIPED).then(Vec::new),
            is_empty: true,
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
        self.powered = sight.power() as usize;
        self.foresight = foresight;
        for (index, seen) in sight.each_ghost().enumerate() {
            self.notice(sight, index, seen);
        }
        self.age += 1;
        let steps = self.age as u64 * steps_per_move;
        let expected = self.marked_in.map(|then| Situation { step: then.step + steps, ..then });
        if self.age > REUSE_MOVES || expected.is_none() || expected != self.situation(sight) {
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
        self.marked_in = self.situation(sight);
        if self.powered >= self.foresight {
            return;
        }
        let (now, horizon) = (sight.steps_on_map(), self.foresight + REUSE_MOVES);
        let moves_at_least = sight.maze().ghost_moves_at_least(sight.pacman().pos);
        for (index, seen) in sight.each_ghost().enumerate() {
            let (mind, pace) = sight.rules().character(index);
            let GhostSighting { ghost, step } = self.sightings[index][0];
            // A bot that is handed an earlier state of its game must not count time backwards.
            let step = step.min(now);
            let moves = pace.moves_by(now + horizon as u64 * steps_per_move) - pace.moves_by(step);
            let is_too_far = moves_at_least(ghost.node) > horizon + moves as usize;
            if is_too_far {
                continue;
            }
            if mind == Mind::Bounce {
                // The forecast starts at the sighting; the shift drops the steps that are past.
                let past = (now - step).min(LONGEST as u64);
                for &(node, times) in forecasts.bouncing(ghost).iter() {
                    self.mark(node, times >> past);
                }
            } else if seen.is_none() {
                // The hidden ghost waits in the den, and may be back at any step.
                self.mark(ghost.node, u32::MAX);
            } else {
                self.mark_hunt(&forecasts.hunting(ghost.node), pace, step, now, steps_per_move);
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

    pub fn is_empty(&self) -> bool {
        self.is_empty
    }

    pub fn foresight(&self) -> usize {
        self.foresight
    }

    /// `None` while Pac-Man has power or a ghost is hidden, when a marking cannot be reused.
    fn situation(&self, sight: &Sight) -> Option<Situation> {
        if self.powered > 0 || sight.each_ghost().any(|seen| seen.is_none()) {
            return None;
        }
        let (level, lives) = sight.level_and_lives();
        Some(Situation { step: sight.steps_on_map(), level, lives, foresight: self.foresight })
    }

    /// Records a sighting of one ghost. `seen` is `None` if the ghost is hidden.
    fn notice(&mut self, sight: &Sight, index: usize, seen: Option<(Pos, Direction)>) {
        let (maze, step) = (sight.maze(), sight.steps_on_map());
        if self.sightings.len() == index {
            self.sightings.push(VecDeque::new());
        }
        let sightings = &mut self.sightings[index];
        let latest = match (seen, sightings.back()) {
            (Some((pos, facing)), _) => {
                GhostSighting { ghost: maze.graph().stance(pos, facing), step }
            }
            // A hidden ghost walks on unseen, or else stands in its den.
            (None, Some(earlier)) if sight.rules().character(index).0 == Mind::Bounce => *earlier,
            _ => GhostSighting {
                ghost: maze.graph().stance(maze.den_of(index), Direction::Up),
                step,
            },
        };
        if sightings.len() > self.lateness {
            sightings.pop_front();
        }
        sightings.push_back(latest);
    }

    /// For a ghost that may go any way, and was at the centre of `rings` in step `seen_in`. Each
    /// cell is a threat from the first time that the ghost can be there, and stays one.
    fn mark_hunt(
        &mut self,
        rings: &Rings,
        pace: Pace,
        seen_in: u64,
        now: u64,
        steps_per_move: u64,
    ) {
        let moves_before = pace.moves_by(seen_in);
        let mut distance = 0;
        for time in 0..=self.foresight + REUSE_MOVES {
            let step = now + time as u64 * steps_per_move;
            while distance <= LONGEST && pace.has_made(moves_before + distance as u64, step) {
                for node in rings.at(distance) {
                    self.mark(*node, u32::MAX << time);
                }
                distance += 1;
            }
        }
    }

    fn mark(&mut self, node: Node, times: u32) {
        self.is_empty = false;
        self.times[node] |= times;
        if let Some(marked) = &mut self.marked {
            marked.push(node);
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
        self.is_empty = true;
    }
}
