//! Whatever `solve` says for certain is held to trying every move on the engine.

use std::collections::BTreeMap;

use super::{random_map, solved};
use crate::engine::{Aim, Game, Input, RuleSet, Rules, Setup, Stacking, Status, Steering, Turning};
use crate::random::Random;
use crate::solve::{Effort, Reason, Verdict};
use crate::testing::{maze, maze_in};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Truth {
    WonIn(usize),
    LostBy(usize),
    StillOpen,
}

pub(super) fn truth(start: &Game, horizon: usize) -> Truth {
    let mut alive = vec![start.clone()];
    for steps in 1..=horizon {
        let mut next = BTreeMap::new();
        for (game, input) in alive.iter().flat_map(|game| Input::moves().map(move |it| (game, it)))
        {
            let mut after = game.clone();
            after.step(input);
            match after.status() {
                Status::Won => return Truth::WonIn(steps),
                Status::Playing => _ = next.insert(after.state_key(), after),
                Status::Lost => {}
            }
        }
        if next.is_empty() {
            return Truth::LostBy(steps);
        }
        alive = next.into_values().collect();
    }
    Truth::StillOpen
}

/// A game that ends within the horizon must be decided, to the step. Returns how it ends.
#[track_caller]
fn assert_decided(start: &Game, horizon: usize, name: &str) -> Truth {
    let (truth, solution) = (truth(start, horizon), solved(start, Effort::Par));
    match (truth, &solution.verdict) {
        (Truth::WonIn(steps), _) => {
            assert_eq!((solution.steps(), solution.at_least), (Some(steps), steps), "{name}");
        }
        (_, Verdict::No(Reason::CaughtBy(step), _)) if *step <= horizon => {
            assert_eq!(Truth::LostBy(*step), truth, "{name}");
        }
        (Truth::LostBy(_), verdict) => panic!("{name}: {truth:?}, but {verdict:?}"),
        (Truth::StillOpen, _) => assert!(solution.steps().is_none_or(|it| it > horizon), "{name}"),
    }
    truth
}

/// Returns how many of the games were won, and how many lost.
fn try_random_maps(count: u64, tiles: &str, width: usize, rules: &Rules) -> [usize; 2] {
    let (mut random, mut ends) = (Random::new(4), [0; 2]);
    for seed in 0..count {
        if let Some((map, maze)) = random_map(tiles, width, &mut random) {
            match assert_decided(&Game::new(&maze, rules, seed), 24, &format!("{map} {seed}")) {
                Truth::WonIn(_) => ends[0] += 1,
                Truth::LostBy(_) => ends[1] += 1,
                Truth::StillOpen => {}
            }
        }
    }
    ends
}

fn turns(ghosts: usize, turning: Turning) -> Rules {
    Setup { ghosts: Some(ghosts), turning, ..Setup::new(RuleSet::Turns) }.rules()
}

#[test]
fn tiny_arcade_games_are_decided_to_the_step() {
    let short =
        Rules { aim: Aim::Clear { levels: 2 }, lives: 1, lives_a_level: 0, ..Rules::arcade() };
    let [won, lost] = try_random_maps(40, "PG..WW", 3, &short);
    assert!(won > 3 && lost > 3, "{won} {lost}");
}

#[test]
fn a_certain_capture_is_foretold_to_the_step() {
    let [won, lost] = try_random_maps(60, "PG....WWWWWW", 4, &turns(4, Turning::Spot));
    assert!(won > 3 && lost > 3, "{won} {lost}");
}

#[test]
fn the_most_ghosts_that_the_rules_allow_are_still_reckoned_with() {
    let map = maze("WWWWWWWWWW W*.P.....W WWWWWWWW.W WG.......W WWWWWWWWWW");
    let start = Game::new(&map, &turns(16, Turning::Spot), 0);
    assert!(matches!(assert_decided(&start, 40, "sixteen ghosts"), Truth::LostBy(_)));
}

/// On so small a map, power of the usual length outlasts every eaten ghost's hiding.
#[test]
fn ghosts_that_are_still_hidden_when_power_ends_are_harmless() {
    let rules = Rules { power_steps: 1, ..turns(4, Turning::Free) };
    let [won, _] = try_random_maps(120, "PG***...WWWW", 4, &rules);
    assert!(won > 30, "{won}");
}

#[test]
fn a_second_power_pill_resets_or_adds_as_the_rules_say() {
    // The ghost comes to meet him, and both power pills lie before the place where they meet.
    let map = maze("WWWWWWWWWWWWWWWWWW WG.............**P WWWWWWWWWWWWWWWWWW");
    let ends = [Stacking::Reset, Stacking::Add].map(|stacking| {
        let rules = Rules { power_steps: 4, stacking, ..turns(1, Turning::Spot) };
        assert_decided(&Game::new(&map, &rules, 0), 40, &format!("{stacking:?}"))
    });
    assert!(ends[0] != ends[1] && ends[1] == Truth::WonIn(15), "{ends:?}");
}

#[test]
fn a_few_pills_in_long_corridors_are_eaten_by_the_shortest_way() {
    let plans = [
        "WWWWWWWWW W_______W W_WWWWW_W W_______W W_WWWWW_W W_______W WWWWWWWWW WGWWWWWWW",
        "WWWWWWWWW _________ W_WWW_W_W W_W___W_W W_WWWWW_W W_______W WWWWWWWWW WGWWWWWWW",
    ];
    let mut random = Random::new(5);
    for round in 0..80 {
        let mut cells: Vec<char> = plans[round % 2].chars().collect();
        let mut floor: Vec<usize> = (0..cells.len()).filter(|at| cells[*at] == '_').collect();
        random.shuffle(&mut floor);
        for (at, tile) in floor.into_iter().zip("P.....".chars()) {
            cells[at] = tile;
        }
        let (map, turning) = (String::from_iter(cells), [Turning::Free, Turning::Spot][round / 64]);
        let start = Game::new(&maze_in("extended", &map), &turns(0, turning), 0);
        assert!(matches!(assert_decided(&start, 60, &map), Truth::WonIn(_)));
    }
}

#[test]
fn each_level_adds_to_the_bound() {
    let start = Game::new(&maze("WWWWWWWW W.P..WGW WWWWWWWW"), &Rules::arcade(), 0);
    assert_eq!(assert_decided(&start, 20, "left, and back"), Truth::WonIn(5 * 4));
}

#[test]
fn where_ghosts_heed_him_a_win_that_is_longer_than_the_tour_is_still_proved_shortest() {
    let rules =
        Rules { steering: Steering::Spot, aim: Aim::Clear { levels: 2 }, ..Rules::arcade() };
    let start = Game::new(&maze("WWWWWWW WP..WGW WWWWWWW"), &rules, 0);
    assert_eq!(assert_decided(&start, 10, "a turn and two moves"), Truth::WonIn(2 * 3));
}
