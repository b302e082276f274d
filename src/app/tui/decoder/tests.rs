use super::*;
use crate::app::tui::input::Mouse;
use crate::map::grid::Direction::{Down, Left, Right, Up};
use crate::map::grid::Pos;

/// Every kind of sequence that terminals are known to send, with what it means.
fn sequences() -> Vec<(&'static str, Option<InputEvent>)> {
    let key = |key| Some(InputEvent::Key(key));
    let mouse = |kind| Some(InputEvent::Mouse(kind, Pos::new(9, 4)));
    vec![
        // Arrows, and keys for editing.
        ("\x1b[A", key(Key::Arrow(Up))),
        ("\x1bOB", key(Key::Arrow(Down))),
        ("\x1b[1;2C", key(Key::ShiftArrow(Right))),
        ("\x1b[1;5D", key(Key::CtrlArrow(Left))),
        ("\x1b[1;3C", key(Key::CtrlArrow(Right))),
        ("\x1b[a", key(Key::ShiftArrow(Up))),
        ("\x1bOd", key(Key::CtrlArrow(Left))),
        ("\x1b[H", key(Key::Home)),
        ("\x1bOH", key(Key::Home)),
        ("\x1b[4~", key(Key::End)),
        ("\x1b[8$", key(Key::End)),
        ("\x1b[3~", key(Key::Delete)),
        ("\x1b[Z", key(Key::BackTab)),
        // Function keys.
        ("\x1bOP", key(Key::F(1))),
        ("\x1bOS", key(Key::F(4))),
        ("\x1b[13~", key(Key::F(3))),
        ("\x1b[[E", key(Key::F(5))),
        ("\x1b[17~", key(Key::F(6))),
        ("\x1b[24~", key(Key::F(12))),
        // Keys by their code, in kitty's form and in xterm's. 1099 is `ы`, on the key of `s`.
        ("\x1b[115;5u", key(Key::Ctrl('s'))),
        ("\x1b[27;5;115~", key(Key::Ctrl('s'))),
        ("\x1b[122;6u", key(Key::CtrlShift('z'))),
        ("\x1b[27;6;90~", key(Key::CtrlShift('z'))),
        ("\x1b[122;133u", key(Key::Ctrl('z'))),
        ("\x1b[1099;5u", key(Key::Ctrl('s'))),
        ("\x1b[27;2;42~", key(Key::Char('*'))),
        ("\x1b[27u", key(Key::Esc)),
        ("\x1b[57414u", key(Key::Enter)),
        ("\x1b[91;5u", key(Key::Esc)),
        ("\x1b[27;5;91~", key(Key::Esc)),
        ("\x1b[56:42;2u", key(Key::Char('*'))),
        ("\x1b[107;3u", key(Key::Alt('k'))),
        ("\x1b[115;5:2u", key(Key::Ctrl('s'))),
        // Hebrew's Ctrl-S without and with its base key, its Ctrl-Q, and Thai's Ctrl-Shift-Z.
        ("\x1b[1491;5u", key(Key::Ctrl('s'))),
        ("\x1b[1491::115;5u", key(Key::Ctrl('s'))),
        ("\x1b[47::113;5u", key(Key::Ctrl('q'))),
        ("\x1b[3612:40:122;6u", key(Key::CtrlShift('z'))),
        // Dvorak has `s` on the key of `;`, and `;` on the key of `z`.
        ("\x1b[115::59;5u", key(Key::Ctrl('s'))),
        ("\x1b[59::122;5u", key(Key::Ctrl(';'))),
        // The keypad: alone, with Shift, with Ctrl, and with Num Lock.
        ("\x1b[57417u", key(Key::Arrow(Left))),
        ("\x1b[57418;2u", key(Key::ShiftArrow(Right))),
        ("\x1b[57419;5u", key(Key::CtrlArrow(Up))),
        ("\x1b[57420;133u", key(Key::CtrlArrow(Down))),
        ("\x1b[57404;129u", key(Key::Char('5'))),
        // Chords with no meaning, and a key that is released.
        ("\x1b[107;33u", None),
        ("\x1b[3;5~", None),
        ("\x1b[2;2~", None),
        ("\x1b[3^", None),
        ("\x1b[1;17A", None),
        ("\x1bO2S", None),
        ("\x1b[107;1:3u", None),
        // The mouse: in the SGR form, then in rxvt's, then as raw bytes.
        ("\x1b[<35;10;5M", mouse(Mouse::Hover)),
        ("\x1b[<0;10;5M", mouse(Mouse::Press)),
        ("\x1b[<32;10;5M", mouse(Mouse::Drag)),
        ("\x1b[<0;10;5m", mouse(Mouse::Release)),
        ("\x1b[<69;10;5M", mouse(Mouse::Wheel(Right))),
        ("\x1b[34;10;5M", mouse(Mouse::RightPress)),
        ("\x1b[MC*%", mouse(Mouse::Hover)),
        // A paste, with a sequence inside.
        ("\x1b[200~kM\x1b[Aé\x1b[201~", Some(InputEvent::Paste("kM\x1b[Aé".into()))),
        // What means nothing here: focus, an unused key, answers, and nonsense.
        ("\x1b[I", None),
        ("\x1b[E", None),
        ("\x1b[201~", None),
        ("\x1b[?62;4c", None),
        ("\x1b[?2026;2$y", None),
        ("\x1b[12;40R", None),
        ("\x1b[<0;0;99999999999999999999999M", None),
        ("\x1b]11;rgb:0000/0000/0000\x07", None),
        ("\x1b]52;c;UEc=\x1b\\", None),
    ]
}

