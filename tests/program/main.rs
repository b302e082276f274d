//! The built program, used as people use it: from scripts, and on a real pseudo-terminal.

mod convert;
#[cfg(unix)]
mod editor;
#[cfg(unix)]
mod games;
mod lint;
mod maps;
mod play;
#[cfg(unix)]
mod pty;
#[cfg(unix)]
mod safety;
mod sandbox;
#[cfg(unix)]
mod watch;
