use std::path::PathBuf;

use super::console::display_name;
use super::options::{ResultFormat, RuleArgs, named, repeat_command, within};
use super::source::DialectArgs;
use super::waiting::{Waiting, searching};
use super::{Console, Failure, Outcome, Status};
use crate::bots::Skill;
use crate::engine::Setup;
use crate::map::Draft;
use crate::playtest::{self, DEFAULT_GAMES, Playtest};
use crate::progress::Progress;
use crate::report::{self, Tested};
use crate::solve::{Effort, Verdict};
use crate::text::{count, thousands};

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
    /// Who plays them: the casual bot reacts late and sometimes errs, as a person does
    #[arg(long, default_value = "careful", value_parser = named::<Skill>())]
    bot: Skill,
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
    let drafts = console.drafts_to_play(args.file.as_deref(), &args.source)?;
    let waiting = Waiting::begin();
    let (status, text) = match &drafts[..] {
        [draft] => test_one(draft, &setup, args, &waiting, console)?,
        drafts => test_each(drafts, &setup, args, &waiting, console),
    };
    let status = waiting.end(status, console);
    console.print_or(status, text)?;
    Ok(status)
}

fn test_one(
    draft: &Draft,
    setup: &Setup,
    args: &Args,
    waiting: &Waiting,
    console: &Console,
) -> Result<(Status, String), Failure> {
    let playtest = args.playtest(draft, setup, console)?;
    let outcome = with_progress(&playtest, waiting);
    let file = args.file.as_deref().map(display_name);
    let text = match args.format {
        ResultFormat::Json => report::playtest_json(file.as_deref(), &outcome),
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
    waiting: &Waiting,
    console: &Console,
) -> (Status, String) {
    let file = args.file.as_deref().map(display_name).unwrap_or_default();
    let mut all = Vec::new();
    for draft in drafts.iter().take_while(|_| !waiting.is_interrupted()) {
        let playtest = args.playtest(draft, setup, console).ok();
        let outcome = playtest.map(|it| with_progress(&it, waiting));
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
    (if is_at_fault { Status::BadMap } else { Status::Fine }, text)
}

impl Args {
    fn fails(&self, outcome: &playtest::Outcome) -> bool {
        match outcome.solution.as_ref().map(|solution| &solution.verdict) {
            Some(Verdict::Yes(_)) => false,
            Some(Verdict::No(..)) => true,
            Some(Verdict::Unknown(_)) | None => self.require_win,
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
            skill: self.bot,
            effort: Effort::Par,
        })
    }
}

fn with_progress(playtest: &Playtest, waiting: &Waiting) -> playtest::Outcome {
    let describe = |progress: &Progress| match progress.done() {
        done if done == playtest.games => searching(progress),
        done => format!("playing: {} of {}", thousands(done), count(playtest.games, "game")),
    };
    waiting.on(|progress| playtest.run(progress), describe)
}
