//! Greedy search with randomised backtracking, which looks for any win on a map of any size.
//!
//! The search goes from pill to pill on the engine itself. The route to one pill is a *leg*, found
//! by weighted A*. A leg that fails is a *setback*, after which the search undoes a few legs and
//! tries another order. A failure proves nothing.
//!
//! Assumes only that the game is won by eating pills.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap, VecDeque};

use super::move_tree::{Branch, MoveTree};
use super::{Budget, SearchEnd};
use crate::game::engine::{Game, Input, Moves, Status};
use crate::game::maze::{Goal, Pathfinder, Walker};
use crate::map::grid::{Flood, Pos};
use crate::support::random::Random;

const UNITS_PER_STEP: usize = 6;
/// One unit of work pays for copying this many bytes of a game, or for flooding this many cells.
const BYTES_COPIED_PER_UNIT: usize = 512;
const CELLS_FLOODED_PER_UNIT: usize = 8;
/// The steps that one leg may simulate: a fixed number, plus some for each cell of distance.
const LEG_STEPS: usize = 400;
const LEG_STEPS_PER_CELL: usize = 40;
/// The memory limit for the games that are queued during one leg.
const MOST_LEG_BYTES: usize = 128 << 20;
/// How many pills back the search can go without starting over.
const HISTORY: usize = 64;
/// After this many setbacks in a row, a leg may lose a life, or the search starts over.
const SETBACKS_TO_SPEND_A_LIFE: usize = 12;
const SETBACKS_TO_START_OVER: usize = 150;

struct Search<'a, 'b> {
    budget: &'a mut Budget<'b>,
    random: Random,
    flood: Flood,
    paths: Pathfinder,
}

pub(super) fn search(start: &Game, budget: &mut Budget) -> SearchEnd {
    let maze = start.maze();
    let mut search = Search {
        budget,
        random: Random::new(0),
        flood: Flood::new(maze.walkable(), maze.start()),
        paths: Pathfinder::new(Walker::Pacman),
    };
    let mut game = start.clone();
    let mut moves = Vec::new();
    // The game before each of the latest legs, oldest first.
    let mut history = VecDeque::new();
    let mut furthest = start.clone();
    // The count of setbacks is reset when a game gets further than this.
    let mut to_beat = how_far(start);
    let mut setbacks = 0;
    while game.status() != Status::Won {
        if search.budget.spend(1).is_none() {
            let best = if how_far(&game) > how_far(&furthest) { game } else { furthest };
            return SearchEnd::Stuck(best.pills().clone());
        }
        if let Some((next, leg)) = search.next_pill(&game, setbacks) {
            moves.extend(leg.0);
            history.push_back(std::mem::replace(&mut game, next));
            if history.len() > HISTORY {
                history.pop_front();
            }
            if how_far(&game) > to_beat {
                to_beat = how_far(&game);
                setbacks = 0;
            }
            continue;
        }
        if how_far(&game) > how_far(&furthest) {
            furthest = game;
        }
        setbacks += 1;
        let further_back = search.random.below(2 * setbacks);
        history.truncate(history.len().saturating_sub(further_back).max(1));
        if setbacks > SETBACKS_TO_START_OVER {
            history.clear();
            to_beat = how_far(start);
            setbacks = 1;
        }
        game = history.pop_back().unwrap_or_else(|| start.clone());
        moves.truncate(game.steps() as usize);
    }
    SearchEnd::Won(Moves(moves))
}

/// A copy of `game`, one step on. `None` if the budget does not cover it.
pub(super) fn step(game: &Game, input: Input, budget: &mut Budget) -> Option<Game> {
    let mut after = game.clone();
    after.step(input);
    let (copied, flooded) = (bytes_of(game), after.effort() - game.effort());
    budget.spend(
        UNITS_PER_STEP + copied / BYTES_COPIED_PER_UNIT + flooded / CELLS_FLOODED_PER_UNIT,
    )?;
    // Cloning drops the pathfinder's cached flood fill, which is megabytes on a large maze.
    Some(if flooded > 0 { after.clone() } else { after })
}

