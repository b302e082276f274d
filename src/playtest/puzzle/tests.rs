use std::collections::BTreeMap;

use super::*;
use crate::engine::{RuleSet, Setup, Status, Turning};
use crate::random::Random;
use crate::testing::maze;

const LONGEST_TRIED: usize = 30;

/// The length of the shortest win, by trying every move on the engine.
fn brute_force(start: &Game) -> Option<usize> {
    let mut alive = vec![start.clone()];
    for steps in 1..=LONGEST_TRIED {
        let mut next = BTreeMap::new();
        for game in &alive {
            for input in Input::moves() {
                let mut after = game.clone();
                after.step(input);
                match after.status() {
                    Status::Won => return Some(steps),
                    Status::Playing => _ = next.insert(after.future(), after),
                    Status::Lost => {}
                }
            }
        }
        alive = next.into_values().collect();
    }
    None
}

/// Four cells by three, some with tunnels, some with sealed pills.
fn small_map(random: &mut Random) -> String {
    let mut cells: Vec<char> = "PG**....WWWW".chars().collect();
    random.shuffle(&mut cells);
    let side = if random.one_in(3) { "" } else { "W" };
    let rows = cells.chunks(4).map(|row| String::from_iter(row) + side);
    rows.chain([format!("WWWW{side}")]).collect::<Vec<_>>().join(" ")
}

#[test]
fn verdicts_and_lengths_are_those_of_trying_every_move_on_the_engine() {
    let (mut random, mut wins, mut losses) = (Random::new(1), 0, 0);
    for seed in 0..400 {
        let map = small_map(&mut random);
        let setup = Setup {
            ghosts: Some(random.below(5)),
            turning: [Turning::Spot, Turning::Free][random.below(2)],
            power: [Stacking::Reset, Stacking::Add][random.below(2)],
            ..Setup::new(RuleSet::Turns)
        };
        let mut game = Game::new(&maze(&map), &setup.rules(), seed);
        if !game.maze().pills().without(game.maze().reachable()).is_empty() {
            continue;
        }
        let shortest = brute_force(&game);
        match solve(&game, 30_000, &Progress::default()) {
            Some(Verdict::Yes(Moves(moves))) => {
                let length = Some(moves.len()).filter(|length| *length <= LONGEST_TRIED);
                moves.into_iter().for_each(|input| _ = game.step(input));
                assert_eq!((length, game.status()), (shortest, Status::Won), "{map} {setup:?}");
                wins += 1;
            }
            _ => {
                assert_eq!(shortest, None, "{map} {setup:?}");
                losses += 1;
            }
        }
    }
    assert!(wins > 100 && losses > 10, "{wins} {losses}");
}

#[test]
fn no_is_certain_where_he_can_wait_for_ever_beside_a_cycle() {
    let map = "WWWWWWWWW WG......W WWWWW.WWW WWWWWPWWW WWWWWWWWW";
    let game = Game::new(&maze(map), &crate::Rules::turns(), 0);
    assert!(matches!(solve(&game, 30_000, &Progress::default()), Some(Verdict::No(_))));
}
