mod claims;
mod strength;

use std::collections::{BTreeSet, VecDeque};

use super::*;
use crate::engine::{RuleSet, Rules, Setup, Stacking, Status, Turning};
use crate::grid::Pos;
use crate::maze::Maze;
use crate::random::Random;
use crate::testing::{maze, maze_in};

const LONGEST_TRIED: usize = 30;

fn solved(start: &Game, effort: Effort) -> Solution {
    solve(start, effort, &Progress::default()).unwrap()
}

fn without_ghosts() -> Rules {
    Setup { ghosts: Some(0), turning: Turning::Free, ..Setup::new(RuleSet::Turns) }.rules()
}

/// The length of the shortest win, by trying every move on the engine.
fn brute_force(start: &Game) -> Option<usize> {
    match claims::truth(start, LONGEST_TRIED) {
        claims::Truth::WonIn(steps) => Some(steps),
        claims::Truth::LostBy(_) | claims::Truth::StillOpen => None,
    }
}

/// `tiles` in a random order, some with tunnels. `None` if pills are sealed off.
fn random_map(tiles: &str, width: usize, random: &mut Random) -> Option<(String, Maze)> {
    let mut cells: Vec<char> = tiles.chars().collect();
    random.shuffle(&mut cells);
    let side = if random.one_in(3) { "" } else { "W" };
    let mut rows: Vec<_> = cells.chunks(width).map(|row| String::from_iter(row) + side).collect();
    rows.extend((!random.one_in(4)).then(|| "W".repeat(width) + side));
    let maze = maze_in("extended", &rows.join(" "));
    maze.pills().without(maze.reachable()).is_empty().then(|| (rows.join(" "), maze))
}

fn small_games(count: u64) -> impl Iterator<Item = (String, Game)> {
    let mut random = Random::new(1);
    (0..count).filter_map(move |seed| {
        let tiles = ["PG**....WWWW", "PG*..._DWWWW", "PG.....WWWWW"][random.below(3)];
        let (map, maze) = random_map(tiles, 4, &mut random)?;
        let setup = Setup {
            ghosts: Some(random.below(5)),
            turning: [Turning::Spot, Turning::Free][random.below(2)],
            power: [Stacking::Reset, Stacking::Add][random.below(2)],
            ..Setup::new(RuleSet::Turns)
        };
        let rules = if random.one_in(8) { setup.rules().without_power() } else { setup.rules() };
        Some((format!("{map} {setup:?} {seed}"), Game::new(&maze, &rules, seed)))
    })
}

#[test]
fn verdicts_and_lengths_are_those_of_trying_every_move_on_the_engine() {
    let (mut wins, mut losses) = (0, 0);
    for (name, start) in small_games(500) {
        let (shortest, solution) = (brute_force(&start), solved(&start, Effort::Par));
        match &solution.verdict {
            Verdict::Yes(moves) => {
                let length = Some(moves.0.len()).filter(|length| *length <= LONGEST_TRIED);
                assert_eq!(
                    (length, start.after(moves).status()),
                    (shortest, Status::Won),
                    "{name}"
                );
                assert!(solution.is_shortest(), "{name}");
                wins += 1;
            }
            Verdict::No(_, pills) => {
                assert_eq!((shortest, pills.is_empty()), (None, false), "{name}");
                losses += 1;
            }
            Verdict::Unknown(_) => panic!("{name}"),
        }
    }
    assert!(wins > 150 && losses > 10, "{wins} {losses}");
}

/// In a whole run, a win that was found first would hide a method's false claim.
#[test]
fn no_method_by_itself_claims_too_much() {
    let (progress, mut refuted) = (Progress::default(), 0);
    let budget = || Budget::new(300_000, &progress);
    for (name, start) in small_games(500) {
        let (world, maze) = (World::of(&start).unwrap(), start.maze());
        let refutation = refute::search(&world, &world.pills[..2], &mut budget());
        refuted += usize::from(refutation.is_some());
        let Some(shortest) = brute_force(&start) else {
            continue;
        };
        assert!(refutation.is_none(), "{name}");
        let turns = if world.steering == Steering::Spot { turns::to_clear(maze) } else { 0 };
        assert!(tour::shortest(maze, &mut budget()).at_least + turns <= shortest, "{name}");
        // With a win only one step longer to beat, any bound that is too high loses the shortest.
        for to_beat in [None, Some(shortest + 1)] {
            let found = exact::search(&world, to_beat, &mut budget());
            assert!(
                matches!(found, exact::Finding::Shortest(it) if it.0.len() == shortest),
                "{name}"
            );
        }
        let Ending::Won(moves) = beam::search(&world, 400, &world.graph.filled(0), &mut budget())
        else {
            panic!("{name}");
        };
        assert_eq!(start.after(&moves).status(), Status::Won, "{name}");
    }
    assert!(refuted > 10, "{refuted}");
}

