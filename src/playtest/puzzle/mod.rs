//! The shortest win on a small map whose ghosts ignore Pac-Man, or the certainty of none.
//!
//! Whole games are tried in order of the least length that they could have. The ghosts' ways are
//! worked out once, so a state is only his cell and facing, the pills and the timers. That needs
//! a step of its own, which tests hold to the engine's.

mod bound;
mod timetable;

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use bound::Bound;
use timetable::Timetable;

use super::{Progress, Verdict};
use crate::engine::{Eaten, Game, Input, Moves, Patrol, Stacking, Steering};
use crate::grid::{Direction, Pos};
use crate::map::Tile;

const MOST_PILLS: usize = 40;
const MOST_CELLS: usize = 100;
/// Two bits of [`State::hidden`] hold each ghost's timer.
const LONGEST_HIDING: u32 = 3;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    /// A bit for each of the puzzle's cells that still holds a pill.
    pills: u64,
    hidden: u32,
    /// The place in the timetable, which steps share once the ghosts go round in a cycle.
    phase: u32,
    power: u16,
    cell: u8,
    facing: Direction,
}

struct Node {
    state: State,
    steps: u32,
    parent: u32,
    input: Input,
}

struct Puzzle<'a> {
    start: &'a Game,
    /// Those that he can reach, with the pills first.
    cells: Vec<Pos>,
    /// For each cell and direction, where walking leaves him.
    ahead: Vec<[u8; 4]>,
    hiding: u32,
    timetable: Timetable,
}

/// `None` if the game is no such puzzle, or has more than `most_states`.
pub(super) fn solve(start: &Game, most_states: usize, progress: &Progress) -> Option<Verdict> {
    let mut puzzle = Puzzle::of(start)?;
    let mut bound = Bound::new(&puzzle.ahead, start.rules().steering);
    let first = puzzle.first_state();
    let mut nodes = vec![Node { state: first, steps: 0, parent: 0, input: Input::Wait }];
    let mut fewest_steps = HashMap::from([(first, 0)]);
    // Of equally promising games, the one that is furthest along comes first.
    let mut open = BinaryHeap::from([(Reverse(0), 0, 0)]);
    while let Some((_, steps, index)) = open.pop() {
        let state = nodes[index as usize].state;
        if state.pills == 0 {
            return Some(Verdict::Yes(path(&nodes, index)));
        }
        if nodes.len() > most_states || progress.is_cancelled() {
            return None;
        }
        for input in Input::moves() {
            let (Some(next), steps) = (puzzle.step(state, input), steps + 1) else {
                continue;
            };
            let fewest = fewest_steps.entry(next).or_insert(u32::MAX);
            if steps < *fewest {
                *fewest = steps;
                let least = steps + bound.steps_left(next.cell, next.pills);
                open.push((Reverse(least), steps, nodes.len() as u32));
                nodes.push(Node { state: next, steps, parent: index, input });
            }
        }
    }
    Some(Verdict::No("with this seed, no way of playing eats every pill".into()))
}

fn path(nodes: &[Node], last: u32) -> Moves {
    let back = std::iter::successors(Some(&nodes[last as usize]), |node| {
        Some(&nodes[node.parent as usize])
    });
    let mut inputs: Vec<Input> =
        back.take_while(|node| node.steps > 0).map(|node| node.input).collect();
    inputs.reverse();
    Moves(inputs)
}

impl<'a> Puzzle<'a> {
    fn of(start: &'a Game) -> Option<Self> {
        let (maze, rules) = (start.maze(), start.rules());
        let Eaten::WalksOn(hiding @ ..=LONGEST_HIDING) = rules.eaten else {
            return None;
        };
        let is_small = start.pills_left() <= MOST_PILLS
            && maze.reachable().len() <= MOST_CELLS
            && 2 * start.ghosts().len() <= u32::BITS as usize;
        if !is_small || rules.steering == Steering::Glide {
            return None;
        }
        let mut cells: Vec<Pos> = maze.reachable().iter().collect();
        cells.sort_by_key(|pos| start.pill_at(*pos).is_none());
        let walk = |pos: Pos, way| {
            let to = maze.neighbour(pos, way).unwrap_or(pos);
            cells.iter().position(|cell| *cell == to).unwrap_or(0) as u8
        };
        let ahead = cells.iter().map(|pos| Direction::ALL.map(|way| walk(*pos, way))).collect();
        let timetable = Timetable::new(Patrol::of(start)?, cells.clone());
        Some(Self { start, cells, ahead, hiding, timetable })
    }

    fn first_state(&self) -> State {
        let pacman = self.start.pacman();
        State {
            pills: (1 << self.start.pills_left()) - 1,
            hidden: 0,
            phase: 0,
            power: 0,
            cell: self.cells.iter().position(|pos| *pos == pacman.pos).unwrap_or(0) as u8,
            facing: pacman.facing,
        }
    }

    /// As [`Game::step`]; `None` if he is caught.
    fn step(&mut self, mut state: State, input: Input) -> Option<State> {
        let rules = self.start.rules();
        if let Input::Press(way) = input {
            if way == state.facing || rules.steering == Steering::Free {
                state.cell = self.ahead[usize::from(state.cell)][way as usize];
            }
            // With free turning his facing is of no account, so states that differ in it merge.
            state.facing = if rules.steering == Steering::Spot { way } else { state.facing };
        }
        let was_hidden = state.hidden;
        self.meet(&mut state)?;
        let mut power_after = state.power.saturating_sub(1);
        let pill = 1_u64.checked_shl(state.cell.into()).unwrap_or(0) & state.pills;
        state.pills ^= pill;
        let tile = self.start.pill_at(self.cells[usize::from(state.cell)]);
        if pill != 0 && tile == Some(Tile::PowerPill) {
            let kept = if rules.stacking == Stacking::Add { power_after } else { 0 };
            power_after = kept + rules.power_steps as u16;
            state.power = power_after;
        }
        if state.pills != 0 {
            state.phase = self.timetable.after(state.phase);
            self.meet(&mut state)?;
        }
        // One comes off each timer that was running when the step began.
        state.hidden -= (was_hidden | was_hidden >> 1) & 0x5555_5555;
        Some(State { power: power_after, ..state })
    }

    fn meet(&self, state: &mut State) -> Option<()> {
        for ghost in self.timetable.ghosts_on(state.cell, state.phase) {
            if state.hidden >> (2 * ghost) & LONGEST_HIDING == 0 {
                if state.power == 0 {
                    return None;
                }
                state.hidden |= self.hiding << (2 * ghost);
            }
        }
        Some(())
    }
}

#[cfg(test)]
mod tests;
