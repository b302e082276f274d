//! The engine alone and with the bot, whole playtests, and the solver.
//!
//! With `PACMAZE_BASELINE` set to another build of the program, playtests are set beside its.

use std::hint::black_box;
use std::process::Command;
use std::time::Instant;

use pacmaze::{Bot, CarefulBot, Game, Input, Maze, Rules, Sight, Status};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde_json::Value;

const PROGRAM: &str = env!("CARGO_BIN_EXE_pacmaze");
const GAMES: u64 = 100;
const RUNS: usize = 5;
const PUZZLES: u64 = 300;

fn main() {
    for (name, rules) in
        [("turns", Rules::turns()), ("arcade", Rules::arcade()), ("survival", Rules::survival())]
    {
        steps_a_second(name, &rules);
        default_playtest(name);
    }
    let folder = tempfile::tempdir().unwrap();
    std::env::set_current_dir(&folder).unwrap();
    growth();
    difficulty();
    // The solver's times are set beside a playtest's, which is mostly the engine's and the bot's.
    let unit = median_seconds(PROGRAM, "playtest --rules arcade");
    println!("the unit of the solver's times, a default arcade playtest: {unit:.2} s");
    let free = "--ghosts 0 --turning free";
    solve_each("generated 28x31, no ghosts", unit, 100, |seed| generate(28, 31, seed) + free);
    solve_each("built-in maze", unit, 20, |seed| format!("--seed {seed}"));
    solve_each("16 to 25 cells", unit, PUZZLES, |seed| format!("{} --seed {seed}", puzzle(seed)));
    for rules in ["turns", "arcade"] {
        solve_each(&format!("generated 11 to 64 a side, {rules}"), unit, 30, |seed| {
            generate(11 + seed * 7 % 54, 11 + seed * 23 % 54, seed) + "--rules " + rules
        });
        solve_each(&format!("generated 1024x1024, {rules}"), unit, 1, |seed| {
            generate(1024, 1024, seed) + "--rules " + rules
        });
    }
}

fn default_playtest(rules: &str) {
    let command = format!("playtest --rules {rules}");
    let seconds = median_seconds(PROGRAM, &command);
    let beside = std::env::var("PACMAZE_BASELINE").map(|baseline| {
        format!(", {:.1}x as fast as the baseline", median_seconds(&baseline, &command) / seconds)
    });
    println!("{rules}: a default playtest takes {seconds:.2} s{}", beside.unwrap_or_default());
}

fn growth() {
    // In turns and on several mazes, since a machine's speed drifts.
    for seed in 1..=RUNS as u64 {
        let test =
            |width, height| format!("playtest {} --rules arcade", generate(width, height, seed));
        let small = median_seconds(PROGRAM, &test(28, 31));
        let (large, results) = run(PROGRAM, &test(93, 93));
        let (ratio, stopped) = (large / small, &results["unfinished"]);
        println!("arcade, 93x93: {large:.1} s, {ratio:.1}x 28x31, {stopped} games stopped");
    }
}

fn difficulty() {
    let drawn = ["courtyard", "crossroads", "torus", "rings"]
        .map(|name| (name.to_owned(), format!("{}/maps/{name}.txt", env!("CARGO_MANIFEST_DIR"))));
    for (name, path) in &drawn {
        std::fs::copy(path, "map.txt").unwrap();
        both_bots(name);
    }
    for seed in 1..=6 {
        generate(21, 19, seed);
        both_bots(&format!("generated 21x19, seed {seed}"));
    }
}

fn both_bots(name: &str) {
    let figures = ["turns", "arcade"].map(|rules| {
        let [careful, casual] = ["careful", "casual"].map(|bot| {
            let results = run(PROGRAM, &format!("playtest map.txt --rules {rules} --bot {bot}")).1;
            let number = |value: &Value| value.as_f64().unwrap();
            let [low, high] = [0, 1].map(|end| number(&results["deaths_interval"][end]));
            let deaths = number(&results["deaths_per_game"]);
            format!("won {}, deaths {deaths:.2} ({low:.2} to {high:.2})", results["wins"])
        });
        format!("{rules}: careful {careful}; casual {casual}")
    });
    println!("{name}\n  {}", figures.join("\n  "));
}

