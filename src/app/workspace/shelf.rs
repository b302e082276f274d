//! The undo histories of files that the author has left, kept for when they come back.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::file::OpenFile;
use super::link::{Link, Parked, is_same_maze};
use crate::editor::Document;

/// For each file, its mazes' documents by their index.
#[derive(Default)]
pub(super) struct Shelf(BTreeMap<PathBuf, Vec<(usize, Document)>>);

impl Shelf {
    /// Changes that the author has discarded are undone, so they come back only with redo.
    pub fn put(&mut self, file: &OpenFile, all: impl Iterator<Item = (Option<usize>, Document)>) {
        let kept = all.filter_map(|(index, document)| Some((index?, document.back_at_saved()?)));
        if let Some(path) = key_of(file) {
            self.0.insert(path, kept.collect());
        }
    }

    /// The histories of those mazes that have not changed on disk in the meantime.
    pub fn take(&mut self, file: &OpenFile) -> Vec<Parked> {
        let all = key_of(file).and_then(|path| self.0.remove(&path)).unwrap_or_default();
        let parked = all.into_iter().filter_map(|(index, mut document)| {
            let (maze, own) = (file.mazes.get(index)?, document.draft());
            let is_same = maze.dialect() == own.dialect() && is_same_maze(&maze.alone(), own);
            document.room = maze.room();
            is_same.then(|| Parked { document, link: Link::to(file, index) })
        });
        parked.collect()
    }
}

fn key_of(file: &OpenFile) -> Option<PathBuf> {
    file.origin.file()?.canonicalize().ok()
}
