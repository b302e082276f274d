//! Checks every claim of `solve` against a brute-force search on the engine.

use super::{
    LONGEST_TRIED, NEEDS_POWER, Truth, random_map, shortest_win, small_games, solved, truth,
    turns_with,
};
use crate::game::engine::{Game, Status};
use crate::game::maze::Maze;
use crate::game::rules::{Rules, Stacking, Steering};
use crate::game::solve::{Budget, Effort, Reason, TOUR, Verdict, tour, turns};
use crate::map::grid::Pos;
use crate::support::progress::Progress;
use crate::support::random::Random;
use crate::testing::{maze, maze_in};
use crate::{Dialect, Draft};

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
        (Truth::StillOpen, _) => {
            assert!(solution.steps().is_none_or(|steps| steps > horizon), "{name}");
        }
    }
    truth
}

/// How many of some games were won, and how many lost.
#[derive(Debug, Default)]
struct Ends {
    won: usize,
    lost: usize,
}

fn assert_random_maps_decided(tries: u64, tiles: &str, width: usize, rules: &Rules) -> Ends {
    let mut random = Random::new(4);
    let mut ends = Ends::default();
    for seed in 0..tries {
        if let Some((map, maze)) = random_map(tiles, width, &mut random) {
            match assert_decided(&Game::new(&maze, rules, seed), 24, &format!("{map} {seed}")) {
                Truth::WonIn(_) => ends.won += 1,
                Truth::LostBy(_) => ends.lost += 1,
                Truth::StillOpen => {}
            }
        }
    }
    ends
}

#[test]
fn verdicts_and_lengths_are_those_of_trying_every_move_on_the_engine() {
    let mut ends = Ends::default();
    for (name, start) in small_games(500) {
        let (shortest, solution) = (shortest_win(&start), solved(&start, Effort::Par));
        match &solution.verdict {
            Verdict::Yes(moves) => {
                assert_eq!(start.after(moves).status(), Status::Won, "{name}");
                assert!(solution.is_shortest(), "{name}");
                let steps = solution.steps().filter(|steps| *steps <= LONGEST_TRIED);
                assert_eq!(steps, shortest, "{name}");
                ends.won += 1;
            }
            Verdict::No(_, pills) => {
                assert_eq!(shortest, None, "{name}");
                assert!(!pills.is_empty(), "{name}");
                ends.lost += 1;
            }
            Verdict::Unknown(_) => panic!("undecided: {name}"),
        }
    }
    assert!(ends.won > 150 && ends.lost > 10, "{ends:?}");
}

#[test]
fn tiny_arcade_games_are_decided_to_the_step() {
    let short = Rules { levels: 2, lives: 1, lives_per_level: 0, ..Rules::arcade() };
    let ends = assert_random_maps_decided(40, "PG..WW", 3, &short);
    assert!(ends.won > 3 && ends.lost > 3, "{ends:?}");
}

#[test]
fn a_certain_capture_is_foretold_to_the_step() {
    let ends = assert_random_maps_decided(60, "PG....WWWWWW", 4, &turns_with(4, Steering::Spot));
    assert!(ends.won > 3 && ends.lost > 3, "{ends:?}");
}

#[test]
fn the_most_ghosts_that_the_rules_allow_are_still_reckoned_with() {
    let start = Game::new(&maze(NEEDS_POWER), &turns_with(16, Steering::Spot), 0);
    assert!(matches!(assert_decided(&start, 40, "sixteen ghosts"), Truth::LostBy(_)));
}

/// On so small a map, power of the usual length outlasts every eaten ghost's hiding.
#[test]
fn ghosts_that_are_still_hidden_when_power_ends_are_harmless() {
    let rules = super::rules("turns", "power-time = 1; turning = 'free'");
    let ends = assert_random_maps_decided(120, "PG***...WWWW", 4, &rules);
    assert!(ends.won > 30, "{ends:?}");
}

