//! From a paint key to the first byte on screen, on a 120x40 pseudo-terminal, beside vim.

mod support;

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use support::{PROGRAM, median_ms, pillars, process_figure};

const KEYS: usize = 300;
/// A frame is over once nothing has come for this long.
const QUIET: Duration = Duration::from_millis(15);
const IDLE: Duration = Duration::from_secs(5);

/// A file to paint in, with the keys that lead both editors to an open cell of its maze.
struct Case {
    name: &'static str,
    text: String,
    options: &'static [&'static str],
    vim_approach: &'static str,
}

fn main() {
    let maze = pacmaze::Draft::built_in().text().to_owned();
    let native = |name, text| Case { name, text, options: &[], vim_approach: "jll" };
    let in_code = Case {
        name: "28x31 in 180 KB of C",
        text: source_file(&maze),
        options: &["--legend", "W=W"],
        vim_approach: "2002G7l",
    };
    let invalid = pillars(1024).replace("W.W", "WxW").replace("...", ".x.");
    for case in [
        native("28x31", maze),
        native("1024x1024", pillars(1024)),
        native("1024x1024 with invalid tiles all over", invalid),
        in_code,
    ] {
        compare(case);
    }
}

fn compare(Case { name, text, options, vim_approach }: Case) {
    // A folder for each, or the second editor would offer to recover the first one's work.
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("map.txt");
    std::fs::write(&file, text).unwrap();
    // Both change the corridor at row 2, column 3, back and forth.
    let program = [&[PROGRAM, "edit"], options].concat();
    let (ours, wakings) = measure(&program, &file, "\x1b[B2\x1b[C", ["w", "."]).unwrap();
    match measure(&["vim", "-u", "NONE", "-n", "-i", "NONE"], &file, vim_approach, ["rW", "r."]) {
        Some((vim, _)) => println!("{name}: {ours:.2} ms, {:.1}x vim's {vim:.2} ms", ours / vim),
        None => println!("{name}: {ours:.2} ms (vim is not installed)"),
    }
    if let Some(wakings) = wakings {
        println!("{name}: the idle editor's loop woke {wakings} times in {IDLE:?}");
    }
}

/// The maze's rows as strings, from line 2,001 on.
fn source_file(maze: &str) -> String {
    let code = "static int score(int a) { return a * 10; }  \n".repeat(2000);
    let rows: String = maze.lines().map(|row| format!("    \"{row}\"\n")).collect();
    format!("{code}{rows};\n{code}")
}

/// The median time, and how often the program's main thread then woke while idle.
fn measure(
    program: &[&str],
    file: &Path,
    approach: &str,
    keys: [&str; 2],
) -> Option<(f64, Option<f64>)> {
    let mut command =
        CommandBuilder::from_argv(program.iter().map(Into::into).chain([file.into()]).collect());
    command.env("TERM", "xterm-256color");
    command.env("LC_ALL", "C.UTF-8");
    command.env("XDG_STATE_HOME", file.with_file_name("state"));
    let pty =
        native_pty_system().openpty(PtySize { rows: 40, cols: 120, ..PtySize::default() }).unwrap();
    let mut child = pty.slave.spawn_command(command).ok()?;
    let (mut input, mut output) =
        (pty.master.take_writer().unwrap(), pty.master.try_clone_reader().unwrap());
    let (arrived, arrivals) = mpsc::channel();
    std::thread::spawn(move || {
        while output.read(&mut [0; 1 << 16]).is_ok_and(|length| length > 0)
            && arrived.send(Instant::now()).is_ok()
        {}
    });
    let settle = |quiet| while arrivals.recv_timeout(quiet).is_ok() {};
    settle(Duration::from_secs(1));
    input.write_all(approach.as_bytes()).unwrap();
    settle(Duration::from_secs(1));
    let times = keys.iter().cycle().take(KEYS).map(|key| {
        let start = Instant::now();
        input.write_all(key.as_bytes()).unwrap();
        let first_byte = arrivals.recv_timeout(IDLE).expect("the key changes the screen");
        settle(QUIET);
        first_byte - start
    });
    let median = median_ms(times.collect());
    settle(Duration::from_secs(2));
    let switches = || process_figure(child.process_id()?, "voluntary_ctxt_switches:");
    let before = switches();
    settle(IDLE);
    let wakings = switches().zip(before).map(|(after, before)| after - before);
    child.kill().and_then(|()| child.wait()).unwrap();
    Some((median, wakings))
}
