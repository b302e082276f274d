//! Where ghosts could be over the next few moves, for all that a player can tell.

use std::collections::VecDeque;

use super::Sight;
use super::forecasts::{Forecasts, LONGEST, Rings};
use crate::engine::{Mind, Pace};
use crate::grid::{Direction, Pos};
use crate::maze::{Graph, Node, PerNode, Stance};

/// The most moves of Pac-Man's to look ahead.
pub(super) const HORIZON: usize = 14;
/// For so many moves, threats that were marked earlier will do. They only overstate the danger.
const SHELF_LIFE: usize = 3;
/// Up to this many cells, clearing them all is quicker than noting which to clear.
const MOST_CELLS_WIPED: usize = 6000;

pub(super) struct Threats {
    /// Bit `n` is set if a ghost could be on the node `n` moves of Pac-Man after the marking.
    times: PerNode<u32>,
    /// `None` in a maze that is small enough to wipe.
    marked: Option<Vec<Node>>,
    is_empty: bool,
    /// His moves since the marking, and what must still be so for it to hold.
    age: usize,
    marked_in: Option<Situation>,
    /// The moves that matter: those after his power has run out, as far as he looks.
    powered: usize,
    foresight: usize,
    /// For each ghost, how it was seen at each of the latest moves. Only the oldest is heeded.
    sightings: Vec<VecDeque<Sighting>>,
    lateness: usize,
}

/// While this stays the same, nobody has been moved at a stroke, nor has come back to life.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Situation {
    step: u64,
    level: u32,
    lives: u32,
    foresight: usize,
}

#[derive(Clone, Copy)]
struct Sighting {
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

    /// Call for each move. Pac-Man makes one in `beat` steps, and looks `foresight` moves ahead.
    pub fn update(&mut self, sight: &Sight, forecasts: &Forecasts, beat: u64, foresight: usize) {
        (self.powered, self.foresight) = (sight.power() as usize, foresight);
        for (index, seen) in sight.each_ghost().enumerate() {
            self.notice(sight, index, seen);
        }
        self.age += 1;
        let steps = self.age as u64 * beat;
        let expected = self.marked_in.map(|then| Situation { step: then.step + steps, ..then });
        if self.age > SHELF_LIFE || expected.is_none() || expected != self.situation(sight) {
            self.refresh(sight, forecasts, beat);
        }
    }

    pub fn is_fresh(&self) -> bool {
        self.age == 0
    }

    pub fn refresh(&mut self, sight: &Sight, forecasts: &Forecasts, beat: u64) {
        self.clear();
        (self.age, self.marked_in) = (0, self.situation(sight));
        if self.powered >= self.foresight {
            return;
        }
        let (now, horizon) = (sight.steps(), self.foresight + SHELF_LIFE);
        let moves_at_least = sight.maze().ghost_moves_at_least(sight.pacman().pos);
        for (index, seen) in sight.each_ghost().enumerate() {
            let (mind, pace) = sight.rules().character(index);
            let Sighting { ghost, step } = self.sightings[index][0];
            // A bot that is handed an earlier state of its game must not count time backwards.
            let step = step.min(now);
            let moves = pace.moves_by(now + horizon as u64 * beat) - pace.moves_by(step);
            match (seen, mind) {
                _ if moves_at_least(ghost.node) > horizon + moves as usize => {}
                (_, Mind::Bounce) => {
                    let unseen = (now - step).min(LONGEST as u64);
                    for &(node, times) in forecasts.bouncing(ghost).iter() {
                        self.mark(node, times >> unseen);
                    }
                }
                // It waits in the den, and may be back at any step.
                (None, _) => self.mark(ghost.node, u32::MAX),
                _ => self.mark_hunt(&forecasts.hunting(ghost.node), pace, step, (now, beat)),
            }
        }
    }

    /// Whether being on `node` after his move number `time` could get him caught.
    pub fn at(&self, node: Node, time: usize) -> bool {
        // A ghost catches him by being there before its own move, or after it.
        let is_there = || self.times[node] >> (self.age + time - 1) & 0b11 != 0;
        self.powered < time && time <= self.foresight && is_there()
    }

    /// Whether `node` is safe from his move number `time` on.
    pub fn is_clear_from(&self, node: Node, time: usize) -> bool {
        let in_sight = (2 << self.foresight) - 1;
        (self.times[node] >> self.age & in_sight) >> (time - 1) == 0
    }

    pub fn is_empty(&self) -> bool {
        self.is_empty
    }

    pub fn foresight(&self) -> usize {
        self.foresight
    }

    /// `None` while he has power or a ghost is hidden, when things change too fast.
    fn situation(&self, sight: &Sight) -> Option<Situation> {
        let is_steady = self.powered == 0 && sight.each_ghost().all(|seen| seen.is_some());
        let (level, lives) = sight.level_and_lives();
        is_steady.then_some(Situation {
            step: sight.steps(),
            level,
            lives,
            foresight: self.foresight,
        })
    }

    /// Takes in how a ghost is `seen` now, if it is visible.
    fn notice(&mut self, sight: &Sight, index: usize, seen: Option<(Pos, Direction)>) {
        let (maze, step) = (sight.maze(), sight.steps());
        if self.sightings.len() == index {
            self.sightings.push(VecDeque::new());
        }
        let sightings = &mut self.sightings[index];
        let latest = match (seen, sightings.back()) {
            (Some((pos, facing)), _) => Sighting { ghost: maze.graph().stance(pos, facing), step },
            // A hidden ghost walks on unseen, or else stands in its den.
            (None, Some(earlier)) if sight.rules().character(index).0 == Mind::Bounce => *earlier,
            _ => Sighting { ghost: maze.graph().stance(maze.den_of(index), Direction::Up), step },
        };
        if sightings.len() > self.lateness {
            sightings.pop_front();
        }
        sightings.push_back(latest);
    }

    /// For a ghost that was `seen` in some step amid these `rings`. Any cell that it can get to is
    /// taken as its own from then on.
    fn mark_hunt(&mut self, rings: &Rings, pace: Pace, seen: u64, (now, beat): (u64, u64)) {
        let (before, mut distance) = (pace.moves_by(seen), 0);
        for time in 0..=self.foresight + SHELF_LIFE {
            let step = now + time as u64 * beat;
            while distance <= LONGEST && pace.has_made(before + distance as u64, step) {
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
        match &mut self.marked {
            _ if self.is_empty => {}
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
