//! Where `generate` and `convert` write.

use std::path::{Path, PathBuf};

use super::console::{Console, Failure};
use crate::convert::{self, Converted};
use crate::dialect::Dialect;
use crate::files::{self, Folder};
use crate::map::Draft;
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

impl OutputArgs {
    pub fn path(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| *path != "-")
    }

    /// For when a map is about to be written, and only the name could have asked for another thing.
    pub fn require_map_name(&self) -> Result<(), Failure> {
        match self.path().and_then(|path| Some((path, convert::other_use_of(path)?))) {
            Some((path, other)) => Err(Failure::call(
                format!("{} would hold a map's text, not {other}", visible_path(path)),
                "`pacmaze convert MAP -o NAME.png` draws a picture; .svg and .json work too",
            )),
            None => Ok(()),
        }
    }

    /// The dialect that the settings or the extension give to the file.
    pub fn dialect(&self, console: &Console) -> Result<Option<Dialect>, Failure> {
        let Some(path) = self.path() else {
            return Ok(None);
        };
        let folder = Folder::around(Some(path)).map_err(|error| console.refuse_settings(*error))?;
        Ok(files::dialect_by_name(path, &folder))
    }

    /// Returns what was written, which in a file with code around its maze is that whole file.
    pub fn write_map(&self, mut converted: Converted, console: &Console) -> Result<Draft, Failure> {
        let old = self.path().filter(|path| path.is_file() && self.force);
        if let Some((path, Ok(file))) = old.map(|path| (path, files::read_map(path))) {
            convert::implant(&mut converted, &file).map_err(|cause| {
                let message = format!("cannot write to {}: {cause}", visible_path(path));
                Failure::call(message, "write the maze to a file of its own")
            })?;
        }
        let Converted { draft, remarks } = converted;
        self.write(&draft.to_bytes(), console)?;
        remarks.iter().for_each(|remark| console.remark(&format!("note: {remark}")));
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
