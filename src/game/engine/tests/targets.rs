//! The targets of the 1980 minds, and how a ghost steers to one.

use super::{BLINKY, CLYDE, INKY, PINKY};
use crate::game::engine::{Game, Ghost, Input};
use crate::map::grid::Direction::{self, Down, Left, Right, Up};
use crate::map::grid::Pos;
use crate::testing::{bundled, maze, rules};

/// The cell at a row and a column, counted from 1.
fn at(row: usize, column: usize) -> Pos {
    Pos::new(column - 1, row - 1)
}

fn arcade_maze(keys: &str) -> Game {
    Game::new(&bundled("extended"), &rules("classic", keys), 0)
}

/// A ghost's target as a row and a column, counted from 1.
fn target_of(game: &Game, index: usize) -> (i64, i64) {
    let target = game.target(index, game.level_rules().character(index).mind);
    (target.y + 1, target.x + 1)
}

#[test]
fn each_ghost_scatters_to_its_own_corner() {
    let game = arcade_maze("");
    let targets = [BLINKY, PINKY, INKY, CLYDE].map(|index| target_of(&game, index));
    assert_eq!(targets, [(-2, 26), (-2, 3), (32, 28), (32, 1)]);
}

#[test]
fn chase_targets_follow_pacman_and_up_means_up_and_left() {
    let mut game = arcade_maze("waves = []");
    game.pacman.pos = at(21, 7);
    game.ghosts[BLINKY].pos = at(6, 10);
    let expected: [(Direction, _, _); 4] = [
        (Right, (21, 11), (36, 8)),
        (Left, (21, 3), (36, 0)),
        (Down, (25, 7), (40, 4)),
        (Up, (17, 3), (32, 0)),
    ];
    for (facing, pinky, inky) in expected {
        game.pacman.facing = facing;
        let targets = [BLINKY, PINKY, INKY].map(|index| target_of(&game, index));
        assert_eq!(targets, [(21, 7), pinky, inky], "{facing:?}");
    }
}

#[test]
fn clyde_chases_only_from_eight_cells_away() {
    let mut game = arcade_maze("waves = []");
    game.pacman.pos = at(6, 2);
    for (column, target) in [(10, (6, 2)), (9, (32, 1))] {
        game.ghosts[CLYDE].pos = at(6, column);
        assert_eq!(target_of(&game, CLYDE), target);
    }
}

#[test]
fn ties_go_up_left_down_right_and_never_back() {
    let open_room = maze("WWWWWWW W.....W W.....W W..G..W W.....W W....PW WWWWWWW");
    let mut game = Game::new(&open_room, &rules("turns", "ghosts = [{ mind = 'greedy' }]"), 0);
    let cases = [
        (at(2, 2), Up, Up),
        (at(6, 2), Down, Left),
        (at(6, 6), Down, Down),
        (at(2, 6), Right, Up),
        // The target is straight behind the ghost.
        (at(4, 6), Left, Up),
    ];
    for (pacman, facing, way) in cases {
        game.pacman.pos = pacman;
        game.ghosts[0] = Ghost::new(at(4, 4), facing);
        assert_eq!(game.choose_way(0), Some(way), "{pacman}");
    }
}

#[test]
fn the_four_scatter_loops_are_those_of_the_arcade() {
    let mut game = arcade_maze("waves = [3600]; ghost-speed = 1; pill-pause = 0; turning = 'free'");
    // Pac-Man stands where no scattering ghost comes.
    game.pacman.pos = at(15, 1);
    for _ in 0..300 {
        game.step(Input::Wait);
    }
    let first = game.ghosts.clone();
    let mut laps = [None; 4];
    for step in 1..=40 {
        game.step(Input::Wait);
        for (index, lap) in laps.iter_mut().enumerate() {
            *lap = lap.or((game.ghosts[index].pos == first[index].pos).then_some(step));
        }
    }
    assert_eq!(laps, [18, 18, 34, 34].map(Some));
}
