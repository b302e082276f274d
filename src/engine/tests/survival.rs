//! Reappearing, the clover and the ghosts' delay.

use std::collections::BTreeSet;

use super::play;
use crate::engine::{Game, Input, RuleSet, Rules, Setup, Shown, Status};
use crate::maze::Maze;
use crate::testing::maze;

fn alone(map: &str, seed: u64) -> Game {
    Game::new(&maze(map), &Setup { ghosts: Some(0), ..Setup::new(RuleSet::Survival) }.rules(), seed)
}

#[test]
fn he_reappears_on_any_cell_that_he_can_reach_and_that_holds_no_ghost() {
    let maze = maze("WWWWWWWW WP.G.W.W WWWWWWWW");
    let column = |seed| {
        let mut game = Game::new(&maze, &Rules::survival(), seed);
        game.step(Input::GiveUp);
        game.pacman().pos.column()
    };
    assert_eq!((0..40).map(column).collect::<BTreeSet<_>>(), [2, 3, 5].into());
}

#[test]
fn he_is_still_shown_after_giving_up_his_last_life() {
    let mut game = alone("WP.GW", 0);
    play(&mut game, "3X");
    assert_eq!((game.status(), game.captor()), (Status::Lost, None));
    assert_eq!(game.shown(game.pacman().pos), Shown::Pacman);
}

#[test]
fn the_clover_grows_on_another_cell_and_waits_for_him() {
    for seed in 0..8 {
        let mut game = alone("WWWWWW WP.WGW WWWWWW", seed);
        play(&mut game, "10005.");
        assert_eq!((game.clover().map(|pos| pos.column()), game.score()), (Some(3), 0));
    }
}

#[test]
fn ghosts_move_once_in_300_ms_unless_told_otherwise() {
    let mut game = Game::new(&Maze::built_in(), &Rules::survival(), 0);
    let moves = |_: &u64| {
        let before = game.ghosts()[0].pos;
        game.step(Input::Wait);
        game.ghosts()[0].pos != before
    };
    assert_eq!((1..=60).filter(moves).collect::<Vec<_>>(), [15, 30, 45, 60]);
}

#[test]
fn only_turns_has_no_score() {
    let rules = [Rules::turns(), Rules::arcade(), Rules::survival()];
    assert_eq!(rules.map(|rules| rules.has_score()), [false, true, true]);
}
