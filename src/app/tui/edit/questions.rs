//! The dialogs for what the workspace leaves to the author: saving, leaving, reloading, recovery.

use std::path::Path;
use std::time::Duration;

use super::adoption::{Adoption, Behind};
use super::new_maps::{self, Start};
use super::picker::Picker;
use super::screen::{EditScreen, Front};
use crate::app::files::Settings;
use crate::app::tui::dialogs::Question;
use crate::app::tui::form::{Field, Form, Label};
use crate::app::tui::runner::Ui;
use crate::app::workspace::reloading::{self, Conflict};
use crate::app::workspace::saving::{self, Overwrite, Unsaved};
use crate::app::workspace::{GuessedFile, Opened, SaveTarget, Workspace, recovering, siblings};
use crate::editor::Turn;
use crate::support::text::{count, visible_path};

const KEEPS_THE_REST: &str = "Overwrite it? The rest of the file is kept.";

/// What to do once the open map is safe, or given up.
#[derive(Clone, Copy, Debug)]
pub(super) enum Next {
    Stay,
    Quit,
    New(Start),
    Open,
    /// The screen that corrects the legend, after which the file is read again.
    Legend,
    /// The next or the previous map of the folder.
    Sibling(Turn),
}

pub(super) fn leave(screen: &mut EditScreen, ui: &mut Ui<EditScreen>, next: Next) {
    // Someone who is trying one generated maze after another is not asked about each.
    let is_trying = matches!(next, Next::New(_)) && screen.workspace.editor.document.is_untouched();
    if is_trying || !screen.workspace.has_unsaved_work() {
        go_on(screen, ui, next);
        return;
    }
    let text = format!("Save the changes to {}?", screen.workspace.file.origin.name());
    Question::new("Unsaved changes", text)
        .choice("Save", "sy", move |screen, ui| save(screen, ui, next))
        .choice("Discard", "dn", move |screen, ui| go_on(screen, ui, next))
        .or_cancel()
        .ask(ui);
}

/// Replaces the open map, which must have been saved or given up, and offers to recover work.
pub(super) fn open(screen: &mut EditScreen, ui: &mut Ui<EditScreen>, opened: Opened) {
    screen.show(ui, Front::Map);
    screen.workspace.open(opened);
    offer_recovery(&mut screen.workspace, ui);
}

pub(super) fn save(screen: &mut EditScreen, ui: &mut Ui<EditScreen>, next: Next) {
    let outcome = saving::save(&mut screen.workspace);
    after_saving(screen, ui, outcome, next);
}

pub(super) fn ask_name(workspace: &Workspace, ui: &mut Ui<EditScreen>, next: Next) {
    let current = workspace.file.origin.file().unwrap_or(Path::new(""));
    open_save_as(workspace, ui, current, String::new(), next);
}

/// This may open while the author is drawing, so "Reload" has no key that could be hit by accident.
pub(super) fn ask_to_reload(workspace: &Workspace, ui: &mut Ui<EditScreen>, conflict: Conflict) {
    let name = workspace.file.origin.name();
    let text = format!(
        "{name} has changed on disk, and you have unsaved changes. A reload can be undone."
    );
    Question::<EditScreen>::new("Changed on disk", text)
        .choice("Keep mine", "k", |_, _| {})
        .choice("Reload", "", move |screen, _| reloading::reload(&mut screen.workspace, &conflict))
        .ask(ui);
}

/// This may open while the author is already typing, so no letter answers it.
pub(super) fn offer_recovery(workspace: &mut Workspace, ui: &mut Ui<EditScreen>) {
    let Some(offer) = recovering::offer(workspace) else {
        return;
    };
    let (name, size) = (workspace.file.origin.name(), offer.size);
    let age = rough_age(offer.written.elapsed().unwrap_or_default());
    let changed = if offer.is_outdated { " The file has changed since." } else { "" };
    let text =
        format!("There is unsaved work on {name} ({size}) from {age} ago.{changed} Recover it?");
    Question::<EditScreen>::new("Recover unsaved work", text)
        .choice("Recover", "", |screen, _| recovering::recover(&mut screen.workspace))
        .choice("Not now", "", |_, _| {})
        .choice("Delete it", "", |_, ui| ask_to_delete_work(ui))
        .ask(ui);
}

fn go_on(screen: &mut EditScreen, ui: &mut Ui<EditScreen>, next: Next) {
    let workspace = &mut screen.workspace;
    match next {
        Next::Stay => {}
        Next::Quit => ui.quit(),
        Next::New(start) => new_maps::in_own_file(ui, start, workspace),
        Next::Open => {
            let picker =
                Picker::new(workspace.file.origin.source(), workspace.flags.levels.clone());
            screen.show(ui, Front::Picker(Box::new(picker)));
        }
        Next::Legend => match GuessedFile::reopening(workspace) {
            Ok(file) => {
                screen.show(ui, Front::Adoption(Box::new(Adoption::new(file, Behind::Map))))
            }
            Err(why) => workspace.editor.refuse(why),
        },
        Next::Sibling(way) => match siblings::nearest(workspace, way) {
            Some(opened) => open(screen, ui, opened),
            None => workspace.editor.refuse("There is no other map in this folder"),
        },
    }
}

