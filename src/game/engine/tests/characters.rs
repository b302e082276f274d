//! How each of the arcade's ghosts chooses its way, as `docs/rules.md` gives it.

use std::collections::BTreeSet;

use super::{BLINKY, CLYDE, INKY, PINKY, hide, play};
use crate::Draft;
use crate::game::engine::{Activity, Game, Input};
use crate::game::maze::Maze;
use crate::game::rules::Rules;
use crate::map::grid::Pos;
use crate::testing::maze;

/// Pac-Man stands against the left wall, two cells nearer to the den by the top than by the bottom.
const RING: &str = "WWWWWWWWW W......GW WPWWWWW.W W.......W WWWWWWWWW";

/// The cells that one ghost walks while Pac-Man stands and the others hide in the den. The walk
/// ends after 200 steps, or before the move that catches Pac-Man.
fn walk_of(walker: usize, map: &str, seed: u64) -> Vec<Pos> {
    const STEPS: u64 = 200;
    let mut game = Game::new(&maze(map), &Rules::arcade(), seed);
    for (index, ghost) in game.ghosts.iter_mut().enumerate() {
        if index != walker {
            hide(ghost, Activity::Waiting, STEPS + 1);
        }
    }
    let mut walk = vec![game.ghosts[walker].pos];
    for _ in 0..STEPS {
        if game.step(Input::Wait).is_some() {
            break;
        }
        walk.push(game.ghosts[walker].pos);
    }
    // A ghost does not move in every step.
    walk.dedup();
    walk
}

/// The cell from which Pinky catches Pac-Man.
fn pinky_strikes_from(map: &str) -> Pos {
    *walk_of(PINKY, map, 0).last().unwrap()
}

/// How often a ghost goes through tunnels.
#[derive(Debug, PartialEq)]
struct Tunnels {
    sideways: usize,
    upright: usize,
}

fn tunnels_taken(walker: usize, map: &str) -> Tunnels {
    let walk = walk_of(walker, map, 0);
    Tunnels {
        sideways: walk.windows(2).filter(|pair| pair[0].x.abs_diff(pair[1].x) > 1).count(),
        upright: walk.windows(2).filter(|pair| pair[0].y.abs_diff(pair[1].y) > 1).count(),
    }
}

/// A corridor that wraps, with the den and Pac-Man in pockets below it.
fn wrapping_corridor(width: usize, den_x: usize, pacman_x: usize) -> String {
    let (wall, corridor) = ("W".repeat(width), ".".repeat(width));
    let mut pockets = vec!["W"; width];
    pockets[den_x] = "G";
    pockets[pacman_x] = "P";
    format!("{wall} {corridor} {} {wall}", pockets.concat())
}

#[test]
fn blinky_takes_the_shortest_way_whatever_the_seed() {
    let by_the_top: Vec<Pos> = (1..8).rev().map(|x| Pos::new(x, 1)).collect();
    for seed in 0..10 {
        assert_eq!(walk_of(BLINKY, RING, seed), by_the_top, "seed {seed}");
    }
}

#[test]
fn pinky_comes_from_the_other_side() {
    let below_pacman = Pos::new(1, 3);
    assert_eq!(pinky_strikes_from(RING), below_pacman);
}

#[test]
fn pinky_makes_for_the_side_opposite_blinkys_or_failing_that_any_other() {
    assert_eq!(pinky_strikes_from("WWWWW WG..W W.W.W WP..W W.W.W W...W WWWWW"), Pos::new(1, 4));
    assert_eq!(pinky_strikes_from("WWWWW W...W W.W.W WP.GW WWWWW"), Pos::new(1, 2));
}

#[test]
fn pinky_does_not_go_round_when_she_is_beside_pacman() {
    assert_eq!(walk_of(PINKY, "WWWWW W...W W.W.W WPG.W WWWWW", 0), [Pos::new(2, 3)]);
}

#[test]
fn pinky_unlike_blinky_takes_a_tunnel_unless_it_is_a_long_detour() {
    let handy = "WWWWWWWWWWWW ...G.....W.. WWWWWWWW.W.W WWWWWWWW...W WWWWWWWWPWWW WWWWWWWWWWWW";
    let far = "WWWWWWWWWWWW .......G.W.. WWWWWWWW.W.W WWWWWWWW...W WWWWWWWWPWWW WWWWWWWWWWWW";
    assert_eq!(tunnels_taken(PINKY, handy).sideways, 1);
    assert_eq!(tunnels_taken(BLINKY, handy).sideways, 0);
    assert_eq!(tunnels_taken(PINKY, far).sideways, 0);
}

#[test]
fn a_tunnel_may_cost_pinky_8_more_moves_and_no_more_than_double_her_way() {
    // The moves of the direct way, those that the tunnel adds, and how often Pinky takes it.
    for (direct, detour, sideways) in [(14, 8, 1), (14, 9, 0), (5, 5, 1), (5, 6, 0)] {
        // Moves are counted once Pinky has left her pocket. The last is into Pac-Man's pocket.
        let apart = direct - 1;
        let den_x = detour / 2 + 1;
        let map = wrapping_corridor(2 * apart + detour, den_x, den_x + apart);
        assert_eq!(tunnels_taken(PINKY, &map), Tunnels { sideways, upright: 0 }, "{map}");
    }
}

