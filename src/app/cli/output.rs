//! `--output` and `--force`: where `generate`, `convert` and `diff` write.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use super::console::{Console, Failure};
use super::output_format::OutputFormat;
use crate::app::files;
use crate::design::convert::is_one_maze;
use crate::export::TILESET_FILE;
use crate::export::picture::{self, Picture};
use crate::map::dialect::Dialect;
use crate::map::draft::Draft;
use crate::support::text::visible_path;

#[derive(clap::Args, Clone)]
pub(super) struct OutputArgs {
    /// Write to this file, not to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace the file's maze or picture if it has one; other text is never replaced
    #[arg(long)]
    force: bool,
}

impl OutputArgs {
    /// `None` for standard output.
    pub fn path(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| *path != "-")
    }

    pub fn to(&self, path: PathBuf) -> Self {
        Self { output: Some(path), ..*self }
    }

    /// Refuses a file name that suggests another format, unless the settings give it this one.
    pub fn require_fitting_name(
        &self,
        format: &OutputFormat,
        console: &Console,
    ) -> Result<(), Failure> {
        let is_assigned = self.dialect(console)?.map(OutputFormat::Map).as_ref() == Some(format);
        self.path()
            .filter(|_| !is_assigned)
            .map_or(Ok(()), |path| format.require_fitting_name(path))
    }

    /// Writes the tileset beside the map, unless one exists there: the user may have repainted it.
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

    pub fn require_force(&self, path: &Path) -> Result<(), Failure> {
        if self.force { Ok(()) } else { Err(needs_force(path)) }
    }

    pub fn write(&self, bytes: &[u8], console: &Console) -> Result<(), Failure> {
        match self.path() {
            None => console.print(bytes),
            Some(path) => {
                files::save(path, bytes).map_err(|error| Failure::unwritable(path, &error))
            }
        }
    }
}

/// Whether `file` is a PNG, or an SVG that begins as ours do. Any other SVG may be someone's work.
fn is_picture(path: &Path, file: &Draft) -> bool {
    let is_our_svg = |line: &str| line.starts_with("<svg") && line.ends_with(r#"linecap="round">"#);
    OutputFormat::of_name(path) == Some(OutputFormat::Picture(Picture::Png))
        || file.to_bytes().starts_with(b"\x89PNG")
        || file.text().lines().next().is_some_and(is_our_svg)
}

pub(super) const ANOTHER_NAME: &str = "choose another name, or delete that file first";

/// The output file as it is now, if it is a regular file.
pub(super) fn existing(path: Option<&Path>) -> Result<Option<(&Path, Draft)>, Failure> {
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

pub(super) fn unreplaceable(path: &Path, cause: impl Display, help: &str) -> Failure {
    Failure::call(format!("cannot write to {}: {cause}", visible_path(path)), help)
}
