//! What each whole escape sequence means, as xterm, rxvt, kitty and the Linux console send them.
//!
//! A key that is pressed with modifiers is a chord. A chord that has no meaning here is dropped,
//! so that it never acts as the bare key.

use super::input::{InputEvent, Mouse};
use crate::editor::Key;
use crate::map::grid::Direction::{self, Down, Left, Right, Up};
use crate::map::grid::Pos;

// A modifier parameter is one more than the sum of these bits.
const SHIFT: usize = 1;
const ALT: usize = 2;
const CTRL: usize = 4;
/// Super to kitty and Meta to xterm. Some terminals on macOS report Option as this.
const SUPER: usize = 8;
/// Caps Lock and Num Lock, which kitty reports although they make no chord.
const LOCKS: usize = 64 | 128;
const CTRL_SHIFT: usize = CTRL | SHIFT;

/// kitty's event type for a key that is let go.
const RELEASE: usize = 3;
/// Punctuation that the Hebrew and Greek layouts have on another Latin key, with that key.
const DISPLACED: [(char, char); 3] = [('/', 'q'), (';', 'q'), (']', '[')];

/// One parameter of a sequence, split at its colons. A part that is left empty is `None`.
type Parameter = [Option<usize>; 3];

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

/// What `key` means when Alt is held too.
pub(super) fn with_alt(key: Key) -> Option<Key> {
    chord(key, ALT)
}

/// After `ESC O`.
pub(super) fn ss3_key(digits: &[u8], last: u8) -> Option<Key> {
    let held = held(parameters(digits)?.last())?;
    match last {
        b'M' => chord(Key::Enter, held),
        b'a'..=b'd' => Some(Key::CtrlArrow(arrow(last - b'a'))),
        _ => chord(lettered_key(last)?, held),
    }
}

/// `sequence` is all that follows `ESC [`.
pub(super) fn csi_event(sequence: &[u8]) -> Option<InputEvent> {
    let (&last, text) = sequence.split_last()?;
    if let Some(report) = text.strip_prefix(b"<") {
        let [button, column, row] = mouse_numbers(report)?;
        // The other forms have no button to release, and say 3.
        return mouse(if last == b'm' { 3 } else { button }, column, row);
    }
    if last == b'M' {
        let [button, column, row] = mouse_numbers(text)?;
        return mouse(button.checked_sub(32)?, column, row);
    }
    csi_key(&parameters(text)?, last).map(InputEvent::Key)
}

/// After `ESC [ M`. Each byte is its number plus 32.
pub(super) fn raw_mouse(bytes: [u8; 3]) -> Option<InputEvent> {
    let [button, column, row] = bytes.map(|byte| usize::from(byte).checked_sub(32));
    mouse(button?, column?, row?)
}

fn csi_key(parameters: &[Parameter], last: u8) -> Option<Key> {
    let held = held(parameters.get(1))?;
    match (parameters, last) {
        ([], b'a'..=b'd') => Some(Key::ShiftArrow(arrow(last - b'a'))),
        (_, b'Z') => chord(Key::Tab, held | SHIFT),
        // xterm's `modifyOtherKeys`, and kitty's keyboard protocol.
        ([[Some(27), ..], _, codes], b'~') | ([codes, ..], b'u') => coded_key(*codes, held),
        ([[Some(number), ..], ..], b'~') => chord(numbered_key(*number)?, held),
        // rxvt ends a key with `$` for Shift. Its `^` and `@` are for Ctrl, and mean nothing here.
        ([[Some(number), ..]], b'$') => chord(numbered_key(*number)?, SHIFT),
        ([] | [[Some(1), ..]] | [[Some(1), ..], _], _) => chord(lettered_key(last)?, held),
        _ => None,
    }
}

fn parameters(text: &[u8]) -> Option<Vec<Parameter>> {
    let parse = |text: &str| {
        let mut parameter = Parameter::default();
        for (number, part) in parameter.iter_mut().zip(text.split(':')) {
            if !part.is_empty() {
                *number = Some(part.parse::<u32>().ok()? as usize);
            }
        }
        Some(parameter)
    };
    str::from_utf8(text).ok()?.split_terminator(';').map(parse).collect()
}

/// The bits of the modifiers that are held, or `None` if the key is being released.
fn held(modifiers: Option<&Parameter>) -> Option<usize> {
    let [number, event_type, _] = modifiers.copied().unwrap_or_default();
    (event_type != Some(RELEASE)).then(|| number.unwrap_or(1).saturating_sub(1) & !LOCKS)
}

