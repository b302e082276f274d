//! `pacmaze generate`: a new maze, from nothing or like another.

mod targets;

use std::path::{Path, PathBuf};

use targets::TargetArgs;

use super::maze_output::MazeOutputArgs;
use super::options::area;
use super::rule_args::RuleArgs;
use super::source::DialectArgs;
use super::{CommandResult, Console, ExitStatus, Failure};
use crate::app::files::OutputFormat;
use crate::design::convert::Converted;
use crate::design::generate::{Impossible, Order, Source};
use crate::design::redraw::{Redraw, Scope};
use crate::lint::Requirements;
use crate::map::dialect::{Dialect, Likeness};
use crate::map::draft::Draft;
use crate::map::grid::{Rect, Size};

const SEED_HELP: &str = "The same seed gives the same maze [default: a random one]";

#[derive(clap::Args)]
#[command(mut_arg("seed", |seed| seed.help(SEED_HELP).help_heading(None)))]
#[command(mut_args(crate::app::cli::rule_args::without_looks))]
#[command(after_help = "Examples:
  pacmaze generate -o level1.txt
  pacmaze generate --size 41x25 --seed 7 --tunnels 2
  pacmaze generate --like src/levels.py -o src/levels.py --append
  pacmaze generate --like logo.txt --keep 4:5-9:24 -o level2.txt
  pacmaze generate --difficulty 0.3 --rules arcade -o level3.txt
  pacmaze generate --levels 5 --difficulty 0.2..2 --rules classic -o campaign
  pacmaze generate --puzzle --par 24 --needs-power -o puzzle.txt")]
pub(super) struct Args {
    /// Columns and rows, from 11x11 to 1024x1024 [default: as required, or 28x31]
    #[arg(long, value_name = "WxH", value_parser = size, conflicts_with = "like")]
    size: Option<Size>,
    /// How many tunnels join the left edge to the right
    #[arg(long, value_name = "N", default_value_t = 1, conflicts_with = "like")]
    tunnels: usize,
    /// Make a maze that the same game can load, with this one's outline, house, tunnels and starts
    #[arg(long, value_name = "FILE", help_heading = "A level like another")]
    like: Option<PathBuf>,
    /// With --like: keep these cells too, given as ROW:COLUMN-ROW:COLUMN
    #[arg(long, value_name = "AREA", requires = "like", value_parser = area)]
    #[arg(help_heading = "A level like another")]
    keep: Vec<Rect>,
    /// With --like: redraw only these cells
    #[arg(long, value_name = "AREA", requires = "like", value_parser = area)]
    #[arg(help_heading = "A level like another")]
    only: Vec<Rect>,
    #[command(flatten)]
    output: MazeOutputArgs,
    #[command(flatten)]
    target: TargetArgs,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    source: DialectArgs,
}

pub(super) fn run(args: &Args, console: &Console) -> CommandResult {
    let original = args.like.as_deref().map(|path| original(path, args, console)).transpose()?;
    let seed = args.rules.options().seed;
    let (outputs, first_seed) = (
        args.target.outputs(&args.output, original.as_ref())?,
        seed.unwrap_or_else(crate::app::seed::fresh),
    );
    // Whatever can be refused is refused before the first long search.
    let plan = |output| Plan::new(args, output, original.as_ref(), console);
    let plans = outputs.iter().map(plan).collect::<Result<Vec<_>, _>>()?;
    let status = args.target.make_all(&plans, args, first_seed, console)?;
    if seed.is_none() && args.target.can_be_repeated() {
        let what = if plans.len() > 1 { "these mazes" } else { "this maze" };
        console.remark(&format!("--seed {first_seed} gives {what} again"));
    }
    Ok(status)
}

/// How to make the maze for one output.
struct Plan<'a> {
    output: &'a MazeOutputArgs,
    dialect: Dialect,
    source: Source,
}

