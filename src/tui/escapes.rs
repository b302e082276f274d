//! The escape codes that anstyle lacks: it has styles only.

use base64::prelude::{BASE64_STANDARD, Engine};
use cursive::Vec2;

pub(crate) const CLEAR_SCREEN: &str = "\x1b[H\x1b[2J";

/// A setting of the terminal, which we change while we have it.
struct Mode {
    on: &'static str,
    off: &'static str,
}

const ALTERNATE_SCREEN: Mode = Mode { on: "\x1b[?1049h", off: "\x1b[?1049l" };
const HIDDEN_CURSOR: Mode = Mode { on: "\x1b[?25l", off: "\x1b[?25h" };
const NO_WRAPPING: Mode = Mode { on: "\x1b[?7l", off: "\x1b[?7h" };
const MOUSE_CLICKS: Mode = Mode { on: "\x1b[?1000h", off: "\x1b[?1000l" };
const MOUSE_DRAGS: Mode = Mode { on: "\x1b[?1002h", off: "\x1b[?1002l" };
const MOUSE_MOVES: Mode = Mode { on: "\x1b[?1003h", off: "\x1b[?1003l" };
const MOUSE_AS_NUMBERS: Mode = Mode { on: "\x1b[?1006h", off: "\x1b[?1006l" };
const PASTES_IN_BRACKETS: Mode = Mode { on: "\x1b[?2004h", off: "\x1b[?2004l" };
/// Two ways to be told every modifier of a key. A terminal ignores the one that it lacks.
const XTERM_KEYS: Mode = Mode { on: "\x1b[>4;2m", off: "\x1b[>4m" };
const KITTY_KEYS: Mode = Mode { on: "\x1b[>1u", off: "\x1b[<u" };

const MODES: [Mode; 10] = [
    ALTERNATE_SCREEN,
    HIDDEN_CURSOR,
    NO_WRAPPING,
    MOUSE_CLICKS,
    MOUSE_DRAGS,
    MOUSE_MOVES,
    MOUSE_AS_NUMBERS,
    PASTES_IN_BRACKETS,
    XTERM_KEYS,
    KITTY_KEYS,
];

/// Sets the terminal up for a screen.
pub(super) fn enter() -> String {
    MODES.iter().map(|mode| mode.on).collect()
}

/// Takes back [`enter`], and the style of the last text.
pub(super) fn leave() -> String {
    let modes: String = MODES.iter().rev().map(|mode| mode.off).collect();
    format!("{}{modes}", anstyle::Reset)
}

pub(super) fn move_to(place: Vec2) -> String {
    format!("\x1b[{};{}H", place.y + 1, place.x + 1)
}

/// Asks the terminal to put `text` on the system's clipboard.
pub(super) fn copy(text: &str) -> String {
    format!("\x1b]52;c;{}\x07", BASE64_STANDARD.encode(text))
}
