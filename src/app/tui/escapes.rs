//! The escape codes that anstyle lacks: it has styles only.

use cursive::Vec2;
use data_encoding::BASE64;

pub(crate) const CLEAR_SCREEN: &str = "\x1b[H\x1b[2J";

/// A program that stands between us and the terminal, and changes which codes get through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Multiplexer {
    Tmux,
    GnuScreen,
}

impl Multiplexer {
    /// The innermost multiplexer. Either may run inside the other, both may set `TERM` to `screen`,
    /// and only `TERM` passes through ssh.
    pub fn from_environment() -> Option<Self> {
        let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
        let term = std::env::var("TERM").unwrap_or_default();
        if term.starts_with("tmux") || is_set("TMUX") && !is_set("STY") {
            Some(Self::Tmux)
        } else {
            (term.starts_with("screen") || is_set("STY")).then_some(Self::GnuScreen)
        }
    }
}

/// A setting of the terminal, which we change while we have it.
struct TerminalMode {
    on: &'static str,
    off: &'static str,
}

const MODES: [TerminalMode; 10] = [
    TerminalMode { on: "\x1b[?1049h", off: "\x1b[?1049l" }, // The alternate screen.
    TerminalMode { on: "\x1b[?25l", off: "\x1b[?25h" },     // A hidden cursor.
    TerminalMode { on: "\x1b[?7l", off: "\x1b[?7h" },       // No wrapping of lines.
    TerminalMode { on: "\x1b[?1000h", off: "\x1b[?1000l" }, // Mouse clicks.
    TerminalMode { on: "\x1b[?1002h", off: "\x1b[?1002l" }, // Mouse drags.
    TerminalMode { on: "\x1b[?1003h", off: "\x1b[?1003l" }, // Mouse moves.
    TerminalMode { on: "\x1b[?1006h", off: "\x1b[?1006l" }, // Mouse reports in the SGR form.
    TerminalMode { on: "\x1b[?2004h", off: "\x1b[?2004l" }, // Bracketed paste.
    // Two ways to be told every modifier of a key; a terminal ignores the one that it lacks. The
    // first is xterm's. The second pushes kitty's flags 1 (unambiguous codes) and 4 (base keys).
    TerminalMode { on: "\x1b[>4;2m", off: "\x1b[>4m" },
    TerminalMode { on: "\x1b[>5u", off: "\x1b[<u" },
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

/// Asks the terminal to put `text` on the system's clipboard, with OSC 52.
pub(super) fn copy(text: &str, multiplexer: Option<Multiplexer>) -> String {
    let request = format!("\x1b]52;c;{}\x07", BASE64.encode(text.as_bytes()));
    match multiplexer {
        Some(Multiplexer::GnuScreen) => through_gnu_screen(&request),
        Some(Multiplexer::Tmux) | None => request,
    }
}

/// GNU screen does not know OSC 52, and prints whatever overflows its buffer for one sequence. It
/// hands the text of a device control string to the terminal, so `codes` go in several short ones.
fn through_gnu_screen(codes: &str) -> String {
    /// The buffer has 256 bytes in old versions.
    const PIECE: usize = 200;
    let pieces = codes.as_bytes().chunks(PIECE).map(String::from_utf8_lossy);
    pieces.map(|piece| format!("\x1bP{piece}\x1b\\")).collect()
}
