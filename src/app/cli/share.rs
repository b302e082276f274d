//! `pacmaze share`: a web page that plays some maps.

use std::path::PathBuf;

use super::lineup::Lineup;
use super::output::OutputArgs;
use super::repeat::Repeat;
use super::rule_args::RuleArgs;
use super::set::Set;
use super::source::DialectArgs;
use super::{CommandResult, Console, ExitStatus, Failure};
use crate::app::files::{self, OutputFormat};
use crate::export::page::Page;
use crate::support::text::{count, thousands, visible_path};

#[derive(clap::Args)]
#[command(mut_arg("output", |output| output.required(true).help("The page to write, or `-`")))]
#[command(mut_arg("force", |force| force.help("Replace a page that pacmaze wrote before")))]
#[command(mut_args(crate::app::cli::rule_args::without_looks))]
#[command(after_help = "Examples:
  pacmaze share level1.txt -o game.html
  pacmaze share levels --rules classic --title 'My mazes' -o game.html")]
pub(super) struct Args {
    /// Maps or folders of them, one for each level [default: the built-in maze]
    files: Vec<PathBuf>,
    /// The game's name in the page [default: the name of the file or folder]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    source: DialectArgs,
}

pub(super) fn run(args: &Args, console: &Console) -> CommandResult {
    if let Some(path) = args.output.path() {
        OutputFormat::Page.require_fitting_name(path)?;
    }
    let mut set = Set::read(&args.files, &args.source, &args.rules, console)?;
    for level in &set.levels {
        set.status = set
            .status
            .max(level.playable(console).map_or(ExitStatus::BadMap, |_| ExitStatus::Fine));
    }
    if set.status != ExitStatus::Fine {
        console.remark("No page was written, since it would lack a level.");
        return Err(Failure::Silent(set.status));
    }
    let Lineup { levels, names, settings } = Lineup::of(&mut set, &args.rules, console)?;
    let page = Page { title: &args.title(), levels: &levels, names: &names }.write();
    args.output.write_page(&page, console)?;
    if let Some(path) = args.output.path() {
        let (name, size) = (visible_path(path), thousands(page.len().div_ceil(1000)));
        let repeat = Repeat { files: &args.files, source: &args.source, settings: &settings };
        console.remark(&format!(
            "Wrote {name}: {}, {size} KB. Save the run codes that come back in a file, and run:\n\
             {} --runs FILE",
            count(levels.len(), "map"),
            repeat.without_moves("playtest", &levels)
        ));
    }
    Ok(ExitStatus::Fine)
}

impl Args {
    fn title(&self) -> String {
        let named = match &self.files[..] {
            [one] => Some(one.as_path()),
            _ => self.output.path(),
        };
        self.title.clone().or(named.map(files::title_of)).unwrap_or("pacmaze".into())
    }
}
