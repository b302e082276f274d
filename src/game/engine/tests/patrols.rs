//! Ghosts whose ways can be worked out without Pac-Man.

use crate::game::engine::rules::{Fright, Mind, Pace};
use crate::game::engine::{Game, Input, Patrol, Rules};
use crate::testing::maze;

/// Pac-Man is walled off, so the game goes on whatever the ghosts do.
fn game(rules: &Rules) -> Game {
    Game::new(&maze("WWWWWWWW WP.W...W WWWW.W.W WWWWG..W WWWWWWWW"), rules, 0)
}

#[test]
fn there_is_no_patrol_if_pacman_can_change_where_any_ghost_goes() {
    let pace = Pace { moves: 1, steps: 1 };
    let heedful = [
        Rules { characters: vec![(Mind::Bounce, pace), (Mind::Chase, pace)], ..Rules::turns() },
        Rules { fright: Fright::FleeAtHalfPace, ..Rules::turns() },
        Rules { lives: 2, ..Rules::turns() },
    ];
    for rules in heedful {
        assert!(Patrol::of(&game(&rules)).is_none(), "{rules:?}");
    }
}

#[test]
fn a_patrol_goes_where_the_games_ghosts_go_at_any_pace() {
    let slow = vec![(Mind::Bounce, Pace { moves: 1, steps: 2 })];
    let mut game = game(&Rules { characters: slow, ..Rules::turns() });
    let mut patrol = Patrol::of(&game).unwrap();
    for step in 1..=30 {
        game.step(Input::Wait);
        patrol.step();
        let in_game = game.ghosts().iter().map(|ghost| game.maze().graph().node(ghost.pos));
        assert!(patrol.stances().map(|ghost| ghost.node).eq(in_game), "step {step}");
    }
}