/// The memory that a game's pills and ghosts take, which grows with the map.
fn bytes_of(game: &Game) -> usize {
    game.maze().size().area() / 8 + size_of_val(game.ghosts())
}

impl Search<'_, '_> {
    /// The game after one more leg, and the moves of that leg.
    fn next_pill(&mut self, from: &Game, setbacks: usize) -> Option<(Game, Moves)> {
        let goal = Goal::Cell(self.choose_pill(from, setbacks)?);
        let effort_before = self.paths.effort();
        let away = self.paths.distance(from.maze(), from.pacman().pos, goal)?;
        self.budget.spend((self.paths.effort() - effort_before) / CELLS_FLOODED_PER_UNIT)?;
        let may_die = setbacks >= SETBACKS_TO_SPEND_A_LIFE && from.lives() > 1;
        let fewest_lives = if may_die { from.lives() - 1 } else { from.lives() };
        self.leg(from, goal, fewest_lives, LEG_STEPS + LEG_STEPS_PER_CELL * away)
    }

    /// Weighted A* towards `goal`. It stops as soon as Pac-Man eats any needed pill.
    fn leg(
        &mut self,
        from: &Game,
        goal: Goal,
        fewest_lives: u32,
        mut steps_left: usize,
    ) -> Option<(Game, Moves)> {
        let maze = from.maze();
        let most_games = MOST_LEG_BYTES / (size_of::<Game>() + bytes_of(from));
        let mut tree = MoveTree::default();
        let mut seen = BTreeSet::new();
        let mut games = BTreeMap::from([(Branch::ROOT, from.clone())]);
        // By cost, and then by a random number that breaks ties.
        let mut queue = BinaryHeap::from([Reverse((0, 0, Branch::ROOT))]);
        while games.len() < most_games {
            let Reverse((.., branch)) = queue.pop()?;
            let game = games.remove(&branch)?;
            let presses = maze.exits(game.pacman().pos).map(|(way, _)| Input::Press(way));
            for input in presses.chain([Input::Wait]) {
                steps_left = steps_left.checked_sub(1)?;
                let after = step(&game, input, self.budget)?;
                let pacman = after.pacman();
                let state = (after.steps(), pacman.pos, pacman.facing);
                if after.lives() < fewest_lives || !seen.insert(state) {
                    continue;
                }
                let next = tree.extend(branch, input);
                if how_far(&after) > how_far(from) {
                    return Some((after, tree.moves(next)));
                }
                let taken = (after.steps() - from.steps()) as usize;
                let cost = 2 * self.steps_to(&after, goal)? + taken;
                queue.push(Reverse((cost, self.random.below(8), next)));
                games.insert(next, after);
            }
        }
        None
    }

    /// A deliberate overestimate, so that the search heads for the goal: two steps for each cell,
    /// and one more if Pac-Man faces the wrong way.
    fn steps_to(&mut self, game: &Game, goal: Goal) -> Option<usize> {
        let (maze, pacman) = (game.maze(), game.pacman());
        let is_on_course = self.paths.toward(maze, pacman.pos, goal) == Some(pacman.facing);
        let away = self.paths.distance(maze, pacman.pos, goal)?;
        Some(2 * away + usize::from(!is_on_course))
    }

    /// The nearest pill or, after setbacks, sometimes a random one further away.
    fn choose_pill(&mut self, game: &Game, setbacks: usize) -> Option<Pos> {
        let to_pass = if self.random.one_in(2) { self.random.below(1 + 2 * setbacks) } else { 0 };
        self.flood.restart(game.pacman().pos, None);
        let pill = self
            .flood
            .cells(game.maze().walkable())
            .filter(|pos| game.pills().contains(*pos))
            .nth(to_pass % game.pills_left());
        self.budget.spend(self.flood.reached() / CELLS_FLOODED_PER_UNIT)?;
        pill
    }
}

/// Greater for a game that has come further.
fn how_far(game: &Game) -> (u32, Reverse<usize>) {
    (game.board(), Reverse(game.pills_left()))
}
