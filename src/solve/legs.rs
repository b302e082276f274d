//! Some win under any rules, on maps of any size: from pill to pill on the engine, and after a
//! dead end back a few pills, to try another order.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap, VecDeque};

use super::lineage::{Line, Lineage};
use super::{Budget, Ending};
use crate::engine::{Game, Input, Moves, Status};
use crate::grid::{Flood, Pos};
use crate::maze::{Goal, Pathfinder, Walker};
use crate::random::Random;

const UNITS_A_STEP: usize = 6;
/// Copying so much of a game, or flooding so many cells, takes a unit.
const BYTES_COPIED_A_UNIT: usize = 512;
const CELLS_FLOODED_A_UNIT: usize = 8;
/// The steps that the way to one pill may try, and more for each cell that it is away.
const LEG_STEPS: usize = 400;
const LEG_STEPS_A_CELL: usize = 40;
/// No more games than this, with their copies of the pills, wait to be tried on one leg.
const MOST_LEG_BYTES: usize = 128 << 20;
/// How many pills back the search can go without starting over.
const MEMORY: usize = 64;
/// Setbacks in a row after which a life may be spent, and after which the search starts over.
const SETBACKS_TO_SPEND_A_LIFE: usize = 12;
const SETBACKS_TO_START_OVER: usize = 150;

struct Search<'a, 'b> {
    budget: &'a mut Budget<'b>,
    random: Random,
    flood: Flood,
    paths: Pathfinder,
}

pub(super) fn search(start: &Game, budget: &mut Budget) -> Ending {
    let maze = start.maze();
    let mut search = Search {
        budget,
        random: Random::new(0),
        flood: Flood::new(maze.walkable(), maze.start()),
        paths: Pathfinder::new(Walker::Pacman),
    };
    let (mut game, mut moves, mut behind) = (start.clone(), Vec::new(), VecDeque::new());
    let (mut furthest, mut to_beat, mut setbacks) = (start.clone(), advance(start), 0);
    while game.status() != Status::Won {
        if search.budget.spend(1).is_none() {
            let best = if advance(&game) > advance(&furthest) { game } else { furthest };
            return Ending::Stuck(best.pills().clone());
        }
        if let Some((next, leg)) = search.next_pill(&game, setbacks) {
            moves.extend(leg.0);
            behind.push_back(std::mem::replace(&mut game, next));
            behind.drain(..behind.len().saturating_sub(MEMORY));
            if advance(&game) > to_beat {
                (to_beat, setbacks) = (advance(&game), 0);
            }
            continue;
        }
        if advance(&game) > advance(&furthest) {
            furthest = game;
        }
        setbacks += 1;
        behind.truncate(behind.len().saturating_sub(search.random.below(2 * setbacks)).max(1));
        if setbacks > SETBACKS_TO_START_OVER {
            behind.clear();
            (to_beat, setbacks) = (advance(start), 1);
        }
        game = behind.pop_back().unwrap_or_else(|| start.clone());
        moves.truncate(game.steps() as usize);
    }
    Ending::Won(Moves(moves))
}

/// A copy of `game`, one step on. `None` if the budget does not cover it.
pub(super) fn step(game: &Game, input: Input, budget: &mut Budget) -> Option<Game> {
    let mut after = game.clone();
    after.step(input);
    let (copied, flooded) = (bytes_of(game), after.effort() - game.effort());
    budget.spend(UNITS_A_STEP + copied / BYTES_COPIED_A_UNIT + flooded / CELLS_FLOODED_A_UNIT)?;
    // A copy leaves behind the flood that the step made, which on a large maze is megabytes.
    Some(if flooded > 0 { after.clone() } else { after })
}

/// What its pills and ghosts take, which grows with the map.
fn bytes_of(game: &Game) -> usize {
    game.maze().size().area() / 8 + size_of_val(game.ghosts())
}

impl Search<'_, '_> {
    /// A best-first search for a way to eat any pill, steered towards one that is near.
    fn next_pill(&mut self, from: &Game, setbacks: usize) -> Option<(Game, Moves)> {
        let (maze, flooded) = (from.maze(), self.paths.effort());
        let goal = Goal::Cell(self.choose_pill(from, setbacks)?);
        let away = self.paths.distance(maze, from.pacman().pos, goal)?;
        self.budget.spend((self.paths.effort() - flooded) / CELLS_FLOODED_A_UNIT)?;
        let may_die = setbacks >= SETBACKS_TO_SPEND_A_LIFE && from.lives() > 1;
        let fewest_lives = from.lives() - u32::from(may_die);
        let most_games = MOST_LEG_BYTES / (size_of::<Game>() + bytes_of(from));
        let mut steps_left = LEG_STEPS + LEG_STEPS_A_CELL * away;
        let (mut lineage, mut seen) = (Lineage::default(), BTreeSet::new());
        let mut games = BTreeMap::from([(Line::default(), from.clone())]);
        let mut open = BinaryHeap::from([Reverse((0, 0, Line::default()))]);
        while let Some(Reverse((.., line))) = open.pop().filter(|_| games.len() < most_games) {
            let game = games.remove(&line)?;
            let presses = maze.exits(game.pacman().pos).map(|(way, _)| Input::Press(way));
            for input in presses.chain([Input::Wait]) {
                steps_left = steps_left.checked_sub(1)?;
                let after = step(&game, input, self.budget)?;
                let pacman = after.pacman();
                let state = (after.steps(), pacman.pos, pacman.facing);
                if after.lives() < fewest_lives || !seen.insert(state) {
                    continue;
                }
                let next = lineage.extend(line, input);
                if advance(&after) > advance(from) {
                    return Some((after, lineage.moves(next)));
                }
                let on_course = self.paths.toward(maze, pacman.pos, goal) == Some(pacman.facing);
                let away = self.paths.distance(maze, pacman.pos, goal)?;
                let (left, taken) =
                    (2 * away + usize::from(!on_course), after.steps() - from.steps());
                open.push(Reverse((2 * left + taken as usize, self.random.below(8), next)));
                games.insert(next, after);
            }
        }
        None
    }

    /// The nearest pill or, the more setbacks there have been, perhaps one further off.
    fn choose_pill(&mut self, game: &Game, setbacks: usize) -> Option<Pos> {
        let to_pass = if self.random.one_in(2) { self.random.below(1 + 2 * setbacks) } else { 0 };
        let (wanted, mut seen) = (to_pass % game.pills_left() + 1, 0);
        self.flood.restart(game.pacman().pos, None);
        let pill = self.flood.find(game.maze().walkable(), |pos| {
            seen += usize::from(game.pill_at(pos).is_some());
            seen == wanted
        });
        self.budget.spend(self.flood.reached() / CELLS_FLOODED_A_UNIT)?;
        pill
    }
}

/// How far a game has come.
fn advance(game: &Game) -> (u32, Reverse<usize>) {
    (game.level(), Reverse(game.pills_left()))
}
