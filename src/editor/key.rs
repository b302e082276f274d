//! A key press, apart from any terminal.

use std::fmt;

use crate::grid::Direction;
use crate::named::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Char(char),
    /// With a lower-case letter.
    Ctrl(char),
    /// Likewise. Few terminals tell it from `Ctrl`.
    CtrlShift(char),
    F(u8),
    Arrow(Direction),
    ShiftArrow(Direction),
    CtrlArrow(Direction),
    Home,
    End,
    PageUp,
    PageDown,
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Insert,
}

/// The letters of the Russian, Ukrainian and Greek layouts, each over the key that has its place.
const LAYOUTS: [(&str, &str); 3] = [
    ("йцукенгшщзхъфывапролджэячсмитьбю", "qwertyuiop[]asdfghjkl;'zxcvbnm,."),
    ("ії", "s]"),
    ("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"),
];

impl Key {
    /// The key in the same place on a Latin keyboard.
    pub fn by_place(self) -> Self {
        let latin = |typed: char| {
            let small = typed.to_lowercase().next().unwrap_or(typed);
            match Self::places().find(|(letter, _)| *letter == small) {
                Some((_, latin)) if small == typed => latin,
                Some((_, latin)) => latin.to_ascii_uppercase(),
                None => typed,
            }
        };
        match self {
            Self::Char(ch) if !ch.is_ascii() => Self::Char(latin(ch)),
            Self::Ctrl(ch) => Self::Ctrl(latin(ch).to_ascii_lowercase()),
            Self::CtrlShift(ch) => Self::CtrlShift(latin(ch).to_ascii_lowercase()),
            other => other,
        }
    }

    /// Each small letter of the other layouts, with the Latin key in its place.
    pub fn places() -> impl Iterator<Item = (char, char)> {
        LAYOUTS.into_iter().flat_map(|(letters, latin)| letters.chars().zip(latin.chars()))
    }

    /// The key that it is taken for when it has no meaning of its own.
    pub fn unshifted(self) -> Self {
        match self {
            Self::Char(ch) => Self::Char(ch.to_ascii_lowercase()),
            Self::CtrlShift(ch) => Self::Ctrl(ch),
            Self::ShiftArrow(way) => Self::Arrow(way),
            other => other,
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let arrow = |way: &Direction| way.name()[..1].to_uppercase() + &way.name()[1..];
        match self {
            Self::Char(' ') => write!(f, "Space"),
            Self::Char(ch) => write!(f, "{}", crate::text::visible(&ch.to_string())),
            Self::Ctrl(ch) => write!(f, "Ctrl-{}", ch.to_ascii_uppercase()),
            Self::CtrlShift(ch) => write!(f, "Ctrl-Shift-{}", ch.to_ascii_uppercase()),
            Self::F(number) => write!(f, "F{number}"),
            Self::Arrow(way) => write!(f, "{}", arrow(way)),
            Self::ShiftArrow(way) => write!(f, "Shift-{}", arrow(way)),
            Self::CtrlArrow(way) => write!(f, "Ctrl-{}", arrow(way)),
            Self::PageUp => write!(f, "PgUp"),
            Self::PageDown => write!(f, "PgDn"),
            Self::BackTab => write!(f, "Shift-Tab"),
            Self::Delete => write!(f, "Del"),
            Self::Insert => write!(f, "Ins"),
            other => write!(f, "{other:?}"),
        }
    }
}
