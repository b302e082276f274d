//! Making mazes to order. Times are of whole runs of the program, start-up included.
//!
//! The unit of the searches' times is a default `arcade` playtest, by the build that
//! `PACMAZE_BASELINE` names or else by this one.

use std::process::Command;
use std::time::Instant;

use serde_json::Value;

const PROGRAM: &str = env!("CARGO_BIN_EXE_pacmaze");
const SEEDS: u64 = 9;
const REQUESTS: u64 = 20;

fn main() {
    let folder = tempfile::tempdir().unwrap();
    std::env::set_current_dir(&folder).unwrap();
    like();
    searches();
    difficulties();
    suggestions();
    puzzles();
}

fn searches() {
    let baseline = std::env::var("PACMAZE_BASELINE").unwrap_or(PROGRAM.into());
    let unit = || median((0..3).map(|_| run(&baseline, "playtest --rules arcade").0).collect());
    run(PROGRAM, "generate --seed 1 -o map.txt --force");
    for search in
        ["suggest map.txt --harder", "generate --difficulty 0.1", "generate --difficulty 0.4"]
    {
        // Each search has a unit of its own, since a machine's speed drifts.
        let timed =
            |seed| (run(PROGRAM, &format!("{search} --rules arcade --seed {seed}")).0, unit());
        let (seconds, units): (Vec<_>, Vec<_>) =
            (0..3).map(timed).map(|(time, unit)| (time, time / unit)).unzip();
        println!("{search}, 28x31: {:.1} s, {:.1} units", median(seconds), median(units));
    }
}

fn difficulties() {
    let error = |request: u64| {
        let target = 0.1 + 0.7 * request as f64 / (REQUESTS - 1) as f64;
        let order = format!("--difficulty {target} --size 21x21 --rules arcade --seed {request}");
        run(PROGRAM, &format!("generate {order} -o map.txt --force"));
        (deaths_on_other_seeds() / target - 1.0).abs()
    };
    let errors = Vec::from_iter((0..REQUESTS).map(error));
    let hits = errors.iter().filter(|error| **error <= 0.2).count();
    println!(
        "--difficulty: {hits} of {REQUESTS} within 20%, median {:.0}% off",
        100.0 * median(errors)
    );
}

fn suggestions() {
    for wish in ["harder", "easier"] {
        let factor = |seed| {
            run(PROGRAM, &format!("generate --size 21x21 --seed {seed} -o map.txt --force"));
            let before = deaths_on_other_seeds();
            run(PROGRAM, &format!("suggest map.txt --{wish} --rules arcade --apply 1"));
            format!("{:.2}x", deaths_on_other_seeds() / before)
        };
        println!("the best suggestion, {wish}: {}", Vec::from_iter((1..=6).map(factor)).join(" "));
    }
}

fn puzzles() {
    for power in ["", "--needs-power"] {
        let (mut times, mut exact) = (Vec::new(), 0);
        for par in 15..=35 {
            let order = format!("--puzzle --par {par} {power} --seed {par}");
            times.push(run(PROGRAM, &format!("generate {order} -o map.txt --force")).0);
            let solve = format!("solve map.txt --seed {par}");
            let (solved, without) = (json(&solve), json(&format!("{solve} --without-power")));
            let is_needed = power.is_empty() || without["winnable"] == "no";
            exact += usize::from(solved["steps"] == par && solved["at_least"] == par && is_needed);
        }
        let slowest = times.iter().copied().fold(0.0, f64::max);
        let median = median(times);
        println!(
            "--puzzle {power}: {exact} of 21 exact, median {median:.1} s, slowest {slowest:.1} s"
        );
    }
}

fn deaths_on_other_seeds() -> f64 {
    let playtest = json("playtest map.txt --rules arcade --seed 1000000 --games 1500");
    playtest["deaths_per_board"].as_f64().unwrap()
}

fn json(arguments: &str) -> Value {
    serde_json::from_str(&run(PROGRAM, &format!("{arguments} --format json")).1).unwrap()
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
