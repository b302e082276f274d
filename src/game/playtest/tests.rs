use super::*;
use crate::game::rules::Rules;
use crate::map::grid::Pos;
use crate::testing::maze;

/// A playtest by the careful bot, from seed 0.
fn playtest(maze: Maze, rules: Rules, games: usize) -> Playtest {
    Playtest { maze, rules, seed: 0, games, skill: Skill::Careful, effort: Effort::Verdict(1) }
}

/// Plays the games, without asking the solver.
fn statistics(playtest: Playtest) -> Statistics {
    playtest
        .play_all(&Tester::new(playtest.skill, &playtest.maze), &Progress::default())
        .summarise(&playtest.game(0), Players::Bot(playtest.skill))
}

#[test]
fn survival_has_no_verdict_and_counts_games_at_the_limit() {
    let ghosts_sealed_in = maze("WWWWWWW WP..WGW WWWWWWW");

    let PlaytestResult { solution, statistics } =
        playtest(ghosts_sealed_in, Rules::survival(), 2).run(&Progress::default());

    assert_eq!(solution, None);
    assert_eq!(statistics.unfinished, 2);
    assert_eq!(statistics.wins, 0);
    assert_eq!(statistics.median_steps, 15_000);
    assert_eq!(statistics.deaths_per_game.map(|deaths| deaths.value), Some(0.0));
    assert!(statistics.median_score > 100, "Pac-Man walks, and takes the clover");
    assert_eq!(statistics.unvisited.iter().collect::<Vec<_>>(), [1, 2, 3].map(|x| Pos::new(x, 1)));
}

#[test]
fn one_core_and_many_agree() {
    let outcome_on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| playtest(Maze::built_in(), Rules::arcade(), 6).run(&Progress::default()))
    };

    let (serial, parallel) = (outcome_on(1), outcome_on(3));

    assert_eq!(serial.solution, parallel.solution);
    assert_eq!(serial.statistics, parallel.statistics);
}

#[test]
fn the_careful_bot_mostly_wins_the_built_in_map() {
    for rules in [Rules::turns(), Rules::arcade()] {
        let statistics = statistics(playtest(Maze::built_in(), rules, 100));
        assert!(statistics.wins >= 70, "{statistics:?}");
    }
}

#[test]
fn the_careful_bot_clears_the_first_classic_level_and_dies_more_when_ghosts_are_faster() {
    let test = |keys| {
        let rules = crate::testing::rules("classic", keys).with_boards(1);
        statistics(playtest(crate::testing::bundled("extended"), rules, 60))
    };
    let first = test("");
    assert!(first.wins > 48, "{first:?}");
    for harder in ["level = 19", "ghost-speed = 1.3"] {
        assert!(test(harder).deaths_per_board > first.deaths_per_board, "{harder}");
    }
}

#[test]
fn the_casual_bot_tells_apart_maps_that_the_careful_one_always_clears() {
    let easy =
        playtest(maze(include_str!("../../../maps/courtyard.txt").trim_end()), Rules::turns(), 60);
    let hard =
        playtest(maze(include_str!("../../../maps/rings.txt").trim_end()), Rules::turns(), 60);
    assert_eq!(statistics(easy.clone()).wins, 60);
    assert_eq!(statistics(hard.clone()).wins, 60);

    let casual_deaths =
        |careful| statistics(Playtest { skill: Skill::Casual, ..careful }).deaths_per_game.unwrap();
    let (on_easy, on_hard) = (casual_deaths(easy), casual_deaths(hard));

    let (_, most_on_easy) = on_easy.interval;
    let (fewest_on_hard, _) = on_hard.interval;
    assert!(on_easy.value > 0.0, "{on_easy:?}");
    assert!(most_on_easy < fewest_on_hard, "{on_easy:?} overlaps {on_hard:?}");
}

#[test]
fn no_bot_waits_for_ever_where_it_is_safe() {
    let map = maze("WWWWWWWWW WG......W WWWWW.WWW WWWWW.WWW WWWWWPWWW WWWWWWWWW");
    for skill in [Skill::Careful, Skill::Casual] {
        let playtest = Playtest { skill, ..playtest(map.clone(), Rules::turns(), 10) };
        assert_eq!(statistics(playtest).finished(), 10, "{skill:?}");
    }
}

/// The outcome of one game on the first seed on which the casual bot wins and the solver does not.
fn won_only_by_the_casual_bot() -> PlaytestResult {
    // With no budget, the solver has only the careful bot, which loses some games in this maze.
    let one_game =
        Playtest { effort: Effort::Verdict(0), ..playtest(Maze::built_in(), Rules::turns(), 1) };
    let run = |seed, skill| Playtest { seed, skill, ..one_game.clone() }.run(&Progress::default());
    for seed in 0..10_000 {
        if run(seed, Skill::Careful).solution.unwrap().win().is_some() {
            continue;
        }
        let casual = run(seed, Skill::Casual);
        if casual.statistics.wins == 1 {
            return casual;
        }
    }
    panic!("on no seed does only the casual bot win");
}

