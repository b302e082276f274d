//! Hands each event to the [`Front`], and acts on what the author chose there.

use std::path::Path;
use std::time::Instant;

use super::adoption::{Adoption, Behind};
use super::list::Reply;
use super::screen::{EditScreen, Front};
use super::{games, input, questions};
use crate::app::files::{self, Choice};
use crate::app::tui::dialogs::Question;
use crate::app::tui::input::InputEvent;
use crate::app::tui::runner::Ui;
use crate::app::workspace::{OpenError, Opened};
use crate::editor::Key;
use crate::support::text::visible_path;

pub(super) fn handle(screen: &mut EditScreen, ui: &mut Ui<EditScreen>, event: InputEvent) {
    match &mut screen.front {
        Front::Map => input::handle(screen, ui, event),
        Front::Finder(finder) => match finder.handle(event) {
            Reply::StillChoosing => {}
            Reply::Cancelled => screen.show(ui, Front::Map),
            Reply::Chosen(action) => {
                screen.show(ui, Front::Map);
                input::perform(screen, ui, action);
            }
        },
        Front::Picker(picker) => match picker.handle(event) {
            Reply::StillChoosing => {}
            Reply::Cancelled => screen.show(ui, Front::Map),
            Reply::Chosen(path) => open_picked(screen, ui, &path),
        },
        Front::Adoption(adoption) => match adoption.handle(event, ui.appearance) {
            Reply::StillChoosing => {}
            Reply::Cancelled if adoption.behind == Behind::Nothing => ui.quit(),
            Reply::Cancelled => screen.show(ui, Front::Map),
            Reply::Chosen(()) if adoption.file.is_as_in_its_table() => screen.show(ui, Front::Map),
            Reply::Chosen(()) => ask_to_keep_legend(ui, adoption),
        },
        Front::Game(game) => {
            if let InputEvent::Key(key) = event
                && game.press(key, ui.appearance, Instant::now()).is_some()
            {
                games::finish(&mut screen.workspace, game);
                screen.show(ui, Front::Map);
                // Ctrl-Q has left the game, but whoever presses it means to quit the editor too.
                if key.by_place() == Key::Ctrl('q') {
                    input::handle(screen, ui, InputEvent::Key(key));
                }
            }
        }
    }
}

fn open_picked(screen: &mut EditScreen, ui: &mut Ui<EditScreen>, path: &Path) {
    match Opened::from_path(path, &screen.workspace.flags.levels, &Choice::default()) {
        Ok(opened) => questions::open(screen, ui, opened),
        Err(OpenError::Unknown(guessed)) => {
            screen.show(ui, Front::Adoption(Box::new(Adoption::new(*guessed, Behind::Map))));
        }
        Err(error) => {
            if let Front::Picker(picker) = &mut screen.front {
                picker.refuse(error.summary());
            }
        }
    }
}

fn ask_to_keep_legend(ui: &mut Ui<EditScreen>, adoption: &Adoption) {
    let (name, settings) = (&adoption.file.name, visible_path(&adoption.file.settings_file));
    let (text, keep, keys) = match adoption.file.table {
        Some(_) => (format!("Change [dialects.{name}] in {settings}?"), "Change it", "y"),
        None => (format!("Add this legend to {settings}, as [dialects.{name}]?"), "Add it", "ay"),
    };
    Question::new("Keep the legend", text + "\nThen lint, play and edit all read this file by it.")
        .choice(keep, keys, keep_legend)
        .choice("Only this time", "on", open_adopted)
        .or_cancel()
        .ask(ui);
}

fn keep_legend(screen: &mut EditScreen, ui: &mut Ui<EditScreen>) {
    let Front::Adoption(adoption) = &screen.front else {
        return;
    };
    let settings = visible_path(&adoption.file.settings_file);
    match adoption.file.write_table() {
        Ok(()) => {
            let opened = adoption.file.open_by_table(&screen.workspace.flags.levels);
            show_opened(screen, ui, opened);
        }
        Err(error) => {
            open_adopted(screen, ui);
            let cause = files::cause(&error);
            let text = format!("Cannot write {settings}: {cause}. The legend holds until you quit");
            screen.workspace.editor.refuse(text);
        }
    }
}

fn open_adopted(screen: &mut EditScreen, ui: &mut Ui<EditScreen>) {
    let Front::Adoption(adoption) = &screen.front else {
        return;
    };
    let opened = adoption.file.open(&screen.workspace.flags.levels);
    show_opened(screen, ui, opened);
}

fn show_opened(
    screen: &mut EditScreen,
    ui: &mut Ui<EditScreen>,
    opened: Result<Opened, OpenError>,
) {
    match opened {
        Ok(opened) => questions::open(screen, ui, opened),
        Err(error) => Question::new("Cannot open", error.summary()).or_cancel().ask(ui),
    }
}
