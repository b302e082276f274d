//! A bot that goes for the nearest pill, but only by moves that leave it a way out.

use super::threats::{HORIZON, Threats};
use super::{Bot, Sight};
use crate::engine::{Aim, Input, Steering};
use crate::grid::{Direction, Flood, Grid, Pos};
use crate::map::Tile;
use crate::maze::{Goal, Maze, Pathfinder, Walker};
use crate::random::Random;

/// It presses no more keys than a quick player does.
const FASTEST_KEY_MS: u128 = 120;
/// The cells to look through for a pill that it can get to unthreatened.
const NEARBY_CELLS: usize = 200;
/// How near a ghost must be for a powered bot to go after it.
const HUNTING_RANGE: usize = 5;

/// The bot of `pacmaze playtest`. It avoids ghosts, uses power, and knows the rules but not
/// the dice. Its play may improve between releases.
pub struct CarefulBot {
    random: Random,
    memory: Option<Memory>,
}

/// Made at the first step, when the maze is known.
struct Memory {
    maze: Maze,
    threats: Threats,
    /// For each cell, when it was last tried: as a place to flee to, or to walk through.
    tried: Grid<Tried>,
    attempt: u32,
    queue: Vec<(Pos, Direction, usize)>,
    paths: Pathfinder,
    flood: Flood,
    /// Where it is going while nothing is near.
    errand: Option<Pos>,
    /// The number of pills left when it found that it can reach none.
    stuck_at: Option<usize>,
}

#[derive(Clone, Copy, Default)]
struct Tried {
    attempt: u32,
    /// A bit for each time and facing.
    states: u64,
}

impl CarefulBot {
    /// A bot for one game. The seed breaks its ties.
    pub fn new(seed: u64) -> Self {
        // Not the game's own stream, which the same seed would give.
        Self { random: Random::new(!seed), memory: None }
    }
}

impl Bot for CarefulBot {
    fn choose(&mut self, sight: &Sight) -> Input {
        let beat =
            sight.rules().tick.map_or(1, |tick| (FASTEST_KEY_MS / tick.as_millis()).max(1) as u64);
        if !sight.steps().is_multiple_of(beat) {
            return Input::Wait;
        }
        if self.memory.as_ref().is_some_and(|memory| !memory.maze.is_same(sight.maze())) {
            self.memory = None;
        }
        let memory = self.memory.get_or_insert_with(|| Memory::new(sight));
        memory.threats.update(sight, beat);
        let mut ways = Direction::ALL;
        self.random.shuffle(&mut ways);
        let wanted =
            memory.nearby_prize(sight, ways).or_else(|| memory.run_errand(sight, &mut self.random));
        // A direction into a wall would be remembered under the arcade rules, and taken later.
        let others = ways
            .into_iter()
            .filter(|way| sight.maze().neighbour(sight.pacman().pos, *way).is_some());
        let mut best = (0, wanted);
        for choice in [wanted].into_iter().chain(others.map(Some)).chain([None]) {
            memory.attempt += 1;
            let lasts =
                memory.survives(sight, (sight.pacman().pos, sight.pacman().facing), choice, 1);
            if lasts > best.0 {
                best = (lasts, choice);
            }
            if lasts == HORIZON {
                break;
            }
        }
        best.1.map_or(Input::Wait, Input::Press)
    }
}

impl Memory {
    fn new(sight: &Sight) -> Self {
        let maze = sight.maze();
        Self {
            maze: maze.clone(),
            threats: Threats::new(maze.size()),
            tried: Grid::filled(maze.size(), Tried::default()),
            attempt: 0,
            queue: Vec::new(),
            paths: Pathfinder::new(Walker::Pacman),
            flood: Flood::new(maze.walkable(), maze.start()),
            errand: None,
            stuck_at: None,
        }
    }

