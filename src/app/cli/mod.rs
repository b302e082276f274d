//! The command line, with one file for each subcommand.
//!
//! clap parses the arguments into a [`Cli`], and [`run_program`] calls the `run` function of the
//! chosen [`Command`]. That function prints through the [`Console`], and returns an [`ExitStatus`]
//! or a [`Failure`]. Shared groups of flags are [`LevelArgs`], [`RuleArgs`], [`DialectArgs`] and
//! [`OutputArgs`](output::OutputArgs). A [`Set`](set::Set) holds the maps to play, and
//! [`Waiting`](waiting::Waiting) shows the progress of long work.

mod animation;
mod completions;
mod console;
mod convert;
mod detect;
mod diff;
mod edit;
mod explain;
mod generate;
mod lineup;
mod lint;
mod maze_output;
mod options;
mod output;
mod output_format;
mod play;
mod playtest;
mod repeat;
mod rule_args;
mod rules;
mod runs;
mod set;
mod share;
mod solve;
mod source;
mod suggest;
mod terminal;
mod waiting;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{ColorChoice, CommandFactory, FromArgMatches, Parser, Subcommand};

use console::{CommandResult, Console, ExitStatus, Failure};
use options::LevelArgs;
use rule_args::RuleArgs;
use source::DialectArgs;

/// Draw, lint and test-play Pac-Man maps
#[derive(Parser)]
#[command(name = "pacmaze", version, after_help = EXAMPLES, override_usage = USAGE)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// A map to edit; without one, a copy of the built-in maze
    file: Option<PathBuf>,
    /// When to use colour; `auto` follows the terminal and NO_COLOR
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto", display_order = 100)]
    #[arg(help_heading = "Display")]
    color: ColorChoice,
    /// Draw with ASCII only (the default outside a UTF-8 locale)
    #[arg(long, global = true, display_order = 100, help_heading = "Display")]
    ascii: bool,
    #[command(flatten)]
    levels: LevelArgs,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    source: DialectArgs,
}

const USAGE: &str = "pacmaze [FILE]\n       pacmaze <COMMAND> [OPTIONS]";
const EXAMPLES: &str = "Examples:
  pacmaze                   Edit a copy of the built-in maze
  pacmaze edit level1.txt   Edit a map, or start a new one
  pacmaze lint maps         Check every map in a folder
  pacmaze play level1.txt   Play a map

Exit status: 0 on success, 1 if the map has problems, 2 on a usage or file error.";

// clap builds the arguments of only the subcommand that is called, which saves start-up time. So a
// subcommand's summary and aliases must be declared here, and not on its `Args`.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Edit a map, with the checks running as you draw
    Edit(edit::Args),
    /// Check maps for problems, and fix them
    #[command(visible_alias = "check")]
    Lint(lint::Args),
    /// Say what a check finds and why it matters
    Explain(explain::Args),
    /// Play a map or a set of levels, in the terminal or from a list of moves
    Play(play::Args),
    /// Find out how hard a map is, where players die, and whether it can be won
    Playtest(playtest::Args),
    /// Find the shortest win, or prove that there is none
    Solve(solve::Args),
    /// Find small changes that make a map harder, easier or longer
    Suggest(suggest::Args),
    /// Write a web page in which anyone can play a map or a set of levels
    Share(share::Args),
    /// List the rule sets, or print one to make your own from
    Rules(rules::Args),
    /// Show what changed between two versions of a map
    Diff(diff::Args),
    /// Make a maze: like another, of a given difficulty, or as a puzzle
    Generate(generate::Args),
    /// Convert between dialects, and to Tiled, JSON, CSV and pictures
    Convert(convert::Args),
    /// Find the mazes in any text file, and guess their legend
    Detect(detect::Args),
    /// Print a completion script for a shell
    Completions(completions::Args),
}

/// The `pacmaze` program. Public only so that the binary can call it.
#[doc(hidden)]
pub fn run_program() -> ExitCode {
    let cli = match parse() {
        Ok(cli) => cli,
        Err(error) => return console::usage(error),
    };
    let console = Console::new(cli.color, cli.ascii);
    let has_bare_arguments = cli.file.is_some()
        || cli.levels != LevelArgs::default()
        || cli.rules != RuleArgs::default()
        || cli.source != DialectArgs::default();
    let outcome: CommandResult = match cli.command {
        None => edit::run_bare(
            edit::Args { file: cli.file, levels: cli.levels, rules: cli.rules, source: cli.source },
            &Cli::command(),
            &console,
        ),
        Some(_) if has_bare_arguments => Err(Failure::call(
            "the command must come before any file or option",
            "write the command first, as in `pacmaze lint level1.txt`",
        )),
        Some(Command::Edit(args)) => edit::run(args, &console),
        Some(Command::Lint(args)) => lint::run(&args, &console),
        Some(Command::Explain(args)) => explain::run(&args, &console),
        Some(Command::Play(args)) => play::run(args, &console),
        Some(Command::Playtest(args)) => playtest::run(&args, &console),
        Some(Command::Solve(args)) => solve::run(&args, &console),
        Some(Command::Suggest(args)) => suggest::run(&args, &console),
        Some(Command::Share(args)) => share::run(&args, &console),
        Some(Command::Rules(args)) => rules::run(&args, &console),
        Some(Command::Diff(args)) => diff::run(&args, &console),
        Some(Command::Generate(args)) => generate::run(&args, &console),
        Some(Command::Convert(args)) => convert::run(&args, &console),
        Some(Command::Detect(args)) => detect::run(&args, &console),
        Some(Command::Completions(args)) => completions::run(&args, &Cli::command(), &console),
    };
    outcome.unwrap_or_else(|failure| console.fail(&failure)).into()
}

fn parse() -> Result<Cli, clap::Error> {
    let arguments = with_hooked_files_as_paths(std::env::args_os().collect());
    // A bare `pacmaze` takes the options of `edit`, so its own help hides them. Those are the
    // options with headings that are not global.
    let command = Cli::command().color(color_for_clap(&arguments)).mut_args(|argument| {
        let has_heading = argument.get_help_heading().is_some() && !argument.is_global_set();
        argument.hide(has_heading)
    });
    Cli::from_arg_matches(&command.try_get_matches_from(&arguments)?)
}

/// pre-commit appends the names of files to a user's own `args`, with no `--` between them. So
/// after `--only-maps`, the name of an existing file is a path even if it looks like an option.
fn with_hooked_files_as_paths(mut arguments: Vec<OsString>) -> Vec<OsString> {
    for argument in arguments.iter_mut().skip_while(|argument| *argument != "--only-maps").skip(1) {
        if argument.as_encoded_bytes().starts_with(b"-") && Path::new(argument).is_file() {
            *argument = Path::new(".").join(&argument).into();
        }
    }
    arguments
}

/// Finds `--color` by hand, because clap prints help and errors before it has parsed that flag.
fn color_for_clap(arguments: &[OsString]) -> ColorChoice {
    let asks = |when: &str| {
        arguments.windows(2).any(|pair| pair[0] == "--color" && pair[1] == when)
            || arguments.iter().any(|argument| *argument == *format!("--color={when}"))
    };
    if asks("never") {
        ColorChoice::Never
    } else if asks("always") {
        ColorChoice::Always
    } else {
        ColorChoice::Auto
    }
}

#[cfg(test)]
mod tests;
