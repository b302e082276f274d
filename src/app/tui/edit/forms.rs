//! The forms for a new map, a new size, and the rules of test play.

use strum::IntoEnumIterator;

use super::screen::EditScreen;
use crate::app::files::Settings;
use crate::app::tui::form::{Field, Form, Label};
use crate::app::tui::runner::Ui;
use crate::app::workspace::{NEW_SIZE, Opened, Workspace};
use crate::design::convert::convert;
use crate::design::generate::{Blueprint, SIDES};
use crate::editor::{Anchor, BLANK_SIDES, Request, blank_map, commands};
use crate::game::engine::{DELAYS, GHOSTS, LIVES, RuleOption, RuleSet, Setup};
use crate::game::maze::Maze;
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
    let setup = workspace.rules.setup();
    let maze = Maze::new(workspace.editor.draft()).unwrap_or_else(|_| Maze::built_in());
    let mut fields = vec![Field::choice(Label::Rules, setup.rule_set)];
    for rule_set in RuleSet::iter() {
        let chosen_ghosts = setup.ghosts.filter(|_| setup.rule_set == rule_set);
        let ghosts = chosen_ghosts.unwrap_or(usual_ghosts(rule_set, &maze));
        for option in rule_set.options() {
            let field = match option {
                RuleOption::Ghosts => Field::number(Label::Ghosts, ghosts, GHOSTS),
                RuleOption::Turning => Field::choice(Label::Turning, setup.turning),
                RuleOption::Power => Field::choice(Label::Power, setup.power),
                RuleOption::Lives => Field::number(Label::Lives, setup.lives, LIVES),
                RuleOption::Delay => Field::number(Label::Delay, setup.delay, DELAYS),
            };
            fields.push(field.only_for(rule_set));
        }
    }
    fields.push(Field::seed(workspace.rules.seed(), "the verdict's, or new"));
    Form::new(fields).open(ui, "Rules for test play", move |form| {
        let (setup, seed) = (read_setup(form, setup, &maze)?, form.seed()?);
        Ok(Box::new(move |screen: &mut EditScreen, _| {
            screen.workspace.choose_rules(setup, seed);
            let (play, name) = (Request::Play.key(), setup.rule_set.into_str());
            screen.workspace.editor.inform(format!("{play} now plays by the {name} rules"));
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

/// Options that the chosen rule set does not take stay as they are in `setup`.
fn read_setup(form: &Form, mut setup: Setup, maze: &Maze) -> Result<Setup, String> {
    setup.rule_set = form.choice(Label::Rules);
    for option in setup.rule_set.options() {
        match option {
            RuleOption::Ghosts => {
                // The default number is not stored, so that it keeps following the map's ghost
                // starts.
                let ghosts = form.number(Label::Ghosts)?;
                setup.ghosts = (ghosts != usual_ghosts(setup.rule_set, maze)).then_some(ghosts);
            }
            RuleOption::Turning => setup.turning = form.choice(Label::Turning),
            RuleOption::Power => setup.power = form.choice(Label::Power),
            RuleOption::Lives => setup.lives = form.number(Label::Lives)?,
            RuleOption::Delay => setup.delay = form.number(Label::Delay)?,
        }
    }
    Ok(setup)
}

fn usual_ghosts(rule_set: RuleSet, maze: &Maze) -> usize {
    Setup::new(rule_set).rules().ghost_count(maze).min(*GHOSTS.end())
}

fn read_size(form: &Form) -> Result<Size, String> {
    Ok(Size::new(form.number(Label::Width)?, form.number(Label::Height)?))
}
