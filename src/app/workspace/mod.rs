//! The open maze and its file: saving, conflicts, reloading and recovery, with no terminal.
//!
//! The [`Editor`] holds one maze, and never the text around it. The [`Workspace`] knows the file
//! ([`OpenFile`]) and where that maze belongs in it ([`Link`]). Other mazes of the file that the
//! author has visited are [`Parked`], each with its own history. The histories of files that
//! the author has left wait on the [`Shelf`].
//!
//! Long work runs as a [`Job`](job::Job) on another thread. [`trials`] runs the solver and a bot
//! in that way, and keeps the results in [`Findings`] until the [`Stamp`] shows an edit.
//!
//! Nothing here asks the author, or reads the clock. A function that needs a decision returns
//! what is to be decided, and the screen then calls the function for the answer.

pub(crate) mod adding;
pub(crate) mod autosave;
mod autosave_state;
mod chosen_rules;
pub(crate) mod exporting;
mod file;
mod findings;
pub(crate) mod friends;
mod guessed;
mod job;
mod link;
mod opening;
pub(crate) mod recovering;
pub(crate) mod reloading;
pub(crate) mod saving;
mod shelf;
pub(crate) mod siblings;
mod stamp;
pub(crate) mod suggesting;
mod target;
pub(crate) mod trials;
pub(crate) mod turning;

use std::io;
use std::path::Path;

use autosave_state::Autosave;
use chosen_rules::{ChosenRules, Followed};
use file::OpenFile;
pub(crate) use findings::{Findings, Purpose};
pub(crate) use guessed::GuessedFile;
use job::WakeScreen;
use link::{Link, Parked};
pub(crate) use opening::{OpenError, Opened};
use shelf::Shelf;
use stamp::Stamp;
pub(crate) use target::SaveTarget;

use crate::app::files::{Given, Recovery, Settings};
use crate::editor::Editor;
use crate::game::rules::{RuleOptions, Setup};
use crate::lint::{LevelChoices, Linter};
use crate::map::draft::Number;
use crate::web::Run;

pub(crate) struct Workspace {
    pub editor: Editor,
    pub file: OpenFile,
    pub flags: Flags,
    pub rules: ChosenRules,
    pub findings: Findings,
    /// The run codes that have been read, for any map.
    pub runs: Vec<Run>,
    wake_screen: WakeScreen,
    link: Link,
    parked: Vec<Parked>,
    shelf: Shelf,
    autosave: Autosave,
    /// See [`Stamp::era`].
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

impl Workspace {
    pub fn new(opened: Opened, flags: Flags, recovery: Recovery, wake_screen: WakeScreen) -> Self {
        let mut workspace = Self {
            editor: Editor::new(opened.draft.clone(), Linter::default()),
            file: OpenFile::default(),
            rules: ChosenRules::new(flags.rules.clone()),
            flags,
            findings: Findings::default(),
            runs: Vec::new(),
            wake_screen,
            link: Link::default(),
            parked: Vec::new(),
            shelf: Shelf::default(),
            autosave: Autosave::new(recovery),
            era: 0,
        };
        workspace.open(opened);
        workspace
    }

    /// Replaces the open map, which must have been saved or given up.
    pub fn open(&mut self, opened: Opened) {
        self.autosave.clear();
        let left = self.editor.open(opened.draft.clone(), opened.linter);
        let parked = self.parked.drain(..).map(|parked| (parked.link.index, parked.document));
        self.shelf.put(&self.file, parked.chain([(self.link.index, left)]));
        self.file = opened.file;
        self.link = Link::to(&self.file, opened.draft.number().maze - 1);
        self.parked = self.shelf.take(&self.file);
        if let Some(at) = self.parked.iter().position(|it| it.link.index == self.link.index) {
            let mut document = self.parked.remove(at).document;
            document.set_linter(self.editor.document.linter().clone());
            self.editor.turn_to(document);
        }
        // The file may have changed since it was read, and is not watched yet.
        self.file.may_have_changed = true;
        self.era += 1;
        self.follow_settings();
        if let Some(remark) = opened.remark {
            self.editor.inform(remark);
        }
    }

    /// Whether the open maze, or another maze of its file, would be lost by quitting.
    pub fn has_unsaved_work(&self) -> bool {
        self.is_open_maze_unsaved() || self.parked.iter().any(Parked::is_unsaved)
    }

    /// Which of its file's mazes is open, if it is one of them.
    pub fn number(&self) -> Option<Number> {
        Some(self.file.mazes[self.link.index?].number())
    }

    fn stamp(&self) -> Stamp {
        Stamp { era: self.era, version: self.editor.document.version() }
    }

    pub fn choose_rules(&mut self, setup: Setup, seed: Option<u64>) {
        self.rules.choose(setup, seed);
        self.take_new_rules();
    }

    fn take_new_rules(&mut self) {
        self.editor.overlays.set_rules(self.rules.setup().rules());
        self.era += 1;
    }

    fn is_open_maze_unsaved(&self) -> bool {
        self.editor.document.is_modified() || !self.link.matches_disk()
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
        // Drops unmodified mazes that have changed on disk, so that they are read afresh.
        self.parked.retain(|parked| parked.is_unsaved() || parked.link.matches_disk());
        if let Some(maze) = self.link.maze_in(&self.file) {
            self.editor.document.room = maze.room();
        }
        Ok(())
    }

    /// Reads `pacmaze.toml` again. While that is broken, the last good settings hold.
    fn follow_settings(&mut self) {
        let source = self.file.origin.source();
        let settings = match Settings::around(source) {
            Ok(settings) => settings,
            Err(error) => {
                self.editor.refuse(OpenError::Settings(error).summary());
                return;
            }
        };
        let path = source.unwrap_or(Path::new(opening::UNTITLED));
        self.editor.document.set_linter(settings.linter(path, &self.flags.levels));
        match self.rules.follow(settings.rules(path)) {
            Ok(Followed::Changed) => self.take_new_rules(),
            Ok(Followed::Same) => {}
            Err(bad) => {
                let kept = self.rules.setup().name();
                self.editor.refuse(format!("Keeping the {kept} rules, since {}", bad.message));
            }
        }
    }
}

#[cfg(test)]
mod tests;