fn save_as(screen: &mut EditScreen, ui: &mut Ui<EditScreen>, target: SaveTarget, next: Next) {
    let outcome = saving::save_as(&mut screen.workspace, target);
    after_saving(screen, ui, outcome, next);
}

fn after_saving(
    screen: &mut EditScreen,
    ui: &mut Ui<EditScreen>,
    outcome: Result<(), Unsaved>,
    next: Next,
) {
    match outcome {
        // After Save As, other mazes of the old file may still have unsaved changes.
        Ok(()) if matches!(next, Next::Stay) => {}
        Ok(()) => leave(screen, ui, next),
        Err(Unsaved::NeedsName) => ask_name(&screen.workspace, ui, next),
        Err(Unsaved::ChangedOnDisk(Overwrite { target, maze })) => {
            let name = screen.workspace.file.origin.name();
            let text = match maze {
                Some(maze) => format!("In {name}, {maze} has changed on disk.\n{KEEPS_THE_REST}"),
                None => format!("{name} has changed on disk since it was loaded.\nOverwrite it?"),
            };
            ask_to_overwrite(ui, Question::new("Changed on disk", text), target, next);
        }
        Err(Unsaved::Exists(Overwrite { target, maze })) => {
            let name = visible_path(&target.path);
            let text = match maze {
                Some(maze) => format!("{name} holds {maze}.\n{KEEPS_THE_REST}"),
                None => format!("{name} exists. Overwrite it?"),
            };
            ask_to_overwrite(ui, Question::new("The file exists", text), target, next);
        }
        Err(Unsaved::WhichMaze(target, mazes)) => ask_which_maze(ui, target, &mazes, next),
        Err(Unsaved::Failed { path, cause }) => {
            let name = visible_path(&path);
            let refusal = format!(
                "Cannot save {name}: {cause}. The map is still open, so you can change it, \
                or try another name."
            );
            open_save_as(&screen.workspace, ui, &path, refusal, next);
        }
    }
}

fn ask_to_overwrite(
    ui: &mut Ui<EditScreen>,
    question: Question<EditScreen>,
    target: SaveTarget,
    next: Next,
) {
    question
        .choice("Another name", "a", move |screen, ui| ask_name(&screen.workspace, ui, next))
        .choice("Overwrite", "oy", move |screen, ui| save_as(screen, ui, target.clone(), next))
        .choice("Cancel", "cn", |_, _| {})
        .ask(ui);
}

fn ask_which_maze(ui: &mut Ui<EditScreen>, target: SaveTarget, mazes: &[String], next: Next) {
    let numbered = |(number, maze)| format!("{number} of {}: {maze}", mazes.len());
    let options = (1..).zip(mazes).map(numbered).collect();
    let form = Form::new([Field::among(Label::Replace, options, 0)]);
    form.open(ui, "The file holds several mazes", move |form| {
        let target = target.clone().with_maze(form.index(Label::Replace) + 1);
        Ok(Box::new(move |screen, ui| save_as(screen, ui, target, next)))
    });
}

fn open_save_as(
    workspace: &Workspace,
    ui: &mut Ui<EditScreen>,
    suggestion: &Path,
    refusal: String,
    next: Next,
) {
    let open = workspace.editor.draft().dialect().clone();
    let from = workspace.file.origin.source().map(Path::to_owned);
    let dialects = Settings::around(workspace.file.origin.source()).unwrap_or_default().dialects();
    let mut names = vec![format!("by the file's name, or else {}", open.name())];
    names.extend(dialects.iter().map(|dialect| dialect.name().to_owned()));
    let form = Form::new([Field::file(suggestion), Field::among(Label::Dialect, names, 0)]);
    form.with_refusal(refusal).open(ui, "Save as", move |form| {
        let chosen = match form.index(Label::Dialect) {
            0 => None,
            index => Some(dialects[index - 1].clone()),
        };
        let target = SaveTarget::new(form.file()?, chosen, &open, from.as_deref())?;
        Ok(Box::new(move |screen, ui| save_as(screen, ui, target, next)))
    });
}

fn ask_to_delete_work(ui: &mut Ui<EditScreen>) {
    Question::<EditScreen>::new("Delete unsaved work", "This cannot be undone.")
        .choice("Keep it", "", |_, _| {})
        .choice("Delete it for good", "", |screen, _| recovering::delete(&mut screen.workspace))
        .ask(ui);
}

fn rough_age(age: Duration) -> String {
    let minutes = age.as_secs() as usize / 60;
    match (minutes, minutes / 60) {
        (0, _) => "a moment".into(),
        (_, 0..2) => count(minutes, "minute"),
        (_, hours @ 2..48) => count(hours, "hour"),
        (_, hours) => count(hours / 24, "day"),
    }
}