impl<'a> Plan<'a> {
    fn new(
        args: &Args,
        output: &'a MazeOutputArgs,
        original: Option<&Draft>,
        console: &Console,
    ) -> Result<Self, Failure> {
        let dialect = dialect(args, output, original, console)?;
        output.file.require_fitting_name(&OutputFormat::Map(dialect.clone()), console)?;
        output.destination(&dialect, &dialect)?;
        let is_in_code = original.is_some_and(|maze| maze.is_scanned() && !maze.is_level_file());
        if is_in_code && output.file.path().is_some_and(|path| !path.exists()) {
            console.notes(["a new file gets only the rows; --append adds them to code".to_owned()]);
        }
        Ok(Self { output, source: source(args, output, original, &dialect, console)?, dialect })
    }

    /// The file is read anew, since it may have changed during a search.
    fn write(&self, maze: Converted, console: &Console) -> Result<(), Failure> {
        let destination = self.output.destination(&self.dialect, &self.dialect)?;
        self.output.write_map(maze, &self.dialect, &destination, console).map(drop)
    }
}

fn original(path: &Path, args: &Args, console: &Console) -> Result<Draft, Failure> {
    let (settings, choice) = (console.settings(path)?, args.source.choice());
    let draft = console.drafts(path, &settings, &choice, Likeness::Close)?.swap_remove(0);
    console.playable(Some(path), &draft)?;
    if let (mazes @ 2.., None) = (draft.number().of, choice.maze) {
        console.notes([format!("followed the first of {mazes} mazes; --maze N picks another")]);
    }
    Ok(draft)
}

/// The dialect to write: the original's, unless the output file has another of its own.
fn dialect(
    args: &Args,
    output: &MazeOutputArgs,
    original: Option<&Draft>,
    console: &Console,
) -> Result<Dialect, Failure> {
    let (choice, path) = (args.source.choice(), output.file.path().unwrap_or(Path::new("-")));
    let of_file = output.dialect(console)?;
    let Some(original) = original else {
        if choice.maze.is_some() {
            return Err(Failure::call(
                "--maze picks the original of --like",
                "--into N replaces a maze",
            ));
        }
        let given = choice.dialect.is_some().then(|| console.settings(path)).transpose()?;
        let given = given.map(|settings| choice.dialect_of(path, &settings)).transpose()?;
        return Ok(given.flatten().or(of_file).unwrap_or_else(Dialect::native));
    };
    let is_its_own =
        |dialect: &Dialect| choice.dialect.is_some() || dialect.name() == original.dialect().name();
    Ok(of_file.filter(|dialect| !is_its_own(dialect)).unwrap_or_else(|| original.dialect().clone()))
}

fn source(
    args: &Args,
    output: &MazeOutputArgs,
    original: Option<&Draft>,
    dialect: &Dialect,
    console: &Console,
) -> Result<Source, Failure> {
    let requirements = match output.file.path().or(args.like.as_deref()) {
        Some(path) => console.settings(path)?.requirements(path),
        None => Requirements::default(),
    };
    let Some(original) = original else {
        let order = Order {
            size: args.size,
            tunnels: args.tunnels,
            dialect: dialect.clone(),
            requirements,
        };
        return Ok(Source::Scratch(order));
    };
    let scope = Scope { only: args.only.clone(), keep: args.keep.clone(), ..Scope::default() };
    let redraw = Redraw { original, scope, mirror: None, requirements: &requirements };
    let source = Source::like(&redraw, dialect).map_err(|why| args.refusal(why, console))?;
    console.notes(source.caveat());
    Ok(source)
}

impl Args {
    /// If no maze fits a map, that map is the cause. Anything else is a bad request.
    fn refusal(&self, why: Impossible, console: &Console) -> Failure {
        let failure = Failure::call(why.to_string(), why.help());
        if self.like.is_none() && why != Impossible::NoPuzzle || why.is_bad_request() {
            return failure;
        }
        console.remark(&console.describe(&failure));
        Failure::Silent(ExitStatus::BadMap)
    }
}

fn size(text: &str) -> Result<Size, &'static str> {
    Size::parse(text).ok_or("write columns and rows as in 28x31, from 11x11 to 1024x1024")
}
