//! The finer points of each ghost's character, as `docs/rules.md` gives them.

use std::collections::BTreeSet;

use super::walk_of;
use crate::engine::{Game, Input, Rules, patrolled_cells};
use crate::grid::Pos;
use crate::testing::maze;

const PINKY: usize = 1;
const INKY: usize = 2;

/// The cell from which Pinky catches him.
fn pinky_strikes_from(map: &str) -> Pos {
    *walk_of(PINKY, map, 0).last().unwrap()
}

/// How often Pinky goes through a tunnel across, and through one up or down.
fn tunnels_taken(map: &str) -> [usize; 2] {
    let walk = walk_of(PINKY, map, 0);
    [|pos: Pos| pos.x, |pos: Pos| pos.y]
        .map(|axis| walk.windows(2).filter(|it| axis(it[0]).abs_diff(axis(it[1])) > 1).count())
}

/// A corridor that wraps, with the den and Pac-Man in pockets below it.
fn round_trip(width: usize, den: usize, pacman: usize) -> String {
    let mut pockets = vec!["W"; width];
    (pockets[den], pockets[pacman]) = ("G", "P");
    format!("{0} {1} {2} {0}", "W".repeat(width), ".".repeat(width), pockets.concat())
}

#[test]
fn pinky_makes_for_the_side_opposite_blinkys_or_failing_that_any_other() {
    assert_eq!(pinky_strikes_from("WWWWW WG..W W.W.W WP..W W.W.W W...W WWWWW"), Pos::new(1, 4));
    assert_eq!(pinky_strikes_from("WWWWW W...W W.W.W WP.GW WWWWW"), Pos::new(1, 2));
}

#[test]
fn pinky_does_not_go_round_when_she_is_beside_him() {
    assert_eq!(walk_of(PINKY, "WWWWW W...W W.W.W WPG.W WWWWW", 0), [Pos::new(2, 3)]);
}

#[test]
fn a_tunnel_may_cost_pinky_8_more_moves_and_no_more_than_double_her_way() {
    for (direct, detour, taken) in [(14, 8, 1), (14, 9, 0), (5, 5, 1), (5, 6, 0)] {
        // Counted once she is out of her pocket. The last move is into his.
        let apart = direct - 1;
        let den = detour / 2 + 1;
        let map = round_trip(2 * apart + detour, den, den + apart);
        assert_eq!(tunnels_taken(&map), [taken, 0], "{map}");
    }
}

#[test]
fn pinky_takes_only_a_tunnel_that_leads_towards_him() {
    assert_eq!(tunnels_taken(&round_trip(11, 2, 6)), [1, 0]);
    assert_eq!(tunnels_taken(&round_trip(11, 1, 5)), [0, 0], "he is as far from both ends");
}

#[test]
fn after_one_tunnel_pinky_seeks_no_other_for_a_while() {
    let map = |second_row: &str| {
        let shaft = "WWWWWW.WW";
        [shaft, second_row, shaft, shaft, shaft, "WWWWWP.WW", shaft, shaft, shaft].join(" ")
    };
    assert_eq!(tunnels_taken(&map("..WWWW..G")), [0, 1]);
    assert_eq!(tunnels_taken(&map(".GWWWW...")), [1, 0]);
}

#[test]
fn near_him_inky_has_one_chance_in_three_of_running_away_for_6_moves() {
    let map = "WWWWWWWWWWWWWWWWWW WP.....G.........W WWWWWWWWWWWWWWWWWW";
    let (mut at_once, mut flights) = (0, BTreeSet::new());
    for seed in 0..600 {
        let walk = walk_of(INKY, map, seed);
        let is_away: Vec<bool> = walk.windows(2).map(|pair| pair[1].x > pair[0].x).collect();
        at_once += usize::from(is_away[0]);
        // The end of the walk may cut the last stretch short.
        let stretches = is_away.chunk_by(|a, b| a == b).rev().skip(1);
        flights.extend(stretches.filter(|stretch| stretch[0]).map(<[bool]>::len));
    }
    assert!((170..=230).contains(&at_once), "{at_once}");
    assert_eq!(flights, [6].into());
}

#[test]
fn the_patrolled_cells_go_round_corners() {
    let maze = maze("WWWWWWW WG....W WWW.W.W W.WPW.W W.WWW.W W.....W WWWWWWW");
    let (mut game, mut visited) = (Game::new(&maze, &Rules::turns(), 0), BTreeSet::new());
    for _ in 0..500 {
        game.step(Input::Wait);
        visited.extend(game.ghosts().iter().map(|ghost| ghost.pos));
    }
    assert!(visited.contains(&Pos::new(1, 3)));
    assert_eq!(patrolled_cells(maze.open(), maze.dens()).iter().collect::<BTreeSet<_>>(), visited);
}
