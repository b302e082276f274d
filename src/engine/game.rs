//! The state of a game, and what can be asked of it. Only `step` changes it.

use std::borrow::Cow;
use std::sync::Arc;

use super::Moves;
use super::rules::{Aim, Eaten, Rules};
use crate::grid::{Bits, Direction, Pos};
use crate::map::Tile;
use crate::maze::{Maze, Pathfinder, Walker};
use crate::random::Random;

/// A game in progress. The same maze, rules, seed and inputs give the same game on every
/// platform. Cheap to clone.
///
/// ```
/// use pacmaze::{Direction, Game, Input, Maze, Rules};
///
/// let mut game = Game::new(&Maze::built_in(), &Rules::arcade(), 7);
/// game.step(Input::Press(Direction::Left));
/// assert_eq!(game.score(), 10);
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    pub(super) maze: Maze,
    /// The maze of each level, where the levels differ.
    pub(super) set: Option<Arc<[Maze]>>,
    pub(super) rules: Arc<Rules>,
    seed: u64,
    pub(super) random: Random,
    pub(super) paths: Pathfinder,
    pub(super) steps: u64,
    pub(super) status: Status,
    pub(super) level: u32,
    pub(super) lives: u32,
    pub(super) score: u64,
    pub(super) power: Timer,
    /// Ghosts eaten in a row, from 0 to 3.
    pub(super) streak: usize,
    pub(super) pills: Bits,
    pub(super) pills_left: usize,
    pub(super) pacman: Pacman,
    pub(super) ghosts: Vec<Ghost>,
    pub(super) clover: Option<Pos>,
    /// If the last step sent the ghosts home, where they were when they caught him.
    pub(super) captors: Option<Vec<Ghost>>,
}

/// What the player does in one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Input {
    /// Presses nothing.
    Wait,
    /// Presses a direction.
    Press(Direction),
    /// Gives up a life under the survival rules; under the others, the same as `Wait`.
    GiveUp,
}

/// Whether a game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[non_exhaustive]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    /// It does.
    Playing,
    /// The last board is cleared.
    Won,
    /// The last life is gone.
    Lost,
}

/// What cut a step short. A front end may want to pause on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Event {
    /// Pac-Man lost a life on this cell.
    Caught(Pos),
    /// He ate the last pill.
    Cleared,
}

/// Pac-Man.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Pacman {
    /// His cell.
    pub pos: Pos,
    /// Which way he looks.
    pub facing: Direction,
    /// A direction that was pressed, and will be taken once it is open.
    pub(super) wish: Option<Direction>,
}

/// A ghost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Ghost {
    /// Its cell.
    pub pos: Pos,
    /// Which way it looks.
    pub facing: Direction,
    pub(super) hidden: Timer,
    /// Moves for which it sticks to a whim: running away, or leaving tunnels alone.
    pub(super) whim: u8,
}

/// A countdown that does not run in the step that sets it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Timer {
    pub left: u32,
    just_set: bool,
}

/// What is drawn on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shown {
    Pacman,
    /// By its place in the list of ghosts.
    Ghost(usize),
    /// Invisible, and drawn dimmed in the den.
    WaitingGhost(usize),
    Clover,
    Tile(Tile),
    Nothing,
}

impl Game {
    /// The game before its first step.
    pub fn new(maze: &Maze, rules: &Rules, seed: u64) -> Self {
        Self::of_set(std::slice::from_ref(maze), rules, seed)
    }

    /// A game with a level for each of `mazes`, or as many as the rules have if there is only one.
    pub(crate) fn of_set(mazes: &[Maze], rules: &Rules, seed: u64) -> Self {
        let maze = &mazes[0];
        let mut game = Self {
            maze: maze.clone(),
            set: (mazes.len() > 1 && rules.aim != Aim::Survive).then(|| mazes.into()),
            rules: Arc::new(rules.clone()),
            seed,
            random: Random::new(seed),
            paths: Pathfinder::new(Walker::Ghost),
            steps: 0,
            status: Status::Playing,
            level: 0,
            lives: 0,
            score: 0,
            power: Timer::default(),
            streak: 0,
            pills: Bits::new(maze.size()),
            pills_left: 0,
            pacman: Pacman::new(maze.start()),
            ghosts: Vec::new(),
            clover: None,
            captors: None,
        };
        game.begin_level();
        game
    }

    /// The maze, as it was before anything was eaten.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// Whether the game goes on.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The steps played.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The level, from 1.
    pub fn level(&self) -> u32 {
        self.level
    }

    /// The lives left, this one included.
    pub fn lives(&self) -> u32 {
        self.lives
    }

    /// The points so far.
    pub fn score(&self) -> u64 {
        self.score
    }

    /// The steps for which Pac-Man can still eat ghosts.
    pub fn power(&self) -> u32 {
        self.power.left
    }

    /// The pills, power pills included, that are still to eat on this level.
    pub fn pills_left(&self) -> usize {
        self.pills_left
    }

    /// The pill or power pill that still lies on a cell.
    pub fn pill_at(&self, pos: Pos) -> Option<Tile> {
        self.pills.contains(pos).then(|| self.maze.tiles()[pos])
    }

    /// Pac-Man.
    pub fn pacman(&self) -> Pacman {
        self.pacman
    }

    /// Every ghost, invisible ones too, always in the same order.
    pub fn ghosts(&self) -> &[Ghost] {
        &self.ghosts
    }

