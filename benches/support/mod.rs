//! What the benchmarks share.

use std::process::Command;
use std::time::Duration;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_pacmaze");

/// A valid square map of corridors and pillars.
pub fn pillars(side: usize) -> String {
    let is_edge = |coordinate: usize| coordinate == 0 || coordinate == side - 1;
    let tile = |x: usize, y: usize| match (x, y) {
        (1, 1) => 'P',
        _ if (x, y) == (side - 3, side - 3) => 'G',
        _ if is_edge(x) || is_edge(y) => 'W',
        _ if x.is_multiple_of(2) && y.is_multiple_of(2) => 'W',
        _ => '.',
    };
    let mut text = String::new();
    for y in 0..side {
        text.extend((0..side).map(|x| tile(x, y)));
        text.push('\n');
    }
    text
}

pub fn largest_generated_maze() -> String {
    let arguments = ["generate", "--size", "1024x1024", "--seed", "1"];
    String::from_utf8(Command::new(PROGRAM).args(arguments).output().unwrap().stdout).unwrap()
}

pub fn median_ms(mut times: Vec<Duration>) -> f64 {
    times.sort();
    times[times.len() / 2].as_secs_f64() * 1000.0
}

/// The number on the line `name` of `/proc/PID/status`, where there is such a file.
pub fn process_figure(pid: u32, name: &str) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    status.lines().find_map(|line| line.strip_prefix(name)?.split_whitespace().next()?.parse().ok())
}
