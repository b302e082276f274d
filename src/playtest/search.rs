//! The search for a winning game. It tries moves on the real engine, so it does know the dice.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap, VecDeque};

use super::{Progress, puzzle};
use crate::engine::{Aim, Game, Input, Moves, Status};
use crate::grid::{Flood, Pos};
use crate::maze::{Goal, Pathfinder, Walker};
use crate::random::Random;
use crate::text::count;

/// In engine steps. Copying a large game and flooding a large maze are charged as steps too.
const BUDGET: usize = 6_000_000;
/// The states that trying every move may visit before the guided search takes over.
const EXHAUSTIVE_STATES: usize = 20_000;
const PUZZLE_STATES: usize = 1_500_000;
/// The states that the way to one pill may visit, and more for each cell that it is away.
const LEG_STATES: usize = 400;
const LEG_STATES_A_CELL: usize = 40;
/// How many pills back the search can go without starting over.
const MEMORY: usize = 64;
/// Setbacks in a row after which a life may be spent, and after which the search starts over.
const SETBACKS_TO_SPEND_A_LIFE: usize = 12;
const SETBACKS_TO_START_OVER: usize = 150;

/// Whether a game can be won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// These moves were replayed, and won.
    Yes(Moves),
    /// Certainly not, for this reason.
    No(String),
    Unknown,
}

/// `None` under rules that cannot be won.
pub(super) fn prove(start: &Game, progress: &Progress) -> Option<Verdict> {
    if start.rules().aim == Aim::Survive {
        return None;
    }
    let sealed = start.maze().pills().without(start.maze().reachable());
    if let Some(first) = sealed.iter().next() {
        let pills = count(sealed.len(), "pill");
        return Some(Verdict::No(format!(
            "Pac-Man cannot reach {pills}, the first at row {} column {}",
            first.row(),
            first.column()
        )));
    }
    let mut search = Search::new(start, progress);
    let exact =
        search.try_everything(start).or_else(|| puzzle::solve(start, PUZZLE_STATES, progress));
    Some(match exact.or_else(|| search.pill_by_pill(start)) {
        Some(Verdict::Yes(moves)) if !wins(start, &moves) => Verdict::Unknown,
        found => found.unwrap_or(Verdict::Unknown),
    })
}

fn wins(start: &Game, moves: &Moves) -> bool {
    let mut game = start.clone();
    moves.0.iter().for_each(|input| _ = game.step(*input));
    game.status() == Status::Won
}

struct Search<'a> {
    spent: usize,
    /// What one step with its copy of the game costs.
    step_cost: usize,
    random: Random,
    flood: Flood,
    paths: Pathfinder,
    progress: &'a Progress,
}

/// The moves tried, each with the index of the one before it.
#[derive(Default)]
struct Tree(Vec<(Option<usize>, Input)>);

impl<'a> Search<'a> {
    fn new(start: &Game, progress: &'a Progress) -> Self {
        let maze = start.maze();
        let step_cost = 1 + maze.size().area() / 16_384;
        Self {
            spent: 0,
            step_cost,
            random: Random::new(0),
            flood: Flood::new(maze.walkable(), maze.start()),
            paths: Pathfinder::new(Walker::Pacman),
            progress,
        }
    }

    /// Every line of play, step by step. Only this can show that all of them lose.
    fn try_everything(&mut self, start: &Game) -> Option<Verdict> {
        let (mut tree, mut alive) = (Tree::default(), vec![(start.clone(), None)]);
        while let Some((latest, _)) = alive.first() {
            let steps = latest.steps() + 1;
            let mut next = BTreeMap::new();
            for (game, node) in &alive {
                if game.status() == Status::Won {
                    return Some(Verdict::Yes(Moves(tree.path(*node))));
                }
                if self.spent > EXHAUSTIVE_STATES {
                    return None;
                }
                for input in Input::moves() {
                    let after = self.step(game, input);
                    if after.status() != Status::Lost {
                        next.entry(after.future())
                            .or_insert_with(|| (after, tree.grow(*node, input)));
                    }
                }
            }
            if next.is_empty() {
                return Some(Verdict::No(format!(
                    "with this seed, Pac-Man has lost by step {steps} whatever he does"
                )));
            }
            alive = next.into_values().collect();
        }
        None
    }

