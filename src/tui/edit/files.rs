//! Opening, saving and leaving, without ever losing work.

use std::path::{Path, PathBuf};

use super::disk::{self, Disk, Opened, Origin};
use super::{EditScreen, forms};
use crate::convert::{self, Converted, convert};
use crate::dialect::{Dialect, Likeness};
use crate::editor::Turn;
use crate::files::{self, Choice, Folder};
use crate::map::Draft;
use crate::text::visible_path;
use crate::tui::dialogs::Question;
use crate::tui::form::{Field, Form};
use crate::tui::runner::Ui;

/// What to do once the open map is safe, or given up.
#[derive(Clone, Copy, Debug)]
pub(super) enum Next {
    Stay,
    Quit,
    New(forms::Start),
    Open,
    /// The next or the previous map of the folder.
    Sibling(Turn),
}

/// Where to save, and in which dialect.
#[derive(Clone)]
struct Target {
    path: PathBuf,
    dialect: Dialect,
}

impl EditScreen {
    /// Whether the map exists, as it is, nowhere but here.
    pub(super) fn has_unsaved_work(&self) -> bool {
        self.editor.document().is_modified() || self.disk.seen != self.disk.ours
    }

    pub(super) fn start_on(&mut self, ui: &mut Ui<Self>, opened: Opened) {
        self.start_afresh(opened);
        self.offer_recovery(ui);
    }

    /// The map before this one was saved or given up.
    pub(super) fn start_afresh(&mut self, opened: Opened) {
        self.autosave.clear();
        self.editor.open(opened.draft, opened.linter);
        (self.disk, self.findings.version) = (opened.disk, None);
        self.follow_settings();
        // This arms the watcher, and catches a change made since the file was read.
        self.disk.may_have_changed = true;
        if let Some(remark) = opened.remark {
            self.editor.inform(remark);
        }
    }

    pub(super) fn leave(&mut self, ui: &mut Ui<Self>, next: Next) {
        if !self.has_unsaved_work() {
            return self.go_on(ui, next);
        }
        Question::new(
            "Unsaved changes",
            format!("Save the changes to {}?", self.disk.origin.name()),
        )
        .choice("Save", "sy", move |screen: &mut Self, ui| screen.save(ui, next))
        .choice("Discard", "dn", move |screen, ui| screen.go_on(ui, next))
        .or_cancel()
        .ask(ui);
    }

    pub(super) fn save(&mut self, ui: &mut Ui<Self>, next: Next) {
        let Some(path) = self.disk.origin.file().map(Path::to_owned) else {
            return self.ask_name(ui, next);
        };
        let dialect = self.disk.dialect.as_ref().unwrap_or(self.editor.draft().dialect()).clone();
        self.save_over(ui, Target { path, dialect }, next);
    }

    /// Saves to the file that was opened.
    fn save_over(&mut self, ui: &mut Ui<Self>, target: Target, next: Next) {
        // The watcher can miss a change, so the file itself is asked.
        let is_ours = match disk::look(&target.path) {
            Ok(Some(found)) => Some(found.to_bytes()) == self.disk.ours,
            Ok(None) => true,
            Err(error) => return self.fail_to_save(ui, &target.path, &files::cause(&error), next),
        };
        if is_ours {
            return self.write(ui, target, next);
        }
        let text = format!(
            "{} has changed on disk since it was loaded.\nOverwrite it?",
            self.disk.origin.name()
        );
        Self::ask_to_overwrite(ui, "Changed on disk", text, target, next);
    }

    pub(super) fn ask_name(&mut self, ui: &mut Ui<Self>, next: Next) {
        self.ask_name_after(
            ui,
            self.disk.origin.file().unwrap_or(Path::new("")),
            String::new(),
            next,
        );
    }

    fn ask_name_after(&self, ui: &mut Ui<Self>, last_tried: &Path, refusal: String, next: Next) {
        let draft = self.editor.draft();
        let (current, is_bare) = (draft.dialect().clone(), !draft.has_company());
        let dialects = Folder::around(self.disk.origin.source()).unwrap_or_default().dialects();
        let mut names = vec![format!("by its name, else {}", current.name())];
        names.extend(dialects.iter().map(|dialect| dialect.name().to_owned()));
        let form = Form::new([Field::file(last_tried), Field::among("Dialect", names, 0)]);
        form.with_refusal(refusal).open(ui, "Save as", move |form| {
            let path = form.file()?;
            let chosen = form.index("Dialect").checked_sub(1).map(|index| dialects[index].clone());
            let named =
                files::dialect_by_name(&path, &Folder::around(Some(&path)).unwrap_or_default());
            if let Some(other) = files::other_use_of(&path).filter(|_| is_bare && named.is_none()) {
                return Err(format!(
                    "A map is saved as text, such as level1.txt, and not as {other}. \
                    `pacmaze convert` writes those."
                ));
            }
            let target =
                Target { dialect: chosen.or(named).unwrap_or_else(|| current.clone()), path };
            Ok(Box::new(move |screen: &mut Self, ui| screen.save_as(ui, target, next)))
        });
    }

