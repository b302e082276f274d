use std::path::PathBuf;

use super::options::{ResultFormat, named, within};
use super::repeat::Repeat;
use super::rule_args::{RuleArgs, SeededSetup};
use super::set::{Level, Set, short_names};
use super::source::DialectArgs;
use super::waiting::{Waiting, searching};
use super::{CommandResult, Console, ExitStatus, Failure};
use crate::app::report::{self, Tested};
use crate::game::bots::Skill;
use crate::game::engine::{Game, LevelSetup};
use crate::game::maze::Maze;
use crate::game::playtest::{self, DEFAULT_GAMES, Playtest, chance_of_finishing};
use crate::game::solve::{Effort, Verdict};
use crate::lint::Severity;
use crate::support::progress::Progress;
use crate::support::text::{count, thousands};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  pacmaze playtest level1.txt
  pacmaze playtest levels --bot casual
  pacmaze playtest level1.txt --rules arcade --games 50 --format json")]
pub(super) struct Args {
    /// Maps or folders of them; `-` is standard input [default: the built-in maze]
    files: Vec<PathBuf>,
    #[command(flatten)]
    bot: BotArgs,
    /// Fail unless a win is found for the one seed that is tried, not only if there is none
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

#[derive(clap::Args)]
pub(super) struct BotArgs {
    /// How many games the bot plays; in a set, each board of a game is played separately
    #[arg(long, value_name = "N", default_value_t = DEFAULT_GAMES)]
    #[arg(value_parser = within(0..=1_000_000))]
    games: usize,
    #[command(flatten)]
    skill: SkillArg,
}

#[derive(clap::Args)]
pub(super) struct SkillArg {
    /// Who plays: the casual bot reacts late and sometimes errs, as a person does
    #[arg(long, default_value = "careful", value_parser = named::<Skill>())]
    pub bot: Skill,
}

pub(super) fn run(args: &Args, console: &Console) -> CommandResult {
    let set = Set::read(&args.files, &args.source, &args.rules, console)?;
    let waiting = Waiting::begin();
    let (status, text) = match &set.levels[..] {
        [level] => test_one(level, args, &waiting, console)?,
        levels => test_each(levels, args, &waiting, console)?,
    };
    let status = waiting.end(status.max(set.status), console);
    console.print_or(status, text)?;
    Ok(status)
}

fn test_one(
    level: &Level,
    args: &Args,
    waiting: &Waiting,
    console: &Console,
) -> Result<(ExitStatus, String), Failure> {
    let rules = args.rules.over(level.rule_options())?;
    let playtest = args.bot.playtest(level.playable(console)?, &rules);
    let outcome = with_progress(&playtest, "playtest", waiting);
    let files = level.path.as_slice();
    let repeat = Repeat { files, source: &args.source, settings: &[level.rule_options()] };
    let level_with = |seed| LevelSetup {
        maze: playtest.maze.clone(),
        setup: rules.setup.clone().for_testing(),
        seed: Some(seed),
    };
    let text = match args.format {
        ResultFormat::Json => report::playtest_json(level.file().as_deref(), &outcome),
        ResultFormat::Human => {
            report::playtest(&playtest, &outcome, console.out(), |seed, moves| {
                repeat.command(&[level_with(seed)], moves)
            })
        }
    };
    Ok((args.status(Some(&outcome)), text))
}

/// A broken map is reported, and does not stop the others.
fn test_each(
    levels: &[Level],
    args: &Args,
    waiting: &Waiting,
    console: &Console,
) -> Result<(ExitStatus, String), Failure> {
    let rules =
        args.rules.over_each(&levels.iter().map(Level::rule_options).collect::<Vec<_>>())?;
    let mazes: Vec<_> = levels.iter().map(|level| level.playable(console).ok()).collect();
    // Match `play`, which skips broken maps, and plays a lone map for all its levels.
    let is_set = mazes.iter().flatten().count() > 1;
    let names = short_names(levels);
    let (mut all, mut starts) = (Vec::new(), Vec::new());
    for (((level, name), rules), maze) in levels.iter().zip(names).zip(rules).zip(mazes) {
        let playtest = maze.map(|maze| args.bot.playtest(maze, &rules));
        starts.extend(playtest.iter().map(|test| Game::new(&test.maze, &test.rules, test.seed)));
        let playtest = if is_set { playtest.map(Playtest::of_one_board) } else { playtest };
        let doing = format!("{name}, map {} of {}", all.len() + 1, levels.len());
        let problems = level.problems();
        all.push(Tested {
            outcome: playtest.map(|playtest| with_progress(&playtest, &doing, waiting)),
            name,
            file: level.file().unwrap_or_default(),
            maze: level.draft.number().maze,
            size: level.draft.size(),
            errors: problems.count(Severity::Error),
            warnings: problems.count(Severity::Warning),
            rule_set: rules.setup.name().to_owned(),
        });
        if waiting.is_interrupted() {
            console.remark(&format!("note: stopped in map {} of {}", all.len(), levels.len()));
            break;
        }
    }
    let play_all = |progress: &Progress| {
        chance_of_finishing(&starts, args.bot.skill.bot, args.bot.games, progress)
    };
    let describe =
        |progress: &Progress| format!("the whole campaign: {}", count(progress.done(), "game"));
    let campaign = is_set.then(|| waiting.on(play_all, describe)).flatten();
    let status = all.iter().map(|tested| args.status(tested.outcome.as_ref())).max();
    let text = match args.format {
        ResultFormat::Json => report::playtests_json(&all, campaign),
        ResultFormat::Human => {
            report::playtest_table(&all, args.bot.skill.bot, campaign, console.out())
        }
    };
    Ok((status.unwrap_or(ExitStatus::Fine), text))
}

impl Args {
    /// `outcome` is `None` for a map with errors.
    fn status(&self, outcome: Option<&playtest::PlaytestResult>) -> ExitStatus {
        let Some(outcome) = outcome else {
            return ExitStatus::BadMap;
        };
        match outcome.solution.as_ref().map(|solution| &solution.verdict) {
            Some(Verdict::Yes(_)) => ExitStatus::Fine,
            Some(Verdict::Unknown(_)) | None if !self.require_win => ExitStatus::Fine,
            _ => ExitStatus::BadMap,
        }
    }
}

impl BotArgs {
    pub fn skill(&self) -> Skill {
        self.skill.bot
    }

    /// The number of games, unless it is the default.
    pub fn chosen_games(&self) -> Option<u64> {
        (self.games != DEFAULT_GAMES).then_some(self.games as u64)
    }

    pub fn playtest(&self, maze: Maze, rules: &SeededSetup) -> Playtest {
        Playtest {
            maze,
            rules: rules.setup.clone().for_testing().rules(),
            seed: rules.seed.unwrap_or(0),
            games: self.games,
            skill: self.skill.bot,
            effort: Effort::Par,
        }
    }
}

/// Runs the playtest and shows its progress, labelled with `doing`.
pub(super) fn with_progress(
    playtest: &Playtest,
    doing: &str,
    waiting: &Waiting,
) -> playtest::PlaytestResult {
    let describe = |progress: &Progress| {
        let done = progress.done();
        if done == playtest.games {
            format!("{doing}: {}", searching(progress))
        } else {
            format!("{doing}: {} of {}", thousands(done), count(playtest.games, "game"))
        }
    };
    waiting.on(|progress| playtest.run(progress), describe)
}
