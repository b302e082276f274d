use std::path::PathBuf;
use std::sync::mpsc;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use super::console::display_name;
use super::options::{ResultFormat, RuleArgs, repeat_command, within};
use super::source::DialectArgs;
use super::{Console, Failure, Outcome, Status};
use crate::engine::Setup;
use crate::map::Draft;
use crate::playtest::{self, DEFAULT_GAMES, Playtest, Progress, Verdict};
use crate::report::{self, Tested};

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
    /// Fail unless a win is found, and not only where there is certainly none
    #[arg(long)]
    require_win: bool,
    /// How to print the results
    #[arg(long, default_value = "human")]
    format: ResultFormat,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    source: DialectArgs,
}

pub(super) fn run(args: &Args, console: &Console) -> Outcome {
    let setup = args.rules.setup()?;
    let (status, text) = match &console.drafts_to_play(args.file.as_deref(), &args.source)?[..] {
        [draft] => test_one(draft, &setup, args, console)?,
        drafts => test_each(drafts, &setup, args, console)?,
    };
    console.print_or(status, text)?;
    Ok(status)
}

fn test_one(
    draft: &Draft,
    setup: &Setup,
    args: &Args,
    console: &Console,
) -> Result<(Status, String), Failure> {
    let playtest = args.playtest(draft, setup, console)?;
    let outcome = with_progress(&playtest).ok_or(Failure::Silent(Status::Crash))?;
    let text = match args.format {
        ResultFormat::Json => report::playtest_json(&outcome),
        ResultFormat::Human => report::playtest(&playtest, &outcome, console.out(), |moves| {
            repeat_command(args.file.as_deref(), &args.source.words(), setup, playtest.seed, moves)
        }),
    };
    Ok((if args.fails(&outcome) { Status::BadMap } else { Status::Fine }, text))
}

/// A broken maze is reported, and does not stop the others.
fn test_each(
    drafts: &[Draft],
    setup: &Setup,
    args: &Args,
    console: &Console,
) -> Result<(Status, String), Failure> {
    let file = args.file.as_deref().map(display_name).unwrap_or_default();
    let mut all = Vec::new();
    for draft in drafts {
        let playtest = args.playtest(draft, setup, console).ok();
        let outcome = playtest
            .map(|it| with_progress(&it).ok_or(Failure::Silent(Status::Crash)))
            .transpose()?;
        all.push(Tested {
            file: file.clone(),
            maze: draft.number().maze,
            size: draft.size(),
            outcome,
        });
    }
    let is_at_fault =
        all.iter().any(|tested| tested.outcome.as_ref().is_none_or(|it| args.fails(it)));
    let text = match args.format {
        ResultFormat::Json => report::playtests_json(&all),
        ResultFormat::Human => report::playtest_table(&all),
    };
    Ok((if is_at_fault { Status::BadMap } else { Status::Fine }, text))
}

impl Args {
    fn fails(&self, outcome: &playtest::Outcome) -> bool {
        match outcome.verdict {
            Some(Verdict::Yes(_)) => false,
            Some(Verdict::No(_)) => true,
            Some(Verdict::Unknown) | None => self.require_win,
        }
    }

    fn playtest(
        &self,
        draft: &Draft,
        setup: &Setup,
        console: &Console,
    ) -> Result<Playtest, Failure> {
        let maze = console.playable(self.file.as_deref(), draft)?;
        Ok(Playtest {
            maze,
            rules: setup.rules(),
            seed: self.rules.seed.unwrap_or(0),
            games: self.games,
        })
    }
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
