use std::path::{Path, PathBuf};

use super::options::LevelArgs;
use super::rule_args::RuleArgs;
use super::source::DialectArgs;
use super::terminal::{Stdin, require_terminal};
use super::{CommandResult, Console, ExitStatus, Failure};
use crate::app::files;
use crate::app::tui::{self, EditError, EditOptions, PlayerLook};
use crate::app::workspace::OpenError;
use crate::support::text::{nearest, shell_path};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  pacmaze edit level1.txt
  pacmaze edit level1.txt --pedantic --rules arcade")]
pub(super) struct Args {
    /// The map, which need not exist yet, or FILE:LINE:COLUMN [default: a copy of the built-in
    /// maze]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub levels: LevelArgs,
    #[command(flatten)]
    pub rules: RuleArgs,
    #[command(flatten)]
    pub source: DialectArgs,
}

/// Runs `pacmaze FILE`. The file must exist, since an unknown word is probably a mistyped command.
pub(super) fn run_bare(args: Args, cli: &clap::Command, console: &Console) -> CommandResult {
    if let Some(word) = args.file.as_ref().filter(|file| !exists(&file_and_place(file).0)) {
        let typed = word.to_string_lossy();
        let commands =
            cli.get_subcommands().flat_map(|command| command.get_name_and_visible_aliases());
        let guess = nearest(&typed, commands)
            .filter(|_| !typed.contains(['.', '/']))
            .map_or(String::new(), |command| format!("did you mean `pacmaze {command}`? "));
        let help = format!("{guess}`pacmaze edit {}` starts a new map", shell_path(word));
        return Err(Failure::call(format!("`{typed}` is neither a command nor a file"), help));
    }
    run(args, console)
}

pub(super) fn run(args: Args, console: &Console) -> CommandResult {
    if args.file.as_ref().is_some_and(|file| file == "-") {
        return Err(Failure::call(
            "the editor cannot read standard input",
            "save the map to a file first, or paste it into the editor",
        ));
    }
    let (file, place) = args.file.as_deref().map(file_and_place).unzip();
    // The editor reads and watches the settings itself. Here they only serve to check the flags.
    let path = file.as_deref().unwrap_or(Path::new("untitled.txt"));
    args.rules.over(console.settings(path)?.rules(path))?;
    let options = EditOptions {
        path: file,
        place: place.flatten(),
        choice: args.source.choice(),
        levels: args.levels.settings(),
        rules: args.rules.options(),
        player: PlayerLook { id: args.rules.player, hue: args.rules.pacman_color },
    };
    let outcome = tui::edit(options, || require_terminal(Stdin::Keys), console.out().appearance);
    let (ending, kept_work) = outcome.map_err(|error| failure(error, console))?;
    let status = console.ended(ending);
    if let Some(kept) = kept_work {
        let file = kept.0.map(|file| format!(" {}", shell_path(&file)));
        console.remark(&format!(
            "Your unsaved work is kept: `pacmaze edit{}` offers to recover it.",
            file.unwrap_or_default()
        ));
    }
    Ok(status)
}

fn failure(error: EditError, console: &Console) -> Failure {
    let no_screen = "in a script, use `pacmaze lint` or `pacmaze play --moves`";
    match error {
        EditError::Terminal(error) => Failure::call(files::cause(&error), no_screen),
        EditError::Open(error) => match error {
            OpenError::NotAMap(path, text, fault) => {
                console.refuse(&path, &text, vec![*fault], ExitStatus::BadMap)
            }
            OpenError::Settings(error) => console.refuse_settings(*error),
            OpenError::Choice(bad) => bad.into(),
            OpenError::Unreadable(path, error) => Failure::unreadable(&path, &error),
            OpenError::Unknown(_) => Failure::call(error.summary(), no_screen),
        },
    }
}

/// Splits `a.txt:3:4` into a file, a line and a column, unless a file has exactly that name.
fn file_and_place(argument: &Path) -> (PathBuf, Option<(usize, usize)>) {
    fn numbered(text: &str) -> Option<(&str, usize)> {
        let (rest, number) = text.rsplit_once(':').filter(|(rest, _)| !rest.is_empty())?;
        Some((rest, number.parse().ok()?))
    }
    let text = argument.to_str().filter(|_| !exists(argument));
    match text.and_then(|text| numbered(text.strip_suffix(':').unwrap_or(text))) {
        None => (argument.to_owned(), None),
        Some((rest, last)) => match numbered(rest) {
            Some((file, line)) => (file.into(), Some((line, last))),
            None => (rest.into(), Some((last, 1))),
        },
    }
}

fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}
