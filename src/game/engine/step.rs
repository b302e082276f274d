//! One step of the game, in the order that `docs/rules.md` gives.

use std::ops::ControlFlow::{self, Break, Continue};

use super::actors::{Ghost, Pacman, Timer};
use super::game::{Event, Game, Status};
use super::moves::Input;
use super::rules::{Aim, Eaten, Respawn, Stacking, Steering};
use crate::game::maze::{Links, Stance};
use crate::map::draft::Tile;
use crate::map::grid::{Direction, Pos};

impl Game {
    /// Plays one step. Once the game is over, this does nothing.
    pub fn step(&mut self, input: Input) -> Option<Event> {
        if self.status != Status::Playing {
            return None;
        }
        self.steps += 1;
        self.steps_on_map += 1;
        self.time += self.rules.tick.unwrap_or_default();
        self.captors = None;
        self.power.begin_step();
        for ghost in &mut self.ghosts {
            ghost.hidden.begin_step();
        }
        let event = self.play(input).break_value();
        let before_respawn = self.pacman.pos;
        match event {
            Some(Event::Caught(_)) => self.lose_life(),
            Some(Event::Cleared) => self.finish_level(),
            None => self.count_down(),
        }
        self.grow_clover(before_respawn);
        event
    }

    /// Everybody moves, unless an event cuts that short.
    fn play(&mut self, input: Input) -> ControlFlow<Event> {
        if input == Input::GiveUp && self.rules.can_give_up {
            return Break(Event::Caught(self.pacman.pos));
        }
        self.move_pacman(input);
        self.meet()?;
        self.eat()?;
        for index in 0..self.ghosts.len() {
            self.move_ghost(index);
        }
        self.meet()
    }

    fn move_pacman(&mut self, input: Input) {
        let from = self.pacman.pos;
        let wish = match input {
            Input::Press(way) => Some(way),
            Input::Wait | Input::GiveUp => self.pacman.wish,
        };
        let graph = self.maze.graph();
        let before = graph.stance(from, self.pacman.facing);
        let after = self.rules.steering.steer(&graph.walkable, before, wish);
        self.pacman.pos = graph.pos(after.node);
        self.pacman.facing = after.facing;
        // Only gliding can leave a pressed direction untaken.
        self.pacman.wish = wish.filter(|way| *way != self.pacman.facing);
        if self.pacman.pos != from {
            self.score += self.rules.points.cell;
        }
    }

    /// Pac-Man eats the visible ghosts on the same cell, or is caught by them.
    fn meet(&mut self) -> ControlFlow<Event> {
        let here = self.pacman.pos;
        for (index, ghost) in self.ghosts.iter_mut().enumerate() {
            if ghost.pos != here || !ghost.is_visible() {
                continue;
            }
            if self.power.left == 0 {
                return Break(Event::Caught(here));
            }
            self.score += self.rules.points.ghosts[self.streak];
            self.streak = (self.streak + 1) % self.rules.points.ghosts.len();
            match self.rules.eaten {
                Eaten::WalksOn(steps) => ghost.hidden.set(steps),
                Eaten::WaitsInDen(steps) => ghost.hide_in(self.maze.den_of(index), steps),
            }
        }
        Continue(())
    }

    fn eat(&mut self) -> ControlFlow<Event> {
        let here = self.pacman.pos;
        if self.clover == Some(here) {
            self.clover = None;
            self.score += self.rules.points.clover;
        }
        let Some(pill) = self.pill_at(here) else {
            return Continue(());
        };
        if self.optional_power.contains(here) {
            self.optional_power.remove(here);
        } else {
            self.pills.remove(here);
            self.pills_left -= 1;
        }
        self.score += self.rules.points.pill;
        if pill == Tile::PowerPill {
            let kept = match self.rules.stacking {
                Stacking::Reset => 0,
                // Subtract the current step here, because a timer does not run in the step that
                // sets it.
                Stacking::Add => self.power.left.saturating_sub(1),
            };
            self.power.set(kept + self.rules.power_steps);
        }
        if self.pills_left == 0 { Break(Event::Cleared) } else { Continue(()) }
    }

