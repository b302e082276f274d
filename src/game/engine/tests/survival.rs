//! The rule set `survival`: the score, reappearing, the clover and the ghosts' delay.

use std::collections::BTreeSet;

use super::play;
use crate::game::engine::{Game, Input, Shown, Status};
use crate::game::maze::Maze;
use crate::game::rules::Rules;
use crate::map::grid::Pos;
use crate::testing::maze;

fn without_ghosts(map: &str, seed: u64) -> Game {
    let rules = Rules { ghost_count: Some(0), ..Rules::survival() };
    Game::new(&maze(map), &rules, seed)
}

#[test]
fn each_move_scores_1_and_the_clover_of_step_10_000_scores_100() {
    let mut game = without_ghosts("WWWWWW WP*WGW WWWWWW", 0);

    // 9,999 steps, with two moves: the second `R` runs into a wall.
    play(&mut game, "RRL9996.");
    assert_eq!(game.score(), 2);
    assert_eq!(game.power(), 0, "a power pill is bare floor");
    assert_eq!(game.clover(), None);

    play(&mut game, ".");
    assert_eq!(game.shown(Pos::new(2, 1)), Shown::Clover);

    // Pac-Man takes the clover, and gives up his three lives.
    play(&mut game, "R3X");
    assert_eq!(game.score(), 3 + 100);
    assert_eq!(game.clover(), None);
    assert_eq!(game.status(), Status::Lost);
}

#[test]
fn pacman_reappears_on_any_cell_that_he_can_reach_and_that_holds_no_ghost() {
    let maze = maze("WWWWWWWW WP.G.W.W WWWWWWWW");
    let mut columns = BTreeSet::new();
    for seed in 0..40 {
        let mut game = Game::new(&maze, &Rules::survival(), seed);
        game.step(Input::GiveUp);
        columns.insert(game.pacman().pos.column());
    }
    assert_eq!(columns, [2, 3, 5].into());
}

#[test]
fn pacman_is_still_shown_after_giving_up_his_last_life() {
    let mut game = without_ghosts("WP.GW", 0);

    play(&mut game, "3X");

    assert_eq!(game.status(), Status::Lost);
    assert_eq!(game.captor(), None);
    assert_eq!(game.shown(game.pacman().pos), Shown::Pacman);
}

#[test]
fn the_clover_grows_on_another_cell_and_waits_for_pacman() {
    for seed in 0..8 {
        let mut game = without_ghosts("WWWWWW WP.WGW WWWWWW", seed);

        play(&mut game, "10005.");

        assert_eq!(game.clover(), Some(Pos::new(2, 1)), "seed {seed}");
        assert_eq!(game.score(), 0, "seed {seed}");
    }
}

#[test]
fn ghosts_move_once_in_300_ms_unless_told_otherwise() {
    let mut game = Game::new(&Maze::built_in(), &Rules::survival(), 0);

    let mut steps_with_a_move = Vec::new();
    for step in 1..=60 {
        let before = game.ghosts()[0].pos;
        game.step(Input::Wait);
        if game.ghosts()[0].pos != before {
            steps_with_a_move.push(step);
        }
    }

    // A step takes 20 ms.
    assert_eq!(steps_with_a_move, [15, 30, 45, 60]);
}

#[test]
fn only_turns_has_no_score() {
    assert!(!Rules::turns().has_score());
    assert!(Rules::arcade().has_score());
    assert!(Rules::survival().has_score());
}
