//! The forms for a new map, a new size, and the rules of test play.

use super::screen::EditScreen;
use crate::app::files::Settings;
use crate::app::tui::form::{Field, Form, Label, OptionFields};
use crate::app::tui::runner::Ui;
use crate::app::workspace::{NEW_SIZE, Opened, Workspace};
use crate::design::convert::convert;
use crate::design::generate::{Blueprint, SIDES};
use crate::editor::{Anchor, BLANK_SIDES, Request, blank_map, commands};
use crate::game::maze::Maze;
use crate::game::rules::{RuleSet, Setup};
use crate::map::draft::{Draft, MAX_SIDE};
use crate::map::grid::Size;

/// What a new map starts as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumIter)]
#[strum(const_into_str)]
pub(super) enum Start {
    #[strum(serialize = "bordered field")]
    Border,
    #[strum(serialize = "generated maze")]
    Maze,
}

/// The new map is in the open one's dialect, unless another is chosen.
pub(super) fn new_map(ui: &mut Ui<EditScreen>, start: Start, workspace: &Workspace) {
    let current = workspace.editor.draft().dialect();
    let mut dialects =
        Settings::around(workspace.file.origin.source()).unwrap_or_default().dialects();
    if !dialects.contains(current) {
        dialects.push(current.clone());
    }
    let chosen = dialects.iter().position(|dialect| dialect == current).unwrap_or(0);
    let names = dialects.iter().map(|dialect| dialect.name().to_owned()).collect();
    let usual = current.spec().size.unwrap_or(NEW_SIZE);
    let fields = [
        Field::choice(Label::Start, start),
        Field::number(Label::Width, usual.width, BLANK_SIDES).only_for(Start::Border),
        Field::number(Label::Height, usual.height, BLANK_SIDES).only_for(Start::Border),
        Field::number(Label::Width, usual.width, SIDES).only_for(Start::Maze),
        Field::number(Label::Height, usual.height, SIDES).only_for(Start::Maze),
        Field::number(Label::Tunnels, 1, 0..=MAX_SIDE / 3).only_for(Start::Maze),
        Field::seed(None, "a new one").only_for(Start::Maze),
        Field::among(Label::Dialect, names, chosen),
    ];
    Form::new(fields).open(ui, "New map", move |form| {
        let (draft, remark) = read_new_map(form)?;
        let converted = convert(&draft, &dialects[form.index(Label::Dialect)])
            .map_err(|faults| format!("Impossible: {}.", faults[0].message()))?;
        Ok(Box::new(move |screen: &mut EditScreen, _| {
            let workspace = &mut screen.workspace;
            match Opened::untitled(converted.draft, &workspace.flags.levels) {
                Ok(opened) => workspace.open(Opened { remark, ..opened }),
                Err(error) => workspace.editor.refuse(error.summary()),
            }
        }))
    });
}

pub(super) fn resize(ui: &mut Ui<EditScreen>, size: Size) {
    let fields = [
        Field::number(Label::Width, size.width, 1..=MAX_SIDE),
        Field::number(Label::Height, size.height, 1..=MAX_SIDE),
        Field::choice(Label::Anchor, Anchor::Centre),
    ];
    Form::new(fields).open(ui, "Resize, keeping the border, tunnels and starts", |form| {
        let (size, anchor) = (read_size(form)?, form.choice(Label::Anchor));
        Ok(Box::new(move |screen: &mut EditScreen, _| {
            commands::resize(&mut screen.workspace.editor, size, anchor);
        }))
    });
}

/// Each rule set shows the options that it takes.
pub(super) fn rules(ui: &mut Ui<EditScreen>, workspace: &Workspace) {
    let (current, known) = (workspace.rules.setup(), workspace.rules.known());
    let maze = Maze::new(workspace.editor.draft()).unwrap_or_else(|_| Maze::built_in());
    let chosen = known.names().position(|name| name == current.name()).unwrap_or(0);
    let names = known.names().map(String::from).collect();
    let mut fields = vec![Field::among(Label::Rules, names, chosen)];
    let mut of_each_set = Vec::new();
    for set @ RuleSet { name, .. } in known.iter() {
        let is_current = **name == *current.name();
        let setup = if is_current { current.clone() } else { Setup::new(set.clone()) };
        let options = OptionFields::new(setup, set.options(), &maze);
        fields.extend(options.fields().map(|field| field.only_for(&**name)));
        of_each_set.push(options);
    }
    fields.push(Field::seed(workspace.rules.seed(), "the verdict's, or new"));
    Form::new(fields).open(ui, "Rules for test play", move |form| {
        let (setup, seed) = (of_each_set[form.index(Label::Rules)].read(form)?, form.seed()?);
        Ok(Box::new(move |screen: &mut EditScreen, _| {
            let notice = format!("{} now plays by the {} rules", Request::Play.key(), setup.name());
            screen.workspace.choose_rules(setup, seed);
            screen.workspace.editor.inform(notice);
        }))
    });
}

/// Returns the new map, and a remark to show the author.
fn read_new_map(form: &Form) -> Result<(Draft, Option<String>), String> {
    let size = read_size(form)?;
    match form.choice(Label::Start) {
        Start::Border => Ok((blank_map(size), None)),
        Start::Maze => {
            let seed = form.seed()?.unwrap_or_else(crate::app::seed::fresh);
            let blueprint = Blueprint { size, seed, tunnels: form.number(Label::Tunnels)? };
            let draft = blueprint.generate().map_err(|error| format!("Impossible: {error}."))?;
            Ok((draft, Some(format!("Generated from seed {seed}"))))
        }
    }
}

fn read_size(form: &Form) -> Result<Size, String> {
    Ok(Size::new(form.number(Label::Width)?, form.number(Label::Height)?))
}
