//! The rule set `classic`: time, waves, the house, fright, eyes, Elroy, fruit and lives.

use super::{BLINKY, CLYDE, INKY, PINKY, hide, play, wait_until_caught};
use crate::game::engine::GhostMode::{self, Chase, Eyes, Frightened, Leaving, Scatter, Waiting};
use crate::game::engine::{Activity, Game, Ghost, Input, Status};
use crate::game::rules::Rules;
use crate::map::draft::Tile;
use crate::map::grid::Direction::Left;
use crate::map::grid::Pos;
use crate::testing::{bundled, maze, maze_in, rules};

/// The arcade maze, on which Pac-Man stands still unless a test puts him somewhere.
fn arcade_maze(keys: &str) -> Game {
    Game::new(&bundled("extended"), &rules("classic", &format!("turning = 'free'; {keys}")), 0)
}

/// Pac-Man is walled off from a ring, so the game goes on whatever the ghosts do.
fn apart(keys: &str) -> Game {
    let map = "WWWWWWWWWWW WP*.W.....W WWWWW.WWW.W WWWWW..G..W WWWWWWWWWWW";
    Game::new(&maze(map), &rules("classic", &format!("turning = 'free'; {keys}")), 0)
}

fn modes(game: &Game) -> Vec<GhostMode> {
    game.ghost_modes().collect()
}

fn seconds(game: &Game) -> f64 {
    game.time().as_secs_f64()
}

fn eat_at(game: &mut Game, pos: Pos) {
    game.pacman.pos = pos;
    game.step(Input::Wait);
}

/// Eats the next `count` ordinary pills, in as many steps.
fn eat_pills(game: &mut Game, count: usize) {
    for _ in 0..count {
        let pill = game.pills.iter().find(|pos| game.pill_at(*pos) == Some(Tile::Pill));
        eat_at(game, pill.unwrap());
    }
}

fn eat_power_pill(game: &mut Game) {
    let pill = game.pills.iter().find(|pos| game.pill_at(*pos) == Some(Tile::PowerPill));
    eat_at(game, pill.unwrap());
}

/// Waits until a ghost's mode changes, and returns the time then.
fn wait_for_change(game: &mut Game, index: usize) -> f64 {
    let before = modes(game)[index];
    while modes(game)[index] == before {
        assert!(game.status() == Status::Playing && game.steps() < 20_000, "still {before:?}");
        game.step(Input::Wait);
    }
    seconds(game)
}

#[track_caller]
fn assert_within_a_step(seconds: f64, expected: f64) {
    assert!((expected - 0.01..expected + 0.16).contains(&seconds), "{seconds}, not {expected}");
}

#[test]
fn a_step_lasts_as_long_as_pacman_takes_over_it() {
    let map = maze_in("extended", "W.__*._PWGW");
    let mut game = Game::new(&map, &Rules::classic(), 0);
    let (plain, powered) = (1000.0 / (0.8 * 9.375), 1000.0 / (0.9 * 9.375));
    for expected in [plain, plain + 1000.0 / 60.0, plain + 3000.0 / 60.0, powered] {
        let before = seconds(&game);
        game.step(Input::Wait);
        assert!((1000.0 * (seconds(&game) - before) - expected).abs() < 0.05, "{expected}");
    }
}

#[test]
fn ghosts_have_the_speeds_of_their_level_and_are_slow_in_tunnels() {
    let cells_in_10_seconds = |map: &str, level: u32| {
        let keys = format!("turning = 'free'; ghost-count = 1; level = {level}");
        let (mut game, mut moves) = (Game::new(&maze(map), &rules("classic", &keys), 0), 0);
        while seconds(&game) < 9.99 {
            let before = game.ghosts[0].pos;
            game.step(Input::Wait);
            moves += usize::from(game.ghosts[0].pos != before);
        }
        moves
    };
    // Enough pills that Blinky is not Elroy.
    let pacman = "WP.......W W........W W........W WWWWWWWWWW";
    let corridor = format!("WWWWWWWWWW WG.......W WWWWWWWWWW {pacman}");
    let tunnel = format!("WWWWWWWWWW .G........ WWWWWWWWWW {pacman}");
    // 100% is 93.75 cells in that time.
    assert_eq!([1, 2, 5].map(|level| cells_in_10_seconds(&corridor, level)), [70, 80, 89]);
    assert_eq!([1, 2, 5].map(|level| cells_in_10_seconds(&tunnel, level)), [37, 42, 47]);
}

