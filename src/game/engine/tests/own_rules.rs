//! Keys that none of the built-in rule sets uses in this way, and properties of any rules.

use std::collections::BTreeSet;

use super::{play, wait_until_caught};
use crate::game::bots::{Bot, CarefulBot, Sight};
use crate::game::engine::{Event, Game, GhostMode, Input, Status};
use crate::map::draft::Tile;
use crate::map::grid::Pos;
use crate::support::random::Random;
use crate::testing::{maze, maze_in, random_rules, rules};

/// A corridor with the ghost at its left end, 20 cells from Pac-Man.
fn corridor(base: &str, keys: &str) -> Game {
    let wall = "W".repeat(24);
    let map = format!("{wall} WG{}P.W {wall}", ".".repeat(19));
    Game::new(&maze(&map), &rules(base, keys), 0)
}

#[test]
fn a_ghost_moves_at_its_multiple_of_pacmans_speed() {
    for timing in ["shared", "own"] {
        for (speed, cells) in [("0", 0), ("0.9", 9), ("'1/3'", 3), ("'5.5/5'", 11), ("1.8", 18)] {
            let keys =
                format!("ghost-timing = '{timing}'; ghosts = [{{mind='chase', speed={speed}}}]");
            let mut game = corridor("turns", &keys);
            play(&mut game, "10.");
            assert_eq!(game.ghosts()[0].pos.x - 1, cells, "{keys}");
        }
    }
}

#[test]
fn a_fast_ghost_cannot_jump_over_pacman() {
    // Its seventh step would take it from two cells before Pac-Man to one behind.
    let mut game = corridor("turns", "ghosts = [{ mind = 'random', speed = 3 }]");
    wait_until_caught(&mut game);
    assert_eq!((game.steps(), game.ghosts()[0].pos), (7, game.pacman().pos));
}

#[test]
fn a_ghost_waits_for_its_release_at_the_beginning_and_after_any_capture() {
    for respawn in ["start", "in-place", "anywhere"] {
        let keys = format!(
            "pacman-speed = 2; lives = 2; respawn = '{respawn}'; ghosts = [{{mind='chase', \
             release=5}}]"
        );
        let mut game = corridor("turns", &keys);
        for _life in 0..2 {
            play(&mut game, "9.");
            assert!(game.ghost_modes().eq([GhostMode::Waiting]), "{respawn}");
            play(&mut game, "2.");
            assert_eq!(game.ghosts()[0].pos.x, 2, "{respawn}");
            wait_until_caught(&mut game);
        }
    }
}

#[test]
fn a_ghost_strays_only_at_junctions_and_as_often_as_its_chance() {
    // The ghost comes to a junction in its first move, and Pac-Man is straight on.
    let map = maze("WWWWWWWW WG....PW WW.WWWWW WWWWWWWW");
    let strayed = |stray: &str| {
        let rules = rules("turns", &format!("ghosts = [{{ mind = 'greedy', stray = {stray} }}]"));
        let has_strayed = |seed: &u64| {
            let mut game = Game::new(&map, &rules, *seed);
            play(&mut game, "2.");
            game.ghosts()[0].pos == Pos::new(2, 2)
        };
        (0..400).filter(has_strayed).count()
    };
    // Half of the random choices go straight on too.
    assert_eq!(strayed("0"), 0);
    assert!((30..70).contains(&strayed("0.25")));
    assert!((170..230).contains(&strayed("1")));
}

#[test]
fn a_random_ghost_visits_every_cell_and_never_turns_back_between_dead_ends() {
    let map = maze("WWWWWWWWW W.....WPW W.W.W.W.W W..G..WWW WWWWWWWWW");
    let mut game = Game::new(&map, &rules("turns", "ghosts = [{ mind = 'random' }]"), 3);
    let mut cells = BTreeSet::new();
    for _ in 0..200 {
        let before = game.ghosts()[0];
        game.step(Input::Wait);
        assert_ne!(game.ghosts()[0].facing, before.facing.opposite());
        cells.insert(game.ghosts()[0].pos);
    }
    assert_eq!(cells.len(), 13);
}

#[test]
fn a_jittering_ghost_loses_the_moves_that_run_into_walls() {
    // In a corridor, two of the four directions are walls.
    let has_moved = |seed: &u64| {
        let rules = rules("turns", "ghosts = [{ mind = 'jitter' }]");
        let mut game = Game::new(&maze("WWWWWWWW W.G.WP.W WWWWWWWW"), &rules, *seed);
        play(&mut game, ".");
        game.ghosts()[0].pos.x != 2
    };
    assert!((80..120).contains(&(0..200).filter(has_moved).count()));
}

#[test]
fn a_capture_leaves_pacman_where_the_rules_say() {
    for (respawn, column) in [("start", 22), ("in-place", 19)] {
        let keys = format!("lives = 2; respawn = '{respawn}'; ghosts = [{{ mind = 'chase' }}]");
        let mut game = corridor("turns", &keys);
        play(&mut game, "3L");
        assert_eq!(wait_until_caught(&mut game).column(), 19);
        assert_eq!(game.pacman().pos.column(), column, "{respawn}");
        assert_eq!(game.as_seen().pacman().pos.column(), 19, "{respawn}");
    }
}

#[test]
fn a_game_starts_at_its_level_and_ends_after_its_boards() {
    let mut game = Game::new(&maze("W.PWGW"), &rules("arcade", "level = 2; boards = 2"), 0);
    assert_eq!((game.level(), game.last_level()), (2, 3));
    play(&mut game, "2L");
    assert_eq!((game.status(), game.level(), game.steps()), (Status::Won, 3, 2));
}

#[test]
fn a_ghost_with_a_1980_mind_has_that_ghosts_name() {
    let keys =
        "ghosts = [{mind='clyde'}, {mind='chase'}, {mind='blinky'}, {mind='clyde'}, {mind='shy'}]";
    let game = corridor("classic", keys);
    let names = Vec::from_iter((0..5).map(|index| game.level_rules().name(index)));
    assert_eq!(names, ["clyde", "pinky", "blinky", "inky", "ghost5"]);
}

#[test]
fn under_any_rules_a_bot_can_play_and_nobody_passes_a_wall() {
    let maps = [
        "WWWW.WWWW W*..G..*W W.WWDWW.W ..WG_GW.. W.WWWWW.W W...P...W WWWW.WWWW",
        "P.*G",
        "WWWWWW WP*.WG WWWWWW",
    ];
    let (mut random, mut captures) = (Random::new(7), 0);
    for seed in 0..450 {
        let (name, rules) = random_rules(&mut random);
        let maze = maze_in("extended", maps[seed as usize % maps.len()]);
        let (mut game, mut bot) = (Game::new(&maze, &rules, seed), CarefulBot::new(seed));
        for _ in 0..80 {
            let event = game.step(bot.choose(&Sight::of(&game)));
            captures += usize::from(matches!(event, Some(Event::Caught(_))));
            for ghost in game.ghosts() {
                assert_ne!(maze.tiles()[ghost.pos], Tile::Wall, "{name}");
            }
            assert!(maze.reachable().contains(game.pacman().pos), "{name}");
        }
    }
    assert!(captures > 50, "{captures}");
}
