//! The state of a game, and what can be asked of it. Only `step` changes it.

use std::sync::Arc;
use std::time::Duration;

use super::Moves;
use super::actors::{Ghost, Pacman, Timer};
use super::house::Schedule;
use crate::game::maze::{Maze, Pathfinder, Walker};
use crate::game::rules::{LevelRules, Rules, STEP, Ticks};
use crate::map::draft::Tile;
use crate::map::grid::{Bits, Direction, Pos};
use crate::support::random::Random;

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
    /// In a set of maps, the game of each map alone, before its first step.
    pub(super) set: Option<Arc<[Game]>>,
    pub(super) rules: Arc<Rules>,
    pub(super) level: Arc<LevelRules>,
    pub(super) seed: u64,
    pub(super) random: Random,
    /// One for each [`Walker`].
    pub(super) paths: [Pathfinder; 2],
    pub(super) steps: u64,
    /// The time played on the current map of a set, or else all the time.
    pub(super) clock: Ticks,
    /// The length of the step that is being played, or else of the last one.
    pub(super) step_length: Ticks,
    /// The real time of the boards that are over, and the ticks played on this one.
    pub(super) time: (Duration, Ticks),
    pub(super) status: Status,
    /// Counts from 1, whichever level the game began at.
    pub(super) board: u32,
    pub(super) lives: u32,
    pub(super) score: u64,
    pub(super) power: Timer,
    /// The index of the points for the next ghost that Pac-Man eats.
    pub(super) streak: usize,
    /// The pills that must still be eaten, and their number.
    pub(super) pills: Bits,
    pub(super) pills_left: usize,
    /// The power pills that are left and need not be eaten.
    pub(super) optional_power: Bits,
    pub(super) pacman: Pacman,
    pub(super) ghosts: Vec<Ghost>,
    /// The cells that fast ghosts passed over in the last step, without stopping there.
    pub(super) passed: Vec<Pos>,
    pub(super) schedule: Schedule,
    pub(super) clover: Option<Pos>,
    /// Runs while fruit lies on Pac-Man's start.
    pub(super) fruit: Timer,
    /// If Pac-Man lost a life in the last step and plays on, where everyone was at that moment.
    pub(super) capture: Option<Box<(Pacman, Vec<Ghost>)>>,
}

/// Whether a game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[non_exhaustive]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    /// The game is not over.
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
    /// Pac-Man ate the last pill.
    Cleared,
}

impl Game {
    /// The game before its first step.
    pub fn new(maze: &Maze, rules: &Rules, seed: u64) -> Self {
        let mut game = Self {
            maze: maze.clone(),
            set: None,
            rules: Arc::new(rules.clone()),
            level: Arc::new(rules.at_level(rules.level, maze.pills().len())),
            seed,
            random: Random::new(seed),
            paths: [Walker::Pacman, Walker::Ghost].map(Pathfinder::new),
            steps: 0,
            clock: 0,
            step_length: STEP,
            time: (Duration::ZERO, 0),
            status: Status::Playing,
            board: 1,
            lives: rules.lives,
            score: 0,
            power: Timer::default(),
            streak: 0,
            pills: Bits::new(maze.size()),
            pills_left: 0,
            optional_power: Bits::default(),
            pacman: Pacman::new(maze.start()),
            ghosts: Vec::new(),
            passed: Vec::new(),
            schedule: Schedule::default(),
            clover: None,
            fruit: Timer::default(),
            capture: None,
        };
        game.lay_board();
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
        if self.set.is_some() { self.board } else { self.level.number }
    }

