//! Opening, saving and leaving, without ever losing work.

use std::path::{Path, PathBuf};

use super::disk::{self, Disk, Opened, Origin};
use super::{Bots, EditScreen, forms};
use crate::files;
use crate::formats;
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
        (self.disk, self.bots) = (opened.disk, Bots::Idle);
        // This arms the watcher, and catches a change made since the file was read.
        self.disk.may_have_changed = true;
        opened.remark.into_iter().for_each(|remark| self.editor.inform(remark));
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
        // The watcher can miss a change, so the file itself is asked.
        let is_ours = match disk::look(&path) {
            Ok(Some(found)) => Some(found.to_bytes()) == self.disk.ours,
            Ok(None) => true,
            Err(error) => return Self::fail_to_save(ui, &path, &error, next),
        };
        if is_ours {
            return self.write(ui, path, next);
        }
        let text = format!(
            "{} has changed on disk since it was loaded.\nOverwrite it?",
            self.disk.origin.name()
        );
        Self::ask_to_overwrite(ui, "Changed on disk", text, path, next);
    }

    pub(super) fn ask_name(&mut self, ui: &mut Ui<Self>, next: Next) {
        Self::ask_name_after(
            ui,
            self.disk.origin.file().unwrap_or(Path::new("")),
            String::new(),
            next,
        );
    }

    fn ask_name_after(ui: &mut Ui<Self>, last_tried: &Path, refusal: String, next: Next) {
        Form::new([Field::file(last_tried)])
            .with_refusal(refusal)
            .open(ui, "Save as", move |form| {
                let path = form.file()?;
            if formats::is_picture_name(&path) {
                return Err("A map is saved as text, such as level1.txt. `pacmaze convert` then draws its picture.".into());
            }
            Ok(Box::new(move |screen: &mut Self, ui| screen.save_as(ui, path, next)))
            });
    }

    fn go_on(&mut self, ui: &mut Ui<Self>, next: Next) {
        match next {
            Next::Stay => {}
            Next::Quit => ui.quit(),
            Next::New(start) => forms::new_map(ui, start),
            Next::Open => self.ask_to_open(ui),
        }
    }

    fn ask_to_open(&self, ui: &mut Ui<Self>) {
        let folder = self
            .disk
            .origin
            .source()
            .and_then(Path::parent)
            .filter(|folder| *folder != "")
            .map(|folder| folder.join(""));
        let levels = self.levels.clone();
        Form::new([Field::file(&folder.unwrap_or_default())]).open(ui, "Open", move |form| {
            let path = form.file()?;
            if !path.exists() {
                return Err(format!("There is no file {}.", visible_path(&path)));
            }
            let opened =
                Opened::from_path(Some(&path), &levels).map_err(|error| error.summary())?;
            Ok(Box::new(move |screen: &mut Self, ui| screen.start_on(ui, opened)))
        });
    }

    fn save_as(&mut self, ui: &mut Ui<Self>, path: PathBuf, next: Next) {
        if self.disk.origin.file() == Some(&path) {
            return self.save(ui, next);
        }
        match disk::look(&path) {
            Ok(None) => self.write(ui, path, next),
            Ok(Some(_)) => Self::ask_to_overwrite(
                ui,
                "The file exists",
                format!("{} exists. Overwrite it?", visible_path(&path)),
                path,
                next,
            ),
            Err(error) => Self::fail_to_save(ui, &path, &error, next),
        }
    }

    fn ask_to_overwrite(
        ui: &mut Ui<Self>,
        title: &'static str,
        text: String,
        path: PathBuf,
        next: Next,
    ) {
        Question::new(title, text)
            .choice("Another name", "a", move |screen: &mut Self, ui| screen.ask_name(ui, next))
            .choice("Overwrite", "oy", move |screen, ui| screen.write(ui, path.clone(), next))
            .choice("Cancel", "cn", |_, _| {})
            .ask(ui);
    }

    fn write(&mut self, ui: &mut Ui<Self>, path: PathBuf, next: Next) {
        let bytes = self.editor.draft().to_bytes();
        if let Err(error) = files::save(&path, &bytes) {
            return Self::fail_to_save(ui, &path, &error, next);
        }
        self.editor.document_mut().mark_saved();
        self.editor.inform(format!("Saved {}", visible_path(&path)));
        self.disk = Disk {
            origin: Origin::File(path),
            ours: Some(bytes.clone()),
            seen: Some(bytes),
            may_have_changed: true,
            is_read_only: false,
        };
        self.go_on(ui, next);
    }

    fn fail_to_save(ui: &mut Ui<Self>, path: &Path, error: &std::io::Error, next: Next) {
        Self::ask_name_after(
            ui,
            path,
            format!(
                "Cannot save {}: {}. The map is still open; try another name.",
                visible_path(path),
                files::cause(error)
            ),
            next,
        );
    }
}
