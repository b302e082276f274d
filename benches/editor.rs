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

fn main() {
    for (name, text) in
        [("28x31", pacmaze::Draft::built_in().text().to_owned()), ("1024x1024", pillars(1024))]
    {
        // A folder for each, or the second editor would offer to recover the first one's work.
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("map.txt");
        std::fs::write(&file, text).unwrap();
        // Both change the corridor at row 2, column 3, back and forth.
        let (ours, wakings) =
            measure(&[PROGRAM, "edit"], &file, "\x1b[B2\x1b[C", ["w", "."]).unwrap();
        match measure(&["vim", "-u", "NONE", "-n", "-i", "NONE"], &file, "jll", ["rW", "r."]) {
            Some((vim, _)) => {
                println!("{name}: {ours:.2} ms, {:.1}x vim's {vim:.2} ms", ours / vim)
            }
            None => println!("{name}: {ours:.2} ms (vim is not installed)"),
        }
        wakings.into_iter().for_each(|wakings| {
            println!("{name}: the idle editor's loop woke {wakings} times in {IDLE:?}")
        });
    }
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
