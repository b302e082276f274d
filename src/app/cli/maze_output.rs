//! Writing a maze for `generate` and `convert`: to a new file, or into one that exists.

use std::path::{Path, PathBuf};

use super::console::{Console, Failure};
use super::options::within;
use super::output::{ANOTHER_NAME, OutputArgs, existing, unreplaceable};
use crate::app::files;
use crate::design::convert::{Converted, NoRoom, NoSlot, Slot, describe, put};
use crate::export::{self, DataFormat};
use crate::game::maze::Maze;
use crate::map::dialect::{Dialect, Likeness, MOST_MAZES};
use crate::map::draft::Draft;
use crate::support::text::{shell_path, visible_path};

// This is not a doc comment, because clap would show one as the help of the command.
#[derive(clap::Args, Clone)]
pub(super) struct MazeOutputArgs {
    #[command(flatten)]
    pub file: OutputArgs,
    /// Replace the Nth maze of the output file, and keep the rest of it
    #[arg(long, value_name = "N", requires = "output", value_parser = within(1..=MOST_MAZES))]
    #[arg(help_heading = "Output")]
    into: Option<usize>,
    /// Add the maze after the last one of the output file
    #[arg(long, requires = "output", conflicts_with = "into", help_heading = "Output")]
    append: bool,
}

/// Where a maze goes in the output file.
pub(super) struct Destination {
    pub slot: Slot,
    /// With `--append`: how room was made, or why there is none.
    added: Option<Result<String, NoRoom>>,
}

impl MazeOutputArgs {
    /// The dialect that the settings or the extension give to the file. With `--into` or
    /// `--append`, the file's content can say so too.
    pub fn dialect(&self, console: &Console) -> Result<Option<Dialect>, Failure> {
        let by_name = self.file.dialect(console)?;
        let old = existing(self.file.path().filter(|_| by_name.is_none() && self.is_partial()))?;
        Ok(by_name.or(old.and_then(|(path, old)| built_in_dialect_of(old, path))))
    }

    /// Writes a maze that was `drawn_in` some dialect into its `slot`, and returns it as it now
    /// stands in the file.
    pub fn write_map(
        &self,
        maze: Converted,
        drawn_in: &Dialect,
        Destination { slot, added }: &Destination,
        console: &Console,
    ) -> Result<Draft, Failure> {
        let replaced =
            existing(self.file.path())?.and_then(|(path, old)| built_in_dialect_of(old, path));
        let lost_dialect = replaced.filter(|old| old != maze.draft.dialect());
        let path = self.file.path().unwrap_or(Path::new("-"));
        if let Some(Err(why)) = added {
            return Err(refuse_to_append(path, why, &maze.draft, console));
        }
        let Converted { draft, mut remarks } = put(maze, drawn_in, slot)
            .map_err(|misfit| unreplaceable(path, misfit, "write the maze to a file of its own"))?;
        self.file.write(&draft.to_bytes(), console)?;
        if let Some(Ok(how)) = added {
            remarks.push(format!("added {} {how}", describe(&draft)));
        } else if let Some(old) = slot.among_other_text() {
            remarks.push(format!("replaced {}, and kept the rest of the file", describe(old)));
        } else if let Some(old) = lost_dialect.filter(|old| old != draft.dialect()) {
            remarks.push(format!("the file was in the {} dialect, and no longer is", old.name()));
        }
        console.notes(remarks);
        Ok(draft)
    }

    /// Replaces only an export that has nothing in it but a maze, or a file that is one maze.
    pub fn write_export(
        &self,
        maze: &Maze,
        format: DataFormat,
        console: &Console,
    ) -> Result<(), Failure> {
        if self.append {
            return Err(Failure::call("an export holds only one maze", "leave --append out"));
        }
        let Some((path, old)) = self.existing()? else {
            return self.file.write(format.write(maze).as_bytes(), console);
        };
        let text =
            format.replacing(maze, &old).map_err(|why| unreplaceable(path, why, ANOTHER_NAME))?;
        match self.into {
            None => self.file.require_force(path)?,
            Some(1) => {}
            Some(wanted) => return Err(refusal(path, NoSlot::NoSuchMaze { wanted, found: 1 })),
        }
        self.file.write(text.as_bytes(), console)
    }

