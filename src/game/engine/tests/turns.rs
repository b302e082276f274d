//! The rule set `turns`: turning, power, winning, and ghosts that bounce.

use std::collections::BTreeSet;

use super::{play, turns_with_ghosts};
use crate::game::engine::{Game, Input, Status, patrolled_cells};
use crate::game::maze::Maze;
use crate::game::rules::{Rules, Stacking, Steering};
use crate::map::grid::Direction::Right;
use crate::map::grid::Pos;
use crate::testing::maze;

/// The cells that the ghosts visit while Pac-Man waits for the given number of steps.
fn visited_by_ghosts(maze: &Maze, seed: u64, steps: usize) -> BTreeSet<Pos> {
    let mut game = Game::new(maze, &Rules::turns(), seed);
    let mut visited = BTreeSet::new();
    for _ in 0..steps {
        game.step(Input::Wait);
        visited.extend(game.ghosts().iter().map(|ghost| ghost.pos));
    }
    visited
}

/// The cells that the ghosts are expected to visit, worked out without playing.
fn patrolled(maze: &Maze) -> BTreeSet<Pos> {
    patrolled_cells(maze.open(), maze.dens()).iter().collect()
}

#[test]
fn a_new_direction_turns_on_the_spot_unless_turning_is_free() {
    for (turning, column) in [(Steering::Spot, 3), (Steering::Free, 4)] {
        let rules = Rules { turning, ..turns_with_ghosts(0) };
        let mut game = Game::new(&maze("WP...GW"), &rules, 0);

        play(&mut game, "RR.");

        assert_eq!(game.pacman().pos.column(), column, "{turning:?}");
        assert_eq!(game.pacman().facing, Right, "{turning:?}");
    }
}

#[test]
fn power_lasts_ten_turns_and_resets_or_adds() {
    for (power, expected) in [(Stacking::Reset, [10, 10, 1, 0]), (Stacking::Add, [10, 19, 10, 9])] {
        let rules = Rules { power, ..turns_with_ghosts(0) };
        let mut game = Game::new(&maze("WG.**PW"), &rules, 0);

        // Pac-Man eats one power pill, then the other, and then waits.
        let mut power_left = Vec::new();
        for moves in ["L", "L", "9.", "."] {
            play(&mut game, moves);
            power_left.push(game.power());
        }

        assert_eq!(power_left, expected, "{power:?}");
    }
}

#[test]
fn the_last_pill_wins_at_once_even_through_a_tunnel() {
    let mut game = Game::new(&maze("PWGW."), &Rules::turns(), 0);

    play(&mut game, "LLL");

    assert_eq!(game.status(), Status::Won);
    assert_eq!(game.steps(), 1);
}

#[test]
fn bouncing_ghosts_pass_side_openings_by() {
    let maze = maze("WWWWWWW WG....W WWW.WWW WWWPWWW WWWWWWW");

    let visited = visited_by_ghosts(&maze, 3, 50);

    let top_corridor: BTreeSet<Pos> = (1..6).map(|x| Pos::new(x, 1)).collect();
    assert_eq!(visited, top_corridor);
    assert_eq!(patrolled(&maze), visited);
}

#[test]
fn the_patrolled_cells_go_round_corners() {
    let maze = maze("WWWWWWW WG....W WWW.W.W W.WPW.W W.WWW.W W.....W WWWWWWW");

    let visited = visited_by_ghosts(&maze, 0, 500);

    let past_three_corners = Pos::new(1, 3);
    assert!(visited.contains(&past_three_corners));
    assert_eq!(patrolled(&maze), visited);
}