#[test]
fn pinky_takes_only_a_tunnel_that_leads_towards_pacman() {
    let nearer_the_exit = wrapping_corridor(11, 2, 6);
    let as_far_from_both_ends = wrapping_corridor(11, 1, 5);
    assert_eq!(tunnels_taken(PINKY, &nearer_the_exit), Tunnels { sideways: 1, upright: 0 });
    assert_eq!(tunnels_taken(PINKY, &as_far_from_both_ends), Tunnels { sideways: 0, upright: 0 });
}

#[test]
fn after_one_tunnel_pinky_seeks_no_other_for_a_while() {
    let map = |second_row: &str| {
        let shaft = "WWWWWW.WW";
        [shaft, second_row, shaft, shaft, shaft, "WWWWWP.WW", shaft, shaft, shaft].join(" ")
    };
    // Pinky takes the shaft's tunnel, unless reaching the shaft took the row's tunnel.
    assert_eq!(tunnels_taken(PINKY, &map("..WWWW..G")), Tunnels { sideways: 0, upright: 1 });
    assert_eq!(tunnels_taken(PINKY, &map(".GWWWW...")), Tunnels { sideways: 1, upright: 0 });
}

#[test]
fn pinkys_rest_lasts_twelve_moves_from_the_one_through_the_tunnel() {
    let mut game = Game::new(&maze(&wrapping_corridor(50, 1, 26)), &Rules::arcade(), 0);
    let mut moves_at_rest = 0;
    for _ in 0..20 {
        let before = game.ghosts[PINKY];
        game.step(Input::Wait);
        let after = game.ghosts[PINKY];
        if before.pos != after.pos && before.tactic_moves + after.tactic_moves > 0 {
            moves_at_rest += 1;
        }
    }
    assert_eq!(moves_at_rest, 12);
}

#[test]
fn inky_approaches_from_afar_and_sometimes_runs_when_near() {
    let map = "WWWWWWWWWWWWWWWW WP............GW WWWWWWWWWWWWWWWW";
    let pacman_x = 1;
    let mut walks_with_a_retreat = 0;
    for seed in 0..20 {
        let walk = walk_of(INKY, map, seed);
        if let Some(first_retreat) = walk.windows(2).find(|pair| pair[1].x > pair[0].x) {
            let distance = first_retreat[0].x - pacman_x;
            assert!(distance <= 6, "with seed {seed}, Inky ran from {distance} moves away");
            walks_with_a_retreat += 1;
        }
    }
    assert!(walks_with_a_retreat >= 10, "Inky ran in {walks_with_a_retreat} walks");
}

#[test]
fn near_pacman_inky_has_one_chance_in_three_of_running_away_for_6_moves() {
    let map = "WWWWWWWWWWWWWWWWWW WP.....G.........W WWWWWWWWWWWWWWWWWW";
    let mut flights_at_once = 0;
    let mut flight_lengths = BTreeSet::new();
    for seed in 0..600 {
        let walk = walk_of(INKY, map, seed);
        let is_away: Vec<bool> = walk.windows(2).map(|pair| pair[1].x > pair[0].x).collect();
        if is_away[0] {
            flights_at_once += 1;
        }
        let mut stretches: Vec<&[bool]> = is_away.chunk_by(bool::eq).collect();
        // The end of the walk may have cut the last stretch short.
        stretches.pop();
        let flights = stretches.iter().filter(|stretch| stretch[0]);
        flight_lengths.extend(flights.map(|flight| flight.len()));
    }
    assert!((170..=230).contains(&flights_at_once), "{flights_at_once} of 600");
    assert_eq!(flight_lengths, [6].into());
}

#[test]
fn clyde_chooses_at_random_at_a_junction() {
    let (up, left, right) = (Pos::new(2, 1), Pos::new(1, 2), Pos::new(3, 2));
    let mut choices = BTreeSet::new();
    for seed in 0..30 {
        let walk = walk_of(CLYDE, "WWWWW WW.WW WP..W WWGWW WWWWW", seed);
        // Going left catches Pac-Man, so that walk ends at the junction.
        choices.insert(walk.get(2).copied().unwrap_or(left));
    }
    assert_eq!(choices, [up, left, right].into());
}

#[test]
fn ghosts_walk_the_same_ways_in_a_maze_that_is_padded_to_be_large() {
    let (wall, pills) = ("W".repeat(28), ".".repeat(28));
    let padding = format!("{wall}\n{pills}\n{pills}\n").repeat(300);
    let padded = Draft::from_bytes(format!("{}{padding}", Draft::built_in().text()));
    let mut small = Game::new(&Maze::built_in(), &Rules::arcade(), 5);
    let mut large = Game::new(&Maze::new(&padded).unwrap(), &Rules::arcade(), 5);

    for game in [&mut small, &mut large] {
        play(game, "7L9U9L9U40R30D");
    }

    assert_eq!(small.ghosts(), large.ghosts());
    assert_eq!(small.lives(), large.lives());
    // Only in the large maze are ways searched for as the game goes.
    assert_eq!(small.effort(), 0);
    assert!(large.effort() > 0);
}
