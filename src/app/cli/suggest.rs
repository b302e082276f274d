//! `pacmaze suggest`: small changes that make a maze harder, easier or longer.

use std::path::{Path, PathBuf};

use super::console::read;
use super::options::{ResultFormat, area, within};
use super::output::unreplaceable;
use super::playtest::BotArgs;
use super::rule_args::{RuleArgs, SeededSetup};
use super::set::Set;
use super::source::DialectArgs;
use super::waiting::Waiting;
use super::{CommandResult, Console, ExitStatus, Failure};
use crate::app::{files, report};
use crate::design::convert::{Converted, Slot, put};
use crate::design::tune::{Suggestion, Trial, Wish, Workbench, suggest};
use crate::export;
use crate::map::draft::Draft;
use crate::map::grid::{Bits, Rect};
use crate::support::progress::Progress;
use crate::support::text::{count, visible_path};

#[derive(clap::Args)]
#[command(mut_args(crate::app::cli::rule_args::without_looks))]
#[command(after_help = "Examples:
  pacmaze suggest level1.txt --harder --rules arcade
  pacmaze suggest level1.txt --easier --keep 12:10-18:19 --apply 1
  pacmaze suggest puzzle.txt --longer")]
pub(super) struct Args {
    /// The map, or `-` for standard input
    file: PathBuf,
    #[command(flatten)]
    wish: WishArgs,
    /// Leave these cells alone, given as ROW:COLUMN-ROW:COLUMN
    #[arg(long, value_name = "AREA", value_parser = area)]
    keep: Vec<Rect>,
    /// Make the Kth suggested change in the file
    #[arg(long, value_name = "K", value_parser = within(1..=100))]
    apply: Option<usize>,
    #[command(flatten)]
    bot: BotArgs,
    /// How to print the suggestions
    #[arg(long, default_value = "human", help_heading = "Output")]
    format: ResultFormat,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    source: DialectArgs,
}

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
struct WishArgs {
    /// Look for changes after which the bot dies more often
    #[arg(long)]
    harder: bool,
    /// Look for changes after which the bot dies less often
    #[arg(long)]
    easier: bool,
    /// Look for changes that raise a puzzle's par
    #[arg(long)]
    longer: bool,
}

pub(super) fn run(args: &Args, console: &Console) -> CommandResult {
    let level = Set::read(std::slice::from_ref(&args.file), &args.source, &args.rules, console)?
        .only_level()?;
    let maze = level.playable(console)?;
    if args.apply.is_some() {
        require_text_file(&args.file, &level.draft)?;
    }
    let SeededSetup { setup, seed } = args.rules.over(level.rule_options())?;
    let (wish, setup) = (args.wish.chosen(), setup.for_testing());
    let trial = Trial {
        rules: setup.rules(),
        skill: args.bot.skill(),
        seed: seed.unwrap_or(0),
        games: args.bot.chosen_games(),
    };
    if let Some(area) = args.keep.iter().find(|area| !maze.size().contains(area.end())) {
        return Err(Failure::call(
            format!("the area {area} is not inside the {} maze", maze.size()),
            "",
        ));
    }
    let kept = Bits::from_cells(maze.size(), args.keep.iter().flat_map(|area| area.positions()));
    let bench = Workbench::new(&level.draft, kept.inverted(), level.requirements());

    let waiting = Waiting::begin();
    let tried = if wish == Wish::Longer { "change" } else { "game" };
    let describe =
        |progress: &Progress| format!("searching: {} tried", count(progress.done(), tried));
    let all = waiting.on(|progress| suggest(&bench, wish, &trial, progress), describe);
    let all = all.map_err(|why| Failure::call(why.to_string(), ""))?;
    let status = waiting.end(ExitStatus::Fine, console);
    console.print_or(
        status,
        match args.format {
            ResultFormat::Json => report::suggestions_json(&all, wish, &level.draft),
            ResultFormat::Human => report::suggestions(&all, wish, &trial, setup.name()),
        },
    )?;
    match args.apply {
        Some(number) if status == ExitStatus::Fine => {
            apply(&all, number, &args.file, &level.draft, console)?
        }
        None if !all.is_empty() && args.format == ResultFormat::Human => {
            console.remark("The same command with --apply K makes the Kth change in the file.");
        }
        _ => {}
    }
    Ok(status)
}

impl WishArgs {
    fn chosen(&self) -> Wish {
        match self {
            Self { harder: true, .. } => Wish::Harder,
            Self { easier: true, .. } => Wish::Easier,
            _ => Wish::Longer,
        }
    }
}

fn require_text_file(path: &Path, maze: &Draft) -> Result<(), Failure> {
    if path == "-" || !path.is_file() {
        return Err(Failure::call("--apply changes a file", "name the map's own file"));
    }
    let file = read(path)?;
    if file.text() != maze.text() || export::needs_converting(&file, Some(maze.dialect())) {
        let help = "convert it to a text map first, with `pacmaze convert`";
        return Err(unreplaceable(
            path,
            "it is an export, and --apply changes only text maps",
            help,
        ));
    }
    Ok(())
}

/// The search took a while, so this reads the file again, and refuses if the maze is not the same.
fn apply(
    all: &[Suggestion],
    number: usize,
    path: &Path,
    searched: &Draft,
    console: &Console,
) -> Result<(), Failure> {
    let Some(Suggestion { change, .. }) = all.get(number - 1) else {
        console.remark(&format!("Nothing was changed, since there is no suggestion {number}."));
        return Err(Failure::Silent(ExitStatus::BadMap));
    };
    let now = searched.counterpart_in(&read(path)?);
    if !now.has_symbols_of(searched) {
        return Err(unreplaceable(
            path,
            "the maze has changed during the search",
            "run this again",
        ));
    }
    let changed = Converted { draft: change.applied_to(&now.alone()), remarks: Vec::new() };
    let slot = if now.is_scanned() { Slot::cells_of(now) } else { Slot::WholeFile };
    let file = put(changed, searched.dialect(), &slot)
        .map_err(|misfit| unreplaceable(path, misfit, ""))?;
    files::save(path, &file.draft.to_bytes()).map_err(|error| Failure::unwritable(path, &error))?;
    console.remark(&format!("Made change {number} in {}.", visible_path(path)));
    Ok(())
}