/// The fewest moves over every pill, by trying every walk.
fn shortest_walk(maze: &Maze) -> usize {
    let pills: Vec<Pos> = maze.pills().iter().collect();
    let bit = |pos| pills.binary_search(&pos).map_or(0, |place| 1_u32 << place);
    let mut queue = VecDeque::from([(maze.start(), (1 << pills.len()) - 1, 0)]);
    let mut seen = BTreeSet::new();
    loop {
        let (pos, left, moves) = queue.pop_front().unwrap();
        if left == 0 {
            return moves;
        }
        let next = maze.exits(pos).map(|(_, to)| (to, left & !bit(to)));
        queue.extend(next.filter(|it| seen.insert(*it)).map(|(to, left)| (to, left, moves + 1)));
    }
}

#[test]
fn the_tour_is_the_shortest_of_all_walks() {
    let (mut random, progress, mut tried) = (Random::new(2), Progress::default(), 0);
    for _ in 0..900 {
        let tiles = ["PG..........WWWWWWWW", "PG....________WWWWWW", "PG......____WWWWWWWD"];
        let (tiles, width) = (tiles[random.below(3)], [1, 2, 4, 5, 10][random.below(5)]);
        let Some((map, maze)) = random_map(tiles, width, &mut random) else {
            continue;
        };
        let tour = tour::shortest(&maze, &mut Budget::new(TOUR, &progress));
        let (walk, start) = (tour.walk.unwrap(), Game::new(&maze, &without_ghosts(), 0));
        assert_eq!([walk.len(), tour.at_least], [shortest_walk(&maze); 2], "{map}");
        assert_eq!(start.clone().after(&keys_for(&walk, &start)).status(), Status::Won, "{map}");
        tried += 1;
    }
    assert!(tried > 200, "{tried}");
}

#[test]
fn the_bundled_maps_have_these_shortest_routes() {
    let maps = [
        (include_str!("../../maps/pocket.txt"), 17),
        (include_str!("../../maps/courtyard.txt"), 49),
        (include_str!("../../maps/crossroads.txt"), 54),
        (include_str!("../../maps/ladder.txt"), 110),
        (include_str!("../../maps/rings.txt"), 213),
        (include_str!("../../maps/arcade.txt"), 351),
    ];
    for (text, steps) in maps {
        let start = Game::new(&maze(text.trim_end()), &without_ghosts(), 0);
        let solution = solved(&start, Effort::Shortest(1));
        assert_eq!((solution.steps(), solution.at_least), (Some(steps), steps));
    }
}

#[test]
fn a_tour_that_is_cut_short_keeps_a_true_bound() {
    let progress = Progress::default();
    let crossroads = maze(include_str!("../../maps/crossroads.txt").trim_end());
    let walks = [0, 3000, 30_000, 100_000].map(|units| {
        let tour = tour::shortest(&crossroads, &mut Budget::new(units, &progress));
        assert!((crossroads.pills().len()..=54).contains(&tour.at_least), "{units}");
        tour.walk.is_some()
    });
    assert!(!walks[0] && walks[3]);
}

#[test]
fn a_beam_wins_the_built_in_maze_within_460_steps() {
    let (start, progress) = (Game::new(&Maze::built_in(), &Rules::turns(), 0), Progress::default());
    let (world, mut budget) = (World::of(&start).unwrap(), Budget::new(WIDE_BEAM, &progress));
    let ending = beam::search(&world, 400, &world.graph.filled(0), &mut budget);
    assert!(matches!(ending, Ending::Won(moves) if moves.0.len() <= 460));
}

#[test]
fn a_power_pill_is_saved_for_when_it_is_needed() {
    let map = maze("WWWWWWWWWW W*.P.....W WWWWWWWW.W WG.......W WWWWWWWWWW");
    let verdict = |rules| solved(&Game::new(&map, &rules, 0), Effort::Par);
    assert!(verdict(Rules::turns()).is_shortest());
    assert!(matches!(verdict(Rules::turns().without_power()).verdict, Verdict::No(..)));
}

#[test]
fn no_is_certain_where_he_can_wait_for_ever_and_names_the_pills() {
    let map = maze("WWWWWWWWW WG......W WWWWW.WWW WWWWWPWWW WWWWWWWWW");
    let Verdict::No(reason, pills) =
        solved(&Game::new(&map, &Rules::turns(), 0), Effort::Par).verdict
    else {
        panic!("he can eat either end of the corridor, but not come back from it");
    };
    let columns: Vec<usize> = pills.iter().map(Pos::column).collect();
    assert_eq!((reason, columns), (Reason::CannotBeEaten, vec![3, 8]));
}