    /// Goes from pill to pill, and after a dead end back a few pills, to try another order.
    fn pill_by_pill(&mut self, start: &Game) -> Option<Verdict> {
        let (mut game, mut moves, mut behind) = (start.clone(), Vec::new(), VecDeque::new());
        let (mut best, mut setbacks) = (advance(start), 0);
        while game.status() != Status::Won {
            if self.spent + self.paths.effort() / 64 > BUDGET || self.progress.is_cancelled() {
                return None;
            }
            if let Some((next, leg)) = self.next_pill(&game, setbacks) {
                moves.extend(leg);
                behind.push_back(std::mem::replace(&mut game, next));
                behind.drain(..behind.len().saturating_sub(MEMORY));
                if advance(&game) > best {
                    (best, setbacks) = (advance(&game), 0);
                }
                continue;
            }
            setbacks += 1;
            behind.truncate(behind.len().saturating_sub(self.random.below(2 * setbacks)).max(1));
            if setbacks > SETBACKS_TO_START_OVER {
                behind.clear();
                (best, setbacks) = (advance(start), 1);
            }
            game = behind.pop_back().unwrap_or_else(|| start.clone());
            moves.truncate(game.steps() as usize);
        }
        Some(Verdict::Yes(Moves(moves)))
    }

    /// A best-first search for a way to eat any pill, steered towards one that is near.
    fn next_pill(&mut self, from: &Game, setbacks: usize) -> Option<(Game, Vec<Input>)> {
        let maze = from.maze();
        let goal = Goal::Cell(self.choose_pill(from, setbacks)?);
        let away = self.paths.distance(maze, from.pacman().pos, goal)?;
        let fewest_lives =
            from.lives() - u32::from(setbacks >= SETBACKS_TO_SPEND_A_LIFE && from.lives() > 1);
        let give_up_at =
            self.spent + (LEG_STATES + LEG_STATES_A_CELL * away) * self.step_cost.min(8);
        let (mut tree, mut seen, mut games) =
            (Tree::default(), BTreeSet::new(), BTreeMap::from([(None, from.clone())]));
        let mut open = BinaryHeap::from([Reverse((0, 0, None))]);
        while let Some(Reverse((.., node))) = open.pop().filter(|_| self.spent < give_up_at) {
            let game = games.remove(&node)?;
            for input in
                maze.exits(game.pacman().pos).map(|(way, _)| Input::Press(way)).chain([Input::Wait])
            {
                let after = self.step(&game, input);
                let pacman = after.pacman();
                if after.lives() < fewest_lives
                    || !seen.insert((after.steps(), pacman.pos, pacman.facing))
                {
                    continue;
                }
                let next = tree.grow(node, input);
                if advance(&after) > advance(from) {
                    return Some((after, tree.path(next)));
                }
                let on_course = self.paths.toward(maze, pacman.pos, goal) == Some(pacman.facing);
                let left =
                    2 * self.paths.distance(maze, pacman.pos, goal)? + usize::from(!on_course);
                open.push(Reverse((
                    2 * left + (after.steps() - from.steps()) as usize,
                    self.random.below(8),
                    next,
                )));
                games.insert(next, after);
            }
        }
        None
    }

    /// The nearest pill or, the more setbacks there have been, perhaps one further off.
    fn choose_pill(&mut self, game: &Game, setbacks: usize) -> Option<Pos> {
        let mut to_pass =
            if self.random.one_in(2) { self.random.below(1 + 2 * setbacks) } else { 0 }
                % game.pills_left();
        self.flood.restart(game.pacman().pos, None);
        let pill = self.flood.find(game.maze().walkable(), |pos| {
            game.pill_at(pos).is_some()
                && to_pass.checked_sub(1).map(|rest| to_pass = rest).is_none()
        });
        self.spent += 1 + self.flood.reached() / 64;
        pill
    }

    fn step(&mut self, game: &Game, input: Input) -> Game {
        let mut after = game.clone();
        after.step(input);
        self.spent += self.step_cost + (after.effort() - game.effort()) / 64;
        // A copy leaves behind the flood that the step made, which on a large maze is megabytes.
        if after.effort() > game.effort() { after.clone() } else { after }
    }
}

/// How far a game has come.
fn advance(game: &Game) -> (u32, Reverse<usize>) {
    (game.level(), Reverse(game.pills_left()))
}

impl Tree {
    fn grow(&mut self, parent: Option<usize>, input: Input) -> Option<usize> {
        self.0.push((parent, input));
        Some(self.0.len() - 1)
    }

    fn path(&self, end: Option<usize>) -> Vec<Input> {
        let mut inputs: Vec<Input> =
            std::iter::successors(end, |node| self.0[*node].0).map(|node| self.0[node].1).collect();
        inputs.reverse();
        inputs
    }
}