    fn go_on(&mut self, ui: &mut Ui<Self>, next: Next) {
        match next {
            Next::Stay => {}
            Next::Quit => ui.quit(),
            Next::New(start) => {
                forms::new_map(ui, start, self.editor.draft().dialect(), self.disk.origin.source())
            }
            Next::Open => self.ask_to_open(ui),
            Next::Sibling(way) => self.open_sibling(ui, way),
        }
    }

    fn save_as(&mut self, ui: &mut Ui<Self>, target: Target, next: Next) {
        let keeps_dialect = target.dialect == *self.editor.draft().dialect();
        if self.disk.origin.file() == Some(&target.path) && keeps_dialect {
            return self.save_over(ui, target, next);
        }
        match disk::look(&target.path) {
            Ok(None) => self.write(ui, target, next),
            Ok(Some(_)) => {
                let text = format!("{} exists. Overwrite it?", visible_path(&target.path));
                Self::ask_to_overwrite(ui, "The file exists", text, target, next);
            }
            Err(error) => self.fail_to_save(ui, &target.path, &files::cause(&error), next),
        }
    }

    fn ask_to_overwrite(
        ui: &mut Ui<Self>,
        title: &'static str,
        text: String,
        target: Target,
        next: Next,
    ) {
        Question::new(title, text)
            .choice("Another name", "a", move |screen: &mut Self, ui| screen.ask_name(ui, next))
            .choice("Overwrite", "oy", move |screen, ui| screen.write(ui, target.clone(), next))
            .choice("Cancel", "cn", |_, _| {})
            .ask(ui);
    }

    fn write(&mut self, ui: &mut Ui<Self>, target: Target, next: Next) {
        let Converted { draft, remarks } = match self.draft_for(&target) {
            Ok(converted) => converted,
            Err(cause) => return self.fail_to_save(ui, &target.path, &cause, next),
        };
        let (Target { path, dialect }, bytes) = (target, draft.to_bytes());
        if let Err(error) = files::save(&path, &bytes) {
            return self.fail_to_save(ui, &path, &files::cause(&error), next);
        }
        // A conversion is one more change, so that what it lost can be had back.
        self.editor.replace(&draft);
        self.editor.document_mut().mark_saved();
        let is_moved =
            self.disk.origin.file() != Some(&path) || self.disk.dialect.as_ref() != Some(&dialect);
        let saved = [format!("Saved {}", visible_path(&path))].into_iter().chain(remarks);
        let saved = saved.chain(is_moved.then(|| reopening_remark(&draft, &path)).flatten());
        let notice = saved.collect::<Vec<_>>().join("; ");
        if draft.reads_back() {
            self.editor.inform(notice);
        } else {
            self.editor
                .refuse(notice + ", but as it is now, the maze will not be found in it again");
        }
        self.disk = Disk {
            origin: Origin::File(path),
            dialect: Some(dialect),
            ours: Some(bytes.clone()),
            seen: Some(bytes),
            may_have_changed: true,
            is_read_only: false,
        };
        self.go_on(ui, next);
    }

    /// A map with errors is saved as it is, but cannot be converted.
    fn draft_for(&self, target: &Target) -> Result<Converted, String> {
        let draft = self.editor.draft();
        let mut converted = if *draft.dialect() == target.dialect {
            Converted { draft: draft.clone(), remarks: Vec::new() }
        } else {
            convert(draft, &target.dialect).map_err(|faults| faults[0].message().to_owned())?
        };
        let is_own_file = self.disk.origin.file() == Some(&target.path);
        let is_whole_file = converted.draft.has_company() && (is_own_file || draft.number().of > 1);
        if !is_whole_file && let Ok(Some(file)) = disk::look(&target.path) {
            convert::implant(&mut converted, &file)?;
        }
        Ok(converted)
    }

    fn fail_to_save(&self, ui: &mut Ui<Self>, path: &Path, cause: &str, next: Next) {
        let name = visible_path(path);
        let refusal =
            format!("Cannot save {name}: {cause}. The map is still open; try another name.");
        self.ask_name_after(ui, path, refusal, next);
    }
}

/// For a file whose name, settings and content all fail to say which dialect it is in.
fn reopening_remark(draft: &Draft, path: &Path) -> Option<String> {
    let folder = Folder::around(Some(path)).ok()?;
    let given = Choice::default().dialect_of(path, &folder).ok()?;
    let found =
        files::interpret(Draft::from_bytes(draft.to_bytes()), path, given, Some(Likeness::Close));
    let name = draft.dialect().name();
    (found.drafts[0].dialect().name() != name).then(|| {
        format!("to be read as {name} again, it has to be among the `files` of pacmaze.toml")
    })
}
