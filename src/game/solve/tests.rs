//! Helpers for the solver's tests: games to solve, and a brute-force search to check against.

mod any_rules;
mod claims;
mod methods;
mod optional_power;
mod refutations;
mod seeds;
mod strength;
mod tours;
mod verdicts;

use std::collections::BTreeMap;

use super::{Effort, Solution, solve};
use crate::game::engine::{Game, Input, Status};
use crate::game::maze::Maze;
use crate::game::rules::{Rules, Steering};
use crate::support::progress::Progress;
use crate::support::random::Random;
use crate::testing::{bundled, maze, maze_in, rules, turns_with};

/// The ghosts come down the long corridor, and Pac-Man gets past only with the power pill.
const NEEDS_POWER: &str = "WWWWWWWWWW W*.P.....W WWWWWWWW.W WG.......W WWWWWWWWWW";
/// Pac-Man can eat either end of the ghosts' corridor, but cannot come back from it.
const TWO_TRAPS: &str = "WWWWWWWWW WG......W WWWWW.WWW WWWWWPWWW WWWWWWWWW";

fn solved(start: &Game, effort: Effort) -> Solution {
    solve(start, effort, &Progress::default()).unwrap()
}

/// A game of `map` under `turns`, with seed 0.
fn game(map: &str) -> Game {
    Game::new(&maze(map), &Rules::turns(), 0)
}

/// A straight corridor of pills, without ghosts. Pac-Man has to turn round first, which the tour's
/// bound does not count.
fn corridor_of(pills: usize) -> Game {
    let wall = "W".repeat(pills + 4);
    let map = format!("{wall} WP{}WG {wall}", ".".repeat(pills));
    Game::new(&maze(&map), &turns_with(0, Steering::Spot), 0)
}

/// Like [`TWO_TRAPS`], with a safe room below whose pills are too many for an exact search.
fn two_traps_and_a_room() -> Game {
    let room = ["W..........W"; 7].join(" ");
    game(&format!("WWWWWWWWWWWW WG.........W WWWWW.WWWWWW WWWWWPWWWWWW {room} WWWWWWWWWWWW"))
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Truth {
    WonIn(usize),
    LostBy(usize),
    StillOpen,
}

/// How a game ends at best within `horizon` steps, by trying every move on the engine.
fn truth(start: &Game, horizon: usize) -> Truth {
    let mut alive = vec![start.clone()];
    for steps in 1..=horizon {
        let mut next = BTreeMap::new();
        for game in &alive {
            for input in Input::moves().chain(start.rules().give_up.then_some(Input::GiveUp)) {
                let mut after = game.clone();
                after.step(input);
                match after.status() {
                    Status::Won => return Truth::WonIn(steps),
                    Status::Playing => _ = next.insert(after.state_key(), after),
                    Status::Lost => {}
                }
            }
        }
        if next.is_empty() {
            return Truth::LostBy(steps);
        }
        alive = next.into_values().collect();
    }
    Truth::StillOpen
}

/// [`shortest_win`] looks no further than this.
const LONGEST_TRIED: usize = 30;

fn shortest_win(start: &Game) -> Option<usize> {
    match truth(start, LONGEST_TRIED) {
        Truth::WonIn(steps) => Some(steps),
        Truth::LostBy(_) | Truth::StillOpen => None,
    }
}

/// `tiles` in a random order, some with tunnels, as text and as a maze. `None` if pills are sealed
/// off.
fn random_map(tiles: &str, width: usize, random: &mut Random) -> Option<(String, Maze)> {
    let mut cells: Vec<char> = tiles.chars().collect();
    random.shuffle(&mut cells);
    // The edges wrap, so one line of wall closes two sides.
    let side = if random.one_in(3) { "" } else { "W" };
    let mut rows: Vec<_> = cells.chunks(width).map(|row| String::from_iter(row) + side).collect();
    if !random.one_in(4) {
        rows.push("W".repeat(width) + side);
    }
    let map = rows.join(" ");
    let maze = maze_in("extended", &map);
    maze.pills().is_subset_of(maze.reachable()).then_some((map, maze))
}

/// Games of twelve cells under all the options of `turns`, each with a name for failures.
fn small_games(tries: u64) -> Vec<(String, Game)> {
    let mut random = Random::new(1);
    let mut games = Vec::new();
    for seed in 0..tries {
        let tiles = ["PG**....WWWW", "PG*..._DWWWW", "PG.....WWWWW"][random.below(3)];
        let Some((map, maze)) = random_map(tiles, 4, &mut random) else {
            continue;
        };
        let ghosts = random.below(5);
        let (turning, power) =
            (["spot", "free"][random.below(2)], ["reset", "add"][random.below(2)]);
        let keys = format!("ghost-count = {ghosts}; turning = '{turning}'; power = '{power}'");
        let rules = rules("turns", &keys);
        let rules = if random.one_in(8) { rules.without_power() } else { rules };
        games.push((format!("{map} {keys} {seed}"), Game::new(&maze, &rules, seed)));
    }
    games
}
