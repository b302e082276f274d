//! The open map and its file: saving, conflicts, reloading and recovery, with no terminal.
//!
//! Nothing here asks the author, or reads the clock. A function that needs a decision returns
//! what is to be decided, and the screen then calls the function for the answer.

pub(crate) mod autosave;
mod file;
mod merging;
mod opening;
pub(crate) mod recovering;
pub(crate) mod reloading;
mod rules;
pub(crate) mod saving;
pub(crate) mod siblings;

use std::path::Path;

use autosave::Autosave;
use file::OpenFile;
pub(crate) use opening::{Guessed, NEW_SIZE, OpenError, Opened};
use rules::ChosenRules;

use crate::editor::Editor;
use crate::engine::{RuleOptions, Setup};
use crate::files::{Folder, Given, Recovery};
use crate::lint::{Linter, Settings};

pub(crate) struct Workspace {
    pub editor: Editor,
    pub file: OpenFile,
    pub flags: Flags,
    pub rules: ChosenRules,
    autosave: Autosave,
    /// Goes up with each map that is opened, and each change of rules.
    era: u64,
}

/// What the command line said, which holds for every map that is opened.
#[derive(Default)]
pub(crate) struct Flags {
    pub levels: Settings,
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
            autosave: Autosave::new(recovery),
            era: 0,
        };
        workspace.open(opened);
        workspace
    }

    /// The map before this one must have been saved or given up.
    pub fn open(&mut self, opened: Opened) {
        self.autosave.clear();
        self.editor.open(opened.draft, opened.linter);
        self.file = opened.file;
        // The file may have changed since it was read, and is not watched yet.
        self.file.may_have_changed = true;
        self.era += 1;
        self.follow_settings();
        if let Some(remark) = opened.remark {
            self.editor.inform(remark);
        }
    }

    /// Whether the map exists, as it is, nowhere but here.
    pub fn has_unsaved_work(&self) -> bool {
        self.editor.document.is_modified() || self.file.seen != self.file.base
    }

    pub fn stamp(&self) -> Stamp {
        Stamp { era: self.era, version: self.editor.document.version() }
    }

    pub fn choose_rules(&mut self, setup: Setup, seed: Option<u64>) {
        self.rules.choose(setup, seed);
        self.era += 1;
    }

    /// Reads `pacmaze.toml` again. While that is broken, the last good settings hold.
    fn follow_settings(&mut self) {
        let source = self.file.origin.source();
        let folder = match Folder::around(source) {
            Ok(folder) => folder,
            Err(error) => {
                self.editor.refuse(OpenError::Config(error).summary());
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
