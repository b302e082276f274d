//! What each method finds on some fixed games, and how many units of work that takes.
//!
//! A worse order, weight or pruning gives no wrong answer, only a longer win or a slower search,
//! which no other test would notice. Here it shows as a number. After a change that is meant,
//! review these for fewer steps and units.

use std::fmt::Write;

use super::{
    NEEDS_POWER, TWO_TRAPS, bundled, corridor_of, game, random_map, turns_with,
    two_traps_and_a_room,
};
use crate::design::generate::Blueprint;
use crate::game::engine::{Aim, Game, Rules, Turning};
use crate::game::maze::Maze;
use crate::game::solve::budget::ledger;
use crate::game::solve::{
    Budget, Effort, SearchEnd, Verdict, World, beam, every_move, exact, legs, refute, solve, tour,
    turns,
};
use crate::map::grid::Size;
use crate::support::progress::Progress;
use crate::support::random::Random;
use crate::testing::maze;

/// A game, and its name in a table.
type Case = (String, Game);

/// A line for each game: what `search` says of it, given a budget of `units`, and what it spent.
fn table(games: &[Case], units: usize, search: impl Fn(&Game, &mut Budget) -> String) -> String {
    let progress = Progress::default();
    let mut lines = String::new();
    for (name, start) in games {
        let outcome = search(start, &mut Budget::new(units, &progress));
        let spent = ledger::take()[0].spent;
        writeln!(lines, "{name}: {outcome}; {spent} units").unwrap();
    }
    lines
}

fn bundled_games(names: &[&str], rules: &Rules) -> Vec<Case> {
    names.iter().map(|name| (name.to_string(), Game::new(&bundled(name), rules, 0))).collect()
}

fn generated_game(width: usize, height: usize, rules: &Rules) -> Case {
    let size = Size::new(width, height);
    let draft = Blueprint { size, seed: 1, tunnels: 1 }.generate().unwrap();
    (format!("generated {size}"), Game::new(&Maze::new(&draft).unwrap(), rules, 0))
}

/// So many ghosts in so few cells that he has to dodge, wait, and often lose.
fn crowded_games(count: usize, rules: &Rules) -> Vec<Case> {
    let mut random = Random::new(7);
    let maps = std::iter::repeat_with(|| random_map("PG*.........WWWWWWWW", 5, &mut random));
    maps.flatten().take(count).map(|(map, maze)| (map, Game::new(&maze, rules, 0))).collect()
}

fn describe(ending: SearchEnd) -> String {
    match ending {
        SearchEnd::Won(moves) => format!("won in {}", moves.0.len()),
        SearchEnd::Stuck(pills) => format!("stuck with {} left", pills.len()),
    }
}

#[test]
fn tours() {
    let names = ["pocket", "courtyard", "crossroads", "ladder", "torus", "rings", "arcade"];
    let mut games = bundled_games(&names, &Rules::turns());
    games.extend(
        [(21, 64), (64, 21)].map(|(width, height)| generated_game(width, height, &Rules::turns())),
    );
    let search = |start: &Game, budget: &mut Budget| {
        let tour = tour::shortest(start.maze(), budget);
        let walk = tour.walk.map_or("no walk".into(), |walk| {
            let bends = walk.windows(2).filter(|ways| ways[0] != ways[1]).count();
            format!("a walk of {} with {bends} bends", walk.len())
        });
        format!("at least {} and {} turns, {walk}", tour.at_least, turns::to_clear(start.maze()))
    };
    insta::assert_snapshot!([0, 150_000].map(|units| table(&games, units, search)).join("\n"));
}

#[test]
fn beams() {
    let names = ["pocket", "crossroads", "ladder", "torus", "rings"];
    let mut games = bundled_games(&names, &Rules::turns());
    games.extend(bundled_games(&names[1..3], &turns_with(4, Turning::Free)));
    games.extend(crowded_games(6, &Rules::turns()));
    games.push(("two cells wide".into(), game("P. .. .W .. WW GW WW")));
    insta::assert_snapshot!(table(&games, 300_000, |start, budget| {
        let world = World::of(start).unwrap();
        let ending = describe(beam::search(&world, 24, &world.graph.filled(0), budget));
        format!("{ending}; {} units foreseen", 24 * beam::units_a_game(&world))
    }));
}

fn search_exactly(start: &Game, budget: &mut Budget) -> String {
    match exact::search(&World::of(start).unwrap(), None, budget) {
        exact::ExactResult::Shortest(moves) => format!("won in {}", moves.0.len()),
        exact::ExactResult::AtLeast(steps) => format!("at least {steps}"),
        exact::ExactResult::NoWin => "no win".into(),
    }
}

#[test]
fn exact_searches() {
    let mut games = bundled_games(&["pocket", "crossroads", "puzzles/3-cellar"], &Rules::turns());
    games.extend([64, 65].map(|pills| (format!("{pills} pills"), corridor_of(pills))));
    games.extend(crowded_games(8, &Rules::turns()));
    games.extend(crowded_games(3, &turns_with(2, Turning::Free)));
    insta::assert_snapshot!(table(&games, 200_000, search_exactly));
}

/// In an open room many games stand alike, and comparing their pills is much of the work.
#[test]
fn an_exact_search_of_a_room() {
    let games = bundled_games(&["courtyard"], &turns_with(0, Turning::Spot));
    insta::assert_snapshot!(table(&games, 1_000_000, search_exactly));
}

