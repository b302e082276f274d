//! A player's inputs, and their run-length encoding as text, such as `3L12.U`.

use std::fmt;
use std::str::FromStr;

use crate::map::grid::Direction;
use crate::support::text::visible;

const MAX_STEPS: usize = 10_000_000;

const LETTERS: [(char, Input); 6] = [
    ('U', Input::Press(Direction::Up)),
    ('D', Input::Press(Direction::Down)),
    ('L', Input::Press(Direction::Left)),
    ('R', Input::Press(Direction::Right)),
    ('.', Input::Wait),
    ('X', Input::GiveUp),
];

/// What the player does in one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Input {
    /// Presses nothing.
    Wait,
    /// Presses a direction.
    Press(Direction),
    /// Gives up a life under rules that allow it, such as survival. Otherwise the same as `Wait`.
    GiveUp,
}

/// One input for each step.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Moves(pub Vec<Input>);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum MovesError {
    #[error("`{text}` (character {place} of the moves) is not a move")]
    Unknown { text: String, place: usize },
    #[error("the moves end with a count that no letter follows")]
    DanglingCount,
    #[error("the moves are more than 10 million steps")]
    TooMany,
}

impl Input {
    /// Every input but giving up.
    pub(crate) fn moves() -> impl Iterator<Item = Self> {
        Direction::ALL.map(Self::Press).into_iter().chain([Self::Wait])
    }
}

impl FromStr for Moves {
    type Err = MovesError;

    fn from_str(text: &str) -> Result<Self, MovesError> {
        let mut inputs = Vec::new();
        let mut count: Option<usize> = None;
        for (index, ch) in text.chars().enumerate().filter(|(_, ch)| !ch.is_whitespace()) {
            if let Some(digit) = ch.to_digit(10) {
                count = Some(count.unwrap_or(0).saturating_mul(10).saturating_add(digit as usize));
                continue;
            }
            let known = LETTERS.iter().find(|(letter, _)| *letter == ch.to_ascii_uppercase());
            let Some((_, input)) = known else {
                let text = visible(&ch.to_string());
                return Err(MovesError::Unknown { text, place: index + 1 });
            };
            let steps = inputs.len().saturating_add(count.take().unwrap_or(1));
            if steps > MAX_STEPS {
                return Err(MovesError::TooMany);
            }
            inputs.resize(steps, *input);
        }
        if count.is_some() { Err(MovesError::DanglingCount) } else { Ok(Self(inputs)) }
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for run in self.0.chunk_by(|a, b| a == b) {
            let (letter, _) =
                LETTERS.iter().find(|(_, input)| *input == run[0]).ok_or(fmt::Error)?;
            if run.len() > 1 {
                write!(f, "{}", run.len())?;
            }
            write!(f, "{letter}")?;
        }
        Ok(())
    }
}