/// Solves `count` games. `arguments` sets each one up.
fn solve_each(name: &str, unit: f64, count: u64, arguments: impl Fn(u64) -> String) {
    let solve = |seed| run(PROGRAM, &format!("solve {}", arguments(seed)));
    let (mut seconds, answers): (Vec<f64>, Vec<Value>) = (0..count).map(solve).unzip();
    let with = |verdict: &str| answers.iter().filter(|it| it["winnable"] == verdict).count();
    let proved = answers.iter().filter(|it| it["steps"] == it["at_least"]).count();
    let steps = || answers.iter().filter_map(|it| it["steps"].as_u64());
    let is_unproved = |it: &&Value| it["steps"] != it["at_least"];
    let unproved = answers.iter().filter(is_unproved).filter_map(|it| it["steps"].as_u64()).min();
    println!(
        "{name}: {} yes ({proved} shortest), {} no, {} unknown; {:?} to {:?} steps, unproved \
         from {unproved:?}",
        with("yes"),
        with("no"),
        with("unknown"),
        steps().min(),
        steps().max()
    );
    let won = seconds
        .iter()
        .zip(&answers)
        .filter(|(_, it)| it["steps"].as_u64().is_some_and(|steps| steps <= 70));
    let slowest_win = won.map(|(seconds, _)| *seconds).fold(0.0, f64::max);
    seconds.sort_by(f64::total_cmp);
    let times = [seconds[seconds.len() / 2], slowest_win, seconds[seconds.len() - 1]];
    let times = times.map(|seconds| format!("{seconds:.2} s ({:.2} units)", seconds / unit));
    println!("  median, slowest win within 70 steps, and slowest: {}", times.join(", "));
}

/// The bot's games are replayed for the engine alone, so both figures are about the same steps.
fn steps_a_second(name: &str, rules: &Rules) {
    let maze = Maze::built_in();
    let play = |seed| {
        let (mut game, mut bot, mut inputs) =
            (Game::new(&maze, rules, seed), CarefulBot::new(seed), Vec::new());
        while game.status() == Status::Playing && inputs.len() < 5000 {
            inputs.push(bot.choose(&Sight::of(&game)));
            game.step(inputs[inputs.len() - 1]);
        }
        inputs
    };
    let start = Instant::now();
    let games: Vec<Vec<Input>> = (0..GAMES).map(play).collect();
    let with_bot = start.elapsed().as_secs_f64();
    let start = Instant::now();
    for (seed, inputs) in (0..).zip(&games) {
        let mut game = Game::new(&maze, rules, seed);
        for input in inputs.iter() {
            black_box(game.step(*input));
        }
    }
    let (alone, millions) =
        (start.elapsed().as_secs_f64(), games.iter().map(Vec::len).sum::<usize>() as f64 / 1e6);
    println!(
        "{name}: {:.1} million steps a second alone, {:.2} with the bot ({:.0}x the time)",
        millions / alone,
        millions / with_bot,
        with_bot / alone
    );
}

/// Returns the file's name, and a space.
fn generate(width: u64, height: u64, seed: u64) -> String {
    let command = format!("generate --force --size {width}x{height} --seed {seed} -o map.txt");
    assert!(Command::new(PROGRAM).args(command.split(' ')).status().unwrap().success());
    "map.txt ".to_owned()
}

/// 16 to 25 cells, grown one by one into corridors or, for odd seeds, into rooms.
fn puzzle(seed: u64) -> &'static str {
    const SIZE: (usize, usize) = (11, 7);
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    let around = |(x, y): (usize, usize)| [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)];
    let (mut cells, wanted) = (vec![(5, 3)], 16 + below(10));
    while cells.len() < wanted {
        let next = around(cells[below(cells.len())])[below(4)];
        if !(1..SIZE.0 - 1).contains(&next.0) || !(1..SIZE.1 - 1).contains(&next.1) {
            continue;
        }
        let touches = around(next).iter().filter(|cell| cells.contains(cell)).count();
        if !cells.contains(&next) && (touches == 1 || seed % 2 == 1 || below(10) == 0) {
            cells.insert(below(cells.len()), next);
        }
    }
    let tiles = format!("PG{}", "*".repeat(below(4)));
    let mut rows = vec![vec!['W'; SIZE.0]; SIZE.1];
    for ((x, y), tile) in cells.into_iter().zip(tiles.chars().chain(std::iter::repeat('.'))) {
        rows[y][x] = tile;
    }
    let text: String = rows.iter().map(|row| String::from_iter(row) + "\n").collect();
    std::fs::write("map.txt", text).unwrap();
    "map.txt"
}

fn median_seconds(program: &str, command: &str) -> f64 {
    let mut seconds: Vec<f64> = (0..RUNS).map(|_| run(program, command).0).collect();
    seconds.sort_by(f64::total_cmp);
    seconds[RUNS / 2]
}

fn run(program: &str, command: &str) -> (f64, Value) {
    let (start, words) = (Instant::now(), command.split_whitespace());
    let output = Command::new(program).args(words).args(["--format", "json"]).output().unwrap();
    (start.elapsed().as_secs_f64(), serde_json::from_slice(&output.stdout).unwrap())
}
