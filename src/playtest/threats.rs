//! Where ghosts could be over the next few moves, for all that a player can tell.

use super::Sight;
use crate::engine::Mind;
use crate::grid::{Direction, Grid, Pos, Size};

/// How many of Pac-Man's moves to look ahead.
pub(super) const HORIZON: usize = 14;

pub(super) struct Threats {
    /// Bit `n` is set if a ghost could be on the cell after `n` more moves of Pac-Man.
    times: Grid<u16>,
    marked: Vec<Pos>,
    /// Scratch space: the cells that one ghost has been traced to, and where it goes on from.
    traced: Grid<u32>,
    stamp: u32,
    frontier: Vec<(Pos, Direction)>,
    /// Where each ghost was last seen, facing which way, and in which step.
    last_seen: Vec<(Pos, Direction, u64)>,
}

impl Threats {
    pub fn new(size: Size) -> Self {
        Self {
            times: Grid::filled(size, 0),
            marked: Vec::new(),
            traced: Grid::filled(size, 0),
            stamp: 0,
            frontier: Vec::new(),
            last_seen: Vec::new(),
        }
    }

    /// Pac-Man makes one move in `beat` steps.
    pub fn update(&mut self, sight: &Sight, beat: u64) {
        for pos in self.marked.drain(..) {
            self.times[pos] = 0;
        }
        let (size, pacman, now) = (sight.maze().size(), sight.pacman().pos, sight.steps());
        for (index, seen) in sight.each_ghost().enumerate() {
            let (den, (mind, pace)) = (sight.maze().den_of(index), &sight.rules().character(index));
            if self.last_seen.len() == index {
                self.last_seen.push((den, Direction::Up, now));
            }
            if let Some((pos, facing)) = seen {
                self.last_seen[index] = (pos, facing, now);
            }
            let (pos, facing, then) = self.last_seen[index];
            let moves_by = |time: usize| {
                (pace.moves_by(now + time as u64 * beat) - pace.moves_by(now)) as usize
            };
            match (seen, mind) {
                // It waits in the den, and may be back at any step.
                (None, mind) if *mind != Mind::Bounce => self.mark(den, u16::MAX),
                _ if size.crow_distance(pos, pacman) > HORIZON + moves_by(HORIZON) => {}
                (_, Mind::Bounce) => {
                    self.trace_bounces(sight, (pos, facing), now.saturating_sub(then) as usize)
                }
                _ => self.trace_hunt(sight, pos, moves_by),
            }
        }
    }

    /// Whether being on `pos` after his move number `time` could get him caught.
    pub fn at(&self, pos: Pos, time: usize) -> bool {
        time <= HORIZON && self.times[pos] >> (time - 1) & 0b11 != 0
    }

    pub fn is_empty(&self) -> bool {
        self.marked.is_empty()
    }

    /// Follows every way that a ghost could have gone since it was seen, `unseen` steps ago.
    fn trace_bounces(&mut self, sight: &Sight, seen: (Pos, Direction), unseen: usize) {
        let mut frontier = std::mem::take(&mut self.frontier);
        frontier.push(seen);
        for time in 0..=unseen + HORIZON {
            let known = frontier.len();
            for index in 0..known {
                let (pos, facing) = frontier[index];
                if time >= unseen {
                    self.mark(pos, 1 << (time - unseen));
                }
                match sight.maze().open().neighbour(pos, facing) {
                    Some(ahead) => frontier.push((ahead, facing)),
                    None if frontier[..index].iter().any(|&(other, way)| {
                        other == pos && sight.maze().open().neighbour(pos, way).is_none()
                    }) => {}
                    None => {
                        frontier.extend(sight.maze().open().exits(pos).map(|(way, _)| (pos, way)))
                    }
                }
            }
            frontier.drain(..known);
        }
        frontier.clear();
        self.frontier = frontier;
    }

    /// Any cell that it can get to is taken as its own from then on.
    fn trace_hunt(&mut self, sight: &Sight, pos: Pos, moves_by: impl Fn(usize) -> usize) {
        self.stamp += 1;
        self.traced[pos] = self.stamp;
        let mut ring = self.marked.len()..self.marked.len() + 1;
        self.times[pos] = u16::MAX;
        self.marked.push(pos);
        for time in 1..=HORIZON {
            for _ in moves_by(time - 1)..moves_by(time) {
                for index in ring.clone() {
                    for (_, to) in sight.maze().open().exits(self.marked[index]) {
                        if std::mem::replace(&mut self.traced[to], self.stamp) != self.stamp {
                            self.mark(to, u16::MAX << time);
                        }
                    }
                }
                ring = ring.end..self.marked.len();
            }
        }
    }

    fn mark(&mut self, pos: Pos, times: u16) {
        self.times[pos] |= times;
        self.marked.push(pos);
    }
}
