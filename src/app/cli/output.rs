//! Where `generate`, `convert` and `diff` write, and in which format.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use super::console::{Console, Failure};
use super::options::within;
use crate::app::files;
use crate::design::convert::{Converted, NoSlot, Slot, describe, is_one_maze, put};
use crate::export::picture::{self, Picture};
use crate::export::{self, DataFormat, TILESET_FILE};
use crate::game::maze::Maze;
use crate::map::dialect::{Dialect, Likeness, MOST_MAZES};
use crate::map::draft::Draft;
use crate::support::text::{shell_path, visible_path};

#[derive(clap::Args)]
pub(super) struct OutputArgs {
    /// Write to this file, not to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace the file's maze or picture if it has one; other text is never replaced
    #[arg(long)]
    force: bool,
}

// For a command that can write a maze into a file that holds others. clap would show a doc comment
// here as the help of that command.
#[derive(clap::Args)]
pub(super) struct MazeOutputArgs {
    #[command(flatten)]
    pub file: OutputArgs,
    /// Replace the Nth maze of the output file, and keep the rest of it
    #[arg(long, value_name = "N", requires = "output", value_parser = within(1..=MOST_MAZES))]
    into: Option<usize>,
}

#[derive(Clone, PartialEq)]
pub(super) enum OutputFormat {
    Map(Dialect),
    Exchange(DataFormat),
    Picture(Picture),
}

impl OutputFormat {
    /// One that is no dialect. Its name is its extension too.
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "json" => Self::Exchange(DataFormat::Json),
            "csv" => Self::Exchange(DataFormat::Csv),
            "tmx" => Self::Exchange(DataFormat::Tmx),
            "tmj" => Self::Exchange(DataFormat::Tmj),
            "svg" => Self::Picture(Picture::Svg),
            "png" => Self::Picture(Picture::Png),
            _ => return None,
        })
    }

    /// The one that a file's extension calls for.
    pub fn of_name(path: &Path) -> Option<Self> {
        let named = Self::named(&path.extension()?.to_str()?.to_ascii_lowercase());
        named.or_else(|| files::dialect_of_extension(path).map(Self::Map))
    }
}

impl OutputArgs {
    /// `None` for standard output.
    pub fn path(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| *path != "-")
    }

    /// Refuses a name that other programs would take for another format than this.
    pub fn require_fitting_name(
        &self,
        format: &OutputFormat,
        console: &Console,
    ) -> Result<(), Failure> {
        let Some(path) = self.path() else {
            return Ok(());
        };
        if self.dialect(console)?.is_some_and(|dialect| *format == OutputFormat::Map(dialect)) {
            return Ok(());
        }
        let by_name = OutputFormat::of_name(path);
        let fits = match (&by_name, format) {
            // Phaser and others expect Tiled's JSON under that name.
            (
                Some(OutputFormat::Exchange(DataFormat::Json)),
                OutputFormat::Exchange(DataFormat::Tmj),
            ) => true,
            (Some(named), _) => named == format,
            // A maze can go into a page or a settings file that already has one.
            (None, OutputFormat::Map(_)) if path.is_file() => true,
            (None, _) => files::other_use_of(path).is_none(),
        };
        if fits {
            return Ok(());
        }
        let expected = match by_name {
            Some(OutputFormat::Map(dialect)) => format!("a {} map", dialect.name()),
            _ => files::other_use_of(path).unwrap_or_default().to_owned(),
        };
        let held =
            if matches!(format, OutputFormat::Map(_)) { "a map's text" } else { "another format" };
        Err(Failure::call(
            format!("{} would hold {held}, not {expected}", visible_path(path)),
            "`pacmaze convert MAP -o NAME.png` goes by the name; .svg, .json, .csv, .tmx and .tmj \
             work too, and `pacmaze solve --gif` animates",
        ))
    }

    /// Tiled finds its tileset beside the map. One that is there may have been repainted, and
    /// stays.
    pub fn write_tileset(&self, console: &Console) -> Result<(), Failure> {
        let Some(path) = self.path().map(|path| path.with_file_name(TILESET_FILE)) else {
            console.remark(&format!("note: its tileset, {TILESET_FILE}, is written only with -o"));
            return Ok(());
        };
        if path.symlink_metadata().is_err() {
            files::save(&path, &picture::tileset())
                .map_err(|error| Failure::unwritable(&path, &error))?;
            console.remark(&format!("note: wrote its tileset, {}", visible_path(&path)));
        }
        Ok(())
    }

    /// The dialect that the settings or the extension give to the file.
    pub fn dialect(&self, console: &Console) -> Result<Option<Dialect>, Failure> {
        let Some(path) = self.path() else {
            return Ok(None);
        };
        Ok(files::dialect_by_name(path, &console.settings(path)?))
    }

    /// Replaces only a picture, or a file that is one maze.
    pub fn write_picture(&self, bytes: &[u8], console: &Console) -> Result<(), Failure> {
        if let Some((path, old)) = existing(self.path())? {
            if !is_picture(path, &old) && !is_one_maze(&old, &Dialect::native()) {
                let cause = "it is not a picture from pacmaze, and nothing else is replaced";
                return Err(unreplaceable(path, cause, ANOTHER_NAME));
            }
            self.require_force(path)?;
        }
        self.write(bytes, console)
    }

    fn require_force(&self, path: &Path) -> Result<(), Failure> {
        if self.force { Ok(()) } else { Err(needs_force(path)) }
    }

    fn write(&self, bytes: &[u8], console: &Console) -> Result<(), Failure> {
        match self.path() {
            None => console.print(bytes),
            Some(path) => {
                files::save(path, bytes).map_err(|error| Failure::unwritable(path, &error))
            }
        }
    }
}

