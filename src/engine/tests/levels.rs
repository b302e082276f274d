//! From one level to the next, and sets of mazes.

use super::play;
use crate::engine::{Game, Input, Patrol, Rules, Status};
use crate::testing::{maze, maze_in};

const ONE_PILL: &str = "W.PWGW";
const NO_PILL: &str = "WPWGW";

fn set(maps: &[&str], rules: &Rules) -> Game {
    Game::of_set(&maps.iter().map(|map| maze(map)).collect::<Vec<_>>(), rules, 0)
}

#[test]
fn a_level_begins_without_power_and_with_everyone_back_at_the_start() {
    let maze = maze_in("extended", "WWWWWWWWWWWWWW W..*P___G____W WWWWWWWWWWWWWW");
    let mut game = Game::new(&maze, &Rules::arcade(), 0);
    play(&mut game, "3.");
    assert_eq!((game.level(), game.power(), game.pills_left()), (2, 0, 3));
    assert_eq!(game.pacman().pos, maze.start());
    let ghosts: Vec<_> = game.ghosts().iter().map(|ghost| ghost.pos).collect();
    assert_eq!(ghosts, [maze.dens()[0]; 4]);
}

#[test]
fn under_turns_one_life_has_to_last_for_a_whole_set() {
    let mut game = set(&[ONE_PILL; 3], &Rules::turns());
    play(&mut game, "LL");
    assert_eq!((game.level(), game.lives(), game.status()), (3, 1, Status::Playing));
}

#[test]
fn a_level_without_pills_is_passed_and_wins_only_if_it_is_the_last() {
    let mut game = set(&[NO_PILL, ONE_PILL, NO_PILL], &Rules::turns());
    assert_eq!((game.level(), game.status()), (2, Status::Playing));
    play(&mut game, "L");
    assert_eq!((game.level(), game.status()), (3, Status::Won));
    let alone = set(&[NO_PILL], &Rules::arcade());
    assert_eq!((alone.level(), alone.lives(), alone.status()), (1, 3, Status::Won));
}

#[test]
fn survival_takes_only_the_first_maze_of_a_set() {
    let game = set(&[ONE_PILL, NO_PILL], &Rules::survival());
    assert_eq!((game.levels(), game.mazes().len(), game.pills_left()), (1, 1, 0));
}

#[test]
fn the_ghosts_ways_are_not_known_ahead_where_he_decides_when_a_level_ends() {
    assert!(Patrol::of(&set(&[ONE_PILL], &Rules::turns())).is_some());
    assert!(Patrol::of(&set(&[ONE_PILL; 2], &Rules::turns())).is_none());
}

#[test]
fn ghosts_find_their_way_in_each_large_maze_of_a_set() {
    let room = |side: usize| {
        let floor = vec!["_".repeat(side); side - 1].join(" ");
        maze_in("extended", &format!("{floor} W.__P{:_<1$}", "_________G", side - 5))
    };
    let mut game = Game::of_set(&[room(150), room(170)], &Rules::arcade(), 0);
    play(&mut game, "3.");
    assert!(game.level() == 2 && game.effort() > 0);
    game.step(Input::Wait);
    game.step(Input::Wait);
    let (den, blinky) = (game.maze().dens()[0], game.ghosts()[0].pos);
    assert_eq!((blinky.row(), blinky.column()), (den.row(), den.column() - 2));
}
