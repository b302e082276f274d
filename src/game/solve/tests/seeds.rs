//! Skipping seeds that cannot be won.

use super::{TWO_TRAPS, bundled, game, small_games, solved, turns_with};
use crate::game::engine::Game;
use crate::game::maze::Maze;
use crate::game::rules::{Rules, Steering};
use crate::game::solve::{Effort, Verdict, playable_seed};
use crate::testing::maze;

const UNITS: usize = 1_500_000;

fn is_lost(start: &Game) -> bool {
    matches!(solved(start, Effort::Verdict(1)).verdict, Verdict::No(..))
}

#[test]
fn the_seeds_that_are_picked_for_the_puzzles_can_be_won() {
    let mut passed_over = 0;
    for name in ["1-hook", "2-two-bites", "3-cellar", "4-sentry", "5-spiral"] {
        let maze = bundled(&format!("puzzles/{name}"));
        for seed in 0..30 {
            let start = Game::new(&maze, &Rules::turns(), seed);
            let picked = playable_seed(&start, UNITS).unwrap();
            let solution = solved(&start.restarted(picked), Effort::Verdict(1));
            assert!(solution.win().is_some(), "{name}: {picked} for {seed}");
            passed_over += usize::from(picked != seed);
        }
    }
    assert!(passed_over > 10, "{passed_over}");
}

#[test]
fn on_small_maps_just_the_lost_seeds_are_passed_over() {
    let mut passed_over = 0;
    for (name, start) in small_games(150) {
        let picked = playable_seed(&start, UNITS);
        assert_eq!(picked != Some(start.seed()), is_lost(&start), "{name}");
        passed_over += usize::from(picked != Some(start.seed()));
    }
    assert!(passed_over > 3, "{passed_over}");
}

#[test]
fn a_map_that_no_seed_wins_is_given_up_on() {
    // Pac-Man can never pass the ghosts, so only the budget ends the search for a seed.
    let blocked = Game::new(&maze("WWWWWWW WP.G..W WWWWWWW"), &turns_with(16, Steering::Spot), 0);
    assert_eq!(playable_seed(&blocked, UNITS), None);

    assert_eq!(playable_seed(&game(TWO_TRAPS), UNITS), None);
    assert_eq!(playable_seed(&game("WWWWWWW WP.GW.W WWWWWWW"), UNITS), None);
}

#[test]
fn the_seed_is_kept_where_nothing_quick_can_be_proved() {
    for rules in [Rules::turns(), Rules::arcade(), Rules::survival()] {
        assert_eq!(playable_seed(&Game::new(&Maze::built_in(), &rules, 7), UNITS), Some(7));
    }
}