impl MazeOutputArgs {
    /// The dialect that the settings or the extension give to the file. With `--into`, the file's
    /// content can say so too.
    pub fn dialect(&self, console: &Console) -> Result<Option<Dialect>, Failure> {
        let by_name = self.file.dialect(console)?;
        let old = existing(self.file.path().filter(|_| by_name.is_none() && self.into.is_some()))?;
        Ok(by_name.or(old.and_then(|(path, old)| built_in_dialect_of(old, path))))
    }

    /// Writes a maze that was `drawn_in` some dialect into its `slot`, and returns it as it now
    /// stands in the file.
    pub fn write_map(
        &self,
        maze: Converted,
        drawn_in: &Dialect,
        slot: &Slot,
        console: &Console,
    ) -> Result<Draft, Failure> {
        let replaced =
            existing(self.file.path())?.and_then(|(path, old)| built_in_dialect_of(old, path));
        let lost_dialect = replaced.filter(|old| old != maze.draft.dialect());
        let path = self.file.path().unwrap_or(Path::new("-"));
        let Converted { draft, mut remarks } = put(maze, drawn_in, slot)
            .map_err(|misfit| unreplaceable(path, misfit, "write the maze to a file of its own"))?;
        self.file.write(&draft.to_bytes(), console)?;
        if let Some(old) = slot.among_other_text() {
            remarks.push(format!("replaced {}, and kept the rest of the file", describe(old)));
        } else if let Some(old) = lost_dialect.filter(|old| old != draft.dialect()) {
            remarks.push(format!("the file was in the {} dialect, and no longer is", old.name()));
        }
        for remark in &remarks {
            console.remark(&format!("note: {remark}"));
        }
        Ok(draft)
    }

    /// Replaces only an export that has nothing in it but a maze, or a file that is one maze.
    pub fn write_export(
        &self,
        maze: &Maze,
        format: DataFormat,
        console: &Console,
    ) -> Result<(), Failure> {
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

    pub fn write_picture(&self, bytes: &[u8], console: &Console) -> Result<(), Failure> {
        if self.into.is_some() {
            let help = "use --force to replace a picture";
            return Err(Failure::call("--into is for a file of mazes", help));
        }
        self.file.write_picture(bytes, console)
    }

    pub fn slot(&self, dialect: &Dialect, drawn_in: &Dialect) -> Result<Slot, Failure> {
        let Some((path, old)) = self.existing()? else {
            return Ok(Slot::WholeFile);
        };
        if export::needs_converting(&old, Some(dialect)) {
            let cause = "it is a Tiled map, whose layers are not rows of text";
            return Err(unreplaceable(path, cause, ANOTHER_NAME));
        }
        let slot =
            Slot::find(&old, dialect, self.into, drawn_in).map_err(|why| refusal(path, why))?;
        if self.into.is_none() {
            self.file.require_force(path)?;
        }
        Ok(slot)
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

/// The built-in dialect, other than the native one, that the content of `file` is in.
fn built_in_dialect_of(file: Draft, path: &Path) -> Option<Dialect> {
    let maze = files::interpret(file, path, None, Some(Likeness::Close)).drafts.swap_remove(0);
    maze.is_scanned().then(|| maze.dialect().clone())
}

/// An SVG is text that someone may have drawn or edited, so it has to begin as ours do.
fn is_picture(path: &Path, file: &Draft) -> bool {
    let is_our_svg = |line: &str| line.starts_with("<svg") && line.ends_with(r#"linecap="round">"#);
    OutputFormat::of_name(path) == Some(OutputFormat::Picture(Picture::Png))
        || file.to_bytes().starts_with(b"\x89PNG")
        || file.text().lines().next().is_some_and(is_our_svg)
}

const ANOTHER_NAME: &str = "choose another name, or delete that file first";

fn refusal(path: &Path, why: NoSlot) -> Failure {
    let help = match &why {
        NoSlot::NoMaze(_) => format!(
            "{ANOTHER_NAME}; if it does hold a maze, `pacmaze detect {} --write` finds its dialect",
            shell_path(path)
        ),
        NoSlot::Several(_) => "--into N replaces the one with that number".into(),
        NoSlot::Doubtful(_) => "if it is one, --into 1 replaces it".into(),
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

/// The output file as it is now, if it is a regular file.
fn existing(path: Option<&Path>) -> Result<Option<(&Path, Draft)>, Failure> {
    let Some(path) = path.filter(|path| path.is_file()) else {
        return Ok(None);
    };
    let old = files::read_map(path).map_err(|error| Failure::unreadable(path, &error))?;
    Ok(Some((path, old)))
}

pub(super) fn needs_force(path: &Path) -> Failure {
    let help = "choose another name, or replace it with --force";
    Failure::call(format!("{} exists", visible_path(path)), help)
}

fn unreplaceable(path: &Path, cause: impl Display, help: &str) -> Failure {
    Failure::call(format!("cannot write to {}: {cause}", visible_path(path)), help)
}
