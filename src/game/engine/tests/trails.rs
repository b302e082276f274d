//! What a recording remembers of where Pac-Man went.

use std::collections::BTreeSet;

use crate::game::engine::{Event, Game, Input, Moves, Recording};
use crate::game::maze::Maze;
use crate::game::rules::Rules;
use crate::map::grid::{Bits, Pos};
use crate::support::random::Random;
use crate::testing::maze;

fn cells(bits: &Bits) -> BTreeSet<Pos> {
    bits.iter().collect()
}

fn recorded(start: Game, moves: &str) -> Recording {
    let mut recording = Recording::new(start);
    for input in moves.parse::<Moves>().unwrap().0 {
        recording.step(input);
    }
    recording
}

#[test]
fn rewound_to_any_step_the_trail_is_what_it_was_then() {
    let rules = Rules { lives: 20, ..Rules::survival() };
    let mut recording = Recording::new(Game::new(&Maze::built_in(), &rules, 0));
    let inputs: Vec<Input> = Input::moves().collect();
    let mut random = Random::new(0);

    let mut visited = BTreeSet::from([recording.game().pacman().pos]);
    let mut caught = BTreeSet::new();
    let mut trail_by_step = vec![(visited.clone(), caught.clone())];
    for step in 1..=100 {
        let input = if step % 8 == 0 { Input::GiveUp } else { inputs[random.below(inputs.len())] };
        if let Some(Event::Caught(pos)) = recording.step(input) {
            caught.insert(pos);
        }
        visited.insert(recording.game().pacman().pos);
        trail_by_step.push((visited.clone(), caught.clone()));
    }

    for (step, (visited, caught)) in trail_by_step.into_iter().enumerate().rev() {
        let trail = recording.trail();
        assert_eq!(cells(&trail.visited), visited, "step {step}");
        assert_eq!(cells(&trail.caught), caught, "step {step}");
        recording.rewind(1);
    }
}

#[test]
fn only_the_first_maze_of_a_set_has_a_trail() {
    let mazes = [maze("W.PWGW"), maze("WWWWWW W.GPWW WWWWWW")];

    // The first move clears the first maze, and the second runs into a ghost.
    let starts = mazes.map(|maze| Game::new(&maze, &Rules::turns(), 0));
    let recording = recorded(Game::of_set(starts), "LL");
    assert_eq!(recording.game().level(), 2);
    assert_eq!(recording.game().lives(), 0);

    let trail = recording.trail();
    assert!(trail.caught.is_empty());
    assert!(trail.visited.iter().all(|pos| pos.row() == 1));
    assert!(trail.visited.len() <= 2);
}

#[test]
fn keys_after_the_end_of_a_game_are_not_recorded() {
    let recording = recorded(Game::new(&maze("W.PWGW"), &Rules::turns(), 0), "LRR");
    assert_eq!(recording.moves().to_string(), "L");
}
