//! Keeping the recovery file in step with the map, and offering an earlier one.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::EditScreen;
use crate::editor::Action;
use crate::files::{self, Orphan, Recovery};
use crate::map::Draft;
use crate::text::count;
use crate::tui::dialogs::Question;
use crate::tui::runner::{Ending, Remote, Ui};

/// From the first edit that the file lacks, so that steady drawing cannot put it off.
const DELAY: Duration = Duration::from_secs(1);

pub(super) struct Autosave {
    recovery: Recovery,
    /// The version of the map that the file holds, if there is a file.
    kept: Option<u64>,
    due: Option<Instant>,
    offered: Option<Orphan>,
}

/// Unsaved work on this map, or on an untitled one, is in a recovery file.
pub(crate) struct KeptWork(pub Option<PathBuf>);

impl Autosave {
    pub fn new(remote: Remote<EditScreen>) -> Self {
        let recovery = Recovery::new(move |error| {
            let message =
                format!("Cannot write a recovery file ({}): save often", files::cause(&error));
            remote.send(|screen, _| screen.editor.refuse(message));
        });
        Self { recovery, kept: None, due: None, offered: None }
    }

    pub fn work_on(&self, map: &Path) -> Option<Draft> {
        self.recovery.orphan(Some(map)).map(|orphan| orphan.draft)
    }

    pub fn wait(&self) {
        self.recovery.wait();
    }

    pub fn clear(&mut self) {
        self.due = None;
        if self.kept.take().is_some() {
            self.recovery.clear();
        }
    }
}

impl EditScreen {
    pub(super) fn update_autosave(&mut self, ui: &mut Ui<Self>, now: Instant) -> Option<Instant> {
        // An offer that was passed over is free for another editor to make.
        self.autosave.offered.take_if(|_| !ui.is_busy());
        if !self.has_unsaved_work() {
            self.autosave.clear();
        } else if self.autosave.kept != Some(self.editor.document().version())
            && *self.autosave.due.get_or_insert(now + DELAY) <= now
        {
            self.keep_work();
        }
        self.autosave.due
    }

    pub(super) fn close_autosave(&mut self, ending: &Ending) -> Option<KeptWork> {
        if *ending != Ending::Quit && self.has_unsaved_work() {
            self.keep_work();
        } else {
            self.autosave.clear();
        }
        self.autosave
            .recovery
            .finish()
            .then(|| KeptWork(self.disk.origin.source().map(Path::to_owned)))
    }

    pub(super) fn offer_recovery(&mut self, ui: &mut Ui<Self>) {
        while let Some(orphan) = self.autosave.recovery.orphan(self.disk.origin.source()) {
            if self.disk.ours != Some(orphan.draft.to_bytes()) {
                return self.ask_to_recover(ui, orphan);
            }
            if !orphan.discard() {
                return;
            }
        }
    }

    /// No letter answers this: it may open under the fingers of someone who is already typing.
    fn ask_to_recover(&mut self, ui: &mut Ui<Self>, orphan: Orphan) {
        let age = match orphan.written.elapsed().unwrap_or_default().as_secs() as usize / 60 {
            0 => "a moment".into(),
            minutes @ 1..120 => count(minutes, "minute"),
            minutes @ 120..2880 => count(minutes / 60, "hour"),
            minutes => count(minutes / 1440, "day"),
        };
        let changed = if self.is_outdated(&orphan) { " The file has changed since." } else { "" };
        let text = format!(
            "There is unsaved work on {} ({}) from {age} ago.{changed} Recover it?",
            self.disk.origin.name(),
            orphan.draft.size()
        );
        self.autosave.offered = Some(orphan);
        Question::new("Recover unsaved work", text)
            .choice("Recover", "", |screen: &mut Self, _| screen.recover())
            .choice("Not now", "", |_, _| {})
            .choice("Delete it", "", |_, ui| {
                Question::new("Delete unsaved work", "This cannot be undone.")
                    .choice("Keep it", "", |_: &mut Self, _| {})
                    .choice("Delete it for good", "", |screen, _| {
                        _ = screen.autosave.offered.take().map(Orphan::discard)
                    })
                    .ask(ui);
            })
            .ask(ui);
    }

    fn is_outdated(&self, orphan: &Orphan) -> bool {
        self.disk.ours.as_ref().is_some_and(|file| !orphan.started_from(file))
    }

    fn recover(&mut self) {
        if let Some(orphan) = self.autosave.offered.take() {
            if self.is_outdated(&orphan) {
                // The work has not seen this version of the file, so saving has to ask.
                self.disk.ours = None;
            }
            let (open, work) = (self.editor.draft(), &orphan.draft);
            let is_same_dialect =
                work.is_scanned() && work.dialect().name() == open.dialect().name();
            let reread = is_same_dialect.then(|| work.maze_in(open.dialect(), work.number().maze));
            let work = reread.filter(Draft::can_be_edited).unwrap_or_else(|| work.clone());
            if work.rows().is_empty() {
                let file = crate::text::visible_path(orphan.file());
                return self
                    .editor
                    .refuse(format!("No maze can be found in that work. Its text is in {file}"));
            }
            if work.is_scanned() {
                self.disk.dialect = Some(work.dialect().clone());
            }
            self.editor.replace(&work);
            self.keep_work();
            self.autosave.recovery.adopt(orphan);
            let undo = Action::Undo.key();
            self.editor.inform(format!("Recovered, and not yet saved; {undo} takes that back"));
        }
    }

    pub(super) fn keep_work(&mut self) {
        self.autosave.recovery.keep(
            self.disk.origin.source(),
            self.disk.ours.as_deref(),
            self.editor.draft(),
        );
        (self.autosave.kept, self.autosave.due) = (Some(self.editor.document().version()), None);
    }
}
