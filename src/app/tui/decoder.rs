//! From the bytes that a terminal sends to events.
//!
//! crossterm's reader takes `ESC ESC [ …`, which tmux sends when anything follows Esc, for Esc
//! and then plain letters, and letters edit the map. Here a sequence stays one however the reads
//! are split or joined, and one that is not understood is dropped whole.
//!
//! Most terminals send Alt and a key as `ESC` and that key, which is also what Esc and then the
//! key look like. Bytes that arrive together are read as the chord, so Alt-k never deletes a row.

use std::time::Duration;

use super::escapes::Multiplexer;
use super::input::InputEvent;
use super::sequences;
use crate::editor::Key;

const ESC: u8 = 0x1b;
const PASTE_START: &[u8] = b"200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// More than any map, so that a paste that is cut here is refused as too large.
const LONGEST_PASTE: usize = 16 << 20;
const LONGEST_PARAMETERS: usize = 64;

/// Bytes that arrive within this time of each other were not typed one by one.
const ESC_TIMEOUT: Duration = Duration::from_millis(40);
/// Even a slow connection delivers the rest of a sequence within this time.
const SEQUENCE_TIMEOUT: Duration = Duration::from_secs(2);

#[derive(Default)]
pub(super) struct Decoder {
    multiplexer: Option<Multiplexer>,
    state: DecoderState,
    /// An `ESC` came right before the key or sequence that is being read, and may stand for Alt.
    is_prefixed: bool,
    events: Vec<InputEvent>,
}

#[derive(Default)]
enum DecoderState {
    #[default]
    Ground,
    /// The first bytes of a character.
    Utf8(Vec<u8>),
    Escape(Esc),
    /// After `ESC O`, and any digits.
    Ss3(Esc, Vec<u8>),
    /// After `ESC [`.
    Csi(Vec<u8>),
    /// After a reported Esc key and `[`, which is either part of a sequence or a typed key.
    MaybeCsi,
    /// After `ESC [ [`, which is how the Linux console sends F1 to F5.
    LinuxFunctionKey,
    /// After `ESC [ M`: the old form of a mouse report, three raw bytes.
    RawMouse(Vec<u8>),
    /// After `ESC P`, `ESC _` or `ESC ]`: an answer from the terminal, or Esc and then that key.
    MaybeAnswer(Esc, u8),
    /// Inside the terminal's reply to another program's query, which is skipped.
    Answer,
    /// An `ESC` inside an answer, which `\` makes its end.
    AnswerEnd,
    Paste(Vec<u8>),
}

/// What has become of the `ESC` that a sequence may have begun with.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Esc {
    Held,
    /// Nothing followed at once, so it was reported as the Esc key. The rest may still come.
    Sent,
    /// It was reported so long ago that only `[` can still continue it.
    Old,
}

impl Decoder {
    pub fn new(multiplexer: Option<Multiplexer>) -> Self {
        Self { multiplexer, ..Self::default() }
    }

    pub fn feed(&mut self, bytes: &[u8]) -> Vec<InputEvent> {
        for byte in bytes {
            let state = std::mem::take(&mut self.state);
            self.state = self.next(state, *byte);
        }
        std::mem::take(&mut self.events)
    }

    /// How long to wait for more bytes before calling [`Self::time_out`].
    pub fn timeout(&self) -> Option<Duration> {
        match self.state {
            DecoderState::Escape(Esc::Held)
            | DecoderState::MaybeAnswer(..)
            | DecoderState::MaybeCsi => Some(ESC_TIMEOUT),
            DecoderState::Escape(Esc::Sent) | DecoderState::Ss3(..) | DecoderState::Answer => {
                Some(SEQUENCE_TIMEOUT)
            }
            DecoderState::Csi(ref parameters) if parameters.is_empty() => Some(SEQUENCE_TIMEOUT),
            _ => None,
        }
    }

