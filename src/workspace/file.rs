//! Where the open map came from, and what is known of that file.

use std::io;
use std::path::{Path, PathBuf};

use crate::dialect::Dialect;
use crate::files;
use crate::map::Draft;
use crate::text::visible_path;

#[derive(Default)]
pub(crate) struct OpenFile {
    pub origin: Origin,
    /// The watcher sets this, and [`super::reloading::look_at_disk`] clears it.
    pub may_have_changed: bool,
    pub is_read_only: bool,
    /// The dialect that the file is in, which a save keeps to whatever is undone or recovered.
    pub(super) dialect: Option<Dialect>,
    /// The file as it was last loaded or saved: the one version that a save may replace unasked.
    pub(super) base: Option<Vec<u8>>,
    /// The file as it was last seen. This, like `base`, is `None` if there was no file.
    pub(super) seen: Option<Vec<u8>>,
    /// Whether someone else has written to it, so that the code around a maze may be newer on disk
    /// than in the editor, or in any state that undo can lead to.
    pub(super) is_shared: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) enum Origin {
    #[default]
    Untitled,
    /// A file that is no map any more, and so not ours to save over.
    Former(PathBuf),
    File(PathBuf),
}

impl OpenFile {
    /// One that was just read or written.
    pub(super) fn holding(path: PathBuf, dialect: Dialect, bytes: Option<Vec<u8>>) -> Self {
        Self {
            origin: Origin::File(path),
            may_have_changed: true,
            is_read_only: false,
            dialect: Some(dialect),
            base: bytes.clone(),
            seen: bytes,
            is_shared: false,
        }
    }

    /// Whether it has a name, but is not on disk yet.
    pub fn is_new(&self) -> bool {
        self.origin.file().is_some() && self.base.is_none()
    }

    /// Whether there was nothing in it to load.
    pub fn was_empty(&self) -> bool {
        self.base.as_ref().is_none_or(Vec::is_empty)
    }

    /// The file's dialect or, if it has none yet, that of the open `draft`.
    pub(super) fn dialect_for<'a>(&'a self, draft: &'a Draft) -> &'a Dialect {
        self.dialect.as_ref().unwrap_or(draft.dialect())
    }
}

impl Origin {
    /// The file that was opened, ours or not.
    pub fn source(&self) -> Option<&Path> {
        match self {
            Self::Untitled => None,
            Self::Former(path) | Self::File(path) => Some(path),
        }
    }

    /// The file that a save goes to.
    pub fn file(&self) -> Option<&Path> {
        match self {
            Self::Untitled | Self::Former(_) => None,
            Self::File(path) => Some(path),
        }
    }

    pub fn name(&self) -> String {
        let name = |path: &Path| visible_path(path.file_name().map_or(path, Path::new));
        match self {
            Self::Untitled => "untitled".into(),
            Self::Former(path) => format!("untitled (from {})", name(path)),
            Self::File(path) => name(path),
        }
    }
}

/// What is in a file now; `None` if there is no such file.
pub(super) fn on_disk(path: &Path) -> io::Result<Option<Draft>> {
    match path.metadata() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Ok(metadata) if metadata.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        // Reading a pipe or a device could block the editor for good.
        Ok(metadata) if !metadata.is_file() => Err(io::Error::other("it is not a regular file")),
        _ => files::read_map(path).map(Some),
    }
}
