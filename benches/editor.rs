//! From a paint key to the first byte on screen, on a 120x40 pseudo-terminal, beside vim.

mod support;

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use support::{PROGRAM, largest_generated_maze, median_ms, pillars, process_figure};

const KEYS: usize = 300;
/// Down, and twice right.
const OUR_APPROACH: &str = "\x1b[B2\x1b[C";
/// A frame is over once nothing has come for this long.
const QUIET: Duration = Duration::from_millis(15);
const IDLE: Duration = Duration::from_secs(5);

/// A file to paint in.
struct Case {
    name: &'static str,
    text: String,
    options: &'static [&'static str],
    /// The keys that lead vim to row 2, column 3 of the maze.
    vim_approach: &'static str,
}

struct Measurement {
    median_ms: f64,
    /// How often the main thread woke while idle, where the system tells.
    wakings: Option<f64>,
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
    let in_dialect = |name, options, text| Case { name, text, options, vim_approach: "jll" };
    let large = largest_generated_maze();
    let as_numbers =
        large.replace('W', "100 ").replace(['.', '*'], "2 ").replace('P', "4 ").replace('G', "10 ");
    for case in [
        native("28x31", maze),
        native("1024x1024, corridors and pillars", pillars(1024)),
        native("1024x1024, generated", large.clone()),
        native("1024x1024 with invalid tiles all over", invalid),
        in_code,
        in_dialect(
            "1024x1024 for JPacman",
            &["--dialect", "jpacman"],
            large.replace('W', "#").replace('*', "."),
        ),
        in_dialect("1024x1024 as numbers", &["--legend", "100=W,2=.,4=P,10=G"], as_numbers),
        in_dialect(
            "1024x1024 with no starts",
            &["--legend", "W=W"],
            large.replace(['P', 'G'], "."),
        ),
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
    let Measurement { median_ms: ours, wakings } =
        measure(&program, &file, OUR_APPROACH, ["w", "."]).unwrap();
    let plain_vim = ["vim", "-u", "NONE", "-n", "-i", "NONE"];
    match measure(&plain_vim, &file, vim_approach, ["rW", "r."]) {
        Some(Measurement { median_ms: vim, .. }) => {
            println!("{name}: {ours:.2} ms, {:.1}x vim's {vim:.2} ms", ours / vim);
        }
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

/// Types `approach`, and then times the two `keys` in turn. `None` if `program` cannot be started.
fn measure(program: &[&str], file: &Path, approach: &str, keys: [&str; 2]) -> Option<Measurement> {
    let mut command = CommandBuilder::new(program[0]);
    command.args(&program[1..]);
    command.arg(file);
    command.env("TERM", "xterm-256color");
    command.env("LC_ALL", "C.UTF-8");
    command.env("XDG_STATE_HOME", file.with_file_name("state"));
    let size = PtySize { rows: 40, cols: 120, ..PtySize::default() };
    let pty = native_pty_system().openpty(size).unwrap();
    let mut child = pty.slave.spawn_command(command).ok()?;
    let mut input = pty.master.take_writer().unwrap();
    let arrivals = arrival_times(pty.master.try_clone_reader().unwrap());
    let wait_for_quiet = |quiet| while arrivals.recv_timeout(quiet).is_ok() {};

    wait_for_quiet(Duration::from_secs(1));
    input.write_all(approach.as_bytes()).unwrap();
    wait_for_quiet(Duration::from_secs(1));

    let mut times = Vec::new();
    for key in keys.iter().cycle().take(KEYS) {
        let start = Instant::now();
        input.write_all(key.as_bytes()).unwrap();
        let first_byte = arrivals.recv_timeout(IDLE).expect("the key changes the screen");
        times.push(first_byte - start);
        wait_for_quiet(QUIET);
    }

    // Long enough for the recovery file to be written, which is no idling.
    wait_for_quiet(Duration::from_secs(2));
    let switches = || process_figure(child.process_id()?, "voluntary_ctxt_switches:");
    let before = switches();
    wait_for_quiet(IDLE);
    let wakings = switches().zip(before).map(|(after, before)| after - before);

    child.kill().unwrap();
    child.wait().unwrap();
    Some(Measurement { median_ms: median_ms(times), wakings })
}

/// When each piece of `output` comes.
fn arrival_times(mut output: Box<dyn Read + Send>) -> Receiver<Instant> {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        let mut buffer = [0; 1 << 16];
        while let Ok(1..) = output.read(&mut buffer) {
            if sender.send(Instant::now()).is_err() {
                break;
            }
        }
    });
    receiver
}
