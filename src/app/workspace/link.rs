//! Where a maze that is being edited belongs in its file, while others change that file too.

use super::file::{NewIndices, OpenFile, is_same_file};
use crate::editor::Document;
use crate::lint::is_several_maps;
use crate::map::draft::Draft;

#[derive(Default)]
pub(super) struct Link {
    /// An index into [`OpenFile::mazes`]. `None` if the maze is new, or was removed from the file.
    pub index: Option<usize>,
    /// The maze as the author last loaded or saved it: the one version that a save may replace
    /// without asking.
    pub base: Option<Draft>,
    pub on_disk: OnDisk,
    /// The revision at which a reload last brought a title or a comment into the editor's maze.
    /// If the author undoes that, the text is missing there without having been deleted.
    pub text_came_at: Option<u64>,
    /// A version on disk that the author has been asked about.
    pub offered: Option<Draft>,
}

/// How the file's version of a maze compares with [`Link::base`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum OnDisk {
    #[default]
    Same,
    Changed,
    Missing,
}

/// A maze of the open file that the editor is not showing.
pub(super) struct Parked {
    pub document: Document,
    pub link: Link,
}

impl Link {
    /// Links to the file's current version of the maze with this `index`. A blank file has no maze.
    pub fn to(file: &OpenFile, index: usize) -> Self {
        let maze = file.mazes.get(index);
        let mut link =
            Self { index: maze.and(Some(index)), base: maze.map(Draft::alone), ..Self::default() };
        link.compare_with(file);
        link
    }

    pub fn matches_disk(&self) -> bool {
        self.on_disk == OnDisk::Same
    }

    /// The maze as it is on disk.
    pub fn maze_in<'a>(&self, file: &'a OpenFile) -> Option<&'a Draft> {
        file.mazes.get(self.index?).filter(|_| file.has_its_mazes())
    }

    /// Finds the maze in a new version of its file.
    pub fn follow(&mut self, file: &OpenFile, moves: &NewIndices) {
        self.index = match (self.index, &self.base) {
            (Some(index), _) => moves[index],
            // It may have been taken out and put back.
            (None, Some(base)) => file.mazes.iter().position(|maze| is_same_maze(maze, base)),
            // Someone else has made the file that this new maze was meant for.
            (None, None) => (moves.is_empty() && !file.mazes.is_empty()).then_some(0),
        };
        self.compare_with(file);
    }

    pub fn compare_with(&mut self, file: &OpenFile) {
        self.on_disk = match (self.maze_in(file), &self.base) {
            (Some(theirs), Some(base)) if is_same_maze(theirs, base) => OnDisk::Same,
            (Some(_), _) => OnDisk::Changed,
            (None, None) if file.is_blank() => OnDisk::Same,
            (None, _) => OnDisk::Missing,
        };
    }

    /// Whether writing `document` over `theirs` loses no text but what the author has deleted.
    pub fn may_replace(&self, theirs: &Draft, document: &Document) -> bool {
        let has_seen_all = self.on_disk != OnDisk::Changed
            && self.text_came_at.is_none_or(|revision| document.descends_from(revision));
        has_seen_all || !has_more_text_than(theirs, document.draft())
    }
}

impl Parked {
    pub fn is_unsaved(&self) -> bool {
        self.document.is_modified()
    }
}

/// A native map is compared byte for byte, and any other by its symbols.
pub(super) fn is_same_maze(one: &Draft, other: &Draft) -> bool {
    if one.is_scanned() { one.has_symbols_of(other) } else { is_same_file(Some(one), Some(other)) }
}

/// Whether `theirs` was read with a title, a comment or a second map that `mine` does not have.
pub(super) fn has_more_text_than(theirs: &Draft, mine: &Draft) -> bool {
    let own = mine.stray_text();
    theirs.stray_text().iter().any(|(_, text)| own.iter().all(|(_, own)| own != text))
        || !theirs.is_scanned() && is_several_maps(theirs) && !is_several_maps(mine)
}
