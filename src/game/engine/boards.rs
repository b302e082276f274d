//! Beginning a board, and beginning a new life after a capture.

use std::sync::Arc;

use super::actors::{Activity, Ghost, Pacman, Timer};
use super::game::{Game, Status};
use super::house::Schedule;
use crate::game::rules::{Aim, Respawn, Ticks};
use crate::map::grid::{Direction, Pos};

impl Game {
    pub(super) fn finish_board(&mut self) {
        self.award(self.rules.points.level);
        self.time = (self.time(), 0);
        if let Some(set) = self.set.clone() {
            self.status = Status::Won;
            self.leave_cleared_maps(&set);
        } else if self.board == self.boards() {
            self.status = Status::Won;
        } else {
            self.board += 1;
            self.lives += self.rules.lives_per_level;
            self.level = Arc::new(self.rules.at_level(self.level.number + 1, self.level.pills));
            self.lay_board();
        }
    }

    /// Lays the pills, and puts everyone on their start.
    pub(super) fn lay_board(&mut self) {
        self.take_places(Schedule::default());
        if self.rules.goal == Aim::Survive {
            return;
        }
        self.pills = self.maze.pills().clone();
        self.pills_left = self.level.pills;
        self.optional_power = self.maze.optional_power().clone();
        // A level without pills is cleared at once, and so is every later one in the same maze.
        if self.pills_left == 0 {
            self.status = Status::Won;
        }
    }

    pub(super) fn lose_life(&mut self) {
        self.lives -= 1;
        self.streak = 0;
        self.pacman.wish = None;
        if self.lives == 0 {
            self.status = Status::Lost;
            return;
        }
        self.capture = Some(Box::new((self.pacman, self.ghosts.clone())));
        match self.rules.respawn {
            Respawn::Start => self.take_places(Schedule::after_capture()),
            Respawn::InPlace => self.send_ghosts_back(Some(self.level.capture_wait)),
            Respawn::Anywhere => {
                self.send_ghosts_back(None);
                let occupied: Vec<Pos> = self.ghosts.iter().map(|ghost| ghost.pos).collect();
                self.pacman.pos = self.random_cell(&occupied).unwrap_or(self.pacman.pos);
            }
        }
    }

    fn take_places(&mut self, schedule: Schedule) {
        self.schedule = schedule;
        self.power = Timer::default();
        self.fruit = Timer::default();
        self.pacman = Pacman::new(self.maze.start());
        self.ghosts.clear();
        for index in 0..self.rules.count_ghosts(self.maze.own_ghosts()) {
            self.place_ghost(index);
        }
        self.open_house();
    }

    /// Adds a ghost on its start. It faces a random way out or, with a target, left as in 1980.
    fn place_ghost(&mut self, index: usize) {
        let (den, character) = (self.maze.den_of(index), *self.level.character(index));
        let facing = if character.mind.has_target() {
            Direction::Left
        } else {
            self.any_way(den, Self::walker(&character)).unwrap_or(Direction::Up)
        };
        self.ghosts.push(Ghost::new(den, facing));
        match character.release {
            Some(time @ 1..) => self.ghosts[index].wait_on(den, time),
            None if self.level.has_house() => self.ghosts[index].activity = Activity::Housed,
            Some(0) | None => self.wake(index),
        }
    }

    /// After a capture that does not restart the board, each ghost waits on its start for its own
    /// `release`, or else for the `usual` time. With neither, it stays where it is.
    fn send_ghosts_back(&mut self, usual: Option<Ticks>) {
        self.schedule.restart_waves();
        for (index, ghost) in self.ghosts.iter_mut().enumerate() {
            if let Some(time) = self.level.character(index).release.or(usual) {
                ghost.wait_on(self.maze.den_of(index), time);
            }
        }
    }
}
