//! The forms that start a new map, in a file of its own or in the open one.

use super::forms::read_size;
use super::screen::EditScreen;
use crate::app::files::Settings;
use crate::app::tui::form::{Field, Form, Label};
use crate::app::tui::runner::Ui;
use crate::app::workspace::{Opened, Workspace, adding};
use crate::design::convert::convert;
use crate::design::generate::{Impossible, Order, SIDES, Source};
use crate::design::redraw::{Redraw, Scope};
use crate::editor::{BLANK_SIDES, Request, blank_map, even_size};
use crate::lint::Requirements;
use crate::map::dialect::Dialect;
use crate::map::draft::{Draft, MAX_SIDE};

/// What a new map starts as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumIter)]
#[strum(const_into_str)]
pub(super) enum Start {
    #[strum(serialize = "bordered field")]
    Border,
    #[strum(serialize = "generated maze")]
    Maze,
    #[strum(serialize = "maze like this one")]
    Like,
}

/// The open map, from which a new one takes its size, its dialect and its requirements.
struct Model {
    draft: Draft,
    requirements: Requirements,
}

pub(super) fn in_own_file(ui: &mut Ui<EditScreen>, start: Start, workspace: &Workspace) {
    let model = Model::of(workspace);
    let current = model.draft.dialect();
    let mut dialects =
        Settings::around(workspace.file.origin.source()).unwrap_or_default().dialects();
    if !dialects.contains(current) {
        dialects.push(current.clone());
    }
    let chosen = dialects.iter().position(|dialect| dialect == current).unwrap_or(0);
    let names = dialects.iter().map(|dialect| dialect.name().to_owned()).collect();
    let fields = model.fields(start).chain([Field::among(Label::Dialect, names, chosen)]);
    Form::new(fields).open(ui, "New map", move |form| {
        let (draft, remark) = model.read(form, &dialects[form.index(Label::Dialect)])?;
        let start: Start = form.choice(Label::Start);
        Ok(Box::new(move |screen: &mut EditScreen, _| {
            let workspace = &mut screen.workspace;
            match Opened::new_map(draft, workspace) {
                Ok(opened) => workspace.open(Opened { remark, ..opened }),
                Err(error) => return workspace.editor.refuse(error.summary()),
            }
            if start != Start::Border {
                workspace.editor.document.mark_unsaved();
            }
        }))
    });
}

pub(super) fn in_open_file(ui: &mut Ui<EditScreen>, workspace: &mut Workspace) {
    if let Some(cause) = adding::objection(workspace) {
        let new = Request::Generate.key();
        return workspace
            .editor
            .refuse(format!("Cannot add a maze: {cause}. {new} starts a new file"));
    }
    let (model, title) =
        (Model::of(workspace), format!("Add a maze to {}", workspace.file.origin.name()));
    Form::new(model.fields(Start::Like)).open(ui, &title, move |form| {
        let (draft, _) = model.read(form, model.draft.dialect())?;
        Ok(Box::new(move |screen: &mut EditScreen, _| {
            if let Err(cause) = adding::add(&mut screen.workspace, draft) {
                screen.workspace.editor.refuse(format!("Cannot add a maze: {cause}"));
            }
        }))
    });
}

impl Model {
    fn of(workspace: &Workspace) -> Self {
        let document = &workspace.editor.document;
        Self {
            draft: document.draft().clone(),
            requirements: document.linter().requirements.clone(),
        }
    }

    fn fields(&self, start: Start) -> impl Iterator<Item = Field> + use<> {
        let size = self.requirements.size.unwrap_or(even_size(&self.draft));
        let sides = [(Start::Border, BLANK_SIDES), (Start::Maze, SIDES)].into_iter().flat_map(
            move |(start, sides)| {
                [(Label::Width, size.width), (Label::Height, size.height)].map(|(label, side)| {
                    Field::number(label, side.clamp(*sides.start(), *sides.end()), sides.clone())
                        .only_for(start)
                })
            },
        );
        [Field::choice(Label::Start, start)].into_iter().chain(sides).chain([
            Field::number(Label::Tunnels, 1, 0..=MAX_SIDE / 3).only_for(Start::Maze),
            Field::seed(None, "a new one").only_for(Start::Maze),
            Field::seed(None, "a new one").only_for(Start::Like),
        ])
    }

    /// Returns the new map, and a remark to show the author.
    fn read(&self, form: &Form, dialect: &Dialect) -> Result<(Draft, Option<String>), String> {
        let impossible = |why: Impossible| format!("Impossible: {why}.");
        let is_same_game = dialect == self.draft.dialect();
        let requirements =
            if is_same_game { self.requirements.clone() } else { Requirements::default() };
        let source = match form.choice(Label::Start) {
            Start::Border => {
                let blank = convert(&blank_map(read_size(form)?), dialect);
                return Ok((
                    blank.map_err(|faults| impossible(Impossible::of(&faults[0])))?.draft,
                    None,
                ));
            }
            Start::Maze => {
                let (size, tunnels) = (Some(read_size(form)?), form.number(Label::Tunnels)?);
                Source::Scratch(Order { size, tunnels, dialect: dialect.clone(), requirements })
            }
            Start::Like => {
                let (original, scope) = (&self.draft, Scope::default());
                let redraw = Redraw { original, scope, mirror: None, requirements: &requirements };
                Source::like(&redraw, dialect).map_err(impossible)?
            }
        };
        let seed = form.seed()?.unwrap_or_else(crate::app::seed::fresh);
        Ok((
            source.make(seed).map_err(impossible)?.draft,
            Some(format!("Generated from seed {seed}")),
        ))
    }
}
