//! Where the open map came from, and what is known of that file.

use std::io;
use std::path::{Path, PathBuf};

use crate::editor::blank_map;
use crate::files::{self, ConfigError, Configs};
use crate::formats;
use crate::grid::Size;
use crate::lint::{Diagnostic, Linter, Settings};
use crate::map::{Draft, Obstacle};
use crate::text::visible_path;

pub(super) const NEW_SIZE: Size = Size::new(28, 31);

#[derive(Default)]
pub(super) struct Disk {
    pub origin: Origin,
    /// The file as we last loaded or saved it, and as we last saw it; `None` if it was not there.
    pub ours: Option<Vec<u8>>,
    pub seen: Option<Vec<u8>>,
    pub may_have_changed: bool,
    pub is_read_only: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) enum Origin {
    #[default]
    Untitled,
    /// A file that is no map of ours, and so not ours to save over.
    Import(PathBuf),
    File(PathBuf),
}

/// A map that is ready to edit.
pub(super) struct Opened {
    pub draft: Draft,
    pub linter: Linter,
    pub disk: Disk,
    pub remark: Option<String>,
}

#[derive(Debug)]
pub(crate) enum OpenError {
    Unreadable(PathBuf, io::Error),
    /// With the text that the diagnostic is about.
    NotAMap(PathBuf, String, Box<Diagnostic>),
    Config(Box<ConfigError>),
    Terminal(io::Error),
}

impl Opened {
    pub fn from_path(path: Option<&Path>, flags: &Settings) -> Result<Self, OpenError> {
        let Some(path) = path else {
            return Self::untitled(Draft::built_in(), flags);
        };
        let linter = linter(Some(path), flags)?;
        let found = look(path).map_err(|error| OpenError::Unreadable(path.to_owned(), error))?;
        let bytes = found.as_ref().map(Draft::to_bytes);
        let disk = Disk {
            origin: Origin::File(path.to_owned()),
            ours: bytes.clone(),
            seen: bytes,
            ..Disk::default()
        };
        let Some(draft) = found.filter(|draft| draft.obstacle() != Some(Obstacle::Empty)) else {
            let has_folder = path.parent().is_none_or(|folder| folder == "" || folder.is_dir());
            let remark = if has_folder {
                "A new map: Ctrl-R resizes it, and Ctrl-S saves it"
            } else {
                "A new map, in a folder that does not exist: S saves it elsewhere"
            };
            return Ok(Self {
                draft: blank_map(NEW_SIZE),
                linter,
                disk,
                remark: Some(remark.into()),
            });
        };
        let refuse = |fault| OpenError::NotAMap(path.to_owned(), draft.text().to_owned(), fault);
        match draft.obstacle() {
            None | Some(Obstacle::Doubtful) => Ok(Self { draft, linter, disk, remark: None }),
            Some(Obstacle::Foreign(format)) => {
                let import = formats::import(draft.text(), format).map_err(refuse)?;
                let remark = [format!("Imported from {}", format.title())]
                    .into_iter()
                    .chain(import.remarks)
                    .collect::<Vec<_>>()
                    .join("; ");
                Ok(Self {
                    draft: import.draft,
                    linter,
                    disk: Disk { origin: Origin::Import(path.to_owned()), ..Disk::default() },
                    remark: Some(remark),
                })
            }
            Some(_) => Err(refuse(Box::new(
                linter.for_file(path).check(&draft).diagnostics.swap_remove(0),
            ))),
        }
    }

    /// A blank map that stands in for a file that is no map any more.
    pub fn in_place_of(path: PathBuf, flags: &Settings) -> Result<Self, OpenError> {
        let remark =
            Some(format!("{} is no longer a map, so this one is untitled", visible_path(&path)));
        Ok(Self {
            disk: Disk { origin: Origin::Import(path), ..Disk::default() },
            remark,
            ..Self::untitled(blank_map(NEW_SIZE), flags)?
        })
    }

    pub fn untitled(draft: Draft, flags: &Settings) -> Result<Self, OpenError> {
        Ok(Self { draft, linter: linter(None, flags)?, disk: Disk::default(), remark: None })
    }
}

/// An untitled map has the settings of the current folder.
pub(super) fn linter(path: Option<&Path>, flags: &Settings) -> Result<Linter, OpenError> {
    Configs::new(flags)
        .levels(path.unwrap_or(Path::new("untitled.txt")))
        .map(Linter::new)
        .map_err(OpenError::Config)
}

/// What is in a file now; `None` if there is no such file.
pub(super) fn look(path: &Path) -> io::Result<Option<Draft>> {
    match path.metadata() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        // Reading a pipe or a device could block the editor for good.
        Ok(metadata) if !metadata.is_file() => Err(io::Error::other(if metadata.is_dir() {
            "it is a folder"
        } else {
            "it is not a regular file"
        })),
        _ => files::read_map(path).map(Some),
    }
}

impl Origin {
    /// The file that was opened, ours or not.
    pub fn source(&self) -> Option<&Path> {
        match self {
            Self::Untitled => None,
            Self::Import(path) | Self::File(path) => Some(path),
        }
    }

    pub fn file(&self) -> Option<&Path> {
        if let Self::File(path) = self { Some(path) } else { None }
    }

    pub fn name(&self) -> String {
        let name = |path: &Path| visible_path(path.file_name().map_or(path, Path::new));
        match self {
            Self::Untitled => "untitled".into(),
            Self::Import(path) => format!("untitled (from {})", name(path)),
            Self::File(path) => name(path),
        }
    }
}

impl OpenError {
    /// On one line, for when the editor is already on screen.
    pub fn summary(&self) -> String {
        match self {
            Self::Unreadable(path, error) => {
                format!("cannot read {}: {}", visible_path(path), files::cause(error))
            }
            Self::NotAMap(path, _, fault) => {
                format!("cannot open {}: {}", visible_path(path), fault.message())
            }
            Self::Config(error) => format!("{}:{}", visible_path(&error.path), error.diagnostic),
            Self::Terminal(error) => files::cause(error),
        }
    }
}
