//! Reading the map that a subcommand is given, in the dialect that it is in.

use std::path::Path;

use super::console::{Console, Failure, Status, read};
use crate::convert::Converted;
use crate::dialect::{Dialect, InvalidDialect, Likeness};
use crate::exchange;
use crate::files::{self, Choice, ConfigError, Folder, Given};
use crate::map::Draft;
use crate::maze::Maze;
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
    /// The settings for the file at `path`.
    pub fn settings(&self, path: &Path) -> Result<Folder, Failure> {
        Folder::around(Some(path)).map_err(|error| self.refuse_settings(*error))
    }

    /// The chosen mazes of the file at `path`. There is at least one. With no dialect given, a
    /// built-in one is taken if the file has the `least_likeness` to it.
    pub fn drafts(
        &self,
        path: &Path,
        folder: &Folder,
        choice: &Choice,
        least_likeness: Likeness,
    ) -> Result<Vec<Draft>, Failure> {
        let given = choice.dialect_of(path, folder)?;
        let drafts = choice.pick(self.mazes_of(read(path)?, path, given, least_likeness)?)?;
        match drafts.iter().find_map(|draft| folder.misplaced_start(draft)) {
            Some(error) => Err(self.refuse_settings(error)),
            None => Ok(drafts),
        }
    }

    /// Unless a dialect is `given`, `file` may also be one that `convert` wrote for an engine.
    pub fn mazes_of(
        &self,
        file: Draft,
        path: &Path,
        given: Option<Dialect>,
        least_likeness: Likeness,
    ) -> Result<Vec<Draft>, Failure> {
        let imported = if given.is_none() { exchange::read(&file) } else { None };
        let Some(imported) = imported else {
            return Ok(files::interpret(file, path, given, Some(least_likeness)).drafts);
        };
        let Converted { draft, remarks } = imported
            .map_err(|fault| self.refuse(path, file.text(), vec![*fault], Status::BadMap))?;
        for remark in &remarks {
            self.remark(&format!("note: {remark}"));
        }
        if Maze::new(&draft).is_err() {
            self.remark("note: faults are shown in its tiles' letters, with a line for each row");
        }
        Ok(vec![draft])
    }

    /// Shows a draft's errors, if it has any, as the reason for ending.
    pub fn playable(&self, path: Option<&Path>, draft: &Draft) -> Result<Maze, Failure> {
        Maze::new(draft).map_err(|invalid| {
            let path = path.unwrap_or(Path::new("-"));
            self.refuse(path, draft.text(), invalid.errors().to_vec(), Status::BadMap)
        })
    }

    pub fn refuse_settings(&self, error: ConfigError) -> Failure {
        self.refuse(&error.path, &error.text, vec![error.diagnostic], Status::BadCall)
    }
}
