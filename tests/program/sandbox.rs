//! A folder of its own for each test, and the program run in it.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_pacmaze");

/// Won by walking left three times; the ghosts are sealed in, which draws a warning.
pub const EASY: &str = "WWWWWWWW\nW...PWGW\nWWWWWWWW\n";
/// Has neither errors nor warnings.
pub const CLEAN: &str = "WWWWWWW\nWP...GW\nWWWWWWW\n";
/// Has one error, an invalid tile at 2:4.
pub const BROKEN: &str = "WWWWWWW\nWP.x.GW\nWWWWWWW\n";
/// Has one error: there is no ghost den.
pub const NO_GHOST: &str = "WP..W\n";
/// Can be won only by saving the power pill for later.
pub const NEEDS_POWER: &str = "WWWWWWWWWW\nW*.P.....W\nWWWWWWWW.W\nWG.......W\nWWWWWWWWWW\n";

pub struct Sandbox(tempfile::TempDir);

/// How a run of the program ended, and what it wrote.
#[derive(Debug)]
pub struct Outcome {
    pub arguments: String,
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Sandbox {
    pub fn empty() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// With `text` in `map.txt`.
    pub fn with_map(text: &str) -> Self {
        Self::with(&[("map.txt", text)])
    }

    pub fn with(files: &[(&str, &str)]) -> Self {
        let sandbox = Self::empty();
        for (name, text) in files {
            sandbox.write(name, text);
        }
        sandbox
    }

    pub fn root(&self) -> &Path {
        self.0.path()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    /// Saves as many editors do: to a new file, which is then renamed over the old one.
    #[cfg(unix)]
    pub fn write_by_rename(&self, name: &str, text: &str) {
        let new_file = self.path(name).with_file_name("new");
        fs::write(&new_file, text).unwrap();
        fs::rename(new_file, self.path(name)).unwrap();
    }

    #[cfg(unix)]
    pub fn symlink(&self, name: &str, target: &str) {
        std::os::unix::fs::symlink(target, self.path(name)).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn read_bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    /// `arguments` are split at spaces, and leading `NAME=value` words set the environment.
    pub fn run(&self, arguments: &str) -> Outcome {
        self.pipe(arguments, "")
    }

    /// Runs with `--format json`, and parses what is printed.
    #[track_caller]
    pub fn json(&self, arguments: &str) -> Value {
        self.run(&format!("{arguments} --format json")).json()
    }

    /// Like [`Self::run`], with `input` on standard input.
    pub fn pipe(&self, arguments: &str, input: impl Into<Vec<u8>>) -> Outcome {
        let mut command = assert_cmd::Command::new(PROGRAM);
        command.current_dir(self.root()).env("LC_ALL", "C.UTF-8");
        for name in ["COLUMNS", "NO_COLOR", "CLICOLOR_FORCE"] {
            command.env_remove(name);
        }
        let mut words = arguments.split(' ').filter(|word| !word.is_empty()).peekable();
        while let Some((name, value)) = words.peek().and_then(|word| word.split_once('=')) {
            command.env(name, value);
            words.next();
        }
        let output = command.args(words).write_stdin(input).output().unwrap();
        Outcome {
            arguments: arguments.to_owned(),
            status: output.status.code().unwrap(),
            stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
            stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
        }
    }
}

impl Outcome {
    #[track_caller]
    pub fn json(&self) -> Value {
        match serde_json::from_str(&self.stdout) {
            Ok(json) => json,
            Err(error) => panic!("{error}: {self:?}"),
        }
    }

    /// `file severity[code]` of each diagnostic in the short format.
    pub fn faults(&self) -> Vec<String> {
        let fault = |line: &str| {
            let file = line.split(':').next().unwrap();
            let severity_and_code = line.split(": ").nth(1).unwrap();
            format!("{file} {severity_and_code}")
        };
        self.stdout.lines().map(fault).collect()
    }

    /// The arguments of the command with which a report ends.
    pub fn suggested_command(&self) -> &str {
        self.stdout.lines().last().unwrap().strip_prefix("pacmaze ").unwrap()
    }

    #[track_caller]
    pub fn exits(&self, status: i32) -> &Self {
        assert_eq!(self.status, status, "{self:?}");
        self
    }

    #[track_caller]
    pub fn succeeds(&self) -> &Self {
        self.exits(0)
    }

    /// Checks the status, and that standard error names `cause`.
    #[track_caller]
    pub fn fails(&self, status: i32, cause: &str) -> &Self {
        self.exits(status).notes(cause)
    }

    /// Checks that `text` is part of standard output.
    #[track_caller]
    pub fn prints(&self, text: &str) -> &Self {
        assert!(self.stdout.contains(text), "`{}` lacks {text:?}: {self:?}", self.arguments);
        self
    }

    /// Checks that `text` is part of standard error.
    #[track_caller]
    pub fn notes(&self, text: &str) -> &Self {
        assert!(self.stderr.contains(text), "`{}` lacks {text:?}: {self:?}", self.arguments);
        self
    }
}

#[track_caller]
pub fn assert_contains(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}

#[track_caller]
pub fn assert_lacks(text: &str, part: &str) {
    assert!(!text.contains(part), "{part:?} is in:\n{text}");
}

#[track_caller]
pub fn assert_starts_with(text: &str, start: &str) {
    assert!(text.starts_with(start), "{start:?} is not the start of:\n{text}");
}

/// The items of a JSON array.
#[track_caller]
pub fn items(array: &Value) -> &[Value] {
    array.as_array().unwrap()
}

/// `text` in UTF-16 with a byte order mark.
pub fn utf16(text: &str, byte_order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(byte_order).collect()
}
