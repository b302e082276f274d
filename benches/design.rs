//! Making mazes to order. Times are of whole runs of the program, start-up included.

use std::process::Command;
use std::time::Instant;

const PROGRAM: &str = env!("CARGO_BIN_EXE_pacmaze");
const SEEDS: u64 = 9;

fn main() {
    let folder = tempfile::tempdir().unwrap();
    std::env::set_current_dir(&folder).unwrap();
    like();
}

/// A maze like a generated one, at sizes that grow tenfold.
fn like() {
    let mut smaller = None;
    for size in ["28x31", "93x93", "295x295", "932x932"] {
        run(PROGRAM, &format!("generate --size {size} --seed 1 -o map.txt --force"));
        let times = (0..SEEDS)
            .map(|seed| run(PROGRAM, &format!("generate --like map.txt --seed {seed}")).0);
        let time = median(times.collect());
        let growth = smaller
            .replace(time)
            .map(|smaller| format!(", {:.1}x a tenth of the cells", time / smaller));
        println!("--like, {size}: {:.0} ms{}", 1000.0 * time, growth.unwrap_or_default());
    }
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// Returns the seconds that the run took, and what it printed.
fn run(program: &str, arguments: &str) -> (f64, String) {
    let start = Instant::now();
    let output = Command::new(program).args(arguments.split_whitespace()).output().unwrap();
    assert!(output.status.code().is_some_and(|status| status < 2), "{arguments}: {output:?}");
    (start.elapsed().as_secs_f64(), String::from_utf8(output.stdout).unwrap())
}
