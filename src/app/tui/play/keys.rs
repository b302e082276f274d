//! The one table of a game's keys. It feeds the keyboard, the hints, the cards and the manual.

use crate::app::report::Appearance;
use crate::editor::Key::{self, Arrow, Char, Ctrl};
use crate::map::grid::Direction::{Down, Left, Right, Up};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Control {
    PlayAgain,
    Decline,
    EndGame,
    Quit,
    Back,
    Help,
    Steer,
    Stay,
    Pause,
    GoOn,
    Walk,
    Undo,
    GiveUp,
    Step,
    Rewind,
    StepBack,
    Restart,
    Reseed,
    ZoomOut,
    ZoomIn,
}

pub(crate) struct Binding {
    /// The first is the one that hints and cards show.
    pub keys: &'static [Key],
    pub control: Control,
    pub name: &'static str,
    /// A test checks that the manual has this description.
    #[cfg_attr(not(test), expect(dead_code))]
    pub description: &'static str,
}

const fn bind(
    keys: &'static [Key],
    control: Control,
    name: &'static str,
    description: &'static str,
) -> Binding {
    Binding { keys, control, name, description }
}

/// In the order of the hints. A key triggers its first binding whose control is available.
#[rustfmt::skip]
pub(crate) const BINDINGS: &[Binding] = &[
    bind(&[Char('y'), Key::Enter], Control::PlayAgain, "Again", "After a game, play another"),
    bind(&[Char('n')], Control::Decline, "Leave", "After a game, leave"),
    bind(&[Key::Esc], Control::EndGame, "End", "End a game of `survival`"),
    bind(&[Key::Esc, Char('q'), Ctrl('c'), Ctrl('q')], Control::Quit, "Quit", "Leave `play`"),
    bind(&[Key::Esc, Char('q'), Ctrl('c'), Ctrl('q')], Control::Back, "Back", "Leave a test play or a replay"),
    bind(&[Char('?'), Key::F(1)], Control::Help, "Help", "Pause, and show the rules and the keys"),
    bind(&[Arrow(Left), Arrow(Up), Arrow(Down), Arrow(Right)], Control::Steer, "Move", "Steer; in a paused test play, take one step"),
    bind(&[Char(' '), Char('.')], Control::Stay, "Stay", "Under `turns`, let a turn pass"),
    bind(&[Char(' '), Char('p')], Control::Pause, "Pause", "Stop the clock"),
    bind(&[Char(' '), Char('p')], Control::GoOn, "Go", "Start the clock again"),
    bind(&[Char('w'), Key::Tab], Control::Walk, "Walk", "Under `turns`, walk on to the next junction, or until a ghost is near"),
    bind(&[Char('u'), Key::Backspace, Ctrl('z'), Char(',')], Control::Undo, "Undo", "Under `turns`, take back a step or a walk, even a fatal one"),
    bind(&[Key::End], Control::GiveUp, "Give up a life", "Under `survival`, lose a life and reappear elsewhere"),
    bind(&[Char('.')], Control::Step, "Step", "In a test play or a replay, go one step forward"),
    bind(&[Key::Backspace], Control::Rewind, "Rewind", "In a test play or a replay, go back a second, even after a death"),
    bind(&[Char(',')], Control::StepBack, "Step back", "In a test play or a replay, go back one step"),
    bind(&[Char('r')], Control::Restart, "Restart", "In a test play or a replay, start over with the same seed"),
    bind(&[Char('R')], Control::Reseed, "Reseed", "In a test play, start over with a new seed"),
    bind(&[Char('z')], Control::ZoomOut, "Zoom out", "Make the cells smaller"),
    bind(&[Char('Z')], Control::ZoomIn, "Zoom in", "Make the cells larger"),
];

impl Control {
    /// The first control that `key` is bound to and that is available.
    pub(super) fn of(key: Key, is_offered: impl Fn(Self) -> bool) -> Option<Self> {
        let bound = |key| {
            BINDINGS
                .iter()
                .find(|binding| binding.keys.contains(&key) && is_offered(binding.control))
        };
        bound(key).or_else(|| bound(key.unshifted())).map(|binding| binding.control)
    }

    pub(super) fn key(self) -> Key {
        let binding = BINDINGS.iter().find(|binding| binding.control == self);
        binding.expect("every control is in the table").keys[0]
    }

    /// Its key, as a hint names it.
    pub(super) fn key_name(self, look: Appearance) -> String {
        match self {
            Self::Steer if look.unicode => "←↑↓→".to_owned(),
            Self::Steer => "Arrows".to_owned(),
            _ => self.key().to_string(),
        }
    }
}
