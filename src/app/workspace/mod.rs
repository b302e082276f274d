//! The open maze and its file: saving, conflicts, reloading and recovery, with no terminal.
//!
//! The [`Editor`] holds one maze, and never the text around it. The [`Workspace`] knows the file
//! ([`OpenFile`]) and where that maze belongs in it ([`Link`]). Other mazes of the file that the
//! author has visited are [`Parked`], each with its own history.
//!
//! Nothing here asks the author, or reads the clock. A function that needs a decision returns
//! what is to be decided, and the screen then calls the function for the answer.

pub(crate) mod autosave;
mod chosen_rules;
mod file;
mod link;
mod opening;
pub(crate) mod recovering;
pub(crate) mod reloading;
pub(crate) mod saving;
pub(crate) mod siblings;
mod target;
pub(crate) mod turning;

use std::io;
use std::path::Path;

use autosave::Autosave;
use chosen_rules::ChosenRules;
use file::OpenFile;
use link::{Link, Parked};
pub(crate) use opening::{GuessedFile, NEW_SIZE, OpenError, Opened};
pub(crate) use target::SaveTarget;

use crate::app::files::{Given, Recovery, Settings};
use crate::editor::Editor;
use crate::game::engine::{RuleOptions, Setup};
use crate::lint::{LevelChoices, Linter};
use crate::map::draft::Number;

pub(crate) struct Workspace {
    pub editor: Editor,
    pub file: OpenFile,
    pub flags: Flags,
    pub rules: ChosenRules,
    link: Link,
    parked: Vec<Parked>,
    autosave: Autosave,
    /// Goes up with each map that is opened, and each change of rules.
    era: u64,
}

/// What the command line said, which holds for every map that is opened.
#[derive(Default)]
pub(crate) struct Flags {
    pub levels: LevelChoices,
    pub rules: RuleOptions,
    /// The maps beside the first are read in this too.
    pub dialect: Option<Given>,
}

/// While this stays the same, so do the map and the rules, and what was found out about them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stamp {
    era: u64,
    version: u64,
}

impl Workspace {
    pub fn new(opened: Opened, flags: Flags, recovery: Recovery) -> Self {
        let mut workspace = Self {
            editor: Editor::new(opened.draft.clone(), Linter::default()),
            file: OpenFile::default(),
            rules: ChosenRules::new(flags.rules),
            flags,
            link: Link::default(),
            parked: Vec::new(),
            autosave: Autosave::new(recovery),
            era: 0,
        };
        workspace.open(opened);
        workspace
    }

    /// The map before this one must have been saved or given up.
    pub fn open(&mut self, opened: Opened) {
        self.autosave.clear();
        self.file = opened.file;
        self.link = Link::to(&self.file, opened.draft.number().maze - 1);
        self.parked.clear();
        self.editor.open(opened.draft, opened.linter);
        // The file may have changed since it was read, and is not watched yet.
        self.file.may_have_changed = true;
        self.era += 1;
        self.follow_settings();
        if let Some(remark) = opened.remark {
            self.editor.inform(remark);
        }
    }

    /// Whether the open maze, or another of its file, exists as it is nowhere but here.
    pub fn has_unsaved_work(&self) -> bool {
        self.is_open_maze_unsaved() || self.parked.iter().any(Parked::is_unsaved)
    }

    /// Which of its file's mazes is open, if it is one of them.
    pub fn number(&self) -> Option<Number> {
        Some(self.file.mazes[self.link.index?].number())
    }

    pub fn stamp(&self) -> Stamp {
        Stamp { era: self.era, version: self.editor.document.version() }
    }

    pub fn choose_rules(&mut self, setup: Setup, seed: Option<u64>) {
        self.rules.choose(setup, seed);
        self.era += 1;
    }

    fn is_open_maze_unsaved(&self) -> bool {
        self.editor.document.is_modified() || !self.link.is_in_step()
    }

    /// Reads the file again, and works out what has become of each maze that is held here.
    fn read_file(&mut self) -> io::Result<()> {
        let Some(moves) = self.file.read()? else {
            return Ok(());
        };
        let parked = self.parked.iter_mut().map(|parked| &mut parked.link);
        for link in parked.chain([&mut self.link]) {
            link.follow(&self.file, &moves);
        }
        // These have no work in them, and would be out of date when the author comes back.
        self.parked.retain(|parked| parked.is_unsaved() || parked.link.is_in_step());
        if let Some(maze) = self.link.maze_in(&self.file) {
            self.editor.document.room = maze.room();
        }
        Ok(())
    }

    /// Reads `pacmaze.toml` again. While that is broken, the last good settings hold.
    fn follow_settings(&mut self) {
        let source = self.file.origin.source();
        let folder = match Settings::around(source) {
            Ok(folder) => folder,
            Err(error) => {
                self.editor.refuse(OpenError::Settings(error).summary());
                return;
            }
        };
        let path = source.unwrap_or(Path::new(opening::UNTITLED));
        self.editor.document.set_linter(Linter::new(folder.levels(path, &self.flags.levels)));
        if self.rules.follow(folder.rules(path)) {
            self.era += 1;
        }
    }
}

#[cfg(test)]
mod tests;
