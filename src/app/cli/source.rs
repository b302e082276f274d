//! Reading the map that a subcommand is given, in the dialect that it is in.

use std::path::Path;

use super::console::{Console, ExitStatus, Failure, read};
use crate::app::files::{self, Choice, Given, Settings, SettingsError};
use crate::design::convert::Converted;
use crate::export;
use crate::game::maze::Maze;
use crate::map::dialect::{Dialect, InvalidDialect, Likeness, MOST_MAZES};
use crate::map::draft::{Draft, Obstacle};
use crate::support::text::shell_word;

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Dialect")]
pub(super) struct DialectArgs {
    /// The map's dialect: native, extended, berkeley, jpacman, pacman4console, or one of
    /// pacmaze.toml
    #[arg(long, value_name = "NAME")]
    pub dialect: Option<String>,
    /// What the map's symbols mean, as in '#=W,o=*,1-9=W'; the tiles are W P G . * _ D
    #[arg(long, value_name = "PAIRS", conflicts_with = "dialect", allow_hyphen_values = true)]
    #[arg(value_parser = parse_legend)]
    legend: Option<(String, Dialect)>,
    /// Which of the file's mazes, from 1
    #[arg(long, value_name = "N", value_parser = super::options::within(1..=MOST_MAZES))]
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
    pub fn settings(&self, path: &Path) -> Result<Settings, Failure> {
        Settings::around(Some(path)).map_err(|error| self.refuse_settings(*error))
    }

    /// The settings for the current folder.
    pub fn settings_here(&self) -> Result<Settings, Failure> {
        Settings::around(None).map_err(|error| self.refuse_settings(*error))
    }

    /// The chosen mazes of the file at `path`. There is at least one. With no dialect given, a
    /// built-in one is taken if the file has the `least_likeness` to it.
    pub fn drafts(
        &self,
        path: &Path,
        settings: &Settings,
        choice: &Choice,
        least_likeness: Likeness,
    ) -> Result<Vec<Draft>, Failure> {
        let given = choice.dialect_of(path, settings)?;
        let drafts = choice.pick(self.mazes_of(read(path)?, path, given, least_likeness)?)?;
        if drafts.len() == MOST_MAZES {
            self.remark("note: at most 1,000 mazes of a file are read");
        }
        match drafts.iter().find_map(|draft| settings.misplaced_start(draft)) {
            Some(error) => Err(self.refuse_settings(error)),
            None => Ok(drafts),
        }
    }

    /// The mazes of `file`. It may also be a Tiled map or, with no dialect `given`, another export.
    pub fn mazes_of(
        &self,
        file: Draft,
        path: &Path,
        given: Option<Dialect>,
        least_likeness: Likeness,
    ) -> Result<Vec<Draft>, Failure> {
        let read_linked = |name: &str| read_beside(path, name);
        let Some(imported) = export::read(&file, given.as_ref(), &read_linked) else {
            return Ok(files::interpret(file, path, given, Some(least_likeness)).drafts);
        };
        let Converted { draft, remarks } = imported
            .map_err(|fault| self.refuse(path, file.text(), vec![*fault], ExitStatus::BadMap))?;
        self.notes(remarks);
        if Maze::new(&draft).is_err() {
            self.remark(
                "note: to show its problems, the map is printed as text, with a line for each row",
            );
        }
        Ok(vec![draft])
    }

    /// The maze to play. If the draft has errors, this prints them and fails.
    pub fn playable(&self, path: Option<&Path>, draft: &Draft) -> Result<Maze, Failure> {
        Maze::new(draft).map_err(|invalid| {
            let path = path.unwrap_or(Path::new("-"));
            self.refuse(path, draft.text(), invalid.errors().to_vec(), ExitStatus::BadMap)
        })
    }

    pub fn refuse_settings(&self, error: SettingsError) -> Failure {
        self.refuse(&error.path, &error.text, vec![error.diagnostic], ExitStatus::BadCall)
    }
}

/// The text of a file to which the map at `map` refers, such as a tileset, or the reason why it
/// cannot be read.
fn read_beside(map: &Path, name: &str) -> Result<String, String> {
    let path = map.parent().unwrap_or(Path::new("")).join(name);
    // Reading could block forever on a pipe, a device, or a system file that reports size 0.
    let metadata = path.metadata().map_err(|error| files::cause(&error))?;
    if !metadata.is_file() {
        return Err("it is not a regular file".into());
    }
    if metadata.len() == 0 {
        return Err("it is empty".into());
    }
    let file = files::read_map(&path).map_err(|error| files::cause(&error))?;
    if file.obstacle() == Some(Obstacle::TooManyBytes) {
        return Err("it is larger than 8 MiB".into());
    }
    Ok(file.text().to_owned())
}
