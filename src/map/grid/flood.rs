//! Distances from one cell, worked out only as far as they are asked for.

use super::{Grid, Ground, Pos};

const UNREACHED: u32 = 0;
const BLOCKED: u32 = u32::MAX;

/// A breadth-first search that can be resumed, and reused for another origin. Every call must be
/// given the same ground.
#[derive(Debug)]
pub(crate) struct Flood {
    /// For a cell that is reached, its distance plus one. That leaves 0 for `UNREACHED`, and a
    /// grid of zeroes costs nothing until it is touched.
    marks: Grid<u32>,
    /// The cells reached so far, nearest first.
    reached: Vec<Pos>,
    /// How many of `reached` have had their neighbours looked at.
    expanded: usize,
    blocked: Option<Pos>,
}

impl Flood {
    pub fn new(open: &Ground, origin: Pos) -> Self {
        let marks = Grid::filled(open.size(), UNREACHED);
        let mut flood = Self { marks, reached: Vec::new(), expanded: 0, blocked: None };
        flood.restart(origin, None);
        flood
    }

    /// Starts over from `origin`, with `blocked` taken as a wall.
    pub fn restart(&mut self, origin: Pos, blocked: Option<Pos>) {
        for pos in self.reached.drain(..).chain(self.blocked) {
            self.marks[pos] = UNREACHED;
        }
        if let Some(pos) = blocked {
            self.marks[pos] = BLOCKED;
        }
        self.blocked = blocked;
        self.expanded = 0;
        self.add_origin(origin);
    }

    /// Adds a second origin. Call this before asking for any distance.
    pub fn add_origin(&mut self, origin: Pos) {
        self.marks[origin] = 1;
        self.reached.push(origin);
    }

    /// The moves from the origin to `pos`, if there is a way.
    pub fn distance(&mut self, open: &Ground, pos: Pos) -> Option<usize> {
        while open.contains(pos) && self.marks[pos] == UNREACHED && !self.is_finished() {
            self.expand_next(open);
        }
        match self.marks[pos] {
            UNREACHED | BLOCKED => None,
            mark => Some(mark as usize - 1),
        }
    }

    /// The cells, nearest first. Floods only as far as the iterator is read.
    pub fn cells(&mut self, open: &Ground) -> impl Iterator<Item = Pos> {
        let mut index = 0;
        std::iter::from_fn(move || {
            while index >= self.reached.len() && !self.is_finished() {
                self.expand_next(open);
            }
            let pos = *self.reached.get(index)?;
            index += 1;
            Some(pos)
        })
    }

    /// Every cell that can be reached, nearest first.
    pub fn finish(&mut self, open: &Ground) -> &[Pos] {
        while !self.is_finished() {
            self.expand_next(open);
        }
        &self.reached
    }

    /// How many cells this walk has reached: a measure of the work done.
    pub fn reached(&self) -> usize {
        self.reached.len()
    }

    fn is_finished(&self) -> bool {
        self.expanded == self.reached.len()
    }

    /// Takes the next cell from the queue, and adds its neighbours.
    fn expand_next(&mut self, open: &Ground) {
        let from = self.reached[self.expanded];
        self.expanded += 1;
        for (_, to) in open.exits(from) {
            if self.marks[to] == UNREACHED {
                self.marks[to] = self.marks[from] + 1;
                self.reached.push(to);
            }
        }
    }
}
