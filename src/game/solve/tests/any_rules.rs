//! The solver's claims under random rule sets, against a brute-force search on the engine.

use std::collections::BTreeMap;

use super::{Truth, random_map, rules, shortest_win, solved, truth};
use crate::game::engine::{Game, Input, Status};
use crate::game::solve::world::World;
use crate::game::solve::{Effort, Reason, Solution, Solver, Verdict};
use crate::support::progress::Progress;
use crate::support::random::Random;
use crate::testing::{maze, random_rules};

const HORIZON: usize = 8;

fn random_games(tries: u64) -> impl Iterator<Item = (String, Game)> {
    let mut random = Random::new(22);
    (0..tries).filter_map(move |seed| {
        let tiles = ["PG*..WWW", "PG*._DWW", "PG..__WW"][random.below(3)];
        let (map, maze) = random_map(tiles, 4, &mut random)?;
        let (name, rules) = random_rules(&mut random);
        Some((format!("{map}, seed {seed}, {name}"), Game::new(&maze, &rules, seed)))
    })
}

/// Leaves out the search for just any win, which proves nothing and is slow to give up.
fn proved(start: &Game) -> Solution {
    let (progress, solution) = (&Progress::default(), Solution::unknown(start));
    let mut solver = Solver { start, effort: Effort::Par, progress, solution };
    solver.prove();
    solver.solution
}

#[test]
fn no_bound_and_no_refusal_is_false_under_any_rules() {
    let (mut won, mut lost, mut compact) = (0, 0, 0);
    for (name, start) in random_games(400) {
        let truth = truth(&start, HORIZON);
        let is_won = matches!(truth, Truth::WonIn(_));
        let solution = if is_won { solved(&start, Effort::Par) } else { proved(&start) };
        compact += usize::from(World::of(&start).is_some());
        if let Some(moves) = solution.win() {
            assert_eq!(start.clone().after(moves).status(), Status::Won, "{name}");
            assert!(solution.at_least <= moves.0.len(), "{name}");
        }
        match (truth, &solution.verdict) {
            (Truth::WonIn(steps), Verdict::Yes(_)) => {
                assert!(solution.at_least <= steps, "{name}: {solution:?}, but won in {steps}");
                won += 1;
            }
            (Truth::WonIn(_), verdict) => panic!("{name}: {truth:?}, but {verdict:?}"),
            (_, Verdict::No(Reason::CaughtBy(step), _)) if *step <= HORIZON => {
                assert_eq!(truth, Truth::LostBy(*step), "{name}");
                lost += 1;
            }
            (_, Verdict::No(..)) => assert_eq!(shortest_win(&start), None, "{name}"),
            _ => {}
        }
    }
    assert!(won > 100 && lost > 10 && compact > 10, "{won} won, {lost} lost, {compact} compact");
}

/// The brute force and the solver both merge games by their keys, so neither would notice a key
/// that leaves something out.
#[test]
fn games_with_equal_keys_stay_equal() {
    let (mut random, mut pairs) = (Random::new(1), 0);
    let inputs = Vec::from_iter(Input::moves().chain([Input::GiveUp]));
    for (name, start) in random_games(150) {
        let mut by_key = BTreeMap::new();
        for _ in 0..30 {
            let mut game = start.clone();
            for _ in 0..5 {
                game.step(inputs[random.below(inputs.len())]);
            }
            let key = (game.steps(), game.state_key());
            let Some(mut twin) = by_key.insert(key, game.clone()) else {
                continue;
            };
            pairs += 1;
            for _ in 0..10 {
                let input = inputs[random.below(inputs.len())];
                assert_eq!(game.step(input), twin.step(input), "{name}");
                assert!(game.state_key() == twin.state_key(), "{name}");
            }
        }
    }
    assert!(pairs > 300, "{pairs}");
}

#[test]
fn a_life_that_is_spent_as_a_shortcut_counts_in_the_bound() {
    // Walking to one end and back to the other takes nine steps.
    let map = maze("WWWWWWWWWWW W...P...WGW WWWWWWWWWWW");
    let keys = "turning = 'free'; lives = 2; give-up = true; respawn = 'start'";
    let solution = solved(&Game::new(&map, &rules("turns", keys), 0), Effort::Par);
    assert_eq!((solution.steps(), solution.at_least), (Some(7), 7));
}
