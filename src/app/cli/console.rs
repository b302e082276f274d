//! Standard output and error: how they look, how they fail, and the exit status.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

use anstyle::AnsiColor;
use clap::ColorChoice;
use clap::error::ContextValue;

use crate::app::files::{self, BadChoice};
use crate::app::report::{Appearance, Human, Source, with_command};
use crate::app::tui::{self, Ending};
use crate::lint::{Diagnostic, Report};
use crate::map::draft::Draft;
use crate::support::text::{steers_terminal, visible, visible_path};

const DEFAULT_WIDTH: usize = 100;

pub(super) type CommandResult = Result<ExitStatus, Failure>;

/// From the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum ExitStatus {
    Fine,
    BadMap,
    BadCall,
    Signal(u8),
    Crash,
}

#[derive(Debug)]
pub(super) enum Failure {
    /// A usage or file error: the message, and then the help that says what to do instead.
    Call(String, String),
    /// The failure has already been reported.
    Silent(ExitStatus),
}

pub(super) struct Console {
    color: ColorChoice,
    supports_escapes: bool,
    unicode: bool,
}

impl Console {
    pub fn new(color: ColorChoice, ascii: bool) -> Self {
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"]
            .into_iter()
            .find_map(|name| std::env::var(name).ok().filter(|value| !value.is_empty()));
        let is_utf8 = locale.map_or(cfg!(windows), |locale| {
            locale.to_lowercase().replace('-', "").contains("utf8")
        });
        // Windows' console has to be asked to obey escape codes, and an old one cannot.
        let supports_escapes = anstyle_query::windows::enable_ansi_colors() != Some(false);
        Self { color, supports_escapes, unicode: is_utf8 && !ascii }
    }

    /// How to render for standard output.
    pub fn out(&self) -> Human {
        self.human(io::stdout().is_terminal())
    }

    /// How to render for standard error.
    pub fn err(&self) -> Human {
        self.human(io::stderr().is_terminal())
    }

    /// Writes to standard output. If the pipe is closed, the program ends quietly with `status`.
    pub fn print_or(&self, status: ExitStatus, bytes: impl AsRef<[u8]>) -> Result<(), Failure> {
        let mut out = io::stdout().lock();
        out.write_all(bytes.as_ref()).and_then(|()| out.flush()).map_err(|error| {
            match error.kind() {
                io::ErrorKind::BrokenPipe => Failure::Silent(status),
                _ => {
                    Failure::call(format!("cannot write the output: {}", files::cause(&error)), "")
                }
            }
        })
    }

    pub fn print(&self, bytes: impl AsRef<[u8]>) -> Result<(), Failure> {
        self.print_or(ExitStatus::Fine, bytes)
    }

    /// Writes a line to standard error. A failure is ignored, as it could not be reported.
    pub fn remark(&self, text: &str) {
        let _ = writeln!(io::stderr(), "{}", text.trim_end_matches('\n'));
    }

    /// Writes each of `notes` to standard error, on a line of its own.
    pub fn notes(&self, notes: impl IntoIterator<Item = impl Display>) {
        for note in notes {
            self.remark(&format!("note: {note}"));
        }
    }

    pub fn fail(&self, failure: &Failure) -> ExitStatus {
        if let Failure::Silent(status) = failure {
            return *status;
        }
        self.remark(&self.describe(failure));
        ExitStatus::BadCall
    }

    pub fn describe(&self, failure: &Failure) -> String {
        let Failure::Call(message, help) = failure else {
            return String::new();
        };
        let label = self.err().appearance.styled("error:", AnsiColor::Red.on_default().bold());
        let help =
            if help.is_empty() { String::new() } else { format!("\n  help: {}", visible(help)) };
        format!("{label} {}{help}", visible(message))
    }

    /// Diagnostics as standard error should show them.
    pub fn render(&self, path: &Path, text: &str, diagnostics: Vec<Diagnostic>) -> String {
        let diagnostics: Vec<_> =
            diagnostics.into_iter().map(|fault| with_command(fault, path)).collect();
        self.err().report(Source { name: &display_name(path), text }, Report::from(diagnostics))
    }

