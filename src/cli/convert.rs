use std::io::IsTerminal;
use std::path::PathBuf;

use super::output::OutputArgs;
use super::source::DialectArgs;
use super::{Console, Failure, Outcome, Status};
use crate::convert::{self, Converted};
use crate::dialect::{Dialect, Likeness};
use crate::files::{self, Folder, Given};
use crate::map::Draft;
use crate::picture::{self, Picture};

/// Convert between dialects, and to JSON and pictures
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pacmaze convert classic.lay -o level1.txt
  pacmaze convert level1.txt -o level1.png
  pacmaze convert level1.txt --to jpacman
  pacmaze convert drawing.txt --legend '#=W,o=*,-=_'")]
pub(super) struct Args {
    /// The map, or `-` for standard input
    file: PathBuf,
    /// Its dialect, as with --dialect
    #[arg(long, value_name = "NAME", conflicts_with_all = ["dialect", "legend"])]
    from: Option<String>,
    /// A dialect, json, svg or png [default: by the output's name, else native]
    #[arg(long, value_name = "FORMAT")]
    to: Option<String>,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    source: DialectArgs,
}

enum Format {
    Map(Dialect),
    Json,
    Picture(Picture),
}

pub(super) fn run(args: &Args, console: &Console) -> Outcome {
    let format = format(args, console)?;
    let is_png = matches!(format, Format::Picture(Picture::Png));
    if is_png && args.output.path().is_none() && std::io::stdout().is_terminal() {
        let help = "name a file with -o, or redirect the output";
        return Err(Failure::call("a PNG is not for a terminal", help));
    }
    let mut choice = args.source.choice();
    choice.dialect = args.from.clone().map(Given::Name).or(choice.dialect);
    let source = console.drafts(&args.file, &choice, Likeness::Rough)?.swap_remove(0);
    let maze = || playable(&source, args, console);
    match format {
        Format::Map(dialect) => return write_map(&source, &dialect, args, console),
        Format::Json => args.output.write(convert::to_json(&maze()?).as_bytes(), console)?,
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
    let extension = output.and_then(|path| path.extension()).unwrap_or_default();
    let by_extension = Format::named(&extension.to_string_lossy().to_lowercase());
    match args.output.dialect(console)?.map(Format::Map).or(by_extension) {
        Some(format) => Ok(format),
        None => args.output.require_map_name().map(|()| Format::Map(Dialect::native())),
    }
}

fn write_map(source: &Draft, dialect: &Dialect, args: &Args, console: &Console) -> Outcome {
    let draft = args.output.write_map(converted(source, dialect, args, console)?, console)?;
    if crate::Maze::new(&draft).is_err() {
        console
            .remark("note: the map was written, but is unfinished; `pacmaze edit` can finish it");
        console.playable(Some(args.output.path().unwrap_or(&args.file)), &draft)?;
    }
    Ok(Status::Fine)
}

/// A map that its own game forgives its faults is drawn as that game would load it.
fn playable(source: &Draft, args: &Args, console: &Console) -> Result<crate::Maze, Failure> {
    if let Ok(maze) = crate::Maze::new(source) {
        return Ok(maze);
    }
    let mended = converted(source, &Dialect::extended(), args, console)?.draft;
    crate::Maze::new(&mended).or_else(|_| console.playable(Some(&args.file), source))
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

impl Format {
    fn named(name: &str) -> Option<Self> {
        match name {
            "json" => Some(Self::Json),
            "svg" => Some(Self::Picture(Picture::Svg)),
            "png" => Some(Self::Picture(Picture::Png)),
            _ => None,
        }
    }
}
