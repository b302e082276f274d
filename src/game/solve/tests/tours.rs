//! The shortest walk over every pill, without ghosts.

use std::collections::{BTreeSet, VecDeque};

use super::{bundled, random_map, solved, turns_with};
use crate::game::engine::{Game, Status};
use crate::game::maze::Maze;
use crate::game::rules::Steering;
use crate::game::solve::tour::{self, Tour};
use crate::game::solve::{Budget, Effort, TOUR, keys_for};
use crate::map::grid::Direction::{Left, Up};
use crate::map::grid::Pos;
use crate::support::progress::Progress;
use crate::support::random::Random;
use crate::testing::maze_in;

fn tour_within(units: usize, maze: &Maze) -> Tour {
    tour::shortest(maze, &mut Budget::new(units, &Progress::default()))
}

fn without_ghosts(maze: &Maze) -> Game {
    Game::new(maze, &turns_with(0, Steering::Free), 0)
}

/// The fewest moves over every pill, by breadth-first search. The pills left are a bit mask.
fn shortest_walk(maze: &Maze) -> usize {
    let pills: Vec<Pos> = maze.pills().iter().collect();
    let bit_of = |pos| pills.binary_search(&pos).map_or(0, |place| 1_u32 << place);
    let all_pills = (1 << pills.len()) - 1;
    let mut queue = VecDeque::from([(maze.start(), all_pills, 0)]);
    let mut seen = BTreeSet::new();
    loop {
        let (pos, left, moves) = queue.pop_front().unwrap();
        if left == 0 {
            return moves;
        }
        for (_, next) in maze.exits(pos) {
            let left = left & !bit_of(next);
            if seen.insert((next, left)) {
                queue.push_back((next, left, moves + 1));
            }
        }
    }
}

#[test]
fn the_tour_is_the_shortest_of_all_walks() {
    let mut random = Random::new(2);
    let mut tried = 0;
    for _ in 0..900 {
        let tiles = ["PG..........WWWWWWWW", "PG....________WWWWWW", "PG......____WWWWWWWD"];
        let (tiles, width) = (tiles[random.below(3)], [1, 2, 4, 5, 10][random.below(5)]);
        let Some((map, maze)) = random_map(tiles, width, &mut random) else {
            continue;
        };
        let Tour { at_least, walk: Some(walk) } = tour_within(TOUR, &maze) else {
            panic!("no walk: {map}");
        };
        assert_eq!(walk.len(), shortest_walk(&maze), "{map}");
        assert_eq!(at_least, walk.len(), "{map}");

        let start = without_ghosts(&maze);
        let keys = keys_for(&walk, &start);
        assert_eq!(start.after(&keys).status(), Status::Won, "{map}");
        tried += 1;
    }
    assert!(tried > 200, "{tried}");
}

#[test]
fn the_bundled_maps_have_these_shortest_routes() {
    let routes = [
        ("pocket", 17),
        ("courtyard", 49),
        ("crossroads", 54),
        ("ladder", 110),
        ("rings", 213),
        ("arcade", 351),
    ];
    for (name, steps) in routes {
        let solution = solved(&without_ghosts(&bundled(name)), Effort::Shortest(1));
        assert_eq!(solution.steps(), Some(steps), "{name}");
        assert!(solution.is_shortest(), "{name}");
    }
}

#[test]
fn a_tour_that_is_cut_short_keeps_a_true_bound() {
    let maze = bundled("crossroads");
    let true_bounds = maze.pills().len()..=54;
    for units in [0, 3000, 30_000, 100_000] {
        assert!(true_bounds.contains(&tour_within(units, &maze).at_least), "{units} units");
    }
    assert!(tour_within(0, &maze).walk.is_none());
}

#[test]
fn the_keys_for_a_walk_turn_pacman_on_the_spot_where_the_rules_ask_for_that() {
    let (maze, walk) = (bundled("pocket"), [Left, Left, Up]);
    let keys = |turning| keys_for(&walk, &Game::new(&maze, &turns_with(0, turning), 0)).to_string();
    assert_eq!(keys(Steering::Free), "2LU");
    assert_eq!(keys(Steering::Spot), "2L2U", "Pac-Man starts facing left");
}

#[test]
fn without_a_sweep_the_bound_still_counts_the_way_into_each_corridor() {
    let map = "WWWWWWWWWWWWWWW W___.__P__.___W WWWWWWWWWWWWWWW GWWWWWWWWWWWWWW";
    assert_eq!(tour_within(0, &maze_in("extended", map)).at_least, 3 + 3);
}
