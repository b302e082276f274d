//! The program on a pseudo-terminal, with its screen kept by a terminal emulator.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::sandbox::{PROGRAM, Sandbox};

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
pub const END: &str = "\x1b[F";
pub const ESC: &str = "\x1b";
pub const F5: &str = "\x1b[15~";
pub const SAVE: &str = "\x13";
pub const QUIT: &str = "\x11";
pub const UNDO: &str = "\x1a";

/// Only reached when a test fails.
const PATIENCE: Duration = Duration::from_secs(20);

pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    pub terminal: vt100::Parser,
    /// Every byte that the program has written.
    pub raw: Vec<u8>,
}

impl Pty {
    /// At 80x24. `arguments` are split at spaces, and leading `NAME=value` words set the
    /// environment.
    pub fn start(sandbox: &Sandbox, arguments: &str) -> Self {
        let mut command = CommandBuilder::new(PROGRAM);
        command.cwd(sandbox.root());
        for name in ["NO_COLOR", "CLICOLOR", "COLORTERM"] {
            command.env_remove(name);
        }
        command.env("XDG_STATE_HOME", sandbox.path(".state"));
        for word in ["TERM=xterm-256color", "LC_ALL=C.UTF-8"]
            .into_iter()
            .chain(arguments.split_whitespace())
        {
            match word.split_once('=') {
                Some((name, value)) => command.env(name, value),
                None => command.arg(word),
            }
        }
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) =
            (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut buffer = [0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..length].to_vec());
            }
        });
        let terminal = vt100::Parser::new(side(24), side(80), 0);
        Self {
            keys: pair.master.take_writer().unwrap(),
            master: pair.master,
            child,
            output,
            terminal,
            raw: Vec::new(),
        }
    }

    /// The editor, once it is on screen.
    pub fn edit(sandbox: &Sandbox, arguments: &str) -> Self {
        let mut pty = Self::start(sandbox, arguments);
        pty.sees("1:1");
        pty
    }

    pub fn types(&mut self, keys: &[&str]) -> &mut Self {
        self.keys.write_all(keys.concat().as_bytes()).unwrap();
        self
    }

    /// An SGR mouse report, at a column and a row that count from 1.
    pub fn mouse(&mut self, button: u8, (column, row): (usize, usize), end: char) -> &mut Self {
        self.types(&[&format!("\x1b[<{button};{column};{row}{end}")])
    }

    pub fn clicks(&mut self, text: &str) -> &mut Self {
        let screen = self.sees(text).screen();
        let (row, line) = screen.lines().enumerate().find(|(_, line)| line.contains(text)).unwrap();
        let at = (line[..line.find(text).unwrap()].chars().count() + 1, row + 1);
        self.mouse(0, at, 'M').mouse(0, at, 'm')
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.terminal.screen_mut().set_size(side(rows), side(cols));
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub fn screen(&self) -> String {
        self.terminal.screen().rows(0, u16::MAX).collect::<Vec<_>>().join("\n")
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.until(text, |pty| pty.screen().contains(text))
    }

    #[track_caller]
    pub fn loses(&mut self, text: &str) -> &mut Self {
        self.until(&format!("no more {text}"), |pty| !pty.screen().contains(text))
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, mut holds: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !holds(self) {
            assert!(Instant::now() < deadline, "waited in vain for {what}:\n{}", self.screen());
            self.take_output(Duration::from_millis(20));
        }
        self
    }

    pub fn signal(&mut self, name: &str) -> &mut Self {
        let command = format!("kill -{name} {}", self.child.process_id().unwrap());
        assert!(
            std::process::Command::new("sh").args(["-c", &command]).status().unwrap().success()
        );
        self
    }

    /// Waits for the end, and checks that the terminal is as a shell expects it.
    #[track_caller]
    pub fn exits(&mut self, status: u32) -> String {
        self.until("the exit", |pty| pty.child.try_wait().unwrap().is_some());
        while self.take_output(PATIENCE) {}
        assert_eq!(self.child.wait().unwrap().exit_code(), status, "{}", self.screen());
        assert!(self.is_restored(), "the terminal was not given back");
        self.terminal.screen().contents()
    }

    /// Whether the terminal is as a shell expects it.
    pub fn is_restored(&self) -> bool {
        let screen = self.terminal.screen();
        !screen.alternate_screen()
            && !screen.hide_cursor()
            && !screen.bracketed_paste()
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
            && format!("{:?}", self.master.get_termios().unwrap().local_flags).contains("ICANON")
    }

    pub fn is_stopped(&self) -> bool {
        let id = self.child.process_id().unwrap().to_string();
        let state = std::fs::read_to_string(format!("/proc/{id}/status")).unwrap_or_else(|_| {
            let ps = std::process::Command::new("ps").args(["-o", "state=", "-p", &id]).output();
            format!("State:\t{}", String::from_utf8_lossy(&ps.unwrap().stdout))
        });
        state.contains("State:\tT")
    }

    fn take_output(&mut self, wait: Duration) -> bool {
        let bytes = self.output.recv_timeout(wait);
        bytes.iter().for_each(|bytes| self.terminal.process(bytes));
        bytes.map(|bytes| self.raw.extend(bytes)).is_ok()
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.signal("KILL").child.wait().unwrap();
        }
    }
}

fn side(cells: u16) -> NonZeroU16 {
    NonZeroU16::new(cells).unwrap()
}
