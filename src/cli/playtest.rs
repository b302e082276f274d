use std::path::PathBuf;
use std::sync::mpsc;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use super::options::{ResultFormat, RuleArgs, repeat_command, within};
use super::{Console, Failure, Outcome, Status};
use crate::playtest::{self, DEFAULT_GAMES, Playtest, Progress, Verdict};
use crate::report;

/// Also how long a run must take before it shows progress.
const PROGRESS_EVERY: Duration = Duration::from_millis(400);

/// Let bots play a map, and prove that it can be won
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pacmaze playtest level1.txt
  pacmaze playtest level1.txt --rules arcade --games 50 --format json")]
pub(super) struct Args {
    /// The map, or `-` for standard input [default: the built-in maze]
    file: Option<PathBuf>,
    /// How many games the bot plays
    #[arg(long, value_name = "N", default_value_t = DEFAULT_GAMES, value_parser = within(0..=1_000_000))]
    games: usize,
    /// How to print the results
    #[arg(long, default_value = "human")]
    format: ResultFormat,
    #[command(flatten)]
    rules: RuleArgs,
}

pub(super) fn run(args: &Args, console: &Console) -> Outcome {
    let (setup, seed) = (args.rules.setup()?, args.rules.seed.unwrap_or(0));
    let playtest = Playtest {
        maze: console.maze(args.file.as_deref())?,
        rules: setup.rules(),
        seed,
        games: args.games,
    };
    let outcome = with_progress(&playtest).ok_or(Failure::Silent(Status::Crash))?;
    let status =
        if let Some(Verdict::No(_)) = outcome.verdict { Status::BadMap } else { Status::Fine };
    let text = match args.format {
        ResultFormat::Json => report::playtest_json(&outcome),
        ResultFormat::Human => report::playtest(&playtest, &outcome, console.out(), |moves| {
            repeat_command(args.file.as_deref(), &setup, seed, moves)
        }),
    };
    console.print_or(status, text)?;
    Ok(status)
}

fn with_progress(playtest: &Playtest) -> Option<playtest::Outcome> {
    let style = ProgressStyle::with_template("{msg} [{bar:30}] {pos} of {len} games, {elapsed}")
        .map(|style| style.progress_chars("=> "));
    let bar = ProgressBar::new(playtest.games as u64)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    let (progress, (done, outcome)) = (&Progress::default(), mpsc::channel());
    std::thread::scope(|scope| {
        scope.spawn(move || _ = done.send(playtest.run(progress)));
        loop {
            match outcome.recv_timeout(PROGRESS_EVERY) {
                Err(mpsc::RecvTimeoutError::Timeout) => {
                    bar.set_position(progress.games() as u64);
                    bar.set_message(if progress.games() < playtest.games {
                        "playing"
                    } else {
                        "searching"
                    });
                }
                finished => {
                    bar.finish_and_clear();
                    return finished.ok().flatten();
                }
            }
        }
    })
}
