//! Going from map to map of a folder.

use std::path::{Path, PathBuf};

use super::EditScreen;
use super::disk::Opened;
use super::files::Next;
use crate::editor::Turn;
use crate::files::{self, Choice};
use crate::map::Obstacle;
use crate::tui::runner::Ui;

impl EditScreen {
    /// The file has no further maze that way.
    pub(super) fn turn_past_the_file(&mut self, ui: &mut Ui<Self>, way: Turn) {
        if self.sibling(way).is_some() {
            self.leave(ui, Next::Sibling(way));
        } else if self.editor.draft().number().of > 1 {
            self.editor.turn_round(way);
        } else if self.disk.origin.source().is_some() {
            self.editor.refuse("There is no other map in this file or its folder");
        } else {
            self.editor.refuse("This map is in no folder yet");
        }
    }

    /// The map before was saved or given up.
    pub(super) fn open_sibling(&mut self, ui: &mut Ui<Self>, way: Turn) {
        match self.sibling(way) {
            Some(opened) => self.start_on(ui, opened),
            None => self.editor.refuse("There is no other map in this folder"),
        }
    }

    /// The nearest file that way which opens as a map, going round at the folder's end.
    fn sibling(&self, way: Turn) -> Option<Opened> {
        let here = self.disk.origin.source()?;
        let (_, mut others) = files::contents_of(here.parent().unwrap_or(Path::new("")));
        others.retain(|path| path.file_name() != here.file_name());
        let before =
            others.partition_point(|it| files::natural_order(it) < files::natural_order(here));
        others.rotate_left(before);
        if way == Turn::Back {
            others.reverse();
        }
        others.into_iter().find_map(|path| self.open_at_near_end(path, way))
    }

    fn open_at_near_end(&self, path: PathBuf, way: Turn) -> Option<Opened> {
        // An empty file would open as a blank map, and any text of tiles as a doubtful one.
        files::read_map(&path).ok().filter(|file| file.obstacle() != Some(Obstacle::Empty))?;
        let open = |maze| {
            let choice = Choice { dialect: self.dialect.clone(), maze };
            Opened::from_path(&path, &self.levels, &choice).ok()
        };
        let first = open(None).filter(|opened| opened.draft.looks_like_a_map())?;
        match first.draft.number().of {
            last if last > 1 && way == Turn::Back => open(Some(last)).or(Some(first)),
            _ => Some(first),
        }
    }
}
