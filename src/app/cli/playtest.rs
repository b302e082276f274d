use std::path::PathBuf;

use super::options::{ResultFormat, named, within};
use super::repeat::Repeat;
use super::rule_args::{RuleArgs, SeededSetup};
use super::runs::Runs;
use super::set::{Level, Set, short_names};
use super::source::DialectArgs;
use super::terminal::{Stdin, require_terminal};
use super::waiting::{Waiting, searching};
use super::{CommandResult, Console, ExitStatus, Failure};
use crate::app::files;
use crate::app::report::{self, Tested};
use crate::app::tui::{self, PlayOptions, PlayerLook};
use crate::game::bots::Skill;
use crate::game::engine::{Game, LevelSetup, Moves};
use crate::game::maze::Maze;
use crate::game::playtest::{
    self, DEFAULT_GAMES, PlayedGame, Players, Playtest, Replay, chance_of_finishing,
};
use crate::game::rules::Aim;
use crate::game::solve::{Effort, Verdict};
use crate::lint::Severity;
use crate::support::progress::Progress;
use crate::support::text::{count, thousands};

#[derive(clap::Args)]
#[command(mut_args(crate::app::cli::rule_args::without_looks))]
#[command(after_help = "Examples:
  pacmaze playtest level1.txt
  pacmaze playtest levels --bot casual
  pacmaze playtest level1.txt --rules arcade --games 50 --format json
  pacmaze playtest levels --runs chat.txt")]
pub(super) struct Args {
    /// Maps or folders of them; `-` is standard input [default: the built-in maze]
    files: Vec<PathBuf>,
    #[command(flatten)]
    bot: BotArgs,
    /// Report on people's games instead: a text with run codes in it, a file of that, or `-`
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    #[arg(conflicts_with_all = ["bot", "games"])]
    #[arg(help_heading = "Players")]
    runs: Option<String>,
    /// Afterwards, play the typical death on screen
    #[arg(long, conflicts_with = "format", help_heading = "Output")]
    show: bool,
    /// Fail if no win is found; by default, only a proof that there is none fails
    #[arg(long)]
    require_win: bool,
    /// How to print the results
    #[arg(long, default_value = "human", help_heading = "Output")]
    format: ResultFormat,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    source: DialectArgs,
}

#[derive(clap::Args)]
pub(super) struct BotArgs {
    /// How many games the bot plays
    #[arg(long, value_name = "N", default_value_t = DEFAULT_GAMES)]
    #[arg(value_parser = within(0..=1_000_000), help_heading = "Players")]
    games: usize,
    #[command(flatten)]
    skill: SkillArg,
}

#[derive(clap::Args)]
pub(super) struct SkillArg {
    /// Who plays: the casual bot reacts late and sometimes errs, as a person does
    #[arg(long, default_value = "careful", value_parser = named::<Skill>())]
    #[arg(help_heading = "Players")]
    pub bot: Skill,
}

pub(super) fn run(args: &Args, console: &Console) -> CommandResult {
    let set = Set::read(&args.files, &args.source, &args.rules, console)?;
    match &set.levels[..] {
        [level] => test_one(level, set.status, args, console),
        _ if args.show => Err(Failure::call("--show takes one map", "name only the map to watch")),
        levels => {
            let waiting = Waiting::begin();
            let (status, text) = test_each(levels, args, &waiting, console)?;
            let status = waiting.end(status.max(set.status), console);
            console.print_or(status, text).map(|()| status)
        }
    }
}

