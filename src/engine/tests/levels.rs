//! From one level to the next, and sets of mazes.

use super::{BLINKY, play};
use crate::engine::{Game, Patrol, Rules, Status};
use crate::maze::Maze;
use crate::testing::{maze, maze_in};

/// One step to the left clears it.
const ONE_PILL: &str = "W.PWGW";
const NO_PILL: &str = "WPWGW";

/// A game with a level for each of `maps`.
fn game_of_set(maps: &[&str], rules: &Rules) -> Game {
    let mazes: Vec<Maze> = maps.iter().map(|map| maze(map)).collect();
    Game::of_set(&mazes, rules, 0)
}

/// A square of floor. Its last row has the only pill 3 cells to the left of Pac-Man, and the den
/// 10 cells to his right.
fn open_room(side: usize) -> Maze {
    let floor = vec!["_".repeat(side); side - 1].join(" ");
    let last_row = "W.__P_________G";
    maze_in("extended", &format!("{floor} {last_row:_<side$}"))
}

#[test]
fn a_level_begins_without_power_and_with_everyone_back_at_the_start() {
    let maze = maze_in("extended", "WWWWWWWWWWWWWW W..*P___G____W WWWWWWWWWWWWWW");
    let mut game = Game::new(&maze, &Rules::arcade(), 0);

    play(&mut game, "3.");

    assert_eq!(game.level(), 2);
    assert_eq!(game.power(), 0);
    assert_eq!(game.pills_left(), 3);
    assert_eq!(game.pacman().pos, maze.start());
    let ghost_cells: Vec<_> = game.ghosts().iter().map(|ghost| ghost.pos).collect();
    assert_eq!(ghost_cells, [maze.dens()[0]; 4]);
}

#[test]
fn under_turns_one_life_has_to_last_for_a_whole_set() {
    let mut game = game_of_set(&[ONE_PILL; 3], &Rules::turns());

    play(&mut game, "LL");

    assert_eq!(game.level(), 3);
    assert_eq!(game.lives(), 1);
    assert_eq!(game.status(), Status::Playing);
}

#[test]
fn a_maze_without_pills_is_won_on_the_first_level_except_in_survival() {
    assert_eq!(game_of_set(&["WPGW"], &Rules::turns()).status(), Status::Won);
    assert_eq!(game_of_set(&["WPGW"], &Rules::arcade()).status(), Status::Won);
    assert_eq!(game_of_set(&["WPGW"], &Rules::survival()).status(), Status::Playing);

    let arcade = game_of_set(&[NO_PILL], &Rules::arcade());
    assert_eq!(arcade.status(), Status::Won);
    assert_eq!(arcade.level(), 1);
    assert_eq!(arcade.lives(), 3);
}

#[test]
fn a_level_without_pills_is_passed_and_wins_only_if_it_is_the_last() {
    let mut game = game_of_set(&[NO_PILL, ONE_PILL, NO_PILL], &Rules::turns());
    assert_eq!(game.level(), 2);
    assert_eq!(game.status(), Status::Playing);

    play(&mut game, "L");
    assert_eq!(game.level(), 3);
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn survival_takes_only_the_first_maze_of_a_set() {
    let game = game_of_set(&[ONE_PILL, NO_PILL], &Rules::survival());
    assert_eq!(game.levels(), 1);
    assert_eq!(game.mazes().len(), 1);
    assert_eq!(game.maze().size(), maze(ONE_PILL).size());
    assert_eq!(game.pills_left(), 0);
}

#[test]
fn the_ghosts_patrol_is_known_ahead_for_one_maze_but_not_for_a_set() {
    // In a set it depends on when Pac-Man ends each level.
    assert!(Patrol::of(&game_of_set(&[ONE_PILL], &Rules::turns())).is_some());
    assert!(Patrol::of(&game_of_set(&[ONE_PILL; 2], &Rules::turns())).is_none());
}

#[test]
fn ghosts_find_their_way_in_each_large_maze_of_a_set() {
    let mut game = Game::of_set(&[open_room(150), open_room(170)], &Rules::arcade(), 0);
    play(&mut game, "3.");
    assert_eq!(game.level(), 2);
    assert!(game.effort() > 0, "the first maze is large enough to be searched");

    play(&mut game, "2.");

    let den = game.maze().dens()[0];
    let blinky = game.ghosts()[BLINKY].pos;
    assert_eq!(blinky.row(), den.row());
    assert_eq!(blinky.column(), den.column() - 2);
}
