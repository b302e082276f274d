//! The terminal on Unix: termios, signals and job control.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::os::fd::AsFd;
use std::sync::mpsc::Sender;

use cursive::Vec2;
use rustix::termios::{self, OptionalActions, Termios};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;

use super::Outside;

/// The terminal's settings as they were before we came.
pub(super) struct Modes {
    keyboard: File,
    usual: Termios,
}

impl Modes {
    pub fn current() -> io::Result<Self> {
        let keyboard = keyboard()?;
        Ok(Self { usual: termios::tcgetattr(&keyboard)?, keyboard })
    }

    pub fn make_raw(&self) -> io::Result<()> {
        let mut raw = self.usual.clone();
        raw.make_raw();
        self.set(&raw)
    }

    pub fn restore(&self) -> io::Result<()> {
        self.set(&self.usual)
    }

    /// In the background, this stops the program until it is brought back.
    fn set(&self, modes: &Termios) -> io::Result<()> {
        let set = || termios::tcsetattr(&self.keyboard, OptionalActions::Now, modes);
        Ok(rustix::io::retry_on_intr(set)?)
    }
}

/// Starts forwarding signals, and returns what a thread must run to read the keyboard.
pub(super) fn prepare(
    send: impl Fn(Outside) + Send + 'static,
    bytes: Sender<Vec<u8>>,
) -> io::Result<impl FnOnce() + Send> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH, SIGTSTP, SIGCONT])?;
    std::thread::spawn(move || {
        for signal in signals.forever() {
            send(match signal {
                SIGWINCH => Outside::Resize,
                SIGTSTP => Outside::Suspend,
                SIGCONT => Outside::Resume,
                _ => Outside::Signal(signal),
            });
        }
    });
    let mut keyboard = keyboard()?;
    Ok(move || {
        let mut buffer = [0; 1 << 14];
        loop {
            match keyboard.read(&mut buffer) {
                Ok(length @ 1..) => _ = bytes.send(buffer[..length].to_vec()),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Ok(0) | Err(_) => return,
            }
        }
    })
}

pub(super) fn stop() -> io::Result<()> {
    signal_hook::low_level::emulate_default_handler(SIGTSTP)
}

pub(super) fn size() -> Option<Vec2> {
    let size = termios::tcgetwinsize(io::stdout()).or_else(|_| termios::tcgetwinsize(io::stderr()));
    size.ok().map(|size| Vec2::new(size.ws_col.into(), size.ws_row.into()))
}

/// Opens standard input, or the controlling terminal if a map or moves are being piped in.
fn keyboard() -> io::Result<File> {
    if !io::stdin().is_terminal() {
        return File::open("/dev/tty");
    }
    // Another program may have left it non-blocking, which would read as a hang-up.
    rustix::io::ioctl_fionbio(io::stdin(), false)?;
    io::stdin().as_fd().try_clone_to_owned().map(File::from)
}
