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
/// A game of the bot's is cut off here.
const MOST_STEPS: usize = 5000;
/// The longest win that counts as a puzzle's.
const SHORT_WIN: u64 = 70;
/// Where each made map is written, in a temporary folder.
const MAP: &str = "map.txt";

/// One run of the program.
struct Run {
    seconds: f64,
    json: Value,
}

fn main() {
    for name in ["turns", "arcade", "survival", "classic"] {
        steps_a_second(name, &Rules::from_settings("", name).unwrap());
        default_playtest(name);
    }
    cost_of_a_board();
    let folder = tempfile::tempdir().unwrap();
    std::env::set_current_dir(&folder).unwrap();
    growth();
    difficulty();
    solver();
}

fn solver() {
    // The solver's times are set beside a playtest's, which is mostly the engine's and the bot's.
    let unit = median_seconds(PROGRAM, "playtest --rules arcade");
    println!("the unit of the solver's times, a default arcade playtest: {unit:.2} s");
    solve_each("generated 28x31, no ghosts", unit, 100, |seed| {
        generate(28, 31, seed);
        format!("{MAP} --ghosts 0 --turning free")
    });
    solve_each("built-in maze", unit, 20, |seed| format!("--seed {seed}"));
    solve_each("16 to 25 cells", unit, PUZZLES, |seed| {
        std::fs::write(MAP, puzzle(seed)).unwrap();
        format!("{MAP} --seed {seed}")
    });
    for rules in ["turns", "arcade"] {
        solve_each(&format!("generated 11 to 64 a side, {rules}"), unit, 30, |seed| {
            // Two strides that scatter the sides over the 54 lengths.
            generate(11 + seed * 7 % 54, 11 + seed * 23 % 54, seed);
            format!("{MAP} --rules {rules}")
        });
        solve_each(&format!("generated 1024x1024, {rules}"), unit, 1, |seed| {
            generate(1024, 1024, seed);
            format!("{MAP} --rules {rules}")
        });
    }
}

fn default_playtest(rules: &str) {
    let command = format!("playtest --rules {rules}");
    let seconds = median_seconds(PROGRAM, &command);
    print!("{rules}: a default playtest takes {seconds:.2} s");
    if let Some(baseline) = baseline().filter(|baseline| knows(baseline, rules)) {
        print!(", {:.2}x as fast as the baseline", median_seconds(&baseline, &command) / seconds);
    }
    println!();
}

fn baseline() -> Option<String> {
    std::env::var("PACMAZE_BASELINE").ok()
}

fn knows(program: &str, rules: &str) -> bool {
    let one_step = ["play", "--moves", ".", "--rules", rules];
    Command::new(program).args(one_step).output().unwrap().status.success()
}

/// The time of a bot's games for each board's worth of pills that it eats.
fn cost_of_a_board() {
    let [arcade, classic] = ["arcade", "classic"].map(|rules| {
        let command = format!("playtest --rules {rules} --boards 1 --games 2000");
        let json = run(PROGRAM, &command).json;
        let figure = |field: &str| json[field].as_f64().unwrap();
        let boards = figure("games") * figure("deaths_per_game") / figure("deaths_per_board");
        1000.0 * median_seconds(PROGRAM, &command) / boards
    });
    println!("a board: arcade {arcade:.2} ms, classic {classic:.2} ms, {:.2}x", classic / arcade);
}

/// How a playtest's time grows with ten times the cells.
fn growth() {
    let playtest = format!("playtest {MAP} --rules arcade");
    // Small and large alternate, on several mazes, since a machine's speed drifts.
    for seed in 1..=RUNS as u64 {
        generate(28, 31, seed);
        let small = median_seconds(PROGRAM, &playtest);
        generate(93, 93, seed);
        let Run { seconds: large, json } = run(PROGRAM, &playtest);
        let ratio = large / small;
        let stopped = &json["unfinished"];
        println!("arcade, 93x93: {large:.1} s, {ratio:.1}x 28x31, {stopped} games stopped");
    }
}

/// How both bots fare on drawn and on generated mazes.
fn difficulty() {
    for name in ["courtyard", "crossroads", "torus", "rings"] {
        std::fs::copy(format!("{}/maps/{name}.txt", env!("CARGO_MANIFEST_DIR")), MAP).unwrap();
        print_both_bots(name);
    }
    for seed in 1..=6 {
        generate(21, 19, seed);
        print_both_bots(&format!("generated 21x19, seed {seed}"));
    }
}

fn print_both_bots(map_name: &str) {
    println!("{map_name}");
    for rules in ["turns", "arcade"] {
        let careful = wins_and_deaths(rules, "careful");
        let casual = wins_and_deaths(rules, "casual");
        println!("  {rules}: careful {careful}; casual {casual}");
    }
}

fn wins_and_deaths(rules: &str, bot: &str) -> String {
    let results = run(PROGRAM, &format!("playtest {MAP} --rules {rules} --bot {bot}")).json;
    let deaths = results["deaths_per_game"].as_f64().unwrap();
    let low = results["deaths_interval"][0].as_f64().unwrap();
    let high = results["deaths_interval"][1].as_f64().unwrap();
    format!("won {}, deaths {deaths:.2} ({low:.2} to {high:.2})", results["wins"])
}

/// Solves `count` games. `set_up` writes the map for a seed, and returns the arguments.
fn solve_each(name: &str, unit: f64, count: u64, set_up: impl Fn(u64) -> String) {
    let solve = |seed| run(PROGRAM, &format!("solve {}", set_up(seed)));
    let runs: Vec<Run> = (0..count).map(solve).collect();
    print_answers(name, &runs);
    print_times(&runs, unit);
}