fn test_one(level: &Level, so_far: ExitStatus, args: &Args, console: &Console) -> CommandResult {
    let rules = args.rules.over(level.rule_options())?;
    let playtest = args.bot.playtest(level.playable(console)?, &rules);
    let whole = LevelSetup { maze: playtest.maze.clone(), setup: rules.setup, seed: rules.seed };
    let tested = LevelSetup { setup: whole.setup.clone().for_testing(), ..whole.clone() };
    let runs = args.read_runs(std::slice::from_ref(&whole), console)?;
    let waiting = Waiting::begin();
    let outcome = match &runs {
        Some(runs) => with_people(&playtest, &runs.games_on(0, &whole), runs, &waiting),
        None => with_progress(&playtest, "playtest", &waiting),
    };
    let status = waiting.end(args.status(Some(&outcome)).max(so_far), console);
    // People play the whole game, and a bot only the boards that are tested.
    let played = if runs.is_some() { &whole } else { &tested };
    let seeded = |level: &LevelSetup, seed| vec![LevelSetup { seed: Some(seed), ..level.clone() }];
    let files = level.path.as_slice();
    let repeat = Repeat { files, source: &args.source, settings: &[level.rule_options()] };
    let text = match args.format {
        ResultFormat::Json => report::playtest_json(level.file().as_deref(), &outcome),
        ResultFormat::Human => report::playtest(
            &playtest,
            &outcome,
            console.out(),
            [&|seed, moves| repeat.command(&seeded(played, seed), moves), &|seed, moves| {
                repeat.command(&seeded(&tested, seed), moves)
            }],
        ),
    };
    console.print_or(status, text)?;
    match outcome.statistics.typical_death.filter(|_| args.show) {
        Some(Replay { seed, moves }) => {
            Ok(status.max(watch(seeded(played, seed), moves, console)?))
        }
        None => Ok(status),
    }
}

fn watch(levels: Vec<LevelSetup>, moves: Moves, console: &Console) -> CommandResult {
    let player = PlayerLook { id: None, hue: None };
    let options = PlayOptions { levels, names: Vec::new(), player, show: Some(moves) };
    let shown =
        require_terminal(Stdin::Keys).and_then(|()| tui::play(options, console.out().appearance));
    let (ending, _) =
        shown.map_err(|error| Failure::call(files::cause(&error), "leave --show out"))?;
    Ok(console.ended(ending))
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
    let playable = mazes.iter().zip(&rules).filter_map(|(maze, SeededSetup { setup, seed })| {
        Some(LevelSetup { maze: maze.clone()?, setup: setup.clone(), seed: *seed })
    });
    let mut lineup = Vec::from_iter(playable);
    let is_set = lineup.len() > 1;
    let endless = lineup.iter().position(|level| level.setup.rules().goal == Aim::Survive);
    lineup.truncate(endless.map_or(usize::MAX, |last| last + 1));
    let runs = args.read_runs(&lineup, console)?;
    let names = short_names(levels);
    let (mut all, mut starts) = (Vec::new(), Vec::new());
    for (((level, name), rules), maze) in levels.iter().zip(names).zip(rules).zip(mazes) {
        let (playtest, index) = (maze.map(|maze| args.bot.playtest(maze, &rules)), starts.len());
        starts.extend(playtest.iter().map(|test| Game::new(&test.maze, &test.rules, test.seed)));
        let playtest = if is_set { playtest.map(Playtest::of_one_board) } else { playtest };
        let doing = format!("{name}, map {} of {}", all.len() + 1, levels.len());
        let run = |playtest| match &runs {
            Some(runs) => {
                let games = lineup.get(index).map(|level| runs.games_on(index, level));
                with_people(&playtest, &games.unwrap_or_default(), runs, waiting)
            }
            None => with_progress(&playtest, &doing, waiting),
        };
        let problems = level.problems();
        all.push(Tested {
            outcome: playtest.map(run),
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
    let (players, campaign) = match &runs {
        Some(runs) => (Players::People(runs.unused), runs.chance_of_finishing(&lineup)),
        None => (
            Players::Bot(args.bot.skill()),
            is_set.then(|| waiting.on(play_all, describe)).flatten(),
        ),
    };
    let status = all.iter().map(|tested| args.status(tested.outcome.as_ref())).max();
    let text = match args.format {
        ResultFormat::Json => report::playtests_json(&all, campaign),
        ResultFormat::Human => report::playtest_table(&all, players, campaign, console.out()),
    };
    Ok((status.unwrap_or(ExitStatus::Fine), text))
}

impl Args {
    fn read_runs(&self, levels: &[LevelSetup], console: &Console) -> Result<Option<Runs>, Failure> {
        self.runs.as_deref().map(|text| Runs::read(text, levels, console)).transpose()
    }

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

fn with_people(
    playtest: &Playtest,
    games: &[PlayedGame],
    runs: &Runs,
    waiting: &Waiting,
) -> playtest::PlaytestResult {
    waiting.on(|progress| playtest.run_with(games, runs.unused, progress), searching)
}
