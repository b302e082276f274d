//! The state of a game, and what can be asked of it. Only `step` changes it.

use std::sync::Arc;
use std::time::Duration;

use super::Moves;
use super::actors::{Ghost, Pacman, Timer};
use super::rules::Rules;
use crate::game::maze::{Maze, Pathfinder, Walker};
use crate::map::draft::Tile;
use crate::map::grid::{Bits, Pos};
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
    pub(super) seed: u64,
    pub(super) random: Random,
    pub(super) paths: Pathfinder,
    pub(super) steps: u64,
    pub(super) steps_on_map: u64,
    pub(super) time: Duration,
    pub(super) status: Status,
    pub(super) level: u32,
    pub(super) lives: u32,
    pub(super) score: u64,
    pub(super) power: Timer,
    /// How many ghosts Pac-Man has eaten on this life, modulo 4. It picks the points for the next.
    pub(super) streak: usize,
    /// The pills that must still be eaten, and their number.
    pub(super) pills: Bits,
    pub(super) pills_left: usize,
    /// The power pills that are left and need not be eaten.
    pub(super) optional_power: Bits,
    pub(super) pacman: Pacman,
    pub(super) ghosts: Vec<Ghost>,
    pub(super) clover: Option<Pos>,
    /// If the last step sent the ghosts back to the den, where they were when Pac-Man was caught.
    pub(super) captors: Option<Vec<Ghost>>,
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
            seed,
            random: Random::new(seed),
            paths: Pathfinder::new(Walker::Ghost),
            steps: 0,
            steps_on_map: 0,
            time: Duration::ZERO,
            status: Status::Playing,
            level: 0,
            lives: 0,
            score: 0,
            power: Timer::default(),
            streak: 0,
            pills: Bits::new(maze.size()),
            pills_left: 0,
            optional_power: Bits::default(),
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

    /// The pills that must still be eaten to clear this level. Power pills count, except in a
    /// dialect whose game is won without them, such as `berkeley`.
    pub fn pills_left(&self) -> usize {
        self.pills_left
    }

    /// The pill or power pill that still lies on a cell.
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

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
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

    pub(crate) fn levels(&self) -> u32 {
        self.set.as_ref().map_or(self.rules.levels(), |set| set.len() as u32)
    }

    /// The steps played on the current map of a set, or else all steps. Ghosts keep pace by these.
    pub(crate) fn steps_on_map(&self) -> u64 {
        self.steps_on_map
    }

    /// The time that the steps so far take in real time. A step that is a key press takes none.
    pub(crate) fn time(&self) -> Duration {
        self.time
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
        self.paths.effort()
    }

    /// Two games with equal keys after the same number of steps have the same future, apart from
    /// the score. Searches use the key to detect duplicate states.
    pub(crate) fn state_key(&self) -> impl Ord + use<> {
        let ghosts: Vec<_> = self
            .ghosts
            .iter()
            .map(|ghost| (ghost.pos, ghost.facing, ghost.hidden.left, ghost.tactic_moves))
            .collect();
        let pacman = (self.pacman.pos, self.pacman.facing, self.pacman.wish);
        (
            pacman,
            self.power.left,
            (self.level, self.steps_on_map),
            self.lives,
            [self.pills.clone(), self.optional_power.clone()],
            ghosts,
            self.random.position(),
        )
    }
}
