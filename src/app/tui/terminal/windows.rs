//! The console on Windows 10 and later, set to use the same escape sequences as any terminal. That
//! is the only mode in which a paste arrives as a bracketed paste, and not as keys.

use std::io;
use std::sync::mpsc::Sender;

use crossterm_winapi::{Console, ConsoleMode, Handle, InputRecord, ScreenBuffer};
use cursive::Vec2;

use super::Outside;

/// Reports resizes and the mouse, turns Quick Edit off, and sends all input as escape sequences.
const RAW_INPUT: u32 = 0x0008 | 0x0010 | 0x0080 | 0x0200;
/// Control characters and escape sequences are obeyed.
const ESCAPES_IN_OUTPUT: u32 = 0x0001 | 0x0004;

/// The console's settings as they were before we came.
pub(super) struct Modes {
    input: (ConsoleMode, u32),
    output: (ConsoleMode, u32),
}

impl Modes {
    pub fn current() -> io::Result<Self> {
        let read = |handle: Handle| {
            let console = ConsoleMode::from(handle);
            console.mode().map(|usual| (console, usual))
        };
        Ok(Self {
            input: read(Handle::current_in_handle()?)?,
            output: read(Handle::current_out_handle()?)?,
        })
    }

    pub fn make_raw(&self) -> io::Result<()> {
        self.input.0.set_mode(RAW_INPUT)?;
        self.output.0.set_mode(self.output.1 | ESCAPES_IN_OUTPUT)
    }

    pub fn restore(&self) -> io::Result<()> {
        self.input.0.set_mode(self.input.1)?;
        self.output.0.set_mode(self.output.1)
    }
}

/// Returns what a thread must run to read the keyboard.
pub(super) fn prepare(
    send: impl Fn(Outside) + Send + 'static,
    bytes: Sender<Vec<u8>>,
) -> io::Result<impl FnOnce() + Send> {
    let console = Console::from(Handle::current_in_handle()?);
    Ok(move || {
        // A character past U+FFFF comes in two records.
        let mut units = Vec::new();
        while let Ok(record) = console.read_single_input_event() {
            match record {
                InputRecord::KeyEvent(key) if key.key_down && key.u_char != 0 => {
                    units.push(key.u_char);
                    if !(0xd800..0xdc00).contains(&key.u_char) {
                        let text = String::from_utf16_lossy(&std::mem::take(&mut units));
                        let _ = bytes.send(text.repeat(key.repeat_count.max(1).into()).into());
                    }
                }
                InputRecord::WindowBufferSizeEvent(_) => send(Outside::Resize),
                _ => {}
            }
        }
    })
}

pub(super) fn stop() -> io::Result<()> {
    Ok(())
}

pub(super) fn size() -> Option<Vec2> {
    let window = ScreenBuffer::current().ok()?.info().ok()?.terminal_window();
    let length = |first: i16, last: i16| usize::try_from(last - first + 1).ok();
    Some(Vec2::new(length(window.left, window.right)?, length(window.top, window.bottom)?))
}
