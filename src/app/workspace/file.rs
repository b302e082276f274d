//! Where the open map came from, and what is known of that file.

use std::io;
use std::path::{Path, PathBuf};

use crate::app::files;
use crate::design::compare::follow_mazes;
use crate::map::dialect::Dialect;
use crate::map::draft::{Draft, Obstacle};
use crate::support::text::visible_path;

#[derive(Default)]
pub(crate) struct OpenFile {
    pub origin: FileOrigin,
    /// The watcher sets this, and [`super::reloading::look_at_disk`] clears it.
    pub may_have_changed: bool,
    pub is_read_only: bool,
    /// The dialect that the file is in, which a save keeps to whatever is undone or recovered.
    pub(super) dialect: Option<Dialect>,
    /// The file as it was last read or written; `None` if there was no such file.
    pub(super) contents: Option<Draft>,
    /// The mazes of the last version that had any. If the file is deleted, a save restores it
    /// from these, with all its other text.
    pub(super) mazes: Vec<Draft>,
    /// Whether `contents` is a version that the author has not been told of.
    pub(super) has_unreported_change: bool,
}

/// For each maze of a file's earlier version, its index in the new version if it is still there.
pub(super) type NewIndices = Vec<Option<usize>>;

#[derive(Clone, Debug, Default)]
pub(crate) enum FileOrigin {
    #[default]
    Untitled,
    /// A file that no longer holds a map, and so must not be overwritten.
    Former(PathBuf),
    File(PathBuf),
}

impl OpenFile {
    /// A file that was just read or written. `maze` is one of those in its `contents`, unless it
    /// is missing or empty.
    pub(super) fn holding(path: PathBuf, contents: Option<Draft>, maze: &Draft) -> Self {
        let mut file = Self {
            origin: FileOrigin::File(path),
            may_have_changed: true,
            dialect: Some(maze.dialect().clone()),
            contents,
            ..Self::default()
        };
        if !file.is_blank() {
            file.mazes = match maze.number().of {
                1 => vec![maze.clone()],
                _ => maze.read_as(maze.dialect()).drafts,
            };
        }
        file
    }

    /// Reads the file again. `None` if it has not changed.
    pub(super) fn read(&mut self) -> io::Result<Option<NewIndices>> {
        let (Some(path), Some(dialect)) = (self.origin.file(), &self.dialect) else {
            return Ok(None);
        };
        let contents = on_disk(path)?;
        if is_same_file(contents.as_ref(), self.contents.as_ref()) {
            return Ok(None);
        }
        let mazes = contents.as_ref().map(|text| editable_mazes(text, dialect)).unwrap_or_default();
        self.contents = contents;
        self.has_unreported_change = true;
        if mazes.is_empty() {
            return Ok(Some((0..self.mazes.len()).map(Some).collect()));
        }
        let moves = follow_mazes(&self.mazes, &mazes);
        self.mazes = mazes;
        Ok(Some(moves))
    }

    /// Whether it has a name, but is not on disk yet.
    pub fn is_new(&self) -> bool {
        self.origin.file().is_some() && self.contents.is_none()
    }

    /// Whether it is missing or empty.
    pub fn is_blank(&self) -> bool {
        self.contents.as_ref().is_none_or(|text| text.obstacle() == Some(Obstacle::Empty))
    }

    /// Whether [`Self::mazes`] are those on disk, and not those of an earlier version.
    pub(super) fn has_its_mazes(&self) -> bool {
        self.contents.is_some() && is_same_file(self.mazes.first(), self.contents.as_ref())
    }

    /// The file's dialect or, if it has none yet, that of the open `draft`.
    pub(super) fn dialect_for<'a>(&'a self, draft: &'a Draft) -> &'a Dialect {
        self.dialect.as_ref().unwrap_or(draft.dialect())
    }
}

impl FileOrigin {
    /// The file that was opened, even if it no longer holds a map.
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

/// All the mazes of `text`, or none if the editor could open none of them.
pub(super) fn editable_mazes(text: &Draft, dialect: &Dialect) -> Vec<Draft> {
    let mazes = text.read_as(dialect).drafts;
    if mazes.iter().any(Draft::can_be_edited) { mazes } else { Vec::new() }
}

/// Whether both were read from the same bytes, or both are missing.
pub(super) fn is_same_file(one: Option<&Draft>, other: Option<&Draft>) -> bool {
    one.map(|text| (text.text(), text.encoding()))
        == other.map(|text| (text.text(), text.encoding()))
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
