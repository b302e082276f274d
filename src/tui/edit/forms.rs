//! The forms for a new map, a new size, and the rules of test play.

use std::path::Path;

use super::EditScreen;
use super::disk::{NEW_SIZE, Opened};
use crate::convert::convert;
use crate::dialect::Dialect;
use crate::editor::{Action, Anchor, BLANK_SIDES, Request, blank_map};
use crate::engine::{DELAYS, GHOSTS, LIVES, RuleSet, Setup};
use crate::files::Folder;
use crate::generate::{Blueprint, SIDES};
use crate::grid::Size;
use crate::map::{Draft, MAX_SIDE};
use crate::maze::Maze;
use crate::named::Named;
use crate::tui::form::{Field, Form};
use crate::tui::runner::Ui;

/// What a new map starts as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
pub(super) enum Start {
    #[strum(serialize = "bordered field")]
    Border,
    #[strum(serialize = "generated maze")]
    Maze,
}

/// The new map is in the `current` dialect unless another is chosen, of those known `near` a file.
pub(super) fn new_map(
    ui: &mut Ui<EditScreen>,
    start: Start,
    current: &Dialect,
    near: Option<&Path>,
) {
    let mut dialects = Folder::around(near).unwrap_or_default().dialects();
    if !dialects.contains(current) {
        dialects.push(current.clone());
    }
    let chosen = dialects.iter().position(|dialect| dialect == current).unwrap_or(0);
    let names = dialects.iter().map(|dialect| dialect.name().to_owned()).collect();
    let usual = current.spec().size.unwrap_or(NEW_SIZE);
    let sides = [(Start::Border, BLANK_SIDES), (Start::Maze, SIDES)].into_iter().flat_map(
        |(start, sides)| {
            [
                Field::number("Width", usual.width, sides.clone()),
                Field::number("Height", usual.height, sides),
            ]
            .map(|field| field.only_for(start))
        },
    );
    let maze = [Field::number("Tunnels", 1, 0..=MAX_SIDE / 3), Field::seed(None)]
        .map(|field| field.only_for(Start::Maze));
    Form::new(
        [Field::choice("Start with", start)]
            .into_iter()
            .chain(sides)
            .chain(maze)
            .chain([Field::among("Dialect", names, chosen)]),
    )
    .open(ui, "New map", move |form| {
        let size = read_size(form)?;
        let seed = (form.choice::<Start>("Start with") == Start::Maze)
            .then(|| form.seed())
            .transpose()?
            .map(|seed| seed.unwrap_or_else(crate::seed::fresh));
        let draft = match seed {
            Some(seed) => Blueprint { size, seed, tunnels: form.number("Tunnels")? }
                .generate()
                .map_err(|error| format!("Impossible: {error}."))?,
            None => blank_map(size),
        };
        let converted = convert(&draft, &dialects[form.index("Dialect")]);
        let draft =
            converted.map_err(|faults| format!("Impossible: {}.", faults[0].message()))?.draft;
        Ok(Box::new(move |screen: &mut EditScreen, _| {
            match Opened::untitled(draft, &screen.levels) {
                Ok(opened) => screen.start_afresh(Opened {
                    remark: seed.map(|seed| format!("Generated from seed {seed}")),
                    ..opened
                }),
                Err(error) => screen.editor.refuse(error.summary()),
            }
        }))
    });
}

pub(super) fn resize(ui: &mut Ui<EditScreen>, size: Size) {
    Form::new([
        Field::number("Width", size.width, 1..=MAX_SIDE),
        Field::number("Height", size.height, 1..=MAX_SIDE),
        Field::choice("Anchor", Anchor::Centre),
    ])
    .open(ui, "Resize, keeping the border, tunnels and starts", |form| {
        let (size, anchor) = (read_size(form)?, form.choice("Anchor"));
        Ok(Box::new(move |screen: &mut EditScreen, _| screen.editor.resize(size, anchor)))
    });
}

pub(super) fn rules(ui: &mut Ui<EditScreen>, setup: Setup, seed: Option<u64>, draft: &Draft) {
    let maze = Maze::new(draft).unwrap_or_else(|_| Maze::built_in());
    let usual = move |rule_set| Setup::new(rule_set).rules().ghost_count(&maze).min(*GHOSTS.end());
    let ghosts = |rule_set| {
        let chosen = setup.ghosts.filter(|_| setup.rule_set == rule_set);
        Field::number("Ghosts", chosen.unwrap_or(usual(rule_set)), GHOSTS).only_for(rule_set)
    };
    let fields = [
        Field::choice("Rules", setup.rule_set),
        ghosts(RuleSet::Turns),
        Field::choice("Turning", setup.turning).only_for(RuleSet::Turns),
        Field::choice("Power", setup.power).only_for(RuleSet::Turns),
        ghosts(RuleSet::Survival),
        Field::number("Lives", setup.lives, LIVES).only_for(RuleSet::Survival),
        Field::number("Delay (ms)", setup.delay, DELAYS).only_for(RuleSet::Survival),
        Field::seed(seed),
    ];
    Form::new(fields).open(ui, "Rules for test play", move |form| {
        let rule_set = form.choice("Rules");
        // The usual number is left to follow the map's starts.
        let ghosts =
            || form.number("Ghosts").map(|count| Some(count).filter(|it| *it != usual(rule_set)));
        let setup = match rule_set {
            RuleSet::Turns => Setup {
                rule_set,
                ghosts: ghosts()?,
                turning: form.choice("Turning"),
                power: form.choice("Power"),
                ..setup
            },
            RuleSet::Arcade => Setup { rule_set, ..setup },
            RuleSet::Survival => Setup {
                rule_set,
                ghosts: ghosts()?,
                lives: form.number("Lives")?,
                delay: form.number("Delay (ms)")?,
                ..setup
            },
        };
        let seed = form.seed()?;
        Ok(Box::new(move |screen: &mut EditScreen, _| {
            screen.rules.choose(setup, seed);
            screen.findings.version = None;
            let play = Action::Ask(Request::Play).key();
            screen.editor.inform(format!("{play} now plays by the {} rules", rule_set.name()));
        }))
    });
}

fn read_size(form: &Form) -> Result<Size, String> {
    Ok(Size::new(form.number("Width")?, form.number("Height")?))
}