    pub fn time_out(&mut self) -> Vec<InputEvent> {
        self.state = match std::mem::take(&mut self.state) {
            DecoderState::Escape(Esc::Held) => {
                self.key(Key::Esc);
                DecoderState::Escape(Esc::Sent)
            }
            DecoderState::Escape(_) => DecoderState::Escape(Esc::Old),
            DecoderState::MaybeCsi => self.ground(b'['),
            DecoderState::MaybeAnswer(esc, key) => self.typed(esc, &[key]),
            DecoderState::Ss3(Esc::Sent, digits) if digits.is_empty() => {
                self.typed(Esc::Sent, b"O")
            }
            // Alt-O, Alt-] and Alt-[ look like the start of a sequence.
            DecoderState::Ss3(..) | DecoderState::Answer | DecoderState::Csi(_) => self.emit(None),
            other => other,
        };
        std::mem::take(&mut self.events)
    }

    fn next(&mut self, state: DecoderState, byte: u8) -> DecoderState {
        match (state, byte) {
            (DecoderState::Paste(text), _) => self.paste(text, byte),
            (DecoderState::RawMouse(bytes), _) if byte != ESC => self.raw_mouse(bytes, byte),
            (DecoderState::Answer, ESC) => DecoderState::AnswerEnd,
            (DecoderState::Answer, 0x07) | (DecoderState::AnswerEnd, b'\\') => self.emit(None),
            (DecoderState::Answer, _) => DecoderState::Answer,
            (DecoderState::AnswerEnd, _) => self.escape(Esc::Held, byte),
            (DecoderState::Escape(esc), _) => self.escape(esc, byte),
            (
                DecoderState::MaybeAnswer(_, b'P'),
                b'0'..=b'9' | b'!' | b'>' | b'$' | b'+' | b'=',
            )
            | (DecoderState::MaybeAnswer(_, b']'), b'0'..=b'9')
            | (DecoderState::MaybeAnswer(_, b'_'), b'G') => DecoderState::Answer,
            (DecoderState::MaybeAnswer(esc, key), _) => self.typed(esc, &[key, byte]),
            (DecoderState::Ss3(esc, digits), _) => self.ss3(esc, digits, byte),
            (DecoderState::MaybeCsi, b' '..=b'~') => self.csi(Vec::new(), byte),
            (DecoderState::MaybeCsi, _) => self.typed(Esc::Sent, &[b'[', byte]),
            (DecoderState::Csi(parameters), b' '..=b'~') => self.csi(parameters, byte),
            (DecoderState::LinuxFunctionKey, b'A'..=b'E') => self.key(Key::F(byte - b'A' + 1)),
            (DecoderState::Utf8(mut bytes), 0x80..=0xbf) => {
                bytes.push(byte);
                self.character(bytes)
            }
            _ => self.ground(byte),
        }
    }

    fn ground(&mut self, byte: u8) -> DecoderState {
        match byte {
            ESC => DecoderState::Escape(Esc::Held),
            0x80.. => self.character(vec![byte]),
            _ => self.emit(sequences::ascii_key(byte).map(InputEvent::Key)),
        }
    }

    fn character(&mut self, bytes: Vec<u8>) -> DecoderState {
        match str::from_utf8(&bytes) {
            Ok(text) => self.emit(text.chars().next().map(|ch| InputEvent::Key(Key::Char(ch)))),
            Err(error) if error.error_len().is_none() => DecoderState::Utf8(bytes),
            Err(_) => self.emit(None),
        }
    }

    fn escape(&mut self, esc: Esc, byte: u8) -> DecoderState {
        match (esc, byte) {
            (Esc::Held, b'[') => DecoderState::Csi(Vec::new()),
            (_, b'[') => DecoderState::MaybeCsi,
            (Esc::Old, _) => self.ground(byte),
            (_, b'O') => DecoderState::Ss3(esc, Vec::new()),
            (Esc::Held, b']') => DecoderState::Answer,
            (_, b'P' | b'_' | b']') => DecoderState::MaybeAnswer(esc, byte),
            // Alt with Ctrl and a key that is no letter.
            (Esc::Held, 0x00 | 0x1c..=0x1f) => self.emit(None),
            _ => self.typed(esc, &[byte]),
        }
    }

