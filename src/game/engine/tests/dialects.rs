//! Floor, doors, several dens and edges that stop.

use super::{play, turns_with_ghosts, wait_until_caught};
use crate::game::engine::{Game, Input, Status};
use crate::game::rules::{RuleSet, Rules};
use crate::map::grid::Pos;
use crate::testing::maze_in;

/// A door lies between the den and Pac-Man.
const WITH_DOOR: &str = "WWWWWWW WGD_P.W WWWWWWW";
const DOOR: Pos = Pos::new(2, 1);

fn game_in(dialect: &str, map: &str, rules: &Rules) -> Game {
    Game::new(&maze_in(dialect, map), rules, 0)
}

/// The `x` of each ghost.
fn ghost_xs(game: &Game) -> Vec<usize> {
    game.ghosts().iter().map(|ghost| ghost.pos.x).collect()
}

#[test]
fn a_door_stops_pacman() {
    let mut game = game_in("extended", WITH_DOOR, &turns_with_ghosts(0));

    play(&mut game, "5L");

    assert_eq!(game.pacman().pos, Pos::new(DOOR.x + 1, DOOR.y));
    assert_eq!(game.status(), Status::Playing);
}

#[test]
fn a_door_lets_ghosts_through_under_all_rules() {
    for rule_set in RuleSet::all_built_in() {
        let mut game = Game::new(&maze_in("extended", WITH_DOOR), &rule_set.rules, 1);

        let mut xs_visited = Vec::new();
        for _ in 0..500 {
            game.step(Input::Wait);
            xs_visited.extend(ghost_xs(&game));
        }

        assert!(xs_visited.iter().any(|x| *x > DOOR.x), "{rule_set:?}");
    }
}

#[test]
fn ghosts_are_dealt_round_the_starts() {
    let map = "WWWWWWWW WGG_G.PW WWWWWWWW";
    assert_eq!(ghost_xs(&game_in("extended", map, &Rules::turns())), [1, 2, 4]);
    assert_eq!(ghost_xs(&game_in("extended", map, &turns_with_ghosts(5))), [1, 2, 4, 1, 2]);
}

#[test]
fn the_dialect_decides_how_many_ghosts_one_start_or_none_brings() {
    let cases = [
        ("extended", "WWWWW WG.PW WWWWW", 4),
        ("berkeley", "%%%%% %G.P% %%%%%", 1),
        ("jpacman", "##### #..P# #####", 0),
    ];
    for (dialect, map, ghosts) in cases {
        assert_eq!(game_in(dialect, map, &Rules::turns()).ghosts().len(), ghosts, "{dialect}");
    }
}

#[test]
fn after_a_capture_each_ghost_returns_to_its_own_start() {
    let mut game = game_in("extended", "WWWWWWWWW WG__P__GW W.WWWWWWW WWWWWWWWW", &Rules::arcade());

    wait_until_caught(&mut game);

    assert_eq!(ghost_xs(&game), [1, 7, 1, 7]);
}

#[test]
fn an_edge_that_stops_is_a_wall() {
    // Berkeley's edges stop, and JPacman's wrap.
    for (dialect, map, x) in [("berkeley", "%%%% P... %%%%", 0), ("jpacman", "#### P... ####", 3)] {
        let mut game = game_in(dialect, map, &turns_with_ghosts(0));

        play(&mut game, "L");

        assert_eq!(game.pacman().pos.x, x, "{dialect}");
    }
}

#[test]
fn an_optional_power_pill_gives_power_once_and_does_not_count_towards_the_win() {
    let map = "%%%%%%%% %..oPo.% %%%%%%%%";
    let mut game = game_in("berkeley", map, &Rules::turns());
    assert_eq!(game.pills_left(), 3);

    play(&mut game, "L");
    assert_eq!((game.power(), game.pills_left()), (10, 3));
    assert_eq!(game.pill_at(Pos::new(3, 1)), None);
    play(&mut game, "2L3R");
    assert_eq!((game.power(), game.pills_left()), (5, 1));
}

#[test]
fn the_last_ordinary_pill_clears_the_board_and_optional_power_pills_are_laid_again() {
    let mut game = game_in("berkeley", "%%%%%%%% %.oPo%G% %%%%%%%%", &Rules::arcade());

    play(&mut game, "2L");

    assert_eq!((game.level(), game.score()), (2, 520));
    assert_eq!(game.all_pills().len(), 3);
}
