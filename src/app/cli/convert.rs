use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use super::console::display_name;
use super::maze_output::MazeOutputArgs;
use super::source::DialectArgs;
use super::{CommandResult, Console, ExitStatus, Failure};
use crate::app::files::{self, Given, OutputFormat, Settings};
use crate::design::convert::{self, Converted, Slot};
use crate::export::page::Page;
use crate::export::picture::{self, Picture};
use crate::game::engine::LevelSetup;
use crate::game::maze::Maze;
use crate::lint::LevelChoices;
use crate::map::dialect::{Dialect, Likeness};
use crate::map::draft::Draft;
use crate::support::text::{count, visible};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  pacmaze convert classic.lay -o level1.txt
  pacmaze convert level1.txt -o level1.png
  pacmaze convert level1.txt -o level1.tmx
  pacmaze convert level1.txt --to jpacman
  pacmaze convert level1.txt -o src/levels.py --into 2
  pacmaze convert level1.txt -o src/levels.py --append
  pacmaze convert drawing.txt --legend '#=W,o=*,-=_'")]
pub(super) struct Args {
    /// The map, or `-` for standard input
    file: PathBuf,
    /// The map's dialect; the same as --dialect
    #[arg(long, value_name = "NAME", conflicts_with_all = ["dialect", "legend"])]
    from: Option<String>,
    /// A dialect, json, csv, tmx, tmj, svg, png or html [default: the one that the output's name
    /// implies, or else native]
    #[arg(long, value_name = "FORMAT")]
    to: Option<String>,
    #[command(flatten)]
    output: MazeOutputArgs,
    #[command(flatten)]
    source: DialectArgs,
}

pub(super) fn run(args: &Args, console: &Console) -> CommandResult {
    let format = format(args, console)?;
    args.output.file.require_fitting_name(&format, console)?;
    let is_png = matches!(format, OutputFormat::Picture(Picture::Png));
    if is_png && args.output.file.path().is_none() && std::io::stdout().is_terminal() {
        let help = "name a file with -o, or redirect the output";
        return Err(Failure::call("a PNG cannot be printed to a terminal", help));
    }
    let mut choice = args.source.choice();
    choice.dialect = args.from.clone().map(Given::Name).or(choice.dialect);
    let settings = console.settings(&args.file)?;
    let source = console.drafts(&args.file, &settings, &choice, Likeness::Rough)?.swap_remove(0);
    let is_copy = is_copy(&source, &format, args);
    let mazes = source.number().of;
    if mazes > 1 && choice.maze.is_none() && !is_copy {
        let name = visible(&display_name(&args.file));
        let mazes = count(mazes, "maze");
        console.remark(&format!("note: took the first of {mazes} in {name}; --maze N picks one"));
    }
    match format {
        OutputFormat::Map(dialect) => {
            let destination = args.output.destination(&dialect, source.dialect())?;
            let mut maze = converted(&source, &dialect, &destination.slot, args, console)?;
            if !is_copy && maze.draft.is_among_other_text() {
                maze.draft = maze.draft.alone();
            }
            let draft = args.output.write_map(maze, source.dialect(), &destination, console)?;
            if let Some(path) = args.output.file.path() {
                let unmet =
                    console.settings(path)?.linter(path, &LevelChoices::default()).unmet(&draft);
                console.notes(
                    unmet.iter().map(|fault| format!("lint will fail, since {}", fault.message())),
                );
            }
            require_finished(&draft, args, console)?;
        }
        OutputFormat::Exchange(format) => {
            let maze = playable(&source, args, console)?;
            args.output.write_export(&maze, format, console)?;
            console.notes(format.losses(&maze));
            if format.needs_tileset() {
                args.output.file.write_tileset(console)?;
            }
            console.notes(convert::merged_symbols(&source, |_| true));
        }
        OutputFormat::Picture(format) => {
            let maze = playable(&source, args, console)?;
            args.output.whole_file()?.write_picture(&picture::draw(&maze, format), console)?;
        }
        OutputFormat::Page => {
            let (maze, rules) = (playable(&source, args, console)?, settings.rules(&args.file));
            let level = LevelSetup { maze, setup: rules.setup()?, seed: rules.seed };
            let title = files::title_of(&args.file);
            let page =
                Page { title: &title, levels: &[level], names: std::slice::from_ref(&title) };
            args.output.whole_file()?.write_page(&page.write(), console)?;
        }
    }
    Ok(ExitStatus::Fine)
}

/// The format that `--to` names, or else the one that the output's file name implies.
fn format(args: &Args, console: &Console) -> Result<OutputFormat, Failure> {
    if let Some(name) = &args.to {
        return named_format(name, args, console);
    }
    if let Some(dialect) = args.output.dialect(console)? {
        return Ok(OutputFormat::Map(dialect));
    }
    // A page of the user's own may hold a maze to replace.
    let by_extension = args.output.file.path().and_then(OutputFormat::of_name);
    let by_extension =
        by_extension.filter(|it| *it != OutputFormat::Page || !args.output.is_partial());
    Ok(by_extension.unwrap_or_else(|| OutputFormat::Map(Dialect::native())))
}

/// A dialect is looked for in the settings around the output, and then in those around the source.
fn named_format(name: &str, args: &Args, console: &Console) -> Result<OutputFormat, Failure> {
    if let Some(format) = OutputFormat::named(name) {
        return Ok(format);
    }
    let dialect_around = |path| -> Result<Dialect, Failure> {
        let settings = Settings::around(path).map_err(|error| console.refuse_settings(*error))?;
        Ok(files::named(name, &settings)?)
    };
    let dialect =
        dialect_around(args.output.file.path()).or_else(|_| dialect_around(Some(&args.file)))?;
    Ok(OutputFormat::Map(dialect))
}

/// Whether the whole file is copied, with its code and its other mazes. That needs the same
/// dialect, no `--maze` that picks one of several, and standard output or a new file with the same
/// extension.
fn is_copy(source: &Draft, format: &OutputFormat, args: &Args) -> bool {
    let is_picked = source.number().of > 1 && args.source.choice().maze.is_some();
    let is_new_of_its_kind =
        |output: &Path| !output.is_file() && output.extension() == args.file.extension();
    *format == OutputFormat::Map(source.dialect().clone())
        && !is_picked
        && args.output.file.path().is_none_or(is_new_of_its_kind)
}

fn require_finished(draft: &Draft, args: &Args, console: &Console) -> Result<(), Failure> {
    if Maze::new(draft).is_err() {
        let note = "note: the map was written, but is unfinished; `pacmaze edit` can finish it";
        console.remark(note);
        // This shows the errors, and fails.
        console.playable(Some(args.output.file.path().unwrap_or(&args.file)), draft)?;
    }
    Ok(())
}

/// If a map has faults that its own game tolerates, returns the maze as that game would load it.
fn playable(source: &Draft, args: &Args, console: &Console) -> Result<Maze, Failure> {
    if let Ok(maze) = Maze::new(source) {
        return Ok(maze);
    }
    let mended = converted(source, &Dialect::extended(), &Slot::WholeFile, args, console)?.draft;
    Maze::new(&mended).or_else(|_| console.playable(Some(&args.file), source))
}

fn converted(
    source: &Draft,
    to: &Dialect,
    slot: &Slot,
    args: &Args,
    console: &Console,
) -> Result<Converted, Failure> {
    if source.obstacle().is_some() {
        console.playable(Some(&args.file), source)?;
    }
    let refuse = |faults| console.refuse(&args.file, source.text(), faults, ExitStatus::BadMap);
    convert::convert_for(slot, source, to).map_err(refuse)
}
