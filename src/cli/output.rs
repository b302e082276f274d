//! Where `generate`, `convert` and `diff` write, and in which format.

use std::path::{Path, PathBuf};

use super::console::{Console, Failure};
use crate::convert::{self, Converted};
use crate::dialect::Dialect;
use crate::exchange::{Exchange, TILESET_FILE};
use crate::files;
use crate::map::Draft;
use crate::picture::{self, Picture};
use crate::text::visible_path;

#[derive(clap::Args)]
pub(super) struct OutputArgs {
    /// Write to this file, not to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

#[derive(Clone, PartialEq)]
pub(super) enum Format {
    Map(Dialect),
    Exchange(Exchange),
    Picture(Picture),
}

impl Format {
    /// One that is no dialect. Its name is its extension too.
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "json" => Self::Exchange(Exchange::Json),
            "csv" => Self::Exchange(Exchange::Csv),
            "tmx" => Self::Exchange(Exchange::Tmx),
            "tmj" => Self::Exchange(Exchange::Tmj),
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
    pub fn require_fitting_name(&self, format: &Format, console: &Console) -> Result<(), Failure> {
        let Some(path) = self.path() else {
            return Ok(());
        };
        if self.dialect(console)?.is_some_and(|dialect| *format == Format::Map(dialect)) {
            return Ok(());
        }
        let by_name = Format::of_name(path);
        let fits = match (&by_name, format) {
            // Phaser and others expect Tiled's JSON under that name.
            (Some(Format::Exchange(Exchange::Json)), Format::Exchange(Exchange::Tmj)) => true,
            (Some(named), _) => named == format,
            (None, _) => files::other_use_of(path).is_none(),
        };
        if fits {
            return Ok(());
        }
        let expected = match by_name {
            Some(Format::Map(dialect)) => format!("a {} map", dialect.name()),
            _ => files::other_use_of(path).unwrap_or_default().to_owned(),
        };
        let held = if matches!(format, Format::Map(_)) { "a map's text" } else { "another format" };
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

    /// Returns what was written, which in a file with code around its maze is that whole file.
    pub fn write_map(&self, mut converted: Converted, console: &Console) -> Result<Draft, Failure> {
        if let Some(path) = self.path()
            && self.force
            && path.is_file()
            && let Ok(file) = files::read_map(path)
        {
            convert::implant(&mut converted, &file).map_err(|cause| {
                let message = format!("cannot write to {}: {cause}", visible_path(path));
                Failure::call(message, "write the maze to a file of its own")
            })?;
        }
        let Converted { draft, remarks } = converted;
        self.write(&draft.to_bytes(), console)?;
        for remark in &remarks {
            console.remark(&format!("note: {remark}"));
        }
        Ok(draft)
    }

    pub fn write(&self, bytes: &[u8], console: &Console) -> Result<(), Failure> {
        match self.path() {
            None => console.print(bytes),
            Some(path) if path.is_file() && !self.force => Err(Failure::call(
                format!("{} exists", visible_path(path)),
                "choose another name, or replace it with --force",
            )),
            Some(path) => {
                files::save(path, bytes).map_err(|error| Failure::unwritable(path, &error))
            }
        }
    }
}
