//! Reading the map that a subcommand is given, in the dialect that it is in.

use std::path::Path;

use super::console::{Console, Failure, Status, read};
use crate::dialect::{Dialect, InvalidDialect, Likeness};
use crate::files::{self, Choice, ConfigError, Folder, Given};
use crate::lint::{Levels, Linter};
use crate::map::Draft;
use crate::maze::Maze;
use crate::report;
use crate::text::shell_word;

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Dialect")]
pub(super) struct DialectArgs {
    /// The map's dialect: native, extended, berkeley, jpacman, pacman4console, or one of
    /// pacmaze.toml
    #[arg(long, value_name = "NAME")]
    pub dialect: Option<String>,
    /// A dialect without a name: pairs of a symbol or a range, `=`, and one of W P G . * _ D
    #[arg(long, value_name = "PAIRS", conflicts_with = "dialect", allow_hyphen_values = true)]
    #[arg(value_parser = parse_legend)]
    legend: Option<(String, Dialect)>,
    /// Which of the file's mazes, from 1
    #[arg(long, value_name = "N", value_parser = super::options::within(1..=1000))]
    maze: Option<usize>,
}

/// The pairs are kept as written, for printed commands.
fn parse_legend(pairs: &str) -> Result<(String, Dialect), InvalidDialect> {
    Ok((pairs.to_owned(), pairs.parse()?))
}

impl DialectArgs {
    pub fn choice(&self) -> Choice {
        let legend = self.legend.as_ref().map(|(_, dialect)| Given::Legend(dialect.clone()));
        Choice { dialect: legend.or(self.dialect.clone().map(Given::Name)), maze: self.maze }
    }

    /// The flags that read the same mazes again.
    pub fn words(&self) -> Vec<String> {
        let flag = |name: &str, value: &str| format!("--{name} {}", shell_word(value.as_bytes()));
        let words = [
            self.dialect.as_ref().map(|name| flag("dialect", name)),
            self.legend.as_ref().map(|(pairs, _)| flag("legend", pairs)),
            self.maze.map(|number| format!("--maze {number}")),
        ];
        words.into_iter().flatten().collect()
    }
}

impl Console {
    /// The chosen mazes of the file at `path`. There is at least one.
    pub fn drafts(
        &self,
        path: &Path,
        choice: &Choice,
        guess: Likeness,
    ) -> Result<Vec<Draft>, Failure> {
        let folder = Folder::around(Some(path)).map_err(|error| self.refuse_settings(*error))?;
        let given = choice.dialect_of(path, &folder)?;
        let drafts = choice.pick(files::interpret(read(path)?, path, given, Some(guess)).drafts)?;
        match drafts.iter().find_map(|draft| folder.misplaced_start(draft)) {
            Some(error) => Err(self.refuse_settings(error)),
            None => Ok(drafts),
        }
    }

    /// The chosen mazes of a file, or else the built-in one.
    pub fn drafts_to_play(
        &self,
        path: Option<&Path>,
        args: &DialectArgs,
    ) -> Result<Vec<Draft>, Failure> {
        let Some(path) = path else {
            return if *args == DialectArgs::default() {
                Ok(vec![Draft::built_in()])
            } else {
                Err(Failure::call("--dialect, --legend and --maze need a file", "name the map"))
            };
        };
        let drafts = self.drafts(path, &args.choice(), Likeness::Close)?;
        if let Some(remark) = report::picked_starts(&drafts[0]) {
            self.remark(&format!("note: {remark}"));
        }
        Ok(drafts)
    }

    /// Shows a draft's errors, if it has any, as the reason for ending.
    pub fn playable(&self, path: Option<&Path>, draft: &Draft) -> Result<Maze, Failure> {
        Maze::new(draft).map_err(|_| {
            let path = path.unwrap_or(Path::new("-"));
            // Checked again, so that the commands in the help name the file.
            let errors = Linter::new(Levels::errors_only()).for_file(path).check(draft).diagnostics;
            self.refuse(path, draft.text(), errors, Status::BadMap)
        })
    }

    pub fn refuse_settings(&self, error: ConfigError) -> Failure {
        self.refuse(&error.path, &error.text, vec![error.diagnostic], Status::BadCall)
    }
}
