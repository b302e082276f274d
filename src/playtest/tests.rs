use super::*;
use crate::engine::{RuleSet, Setup};
use crate::grid::Pos;
use crate::testing::maze;

fn playtest(maze: Maze, rules: Rules, games: usize) -> Outcome {
    Playtest { maze, rules, seed: 0, games }.run(&Progress::default()).unwrap()
}

#[test]
fn no_is_said_only_with_a_certain_reason() {
    let verdict = |map| playtest(maze(map), Rules::turns(), 1).verdict.unwrap();
    assert_eq!(
        verdict("WWWWWWW WP.GW.W WWWWWWW"),
        Verdict::No("Pac-Man cannot reach 1 pill, the first at row 2 column 6".into())
    );
    let trapped = Playtest {
        maze: maze("WWWWWWW WP.G..W WWWWWWW"),
        rules: Setup { ghosts: Some(16), ..Setup::new(RuleSet::Turns) }.rules(),
        seed: 0,
        games: 1,
    };
    let reason = "with this seed, Pac-Man has lost by step 2 whatever he does";
    assert_eq!(
        trapped.run(&Progress::default()).unwrap().verdict,
        Some(Verdict::No(reason.into()))
    );
}

#[test]
fn survival_has_no_verdict_and_counts_games_at_the_limit() {
    let outcome = playtest(maze("WWWWWWW WP..WGW WWWWWWW"), Rules::survival(), 2);
    let statistics = outcome.statistics;
    assert_eq!(
        (outcome.verdict, statistics.unfinished, statistics.wins, statistics.median_steps),
        (None, 2, 0, 15_000)
    );
    assert!(statistics.median_score > 100, "he walks, and takes the clover");
    assert_eq!(statistics.unhaunted.iter().collect::<Vec<_>>(), [1, 2, 3].map(|x| Pos::new(x, 1)));
}

#[test]
fn one_core_and_many_agree() {
    let on = |threads| {
        rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap()
            .install(|| playtest(Maze::built_in(), Rules::arcade(), 6))
    };
    let (one, many) = (on(1), on(3));
    assert_eq!((one.verdict, one.statistics), (many.verdict, many.statistics));
}

#[test]
fn the_careful_bot_mostly_wins_the_built_in_map() {
    for rules in [Rules::turns(), Rules::arcade()] {
        let statistics = playtest(Maze::built_in(), rules, 20).statistics;
        assert!(statistics.wins >= 14, "{statistics:?}");
    }
}

#[test]
fn a_game_that_the_bot_won_is_a_proof() {
    let test = Playtest { maze: Maze::built_in(), rules: Rules::arcade(), seed: 0, games: 1 };
    let Verdict::Yes(Moves(inputs)) = test.verdict_of_the_bot(&Progress::default()) else {
        panic!("the bot wins this game");
    };
    let mut game = Game::new(&test.maze, &test.rules, test.seed);
    inputs.into_iter().for_each(|input| _ = game.step(input));
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn a_cancelled_playtest_has_no_outcome() {
    let progress = Progress::default();
    progress.cancel();
    assert!(
        Playtest { maze: Maze::built_in(), rules: Rules::arcade(), seed: 0, games: 50 }
            .run(&progress)
            .is_none()
    );
}

#[test]
fn the_interval_is_wilsons_over_the_finished_games() {
    let base = playtest(maze("W.PWGW"), Rules::turns(), 1).statistics;
    let (low, high) =
        Statistics { games: 130, wins: 50, losses: 50, unfinished: 30, ..base }.win_interval();
    assert_eq!(format!("{low:.4} {high:.4}"), "0.4038 0.5962");
}
