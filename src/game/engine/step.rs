//! One step of the game, in the order that `docs/rules.md` gives.

use std::ops::ControlFlow::{self, Break, Continue};

use super::actors::Activity;
use super::game::{Event, Game, Status};
use super::moves::Input;
use crate::game::maze::{Links, Stance};
use crate::game::rules::{AfterEaten, STEP, Stacking, Steering, Streak};
use crate::map::draft::Tile;
use crate::map::grid::{Direction, Pos};

impl Game {
    /// Plays one step. Once the game is over, this does nothing.
    pub fn step(&mut self, input: Input) -> Option<Event> {
        if self.status != Status::Playing {
            return None;
        }
        self.begin_step();
        let event = self.play(input).break_value();
        self.clock += self.step_length;
        self.time.1 += self.step_length;
        let before_respawn = self.pacman.pos;
        match event {
            Some(Event::Caught(_)) => self.lose_life(),
            Some(Event::Cleared) => self.finish_board(),
            None => self.count_down(),
        }
        self.grow_clover(before_respawn);
        event
    }

    fn begin_step(&mut self) {
        self.steps += 1;
        self.step_length = if self.power.left > 0 { self.level.powered_step } else { STEP };
        self.capture = None;
        self.passed.clear();
        self.power.begin_step();
        self.fruit.begin_step();
        for ghost in &mut self.ghosts {
            ghost.hidden.begin_step();
        }
    }

    /// Everybody moves, unless an event cuts that short.
    fn play(&mut self, input: Input) -> ControlFlow<Event> {
        if input == Input::GiveUp && self.rules.give_up {
            return Break(Event::Caught(self.pacman.pos));
        }
        self.move_pacman(input);
        self.meet_all()?;
        self.take_prizes();
        self.eat_pill()?;
        for index in 0..self.ghosts.len() {
            self.move_ghost(index)?;
        }
        self.meet_all()
    }

    fn move_pacman(&mut self, input: Input) {
        let from = self.pacman.pos;
        let wish = match input {
            Input::Press(way) => Some(way),
            Input::Wait | Input::GiveUp => self.pacman.wish,
        };
        let graph = self.maze.graph();
        let before = graph.stance(from, self.pacman.facing);
        let after = self.rules.turning.steer(&graph.walkable, before, wish);
        self.pacman.pos = graph.pos(after.node);
        self.pacman.facing = after.facing;
        // Only gliding can leave a pressed direction untaken.
        self.pacman.wish = wish.filter(|way| *way != self.pacman.facing);
        if self.pacman.pos != from {
            self.award(self.rules.points.cell);
        }
    }

    #[inline]
    fn meet_all(&mut self) -> ControlFlow<Event> {
        let here = self.pacman.pos;
        if !self.ghosts.iter().any(|ghost| ghost.pos == here) {
            return Continue(());
        }
        (0..self.ghosts.len()).try_for_each(|index| self.meet(index))
    }

    /// If this ghost is on Pac-Man's cell, Pac-Man eats it or is caught by it.
    #[inline]
    pub(super) fn meet(&mut self, index: usize) -> ControlFlow<Event> {
        let ghost = &self.ghosts[index];
        if ghost.pos != self.pacman.pos || !ghost.is_solid() {
            return Continue(());
        }
        if !self.is_frightened(ghost) {
            return Break(Event::Caught(ghost.pos));
        }
        self.eat_ghost(index);
        Continue(())
    }

    fn eat_ghost(&mut self, index: usize) {
        if let Some(&points) = self.rules.points.ghosts.get(self.streak) {
            self.award(points);
            self.streak = (self.streak + 1) % self.rules.points.ghosts.len();
        }
        let ghost = &mut self.ghosts[index];
        ghost.is_fearless = !self.rules.eaten.stays_edible;
        match self.rules.eaten.then {
            AfterEaten::WalksOn => {
                ghost.activity = Activity::Unseen;
                ghost.hidden.set(self.level.eaten_wait);
            }
            AfterEaten::WaitsOnStart => {
                ghost.wait_on(self.maze.den_of(index), self.level.eaten_wait);
            }
            AfterEaten::GoesHome => ghost.activity = Activity::Eyes,
        }
    }

    fn take_prizes(&mut self) {
        if self.clover == Some(self.pacman.pos) {
            self.clover = None;
            self.award(self.rules.points.clover);
        }
        if self.fruit() == Some(self.pacman.pos) {
            self.fruit.set(0);
            self.award(self.level.fruit_points);
        }
    }

    fn eat_pill(&mut self) -> ControlFlow<Event> {
        let here = self.pacman.pos;
        let Some(pill) = self.pill_at(here) else {
            return Continue(());
        };
        if self.optional_power.contains(here) {
            self.optional_power.remove(here);
        } else {
            self.pills.remove(here);
            self.pills_left -= 1;
            self.lay_fruit();
        }
        self.schedule.count_pill();
        if pill == Tile::PowerPill {
            self.award(self.rules.points.power_pill);
            self.gain_power();
            self.step_length += self.level.power_pill_pause;
        } else {
            self.award(self.rules.points.pill);
            self.step_length += self.level.pill_pause;
        }
        if self.pills_left == 0 { Break(Event::Cleared) } else { Continue(()) }
    }

    fn lay_fruit(&mut self) {
        let counts = &self.level.fruit_after_pills;
        if counts.iter().any(|count| count + self.pills_left == self.level.pills) {
            self.fruit.set(self.level.fruit_time);
        }
    }

    fn gain_power(&mut self) {
        let kept = match self.rules.power {
            Stacking::Reset => 0,
            // Subtract the current step here, because a timer does not run in the step that sets
            // it.
            Stacking::Add => self.power.left.saturating_sub(self.step_length),
        };
        self.power.set(kept + self.level.power_time);
        if self.rules.ghost_streak == Streak::PowerPill {
            self.streak = 0;
        }
        for ghost in &mut self.ghosts {
            // Eyes have nothing to fear, and come back dangerous even during the new power.
            ghost.is_fearless &= ghost.activity == Activity::Eyes;
            ghost.must_reverse |=
                self.rules.frightened.reverse && ghost.activity == Activity::Roaming;
        }
    }

    pub(super) fn award(&mut self, points: u32) {
        let before = self.score;
        self.score += u64::from(points);
        let is_passed = |needed: u32| (before + 1..=self.score).contains(&needed.into());
        self.lives += u32::from(self.rules.extra_life.is_some_and(is_passed));
    }

    fn count_down(&mut self) {
        // The waves stand still while the power lasts, so they go first.
        self.advance_schedule();
        self.power.count_down(self.step_length);
        self.fruit.count_down(self.step_length);
        for index in 0..self.ghosts.len() {
            self.count_down_ghost(index);
        }
    }

    /// When a clover is due, puts it on a random cell. The cell is not where Pac-Man was before
    /// respawning and, unless no other cell is left, not where Pac-Man is now.
    fn grow_clover(&mut self, before_respawn: Pos) {
        let is_due = |every| self.clock >= every && self.clock % every < self.step_length;
        if self.level.clover_every.is_some_and(is_due) {
            self.clover = self
                .random_cell(&[before_respawn, self.pacman.pos])
                .or_else(|| self.random_cell(&[before_respawn]));
        }
    }

    /// Any cell that Pac-Man can reach, other than those `taken`.
    pub(super) fn random_cell(&mut self, taken: &[Pos]) -> Option<Pos> {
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