    /// The clover of the survival rules, while there is one.
    pub fn clover(&self) -> Option<Pos> {
        self.clover
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Those that are still to eat on this level.
    pub(crate) fn pills(&self) -> &Bits {
        &self.pills
    }

    pub(crate) fn seed(&self) -> u64 {
        self.seed
    }

    pub(crate) fn levels(&self) -> u32 {
        self.set.as_ref().map_or(self.rules.levels(), |mazes| mazes.len() as u32)
    }

    /// One for each level, or one for all.
    pub(crate) fn mazes(&self) -> &[Maze] {
        self.set.as_deref().unwrap_or(std::slice::from_ref(&self.maze))
    }

    /// The same game before its first step, with another seed or the same.
    pub(crate) fn restarted(&self, seed: u64) -> Self {
        Self::of_set(self.mazes(), &self.rules, seed)
    }

    /// This game once `moves` are played.
    pub(crate) fn after(mut self, moves: &Moves) -> Self {
        for input in &moves.0 {
            self.step(*input);
        }
        self
    }

    /// The path-finding done so far, in cells.
    pub(crate) fn effort(&self) -> usize {
        self.paths.effort()
    }

    /// The game as a player should see it: after a capture, with the ghosts where they caught him.
    pub(crate) fn as_seen(&self) -> Cow<'_, Self> {
        match &self.captors {
            Some(ghosts) => Cow::Owned(Self { ghosts: ghosts.clone(), ..self.clone() }),
            None => Cow::Borrowed(self),
        }
    }

    /// The first ghost that has caught him in the last step, unless he has reappeared elsewhere.
    pub(crate) fn captor(&self) -> Option<usize> {
        let lost = (self.status == Status::Lost).then_some(&self.ghosts);
        let ghosts = self.captors.as_ref().or(lost)?;
        ghosts.iter().position(|ghost| ghost.pos == self.pacman.pos && ghost.is_visible())
    }

    /// The first thing on a cell, in the drawing order.
    pub(crate) fn shown(&self, pos: Pos) -> Shown {
        let ghost = |wanted: fn(&Ghost) -> bool| {
            self.ghosts.iter().position(|ghost| ghost.pos == pos && wanted(ghost))
        };
        let is_pacman = self.pacman.pos == pos;
        if is_pacman && self.status != Status::Lost {
            Shown::Pacman
        } else if let Some(index) = ghost(Ghost::is_visible) {
            Shown::Ghost(index)
        } else if is_pacman {
            Shown::Pacman
        } else if let (Eaten::WaitsInDen(_), Some(index)) = (self.rules.eaten, ghost(|_| true)) {
            Shown::WaitingGhost(index)
        } else if self.clover == Some(pos) {
            Shown::Clover
        } else if let tile @ (Tile::Wall | Tile::Door) = self.maze.tiles()[pos] {
            Shown::Tile(tile)
        } else {
            self.pill_at(pos).map_or(Shown::Nothing, Shown::Tile)
        }
    }

    /// All that the rest of the game depends on, but for the score.
    pub(crate) fn state_key(&self) -> impl Ord + use<> {
        let ghosts: Vec<_> = self
            .ghosts
            .iter()
            .map(|ghost| (ghost.pos, ghost.facing, ghost.hidden.left, ghost.whim))
            .collect();
        let pacman = (self.pacman.pos, self.pacman.facing, self.pacman.wish);
        (
            pacman,
            self.power.left,
            self.level,
            self.lives,
            self.pills.clone(),
            ghosts,
            self.random.position(),
        )
    }

    pub(super) fn begin_level(&mut self) {
        self.level += 1;
        if let Some(mazes) = &self.set {
            self.maze = mazes[self.level as usize - 1].clone();
            self.paths.forget();
        }
        self.lives += if self.level == 1 { self.rules.lives } else { self.rules.lives_a_level };
        self.power = Timer::default();
        self.pacman = Pacman::new(self.maze.start());
        self.ghosts.clear();
        for index in 0..self.rules.ghost_count(&self.maze) {
            let pos = self.maze.den_of(index);
            let way = self.random.pick(self.maze.open().exits(pos));
            let facing = way.map_or(Direction::Up, |(way, _)| way);
            self.ghosts.push(Ghost { pos, facing, hidden: Timer::default(), whim: 0 });
        }
        if let Aim::Clear { .. } = self.rules.aim {
            self.pills = self.maze.pills().clone();
            self.pills_left = self.pills.len();
            let is_last = self.set.is_none() || self.level == self.levels();
            match self.pills_left {
                0 if is_last => self.status = Status::Won,
                0 => self.begin_level(),
                _ => {}
            }
        }
    }
}

impl Input {
    /// All that a search for a win has to try.
    pub(crate) fn moves() -> impl Iterator<Item = Self> {
        Direction::ALL.map(Self::Press).into_iter().chain([Self::Wait])
    }
}

impl Pacman {
    fn new(pos: Pos) -> Self {
        Self { pos, facing: Direction::Left, wish: None }
    }
}

impl Ghost {
    /// The steps for which it stays invisible, neither catching nor eaten.
    pub fn hidden(&self) -> u32 {
        self.hidden.left
    }

    pub(crate) fn is_visible(&self) -> bool {
        self.hidden.left == 0
    }

    pub(super) fn hide_in(&mut self, den: Pos, steps: u32) {
        (self.pos, self.whim) = (den, 0);
        self.hidden.set(steps);
    }

    /// The name of the ghost at `index` in the list.
    pub(crate) fn name(index: usize) -> String {
        let named = ["blinky", "pinky", "inky", "clyde"].get(index);
        named.map_or_else(|| format!("ghost{}", index + 1), |name| (*name).to_owned())
    }
}

impl Timer {
    pub fn set(&mut self, steps: u32) {
        *self = Self { left: steps, just_set: true };
    }

    pub fn begin_step(&mut self) {
        self.just_set = false;
    }

    pub fn count_down(&mut self) {
        self.left = self.left.saturating_sub(u32::from(!self.just_set));
    }
}
