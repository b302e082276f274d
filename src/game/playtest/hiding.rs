//! Finds the cells on which Pac-Man can simply stand and wait.

use std::time::Duration;

use rayon::prelude::*;

use crate::game::engine::{Event, Game, Input, Patrol, Status};
use crate::game::rules::Steering;
use crate::map::grid::{Bits, Direction, Pos};
use crate::support::progress::Progress;

const MINUTE: Duration = Duration::from_secs(60);
/// Where a key press is a step, a minute is taken to be this many.
const TURNS_A_MINUTE: u64 = 480;
/// A hiding place must be safe with each of this many seeds.
const SEEDS: u64 = 10;
/// Where ghosts hunt, each cell takes games of its own. A larger maze is not searched.
const MOST_CELLS: usize = 2000;

/// The cells on which Pac-Man is safe for a minute from the start. `None` if there are too many to
/// try, or if the search is cancelled.
pub(super) fn places(start: &Game, progress: &Progress) -> Option<Bits> {
    let games =
        Vec::from_iter((0..SEEDS).map(|more| start.restarted(start.seed().wrapping_add(more))));
    let cells = start.maze().reachable();
    if let Some(patrols) = games.iter().map(Patrol::of).collect::<Option<Vec<_>>>() {
        return Some(
            patrols
                .into_iter()
                .fold(cells.clone(), |cells, patrol| unvisited(cells, patrol, start)),
        );
    }
    if cells.len() > MOST_CELLS {
        return None;
    }
    let is_safe =
        |pos: &Pos| !progress.is_cancelled() && games.iter().all(|game| survives_on(*pos, game));
    let safe: Vec<Pos> = Vec::from_iter(cells.iter()).into_par_iter().filter(is_safe).collect();
    (!progress.is_cancelled()).then(|| Bits::from_cells(cells.size(), safe))
}

fn steps(game: &Game) -> u64 {
    if game.rules().is_real_time() { game.level_rules().steps_in(MINUTE) } else { TURNS_A_MINUTE }
}

/// Ghosts that ignore Pac-Man need only one game for all cells.
fn unvisited(mut cells: Bits, mut patrol: Patrol, start: &Game) -> Bits {
    for _ in 0..=steps(start) {
        patrol.stances().for_each(|ghost| cells.remove(start.maze().graph().pos(ghost.node)));
        patrol.step();
    }
    cells
}

fn survives_on(pos: Pos, start: &Game) -> bool {
    let wall = Direction::ALL.into_iter().find(|way| start.maze().neighbour(pos, *way).is_none());
    // A Pac-Man who glides stops only where he faces a wall.
    if wall.is_none() && start.rules().turning == Steering::Glide {
        return false;
    }
    let mut game = start.clone().with_pacman_on(pos, wall.unwrap_or(Direction::Left));
    for _ in 0..steps(start) {
        match game.step(Input::Wait) {
            Some(event) => return event == Event::Cleared,
            None if game.status() != Status::Playing => break,
            None => {}
        }
    }
    true
}
