//! Walking on to the next junction, as the keys that a player would have pressed.

use crate::game::engine::{Game, Input, Status};
use crate::game::maze::{Goal, Pathfinder, Walker};

/// From further away than this, a ghost cannot catch Pac-Man in the next two steps.
const NEAR: usize = 4;

/// Follows bends, and stops where there is a choice. The walk has at least one step, unless Pac-Man
/// faces a wall at a junction.
pub(super) fn to_next_junction(start: &Game) -> Vec<Input> {
    let (mut game, mut inputs) = (start.clone(), Vec::new());
    let (maze, origin) = (start.maze(), start.pacman().pos);
    loop {
        let (from, facing) = (game.pacman().pos, game.pacman().facing);
        let mut onward =
            maze.exits(from).map(|(way, _)| way).filter(|way| *way != facing.opposite());
        let way = match (maze.neighbour(from, facing), onward.next(), onward.next()) {
            (Some(_), ..) => facing,
            (None, Some(only), None) => only,
            (None, None, _) => facing.opposite(),
            (None, Some(_), Some(_)) => return inputs,
        };
        inputs.push(Input::Press(way));
        let event = game.step(Input::Press(way));
        let here = game.pacman().pos;
        let has_arrived = if here == from {
            // Pac-Man has only turned, and goes on unless there is nowhere to go.
            game.pacman().facing == facing || maze.neighbour(here, way).is_none()
        } else {
            maze.exits(here).count() != 2 || here == origin
        };
        if has_arrived
            || event.is_some()
            || game.status() != Status::Playing
            || is_ghost_near(&game)
        {
            return inputs;
        }
    }
}

/// Hidden ghosts count too, since they may reappear at any step.
fn is_ghost_near(game: &Game) -> bool {
    let (maze, here, mut paths) = (game.maze(), game.pacman().pos, Pathfinder::new(Walker::Ghost));
    game.ghosts().iter().any(|ghost| {
        maze.size().crow_distance(ghost.pos, here) <= NEAR
            && paths.distance(maze, ghost.pos, Goal::Cell(here)).is_some_and(|moves| moves <= NEAR)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::engine::Moves;
    use crate::game::rules::Steering;
    use crate::testing::{maze, turns_with};

    /// The moves of one walk from the start of `map`.
    fn walk(map: &str, ghosts: usize, turning: Steering) -> String {
        let rules = turns_with(ghosts, turning);
        Moves(to_next_junction(&Game::new(&maze(map), &rules, 0))).to_string()
    }

    #[test]
    fn a_walk_follows_bends_and_stops_at_a_junction() {
        let map = "WWWWWWW W...PWW W.WWWWW W....GW WW.WWWW WWWWWWW";
        assert_eq!(walk(map, 0, Steering::Spot), "3L3D2R");
        assert_eq!(walk(map, 0, Steering::Free), "3L2DR");
    }

    #[test]
    fn a_walk_stops_short_of_a_ghost() {
        assert_eq!(walk("WWWWWWWWWWWWW WG.........PW WWWWWWWWWWWWW", 1, Steering::Spot), "3L");
    }

    #[test]
    fn a_ring_is_walked_once() {
        assert_eq!(walk("WWWWW ..P.. WWWWW WG.WW", 0, Steering::Spot), "5L");
    }

    #[test]
    fn a_walk_in_a_cell_without_exits_ends_after_one_turn() {
        assert_eq!(walk("WWWWWW WPWG.W WWWWWW", 0, Steering::Spot), "R");
    }
}