#[test]
fn waves_change_on_time_and_end_in_chase() {
    let mut game = apart("ghost-count = 1");
    for expected in [7.0, 27.0, 34.0, 54.0, 59.0, 79.0, 84.0] {
        assert_within_a_step(wait_for_change(&mut game, BLINKY), expected);
    }
    play(&mut game, "1000.");
    assert_eq!(modes(&game), [Chase]);
}

#[test]
fn ghosts_reverse_at_a_change_of_wave_and_at_a_power_pill_but_not_when_fright_ends() {
    let mut game = apart("ghost-count = 1");
    let mut reversals = Vec::new();
    while seconds(&game) < 20.0 {
        let before = game.ghosts[0];
        if game.steps() == 15 {
            eat_power_pill(&mut game);
        } else {
            game.step(Input::Wait);
        }
        if game.ghosts[0].facing == before.facing.opposite() {
            reversals.push(seconds(&game).floor());
        }
    }
    // The clock of the waves stands still during the six seconds of fright.
    assert_eq!(reversals, [2.0, 13.0]);
}

#[test]
fn ghosts_leave_the_house_as_pills_are_eaten() {
    let mut game = arcade_maze("ghost-speed = 0; tunnel-speed = 0");
    assert_eq!(modes(&game), [Scatter, Leaving, Waiting, Waiting]);
    for (pills, index) in [(30, INKY), (60, CLYDE)] {
        eat_pills(&mut game, pills - 1);
        assert_eq!(modes(&game)[index], Waiting);
        eat_pills(&mut game, 1);
        assert_eq!(modes(&game)[index], Leaving);
    }
    assert_eq!(modes(&arcade_maze("level = 2")), [Scatter, Leaving, Leaving, Waiting]);
    assert_eq!(modes(&arcade_maze("level = 3")), [Scatter, Leaving, Leaving, Leaving]);
}

#[test]
fn without_pills_a_ghost_leaves_every_four_seconds() {
    let mut game = apart("pill-counts-for = 'any'");
    assert_within_a_step(wait_for_change(&mut game, INKY), 4.0);
    assert_within_a_step(wait_for_change(&mut game, CLYDE), 8.0);
}

#[test]
fn after_a_capture_everyone_is_back_and_ghosts_leave_at_7_17_and_32_pills() {
    let mut game = arcade_maze("ghost-speed = 0");
    let start = game.clone();
    eat_pills(&mut game, 5);
    game.ghosts[BLINKY].pos = game.pacman.pos;
    wait_until_caught(&mut game);
    assert_eq!(
        (game.lives(), game.pacman(), game.ghosts[BLINKY]),
        (2, start.pacman, start.ghosts[0])
    );

    for (more, index) in [(7, PINKY), (10, INKY), (15, CLYDE)] {
        eat_pills(&mut game, more - 1);
        assert_eq!(modes(&game)[index], Waiting);
        eat_pills(&mut game, 1);
        assert_eq!(modes(&game)[index], Leaving);
    }
}

#[test]
fn counts_of_pills_scale_with_the_maze() {
    // With 24 pills, Inky waits for a tenth as many.
    let map = format!("WP{}WGW", ".".repeat(24));
    let mut game = Game::new(&maze(&map), &Rules::classic(), 0);
    play(&mut game, "2R");
    assert_eq!(modes(&game)[INKY], Waiting);
    play(&mut game, "R");
    assert_eq!(modes(&game)[INKY], Scatter);
}

