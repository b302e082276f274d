//! A key press, apart from any terminal.

use std::fmt;

use crate::grid::Direction;
use crate::named::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Char(char),
    /// With a lower-case letter.
    Ctrl(char),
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

impl Key {
    pub fn lower_case(self) -> Self {
        if let Self::Char(ch) = self { Self::Char(ch.to_ascii_lowercase()) } else { self }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let arrow = |way: &Direction| way.name()[..1].to_uppercase() + &way.name()[1..];
        match self {
            Self::Char(' ') => write!(f, "Space"),
            Self::Char(ch) => write!(f, "{}", crate::text::visible(&ch.to_string())),
            Self::Ctrl(ch) => write!(f, "Ctrl-{}", ch.to_ascii_uppercase()),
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
