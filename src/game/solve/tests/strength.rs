//! What the solver must win and prove within its default budgets.
//!
//! A worse heuristic gives no wrong answer, only a longer win or a missing proof, so only these
//! tests notice one. Each ceiling is about a tenth above the solver's result, which leaves room
//! for tuning.

use std::thread;

use super::{bundled, game, random_map, solved, turns_with, two_traps_and_a_room};
use crate::design::generate::Blueprint;
use crate::game::engine::Game;
use crate::game::maze::Maze;
use crate::game::rules::{Rules, Steering};
use crate::game::solve::{Effort, Verdict, solve};
use crate::map::grid::Size;
use crate::support::progress::Progress;
use crate::support::random::Random;

fn generated(width: usize, height: usize) -> Maze {
    let blueprint = Blueprint { size: Size::new(width, height), seed: 1, tunnels: 1 };
    Maze::new(&blueprint.generate().unwrap()).unwrap()
}

#[track_caller]
fn assert_won_within(ceiling: usize, maze: &Maze, rules: &Rules) {
    let steps = solved(&Game::new(maze, rules, 0), Effort::Par).steps();
    assert!(steps.is_some_and(|steps| steps <= ceiling), "{steps:?} steps, not {ceiling} or fewer");
}

#[test]
fn the_bundled_maps_get_a_short_par() {
    for (name, ceiling) in [("crossroads", 102), ("ladder", 154), ("rings", 370), ("torus", 510)] {
        assert_won_within(ceiling, &bundled(name), &Rules::turns());
    }
}

#[test]
fn large_mazes_get_a_short_par() {
    for (side, ceiling) in [(71, 3250), (101, 7300)] {
        assert_won_within(ceiling, &generated(side, side), &turns_with(1, Steering::Spot));
    }
}

#[test]
fn a_board_among_chasing_ghosts_gets_a_short_par_even_without_power() {
    let one_board = Rules::arcade().with_boards(1);
    assert_won_within(1230, &generated(45, 45), &one_board);
    assert_won_within(570, &Maze::built_in(), &one_board.without_power());
}

#[test]
fn without_ghosts_the_shortest_route_through_a_long_maze_is_proved() {
    for maze in [generated(21, 64), generated(64, 21), generated(45, 45)] {
        let solution = solved(&Game::new(&maze, &turns_with(0, Steering::Free), 0), Effort::Par);
        assert!(solution.is_shortest(), "{}: at least {}", maze.size(), solution.at_least);
    }
}

#[test]
fn cramped_maps_that_the_first_try_does_not_win_are_decided() {
    let verdict = |map| solved(&game(map), Effort::Verdict(1)).verdict;
    for map in [
        "..WWWW .WG... W...W. .W.WWW .P.*W. WWWWWW",
        "W.W.WWW .*..WWW ..W.W.W PWW...W .GWW..W WWWWWWW",
    ] {
        assert!(matches!(verdict(map), Verdict::Yes(_)), "{map}");
    }
    for map in [
        "..WWWW P.*... .W.WW. WWG.W. ..WW.. WWWWWW",
        "..WW.. WWWWW. ...*.. WW...W .WP.WG",
        "..WWWG W.W*.. .WW... .P.WWW W....W WWWWWW",
    ] {
        assert!(matches!(verdict(map), Verdict::No(..)), "{map}");
    }
}

#[test]
fn a_search_that_is_cancelled_after_its_first_win_stops_and_returns_that_win() {
    let (start, progress) = (Game::new(&Maze::built_in(), &Rules::turns(), 0), Progress::default());
    thread::scope(|scope| {
        // Left to run, this search would work for a long time and find a shorter win.
        let search = scope.spawn(|| solve(&start, Effort::Shortest(20), &progress).unwrap());
        while progress.bounds().best.is_none() && !search.is_finished() {
            thread::yield_now();
        }
        let first_win = progress.bounds().best.unwrap();
        progress.cancel();
        assert_eq!(search.join().unwrap().steps(), Some(first_win));
    });
}

#[test]
fn on_maps_of_25_open_cells_the_shortest_win_is_proved() {
    let mut random = Random::new(6);
    let maps =
        std::iter::repeat_with(|| random_map("PG*......................WWWWW", 6, &mut random));
    for ((map, maze), effort) in maps.flatten().zip([Effort::Par, Effort::Shortest(1)].repeat(2)) {
        let solution = solved(&Game::new(&maze, &Rules::turns(), 0), effort);
        assert!(solution.is_shortest() || matches!(solution.verdict, Verdict::No(..)), "{map}");
    }
}

#[test]
fn a_verdict_on_the_built_in_maze_comes_with_a_short_win_and_a_close_bound() {
    let solution = solved(&Game::new(&Maze::built_in(), &Rules::turns(), 0), Effort::Verdict(1));
    let steps = solution.steps().unwrap();
    assert!(steps <= 520 && (370..steps).contains(&solution.at_least), "{solution:?}");
}

#[test]
fn no_is_proved_where_the_pills_are_too_many_to_try_every_game() {
    let solution = solved(&two_traps_and_a_room(), Effort::Par);
    let Verdict::No(_, pills) = &solution.verdict else {
        panic!("{solution:?}");
    };
    assert!(pills.len() <= 2 && pills.iter().all(|pos| pos.row() == 2), "{pills:?}");
}

#[test]
fn one_pill_more_than_the_exact_search_takes_is_left_to_the_beams() {
    let start = game(
        "WWWWWWWWWWWWWWW W*....W.W....*W W.W.W.....W.W.W W...W.WGW.W...W W.W.W.WWW.W.W.W \
         W.............W W.WW.W.W.W.WW.W W......P......W WWWWWWWWWWWWWWW",
    );
    let solution = solved(&start, Effort::Shortest(1));
    assert_eq!(start.pills_left(), 65);
    assert!(solution.steps().is_some_and(|steps| (solution.at_least..=120).contains(&steps)));
}

#[test]
fn asking_for_the_shortest_win_improves_on_a_mere_verdict() {
    let start = Game::new(&Maze::built_in(), &Rules::turns(), 0);
    let steps = |effort| solved(&start, effort).steps().unwrap();
    let (first, best) = (steps(Effort::Verdict(1)), steps(Effort::Shortest(1)));
    assert!(best < first && best <= 460, "{first} and then {best}");
}
