//! The program on a pseudo-terminal, with its screen kept by a terminal emulator.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::sandbox::{PROGRAM, Sandbox};

/// Part of every escape sequence that picks one of 256 colours.
pub const ANY_OF_256_COLOURS: &str = ";5;";

// A process that a signal ends has 128 plus the signal's number for its status.
pub const ENDED_BY_SIGHUP: u32 = 129;
pub const ENDED_BY_SIGINT: u32 = 130;
pub const ENDED_BY_SIGTERM: u32 = 143;

/// Only reached when a test fails.
const PATIENCE: Duration = Duration::from_secs(20);

/// What the mouse does, with the left button unless another is named.
#[derive(Clone, Copy)]
pub enum Mouse {
    Press,
    CtrlPress,
    MiddlePress,
    Drag,
    Release,
    Hover,
    WheelDown,
}

pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    terminal: vt100::Parser,
    /// Every byte that the program has written.
    pub raw: Vec<u8>,
}

impl Pty {
    /// At 80x24. `arguments` are split at spaces, and `NAME=value` words set the environment.
    pub fn start(sandbox: &Sandbox, arguments: &str) -> Self {
        let mut command = CommandBuilder::new(PROGRAM);
        command.cwd(sandbox.root());
        for name in ["NO_COLOR", "CLICOLOR", "COLORTERM", "TMUX", "STY"] {
            command.env_remove(name);
        }
        command.env("XDG_STATE_HOME", sandbox.path(".state"));
        command.env("TERM", "xterm-256color");
        command.env("LC_ALL", "C.UTF-8");
        for word in arguments.split_whitespace() {
            match word.split_once('=') {
                Some((name, value)) => command.env(name, value),
                None => command.arg(word),
            }
        }
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let child = pair.slave.spawn_command(command).unwrap();
        let output = read_in_background(pair.master.try_clone_reader().unwrap());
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

    /// Sends an SGR mouse report, at a column and a row that count from 1.
    pub fn mouse(&mut self, action: Mouse, (column, row): (usize, usize)) -> &mut Self {
        let (button, end) = match action {
            Mouse::Press => (0, 'M'),
            Mouse::CtrlPress => (16, 'M'),
            Mouse::MiddlePress => (1, 'M'),
            Mouse::Drag => (32, 'M'),
            Mouse::Release => (0, 'm'),
            Mouse::Hover => (35, 'M'),
            Mouse::WheelDown => (65, 'M'),
        };
        self.types(&[&format!("\x1b[<{button};{column};{row}{end}")])
    }

    /// Waits for `text`, and clicks on its first character.
    pub fn clicks(&mut self, text: &str) -> &mut Self {
        let screen = self.sees(text).screen();
        let (y, line) = screen.lines().enumerate().find(|(_, line)| line.contains(text)).unwrap();
        let (before_text, _) = line.split_once(text).unwrap();
        let place = (before_text.chars().count() + 1, y + 1);
        self.mouse(Mouse::Press, place).mouse(Mouse::Release, place)
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.terminal.screen_mut().set_size(side(rows), side(cols));
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub fn screen(&self) -> String {
        self.terminal.screen().rows(0, u16::MAX).collect::<Vec<_>>().join("\n")
    }

    /// [`Self::raw`] as text, escape sequences included.
    pub fn raw_text(&self) -> String {
        String::from_utf8_lossy(&self.raw).into_owned()
    }

    /// Waits until `text` is on the screen.
    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.until(text, |pty| pty.screen().contains(text))
    }

    /// Waits until `text` is not on the screen.
    #[track_caller]
    pub fn loses(&mut self, text: &str) -> &mut Self {
        self.until(&format!("no more {text}"), |pty| !pty.screen().contains(text))
    }

    /// Waits until `holds`. `what` names the condition in a failure.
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
        let status = Command::new("sh").args(["-c", &command]).status().unwrap();
        assert!(status.success(), "`{command}` failed");
        self
    }

    /// Waits for the end, and checks that the terminal is as a shell expects it. Returns the text
    /// that is left on it.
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

    /// Whether the process is suspended, which is state `T`.
    pub fn is_stopped(&self) -> bool {
        let id = self.child.process_id().unwrap().to_string();
        if let Ok(status) = std::fs::read_to_string(format!("/proc/{id}/status")) {
            return status.contains("State:\tT");
        }
        let ps = Command::new("ps").args(["-o", "state=", "-p", &id]).output().unwrap();
        ps.stdout.starts_with(b"T")
    }

    /// How many inotify watches the process holds.
    #[cfg(target_os = "linux")]
    pub fn count_watches(&self) -> usize {
        let files = std::fs::read_dir(format!("/proc/{}/fdinfo", self.child.process_id().unwrap()));
        let texts =
            files.unwrap().filter_map(|file| std::fs::read_to_string(file.ok()?.path()).ok());
        texts.map(|text| text.matches("inotify wd:").count()).sum()
    }

    /// Passes the next piece of output to the emulator, and tells whether one came in time.
    fn take_output(&mut self, wait: Duration) -> bool {
        let Ok(bytes) = self.output.recv_timeout(wait) else {
            return false;
        };
        self.terminal.process(&bytes);
        self.raw.extend(bytes);
        true
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.signal("KILL").child.wait().unwrap();
        }
    }
}

/// The arguments of the command that `play` leaves on the terminal, to repeat its game.
pub fn command_to_repeat(last_screen: &str) -> &str {
    last_screen.lines().find_map(|line| line.strip_prefix("pacmaze ")).unwrap()
}

fn read_in_background(mut reader: Box<dyn Read + Send>) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        let mut buffer = [0; 1 << 16];
        while let Ok(length @ 1..) = reader.read(&mut buffer) {
            let _ = sender.send(buffer[..length].to_vec());
        }
    });
    receiver
}

fn side(cells: u16) -> NonZeroU16 {
    NonZeroU16::new(cells).unwrap()
}
