//! `pacmaze generate`: a new maze, from nothing or like another.

use std::path::{Path, PathBuf};

use super::maze_output::MazeOutputArgs;
use super::options::area;
use super::output_format::OutputFormat;
use super::source::DialectArgs;
use super::{CommandResult, Console, ExitStatus, Failure};
use crate::design::convert::Converted;
use crate::design::generate::{Impossible, Order, Source};
use crate::design::redraw::{Redraw, Scope};
use crate::lint::Requirements;
use crate::map::dialect::{Dialect, Likeness};
use crate::map::draft::Draft;
use crate::map::grid::{Rect, Size};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  pacmaze generate -o level1.txt
  pacmaze generate --size 41x25 --seed 7 --tunnels 2
  pacmaze generate --like src/levels.py -o src/levels.py --append
  pacmaze generate --like logo.txt --keep 4:5-9:24 -o level2.txt")]
pub(super) struct Args {
    /// Columns and rows, from 11x11 to 1024x1024 [default: as required, or 28x31]
    #[arg(long, value_name = "WxH", value_parser = size, conflicts_with = "like")]
    size: Option<Size>,
    /// The same seed gives the same maze [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many tunnels join the left edge to the right
    #[arg(long, value_name = "N", default_value_t = 1, conflicts_with = "like")]
    tunnels: usize,
    /// Make a maze that the same game can load, with this one's outline, house, tunnels and starts
    #[arg(long, value_name = "FILE")]
    like: Option<PathBuf>,
    /// With --like: keep these cells too, given as ROW:COLUMN-ROW:COLUMN
    #[arg(long, value_name = "AREA", requires = "like", value_parser = area)]
    keep: Vec<Rect>,
    /// With --like: redraw only these cells
    #[arg(long, value_name = "AREA", requires = "like", value_parser = area)]
    only: Vec<Rect>,
    #[command(flatten)]
    output: MazeOutputArgs,
    #[command(flatten)]
    source: DialectArgs,
}

pub(super) fn run(args: &Args, console: &Console) -> CommandResult {
    let original = args.like.as_deref().map(|path| original(path, args, console)).transpose()?;
    let dialect = dialect(args, original.as_ref(), console)?;
    args.output.file.require_fitting_name(&OutputFormat::Map(dialect.clone()), console)?;
    let destination = args.output.destination(&dialect, &dialect)?;
    let source = source(args, original.as_ref(), &dialect, console)?;
    let seed = args.seed.unwrap_or_else(crate::app::seed::fresh);
    let maze: Converted = source.make(seed).map_err(|why| args.refusal(why, console))?;
    args.output.write_map(maze, &dialect, &destination, console)?;
    if args.seed.is_none() {
        console.remark(&format!("--seed {seed} gives this maze again"));
    }
    Ok(ExitStatus::Fine)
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
fn dialect(args: &Args, original: Option<&Draft>, console: &Console) -> Result<Dialect, Failure> {
    let (choice, path) = (args.source.choice(), args.output.file.path().unwrap_or(Path::new("-")));
    let of_file = args.output.dialect(console)?;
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
    original: Option<&Draft>,
    dialect: &Dialect,
    console: &Console,
) -> Result<Source, Failure> {
    let requirements = match args.output.file.path().or(args.like.as_deref()) {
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
        if self.like.is_none() || why.is_bad_request() {
            return failure;
        }
        console.remark(&console.describe(&failure));
        Failure::Silent(ExitStatus::BadMap)
    }
}

fn size(text: &str) -> Result<Size, &'static str> {
    Size::parse(text).ok_or("write columns and rows as in 28x31, from 11x11 to 1024x1024")
}
