//! What a recording remembers of where Pac-Man went.

use std::collections::BTreeSet;

use crate::engine::{Event, Game, Input, Moves, Recording, Rules};
use crate::grid::{Bits, Pos};
use crate::maze::Maze;
use crate::random::Random;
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
    let (inputs, mut random) = (Vec::from_iter(Input::moves()), Random::new(0));
    let (mut visited, mut caught) = (BTreeSet::from([recording.game().pacman().pos]), [].into());
    let mut trails = vec![(visited.clone(), BTreeSet::clone(&caught))];
    for step in 1..=100 {
        let input = if step % 8 == 0 { Input::GiveUp } else { inputs[random.below(inputs.len())] };
        if let Some(Event::Caught(pos)) = recording.step(input) {
            caught.insert(pos);
        }
        visited.insert(recording.game().pacman().pos);
        trails.push((visited.clone(), caught.clone()));
    }
    while let Some(then) = trails.pop() {
        let trail = recording.trail();
        assert_eq!((cells(&trail.visited), cells(&trail.caught)), then, "step {}", trails.len());
        recording.rewind(1);
    }
}

#[test]
fn only_the_first_maze_of_a_set_has_a_trail() {
    let mazes = [maze("W.PWGW"), maze("WWWWWW W.GPWW WWWWWW")];
    let recording = recorded(Game::of_set(&mazes, &Rules::turns(), 0), "LL");
    let trail = recording.trail();
    assert_eq!((recording.game().level(), recording.game().lives()), (2, 0));
    assert!(trail.caught.is_empty() && trail.visited.iter().all(|pos| pos.row() == 1));
    assert!(trail.visited.len() <= 2);
}

#[test]
fn keys_after_the_end_of_a_game_are_not_recorded() {
    let recording = recorded(Game::new(&maze("W.PWGW"), &Rules::turns(), 0), "LRR");
    assert_eq!(recording.moves().to_string(), "L");
}
