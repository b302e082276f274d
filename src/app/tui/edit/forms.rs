//! The forms for a new size, for replacing tiles, and for the rules of test play.

use super::screen::EditScreen;
use crate::app::tui::form::{Field, Form, Label, OptionFields};
use crate::app::tui::runner::Ui;
use crate::app::workspace::Workspace;
use crate::editor::{Anchor, Editor, Request, commands};
use crate::game::maze::Maze;
use crate::game::rules::{RuleSet, Setup};
use crate::map::draft::{MAX_SIDE, Tile};
use crate::map::grid::Size;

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

/// It offers to replace the tile under the cursor with the brush.
pub(super) fn replace(ui: &mut Ui<EditScreen>, editor: &Editor) {
    let old = Vec::from_iter(editor.draft().dialect().legend().tiles());
    let new = Vec::from_iter(old.iter().copied().filter(|tile| !tile.is_start()));
    let here = editor.draft().tile(editor.cursor.pos);
    let mut others = [editor.toolbox.brush].into_iter().chain(new.iter().copied());
    let field = |label, tiles: &[Tile], chosen| {
        let index = tiles.iter().position(|tile| Some(*tile) == chosen).unwrap_or(0);
        Field::among(label, tiles.iter().map(|tile| tile.noun().to_owned()).collect(), index)
    };
    let fields = [
        field(Label::Replace, &old, here),
        field(Label::With, &new, others.find(|tile| Some(*tile) != here)),
    ];
    let place = if editor.cursor.selection.is_some() { "the selection" } else { "the whole map" };
    Form::new(fields).open(ui, &format!("Replace tiles in {place}"), move |form| {
        let tiles = old.get(form.index(Label::Replace)).zip(new.get(form.index(Label::With)));
        let (&old, &new) = tiles.ok_or("This dialect has no tile to replace them with.")?;
        Ok(Box::new(move |screen: &mut EditScreen, _| {
            commands::replace_tiles(&mut screen.workspace.editor, old, new);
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
    fields.push(Field::choice(Label::Bot, workspace.rules.skill));
    Form::new(fields).open(ui, "Rules for test play", move |form| {
        let skill = form.choice(Label::Bot);
        let (setup, seed) = (of_each_set[form.index(Label::Rules)].read(form)?, form.seed()?);
        Ok(Box::new(move |screen: &mut EditScreen, _| {
            let notice = format!("{} now plays by the {} rules", Request::Play.key(), setup.name());
            screen.workspace.rules.skill = skill;
            screen.workspace.choose_rules(setup, seed);
            screen.workspace.editor.inform(notice);
        }))
    });
}

pub(super) fn read_size(form: &Form) -> Result<Size, String> {
    Ok(Size::new(form.number(Label::Width)?, form.number(Label::Height)?))
}