/// Feeds the pieces with a pause after each, long enough to end a moment's wait.
fn decode(pieces: &[&[u8]]) -> Vec<InputEvent> {
    decode_in(None, pieces)
}

fn decode_in(multiplexer: Option<Multiplexer>, pieces: &[&[u8]]) -> Vec<InputEvent> {
    let mut decoder = Decoder::new(multiplexer);
    let mut events = Vec::new();
    for piece in pieces {
        events.extend(decoder.feed(piece));
        if decoder.timeout() == Some(ESC_TIMEOUT) {
            events.extend(decoder.time_out());
        }
    }
    events
}

fn keys(keys: &[Key]) -> Vec<InputEvent> {
    keys.iter().copied().map(InputEvent::Key).collect()
}

#[test]
fn a_sequence_stays_one_wherever_it_is_split() {
    for (sequence, meaning) in sequences() {
        let bytes = [sequence.as_bytes(), b"w"].concat();
        let expected = Vec::from_iter(meaning.into_iter().chain(keys(&[Key::Char('w')])));
        for split in 0..bytes.len() {
            let mut events = decode(&[&bytes[..split], &bytes[split..]]);
            // A pause after the sequence's first byte cannot be told from the Esc key.
            if split == 1 {
                assert_eq!(events.remove(0), InputEvent::Key(Key::Esc), "{sequence:?}");
            }
            assert_eq!(events, expected, "{sequence:?} split at {split}");
        }
    }
}

#[test]
fn a_sequence_stays_one_when_tmux_joins_it_to_esc() {
    for (sequence, meaning) in sequences() {
        let bytes = [b"\x1b", sequence.as_bytes(), b"w"].concat();
        let mut events = decode_in(Some(Multiplexer::Tmux), &[&bytes]);
        assert_eq!(events.pop(), Some(InputEvent::Key(Key::Char('w'))), "{sequence:?}");
        let apart = Vec::from_iter(keys(&[Key::Esc]).into_iter().chain(meaning.clone()));
        match meaning {
            Some(
                InputEvent::Key(Key::Arrow(_) | Key::F(_))
                | InputEvent::Mouse(..)
                | InputEvent::Paste(_),
            )
            | None => assert_eq!(events, apart, "{sequence:?}"),
            Some(InputEvent::Key(_)) => {
                let is_chord = matches!(events[..], [] | [InputEvent::Key(Key::Alt(_))]);
                assert!(is_chord || events == apart, "{sequence:?} gave {events:?}");
            }
        }
    }
}

#[test]
fn no_chord_is_read_as_its_bare_key() {
    const SHIFT_AND_LOCKS: usize = 1 | 64 | 128;
    let coded = (9..128).chain([1083, 1500]).chain(57399..57428).map(|code| (code, 'u'));
    let numbered = (1..25).map(|number| (number, '~'));
    let lettered = "ABCDFHPQRS".chars().map(|letter| (1, letter));
    for (number, last) in coded.chain(numbered).chain(lettered) {
        let press = |held: usize| decode(&[format!("\x1b[{number};{}{last}", held + 1).as_bytes()]);
        for held in (0..256).filter(|held| held & !SHIFT_AND_LOCKS != 0) {
            for event in press(held) {
                use Key::{Alt, Ctrl, CtrlArrow, CtrlShift};
                let is_chord = matches!(
                    event,
                    InputEvent::Key(Alt(_) | Ctrl(_) | CtrlShift(_) | CtrlArrow(_))
                );
                let is_esc = number == usize::from(b'[') && event == InputEvent::Key(Key::Esc);
                assert!(is_chord || is_esc, "{number}{last} with {held:#b} gave {event:?}");
            }
        }
        assert_eq!(press(64 | 128), press(0), "the locks change {number}{last}");
    }
}

