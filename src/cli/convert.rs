use std::io::IsTerminal;
use std::path::PathBuf;

use super::output::{Format, OutputArgs};
use super::source::DialectArgs;
use super::{Console, Failure, Outcome, Status};
use crate::convert::{self, Converted};
use crate::dialect::{Dialect, Likeness};
use crate::exchange::Exchange;
use crate::files::{self, Folder, Given};
use crate::map::Draft;
use crate::maze::Maze;
use crate::picture::{self, Picture};

/// Convert between dialects, and to Tiled, JSON, CSV and pictures
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pacmaze convert classic.lay -o level1.txt
  pacmaze convert level1.txt -o level1.png
  pacmaze convert level1.txt -o level1.tmx
  pacmaze convert level1.txt --to jpacman
  pacmaze convert drawing.txt --legend '#=W,o=*,-=_'")]
pub(super) struct Args {
    /// The map, or `-` for standard input
    file: PathBuf,
    /// Its dialect, as with --dialect
    #[arg(long, value_name = "NAME", conflicts_with_all = ["dialect", "legend"])]
    from: Option<String>,
    /// A dialect, json, csv, tmx, tmj, svg or png [default: by the output's name, else native]
    #[arg(long, value_name = "FORMAT")]
    to: Option<String>,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    source: DialectArgs,
}

pub(super) fn run(args: &Args, console: &Console) -> Outcome {
    let format = format(args, console)?;
    args.output.require_fitting_name(&format, console)?;
    let is_png = matches!(format, Format::Picture(Picture::Png));
    if is_png && args.output.path().is_none() && std::io::stdout().is_terminal() {
        let help = "name a file with -o, or redirect the output";
        return Err(Failure::call("a PNG is not for a terminal", help));
    }
    let mut choice = args.source.choice();
    choice.dialect = args.from.clone().map(Given::Name).or(choice.dialect);
    let folder = console.settings(&args.file)?;
    let source = console.drafts(&args.file, &folder, &choice, Likeness::Rough)?.swap_remove(0);
    let maze = || playable(&source, args, console);
    match format {
        Format::Map(dialect) => return write_map(&source, &dialect, args, console),
        Format::Exchange(format) => write_for_engine(&maze()?, format, args, console)?,
        Format::Picture(format) => args.output.write(&picture::draw(&maze()?, format), console)?,
    }
    Ok(Status::Fine)
}

fn format(args: &Args, console: &Console) -> Result<Format, Failure> {
    let output = args.output.path();
    let settings = |path| Folder::around(path).map_err(|error| console.refuse_settings(*error));
    if let Some(name) = &args.to {
        let named = |path| Ok::<_, Failure>(files::named(name, &settings(path)?)?);
        let dialect = || named(output).or_else(|_| named(Some(&args.file))).map(Format::Map);
        return Format::named(name).map_or_else(dialect, Ok);
    }
    let by_name =
        args.output.dialect(console)?.map(Format::Map).or(output.and_then(Format::of_name));
    Ok(by_name.unwrap_or_else(|| Format::Map(Dialect::native())))
}

fn write_map(source: &Draft, dialect: &Dialect, args: &Args, console: &Console) -> Outcome {
    let draft = args.output.write_map(converted(source, dialect, args, console)?, console)?;
    if Maze::new(&draft).is_err() {
        console
            .remark("note: the map was written, but is unfinished; `pacmaze edit` can finish it");
        console.playable(Some(args.output.path().unwrap_or(&args.file)), &draft)?;
    }
    Ok(Status::Fine)
}

fn write_for_engine(
    maze: &Maze,
    format: Exchange,
    args: &Args,
    console: &Console,
) -> Result<(), Failure> {
    args.output.write(format.write(maze).as_bytes(), console)?;
    if let Some(loss) = format.loss(maze) {
        console.remark(&format!("note: {loss}"));
    }
    if format.needs_tileset() { args.output.write_tileset(console) } else { Ok(()) }
}

/// A map that its own game forgives its faults is drawn as that game would load it.
fn playable(source: &Draft, args: &Args, console: &Console) -> Result<Maze, Failure> {
    if let Ok(maze) = Maze::new(source) {
        return Ok(maze);
    }
    let mended = converted(source, &Dialect::extended(), args, console)?.draft;
    Maze::new(&mended).or_else(|_| console.playable(Some(&args.file), source))
}

fn converted(
    source: &Draft,
    to: &Dialect,
    args: &Args,
    console: &Console,
) -> Result<Converted, Failure> {
    if source.obstacle().is_some() {
        console.playable(Some(&args.file), source)?;
    }
    let refuse = |faults| console.refuse(&args.file, source.text(), faults, Status::BadMap);
    convert::convert(source, to).map_err(refuse)
}
