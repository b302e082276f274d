//! Ghosts whose ways can be worked out without Pac-Man.

use crate::game::engine::{Game, Input, Patrol};
use crate::game::rules::Rules;
use crate::testing::{maze, rules};

/// Pac-Man is walled off, so the game goes on whatever the ghosts do.
fn game(rules: &Rules) -> Game {
    Game::new(&maze("WWWWWWWW WP.W...W WWWW.W.W WWWWG..W WWWWWWWW"), rules, 0)
}

#[test]
fn there_is_no_patrol_if_pacman_can_change_where_any_ghost_goes() {
    let heedful = [
        "ghosts = [{ mind = 'bounce' }, { mind = 'chase' }]",
        "ghosts = [{ mind = 'bounce', stray = 0.1 }]",
        "ghosts = [{ mind = 'bounce', release = 2 }]",
        "frightened.mind = 'flee'",
        "frightened.speed = 0.5",
        "frightened.reverse = true",
        "eaten.then = 'goes-home'",
        "house.pills = [0, 1]",
        "power-speed = 2",
        "lives = 2",
        "extra-life = 10",
    ];
    for keys in heedful {
        assert!(Patrol::of(&game(&rules("turns", keys))).is_none(), "{keys}");
    }
}

#[test]
fn a_patrol_goes_where_the_games_ghosts_go() {
    let mut game = game(&Rules::turns());
    let mut patrol = Patrol::of(&game).unwrap();
    for step in 1..=30 {
        game.step(Input::Wait);
        patrol.step();
        let in_game = game.ghosts().iter().map(|ghost| game.maze().graph().node(ghost.pos));
        assert!(patrol.stances().map(|ghost| ghost.node).eq(in_game), "step {step}");
    }
}