#[test]
fn a_second_power_pill_resets_or_adds_as_the_rules_say() {
    // The ghost comes to meet Pac-Man, and both power pills lie before the place where they meet.
    let map = maze("WWWWWWWWWWWWWWWWWW WG.............**P WWWWWWWWWWWWWWWWWW");
    let [when_reset, when_added] = [Stacking::Reset, Stacking::Add].map(|stacking| {
        let rules =
            Rules { power: stacking, ..super::rules("turns", "power-time = 4; ghost-count = 1") };
        assert_decided(&Game::new(&map, &rules, 0), 40, &format!("{stacking:?}"))
    });
    assert_eq!(when_added, Truth::WonIn(15));
    assert_ne!(when_reset, when_added);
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
        let map = String::from_iter(cells);
        // Turning on the spot makes many more games to try.
        let turning = if round < 64 { Steering::Free } else { Steering::Spot };
        let start = Game::new(&maze_in("extended", &map), &turns_with(0, turning), 0);
        assert!(matches!(assert_decided(&start, 60, &map), Truth::WonIn(_)));
    }
}

#[test]
fn each_level_adds_to_the_bound() {
    let start = Game::new(&maze("WWWWWWWW W.P..WGW WWWWWWWW"), &Rules::arcade(), 0);
    assert_eq!(assert_decided(&start, 20, "left, and back"), Truth::WonIn(5 * 4));
}

#[test]
fn where_ghosts_heed_pacman_a_win_that_is_longer_than_the_tour_is_still_proved_shortest() {
    let rules = Rules { turning: Steering::Spot, levels: 2, ..Rules::arcade() };
    let start = Game::new(&maze("WWWWWWW WP..WGW WWWWWWW"), &rules, 0);
    assert_eq!(assert_decided(&start, 10, "a turn and two moves"), Truth::WonIn(2 * 3));
}

/// A maze whose settings put the start on a pill. `None` if it has errors.
fn with_start_on_a_pill(rows: &[String], start: Pos) -> Option<Maze> {
    let settings = format!(
        "[dialects.own]\nwall=['W']\npill=['.']\nfloor=['_']\nghost=['G']\nwrap=false\n\
         start={{row={},column={}}}",
        start.row(),
        start.column()
    );
    let dialect = Dialect::from_settings(&settings, "own").unwrap();
    Maze::new(&Draft::all_in(rows.join("\n"), &dialect)[0]).ok()
}

#[test]
fn a_pill_under_the_start_does_not_upset_the_bounds() {
    const WIDTH: usize = 4;
    let mut random = Random::new(3);
    let mut won = 0;
    for tiles in ["G________WWW", "G....____WWW"].repeat(75) {
        let mut cells: Vec<char> = tiles.chars().collect();
        random.shuffle(&mut cells);
        let place = cells.iter().position(|cell| *cell == '_').unwrap();
        cells[place] = '.';
        let rows: Vec<String> = cells.chunks(WIDTH).map(String::from_iter).collect();
        let Some(maze) = with_start_on_a_pill(&rows, Pos::new(place % WIDTH, place / WIDTH)) else {
            continue;
        };
        let start = Game::new(&maze, &turns_with(1, Steering::Spot), 0);
        if let Some(shortest) = shortest_win(&start) {
            let solution = solved(&start, Effort::Par);
            assert_eq!(solution.steps(), Some(shortest), "{rows:?}");
            assert_eq!(solution.at_least, shortest, "{rows:?}");
            won += 1;
        }
    }
    assert!(won > 50, "{won}");
}

#[test]
fn a_pill_under_the_start_adds_no_turn_to_the_bound_and_keeps_no_tour_from_being_found() {
    // The other pill shares no straight corridor with the start.
    let rows = ["WWWWW", "W._WG", "WW_WW", "WW_.W", "WWWWW"].map(String::from);
    let maze = with_start_on_a_pill(&rows, Pos::new(3, 3)).unwrap();
    assert_eq!(turns::to_clear(&maze), 0);
    assert!(tour::shortest(&maze, &mut Budget::new(TOUR, &Progress::default())).walk.is_some());
}