    /// The first move towards the nearest thing to eat that no ghost can cut off.
    fn nearby_prize(&mut self, sight: &Sight, mut ways: [Direction; 4]) -> Option<Direction> {
        let (maze, pacman) = (sight.maze(), sight.pacman());
        // Straight on first, so that a tie does not turn him round and round on the spot.
        ways.sort_by_key(|way| *way != pacman.facing);
        let near =
            |(ghost, _): (Pos, _)| maze.size().crow_distance(ghost, pacman.pos) <= HUNTING_RANGE;
        let hunts = sight.rules().has_score()
            && sight.power() as usize > 4 * HUNTING_RANGE
            && sight.ghosts().any(near);
        let is_prize = |pos| {
            if hunts {
                sight.ghosts().any(|(ghost, _)| ghost == pos)
            } else {
                sight.pill_at(pos).is_some()
            }
        };
        if sight.pills_left() == 0 || self.stuck_at == Some(sight.pills_left()) {
            return None;
        }
        self.attempt += 1;
        self.queue.clear();
        self.queue.push((pacman.pos, pacman.facing, 0));
        self.first_try(pacman.pos, 0);
        for index in 0..NEARBY_CELLS {
            let (pos, first, time) = *self.queue.get(index)?;
            for (way, to) in
                ways.into_iter().filter_map(|way| Some((way, maze.neighbour(pos, way)?)))
            {
                let first = if time == 0 { way } else { first };
                if !self.is_threatened(sight, to, time + 1) && self.first_try(to, 0) {
                    if is_prize(to) {
                        return Some(first);
                    }
                    self.queue.push((to, first, time + 1));
                }
            }
        }
        None
    }

    /// The first move of a shortest way to a far pill, to the clover, or just somewhere.
    fn run_errand(&mut self, sight: &Sight, random: &mut Random) -> Option<Direction> {
        let (maze, here) = (sight.maze(), sight.pacman().pos);
        let wants_pills = matches!(sight.rules().aim, Aim::Clear { .. });
        let still_good =
            |pos: &Pos| *pos != here && (!wants_pills || sight.pill_at(*pos).is_some());
        self.errand = sight.clover().or(self.errand.filter(still_good));
        if self.errand.is_none() && self.stuck_at != Some(sight.pills_left()) {
            self.flood.restart(here, None);
            self.errand = self.flood.find(maze.walkable(), |pos| {
                if wants_pills { sight.pill_at(pos).is_some() } else { random.one_in(100) }
            });
            self.stuck_at = (wants_pills && self.errand.is_none()).then_some(sight.pills_left());
        }
        let goal = Goal::Cell(self.errand?);
        let ahead = maze
            .neighbour(here, sight.pacman().facing)
            .and_then(|to| self.paths.distance(maze, to, goal));
        let is_on_course = ahead.is_some() && ahead < self.paths.distance(maze, here, goal);
        if is_on_course { Some(sight.pacman().facing) } else { self.paths.toward(maze, here, goal) }
    }

    /// For how many moves he can be sure to live, if move number `time` is `choice`.
    fn survives(
        &mut self,
        sight: &Sight,
        from: (Pos, Direction),
        choice: Option<Direction>,
        time: usize,
    ) -> usize {
        let steering = sight.rules().steering;
        let (pos, facing) = steering.steer(sight.maze(), from.0, from.1, choice);
        let state = time * 4 + if steering == Steering::Free { 0 } else { facing as usize };
        if self.is_threatened(sight, pos, time) || !self.first_try(pos, state) {
            return time - 1;
        }
        if time == HORIZON || self.threats.is_empty() || sight.pill_at(pos) == Some(Tile::PowerPill)
        {
            return HORIZON;
        }
        let mut longest = time;
        for next in sight.maze().exits(pos).map(|(way, _)| Some(way)).chain([None]) {
            longest = longest.max(self.survives(sight, (pos, facing), next, time + 1));
            if longest == HORIZON {
                break;
            }
        }
        longest
    }

    fn is_threatened(&self, sight: &Sight, pos: Pos, time: usize) -> bool {
        time > sight.power() as usize && self.threats.at(pos, time)
    }

    /// Notes that this attempt has been on `pos` in `state`, and tells whether that is new.
    fn first_try(&mut self, pos: Pos, state: usize) -> bool {
        let tried = &mut self.tried[pos];
        let before = if tried.attempt == self.attempt { tried.states } else { 0 };
        *tried = Tried { attempt: self.attempt, states: before | 1 << state };
        before != tried.states
    }
}