#[test]
fn only_a_ghost_that_leaves_or_goes_home_is_ever_behind_a_door() {
    let mut game = arcade_maze("lives = 99; level = 3");
    for step in 0..3000 {
        if step % 500 == 100 && step < 2000 {
            eat_power_pill(&mut game);
        }
        game.step(Input::Wait);
        for (ghost, mode) in game.ghosts.iter().zip(game.ghost_modes()) {
            let is_inside = !game.maze.reachable().contains(ghost.pos);
            assert!(!is_inside || [Waiting, Leaving, Eyes].contains(&mode), "{mode:?}");
        }
    }
}

#[test]
fn an_eaten_ghost_goes_home_as_eyes_and_comes_back_dangerous() {
    let mut game = arcade_maze("ghost-count = 1; power-time = 60");
    eat_power_pill(&mut game);
    assert_eq!(modes(&game), [Frightened]);
    game.ghosts[0].pos = game.pacman.pos;
    let eaten_at = seconds(&game);
    game.step(Input::Wait);
    assert_eq!((modes(&game), game.score()), (vec![Eyes], 250));

    // The way from 4:2 into the house is 11 cells down and 12 across, and eyes do 15 a second.
    assert_within_a_step(wait_for_change(&mut game, 0) - eaten_at, 23.0 / 15.0);
    assert_eq!((modes(&game), game.ghosts[0].pos.to_string()), (vec![Leaving], "15:14".into()));

    wait_for_change(&mut game, 0);
    assert_eq!(modes(&game), [Scatter]);
    game.ghosts[0].pos = game.pacman.pos;
    assert!(game.power() > 0);
    wait_until_caught(&mut game);
}

#[test]
fn from_level_19_a_power_pill_gives_no_power() {
    for (level, has_power) in [(16, true), (17, false), (18, true), (19, false), (21, false)] {
        let mut game = arcade_maze(&format!("level = {level}"));
        eat_power_pill(&mut game);
        assert_eq!(game.power() > 0, has_power, "level {level}");
    }
}

#[test]
fn with_few_pills_left_blinky_speeds_up_and_stops_scattering_unless_clyde_is_at_home() {
    let mut game = arcade_maze("");
    let percent = |game: &Game| (80.0 * game.hunting_pace(BLINKY).speed()).round();
    for (pills_left, speed, mode) in [(21, 75.0, Scatter), (20, 80.0, Chase), (10, 85.0, Chase)] {
        game.pills_left = pills_left;
        assert_eq!((percent(&game), modes(&game)[BLINKY]), (speed, mode), "{pills_left}");
    }
    game.ghosts[BLINKY].pos = game.pacman.pos;
    wait_until_caught(&mut game);
    assert_eq!((percent(&game), modes(&game)[BLINKY]), (75.0, Scatter));
    for ghost in &mut game.ghosts {
        ghost.activity = Activity::Roaming;
    }
    assert_eq!(percent(&game), 85.0);
}

#[test]
fn fruit_appears_after_70_pills_and_stays_for_nine_seconds() {
    let mut game = arcade_maze("ghosts = []");
    eat_pills(&mut game, 69);
    assert_eq!(game.fruit(), None);
    eat_pills(&mut game, 1);
    assert_eq!(game.fruit(), Some(game.maze.start()));
    let laid_at = seconds(&game);
    while game.fruit().is_some() {
        game.step(Input::Wait);
    }
    assert_within_a_step(seconds(&game) - laid_at, 9.0);
}

#[test]
fn a_perfect_first_level_scores_14800_and_wins_a_life() {
    let mut game = arcade_maze("");
    let send_away = |game: &mut Game| {
        game.ghosts.iter_mut().for_each(|ghost| hide(ghost, Activity::Waiting, 1000));
    };
    send_away(&mut game);
    for _ in 0..4 {
        eat_power_pill(&mut game);
        game.ghosts.fill(Ghost::new(game.pacman.pos, Left));
        game.step(Input::Wait);
        send_away(&mut game);
    }
    while game.level() == 1 {
        match game.fruit() {
            Some(pos) => eat_at(&mut game, pos),
            None => eat_pills(&mut game, 1),
        }
    }
    assert_eq!((game.score(), game.lives()), (14_800, 4));
}
