//! The built program, used as people use it: from scripts, and on a real pseudo-terminal.

// Helpers for the tests.
#[cfg(unix)]
mod keys;
#[cfg(unix)]
mod pty;
mod sandbox;

// Tests from the command line.
mod architecture;
mod convert;
mod dialects;
mod diff;
mod difficulty;
mod explain;
mod imports;
mod lint;
mod maps;
mod new_levels;
mod play;
mod playtest;
mod rule_sets;
mod search;
mod settings;
mod share;
mod solve;

// Tests that need a pseudo-terminal, or something else of Unix.
#[cfg(unix)]
mod bad_input;
#[cfg(unix)]
mod dialects_on_screen;
#[cfg(unix)]
mod editor;
#[cfg(unix)]
mod games;
#[cfg(unix)]
mod input;
#[cfg(unix)]
mod looks;
#[cfg(unix)]
mod neighbours;
#[cfg(unix)]
mod safety;
#[cfg(unix)]
mod sets;
#[cfg(unix)]
mod test_play;
#[cfg(unix)]
mod watch;
