//! What a recovery file holds, as `docs/editor.md` describes it. Every version must stay readable.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::editor::{Fingerprint, UnsavedMaze, Work};
use crate::map::dialect::Dialect;
use crate::map::draft::{Draft, Encoding};

const VERSION: u32 = 3;

#[derive(Serialize, Deserialize)]
pub(super) struct RecoveryRecord {
    version: u32,
    /// The map's absolute path; `None` for an untitled one.
    pub path: Option<String>,
    /// If the work is in `text`, the fingerprint of the file that the work started from.
    base: Option<Fingerprint>,
    encoding: Encoding,
    /// The unsaved text or, if the work is in `unsaved`, the file as it was last seen.
    text: String,
    /// Since version 2. `None` for a native map.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    maze: Option<Location>,
    /// Since version 3.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    unsaved: Vec<UnsavedRows>,
}

/// Which maze of `text` is meant.
#[derive(Serialize, Deserialize)]
struct Location {
    number: Option<usize>,
    dialect: String,
    /// The dialect as a table of `pacmaze.toml`, since the real settings may change before
    /// recovery.
    settings: String,
}

#[derive(Serialize, Deserialize)]
struct UnsavedRows {
    #[serde(flatten)]
    location: Location,
    base: Option<Fingerprint>,
    /// The symbol of each cell.
    rows: Vec<Vec<String>>,
}

impl RecoveryRecord {
    pub fn new(path: Option<String>, work: &Work) -> Self {
        let with_text = |draft: Option<&Draft>| Self {
            version: VERSION,
            path,
            base: None,
            encoding: draft.map_or(Encoding::Utf8, Draft::encoding),
            text: draft.map_or("", Draft::text).to_owned(),
            maze: None,
            unsaved: Vec::new(),
        };
        match &work.mazes[..] {
            [only] if work.host.is_none() && !only.draft.is_scanned() => {
                Self { base: only.base.clone(), ..with_text(Some(&only.draft)) }
            }
            mazes => Self {
                maze: work.host.as_ref().map(|host| Location::new(None, host.dialect())),
                unsaved: mazes.iter().map(UnsavedRows::of).collect(),
                ..with_text(work.host.as_ref())
            },
        }
    }

    /// `None` for a later version, or a dialect that cannot be read.
    pub fn into_work(self) -> Option<Work> {
        if !(1..=VERSION).contains(&self.version) {
            return None;
        }
        let text = Draft::new(self.text, self.encoding);
        let found = match &self.maze {
            Some(location) => text.read_as(&location.dialect()?).drafts,
            None => vec![text],
        };
        let host = Some(found[0].clone()).filter(Draft::is_scanned);
        if !self.unsaved.is_empty() {
            let mazes =
                self.unsaved.into_iter().map(UnsavedRows::into_maze).collect::<Option<_>>()?;
            return Some(Work { host, mazes });
        }
        // The work is in the text, and any of its mazes may have changes.
        let in_text = |maze: &Draft| UnsavedMaze {
            number: Some(maze.number().maze),
            base: self.base.clone(),
            draft: maze.alone(),
        };
        let mut mazes: Vec<UnsavedMaze> = found.iter().map(in_text).collect();
        let open = self.maze.and_then(|location| location.number);
        mazes.sort_by_key(|maze| maze.number != open);
        Some(Work { host, mazes })
    }
}

impl UnsavedRows {
    fn of(maze: &UnsavedMaze) -> Self {
        let owned = |row: Vec<Cow<str>>| row.into_iter().map(Cow::into_owned).collect();
        Self {
            location: Location::new(maze.number, maze.draft.dialect()),
            base: maze.base.clone(),
            rows: maze.draft.symbols().into_iter().map(owned).collect(),
        }
    }

    fn into_maze(self) -> Option<UnsavedMaze> {
        let rows = self.rows.into_iter().map(|row| row.into_iter().map(Cow::Owned).collect());
        let draft = Draft::of_symbols(&rows.collect(), &self.location.dialect()?);
        Some(UnsavedMaze { number: self.location.number, base: self.base, draft })
    }
}

impl Location {
    fn new(number: Option<usize>, dialect: &Dialect) -> Self {
        Self { number, dialect: dialect.name().to_owned(), settings: dialect.to_table(&[]) }
    }

    fn dialect(&self) -> Option<Dialect> {
        Dialect::from_settings(&self.settings, &self.dialect).ok()
    }
}
