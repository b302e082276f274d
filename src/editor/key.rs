//! A key press, independent of any terminal.

use std::fmt;

use crate::map::grid::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Char(char),
    /// With a lower-case letter.
    Ctrl(char),
    /// With a lower-case letter too. Few terminals tell it from `Ctrl`.
    CtrlShift(char),
    /// Bound to nothing. It is kept so that the editor can say why the key did nothing.
    Alt(char),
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

/// The letters of the Russian, Ukrainian and Greek layouts, and in the same order the keys in
/// their places on a US keyboard.
const LAYOUTS: [(&str, &str); 3] = [
    ("йцукенгшщзхъфывапролджэячсмитьбю", "qwertyuiop[]asdfghjkl;'zxcvbnm,."),
    ("ії", "s]"),
    ("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"),
];
/// The Hebrew layout, which is mapped only with Ctrl. Without Ctrl, the keys of `q` and `w` type
/// punctuation on this layout, so its letters could not stand in for the Latin ones.
const HEBREW: (&str, &str) = ("קראטוןםפשדגכעיחלךףזסבהנמצתץ", "ertyuiopasdfghjkl;zxcvbnm,.");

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
        let with_ctrl = |typed: char| {
            let mut hebrew = HEBREW.0.chars().zip(HEBREW.1.chars());
            let found = hebrew.find(|(letter, _)| *letter == typed);
            found.map_or_else(|| latin(typed).to_ascii_lowercase(), |(_, latin)| latin)
        };
        match self {
            Self::Char(ch) if !ch.is_ascii() => Self::Char(latin(ch)),
            Self::Ctrl(ch) => Self::Ctrl(with_ctrl(ch)),
            Self::CtrlShift(ch) => Self::CtrlShift(with_ctrl(ch)),
            other => other,
        }
    }

    /// Each small letter of the other layouts, with the Latin key in its place.
    pub fn places() -> impl Iterator<Item = (char, char)> {
        LAYOUTS.into_iter().flat_map(|(letters, latin)| letters.chars().zip(latin.chars()))
    }

    /// The key without Shift, which is tried when the shifted key has no action.
    pub fn unshifted(self) -> Self {
        match self {
            Self::Char(ch) => Self::Char(ch.to_ascii_lowercase()),
            Self::ShiftArrow(way) => Self::Arrow(way),
            other => other,
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let arrow = |way: &Direction| {
            let name: &str = way.into();
            name[..1].to_uppercase() + &name[1..]
        };
        match self {
            Self::Char(' ') => write!(f, "Space"),
            Self::Char(ch) => write!(f, "{}", crate::support::text::visible(&ch.to_string())),
            Self::Ctrl(ch) => write!(f, "Ctrl-{}", ch.to_ascii_uppercase()),
            Self::CtrlShift(ch) => write!(f, "Ctrl-Shift-{}", ch.to_ascii_uppercase()),
            Self::Alt(ch) => write!(f, "Alt-{}", Self::Char(*ch)),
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