#[test]
fn refutations() {
    let mut games =
        vec![("two traps".into(), game(TWO_TRAPS)), ("and a room".into(), two_traps_and_a_room())];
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
    // Too large for a table of distances, so its floods are counted too.
    games.push(generated_game(281, 281, &Rules::arcade()));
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
            Some(every_move::Exhaustion::Shortest(moves)) => format!("won in {}", moves.0.len()),
            Some(every_move::Exhaustion::CaughtBy(step)) => format!("caught by step {step}"),
            None => "unknown".into(),
        }
    }));
}

/// What a whole run finds, and then the budget of each search in turn with what it spent of that.
fn whole_run((name, start): &Case, effort: Effort, progress: &Progress) -> String {
    let solution = solve(start, effort, progress).unwrap();
    let verdict = match &solution.verdict {
        Verdict::Yes(moves) => format!("won in {}", moves.0.len()),
        Verdict::No(reason, pills) => format!("{reason:?} with {} pills", pills.len()),
        Verdict::Unknown(pills) => format!("unknown with {} pills", pills.len()),
    };
    let searches: Vec<String> =
        ledger::take().iter().map(|entry| format!("{}/{}", entry.spent, entry.given)).collect();
    let at_least = solution.at_least;
    format!("{name}, {effort:?}: {verdict}, at least {at_least}\n  {}\n", searches.join(" "))
}

fn whole_runs(games: &[Case], efforts: &[Effort], progress: &Progress) -> String {
    let mut lines = String::new();
    for game in games {
        lines.extend(efforts.iter().map(|effort| whole_run(game, *effort, progress)));
    }
    lines
}

const EFFORTS: [Effort; 3] = [Effort::Verdict(1), Effort::Par, Effort::Shortest(1)];

#[test]
fn whole_runs_on_small_maps() {
    let mut games = bundled_games(&["pocket"], &Rules::turns());
    games.extend(bundled_games(&["ladder"], &turns_with(0, Turning::Free)));
    games.push(("needs power".into(), game(NEEDS_POWER)));
    games.push(("two traps".into(), game(TWO_TRAPS)));
    games.extend(crowded_games(4, &Rules::turns()));
    games.extend(crowded_games(2, &Rules::arcade()));
    insta::assert_snapshot!(whole_runs(&games, &EFFORTS, &Progress::default()));
}

#[test]
fn whole_runs_among_ghosts_that_heed_him() {
    let one_level = Rules { aim: Aim::Clear { levels: 1 }, ..Rules::arcade() };
    let progress = Progress::default();
    let mut lines = whole_runs(&[generated_game(45, 45, &one_level)], &EFFORTS, &progress);
    // Without power the bot loses too.
    let powerless = bundled_games(&["arcade"], &one_level.clone().without_power());
    lines += &whole_runs(&powerless, &[Effort::Verdict(1)], &progress);
    // Above 1,000 cells, a par is not worth improving on.
    lines += &whole_run(&generated_game(61, 61, &one_level), Effort::Par, &progress);
    insta::assert_snapshot!(lines);
}

/// Above 32 pills, an exact search gets less to spend, and for a par none is tried.
#[test]
fn whole_runs_with_few_pills_and_one_more() {
    let games = [32, 33].map(|pills| (format!("{pills} pills"), corridor_of(pills)));
    let efforts = [Effort::Par, Effort::Shortest(1)];
    insta::assert_snapshot!(whole_runs(&games, &efforts, &Progress::default()));
}

#[test]
fn whole_runs_for_the_shortest_win_among_many_pills() {
    let games = bundled_games(&["ladder"], &Rules::turns());
    insta::assert_snapshot!(whole_runs(&games, &[Effort::Shortest(1)], &Progress::default()));
}

/// A narrow beam is all that the first can afford, and the second not even that.
#[test]
fn whole_runs_on_large_maps() {
    let games = [71, 101].map(|side| generated_game(side, side, &turns_with(1, Turning::Spot)));
    insta::assert_snapshot!(whole_runs(&games, &[Effort::Verdict(1)], &Progress::default()));
}

/// Each search gives up at once, so these show all that is tried while nothing is known.
#[test]
fn whole_runs_that_are_called_off() {
    let mut games = bundled_games(&["pocket", "arcade"], &Rules::turns());
    games.extend(bundled_games(&["arcade"], &Rules::arcade()));
    let progress = Progress::default();
    progress.cancel();
    let efforts = [Effort::Verdict(1), Effort::Par, Effort::Shortest(1), Effort::Shortest(3)];
    insta::assert_snapshot!(whole_runs(&games, &efforts, &progress));
}

/// The first beam fails on each, so that the pills which it left decide what is tried next.
#[test]
fn whole_runs_on_hard_maps() {
    let maps = [
        "..WWWW .WG... W...W. .W.WWW .P.*W. WWWWWW",
        "W.W.WWW .*..WWW ..W.W.W PWW...W .GWW..W WWWWWWW",
        "..WWWW P.*... .W.WW. WWG.W. ..WW.. WWWWWW",
        "..WW.. WWWWW. ...*.. WW...W .WP.WG",
        "..WWWG W.W*.. .WW... .P.WWW W....W WWWWWW",
    ];
    let games = maps.map(|map| (map.into(), game(map)));
    insta::assert_snapshot!(whole_runs(&games, &[Effort::Verdict(1)], &Progress::default()));
}
