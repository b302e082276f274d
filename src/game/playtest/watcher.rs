//! Watches one game, and works out why each life was lost.

use std::time::Duration;

use crate::game::engine::{Event, Game, Input};
use crate::game::maze::{Goal, Pathfinder, Walker};
use crate::game::rules::{STEP, Ticks};
use crate::map::grid::Pos;

/// A death counts as early within this time of the start of a board or a life, and as the power's
/// end within this time of that. Each has a number of turns, for rules where a key press is a step.
const OPENING: (Duration, u64) = (Duration::from_secs(5), 12);
const AFTER_POWER: (Duration, u64) = (Duration::from_secs(2), 4);
/// A second ghost blocks the way out if it is within this many moves.
const BLOCKING_DISTANCE: usize = 8;
/// A corridor is a dead end if it ends, without a junction, within this many cells.
const LONGEST_DEAD_END: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Death {
    pub pos: Pos,
    pub step: u64,
    /// `None` for a life that was given up.
    pub ghost: Option<String>,
    pub cause: Cause,
}

/// Of those that apply to a death, the first counts.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr, strum::EnumIter,
)]
#[strum(const_into_str, serialize_all = "kebab-case")]
pub(crate) enum Cause {
    GaveUp,
    Opening,
    PowerRanOut,
    DeadEnd,
    BetweenTwo,
    /// One ghost caught Pac-Man, who had another way to go.
    OneGhost,
}

#[derive(Default)]
pub(super) struct Watcher {
    pub deaths: Vec<Death>,
    /// The time played, and how much of it was under power.
    pub time: Ticks,
    pub powered_time: Ticks,
    life_began: Ticks,
    power_ended: Option<Ticks>,
}

impl Watcher {
    /// Plays one step of `game`.
    pub fn step(&mut self, game: &mut Game, input: Input) -> Option<Event> {
        let was_powered = game.is_powered();
        let event = game.step(input);
        self.time += game.step_length();
        if was_powered {
            self.powered_time += game.step_length();
            self.power_ended = Some(self.time);
        }
        if let Some(Event::Caught(pos)) = event {
            self.deaths.push(self.death(game, pos));
        }
        if event.is_some() {
            (self.life_began, self.power_ended) = (self.time, None);
        }
        event
    }

    fn death(&self, game: &Game, pos: Pos) -> Death {
        let is_captor = |ghost: &crate::Ghost| ghost.pos == pos && ghost.is_solid();
        let captor = game.ghosts_at_capture().iter().position(is_captor);
        let is_within =
            |since: Ticks, (time, turns): (Duration, u64)| match game.rules().is_real_time() {
                true => game.level_rules().duration(self.time - since) <= time,
                false => self.time - since <= turns * STEP,
            };
        let cause = match captor {
            None => Cause::GaveUp,
            _ if is_within(self.life_began, OPENING) => Cause::Opening,
            _ if self
                .power_ended
                .is_some_and(|end| end < self.time && is_within(end, AFTER_POWER)) =>
            {
                Cause::PowerRanOut
            }
            _ if is_in_a_dead_end(game, pos) => Cause::DeadEnd,
            Some(captor) if has_a_blocker(game, captor, pos) => Cause::BetweenTwo,
            Some(_) => Cause::OneGhost,
        };
        let ghost = captor.map(|index| game.level_rules().name(index));
        Death { pos, step: game.steps(), ghost, cause }
    }
}

fn is_in_a_dead_end(game: &Game, pos: Pos) -> bool {
    let ground = game.maze().walkable();
    let ends_blind = |(_, first)| {
        let (mut from, mut here) = (pos, first);
        for _ in 0..LONGEST_DEAD_END {
            match Vec::from_iter(ground.exits(here).map(|(_, to)| to).filter(|to| *to != from))[..]
            {
                [] => return true,
                [next] => (from, here) = (here, next),
                _ => break,
            }
        }
        false
    };
    let ways_out = ground.exits(pos).filter(|exit| !ends_blind(*exit)).count();
    ways_out < 2
}

/// Whether another ghost was near, on another side of Pac-Man than the one that the captor came
/// from.
fn has_a_blocker(game: &Game, captor: usize, pos: Pos) -> bool {
    let (maze, ghosts, mut paths) =
        (game.maze(), game.ghosts_at_capture(), Pathfinder::new(Walker::Ghost));
    let captors_side = ghosts[captor].facing.opposite();
    let mut near = ghosts.iter().filter(|ghost| {
        ghost.is_solid() && maze.size().crow_distance(ghost.pos, pos) <= BLOCKING_DISTANCE
    });
    near.any(|ghost| {
        let goal = Goal::Cell(ghost.pos);
        let is_near =
            paths.distance(maze, pos, goal).is_some_and(|moves| moves <= BLOCKING_DISTANCE);
        is_near && paths.toward(maze, pos, goal).unwrap_or(ghost.facing.opposite()) != captors_side
    })
}