#[test]
fn a_game_that_the_bot_won_is_a_proof() {
    let PlaytestResult { solution, statistics } = won_only_by_the_casual_bot();
    assert_eq!(solution.unwrap().steps(), Some(statistics.median_steps as usize));
}

#[test]
fn a_playtest_that_is_called_off_counts_no_broken_games() {
    let progress = Progress::default();
    progress.cancel();

    let outcome = playtest(Maze::built_in(), Rules::arcade(), 50).run(&progress);

    assert_eq!(outcome.statistics.games, 0);
}

#[test]
fn stopped_games_are_no_losses() {
    let without_ghosts = Rules { ghost_count: Some(0), ..Rules::turns() };
    let sealed_pill = maze("WWWWWWW WP.GW.W WWWWWWW");

    let statistics = statistics(playtest(sealed_pill, without_ghosts, 3));

    assert_eq!(statistics.unfinished, 3);
    assert_eq!(statistics.losses, 0);
    assert_eq!(statistics.win_rate(), None);
    assert_eq!(statistics.deaths_per_game, None);
}

#[test]
fn deaths_are_counted_for_each_game_and_for_each_board_eaten() {
    let pocket = maze(include_str!("../../../maps/pocket.txt").trim_end());

    let statistics = statistics(playtest(pocket, Rules::arcade(), 4));

    let deaths = statistics.deaths.values().sum::<usize>() as f64;
    assert!(deaths > 0.0);
    assert_eq!(statistics.wins, 4);
    assert_eq!(statistics.deaths_per_game.unwrap().value, deaths / 4.0);
    // Each win is five boards.
    assert_eq!(statistics.deaths_per_board, Some(deaths / 20.0));
}

#[test]
fn a_map_that_kills_before_the_first_pill_still_has_deaths_per_board() {
    let ghost_in_the_way = maze("WWWWWW WPG..W WWWWWW");
    let crowd = Rules { ghost_count: Some(16), ..Rules::turns() };

    let statistics = statistics(playtest(ghost_in_the_way, crowd, 5));

    assert_eq!(statistics.losses, 5);
    assert_eq!(statistics.deaths_per_board, Some(10.0));
}

#[test]
fn a_fast_ghost_visits_the_cells_that_it_passes_over() {
    let rules = crate::testing::rules("turns", "ghosts = [{ mind = 'chase', speed = 2 }]");
    let maze = crate::testing::maze("WWWWWWWWWW WG......PW WWWWWWWWWW");
    let effort = Effort::Verdict(1);
    let playtest = Playtest { maze, rules, seed: 0, games: 1, skill: Skill::Careful, effort };
    let unvisited = playtest.run(&Progress::default()).statistics.unvisited;
    assert!(unvisited.iter().all(|pos| pos.x > 4), "{unvisited:?}");
}

/// The first death in a game of these `moves`, under `turns` with free turning and these ghosts.
fn first_death(map: &str, keys: &str, moves: &str) -> (Cause, Option<String>) {
    let rules = crate::testing::rules("turns", &format!("turning = 'free'; {keys}"));
    let mut game = Game::new(&crate::testing::maze_in("extended", map), &rules, 0);
    let mut watcher = Watcher::default();
    for input in moves.parse::<Moves>().unwrap().0 {
        if game.status() == crate::Status::Playing {
            watcher.step(&mut game, input);
        }
    }
    let death = watcher.deaths.remove(0);
    (death.cause, death.ghost)
}

#[test]
fn each_death_has_its_cause_and_its_ghost() {
    let late = "{ mind = 'chase', release = 20 }";
    let [one, two] = [format!("ghosts = [{late}]"), format!("ghosts = [{late}, {late}]")];
    let corridor = "WWWWWWWWW WP*....GW WWWWWWWWW";
    let ring = "WWWWWWWWW WG..P..GW W.WWWWW.W W.......W WWWWWWWWW";
    let cause = |map, keys: &str, moves| first_death(map, keys, moves).0;

    assert_eq!(cause(corridor, "ghosts = [{ mind = 'chase' }]", "40."), Cause::Opening);
    assert_eq!(first_death(corridor, &one, "40."), (Cause::DeadEnd, Some("blinky".into())));
    assert_eq!(cause(corridor, &format!("{one}; power-time = 22"), "R40."), Cause::PowerRanOut);
    assert_eq!(cause(ring, &two, "40."), Cause::BetweenTwo);
    assert_eq!(cause(&ring.replacen('G', ".", 1), &one, "40."), Cause::OneGhost);
}

#[test]
fn a_side_passage_hides_from_bouncing_ghosts_but_not_from_hunters() {
    let map = maze("WWWWWWWWW WG......W WWWWW.WWW WWWWWPWWW WWWWWWWWW");
    let places = |rules| {
        let places = hiding::places(&Game::new(&map, &rules, 0), &Progress::default());
        Vec::from_iter(places.unwrap().iter())
    };
    assert_eq!(places(Rules::turns()), [Pos::new(5, 2), Pos::new(5, 3)]);
    assert_eq!(places(Rules::arcade()), []);
}
