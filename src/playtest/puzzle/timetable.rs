//! Where each ghost is at each step, worked out as far as it is asked for.

use std::collections::BTreeMap;

use crate::engine::Patrol;
use crate::grid::{Direction, Pos};

pub(super) struct Timetable {
    patrol: Patrol,
    cells: Vec<Pos>,
    /// For each phase and ghost, its cell if Pac-Man can reach that.
    phases: Vec<Vec<Option<u8>>>,
    /// The phases since the dice last had a say, by how the ghosts stood.
    certain: BTreeMap<Vec<(Pos, Direction)>, u32>,
    /// Once the ghosts are known to go round for ever, the phase that follows the last.
    cycle_start: Option<u32>,
}

impl Timetable {
    pub fn new(patrol: Patrol, cells: Vec<Pos>) -> Self {
        let (phases, certain) = (Vec::new(), BTreeMap::new());
        let mut timetable = Self { patrol, cells, phases, certain, cycle_start: None };
        timetable.record();
        timetable
    }

    /// The phase one step later.
    pub fn after(&mut self, phase: u32) -> u32 {
        let next = phase + 1;
        if next as usize == self.phases.len() && self.cycle_start.is_none() {
            if self.patrol.has_a_choice() {
                self.certain.clear();
            }
            self.patrol.step();
            self.record();
        }
        self.cycle_start.filter(|_| next as usize == self.phases.len()).unwrap_or(next)
    }

    pub fn ghosts_on(&self, cell: u8, phase: u32) -> impl Iterator<Item = usize> {
        let ghosts = self.phases[phase as usize].iter().enumerate();
        ghosts.filter(move |(_, at)| **at == Some(cell)).map(|(ghost, _)| ghost)
    }

    fn record(&mut self) {
        let ghosts = self.patrol.ghosts();
        let stance = ghosts.iter().map(|ghost| (ghost.pos, ghost.facing)).collect();
        self.cycle_start = self.certain.insert(stance, self.phases.len() as u32);
        if self.cycle_start.is_none() {
            let cell = |pos| self.cells.iter().position(|cell| *cell == pos).map(|at| at as u8);
            self.phases.push(ghosts.iter().map(|ghost| cell(ghost.pos)).collect());
        }
    }
}
