//! The built program, used as people use it: from scripts, and on a real pseudo-terminal.

mod architecture;
mod convert;
mod dialects;
#[cfg(unix)]
mod dialects_on_screen;
#[cfg(unix)]
mod editor;
#[cfg(unix)]
mod games;
#[cfg(unix)]
mod input;
mod lint;
#[cfg(unix)]
mod looks;
mod maps;
#[cfg(unix)]
mod neighbours;
mod play;
#[cfg(unix)]
mod pty;
#[cfg(unix)]
mod safety;
mod sandbox;
mod search;
#[cfg(unix)]
mod sets;
mod sharing;
mod solve;
mod watch;
