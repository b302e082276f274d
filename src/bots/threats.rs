//! Where ghosts could be over the next few moves, for all that a player can tell.

use std::collections::VecDeque;

use super::Sight;
use super::forecasts::{Forecasts, LONGEST};
use crate::engine::{Mind, Pace};
use crate::grid::Direction;
use crate::maze::{Graph, Node, PerNode, Stance};

/// The most moves of Pac-Man's to look ahead.
pub(super) const HORIZON: usize = 14;
/// Up to this many cells, clearing them all is quicker than noting which to clear.
const MOST_CELLS_WIPED: usize = 2000;

pub(super) struct Threats {
    /// Bit `n` is set if a ghost could be on the node after `n` more moves of Pac-Man.
    times: PerNode<u16>,
    /// `None` in a maze that is small enough to wipe.
    marked: Option<Vec<Node>>,
    is_empty: bool,
    /// The moves that matter: those after his power has run out, as far as he looks.
    powered: usize,
    foresight: usize,
    /// For each ghost, how it was seen at each of the latest moves. Only the oldest is heeded.
    sightings: Vec<VecDeque<Sighting>>,
    lateness: usize,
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
            powered: 0,
            foresight: 0,
            sightings: Vec::new(),
            lateness,
        }
    }

    /// Pac-Man makes one move in `beat` steps, and looks `foresight` moves ahead.
    pub fn update(&mut self, sight: &Sight, forecasts: &Forecasts, beat: u64, foresight: usize) {
        self.clear();
        (self.powered, self.foresight) = (sight.power() as usize, foresight);
        let (maze, graph, now) = (sight.maze(), sight.maze().graph(), sight.steps());
        let moves_at_least = maze.ghost_moves_at_least(sight.pacman().pos);
        for (index, seen) in sight.each_ghost().enumerate() {
            let (mind, pace) = sight.rules().character(index);
            let seen = seen.map(|(pos, facing)| graph.stance(pos, facing));
            let Sighting { ghost, step } = self.notice(sight, index, mind, seen);
            let away = moves_at_least(ghost.node);
            match (seen, mind) {
                _ if self.powered >= foresight || away > foresight + LONGEST => {}
                (_, Mind::Bounce) if away > 2 * foresight + (now - step) as usize => {}
                (_, Mind::Bounce) => {
                    let unseen = (now - step).min(LONGEST as u64);
                    self.mark(&forecasts.bouncing(ghost), |times| (times >> unseen) as u16);
                }
                // It waits in the den, and may be back at any step.
                (None, _) => self.mark(&[(ghost.node, 0)], |_| u16::MAX),
                (Some(_), _) => {
                    let (arrivals, reach) = self.arrivals(pace, step, now, beat);
                    if away <= foresight + reach {
                        let rings = forecasts.hunting(ghost.node);
                        self.mark(rings.within(reach), |distance| arrivals[distance as usize]);
                    }
                }
            }
        }
    }

    /// Whether being on `node` after his move number `time` could get him caught.
    pub fn at(&self, node: Node, time: usize) -> bool {
        // A ghost catches him by being there before its own move, or after it.
        self.powered < time && time <= self.foresight && self.times[node] >> (time - 1) & 0b11 != 0
    }

    /// Whether `node` is safe from his move number `time` on.
    pub fn is_clear_from(&self, node: Node, time: usize) -> bool {
        let in_sight = (2 << self.foresight) - 1;
        (self.times[node] & in_sight) >> (time - 1) == 0
    }

    pub fn is_empty(&self) -> bool {
        self.is_empty
    }

    pub fn foresight(&self) -> usize {
        self.foresight
    }

    /// Takes in how a ghost is `seen` now, if it is visible, and returns what the player goes by.
    fn notice(
        &mut self,
        sight: &Sight,
        index: usize,
        mind: Mind,
        seen: Option<Stance>,
    ) -> Sighting {
        let (maze, step) = (sight.maze(), sight.steps());
        if self.sightings.len() == index {
            self.sightings.push(VecDeque::new());
        }
        let sightings = &mut self.sightings[index];
        let latest = match (seen, sightings.back()) {
            (Some(ghost), _) => Sighting { ghost, step },
            // A hidden ghost walks on unseen, or else stands in its den.
            (None, Some(earlier)) if mind == Mind::Bounce => *earlier,
            _ => Sighting { ghost: maze.graph().stance(maze.den_of(index), Direction::Up), step },
        };
        if sightings.len() > self.lateness {
            sightings.pop_front();
        }
        sightings.push_back(latest);
        // A bot that is handed an earlier state of its game must not count time backwards.
        Sighting { step: sightings[0].step.min(step), ..sightings[0] }
    }

    /// For a hunter that was `seen` in some step: the times that it threatens a cell at each
    /// distance, and how far it gets. Any cell that it can get to is taken as its own from then on.
    fn arrivals(&self, pace: Pace, seen: u64, now: u64, beat: u64) -> ([u16; LONGEST + 1], usize) {
        let (mut arrivals, mut reach, before) = ([u16::MAX; LONGEST + 1], 0, pace.moves_by(seen));
        for time in 0..=self.foresight {
            let step = now + time as u64 * beat;
            while reach < LONGEST && pace.has_made(before + reach as u64 + 1, step) {
                reach += 1;
                arrivals[reach] = u16::MAX << time;
            }
        }
        (arrivals, reach)
    }

    fn mark(&mut self, forecast: &[(Node, u32)], times: impl Fn(u32) -> u16) {
        self.is_empty = false;
        for &(node, value) in forecast {
            self.times[node] |= times(value);
        }
        if let Some(marked) = &mut self.marked {
            marked.extend(forecast.iter().map(|(node, _)| *node));
        }
    }

    fn clear(&mut self) {
        match &mut self.marked {
            _ if self.is_empty => {}
            Some(marked) => marked.drain(..).for_each(|node| self.times[node] = 0),
            None => self.times.fill(0),
        }
        self.is_empty = true;
    }
}
