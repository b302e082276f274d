//! What each method finds on some fixed games, and how many units of work that takes.
//!
//! A worse order, weight or pruning gives no wrong answer, only a longer win or a slower search,
//! which no other test would notice. Here it shows as a number. After a change that is meant,
//! review these for fewer steps and units.

use std::fmt::Write;

use super::{NEEDS_POWER, TWO_TRAPS, bundled, game, random_map, solved, turns_with};
use crate::engine::{Game, Rules, Turning};
use crate::progress::Progress;
use crate::random::Random;
use crate::solve::budget::take_units_spent;
use crate::solve::{
    Budget, Effort, Ending, Verdict, World, beam, every_move, exact, legs, refute, tour, turns,
};
use crate::testing::maze;

type Named = (String, Game);

/// A line for each game: what `search` says of it, given a budget of `units`, and what it spent.
fn table(games: &[Named], units: usize, search: impl Fn(&Game, &mut Budget) -> String) -> String {
    let progress = Progress::default();
    let mut lines = String::new();
    for (name, start) in games {
        take_units_spent();
        let outcome = search(start, &mut Budget::new(units, &progress));
        writeln!(lines, "{name}: {outcome}; {} units", take_units_spent()).unwrap();
    }
    lines
}

fn bundled_games(names: &[&str], rules: &Rules) -> Vec<Named> {
    names.iter().map(|name| (name.to_string(), Game::new(&bundled(name), rules, 0))).collect()
}

/// So many ghosts in so few cells that he has to dodge, wait, and often lose.
fn crowded_games(count: usize, rules: &Rules) -> Vec<Named> {
    let mut random = Random::new(7);
    let maps = std::iter::repeat_with(|| random_map("PG*.........WWWWWWWW", 5, &mut random));
    maps.flatten().take(count).map(|(map, maze)| (map, Game::new(&maze, rules, 0))).collect()
}

fn describe(ending: Ending) -> String {
    match ending {
        Ending::Won(moves) => format!("won in {}", moves.0.len()),
        Ending::Stuck(pills) => format!("stuck with {} left", pills.len()),
    }
}

#[test]
fn tours() {
    let names = ["pocket", "courtyard", "crossroads", "ladder", "torus", "rings", "arcade"];
    let games = bundled_games(&names, &Rules::turns());
    let search = |start: &Game, budget: &mut Budget| {
        let tour = tour::shortest(start.maze(), budget);
        let walk = tour.walk.map_or("no walk".into(), |walk| {
            let bends = walk.windows(2).filter(|ways| ways[0] != ways[1]).count();
            format!("a walk of {} with {bends} bends", walk.len())
        });
        format!("at least {} and {} turns, {walk}", tour.at_least, turns::to_clear(start.maze()))
    };
    insta::assert_snapshot!([0, 500_000].map(|units| table(&games, units, search)).join("\n"));
}

#[test]
fn beams() {
    let names = ["pocket", "crossroads", "ladder", "torus", "rings"];
    let mut games = bundled_games(&names, &Rules::turns());
    games.extend(bundled_games(&names[1..3], &turns_with(4, Turning::Free)));
    games.extend(crowded_games(6, &Rules::turns()));
    insta::assert_snapshot!(table(&games, 300_000, |start, budget| {
        let world = World::of(start).unwrap();
        let ending = describe(beam::search(&world, 24, &world.graph.filled(0), budget));
        format!("{ending}; {} units foreseen", 24 * beam::units_a_game(&world))
    }));
}

#[test]
fn exact_searches() {
    let mut games = bundled_games(&["pocket", "crossroads", "puzzles/3-cellar"], &Rules::turns());
    games.extend(crowded_games(8, &Rules::turns()));
    games.extend(crowded_games(3, &turns_with(2, Turning::Free)));
    insta::assert_snapshot!(table(&games, 200_000, |start, budget| {
        match exact::search(&World::of(start).unwrap(), None, budget) {
            exact::Finding::Shortest(moves) => format!("won in {}", moves.0.len()),
            exact::Finding::AtLeast(steps) => format!("at least {steps}"),
            exact::Finding::NoWin => "no win".into(),
        }
    }));
}

#[test]
fn refutations() {
    let mut games = vec![("two traps".into(), game(TWO_TRAPS))];
    games.extend(crowded_games(16, &Rules::turns()));
    insta::assert_snapshot!(table(&games, 200_000, |start, budget| {
        let world = World::of(start).unwrap();
        let Some(refutation) = refute::search(&world, &world.pills[..2], budget) else {
            return "not refuted".into();
        };
        match refutation.caught_by {
            Some(step) => format!("caught by step {step}"),
            None => format!("{} pills to blame", refutation.pills.len()),
        }
    }));
}

#[test]
fn going_pill_by_pill() {
    let mut games = bundled_games(&["pocket", "crossroads", "rings"], &Rules::arcade());
    games.extend(bundled_games(&["ladder", "rings"], &Rules::turns()));
    games.extend(crowded_games(4, &Rules::turns()));
    games.extend(crowded_games(4, &Rules::arcade()));
    let search = |start: &Game, budget: &mut Budget| describe(legs::search(start, budget));
    insta::assert_snapshot!(table(&games, 150_000, search));
}

#[test]
fn trying_every_move() {
    let one_life = Rules { lives: 1, lives_a_level: 0, ..Rules::arcade() };
    let maps = ["WWWWWWW WP..WGW WWWWWWW", "WWWWWWW WP.G..W WWWWWWW"];
    let games = maps.map(|map| (map.into(), Game::new(&maze(map), &one_life, 0)));
    insta::assert_snapshot!(table(&games, every_move::UNITS, |start, budget| {
        match every_move::search(start, budget) {
            Some(every_move::Finding::Shortest(moves)) => format!("won in {}", moves.0.len()),
            Some(every_move::Finding::CaughtBy(step)) => format!("caught by step {step}"),
            None => "unknown".into(),
        }
    }));
}

/// Which methods are run, and for how long, depends on the effort and on what is known so far.
#[test]
fn whole_runs() {
    let mut games = bundled_games(&["pocket", "puzzles/2-two-bites"], &Rules::turns());
    games.extend(bundled_games(&["ladder"], &turns_with(0, Turning::Free)));
    games.extend(bundled_games(&["pocket", "crossroads"], &Rules::arcade()));
    games.push(("needs power".into(), game(NEEDS_POWER)));
    games.push(("two traps".into(), game(TWO_TRAPS)));
    games.extend(crowded_games(6, &Rules::turns()));
    let tables = [Effort::Verdict(1), Effort::Par, Effort::Shortest(1)].map(|effort| {
        let lines = table(&games, 0, |start, _| {
            let solution = solved(start, effort);
            let verdict = match &solution.verdict {
                Verdict::Yes(moves) => format!("won in {}", moves.0.len()),
                Verdict::No(reason, pills) => format!("{reason:?} with {} pills", pills.len()),
                Verdict::Unknown(pills) => format!("unknown with {} pills", pills.len()),
            };
            format!("{verdict}, at least {}", solution.at_least)
        });
        format!("{effort:?}\n{lines}")
    });
    insta::assert_snapshot!(tables.join("\n"));
}
