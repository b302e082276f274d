use std::path::PathBuf;

use rayon::prelude::*;

use super::animation::GifArgs;
use super::options::{ResultFormat, within};
use super::repeat::Repeat;
use super::rule_args::{RuleArgs, SeededSetup};
use super::set::{Level, Set, short_names};
use super::source::DialectArgs;
use super::waiting::{Waiting, searching};
use super::{CommandResult, Console, ExitStatus, Failure};
use crate::app::report::{self, SeedCounts, Solved};
use crate::game::engine::{self, Game, LevelSetup, Moves};
use crate::game::rules::{Aim, OptionValue, RuleOption, Setup};
use crate::game::solve::{Effort, Solution, Verdict, solve};
use crate::support::progress::Progress;
use crate::support::text::shell_word;
use crate::support::text::{count, thousands};

/// Each search may take some hundred megabytes, so no more than these run at once.
const SEEDS_AT_ONCE: usize = 2;
/// With at most this many pills, every seed gets a search for its shortest win.
const PUZZLE_PILLS: usize = 32;

#[derive(clap::Args)]
#[command(mut_args(crate::app::cli::rule_args::without_looks))]
#[command(after_help = "Examples:
  pacmaze solve puzzle.txt
  pacmaze solve puzzle.txt --without-power --seeds 20
  pacmaze solve puzzles --seeds 10
  pacmaze solve level1.txt --ghosts 0 --turning free --format json")]
pub(super) struct Args {
    /// Maps or folders of them; `-` is standard input [default: the built-in maze]
    files: Vec<PathBuf>,
    /// Search N times as long as usual, which also takes more memory
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = within(1..=1000))]
    effort: usize,
    /// Treat power pills as pills, to see whether the map needs them
    #[arg(long)]
    without_power: bool,
    /// Also solve N seeds, from --seed upwards, to see how much depends on luck
    #[arg(long, value_name = "N", value_parser = within(1..=100_000))]
    seeds: Option<usize>,
    /// How to print the answer
    #[arg(long, default_value = "human", help_heading = "Output")]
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
    let set = Set::read(&args.files, &args.source, &args.rules, console)?;
    match &set.levels[..] {
        [level] => Ok(solve_one(level, args, console)?.max(set.status)),
        _ => solve_each(set, args, console),
    }
}

/// A broken map is reported, and does not stop the others.
fn solve_each(set: Set, args: &Args, console: &Console) -> CommandResult {
    if args.animation.gif.is_some() {
        return Err(Failure::call(
            "--gif takes one maze",
            "name one file, and pick one of its mazes with --maze N",
        ));
    }
    let rules =
        args.rules.over_each(&Vec::from_iter(set.levels.iter().map(Level::rule_options)))?;
    let (waiting, mut status, mut all) = (Waiting::begin(), set.status, Vec::new());
    for ((level, name), SeededSetup { setup, seed }) in
        set.levels.iter().zip(short_names(&set.levels)).zip(rules)
    {
        // In a set, each map is one board.
        let start = args.start(
            level,
            &setup.with(RuleOption::Boards, OptionValue::Number(1)),
            seed,
            console,
        );
        match start.and_then(|start| args.search(&start, &waiting)) {
            Ok((solution, seeds)) => {
                status = status.max(status_of(&solution));
                let (file, maze) = (level.file().unwrap_or_default(), level.draft.number().maze);
                all.push(Solved { name, file, maze, solution, seeds });
            }
            Err(failure) => status = status.max(console.fail(&failure)),
        }
        if waiting.is_interrupted() {
            break;
        }
    }
    let text = match args.format {
        ResultFormat::Json => report::solutions_json(&all),
        ResultFormat::Human => report::solution_table(&all),
    };
    let status = waiting.end(status, console);
    console.print_or(status, text).map(|()| status)
}

impl Args {
    fn start(
        &self,
        level: &Level,
        setup: &Setup,
        seed: Option<u64>,
        console: &Console,
    ) -> Result<Game, Failure> {
        let rules = if self.without_power { setup.rules().without_power() } else { setup.rules() };
        if rules.goal == Aim::Survive {
            let name = setup.name();
            let flag = shell_word(name.as_bytes());
            return Err(Failure::call(
                format!("the {name} rules cannot be won, so there is nothing to solve"),
                format!("`pacmaze playtest --rules {flag}` shows how long a bot lasts"),
            ));
        }
        Ok(Game::new(&level.playable(console)?, &rules, seed.unwrap_or(0)))
    }

    fn search(
        &self,
        start: &Game,
        waiting: &Waiting,
    ) -> Result<(Solution, Option<SeedCounts>), Failure> {
        let effort = Effort::Shortest(self.effort);
        let solution = waiting.on(|progress| solve(start, effort, progress), searching);
        // `solve` returns `None` only for rules that cannot be won, which `start` has refused.
        let solution = solution.ok_or(Failure::Silent(ExitStatus::Crash))?;
        let seeds = self.seeds.map(|all| {
            let decide =
                |progress: &Progress| decide_seeds(start, &solution, all, self.effort, progress);
            let describe = |progress: &Progress| {
                format!("{} of {}", thousands(progress.done()), count(all, "seed"))
            };
            waiting.on(decide, describe)
        });
        Ok((solution, seeds))
    }
}

fn status_of(solution: &Solution) -> ExitStatus {
    if matches!(solution.verdict, Verdict::No(..)) { ExitStatus::BadMap } else { ExitStatus::Fine }
}

fn solve_one(level: &Level, args: &Args, console: &Console) -> CommandResult {
    let SeededSetup { setup, seed } = args.rules.over(level.rule_options())?;
    let setup = setup.for_testing();
    let start = args.start(level, &setup, seed, console)?;
    let waiting = Waiting::begin();
    let (solution, seeds) = args.search(&start, &waiting)?;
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
    let status = waiting.end(status_of(&solution), console);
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
    // Where the first par could be proved, the others probably can be too, and as quickly.
    let effort = if first.is_shortest() || start.pills_left() <= PUZZLE_PILLS {
        Effort::Shortest(effort)
    } else {
        Effort::Verdict(effort)
    };
    let decide = |seed: &u64| solve(&start.restarted(*seed), effort, progress);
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