    /// For a picture or a page, which is always a whole file.
    pub fn whole_file(&self) -> Result<&OutputArgs, Failure> {
        if self.is_partial() {
            let help = "use --force to replace a picture or a page";
            return Err(Failure::call("--into and --append are for a file of mazes", help));
        }
        Ok(&self.file)
    }

    pub fn destination(
        &self,
        dialect: &Dialect,
        drawn_in: &Dialect,
    ) -> Result<Destination, Failure> {
        let is_blank = |(_, old): &(&Path, Draft)| self.append && old.text().trim().is_empty();
        let Some((path, old)) = self.existing()?.filter(|old| !is_blank(old)) else {
            return Ok(Destination { slot: Slot::WholeFile, added: None });
        };
        if export::needs_converting(&old, Some(dialect)) {
            let cause = "it is a Tiled map, whose layers are not rows of text";
            return Err(unreplaceable(path, cause, ANOTHER_NAME));
        }
        if self.append {
            return Ok(match Slot::after_last(&old, dialect) {
                Ok((slot, how)) => Destination { slot, added: Some(Ok(how)) },
                Err(why) => Destination { slot: Slot::WholeFile, added: Some(Err(why)) },
            });
        }
        let slot =
            Slot::find(&old, dialect, self.into, drawn_in).map_err(|why| refusal(path, why))?;
        if self.into.is_none() {
            self.file.require_force(path)?;
        }
        Ok(Destination { slot, added: None })
    }

    /// The same flags, for another file.
    pub fn to(&self, path: PathBuf) -> Self {
        Self { file: self.file.to(path), ..*self }
    }

    pub fn appends(&self) -> bool {
        self.append
    }

    /// Whether only a part of the file is to change.
    pub fn is_partial(&self) -> bool {
        self.into.is_some() || self.append
    }

    fn existing(&self) -> Result<Option<(&Path, Draft)>, Failure> {
        let existing = existing(self.file.path())?;
        if existing.is_none() && self.into.is_some() {
            let name = visible_path(self.file.path().unwrap_or(Path::new("standard output")));
            let message = format!("--into replaces a maze in a file, and {name} is not one");
            return Err(Failure::call(message, "leave --into out to write a new file"));
        }
        Ok(existing)
    }
}

/// Prints the rows of `maze`, so that the work is not lost.
fn refuse_to_append(path: &Path, why: &NoRoom, maze: &Draft, console: &Console) -> Failure {
    let help = match why {
        NoRoom::Unclear(_) => "paste the rows that were printed, or name a new file with -o",
        _ => "save the rows that were printed, or name a new file with -o",
    };
    let printed = console.print(maze.alone().to_file().text());
    printed.err().unwrap_or_else(|| unreplaceable(path, why, help))
}

/// The built-in dialect that `file` is recognised as by its content, unless that is the native one.
fn built_in_dialect_of(file: Draft, path: &Path) -> Option<Dialect> {
    let maze = files::interpret(file, path, None, Some(Likeness::Close)).drafts.swap_remove(0);
    maze.is_scanned().then(|| maze.dialect().clone())
}

fn refusal(path: &Path, why: NoSlot) -> Failure {
    let help = match &why {
        NoSlot::NoMaze(_) => format!(
            "{ANOTHER_NAME}; if it does hold a maze, `pacmaze detect {} --write` finds its dialect",
            shell_path(path)
        ),
        NoSlot::Several(_) => "use --into N to replace the maze with that number".into(),
        NoSlot::Doubtful(_) => "if it is a maze, --into 1 replaces it".into(),
        NoSlot::Picture(_) => {
            "write the maze to a file of its own, or choose another with --into".into()
        }
        NoSlot::NoSuchMaze { .. } => "--into counts from 1".into(),
        NoSlot::TextInMaze(_) => {
            "move that text to a line of its own, above or below the maze".into()
        }
    };
    unreplaceable(path, why, &help)
}
