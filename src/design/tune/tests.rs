use super::*;
use crate::design::generate::{Order, Source};
use crate::game::bots::Skill;
use crate::game::engine::Game;
use crate::game::maze::Maze;
use crate::game::playtest::Gauge;
use crate::game::rules::Rules;
use crate::game::solve::{Effort, Verdict, solve};
use crate::lint::{Levels, Linter, Requirements};
use crate::map::dialect::Dialect;
use crate::map::draft::Draft;
use crate::map::grid::{Bits, Rect, Size};
use crate::support::progress::Progress;
use crate::support::random::Random;
use crate::testing::draft;

fn source(size: Option<Size>) -> Source {
    let (dialect, requirements) = (Dialect::native(), Requirements::default());
    Source::Scratch(Order { size, tunnels: 1, dialect, requirements })
}

fn generated(seed: u64) -> Draft {
    source(Some(Size::new(21, 21))).make(seed).unwrap().draft
}

fn bench(maze: &Draft) -> Workbench {
    Workbench::new(maze, Bits::new(maze.size()).inverted(), Requirements::default())
}

fn trial(rules: Rules) -> Trial {
    Trial { rules, skill: Skill::Casual, seed: 0, games: None }
}

#[test]
fn changes_are_of_every_kind_mirrored_and_bring_no_problem() {
    let linter = Linter::new(Levels::pedantic());
    for seed in 0..3 {
        let changes = bench(&generated(seed)).changes(usize::MAX, &mut Random::new(seed));
        for kind in ["open a corridor", "close the corridor", "move the power", "move Pac-Man's"] {
            assert!(changes.iter().any(|(change, _)| change.title.starts_with(kind)), "{kind}");
        }
        for (change, maze) in changes {
            // The pedantic checks include symmetry.
            assert!(linter.check(&maze).diagnostics.is_empty(), "{}", change.title);
        }
    }
}

#[test]
fn changes_stay_within_an_area_and_its_mirror_image() {
    let changes = bench(&generated(1)).within(Rect::new(0, 0, 9, 9));
    let changes = changes.changes(usize::MAX, &mut Random::new(0));
    assert!(!changes.is_empty());
    for (pos, _) in changes.into_iter().flat_map(|(change, _)| change.cells) {
        assert!(pos.y < 9 && (pos.x < 9 || pos.x > 11), "{pos}");
    }
}

#[test]
fn a_race_finds_the_deadliest_maze_and_reports_a_playtests_own_figure() {
    let trial = trial(Rules::arcade().with_boards(1));
    let roomy = Maze::new(&generated(0)).unwrap();
    let trap = crate::testing::maze("WWWWWWWWWWWW WP........GW WWWWWWWWWWWW");
    let entrants = [("roomy", &roomy), ("trap", &trap), ("roomy", &roomy)];
    let entrants = entrants.map(|(name, maze)| trial.entrant(name, maze)).into();
    let progress = Progress::default();

    let winner = trial.race(entrants, 1, 2e4, |result| -result.rate(), &progress).remove(0);

    assert_eq!(winner.item, "trap");
    let playtest = Gauge::new(&trap, &trial.rules, trial.skill).measure(0..20, &progress);
    assert_eq!(trial.measure_afresh(&winner, 20, &progress), playtest);
}

#[test]
fn each_longer_puzzle_has_the_par_that_was_promised() {
    let puzzle = draft("WWWWWWWWWW W*.P.....W WWWWWWWW.W WG.......W WWWWWWWWWW");
    let (trial, progress) = (trial(Rules::turns()), Progress::default());
    let suggestions = suggest(&bench(&puzzle), Wish::Longer, &trial, &progress).unwrap();
    assert!(!suggestions.is_empty());
    for Suggestion { change, before, after } in suggestions {
        let maze = Maze::new(&change.applied_to(&puzzle)).unwrap();
        let solution = solve(&Game::new(&maze, &trial.rules, 0), Effort::Shortest(1), &progress);
        assert_eq!(solution.unwrap().steps(), Some(after as usize));
        assert!(after > before);
    }
}

#[test]
fn a_puzzle_keeps_its_promise_and_is_the_same_on_any_number_of_cores() {
    let puzzle = Puzzle { par: 16, needs_power: true, rules: Rules::turns(), game_seed: 3 };
    let progress = Progress::default();
    let [on_one, on_three] = [1, 3].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| puzzle.make(&source(None), 3, &progress).unwrap().maze.draft)
    });
    assert_eq!(on_one.text(), on_three.text());

    let maze = Maze::new(&on_one).unwrap();
    let solved =
        |rules| solve(&Game::new(&maze, &rules, 3), Effort::Shortest(1), &progress).unwrap();
    let solution = solved(Rules::turns());
    assert_eq!((solution.steps(), solution.at_least), (Some(16), 16));
    assert!(matches!(solved(Rules::turns().without_power()).verdict, Verdict::No(..)));
}

#[test]
fn a_search_that_is_called_off_still_gives_a_measured_maze() {
    let progress = Progress::default();
    progress.cancel();
    let (source, trial) = (source(Some(Size::new(13, 13))), trial(Rules::arcade()));
    let trial = Trial { games: Some(30), ..trial };
    let (maze, measured) = with_difficulty(&source, 0.5, &trial, 1, &progress).unwrap();
    assert!(Maze::new(&maze.draft).is_ok());
    assert!(measured.games > 0);
}

#[test]
fn a_game_that_gets_nowhere_counts_as_stalled() {
    let stalled = |rows| {
        let (maze, rules) = (Maze::new(&draft(rows)).unwrap(), Rules::turns());
        Gauge::new(&maze, &rules, Skill::Careful)
            .measure(0..4, &Progress::default())
            .stalled_share()
    };
    assert_eq!(stalled("WWWWWWWW WP..W.GW WWWWWWWW"), 1.0);
    assert_eq!(stalled("WWWWWWWW WP...WGW WWWWWWWW"), 0.0);
}
