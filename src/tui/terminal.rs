//! Taking over the terminal, listening to it, and always giving it back.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use crossterm::event::{
    self, DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, execute, style};
use cursive::Vec2;

use super::input::Event;

/// The number of SIGHUP, which a terminal that goes away without a word is treated as.
const HANG_UP: i32 = 1;

/// What comes from outside the program.
pub(super) enum Outside {
    Input(Event),
    Resize(Vec2),
    Signal(i32),
}

/// The terminal in raw mode on the alternate screen, until this is dropped.
pub(super) struct Terminal;

impl Terminal {
    /// `send` is called on other threads.
    pub fn take_over(send: impl Fn(Outside) + Clone + Send + 'static) -> io::Result<Self> {
        forward_signals(send.clone())?;
        terminal::enable_raw_mode()?;
        let terminal = Self;
        execute!(
            io::stdout(),
            EnterAlternateScreen,
            cursor::Hide,
            DisableLineWrap,
            EnableMouseCapture,
            EnableBracketedPaste
        )?;
        // The first poll starts listening for resizes, which must happen before the first frame.
        event::poll(Duration::ZERO)?;
        std::thread::spawn(move || {
            while read_event(&send).is_ok() {}
            send(Outside::Signal(HANG_UP));
        });
        Ok(terminal)
    }
}

impl Drop for Terminal {
    /// Errors are ignored: the terminal may be gone.
    fn drop(&mut self) {
        let mut out = io::stdout();
        let _ = execute!(
            out,
            style::ResetColor,
            DisableBracketedPaste,
            DisableMouseCapture,
            EnableLineWrap,
            cursor::Show,
            LeaveAlternateScreen
        );
        let _ = (terminal::disable_raw_mode(), out.flush());
    }
}

/// crossterm would read the end of a dead terminal for ever, so now and then we check on it.
fn read_event(send: &impl Fn(Outside)) -> io::Result<()> {
    if event::poll(Duration::from_secs(2))? {
        match event::read()? {
            event::Event::Resize(width, height) => {
                send(Outside::Resize(Vec2::new(width.into(), height.into())))
            }
            other => Event::read(other).into_iter().for_each(|event| send(Outside::Input(event))),
        }
    } else if !io::stdout().is_terminal() {
        return Err(io::ErrorKind::NotConnected.into());
    }
    Ok(())
}

#[cfg(unix)]
fn forward_signals(send: impl Fn(Outside) + Send + 'static) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::spawn(move || signals.forever().for_each(|signal| send(Outside::Signal(signal))));
    Ok(())
}

#[cfg(not(unix))]
fn forward_signals(_: impl Fn(Outside)) -> io::Result<()> {
    Ok(())
}
