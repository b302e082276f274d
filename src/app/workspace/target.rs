//! Where a maze is to be saved.

use std::path::{Path, PathBuf};

use crate::app::files::{self, Choice, Settings};
use crate::map::dialect::{Dialect, Likeness};
use crate::map::draft::Draft;

#[derive(Clone, Debug)]
pub(crate) struct SaveTarget {
    pub path: PathBuf,
    pub(super) dialect: Dialect,
    /// Which of the file's mazes to replace, from 1, if the author has chosen one.
    pub(super) maze: Option<usize>,
    /// The version of the file in which the author has agreed to replace a maze. If the file has
    /// changed again by the time of the answer, the question is asked again.
    pub(super) agreed: Option<Box<Draft>>,
}

impl SaveTarget {
    /// The target's dialect is the `chosen` one, or else the one that the file name implies, or
    /// else the `open` one. A name for another kind of file, such as a picture, is refused with the
    /// reason, unless the maze came `from` a file of that kind.
    pub fn new(
        path: PathBuf,
        chosen: Option<Dialect>,
        open: &Dialect,
        from: Option<&Path>,
    ) -> Result<Self, String> {
        let named =
            files::dialect_by_name(&path, &Settings::around(Some(&path)).unwrap_or_default());
        if let Some(other) = files::other_use_of(&path)
            && named.is_none()
            && from.and_then(files::other_use_of) != Some(other)
        {
            return Err(format!(
                "A map is saved as text, such as level1.txt, and not as {other}. \
                `pacmaze convert` writes those."
            ));
        }
        Ok(Self::at(path, chosen.or(named).unwrap_or_else(|| open.clone())))
    }

    pub(super) fn at(path: PathBuf, dialect: Dialect) -> Self {
        Self { path, dialect, maze: None, agreed: None }
    }

    pub fn with_maze(self, number: usize) -> Self {
        Self { maze: Some(number), ..self }
    }

    /// A warning, if neither the file's name, its settings nor its content identify its dialect.
    pub(super) fn reopening_remark(&self, saved: &Draft) -> Option<String> {
        let settings = Settings::around(Some(&self.path)).ok()?;
        let given = Choice::default().dialect_of(&self.path, &settings).ok()?;
        let text = Draft::from_bytes(saved.to_bytes());
        let reopened = files::interpret(text, &self.path, given, Some(Likeness::Close));
        let name = saved.dialect().name();
        (reopened.drafts[0].dialect().name() != name).then(|| {
            format!("to open it as {name} again, add it to that dialect's `files` in pacmaze.toml")
        })
    }
}