    /// The time that the steps so far take in real time. A step that is a key press takes none.
    /// A front end that keeps its clock in line with this plays at the right speed.
    pub fn time(&self) -> Duration {
        let (earlier, ticks) = self.time;
        earlier + self.level.duration(ticks)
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
    #[inline]
    pub fn power(&self) -> u32 {
        // Dividing is slow, and bots ask at every step.
        match (self.power.left, self.level.powered_step) {
            (0, _) => 0,
            (left, STEP) => left.div_ceil(STEP) as u32,
            (left, step) => left.div_ceil(step) as u32,
        }
    }

    /// The pills that must still be eaten to clear this level. Power pills count, except in a
    /// dialect whose game is won without them, such as `berkeley`.
    pub fn pills_left(&self) -> usize {
        self.pills_left
    }

    /// The pill or power pill that still lies on a cell.
    #[inline]
    pub fn pill_at(&self, pos: Pos) -> Option<Tile> {
        (self.pills.contains(pos) || self.optional_power.contains(pos))
            .then(|| self.maze.tiles()[pos])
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

    /// The fruit of the classic rules, while there is one.
    pub fn fruit(&self) -> Option<Pos> {
        (self.fruit.left > 0).then(|| self.maze.start())
    }

    /// Adds the cells that ghosts are on, or have passed over in the last step.
    #[inline]
    pub(crate) fn mark_haunted(&self, cells: &mut Bits) {
        for ghost in &self.ghosts {
            cells.insert(ghost.pos);
        }
        for pos in &self.passed {
            cells.insert(*pos);
        }
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(crate) fn level_rules(&self) -> &LevelRules {
        &self.level
    }

    /// How long Pac-Man's power still lasts in real time.
    pub(crate) fn power_time(&self) -> Duration {
        self.level.duration(self.power.left)
    }

    /// The cells of the pills that must still be eaten to clear this level.
    pub(crate) fn pills(&self) -> &Bits {
        &self.pills
    }

    /// The cells of the power pills that are left and need not be eaten.
    pub(crate) fn optional_power(&self) -> &Bits {
        &self.optional_power
    }

    /// The cells of all pills that are left, needed or not.
    pub(crate) fn all_pills(&self) -> Bits {
        Bits::from_cells(self.maze.size(), self.optional_power.iter()).or(&self.pills)
    }

    pub(crate) fn seed(&self) -> u64 {
        self.seed
    }

    /// Which board is being played, from 1.
    pub(crate) fn board(&self) -> u32 {
        self.board
    }

    /// How many boards make a win.
    pub(crate) fn boards(&self) -> u32 {
        self.set.as_ref().map_or(self.rules.board_count(), |set| set.len() as u32)
    }

    pub(crate) fn last_level(&self) -> u32 {
        self.level() - self.board + self.boards()
    }

    /// The time played on the current map of a set, or else all the time.
    pub(crate) fn clock(&self) -> Ticks {
        self.clock
    }

    /// The pills eaten on all the boards of one maze.
    pub(crate) fn pills_eaten(&self) -> usize {
        self.board as usize * self.maze.pills().len() - self.pills_left
    }

    /// Whether Pac-Man has power.
    pub(crate) fn is_powered(&self) -> bool {
        self.power.left > 0
    }

    /// The length of the last step.
    pub(crate) fn step_length(&self) -> Ticks {
        self.step_length
    }

    /// This game, which has not begun, with Pac-Man standing on another cell.
    pub(crate) fn with_pacman_on(mut self, pos: Pos, facing: Direction) -> Self {
        self.pacman = Pacman { facing, ..Pacman::new(pos) };
        self
    }

    /// A new game of the current map alone, under the same rules.
    pub(crate) fn restarted(&self, seed: u64) -> Self {
        Self::new(&self.maze, &self.rules, seed)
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
        self.paths.iter().map(Pathfinder::effort).sum()
    }

    /// Two games with equal keys after the same number of steps have the same future, apart from
    /// the score. Searches use the key to detect duplicate states.
    pub(crate) fn state_key(&self) -> impl Ord + use<> {
        // No `..` here, so that a new field cannot be forgotten.
        #[rustfmt::skip]
        let Self {
            maze: _, set: _, rules, level: _, seed: _, paths: _, steps: _, step_length: _, time: _,
            pills_left: _, capture: _, status: _, passed: _,
            random, clock, board, lives, score, power, streak, pills, optional_power, pacman,
            ghosts, schedule, clover, fruit,
        } = self;
        // The score matters only until it has won the extra life.
        let wants_points = rules.extra_life.is_some_and(|points| *score < points.into());
        let scoring = wants_points.then_some((*score, *streak, *clover, fruit.left));
        (
            (pacman.pos, pacman.facing, pacman.wish),
            power.left,
            (*board, *clock, *lives),
            [pills.clone(), optional_power.clone()],
            Vec::from_iter(ghosts.iter().map(Ghost::state_key)),
            (random.position(), *schedule, scoring),
        )
    }
}
