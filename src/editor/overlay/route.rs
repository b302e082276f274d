//! The solver's answer as marks on the map.

use super::{Layer, Mark};
use crate::game::engine::{Event, Game, Input, Moves};
use crate::game::solve::{Reason, Solution, Verdict};
use crate::map::grid::{Bits, Direction};

pub(super) fn layers(solution: &Solution, start: &Game) -> Vec<Layer> {
    match &solution.verdict {
        Verdict::Yes(moves) => route(moves, start.clone()),
        Verdict::No(Reason::OutOfReach | Reason::CannotBeEaten, pills) => {
            vec![Layer { mark: Mark::ToBlame, cells: pills.clone() }]
        }
        Verdict::No(_, left) | Verdict::Unknown(left) => {
            vec![Layer { mark: Mark::LeftOver, cells: left.clone() }]
        }
    }
}

/// Marks the route of `moves` until the first board is cleared.
fn route(moves: &Moves, mut game: Game) -> Vec<Layer> {
    let (maze, size) = (game.maze().clone(), game.maze().size());
    let mut arrows = Direction::ALL.map(|way| Layer::empty(Mark::Onward(way), size));
    let mut waits = Layer::empty(Mark::Waits, size);
    let mut finish = Layer::empty(Mark::Finish, size);
    let mut left_before = Bits::new(size);
    for &input in &moves.0 {
        let (from, last_pill) = (game.pacman().pos, game.pills().iter().next());
        let is_cleared = game.step(input) == Some(Event::Cleared);
        // After a cleared board, Pac-Man is already back on his start.
        let to = last_pill.filter(|_| is_cleared).unwrap_or(game.pacman().pos);
        match maze.exits(from).find(|(_, next)| *next == to && to != from) {
            Some((way, _)) if !left_before.contains(from) => {
                left_before.insert(from);
                arrows[way as usize].cells.insert(from);
            }
            None if input == Input::Wait => waits.cells.insert(from),
            _ => {}
        }
        if is_cleared {
            finish.cells.insert(to);
            break;
        }
    }
    let mut layers = vec![finish];
    if !waits.cells.is_empty() {
        layers.push(waits);
    }
    layers.extend(arrows);
    layers
}
