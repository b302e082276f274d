//! Floor, doors, several dens and edges that stop.

use super::*;
use crate::testing::{read, rows};

fn game(dialect: &str, map: &str, setup: &Setup, seed: u64) -> Game {
    Game::new(&Maze::new(&read(dialect, &rows(map))).unwrap(), &setup.rules(), seed)
}

fn ghost_columns(game: &Game) -> Vec<usize> {
    game.ghosts.iter().map(|ghost| ghost.pos.x).collect()
}

#[test]
fn a_door_stops_pacman_and_lets_ghosts_through_under_all_rules() {
    let map = "WWWWWWW WGD_P.W WWWWWWW";
    let mut alone = game("extended", map, &turns(0), 0);
    play(&mut alone, "5L");
    assert_eq!((alone.pacman.pos, alone.status()), (Pos::new(3, 1), Status::Playing));
    for rules in RuleSet::all() {
        let mut game = game("extended", map, &Setup::new(rules), 1);
        let step_and_look = |_| {
            game.step(Input::Wait);
            ghost_columns(&game).iter().any(|column| *column > 2)
        };
        assert!((0..500).any(step_and_look), "{rules:?}");
    }
}

#[test]
fn ghosts_are_dealt_round_the_starts_and_turns_has_one_for_each() {
    let (map, by_map) = ("WWWWWWWW WGG_G.PW WWWWWWWW", Setup::new(RuleSet::Turns));
    assert_eq!(ghost_columns(&game("extended", map, &by_map, 0)), [1, 2, 4]);
    assert_eq!(ghost_columns(&game("extended", map, &turns(5), 0)), [1, 2, 4, 1, 2]);
    assert_eq!(game("extended", "WWWWW WG.PW WWWWW", &by_map, 0).ghosts.len(), 4);
    assert_eq!(game("berkeley", "%%%%% %G.P% %%%%%", &by_map, 0).ghosts.len(), 1);
    assert_eq!(game("jpacman", "##### #..P# #####", &by_map, 0).ghosts.len(), 0);
}

#[test]
fn after_a_capture_each_ghost_returns_to_its_own_start() {
    let mut game = game(
        "extended",
        "WWWWWWWWW WG__P__GW W.WWWWWWW WWWWWWWWW",
        &Setup::new(RuleSet::Arcade),
        0,
    );
    let lives = game.lives();
    while game.lives() == lives {
        game.step(Input::Wait);
    }
    assert_eq!(ghost_columns(&game), [1, 7, 1, 7]);
}

#[test]
fn an_edge_that_stops_is_a_wall() {
    for (dialect, map, column) in
        [("berkeley", "%%%% P... %%%%", 0), ("jpacman", "#### P... ####", 3)]
    {
        let mut game = game(dialect, map, &turns(0), 0);
        play(&mut game, "L");
        assert_eq!(game.pacman.pos.x, column, "{dialect}");
    }
}
