//! Who is playing: an ID, or a colour.

use strum::IntoEnumIterator;

use crate::app::tui::theme::{self, Color};
use crate::support::next_variant;
use crate::support::random::Random;

/// The player's ID and colour, if the command line or a form has given them.
pub(crate) struct PlayerLook {
    pub id: Option<String>,
    pub hue: Option<Hue>,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::app::tui) struct Hues {
    pub pacman: Hue,
    pub ghosts: Hue,
}

/// A colour for Pac-Man, or for the ghosts, under the survival rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumIter)]
#[strum(const_into_str, serialize_all = "lowercase")]
pub(crate) enum Hue {
    Yellow,
    Red,
    Green,
    Blue,
    Magenta,
    Cyan,
    White,
}

impl Hues {
    /// The seed picks the ghosts' colour, which is never the one that the player has `chosen`.
    pub fn drawn(seed: u64, chosen: Option<Hue>) -> Self {
        let drawn = Random::new(seed).pick(Hue::iter()).unwrap_or(Hue::Red);
        let ghosts = if Some(drawn) == chosen { next_variant(drawn) } else { drawn };
        let usual = if ghosts == Hue::Yellow { Hue::Cyan } else { Hue::Yellow };
        Self { pacman: chosen.unwrap_or(usual), ghosts }
    }
}

impl Hue {
    pub(super) fn color(self) -> Color {
        match self {
            Self::Yellow => theme::YELLOW,
            Self::Red => theme::RED,
            Self::Green => theme::GREEN,
            Self::Blue => theme::BLUE,
            Self::Magenta => theme::MAGENTA,
            Self::Cyan => theme::CYAN,
            Self::White => theme::WHITE,
        }
    }
}

pub(crate) fn check_player(id: &str) -> Result<String, String> {
    let is_valid = (1..=20).contains(&id.chars().count())
        && id.chars().all(|ch| ch.is_alphanumeric() || ".-".contains(ch));
    if is_valid {
        Ok(id.to_owned())
    } else {
        Err("An ID is 1 to 20 letters, digits, dots or dashes.".into())
    }
}
