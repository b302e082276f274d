//! A game kept as its start and its moves, so that it can be rewound and repeated.

use super::{Event, Game, Input, Moves, Status};
use crate::map::grid::{Bits, Pos};

/// The steps between the latest checkpoints. Older ones thin out, so there are only a few dozen.
const SPACING: u64 = 16;

#[derive(Clone, Debug)]
pub(crate) struct Recording {
    game: Game,
    moves: Moves,
    /// Earlier states, oldest first. The first is the start.
    checkpoints: Vec<Game>,
    visited: Bits,
    /// The step in which each cell of the trail was first entered.
    first_visits: Vec<(u64, Pos)>,
    /// The step and the cell of each life lost.
    captures: Vec<(u64, Pos)>,
}

/// Where Pac-Man went.
#[derive(Clone, Debug)]
pub(crate) struct Trail {
    pub visited: Bits,
    pub caught: Bits,
}

impl Recording {
    pub fn new(start: Game) -> Self {
        let visited = Bits::from_cells(start.maze().size(), [start.pacman().pos]);
        Self {
            checkpoints: vec![start.clone()],
            game: start,
            moves: Moves::default(),
            visited,
            first_visits: Vec::new(),
            captures: Vec::new(),
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn moves(&self) -> &Moves {
        &self.moves
    }

    pub fn trail(&self) -> Trail {
        Trail {
            visited: self.visited.clone(),
            caught: Bits::from_cells(
                self.visited.size(),
                self.captures.iter().map(|(_, pos)| *pos),
            ),
        }
    }

    pub fn step(&mut self, input: Input) -> Option<Event> {
        if self.game.status() != Status::Playing {
            return None;
        }
        self.moves.0.push(input);
        let event = self.game.step(input);
        // Only the first maze of a set has a trail.
        if self.game.maze().is_same(self.checkpoints[0].maze()) {
            self.extend_trail(event);
        }
        if self.game.steps().is_multiple_of(SPACING) {
            self.add_checkpoint();
        }
        event
    }

    /// Takes back the last `steps` steps.
    pub fn rewind(&mut self, steps: u64) {
        let target = self.game.steps().saturating_sub(steps);
        self.checkpoints.retain(|past| past.steps() <= target);
        self.game = self.checkpoints.last().expect("the start is always kept").clone();
        self.moves.0.truncate(target as usize);
        let now = self.game.steps();
        self.captures.retain(|(step, _)| *step <= now);
        while let Some((_, pos)) = self.first_visits.pop_if(|(step, _)| *step > now) {
            self.visited.remove(pos);
        }
        for input in self.moves.0.split_off(now as usize) {
            self.step(input);
        }
    }

    fn extend_trail(&mut self, event: Option<Event>) {
        let (now, here) = (self.game.steps(), self.game.pacman().pos);
        if !self.visited.contains(here) {
            self.visited.insert(here);
            self.first_visits.push((now, here));
        }
        if let Some(Event::Caught(pos)) = event {
            self.captures.push((now, pos));
        }
    }

    /// A checkpoint is kept for four times the largest power of two that divides its step. So the
    /// gaps between checkpoints double with their age.
    fn add_checkpoint(&mut self) {
        let now = self.game.steps();
        self.checkpoints.retain(|past| {
            past.steps() == 0 || now - past.steps() <= 4 << past.steps().trailing_zeros()
        });
        self.checkpoints.push(self.game.clone());
    }

    /// The step of each checkpoint.
    #[cfg(test)]
    pub(super) fn checkpoints(&self) -> Vec<u64> {
        self.checkpoints.iter().map(Game::steps).collect()
    }
}
