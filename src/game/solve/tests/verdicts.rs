//! What a solution says: its reasons, its pills, and the win that it keeps.

use super::{NEEDS_POWER, TWO_TRAPS, game, solved, turns_with};
use crate::game::engine::Game;
use crate::game::maze::Maze;
use crate::game::rules::{Rules, Steering};
use crate::game::solve::{Effort, Reason, Solution, Verdict, solve};
use crate::map::grid::Pos;
use crate::support::progress::Progress;
use crate::testing::{maze, maze_in};

/// Why `map` cannot be won, and the pills that are named with that.
#[track_caller]
fn why_not(map: &str, rules: &Rules) -> (Reason, Vec<Pos>) {
    match solved(&Game::new(&maze(map), rules, 0), Effort::Par).verdict {
        Verdict::No(reason, pills) => (reason, pills.iter().collect()),
        verdict => panic!("{verdict:?}"),
    }
}

#[test]
fn a_power_pill_is_saved_for_when_it_is_needed() {
    assert!(solved(&game(NEEDS_POWER), Effort::Par).is_shortest());

    let without_power = Game::new(&maze(NEEDS_POWER), &Rules::turns().without_power(), 0);
    assert!(matches!(solved(&without_power, Effort::Par).verdict, Verdict::No(..)));
}

#[test]
fn no_is_certain_where_pacman_can_wait_for_ever_and_names_the_pills() {
    let ends = vec![Pos::new(2, 1), Pos::new(7, 1)];
    assert_eq!(why_not(TWO_TRAPS, &Rules::turns()), (Reason::CannotBeEaten, ends));
}

#[test]
fn pills_behind_a_wall_are_out_of_reach() {
    let reason = why_not("WWWWWWW WP.GW.W WWWWWWW", &Rules::arcade());
    assert_eq!(reason, (Reason::OutOfReach, vec![Pos::new(5, 1)]));
}

#[test]
fn a_crowd_that_pacman_cannot_escape_is_a_certain_capture() {
    let (reason, _) = why_not("WWWWWWW WP.G..W WWWWWWW", &turns_with(16, Steering::Spot));
    assert_eq!(reason, Reason::CaughtBy(2));
}

#[test]
fn only_moves_that_win_are_kept_and_only_the_shortest() {
    let start = game("WWWWWWW W..PWGW WWWWWWW");
    let mut solution = Solution::unknown(&start);
    let mut offer = |moves: &str| {
        solution.offer(&start, moves.parse().unwrap());
        solution.clone()
    };
    let win = |moves: &str| Verdict::Yes(moves.parse().unwrap());

    let half_way = offer("L");
    assert_eq!(half_way.steps(), None);
    assert_eq!(half_way.stuck().len(), 1);

    let slow = offer("3.2L");
    assert_eq!(slow.verdict, win("3.2L"));
    assert!(slow.stuck().is_empty());

    assert_eq!(offer("L.L9R").verdict, win("L.L"), "moves after the win are dropped");
    assert_eq!(offer("4.2L").verdict, win("L.L"), "a longer win changes nothing");
    assert_eq!(offer(".2L").verdict, win("L.L"), "nor does one as long");
}

#[test]
fn of_the_tries_that_fail_the_first_to_leave_fewest_pills_is_kept() {
    let start = Game::new(&maze("WWWWWWWW W..P.WGW WWWWWWWW"), &turns_with(0, Steering::Free), 0);
    let mut solution = Solution::unknown(&start);
    for moves in ["R", "L", "."] {
        solution.offer(&start, moves.parse().unwrap());
    }
    assert_eq!(solution.stuck().iter().collect::<Vec<_>>(), [Pos::new(1, 1), Pos::new(2, 1)]);
}

#[test]
fn whoever_watches_the_search_is_told_the_bound_and_the_best_win() {
    let progress = Progress::default();
    for effort in [Effort::Verdict(1), Effort::Par] {
        let solution = solve(&game(NEEDS_POWER), effort, &progress).unwrap();
        assert_eq!(progress.bounds().at_least, solution.at_least, "{effort:?}");
        assert_eq!(progress.bounds().best, solution.steps(), "{effort:?}");
    }
}

#[test]
fn a_search_that_is_called_off_claims_nothing() {
    /// The length of a win that is known.
    const A_WIN: usize = 432;
    let (start, progress) = (Game::new(&Maze::built_in(), &Rules::turns(), 0), Progress::default());
    progress.cancel();
    let solution = solve(&start, Effort::Shortest(1), &progress).unwrap();
    assert!(matches!(solution.verdict, Verdict::Unknown(_)));
    assert!(solution.at_least < A_WIN);
}

#[test]
fn a_map_without_pills_is_won_at_once() {
    let room = format!("PG{} {}", "_".repeat(20), vec!["_".repeat(22); 21].join(" "));
    for map in ["PG", "WWWWWWWW WP____GW WWWWWWWW", &room] {
        for rules in [Rules::turns(), Rules::arcade()] {
            let solution = solved(&Game::new(&maze_in("extended", map), &rules, 0), Effort::Par);
            assert_eq!(solution.steps(), Some(0), "{map}");
            assert_eq!(solution.at_least, 0, "{map}");
        }
    }
}

#[test]
fn a_game_that_cannot_be_won_by_its_rules_is_not_searched() {
    let start = Game::new(&Maze::built_in(), &Rules::survival(), 0);
    assert_eq!(solve(&start, Effort::Par, &Progress::default()), None);
}
