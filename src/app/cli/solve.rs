use std::path::PathBuf;

use rayon::prelude::*;

use super::animation::GifArgs;
use super::options::{ResultFormat, within};
use super::repeat::Repeat;
use super::rule_args::{RuleArgs, SeededSetup};
use super::set::Set;
use super::source::DialectArgs;
use super::waiting::{Waiting, searching};
use super::{CommandResult, Console, ExitStatus, Failure};
use crate::app::report::{self, SeedCounts};
use crate::game::engine::{self, Game, LevelSetup, Moves};
use crate::game::rules::{Aim, Setup};
use crate::game::solve::{Effort, Solution, Verdict, solve};
use crate::support::progress::Progress;
use crate::support::text::shell_word;
use crate::support::text::{count, thousands};

/// Each search may take some hundred megabytes, so no more than these run at once.
const SEEDS_AT_ONCE: usize = 2;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  pacmaze solve puzzle.txt
  pacmaze solve puzzle.txt --without-power --seeds 20
  pacmaze solve level1.txt --ghosts 0 --turning free --format json")]
pub(super) struct Args {
    /// The map, or `-` for standard input [default: the built-in maze]
    file: Option<PathBuf>,
    /// Do so many times the usual work; memory grows with it
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = within(1..=1000))]
    effort: usize,
    /// Treat power pills as pills, to see whether the map needs them
    #[arg(long)]
    without_power: bool,
    /// Also decide so many seeds from --seed upwards, to tell skill from luck
    #[arg(long, value_name = "N", value_parser = within(1..=100_000))]
    seeds: Option<usize>,
    /// How to print the answer
    #[arg(long, default_value = "human")]
    format: ResultFormat,
    #[command(flatten)]
    animation: GifArgs,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    source: DialectArgs,
}

pub(super) fn run(args: &Args, console: &Console) -> CommandResult {
    args.animation.require_free_name()?;
    let level =
        Set::read(args.file.as_slice(), &args.source, &args.rules, console)?.only_level()?;
    let SeededSetup { setup, seed } = args.rules.over(level.rule_options())?;
    let setup = setup.for_testing();
    let rules = if args.without_power { setup.rules().without_power() } else { setup.rules() };
    if rules.goal == Aim::Survive {
        let name = setup.name();
        let flag = shell_word(name.as_bytes());
        return Err(Failure::call(
            format!("the {name} rules cannot be won, so there is nothing to solve"),
            format!("`pacmaze playtest --rules {flag}` shows how long a bot lasts"),
        ));
    }
    let start = Game::new(&level.playable(console)?, &rules, seed.unwrap_or(0));
    let waiting = Waiting::begin();
    let effort = Effort::Shortest(args.effort);
    let solution = waiting.on(|progress| solve(&start, effort, progress), searching);
    // `solve` returns `None` only for rules that cannot be won, which were refused above.
    let solution = solution.ok_or(Failure::Silent(ExitStatus::Crash))?;
    let seeds = args.seeds.map(|all| {
        let decide =
            |progress: &Progress| decide_seeds(&start, &solution, all, args.effort, progress);
        let describe = |progress: &Progress| {
            format!("{} of {}", thousands(progress.done()), count(all, "seed"))
        };
        waiting.on(decide, describe)
    });
    let text = match args.format {
        ResultFormat::Json => report::solution_json(&solution, seeds),
        ResultFormat::Human => {
            let files = level.path.as_slice();
            let repeat = Repeat { files, source: &args.source, settings: &[level.rule_options()] };
            let command = |moves: &Moves| replay_command(&start, moves, &setup, &repeat);
            let seeds = seeds.map(|counts| report::seeds(counts, start.seed()));
            seeds.unwrap_or_default() + &report::verdict(&solution, command)
        }
    };
    let is_lost = matches!(solution.verdict, Verdict::No(..));
    let status = waiting.end(if is_lost { ExitStatus::BadMap } else { ExitStatus::Fine }, console);
    console.print_or(status, text)?;
    match solution.win() {
        Some(moves) => args.animation.write(&start, moves, console)?,
        None if args.animation.gif.is_some() => console.remark("note: there is no win to animate"),
        None => {}
    }
    Ok(status)
}

/// `None` if the moves lose in `play`, which can happen because it has no `--without-power`.
fn replay_command(start: &Game, moves: &Moves, setup: &Setup, repeat: &Repeat) -> Option<String> {
    let level =
        LevelSetup { maze: start.maze().clone(), setup: setup.clone(), seed: Some(start.seed()) };
    let is_won = level.start().after(moves).status() == engine::Status::Won;
    is_won.then(|| repeat.command(&[level], moves))
}

/// `first` is the solution for the seed of `start`. After Ctrl-C, the remaining seeds are unknown.
fn decide_seeds(
    start: &Game,
    first: &Solution,
    seeds: usize,
    effort: usize,
    progress: &Progress,
) -> SeedCounts {
    let later: Vec<u64> = (1..seeds as u64).map(|more| start.seed().wrapping_add(more)).collect();
    let decide = |seed: &u64| solve(&start.restarted(*seed), Effort::Verdict(effort), progress);
    let mut counts = SeedCounts { unknown: seeds, ..SeedCounts::default() };
    let mut add = |solution: &Solution| {
        counts.add(solution);
        progress.count_one();
    };
    add(first);
    for batch in later.chunks(SEEDS_AT_ONCE) {
        if progress.is_cancelled() {
            break;
        }
        let solutions: Vec<_> = batch.par_iter().filter_map(decide).collect();
        solutions.iter().for_each(&mut add);
    }
    counts
}
