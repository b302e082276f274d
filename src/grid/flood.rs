//! Distances from one cell, worked out only as far as they are asked for.

use super::{Grid, Ground, Pos};

const BLOCKED: u32 = u32::MAX;

/// A breadth-first walk over some ground that can be resumed and reused.
/// Every call must be given the same ground.
#[derive(Debug)]
pub(crate) struct Flood {
    /// The distance plus one, so that a fresh grid is zeroes and costs nothing until touched.
    marks: Grid<u32>,
    /// The cells reached so far, nearest first.
    reached: Vec<Pos>,
    expanded: usize,
    blocked: Option<Pos>,
}

impl Flood {
    pub fn new(open: &Ground, origin: Pos) -> Self {
        let marks = Grid::filled(open.size(), 0);
        let mut flood = Self { marks, reached: Vec::new(), expanded: 0, blocked: None };
        flood.restart(origin, None);
        flood
    }

    /// Starts over from `origin`, with `blocked` taken as a wall.
    pub fn restart(&mut self, origin: Pos, blocked: Option<Pos>) {
        for pos in self.reached.drain(..).chain(self.blocked) {
            self.marks[pos] = 0;
        }
        if let Some(pos) = blocked {
            self.marks[pos] = BLOCKED;
        }
        self.marks[origin] = 1;
        self.reached.push(origin);
        (self.expanded, self.blocked) = (0, blocked);
    }

    /// Starts from `origin` too. Call before asking anything.
    pub fn add_origin(&mut self, origin: Pos) {
        self.marks[origin] = 1;
        self.reached.push(origin);
    }

    /// The moves from the origin to `pos`, if there is a way.
    pub fn distance(&mut self, open: &Ground, pos: Pos) -> Option<usize> {
        while open.contains(pos) && self.marks[pos] == 0 && self.expand(open) {}
        self.known_distance(pos)
    }

    /// Like `distance`, among the cells reached so far.
    pub fn known_distance(&self, pos: Pos) -> Option<usize> {
        match self.marks[pos] {
            0 | BLOCKED => None,
            mark => Some(mark as usize - 1),
        }
    }

    /// The nearest cell that is `wanted`.
    pub fn find(&mut self, open: &Ground, mut wanted: impl FnMut(Pos) -> bool) -> Option<Pos> {
        for index in 0.. {
            while index >= self.reached.len() && self.expand(open) {}
            let pos = *self.reached.get(index)?;
            if wanted(pos) {
                return Some(pos);
            }
        }
        None
    }

    /// Every cell that can be reached, nearest first.
    pub fn finish(&mut self, open: &Ground) -> &[Pos] {
        while self.expand(open) {}
        &self.reached
    }

    /// How many cells this walk has reached: a measure of the work done.
    pub fn reached(&self) -> usize {
        self.reached.len()
    }

    fn expand(&mut self, open: &Ground) -> bool {
        let Some(&from) = self.reached.get(self.expanded) else {
            return false;
        };
        self.expanded += 1;
        for (_, to) in open.exits(from) {
            if self.marks[to] == 0 {
                self.marks[to] = self.marks[from] + 1;
                self.reached.push(to);
            }
        }
        true
    }
}