    fn ss3(&mut self, esc: Esc, mut digits: Vec<u8>, byte: u8) -> DecoderState {
        if matches!(byte, b'0'..=b'9' | b';') && digits.len() < LONGEST_PARAMETERS {
            digits.push(byte);
            return DecoderState::Ss3(esc, digits);
        }
        match sequences::ss3_key(&digits, byte) {
            Some(key) => self.key(key),
            // A key that we know, in a chord that means nothing.
            None if sequences::ss3_key(b"", byte).is_some() => self.emit(None),
            None if esc == Esc::Sent => self.typed(esc, &[b"O", &digits[..], &[byte]].concat()),
            None if byte.is_ascii_graphic() => self.emit(None),
            None => self.ground(byte),
        }
    }

    fn csi(&mut self, mut parameters: Vec<u8>, byte: u8) -> DecoderState {
        // rxvt ends a shifted key with `$`, which elsewhere stands before the last byte.
        let is_last = byte >= b'@' || byte == b'$' && parameters.iter().all(u8::is_ascii_digit);
        match (&parameters[..], byte) {
            (b"", b'[') => return DecoderState::LinuxFunctionKey,
            (b"", b'M') => return DecoderState::RawMouse(Vec::new()),
            _ if parameters.len() < LONGEST_PARAMETERS || is_last => parameters.push(byte),
            _ => {}
        }
        if parameters == PASTE_START {
            DecoderState::Paste(Vec::new())
        } else if is_last {
            self.emit(sequences::csi_event(&parameters))
        } else {
            DecoderState::Csi(parameters)
        }
    }

    fn raw_mouse(&mut self, mut bytes: Vec<u8>, byte: u8) -> DecoderState {
        bytes.push(byte);
        match bytes[..] {
            [button, column, row] => self.emit(sequences::raw_mouse([button, column, row])),
            _ => DecoderState::RawMouse(bytes),
        }
    }

    fn paste(&mut self, mut text: Vec<u8>, byte: u8) -> DecoderState {
        text.push(byte);
        if let Some(whole) = text.strip_suffix(PASTE_END) {
            return self.emit(Some(InputEvent::Paste(String::from_utf8_lossy(whole).into_owned())));
        }
        if text.len() > LONGEST_PASTE {
            text.remove(LONGEST_PASTE - PASTE_END.len());
        }
        DecoderState::Paste(text)
    }

    /// The `ESC` began no sequence, so `bytes` are read afresh. An `ESC` that is still held becomes
    /// the prefix of whatever they begin with.
    fn typed(&mut self, esc: Esc, bytes: &[u8]) -> DecoderState {
        if esc == Esc::Held {
            // An earlier prefix was the Esc key.
            self.emit(None);
            self.is_prefixed = true;
        }
        let mut state = DecoderState::Ground;
        for byte in bytes {
            state = self.next(state, *byte);
        }
        state
    }

    fn key(&mut self, key: Key) -> DecoderState {
        self.emit(Some(InputEvent::Key(key)))
    }

    fn emit(&mut self, event: Option<InputEvent>) -> DecoderState {
        match (std::mem::take(&mut self.is_prefixed), event) {
            (false, event) => self.events.extend(event),
            (true, Some(InputEvent::Key(key))) if !self.follows_esc_key(key) => {
                self.events.extend(sequences::with_alt(key).map(InputEvent::Key));
            }
            (true, event) => {
                self.events.extend([InputEvent::Key(Key::Esc)].into_iter().chain(event))
            }
        }
        DecoderState::Ground
    }

    /// Whether `ESC` and `key` are read as two key presses, and not as a chord with Alt. A key
    /// that changes the map never is.
    fn follows_esc_key(&self, key: Key) -> bool {
        use Key::{Arrow, CtrlArrow, End, Home, PageDown, PageUp, ShiftArrow};
        match key {
            Key::Esc | Key::F(_) | Key::Ctrl('s' | 'q' | 'c') => true,
            // A multiplexer holds Esc back for a while, and sends it along with the next key.
            Arrow(_) | ShiftArrow(_) | CtrlArrow(_) | Home | End | PageUp | PageDown => {
                self.multiplexer.is_some()
            }
            _ => false,
        }
    }
}

#[cfg(test)]
mod tests;