#[test]
fn esc_and_a_key_at_once_are_a_chord_with_alt() {
    for multiplexer in [None, Some(Multiplexer::Tmux)] {
        let decode = |text: &str| decode_in(multiplexer, &[text.as_bytes()]);
        for ch in "kKwP_ *л".chars() {
            assert_eq!(decode(&format!("\x1b{ch}")), keys(&[Key::Alt(ch)]));
            assert_eq!(decode(&format!("\x1b{ch}w")), keys(&[Key::Alt(ch), Key::Char('w')]));
            assert_eq!(decode(&format!("\x1b\x1b{ch}")), keys(&[Key::Esc, Key::Alt(ch)]));
        }
        // Enter, Tab, Backspace, Ctrl-Z, Ctrl-Space, Insert and Delete.
        for key in ["\r", "\t", "\x7f", "\x1a", "\0", "\x1b[2~", "\x1b[3~"] {
            assert_eq!(decode(&format!("\x1b{key}")), [], "{key:?}");
        }
    }
}

#[test]
fn a_chord_that_looks_like_the_start_of_a_sequence_is_given_up() {
    for chord in [b"\x1b[", b"\x1b]", b"\x1bO"] {
        let mut decoder = Decoder::default();
        assert_eq!(decoder.feed(chord), []);
        assert!(decoder.timeout().is_some());
        assert_eq!(decoder.time_out(), []);
        assert_eq!(decoder.feed(b"A"), keys(&[Key::Char('A')]));
    }
}

#[test]
fn the_keys_among_pieces_of_input_are_kept_and_the_rest_is_dropped() {
    use Key::{Char, Ctrl, CtrlArrow, Esc};
    let cases: [(&[&[u8]], &[Key]); 10] = [
        // The terminal's answers about its version and its graphics.
        (&[b"\x1bP>|tmux 3.3\x1b\\\x1b_Gi=1;OK\x1b\\w"], &[Char('w')]),
        // Keys after Esc.
        (&[b"\x1b\x13"], &[Esc, Ctrl('s')]),
        (&[b"\x1b\x1b\x1b"], &[Esc; 3]),
        (&[b"\x1b", "é".as_bytes()], &[Esc, Char('é')]),
        (&[b"\x1b", b"P"], &[Esc, Char('P')]),
        (&[b"\x1b", b"f"], &[Esc, Char('f')]),
        (&[b"\x1b", b"O", b"W"], &[Esc, Char('O'), Char('W')]),
        // Option and an arrow jumps.
        (&[b"\x1bb\x1bf"], &[CtrlArrow(Left), CtrlArrow(Right)]),
        (&[b"\x1b\x1b[A\x1b\x1bOB"], &[CtrlArrow(Up), CtrlArrow(Down)]),
        // `界` is E7 95 8C. No character has FF, and C3 starts one that never ends.
        (&[b"\xe7\x95", b"\x8c\xff\xc3w"], &[Char('界'), Char('w')]),
    ];
    for (pieces, expected) in cases {
        assert_eq!(decode(pieces), keys(expected), "{pieces:x?}");
    }
}

#[test]
fn a_bracket_that_is_typed_after_esc_is_a_key() {
    for (bracket, pauses) in [('[', 1), ('[', 2), (']', 1), (']', 2)] {
        let mut decoder = Decoder::default();
        let mut events = decoder.feed(b"\x1b");
        for _ in 0..pauses {
            events.extend(decoder.time_out());
        }
        events.extend(decoder.feed(&[bracket as u8]));
        events.extend(decoder.time_out());
        events.extend(decoder.feed(b"i"));
        let expected = keys(&[Key::Esc, Key::Char(bracket), Key::Char('i')]);
        assert_eq!(events, expected, "{bracket} after {pauses} pauses");
    }
}
