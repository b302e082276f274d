//! What each whole escape sequence means, as xterm, rxvt, kitty and the Linux console send them.

use super::input::{Event, Mouse};
use crate::editor::Key;
use crate::grid::Direction::{self, Down, Left, Right, Up};
use crate::grid::Pos;

/// The bits of a key's modifier parameter, less one.
const SHIFT: usize = 1;
const ALT: usize = 2;
const CTRL: usize = 4;
const META: usize = 8;
const CTRL_SHIFT: usize = CTRL | SHIFT;
const PRIVATE_USE: char = '\u{e000}';

pub(super) fn ascii_key(byte: u8) -> Option<Key> {
    Some(match byte {
        b'\r' | b'\n' => Key::Enter,
        b'\t' => Key::Tab,
        0x08 | 0x7f => Key::Backspace,
        0x1b => Key::Esc,
        0x01..=0x1a => Key::Ctrl(char::from(b'a' + byte - 1)),
        b' '..=b'~' => Key::Char(char::from(byte)),
        _ => return None,
    })
}

/// After `ESC O`.
pub(super) fn ss3_key(digits: &[u8], last: u8) -> Option<Key> {
    match last {
        b'M' => Some(Key::Enter),
        b'a'..=b'd' => Some(Key::CtrlArrow(arrow(last - b'a'))),
        _ => lettered_key(last, numbers(digits)?.last().copied()),
    }
}

/// `sequence` is all that follows `ESC [`.
pub(super) fn csi_event(sequence: &[u8]) -> Option<Event> {
    let (&last, parameters) = sequence.split_last()?;
    if let Some(report) = parameters.strip_prefix(b"<") {
        let [button, column, row] = numbers(report)?.try_into().ok()?;
        // The other forms have no button to release, and say 3.
        return mouse(if last == b'm' { 3 } else { button }, column, row);
    }
    let key = match (&numbers(parameters)?[..], last) {
        (&[button, column, row], b'M') => return mouse(button.checked_sub(32)?, column, row),
        ([], b'a'..=b'd') => Key::ShiftArrow(arrow(last - b'a')),
        (_, b'Z') => Key::BackTab,
        (&[27, modifiers, code], b'~') | (&[code, modifiers], b'u') => coded_key(code, modifiers)?,
        (&[code], b'u') => coded_key(code, 1)?,
        (&[number, ..], b'~' | b'$' | b'^' | b'@') => numbered_key(number)?,
        ([] | [1], _) => lettered_key(last, None)?,
        (&[1, modifiers], _) => lettered_key(last, Some(modifiers))?,
        _ => return None,
    };
    Some(Event::Key(key))
}

/// After `ESC [ M`. Each byte is its number and 32.
pub(super) fn raw_mouse(bytes: [u8; 3]) -> Option<Event> {
    let [button, column, row] = bytes.map(|byte| usize::from(byte).checked_sub(32));
    mouse(button?, column?, row?)
}

fn numbers(parameters: &[u8]) -> Option<Vec<usize>> {
    let parts = str::from_utf8(parameters).ok()?.split_terminator(';');
    parts.map(|part| part.parse::<u32>().ok().map(|number| number as usize)).collect()
}

fn arrow(index: u8) -> Direction {
    [Up, Down, Right, Left][usize::from(index)]
}

fn lettered_key(letter: u8, modifiers: Option<usize>) -> Option<Key> {
    let held = modifiers.unwrap_or(1).saturating_sub(1);
    Some(match letter {
        b'A'..=b'D' if held & (CTRL | ALT | META) != 0 => Key::CtrlArrow(arrow(letter - b'A')),
        b'A'..=b'D' if held & SHIFT != 0 => Key::ShiftArrow(arrow(letter - b'A')),
        b'A'..=b'D' => Key::Arrow(arrow(letter - b'A')),
        b'H' => Key::Home,
        b'F' => Key::End,
        b'P'..=b'S' => Key::F(letter - b'P' + 1),
        _ => return None,
    })
}

fn numbered_key(number: usize) -> Option<Key> {
    const FUNCTION_KEYS: [usize; 12] = [11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24];
    Some(match number {
        1 | 7 => Key::Home,
        2 => Key::Insert,
        3 => Key::Delete,
        4 | 8 => Key::End,
        5 => Key::PageUp,
        6 => Key::PageDown,
        _ => Key::F(FUNCTION_KEYS.iter().position(|known| *known == number)? as u8 + 1),
    })
}

/// A key by its character, from a terminal that tells Ctrl-Shift-Z from Ctrl-Z.
fn coded_key(code: usize, modifiers: usize) -> Option<Key> {
    let key = match char::from_u32(u32::try_from(code).ok()?)? {
        ascii if ascii.is_ascii() => ascii_key(ascii as u8)?,
        PRIVATE_USE.. => keypad_key(code)?,
        letter => Key::Char(letter),
    };
    // The locks are reported too, and are of no account.
    match (key, modifiers.saturating_sub(1) & (SHIFT | ALT | CTRL | META)) {
        (Key::Char(ch), CTRL) => Some(Key::Ctrl(ch.to_ascii_lowercase()).by_place()),
        (Key::Char(ch), CTRL_SHIFT) => Some(Key::CtrlShift(ch.to_ascii_lowercase()).by_place()),
        (Key::Char(ch), SHIFT) => ch.to_uppercase().next().map(Key::Char),
        (Key::Char('b'), ALT) => Some(Key::CtrlArrow(Left)),
        (Key::Char('f'), ALT) => Some(Key::CtrlArrow(Right)),
        (Key::Tab, SHIFT) => Some(Key::BackTab),
        (_, 0 | SHIFT) => Some(key),
        _ => None,
    }
}

/// By kitty's numbers for them.
fn keypad_key(code: usize) -> Option<Key> {
    const FIRST: usize = 57399;
    const TYPED: &[u8] = b"0123456789./*-+\r=,";
    use Key::{Arrow, Delete, End, Home, Insert, PageDown, PageUp};
    let moves = [
        Arrow(Left),
        Arrow(Right),
        Arrow(Up),
        Arrow(Down),
        PageUp,
        PageDown,
        Home,
        End,
        Insert,
        Delete,
    ];
    let place = code.checked_sub(FIRST)?;
    match TYPED.get(place) {
        Some(byte) => ascii_key(*byte),
        None => moves.get(place - TYPED.len()).copied(),
    }
}

fn mouse(button: usize, column: usize, row: usize) -> Option<Event> {
    // Shift adds 4 to a button's number, Alt 8 and Ctrl 16. A move adds 32, and the wheel is 64.
    const WITH_SHIFT: usize = 4;
    const MODIFIERS: usize = 4 | 8 | 16;
    let sideways = button & WITH_SHIFT != 0;
    let kind = match button & !MODIFIERS {
        0 if button != 0 => Mouse::ModifiedPress,
        0 => Mouse::Press,
        1 => Mouse::MiddlePress,
        2 => Mouse::RightPress,
        3 => Mouse::Release,
        32 | 33 => Mouse::Drag,
        35 => Mouse::Hover,
        64 => Mouse::Wheel(if sideways { Left } else { Up }),
        65 => Mouse::Wheel(if sideways { Right } else { Down }),
        66 => Mouse::Wheel(Left),
        67 => Mouse::Wheel(Right),
        _ => return None,
    };
    Some(Event::Mouse(kind, Pos::new(column.checked_sub(1)?, row.checked_sub(1)?)))
}