    fn count_down(&mut self) {
        self.power.count_down();
        // A ghost in the den stays hidden while Pac-Man stands on that den.
        let waits = matches!(self.rules.eaten, Eaten::WaitsInDen(_));
        for (index, ghost) in self.ghosts.iter_mut().enumerate() {
            if !(waits && self.pacman.pos == self.maze.den_of(index)) {
                ghost.hidden.count_down();
            }
        }
    }

    fn lose_life(&mut self) {
        self.lives -= 1;
        self.streak = 0;
        self.pacman.wish = None;
        if self.lives == 0 {
            self.status = Status::Lost;
            return;
        }
        match self.rules.respawn {
            Respawn::InPlace { ghosts_hide } => {
                self.captors = Some(self.ghosts.clone());
                for (index, ghost) in self.ghosts.iter_mut().enumerate() {
                    ghost.hide_in(self.maze.den_of(index), ghosts_hide);
                }
            }
            Respawn::Anywhere => {
                let occupied: Vec<Pos> = self.ghosts.iter().map(|ghost| ghost.pos).collect();
                self.pacman.pos = self.random_cell(&occupied).unwrap_or(self.pacman.pos);
            }
        }
    }

    fn finish_level(&mut self) {
        self.score += self.rules.points.level;
        if let Some(set) = self.set.clone() {
            self.status = Status::Won;
            self.leave_cleared_maps(&set);
        } else if self.level == self.levels() {
            self.status = Status::Won;
        } else {
            self.begin_level();
        }
    }

    /// Begins the next level in the same maze.
    pub(super) fn begin_level(&mut self) {
        self.level += 1;
        self.lives += if self.level == 1 { self.rules.lives } else { self.rules.lives_a_level };
        self.power = Timer::default();
        self.pacman = Pacman::new(self.maze.start());
        self.place_ghosts();
        if self.rules.aim == Aim::Survive {
            return;
        }
        self.pills = self.maze.pills().clone();
        self.pills_left = self.pills.len();
        self.optional_power = self.maze.optional_power().clone();
        // A level without pills is cleared at once, and so is every later one in the same maze.
        if self.pills_left == 0 {
            self.status = Status::Won;
        }
    }

    /// Puts each ghost in its den, facing a random way out.
    fn place_ghosts(&mut self) {
        self.ghosts.clear();
        for index in 0..self.rules.ghost_count(&self.maze) {
            let den = self.maze.den_of(index);
            let facing = self.any_way(den).unwrap_or(Direction::Up);
            self.ghosts.push(Ghost::new(den, facing));
        }
    }

    /// When a clover is due, puts it on a random cell. The cell is not where Pac-Man was before
    /// respawning and, unless no other cell is left, not where Pac-Man is now.
    fn grow_clover(&mut self, before_respawn: Pos) {
        let is_due = |every| self.steps_on_map > 0 && self.steps_on_map.is_multiple_of(every);
        if self.rules.clover_every.is_some_and(is_due) {
            self.clover = self
                .random_cell(&[before_respawn, self.pacman.pos])
                .or_else(|| self.random_cell(&[before_respawn]));
        }
    }

    /// Any cell that Pac-Man can reach, other than those `taken`.
    fn random_cell(&mut self, taken: &[Pos]) -> Option<Pos> {
        let mut free = self.maze.reachable().clone();
        for pos in taken {
            free.remove(*pos);
        }
        free.nth(self.random.below(free.len()))
    }
}

impl Steering {
    /// Pac-Man's cell and facing after a step in which `wish` is pressed or queued.
    #[inline]
    pub fn steer(self, links: &Links, from: Stance, wish: Option<Direction>) -> Stance {
        let ahead = |way| links.neighbour(from.node, way);
        let walk = |facing| Stance { node: ahead(facing).unwrap_or(from.node), facing };
        match (self, wish) {
            (Self::Spot, Some(facing)) if facing != from.facing => Stance { facing, ..from },
            (Self::Spot | Self::Free, Some(way)) => walk(way),
            (Self::Spot | Self::Free, None) => from,
            (Self::Glide, Some(way)) if ahead(way).is_some() => walk(way),
            (Self::Glide, _) => walk(from.facing),
        }
    }
}