/// What `key` means with the modifiers that are `held`, if it means anything.
fn chord(key: Key, held: usize) -> Option<Key> {
    const JUMP: usize = CTRL | ALT | SUPER;
    Some(match (key, held) {
        (_, 0) => key,
        (Key::Arrow(way), SHIFT) => Key::ShiftArrow(way),
        (Key::Arrow(way) | Key::ShiftArrow(way) | Key::CtrlArrow(way), _)
            if held & !(JUMP | SHIFT) == 0 =>
        {
            Key::CtrlArrow(way)
        }
        // Option-Left and Option-Right on macOS, which keeps Ctrl and an arrow for itself.
        (Key::Char('b'), ALT) => Key::CtrlArrow(Left),
        (Key::Char('f'), ALT) => Key::CtrlArrow(Right),
        (Key::Char(ch), ALT) => Key::Alt(ch),
        (Key::Char(ch), SHIFT) => Key::Char(ch.to_uppercase().next()?),
        (Key::Char(ch), CTRL) => match Key::Ctrl(ch.to_ascii_lowercase()).by_place() {
            Key::Ctrl('[') => Key::Esc,
            key => key,
        },
        (Key::Char(ch), CTRL_SHIFT) => Key::CtrlShift(ch.to_ascii_lowercase()).by_place(),
        (Key::Tab, SHIFT) => Key::BackTab,
        // Many terminals send these keys alike with and without Shift, so all are read that way.
        (Key::Enter | Key::Esc | Key::Backspace, SHIFT) => key,
        (Key::Home | Key::End | Key::PageUp | Key::PageDown, SHIFT) => key,
        _ => return None,
    })
}

fn arrow(index: u8) -> Direction {
    [Up, Down, Right, Left][usize::from(index)]
}

fn lettered_key(letter: u8) -> Option<Key> {
    Some(match letter {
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

/// A key that is sent as its Unicode number. kitty may add the character that Shift makes of the
/// key, and the base key, which is the one in the same place on a US keyboard.
fn coded_key(codes: Parameter, held: usize) -> Option<Key> {
    let [own, shifted, base] = codes.map(|code| char::from_u32(u32::try_from(code?).ok()?));
    let own = own?;
    let ch = match (shifted, base) {
        (Some(shifted), _) if held == SHIFT => shifted,
        // On a Latin layout such as Dvorak, a shortcut goes by its letter and not by its place.
        (_, Some(base)) if held & !SHIFT != 0 && is_foreign(own, base) => base,
        _ => own,
    };
    let key = match ch {
        '\0'..='\x7f' => ascii_key(ch as u8)?,
        // kitty numbers the keys that have no character in Unicode's private use area.
        '\u{e000}'..='\u{f8ff}' => keypad_key(ch as usize)?,
        _ => Key::Char(ch),
    };
    chord(key, held)
}

/// Whether `own`, on the key of `base`, belongs to a layout that lacks the Latin letters.
fn is_foreign(own: char, base: char) -> bool {
    !own.is_ascii() || DISPLACED.contains(&(own, base))
}

/// A key of the keypad, by kitty's number for it.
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

fn mouse_numbers(text: &[u8]) -> Option<[usize; 3]> {
    let [[button, ..], [column, ..], [row, ..]] = parameters(text)?[..] else {
        return None;
    };
    Some([button?, column?, row?])
}

fn mouse(button: usize, column: usize, row: usize) -> Option<InputEvent> {
    // Shift adds 4 to a button's number, Alt 8 and Ctrl 16. A move adds 32, and the wheel is 64.
    const WITH_SHIFT: usize = 4;
    const WITH_CTRL: usize = 16;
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
        64 if button & WITH_CTRL != 0 => Mouse::ZoomWheel(Up),
        65 if button & WITH_CTRL != 0 => Mouse::ZoomWheel(Down),
        64 => Mouse::Wheel(if sideways { Left } else { Up }),
        65 => Mouse::Wheel(if sideways { Right } else { Down }),
        66 => Mouse::Wheel(Left),
        67 => Mouse::Wheel(Right),
        _ => return None,
    };
    Some(InputEvent::Mouse(kind, Pos::new(column.checked_sub(1)?, row.checked_sub(1)?)))
}
