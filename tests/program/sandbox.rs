//! A folder of its own for each test, and the program run in it.

use std::fs;
use std::path::{Path, PathBuf};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_pacmaze");

/// Won by walking left three times; the ghosts are sealed in, which draws a warning.
pub const EASY: &str = "WWWWWWWW\nW...PWGW\nWWWWWWWW\n";
pub const CLEAN: &str = "WWWWWWW\nWP...GW\nWWWWWWW\n";

pub const BROKEN: &str = "WWWWWWW\nWP.x.GW\nWWWWWWW\n";

pub struct Sandbox(tempfile::TempDir);

#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Sandbox {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let sandbox = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| sandbox.write(name, text));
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

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// `arguments` are split at spaces, and leading `NAME=value` words set the environment.
    pub fn run(&self, arguments: &str) -> Ran {
        self.pipe(arguments, "")
    }

    pub fn pipe(&self, arguments: &str, input: impl Into<Vec<u8>>) -> Ran {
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
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Ran {
            status: output.status.code().unwrap(),
            out: text(&output.stdout),
            err: text(&output.stderr),
        }
    }
}

impl Ran {
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }

    /// `file severity[code]` of each diagnostic in the short format.
    pub fn faults(&self) -> Vec<String> {
        let fault = |line: &str| {
            format!("{} {}", line.split(':').next().unwrap(), line.split(": ").nth(1).unwrap())
        };
        self.out.lines().map(fault).collect()
    }

    #[track_caller]
    pub fn fails(&self, status: i32, naming: &str) {
        assert!(self.status == status && self.err.contains(naming), "{self:?}");
    }
}
