//! The forms that export or share the map, and that read friends' games back.

use std::path::{Path, PathBuf};

use super::screen::EditScreen;
use crate::app::files;
use crate::app::tui::dialogs::Question;
use crate::app::tui::form::{Field, Form, Label, expand_home};
use crate::app::tui::runner::Ui;
use crate::app::workspace::exporting::{Export, Extent, Prepared};
use crate::app::workspace::{Workspace, friends};
use crate::editor::{Request, commands};
use crate::support::text::{count, visible_path};
use crate::web::code;

const FORMATS: &str = "The name decides: .png or .svg for a picture, .tmx or .tmj for Tiled, .json \
    or .csv for an engine, or .gif for the win.";
const PAGE: &str = "Anyone can play this one file in a browser, on a phone too. After a game it \
    shows a run code for them to send back.";

/// Which of the two forms asks for the file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Export,
    Share,
}

pub(super) fn ask(ui: &mut Ui<EditScreen>, workspace: &mut Workspace, kind: Kind) {
    if commands::maze(&mut workspace.editor).is_some() {
        let map = workspace.file.origin.source().unwrap_or(Path::new("untitled"));
        let path = map.with_extension(if kind == Kind::Share { "html" } else { "png" });
        open_form(ui, &Export { path, extent: Extent::Map }, kind, String::new());
    }
}

pub(super) fn ask_for_runs(ui: &mut Ui<EditScreen>, workspace: &Workspace) {
    let advice = match workspace.runs.len() {
        0 => "Paste run codes here, or name a file that has them, such as a saved chat.".to_owned(),
        all => format!(
            "Paste more run codes, or name a file. Empty: the {} read so far.",
            count(all, "game")
        ),
    };
    let form = Form::new([Field::text(Label::Codes, "")]).with_advice(advice);
    form.open(ui, "Friends' games", |form| {
        let text = text_of(&form.text(Label::Codes))?;
        Ok(Box::new(move |screen: &mut EditScreen, _| friends::read(&mut screen.workspace, &text)))
    });
}

fn text_of(typed: &str) -> Result<String, String> {
    if typed.is_empty() || code::is_in(typed) {
        return Ok(typed.to_owned());
    }
    let path: PathBuf = expand_home(typed);
    if !path.is_file() {
        return Err("That is neither a run code nor the name of a file.".into());
    }
    let file = files::read_map(&path)
        .map_err(|error| format!("Cannot read it: {}.", files::cause(&error)))?;
    file.is_whole().then(|| file.text().to_owned()).ok_or("That file is too large.".into())
}

fn open_form(ui: &mut Ui<EditScreen>, export: &Export, kind: Kind, refusal: String) {
    let extent = (kind == Kind::Share).then(|| Field::choice(Label::Levels, export.extent));
    let (title, advice) = match kind {
        Kind::Export => ("Export", FORMATS),
        Kind::Share => ("Share as a web page", PAGE),
    };
    let form = Form::new([Field::file(&export.path)].into_iter().chain(extent));
    form.with_advice(advice.into()).with_refusal(refusal).open(ui, title, move |form| {
        let export = match (kind, form.file()?) {
            (Kind::Export, path) => Export { path, extent: Extent::Map },
            (Kind::Share, path) => {
                let path =
                    if path.extension().is_none() { path.with_extension("html") } else { path };
                Export { path, extent: form.choice(Label::Levels) }
            }
        };
        Ok(Box::new(move |screen, ui| prepare(screen, ui, export, kind)))
    });
}

fn prepare(screen: &mut EditScreen, ui: &mut Ui<EditScreen>, export: Export, kind: Kind) {
    match export.prepare(&mut screen.workspace) {
        Err(cause) => refuse(ui, &export, kind, &cause),
        Ok(prepared) if prepared.replaces => {
            let text = format!("{} exists. Overwrite it?", visible_path(&export.path));
            let again = export.clone();
            Question::new("The file exists", text)
                .choice("Another name", "a", move |_, ui| {
                    open_form(ui, &again, kind, String::new())
                })
                .choice("Overwrite", "oy", move |screen, ui| {
                    write(screen, ui, &export, &prepared, kind)
                })
                .or_cancel()
                .ask(ui);
        }
        Ok(prepared) => write(screen, ui, &export, &prepared, kind),
    }
}

fn write(
    screen: &mut EditScreen,
    ui: &mut Ui<EditScreen>,
    export: &Export,
    prepared: &Prepared,
    kind: Kind,
) {
    if let Err(cause) = export.write(prepared) {
        return refuse(ui, export, kind, &cause);
    }
    let (name, read) = (visible_path(&export.path), Request::ReadRuns.key());
    screen.workspace.editor.inform(match kind {
        Kind::Export => format!("Wrote {name}"),
        Kind::Share => {
            format!("Wrote {name}. Paste the run codes that come back here, or press {read}")
        }
    });
}

fn refuse(ui: &mut Ui<EditScreen>, export: &Export, kind: Kind, cause: &str) {
    open_form(ui, export, kind, format!("Cannot write {}: {cause}.", visible_path(&export.path)));
}
