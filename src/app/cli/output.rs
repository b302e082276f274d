//! `--output` and `--force`: where `generate`, `convert`, `diff` and `share` write.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use super::console::{Console, Failure};
use crate::app::files::{self, OutputFormat};
use crate::export::TILESET_FILE;
use crate::export::picture;
use crate::map::dialect::Dialect;
use crate::map::draft::Draft;
use crate::support::text::visible_path;

#[derive(clap::Args, Clone)]
pub(super) struct OutputArgs {
    /// Write to this file, not to standard output
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,
    /// Replace the file's maze or picture; other text is never replaced
    #[arg(long, help_heading = "Output")]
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

    pub fn write_picture(&self, bytes: &[u8], console: &Console) -> Result<(), Failure> {
        self.replace(files::check_old_picture, bytes, console)
    }

    pub fn write_page(&self, page: &str, console: &Console) -> Result<(), Failure> {
        self.replace(|_, old| files::check_old_page(old), page.as_bytes(), console)
    }

    /// If the file exists, it must pass the `check`, and `--force` must be given.
    fn replace(
        &self,
        check: fn(&Path, &Draft) -> Result<(), &'static str>,
        bytes: &[u8],
        console: &Console,
    ) -> Result<(), Failure> {
        if let Some((path, old)) = existing(self.path())? {
            check(path, &old).map_err(|cause| unreplaceable(path, cause, ANOTHER_NAME))?;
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
