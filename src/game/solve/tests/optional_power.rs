//! Dialects whose power pills need not be eaten, checked against brute force on the engine.

use super::{LONGEST_TRIED, NEEDS_POWER, random_map, shortest_win, solved};
use crate::game::engine::{Game, Status};
use crate::game::maze::Maze;
use crate::game::rules::{Rules, Steering};
use crate::game::solve::world::World;
use crate::game::solve::{Budget, Effort, SearchEnd, Verdict, beam, refute};
use crate::support::progress::Progress;
use crate::support::random::Random;
use crate::testing::rows;
use crate::{Dialect, Draft};

fn with_optional_power(map: &str) -> Maze {
    let settings = "[dialects.own]\nwall=['W']\npill=['.']\npower=['*']\nfloor=['_']\n\
        pacman=['P']\nghost=['G']\npower-needed=false";
    let dialect = Dialect::from_settings(settings, "own").unwrap();
    Maze::new(&Draft::all_in(rows(map), &dialect)[0]).unwrap()
}

/// Small games in which power is short, so that eating a power pill twice would often help.
fn small_games(tries: u64) -> Vec<(String, Game)> {
    let mut random = Random::new(7);
    let mut games = Vec::new();
    for seed in 0..tries {
        let tiles = ["PG**....WWWW", "PG*...__WWWW", "PG***..WWWWW"][random.below(3)];
        let Some((map, _)) = random_map(tiles, 4, &mut random) else {
            continue;
        };
        let turning = [Steering::Spot, Steering::Free][random.below(2)];
        let power_steps = [0, 1, 3, 10][random.below(4)];
        let keys = format!("power-time = {power_steps}; ghost-count = {}", 1 + random.below(6));
        let rules = Rules { turning, ..super::rules("turns", &keys) };
        let name = format!("{map} {rules:?} {seed}");
        games.push((name, Game::new(&with_optional_power(&map), &rules, seed)));
    }
    games
}

#[test]
fn verdicts_and_bounds_are_those_of_brute_force() {
    let (mut lost, mut won_with_power_left, mut won_only_with_power) = (0, 0, 0);
    for (name, start) in small_games(500) {
        let (shortest, solution) = (shortest_win(&start), solved(&start, Effort::Par));
        assert_eq!(solution.steps().filter(|steps| *steps <= LONGEST_TRIED), shortest, "{name}");
        match &solution.verdict {
            Verdict::Yes(moves) => {
                assert!(solution.is_shortest(), "{name}");
                let end = start.clone().after(moves);
                won_with_power_left += usize::from(!end.optional_power().is_empty());
                let powerless = start.rules().clone().without_power();
                let powerless = Game::new(start.maze(), &powerless, start.seed());
                won_only_with_power += usize::from(shortest_win(&powerless).is_none());
            }
            Verdict::No(_, pills) => {
                assert!(pills.is_subset_of(start.pills()), "{name}");
                lost += 1;
            }
            Verdict::Unknown(_) => panic!("undecided: {name}"),
        }
    }
    let counts = [lost, won_with_power_left, won_only_with_power];
    assert!(counts.iter().all(|count| *count >= 5), "{counts:?}");
}

#[test]
fn a_beam_wins_only_real_games_and_a_refutation_rules_out_only_lost_ones() {
    let (mut won, mut refuted) = (0, 0);
    let progress = Progress::default();
    for (name, start) in small_games(300) {
        let world = World::of(&start).unwrap();
        let budget = &mut Budget::new(1_000_000, &progress);
        if let SearchEnd::Won(moves) = beam::search(&world, 24, &world.graph.filled(0), budget) {
            assert_eq!(start.clone().after(&moves).status(), Status::Won, "{name}");
            won += 1;
        }
        if refute::search(&world, &world.pills, budget).is_some() {
            assert_eq!(shortest_win(&start), None, "{name}");
            refuted += 1;
        }
    }
    assert!(won > 50 && refuted > 3, "{won} won, {refuted} refuted");
}

#[test]
fn the_bound_holds_where_ghosts_chase_pacman() {
    let rules = Rules { levels: 2, ..Rules::arcade() };
    let mut random = Random::new(2);
    let mut compared = 0;
    for seed in 0..20 {
        if let Some((map, _)) = random_map("PG*..W", 3, &mut random) {
            let start = Game::new(&with_optional_power(&map), &rules, seed);
            let solution = solved(&start, Effort::Par);
            if let Some(shortest) = shortest_win(&start) {
                assert!(solution.at_least <= shortest, "{map}");
                assert!(solution.win().is_some(), "{map}");
                compared += 1;
            }
        }
    }
    assert!(compared > 5, "{compared}");
}

#[test]
fn an_optional_power_pill_is_fetched_when_there_is_no_other_way_to_win() {
    let start = Game::new(&with_optional_power(NEEDS_POWER), &Rules::turns(), 0);
    let solution = solved(&start, Effort::Par);
    assert!(start.after(solution.win().unwrap()).optional_power().is_empty());
}

#[test]
fn more_pills_than_a_search_can_track_give_no_false_claim() {
    // The two needed pills and the 63 optional ones are one more than a word has bits for.
    let (wall, power) = ("W".repeat(70), "*".repeat(63));
    let maze = with_optional_power(&format!("{wall} W{power}P..WGW {wall}"));
    let solution = solved(&Game::new(&maze, &Rules::turns(), 0), Effort::Shortest(1));
    assert_eq!(solution.steps(), Some(3));
    assert!(solution.at_least <= 3);
}