/// The length of the win that the solver found, if it found one.
fn steps_of(run: &Run) -> Option<u64> {
    run.json["steps"].as_u64()
}

fn print_answers(name: &str, runs: &[Run]) {
    let count = |verdict: &str| runs.iter().filter(|run| run.json["winnable"] == verdict).count();
    let (yes, no, unknown) = (count("yes"), count("no"), count("unknown"));
    let (proved, unproved): (Vec<&Run>, Vec<&Run>) =
        runs.iter().partition(|run| run.json["steps"] == run.json["at_least"]);
    let shortest = runs.iter().filter_map(steps_of).min();
    let longest = runs.iter().filter_map(steps_of).max();
    let shortest_unproved = unproved.into_iter().filter_map(steps_of).min();
    println!(
        "{name}: {yes} yes ({} shortest), {no} no, {unknown} unknown; {shortest:?} to \
         {longest:?} steps, unproved from {shortest_unproved:?}",
        proved.len()
    );
}

fn print_times(runs: &[Run], unit: f64) {
    let short_wins =
        runs.iter().filter(|run| steps_of(run).is_some_and(|steps| steps <= SHORT_WIN));
    let slowest_short_win = short_wins.map(|run| run.seconds).fold(0.0, f64::max);
    let slowest = runs.iter().map(|run| run.seconds).fold(0.0, f64::max);
    let median = median(runs.iter().map(|run| run.seconds).collect());
    let times = [median, slowest_short_win, slowest]
        .map(|seconds| format!("{seconds:.2} s ({:.2} units)", seconds / unit));
    println!("  median, slowest win within {SHORT_WIN} steps, and slowest: {}", times.join(", "));
}

/// The bot's games are replayed for the engine alone, so both figures are about the same steps.
fn steps_a_second(name: &str, rules: &Rules) {
    let maze = Maze::built_in();

    let start = Instant::now();
    let games: Vec<Vec<Input>> = (0..GAMES).map(|seed| play_with_bot(&maze, rules, seed)).collect();
    let with_bot = start.elapsed().as_secs_f64();

    let start = Instant::now();
    for (seed, inputs) in (0..).zip(&games) {
        let mut game = Game::new(&maze, rules, seed);
        for input in inputs {
            black_box(game.step(*input));
        }
    }
    let alone = start.elapsed().as_secs_f64();

    let millions = games.iter().map(Vec::len).sum::<usize>() as f64 / 1e6;
    println!(
        "{name}: {:.1} million steps a second alone, {:.2} with the bot ({:.0}x the time)",
        millions / alone,
        millions / with_bot,
        with_bot / alone
    );
}

/// Returns what the careful bot pressed.
fn play_with_bot(maze: &Maze, rules: &Rules, seed: u64) -> Vec<Input> {
    let mut game = Game::new(maze, rules, seed);
    let mut bot = CarefulBot::new(seed);
    let mut inputs = Vec::new();
    while game.status() == Status::Playing && inputs.len() < MOST_STEPS {
        let input = bot.choose(&Sight::of(&game));
        game.step(input);
        inputs.push(input);
    }
    inputs
}

/// Writes a generated maze to [`MAP`].
fn generate(width: u64, height: u64, seed: u64) {
    let command = format!("generate --force --size {width}x{height} --seed {seed} -o {MAP}");
    assert!(Command::new(PROGRAM).args(command.split(' ')).status().unwrap().success());
}

/// A map of 16 to 25 cells, grown one by one into corridors or, for odd seeds, into rooms.
fn puzzle(seed: u64) -> String {
    const WIDTH: usize = 11;
    const HEIGHT: usize = 7;
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    let around = |(x, y): (usize, usize)| [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)];
    let is_inside = |(x, y)| (1..WIDTH - 1).contains(&x) && (1..HEIGHT - 1).contains(&y);
    let has_rooms = seed % 2 == 1;

    let wanted = 16 + below(10);
    let mut cells = vec![(WIDTH / 2, HEIGHT / 2)];
    while cells.len() < wanted {
        let from = cells[below(cells.len())];
        let next = around(from)[below(4)];
        if !is_inside(next) || cells.contains(&next) {
            continue;
        }
        // A corridor grows where it touches nothing else, but one time in ten closes a loop.
        let touches = around(next).iter().filter(|cell| cells.contains(cell)).count();
        if touches == 1 || has_rooms || below(10) == 0 {
            // At a random place, since the first cells get the starts and the power pills.
            cells.insert(below(cells.len()), next);
        }
    }

    let first_tiles = format!("PG{}", "*".repeat(below(4)));
    let tiles = first_tiles.chars().chain(std::iter::repeat('.'));
    let mut rows = vec![vec!['W'; WIDTH]; HEIGHT];
    for ((x, y), tile) in cells.into_iter().zip(tiles) {
        rows[y][x] = tile;
    }
    rows.iter().map(|row| String::from_iter(row) + "\n").collect()
}

fn median(mut seconds: Vec<f64>) -> f64 {
    seconds.sort_by(f64::total_cmp);
    seconds[seconds.len() / 2]
}

fn median_seconds(program: &str, arguments: &str) -> f64 {
    median((0..RUNS).map(|_| run(program, arguments).seconds).collect())
}

fn run(program: &str, arguments: &str) -> Run {
    let mut command = Command::new(program);
    command.args(arguments.split_whitespace()).args(["--format", "json"]);
    let start = Instant::now();
    let output = command.output().unwrap();
    let seconds = start.elapsed().as_secs_f64();
    Run { seconds, json: serde_json::from_slice(&output.stdout).unwrap() }
}