    /// Shows diagnostics on standard error, as the reason for ending with `status`.
    pub fn refuse(
        &self,
        path: &Path,
        text: &str,
        diagnostics: Vec<Diagnostic>,
        status: ExitStatus,
    ) -> Failure {
        self.remark(&self.render(path, text, diagnostics));
        Failure::Silent(status)
    }

    /// The exit status after the editor or a game has ended. A crash is reported here.
    pub fn ended(&self, ending: Ending) -> ExitStatus {
        match ending {
            Ending::Quit => ExitStatus::Fine,
            Ending::Signal(number) => ExitStatus::Signal(number as u8),
            Ending::Crash(message) => {
                self.remark(&format!(
                    "pacmaze stopped because of a bug; please report this:\n{}",
                    visible(&message.replace('\n', " "))
                ));
                ExitStatus::Crash
            }
        }
    }

    fn human(&self, is_terminal: bool) -> Human {
        let color = match self.color {
            ColorChoice::Auto => wants_color(is_terminal && self.supports_escapes),
            chosen => chosen == ColorChoice::Always,
        };
        let measured = if is_terminal { tui::terminal_size().map(|size| size.x) } else { None };
        let width = measured.or_else(width_from_environment).unwrap_or(DEFAULT_WIDTH);
        Human {
            appearance: Appearance { color, unicode: self.unicode },
            width: width.clamp(20, 1000),
        }
    }
}

fn width_from_environment() -> Option<usize> {
    std::env::var("COLUMNS").ok()?.parse().ok()
}

fn wants_color(is_terminal: bool) -> bool {
    let is_forced =
        std::env::var_os("CLICOLOR_FORCE").is_some_and(|value| !value.is_empty() && value != "0");
    let is_plain =
        |term: String| term == "dumb" || term.starts_with("vt") && !term.starts_with("vte");
    let can_show = is_terminal && !std::env::var("TERM").is_ok_and(is_plain);
    !anstyle_query::no_color()
        && (is_forced || can_show && anstyle_query::clicolor() != Some(false))
}

impl Failure {
    pub fn call(message: impl Into<String>, help: impl Into<String>) -> Self {
        Self::Call(message.into(), help.into())
    }

    pub fn unreadable(path: &Path, error: &io::Error) -> Self {
        Self::call(format!("cannot read {}: {}", visible_path(path), files::cause(error)), "")
    }

    pub fn unwritable(path: &Path, error: &io::Error) -> Self {
        Self::call(format!("cannot write {}: {}", visible_path(path), files::cause(error)), "")
    }
}

impl From<BadChoice> for Failure {
    fn from(BadChoice(message, help): BadChoice) -> Self {
        Self::Call(message, help)
    }
}

impl From<ExitStatus> for ExitCode {
    fn from(status: ExitStatus) -> Self {
        Self::from(match status {
            ExitStatus::Fine => 0,
            ExitStatus::BadMap => 1,
            ExitStatus::BadCall => 2,
            ExitStatus::Signal(number) => 128 + number,
            ExitStatus::Crash => 101,
        })
    }
}

/// Reads a file, or standard input for `-`.
pub(super) fn read(path: &Path) -> Result<Draft, Failure> {
    if path == "-" { files::read_stream(io::stdin().lock()) } else { files::read_map(path) }
        .map_err(|error| Failure::unreadable(path, &error))
}

pub(super) fn display_name(path: &Path) -> String {
    if path == "-" { "<stdin>".into() } else { path.to_string_lossy().into_owned() }
}

/// Prints clap's help or error. clap quotes arguments raw, so control characters are escaped first.
pub(super) fn usage(mut error: clap::Error) -> ExitCode {
    let quoted: Vec<_> = error.context().map(|(kind, value)| (kind, value.clone())).collect();
    let has_control_codes =
        std::env::args_os().any(|argument| argument.to_string_lossy().contains(steers_terminal));
    for (kind, value) in quoted {
        match value {
            ContextValue::String(text) => {
                error.insert(kind, ContextValue::String(visible(&text)));
            }
            // These are tips that embed the argument, where it cannot be escaped.
            ContextValue::StyledStrs(_) if has_control_codes => {
                error.remove(kind);
            }
            _ => {}
        }
    }
    let _ = error.print();
    ExitCode::from(error.exit_code() as u8)
}
