//! Taking over the terminal, listening to it, and always giving it back.
//!
//! A [`Terminal`] holds raw mode and the alternate screen until it is dropped. Its threads report
//! input, resizes and signals as [`Outside`] events. The module `system` has the parts that differ
//! between Unix and Windows.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::cell::Cell;
use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use cursive::Vec2;

use super::decoder::Decoder;
use super::escapes::{self, Multiplexer};
use super::input::InputEvent;

/// The number of SIGHUP. A terminal that closes without a signal is treated as if it sent this.
const HANG_UP: i32 = 1;

/// What comes from outside the program.
#[cfg_attr(windows, expect(dead_code, reason = "Windows has no job control"))]
pub(super) enum Outside {
    Input(InputEvent),
    Resize,
    /// The shell's job control asks us to stop.
    Suspend,
    /// We were stopped, and the shell may have had the terminal meanwhile.
    Resume,
    Signal(i32),
}

/// The terminal in raw mode on the alternate screen, until this is dropped.
pub(super) struct Terminal {
    modes: system::Modes,
    /// Whether our escape codes are in force. kitty keeps its keyboard flags on a stack, so every
    /// entering must be matched by exactly one leaving.
    is_entered: Cell<bool>,
}

impl Terminal {
    /// `send` is called on other threads.
    pub fn take_over(send: impl Fn(Outside) + Clone + Send + 'static) -> io::Result<Self> {
        let terminal = Self { modes: system::Modes::current()?, is_entered: Cell::new(false) };
        let (bytes, unread) = mpsc::channel();
        let listen = system::prepare(send.clone(), bytes)?;
        terminal.enter()?;
        std::thread::spawn(listen);
        std::thread::spawn(move || {
            decode(&unread, &send);
            send(Outside::Signal(HANG_UP));
        });
        Ok(terminal)
    }

    /// Gives the terminal back and stops. [`Outside::Resume`] follows when the shell lets us go on.
    pub fn suspend(&self) -> io::Result<()> {
        self.leave();
        system::stop()
    }

    /// SIGSTOP gives no chance to leave, and the shell may change any mode before we go on. So a
    /// terminal that is still entered is left first, and then set up afresh.
    pub fn enter(&self) -> io::Result<()> {
        self.modes.make_raw()?;
        let leave = if self.is_entered.replace(true) { escapes::leave() } else { String::new() };
        write(&(leave + &escapes::enter()))
    }

    /// Errors are ignored: the terminal may be gone.
    fn leave(&self) {
        if self.is_entered.replace(false) {
            let _ = write(&escapes::leave());
            let _ = self.modes.restore();
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.leave();
    }
}

/// Columns and rows, if standard output or error is a terminal that tells them.
pub(crate) fn size() -> Option<Vec2> {
    system::size().filter(|size| size.x > 0 && size.y > 0)
}

/// Asks the terminal to put `text` on the system's clipboard. It does not say whether it has.
pub(super) fn copy(text: &str) {
    let _ = write(&escapes::copy(text, Multiplexer::from_environment()));
}

fn write(codes: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(codes.as_bytes())?;
    out.flush()
}

/// Sends the events that the `unread` bytes stand for, until the terminal is gone.
fn decode(unread: &Receiver<Vec<u8>>, send: &impl Fn(Outside)) {
    let mut decoder = Decoder::new(Multiplexer::from_environment());
    loop {
        let events = match unread.recv_timeout(decoder.timeout().unwrap_or(Duration::MAX)) {
            Ok(bytes) => decoder.feed(&bytes),
            Err(RecvTimeoutError::Timeout) => decoder.time_out(),
            Err(RecvTimeoutError::Disconnected) => return,
        };
        for event in events {
            send(Outside::Input(event));
        }
    }
}
