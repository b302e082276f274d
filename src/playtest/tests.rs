use super::*;
use crate::engine::{RuleSet, Setup};
use crate::grid::Pos;
use crate::testing::maze;

fn playtest(maze: Maze, rules: Rules, games: usize) -> Playtest {
    Playtest { maze, rules, seed: 0, games, skill: Skill::Careful, effort: Effort::Verdict(1) }
}

fn statistics(playtest: Playtest) -> Statistics {
    playtest.play_all(&Progress::default()).summarise(&playtest.game(0))
}

#[test]
fn survival_has_no_verdict_and_counts_games_at_the_limit() {
    let Outcome { solution, statistics } =
        playtest(maze("WWWWWWW WP..WGW WWWWWWW"), Rules::survival(), 2).run(&Progress::default());
    assert_eq!(
        (solution, statistics.unfinished, statistics.wins, statistics.median_steps),
        (None, 2, 0, 15_000)
    );
    assert_eq!(statistics.deaths_per_game.map(|deaths| deaths.value), Some(0.0));
    assert!(statistics.median_score > 100, "he walks, and takes the clover");
    assert_eq!(statistics.unvisited.iter().collect::<Vec<_>>(), [1, 2, 3].map(|x| Pos::new(x, 1)));
}

#[test]
fn one_core_and_many_agree() {
    let on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| playtest(Maze::built_in(), Rules::arcade(), 6).run(&Progress::default()))
    };
    let (one, many) = (on(1), on(3));
    assert_eq!((one.solution, one.statistics), (many.solution, many.statistics));
}

#[test]
fn the_careful_bot_mostly_wins_the_built_in_map() {
    for rules in [Rules::turns(), Rules::arcade()] {
        let statistics = statistics(playtest(Maze::built_in(), rules, 20));
        assert!(statistics.wins >= 14, "{statistics:?}");
    }
}

#[test]
fn the_casual_bot_tells_apart_maps_that_the_careful_one_always_clears() {
    let maps = [include_str!("../../maps/courtyard.txt"), include_str!("../../maps/rings.txt")];
    let [easy, hard] = maps.map(|text| {
        let careful = playtest(maze(text.trim_end()), Rules::turns(), 60);
        assert_eq!(statistics(careful.clone()).wins, 60);
        statistics(Playtest { skill: Skill::Casual, ..careful }).deaths_per_game.unwrap()
    });
    assert!(0.0 < easy.value && easy.interval.1 < hard.interval.0, "{easy:?} {hard:?}");
}

#[test]
fn no_bot_waits_for_ever_where_it_is_safe() {
    let map = maze("WWWWWWWWW WG......W WWWWW.WWW WWWWW.WWW WWWWWPWWW WWWWWWWWW");
    for skill in [Skill::Careful, Skill::Casual] {
        let test = Playtest { skill, ..playtest(map.clone(), Rules::turns(), 10) };
        assert_eq!(statistics(test).finished(), 10);
    }
}

#[test]
fn a_game_that_the_bot_won_is_a_proof() {
    // With no budget, the solver has only the careful bot, which this maze is too much for.
    let careful =
        Playtest { effort: Effort::Verdict(0), ..playtest(Maze::built_in(), Rules::turns(), 1) };
    let run = |seed, skill| Playtest { seed, skill, ..careful.clone() }.run(&Progress::default());
    let mut lost =
        (0..).filter(|seed| run(*seed, Skill::Careful).solution.unwrap().win().is_none());
    let casual =
        lost.find_map(|seed| Some(run(seed, Skill::Casual)).filter(|it| it.statistics.wins == 1));
    let Outcome { solution, statistics } = casual.unwrap();
    assert_eq!(solution.unwrap().steps(), Some(statistics.median_steps as usize));
}

#[test]
fn a_playtest_that_is_called_off_counts_no_broken_games() {
    let progress = Progress::default();
    progress.cancel();
    assert_eq!(playtest(Maze::built_in(), Rules::arcade(), 50).run(&progress).statistics.games, 0);
}

#[test]
fn stopped_games_are_no_losses() {
    let alone = Setup { ghosts: Some(0), ..Setup::new(RuleSet::Turns) }.rules();
    let statistics = statistics(playtest(maze("WWWWWWW WP.GW.W WWWWWWW"), alone, 3));
    assert_eq!((statistics.unfinished, statistics.losses), (3, 0));
    assert_eq!((statistics.win_rate(), statistics.deaths_per_game), (None, None));
}

#[test]
fn deaths_are_counted_for_each_game_and_for_each_board_eaten() {
    let pocket = maze(include_str!("../../maps/pocket.txt").trim_end());
    let statistics = statistics(playtest(pocket, Rules::arcade(), 4));
    let deaths = statistics.deaths.values().sum::<usize>() as f64;
    assert_eq!((statistics.wins, deaths > 0.0), (4, true));
    assert_eq!(statistics.deaths_per_game.unwrap().value, deaths / 4.0);
    assert_eq!(statistics.deaths_per_board, Some(deaths / 20.0));
}
