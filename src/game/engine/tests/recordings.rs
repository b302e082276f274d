//! Moves as text, and the recordings that repeat a game.

use proptest::prelude::*;

use super::{play, turns_with_ghosts};
use crate::game::engine::moves::MovesError;
use crate::game::engine::{Game, Input, Moves, Recording};
use crate::game::maze::Maze;
use crate::game::rules::RuleSet;
use crate::testing::seeded;

#[test]
fn moves_are_read_in_any_case_and_spacing_and_written_in_one_way() {
    assert_eq!("3l 1 2.\nUx".parse::<Moves>().unwrap().to_string(), "3L12.UX");
}

#[test]
fn moves_may_be_ten_million_steps_but_not_any_number() {
    assert_eq!("10000000L".parse::<Moves>().unwrap().0.len(), 10_000_000);
    assert_eq!("99999999999999999999999L".parse::<Moves>(), Err(MovesError::TooMany));
}

#[test]
fn moves_cannot_end_with_a_count() {
    assert_eq!("L3".parse::<Moves>(), Err(MovesError::DanglingCount));
}

#[test]
fn an_unknown_move_is_reported_in_printable_form_with_its_place() {
    let unknown = |text: &str, place| Err(MovesError::Unknown { text: text.into(), place });
    assert_eq!("aL".parse::<Moves>(), unknown("a", 1));
    assert_eq!("L\x1b".parse::<Moves>(), unknown(r"\u{1b}", 2));
}

#[test]
fn a_long_recording_keeps_few_checkpoints_and_the_more_the_later() {
    let game = Game::new(&Maze::built_in(), &turns_with_ghosts(0), 0);
    let mut recording = Recording::new(game);

    for _ in 0..200_000 {
        recording.step(Input::Wait);
    }

    let checkpoints = [recording.checkpoints(), vec![200_000]].concat();
    assert!(checkpoints.len() < 100, "{checkpoints:?}");
    // A rewind replays up to one gap, so no gap may be much longer than its distance from the end.
    for gap in checkpoints.windows(2) {
        let (length, age) = (gap[1] - gap[0], 200_000 - gap[1]);
        assert!(length <= 2 * age + 100, "{checkpoints:?}");
    }
}

/// What a player does during a recorded game.
#[derive(Clone, Copy, Debug)]
enum Action {
    Hold(Input),
    GiveUp,
    Rewind,
}

fn any_action() -> impl Strategy<Value = Action> {
    let mut actions: Vec<Action> = Input::moves().map(Action::Hold).collect();
    actions.extend([Action::GiveUp, Action::Rewind]);
    prop::sample::select(actions)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn seed_and_moves_repeat_any_game_with_its_rewinds(
        rule_set in prop::sample::select(RuleSet::all_built_in()),
        seed: u64,
        plan in prop::collection::vec((any_action(), 1..40_u64), 1..60),
    ) {
        let start = Game::new(&Maze::built_in(), &rule_set.rules, seed);
        let mut recording = Recording::new(start.clone());
        for (action, steps) in plan {
            match action {
                Action::Hold(input) => {
                    for _ in 0..steps {
                        recording.step(input);
                    }
                }
                Action::GiveUp => {
                    recording.step(Input::GiveUp);
                }
                Action::Rewind => recording.rewind(2 * steps),
            }
        }

        let mut repeated = start;
        play(&mut repeated, &recording.moves().to_string());

        let recorded = recording.game();
        prop_assert!(repeated.state_key() == recorded.state_key());
        prop_assert_eq!(repeated.score(), recorded.score());
        prop_assert_eq!(repeated.steps(), recorded.steps());
        prop_assert_eq!(repeated.status(), recorded.status());
    }
}