#[test]
fn sealed_pills_and_a_certain_capture_are_reasons() {
    let verdict = |map, rules| solved(&Game::new(&maze(map), &rules, 0), Effort::Par).verdict;
    let Verdict::No(Reason::OutOfReach, sealed) =
        verdict("WWWWWWW WP.GW.W WWWWWWW", Rules::arcade())
    else {
        panic!("one pill is behind a wall");
    };
    assert_eq!(sealed.iter().collect::<Vec<_>>(), [Pos::new(5, 1)]);
    let crowd = Setup { ghosts: Some(16), ..Setup::new(RuleSet::Turns) }.rules();
    assert!(matches!(
        verdict("WWWWWWW WP.G..W WWWWWWW", crowd),
        Verdict::No(Reason::CaughtBy(2), _)
    ));
}

#[test]
fn the_bots_game_and_going_pill_by_pill_each_win_the_arcade() {
    let (start, progress) =
        (Game::new(&Maze::built_in(), &Rules::arcade(), 0), Progress::default());
    let solver = || {
        let solution = Solution::unknown(&start);
        Solver { start: &start, effort: Effort::Par, progress: &progress, solution }
    };
    let (mut by_bot, mut by_legs) = (solver(), solver());
    by_bot.let_the_bot_play();
    by_legs.take(legs::search(&start, &mut Budget::new(LEGS, &progress)));
    assert!(by_bot.solution.win().is_some() && by_legs.solution.win().is_some());
}

#[test]
fn only_moves_that_win_are_kept_and_only_the_shortest() {
    let start = Game::new(&maze("WWWWWWW W..PWGW WWWWWWW"), &Rules::turns(), 0);
    let mut solution = Solution::unknown(&start);
    let steps = ["L", "3.2L", "L.L9R", "4.2L"].map(|moves| {
        solution.offer(&start, moves.parse().unwrap());
        (solution.steps(), solution.stuck().len())
    });
    assert_eq!(steps, [(None, 1), (Some(5), 0), (Some(3), 0), (Some(3), 0)]);
}

#[test]
fn a_search_that_is_called_off_claims_nothing() {
    let (start, progress) = (Game::new(&Maze::built_in(), &Rules::turns(), 0), Progress::default());
    progress.cancel();
    let solution = solve(&start, Effort::Shortest(1), &progress).unwrap();
    assert!(matches!(solution.verdict, Verdict::Unknown(_)) && solution.at_least < 432);
}

#[test]
fn a_map_without_pills_is_won_at_once() {
    let room = format!("PG{} {}", "_".repeat(20), vec!["_".repeat(22); 21].join(" "));
    for map in ["PG", "WWWWWWWW WP____GW WWWWWWWW", &room] {
        for rules in [Rules::turns(), Rules::arcade()] {
            let solution = solved(&Game::new(&maze_in("extended", map), &rules, 0), Effort::Par);
            assert_eq!((solution.steps(), solution.at_least), (Some(0), 0));
        }
    }
}

#[test]
fn a_pill_under_the_start_does_not_upset_the_bounds() {
    let mut random = Random::new(3);
    for seed in 0..150 {
        let mut cells: Vec<char> = ["G________WWW", "G....____WWW"][seed % 2].chars().collect();
        random.shuffle(&mut cells);
        let place = cells.iter().position(|cell| *cell == '_').unwrap();
        cells[place] = '.';
        let rows: Vec<String> = cells.chunks(4).map(String::from_iter).collect();
        let settings = format!(
            "[dialects.d]\nwall=['W']\npill=['.']\nfloor=['_']\nghost=['G']\nwrap=false\n\
             start={{row={},column={}}}",
            place / 4 + 1,
            place % 4 + 1
        );
        let dialect = crate::Dialect::from_settings(&settings, "d").unwrap();
        let Ok(maze) = Maze::new(&crate::Draft::all_in(rows.join("\n"), &dialect)[0]) else {
            continue;
        };
        let start =
            Game::new(&maze, &Setup { ghosts: Some(1), ..Setup::new(RuleSet::Turns) }.rules(), 0);
        if let Some(shortest) = brute_force(&start) {
            let solution = solved(&start, Effort::Par);
            assert_eq!(
                (solution.steps(), solution.at_least),
                (Some(shortest), shortest),
                "{rows:?}"
            );
        }
    }
}
