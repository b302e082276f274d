//! Answering changes that others make to the map's file and its settings.

use std::path::Path;

use super::{EditScreen, disk};
use crate::editor::{Action, Request};
use crate::files::{self, Configs};
use crate::map::Draft;
use crate::tui::dialogs::Question;
use crate::tui::runner::Ui;

impl EditScreen {
    /// Reloads an unmodified map, and asks about a modified one.
    pub(super) fn look_at_disk(&mut self, ui: &mut Ui<Self>) {
        self.disk.may_have_changed = false;
        self.watch();
        let Some(path) = self.disk.origin.file() else {
            return;
        };
        self.disk.is_read_only = files::is_read_only(path);
        let (found, name) = (disk::look(path).ok().flatten(), self.disk.origin.name());
        let bytes = found.as_ref().map(Draft::to_bytes);
        if std::mem::replace(&mut self.disk.seen, bytes) == self.disk.seen
            || self.disk.seen == self.disk.ours
        {
            return;
        }
        let Some(draft) = found else {
            let save = Action::Ask(Request::Save).key();
            let text = format!("{name} is gone from disk. The map is kept; {save} saves it");
            return self.editor.refuse(text);
        };
        let dialect = self.disk.dialect.as_ref().unwrap_or(self.editor.draft().dialect());
        let draft = draft.maze_in(dialect, self.editor.draft().number().maze);
        if !draft.can_be_edited() {
            self.editor.refuse(format!("{name} on disk is no longer a map. The map is kept here"));
        } else if self.editor.document().is_modified() {
            Self::ask_to_reload(ui, &name, draft);
        } else {
            self.reload(&draft);
        }
    }

    /// This opens under the fingers of someone who is drawing, so no tool's key reloads.
    fn ask_to_reload(ui: &mut Ui<Self>, name: &str, draft: Draft) {
        let text = format!(
            "{name} has changed on disk, and you have unsaved changes. A reload can be undone."
        );
        Question::new("Changed on disk", text)
            .choice("Keep mine", "k", |_: &mut Self, _| {})
            .choice("Reload", "", move |screen, _| screen.reload(&draft))
            .ask(ui);
    }

    /// Follows the map's file and its settings.
    fn watch(&mut self) {
        let source = self.disk.origin.source();
        let mut targets = Configs::candidates(source);
        targets.extend(self.disk.origin.file().map(Path::to_owned));
        let is_watched =
            self.watcher.as_mut().is_some_and(|watcher| watcher.watch(&targets).is_ok());
        if !is_watched && source.is_some() && self.editor.notice().is_none() {
            self.editor.refuse(
                "The system has no file watches to spare, so changes on disk show only on saving",
            );
        }
        self.follow_settings();
    }

    pub(super) fn follow_settings(&mut self) {
        match disk::settings(self.disk.origin.source(), &self.levels) {
            Ok((linter, rules)) => {
                self.editor.document_mut().set_linter(linter);
                if self.rules.follow(rules) {
                    self.findings.version = None;
                }
            }
            Err(error) => self.editor.refuse(error.summary()),
        }
    }

    fn reload(&mut self, draft: &Draft) {
        self.editor.replace(draft);
        self.editor.document_mut().mark_saved();
        self.disk.ours = Some(draft.to_bytes());
        let undo = Action::Undo.key();
        self.editor
            .inform(format!("Reloaded, because the file changed on disk; {undo} takes that back"));
    }
}
