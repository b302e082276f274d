//! What the solver is expected to win and to prove, as `docs/solver.md` has it.

use super::{game, random_map, solved, two_traps_and_a_room};
use crate::game::engine::{Game, Rules};
use crate::game::maze::Maze;
use crate::game::solve::{Effort, Verdict};
use crate::support::random::Random;

#[test]
fn on_maps_of_twenty_open_cells_the_shortest_win_is_proved() {
    let mut random = Random::new(6);
    let maps = std::iter::repeat_with(|| random_map("PG*.................WWWWW", 5, &mut random));
    for ((map, maze), effort) in maps.flatten().zip([Effort::Par, Effort::Shortest(1)].repeat(3)) {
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
