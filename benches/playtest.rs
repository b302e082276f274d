//! The engine alone and with the bot, whole playtests, and how often the search finds a win.

use std::hint::black_box;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use pacmaze::{Bot, CarefulBot, Game, Input, Maze, Rules, Sight, Status};

const GAMES: u64 = 100;
const MAZES: usize = 200;

fn main() {
    for (name, rules) in
        [("turns", Rules::turns()), ("arcade", Rules::arcade()), ("survival", Rules::survival())]
    {
        steps_a_second(name, &rules);
    }
    let folder = tempfile::tempdir().unwrap();
    let maze = folder.path().join("maze.txt");
    for rules in ["turns", "arcade", "survival"] {
        let [one, all] = ["1", "0"].map(|threads| playtest(&["--rules", rules], threads).0);
        println!(
            "default playtest of the built-in map, {rules}: {all:.2} s, {:.2}x one core's {one:.2} s",
            all / one
        );
    }
    for rules in ["turns", "arcade"] {
        let proved = (0..MAZES).filter(|index| {
            // Sizes spread over 11 to 64 both ways.
            generate(&maze, 11 + index * 7 % 54, 11 + index * 23 % 54, *index);
            playtest(&[maze.to_str().unwrap(), "--rules", rules, "--games", "0"], "0").1["winnable"]
                == "yes"
        });
        println!("a win found under {rules}: {} of {MAZES} generated mazes", proved.count());
    }
    generate(&maze, 1024, 1024, 1);
    for rules in ["turns", "arcade", "survival"] {
        let (seconds, results) = playtest(&[maze.to_str().unwrap(), "--rules", rules], "0");
        println!(
            "default playtest of a 1024x1024 maze, {rules}: {seconds:.1} s, verdict {}, median {} steps",
            results["winnable"], results["median_steps"]
        );
    }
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
        inputs.iter().for_each(|input| _ = black_box(game.step(*input)));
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

fn generate(path: &Path, width: usize, height: usize, seed: usize) {
    let arguments = [
        "generate",
        "--force",
        "--size",
        &format!("{width}x{height}"),
        "--seed",
        &seed.to_string(),
        "-o",
    ];
    assert!(
        Command::new(env!("CARGO_BIN_EXE_pacmaze"))
            .args(arguments)
            .arg(path)
            .status()
            .unwrap()
            .success()
    );
}

fn playtest(arguments: &[&str], threads: &str) -> (f64, serde_json::Value) {
    let start = Instant::now();
    let output = Command::new(env!("CARGO_BIN_EXE_pacmaze"))
        .args(["playtest", "--format", "json"])
        .args(arguments)
        .env("RAYON_NUM_THREADS", threads)
        .output()
        .unwrap();
    (start.elapsed().as_secs_f64(), serde_json::from_slice(&output.stdout).unwrap())
}
