//! Each method by itself. In a whole run, a win that was found first would hide a false claim.

use super::{corridor_of, shortest_win, small_games, turns_with};
use crate::game::engine::{Game, Status};
use crate::game::maze::Maze;
use crate::game::rules::{Rules, Steering};
use crate::game::solve::world::{Meal, Timetable};
use crate::game::solve::{Budget, LEGS, SearchEnd, World, beam, exact, legs, refute, tour, turns};
use crate::support::progress::Progress;
use crate::support::random::Random;

/// Ample for a game of twelve cells.
const UNITS: usize = 300_000;

#[test]
fn no_method_by_itself_claims_too_much() {
    let progress = Progress::default();
    let budget = || Budget::new(UNITS, &progress);
    let mut refuted = 0;
    for (name, start) in small_games(500) {
        let (world, maze) = (World::of(&start).unwrap(), start.maze());
        let refutation = refute::search(&world, &world.pills[..2], &mut budget());
        refuted += usize::from(refutation.is_some());
        let Some(shortest) = shortest_win(&start) else {
            continue;
        };
        assert!(refutation.is_none(), "refutation: {name}");

        let turns = if world.steering == Steering::Spot { turns::to_clear(maze) } else { 0 };
        assert!(tour::shortest(maze, &mut budget()).at_least + turns <= shortest, "tour: {name}");

        // With a win only one step longer to beat, any bound that is too high loses the shortest.
        for to_beat in [None, Some(shortest + 1)] {
            let exact::ExactResult::Shortest(moves) = exact::search(&world, to_beat, &mut budget())
            else {
                panic!("exact search: {name}");
            };
            assert_eq!(moves.0.len(), shortest, "exact search: {name}");
        }

        let no_urgency = world.graph.filled(0);
        let SearchEnd::Won(moves) = beam::search(&world, 400, &no_urgency, &mut budget()) else {
            panic!("beam: {name}");
        };
        assert_eq!(start.after(&moves).status(), Status::Won, "beam: {name}");
    }
    assert!(refuted > 10, "{refuted}");
}

#[test]
fn an_exact_search_that_is_cut_short_keeps_a_true_bound() {
    let progress = Progress::default();
    let mut cut_short = 0;
    for (name, start) in small_games(100) {
        let (world, Some(shortest)) = (World::of(&start).unwrap(), shortest_win(&start)) else {
            continue;
        };
        for units in [0, 100, 200, 400] {
            let finding = exact::search(&world, None, &mut Budget::new(units, &progress));
            if let exact::ExactResult::AtLeast(steps) = finding {
                assert!(steps <= shortest, "{units} units: {name}");
                cut_short += usize::from(steps > 0);
            }
        }
    }
    assert!(cut_short > 20, "{cut_short}");
}

#[test]
fn going_pill_by_pill_wins_the_arcade() {
    let start = Game::new(&Maze::built_in(), &Rules::arcade(), 0);
    let progress = Progress::default();
    let SearchEnd::Won(moves) = legs::search(&start, &mut Budget::new(LEGS, &progress)) else {
        panic!("the search was stuck");
    };
    assert_eq!(start.after(&moves).status(), Status::Won);
}

#[test]
fn a_budget_can_be_spent_to_its_last_unit_and_is_empty_after_a_refusal() {
    let progress = Progress::default();
    assert_eq!(Budget::new(5, &progress).spend(5), Some(()));

    let mut budget = Budget::new(5, &progress);
    assert_eq!(budget.spend(6), None);
    assert_eq!(budget.left(), 0);
}

#[test]
fn the_solvers_own_step_keeps_to_the_engines() {
    let mut random = Random::new(9);
    for (name, start) in small_games(300) {
        let world = World::of(&start).unwrap();
        let mut timetable = Timetable::new(&world);
        let (mut game, mut pacman) = (start.clone(), world.first_pacman());
        while game.status() == Status::Playing && game.steps() < 40 {
            let moves: Vec<_> = world.moves(pacman.stance).collect();
            let (input, stance) = moves[random.below(moves.len())];
            let meal = match game.pill_at(world.graph.pos(stance.node)) {
                None => Meal::Nothing,
                Some(_) if game.pills_left() == 1 => Meal::LastPill,
                Some(_) => Meal::Pill,
            };
            let next = world.step(pacman, stance, meal, timetable.around(game.steps() as usize));
            game.step(input);

            assert_eq!(next.is_none(), game.status() == Status::Lost, "{name}");
            if let Some(next) = next.filter(|_| game.status() == Status::Playing) {
                assert_eq!(world.graph.pos(next.stance.node), game.pacman().pos, "{name}");
                assert_eq!(next.power, game.power(), "{name}");
                pacman = next;
            }
        }
    }
}

#[test]
fn small_states_hold_neither_gliding_nor_a_seventeenth_ghost() {
    let has_world = |rules| World::of(&Game::new(&Maze::built_in(), &rules, 0)).is_some();
    assert!(has_world(turns_with(16, Steering::Spot)));
    assert!(!has_world(turns_with(17, Steering::Spot)));
    assert!(!has_world(Rules { turning: Steering::Glide, ..Rules::turns() }));
}

#[test]
fn going_pill_by_pill_leaves_no_more_pills_for_a_larger_budget() {
    let (start, progress) = (corridor_of(40), Progress::default());
    let mut fewest = 40;
    for units in 0..200 {
        let left = match legs::search(&start, &mut Budget::new(units, &progress)) {
            SearchEnd::Won(_) => 0,
            SearchEnd::Stuck(pills) => pills.len(),
        };
        assert!(left <= fewest, "{units} units");
        fewest = left;
    }
    assert!(fewest < 40);
}
