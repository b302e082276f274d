//! `pacmaze lint` beside the grep that people use today, which checks only the characters.

mod support;

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use support::{PROGRAM, largest_generated_maze, median_ms, pillars, process_figure};

// Exit statuses.
const SUCCESS: i32 = 0;
const NO_MAZE: i32 = 1;
const GREP_FOUND_NOTHING: i32 = 1;

// How many runs a median is taken of.
const RUNS_ON_A_FOLDER: usize = 21;
const RUNS_ON_A_MAP: usize = 201;
const RUNS_OF_A_SCAN: usize = 5;

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        path
    };
    let maze = pacmaze::Draft::built_in();
    for index in 0..10_000 {
        write(&format!("many/{}/{index}.txt", index / 100), maze.text());
    }
    compare("10,000 maps of 28x31", &folder.path().join("many"), RUNS_ON_A_FOLDER);
    for side in [256, 512, 1024] {
        let work = format!("one {side}x{side} map, corridors and pillars");
        compare(&work, &write("pillars.txt", &pillars(side)), RUNS_ON_A_MAP);
    }
    let generated = largest_generated_maze();
    compare("one generated 1024x1024 maze", &write("generated.txt", &generated), RUNS_ON_A_MAP);

    // The first two hold no maze, so every way of reading one is tried to the end.
    let minified = "function f(a){return[1,0,1].map(b=>a[b]+\"1.0\")};".repeat(170_000);
    compare_scan("8 MB of minified code", &write("game.js", &minified), NO_MAZE);
    compare_scan("a million brackets", &write("game.js", &"[".repeat(1 << 20)), NO_MAZE);
    compare_scan(
        "that maze as lists of numbers",
        &write("game.js", &as_lists(&generated)),
        SUCCESS,
    );

    let large = peak_mib(&write("checkerboard.txt", &checkerboard()));
    let small = peak_mib(&write("small.txt", maze.text()));
    if let (Some(large), Some(small)) = (large, small) {
        println!(
            "peak memory, 1024x1024 checkerboard: {large:.1} MiB, {:.1}x the built-in map's \
             {small:.1} MiB",
            large / small
        );
    }
}

/// The two take turns, so that both meet the same machine.
fn compare(work: &str, path: &Path, runs: usize) {
    let mut our_times = Vec::new();
    let mut grep_times = Vec::new();
    for _ in 0..runs {
        grep_times.push(time(grep().args(["-rn", "[^WPG.*]"]).arg(path), GREP_FOUND_NOTHING));
        our_times.push(time(Command::new(PROGRAM).arg("lint").arg(path), SUCCESS));
    }
    let (ours, grep) = (median_ms(our_times), median_ms(grep_times));
    println!("{work}: {ours:.2} ms, {:.2}x grep's {grep:.2} ms", ours / grep);
}

/// Times `lint` and `detect` looking for a maze in code. Both must end with `status`.
fn compare_scan(work: &str, path: &Path, status: i32) {
    let median = |command: &mut Command, status| {
        median_ms((0..RUNS_OF_A_SCAN).map(|_| time(command, status)).collect())
    };
    let grep = median(grep().arg("[^ -~]").arg(path), GREP_FOUND_NOTHING);
    for arguments in [&["lint", "--legend", "1=W,0=."][..], &["detect"]] {
        let ours = median(Command::new(PROGRAM).args(arguments).arg(path), status);
        println!("{work}, {}: {ours:.0} ms, {:.0}x grep's {grep:.2} ms", arguments[0], ours / grep);
    }
}

/// In the C locale, where it is fastest.
fn grep() -> Command {
    let mut command = Command::new("grep");
    command.env("LC_ALL", "C");
    command
}

/// 1024x1024, with every pill walled in: half a million faults.
fn checkerboard() -> String {
    let two_rows = format!("{}\n{}\n", "W.".repeat(512), ".W".repeat(512));
    two_rows.repeat(512).replacen('.', "P", 1).replacen('.', "G", 1)
}

/// `maze` as source code, with 1 for a wall and 0 for all else.
fn as_lists(maze: &str) -> String {
    let list = |row: &str| {
        let cells: Vec<&str> =
            row.chars().map(|tile| if tile == 'W' { "1" } else { "0" }).collect();
        format!("[{}],\n", cells.join(","))
    };
    format!("maze = [\n{}];\n", maze.lines().map(list).collect::<String>())
}

/// One run of `command`, which must end with `status`.
fn time(command: &mut Command, status: i32) -> Duration {
    let start = Instant::now();
    assert_eq!(command.output().unwrap().status.code(), Some(status));
    start.elapsed()
}

/// `--watch` keeps the process there to be asked, once it has reported.
fn peak_mib(path: &Path) -> Option<f64> {
    let mut child = Command::new(PROGRAM)
        .args(["lint", "--watch"])
        .arg(path)
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    for line in BufReader::new(child.stderr.take().unwrap()).lines() {
        if line.unwrap().starts_with("Watching") {
            break;
        }
    }
    let kib = process_figure(child.id(), "VmHWM:");
    child.kill().unwrap();
    child.wait().unwrap();
    Some(kib? / 1024.0)
}
