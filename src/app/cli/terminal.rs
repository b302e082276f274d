//! Whether there is a terminal to draw on.

use std::io::{self, IsTerminal};

/// What standard input carries. With `Data`, keys are read from the controlling terminal.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stdin {
    Keys,
    Data,
}

pub(super) fn require_terminal(stdin: Stdin) -> io::Result<()> {
    let is_there =
        io::stdout().is_terminal() && (stdin == Stdin::Data || io::stdin().is_terminal());
    if !is_there {
        Err(io::Error::other("this needs a terminal, but its input or output is redirected"))
    } else if is_dumb_terminal() {
        Err(io::Error::other("this needs a terminal that can move its cursor, and TERM is dumb"))
    } else {
        Ok(())
    }
}

pub(super) fn is_dumb_terminal() -> bool {
    std::env::var_os("TERM").is_some_and(|term| term == "dumb")
}
