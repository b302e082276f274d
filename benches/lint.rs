//! `pacmaze lint` beside the grep that people use today, which checks only the characters.

mod support;

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use support::{PROGRAM, median_ms, pillars, process_figure};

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
    compare("10,000 maps of 28x31", &folder.path().join("many"), 21);
    for side in [256, 512, 1024] {
        compare(
            &format!("one {side}x{side} map, corridors and pillars"),
            &write("pillars.txt", &pillars(side)),
            201,
        );
    }
    let generated = Command::new(PROGRAM)
        .args(["generate", "--size", "1024x1024", "--seed", "1"])
        .output()
        .unwrap();
    let generated = String::from_utf8(generated.stdout).unwrap();
    compare("one generated 1024x1024 maze", &write("generated.txt", &generated), 201);

    // These hold no maze, so every way of reading one is tried to the end.
    let minified = "function f(a){return[1,0,1].map(b=>a[b]+\"1.0\")};".repeat(170_000);
    compare_scan("8 MB of minified code", &write("game.js", &minified), 1);
    compare_scan("a million brackets", &write("game.js", &"[".repeat(1 << 20)), 1);
    compare_scan("that maze as lists of numbers", &write("game.js", &as_lists(&generated)), 0);

    let checkerboard: String = (0..1024).map(|y| ["W.", ".W"][y % 2].repeat(512) + "\n").collect();
    let checkerboard =
        write("checkerboard.txt", &checkerboard.replacen('.', "P", 1).replacen('.', "G", 1));
    if let (Some(large), Some(small)) =
        (peak_mib(&checkerboard), peak_mib(&write("small.txt", maze.text())))
    {
        println!(
            "peak memory, 1024x1024 checkerboard: {large:.1} MiB, {:.1}x the built-in map's \
             {small:.1} MiB",
            large / small
        );
    }
}

/// The two take turns, so that both meet the same machine.
fn compare(work: &str, path: &Path, runs: usize) {
    let pairs = (0..runs).map(|_| {
        let grep =
            time(Command::new("grep").env("LC_ALL", "C").args(["-rn", "[^WPG.*]"]).arg(path), 1);
        (time(Command::new(PROGRAM).arg("lint").arg(path), 0), grep)
    });
    let (ours, grep): (Vec<_>, Vec<_>) = pairs.unzip();
    let (ours, grep) = (median_ms(ours), median_ms(grep));
    println!("{work}: {ours:.2} ms, {:.2}x grep's {grep:.2} ms", ours / grep);
}

/// `status` is what both commands must end with.
fn compare_scan(work: &str, path: &Path, status: i32) {
    let median =
        |command: &mut Command, status| median_ms((0..5).map(|_| time(command, status)).collect());
    let grep = median(Command::new("grep").env("LC_ALL", "C").arg("[^ -~]").arg(path), 1);
    for arguments in [&["lint", "--legend", "1=W,0=."][..], &["detect"]] {
        let ours = median(Command::new(PROGRAM).args(arguments).arg(path), status);
        println!("{work}, {}: {ours:.0} ms, {:.0}x grep's {grep:.2} ms", arguments[0], ours / grep);
    }
}

fn as_lists(maze: &str) -> String {
    let list = |row: &str| {
        let cells: Vec<&str> = row.chars().map(|ch| if ch == 'W' { "1" } else { "0" }).collect();
        format!("[{}],\n", cells.join(","))
    };
    format!("maze = [\n{}];\n", maze.lines().map(list).collect::<String>())
}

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
    BufReader::new(child.stderr.take().unwrap())
        .lines()
        .find(|line| line.as_ref().unwrap().starts_with("Watching"));
    let kib = process_figure(child.id(), "VmHWM:");
    child.kill().and_then(|()| child.wait()).unwrap();
    Some(kib? / 1024.0)
}
