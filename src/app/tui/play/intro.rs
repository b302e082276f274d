//! The screens before a game: the player's ID and the title screen.

use strum::IntoEnumIterator;

use super::{Hue, Hues, check_player, instructions};
use crate::app::tui::canvas::Canvas;
use crate::app::tui::form::{Field, Form, Label, OptionFields};
use crate::app::tui::runner::{Screen, Ui};
use crate::app::tui::sprites::{Mouth, Sprite};
use crate::app::tui::theme;
use crate::game::briefing::Icon;
use crate::game::engine::{Game, LevelSetup};
use crate::game::rules::{Aim, Identity, RuleOption, Setup};
use crate::map::grid::{Direction, Rect};
use crate::support::text::capitalised;

pub(super) fn ask_player<S: Screen>(ui: &mut Ui<S>, then: fn(&mut S, String)) {
    Form::new([Field::text(Label::Player, "")]).open(ui, "Who is playing?", move |form| {
        let player = check_player(&form.text(Label::Player))?;
        Ok(Box::new(move |screen: &mut S, _| then(screen, player)))
    });
}

/// Asks for Pac-Man's colour, and for those options of the rules that set the difficulty.
pub(super) fn ask_colour<S: Screen>(
    ui: &mut Ui<S>,
    LevelSetup { maze, setup, .. }: &LevelSetup,
    hues: Hues,
    then: fn(&mut S, Setup, Hue),
) {
    let ghosts = hues.ghosts;
    let spade = if ui.appearance.unicode { "♠" } else { "(spade)" };
    let show = |hue: Hue| {
        let name = hue.into_str();
        if hue == ghosts { format!("{name} {spade}") } else { name.to_owned() }
    };
    let options = [RuleOption::Lives, RuleOption::Delay].into_iter();
    let options = options.filter(|option| setup.rule_set.takes(*option));
    let options = OptionFields::new(setup.clone(), options, maze);
    let form =
        Form::new(options.fields().chain([Field::choice_with(Label::Colour, hues.pacman, show)]));
    let title = format!("{}: choose your colour", capitalised(setup.name()));
    let advice = format!(
        "In this game the ghosts are {}, which is marked {spade}. Pac-Man can have any other \
         colour.",
        ghosts.into_str()
    );
    form.with_advice(advice).open(ui, &title, move |form| {
        let setup = options.read(form)?;
        let hue: Hue = form.choice(Label::Colour);
        if hue == ghosts {
            let others: Vec<&str> =
                Hue::iter().filter(|hue| *hue != ghosts).map(<&str>::from).collect();
            return Err(format!("That is the ghosts' colour. Choose from {}.", others.join(", ")));
        }
        Ok(Box::new(move |screen: &mut S, _| then(screen, setup, hue)))
    });
}

/// The name, over a chase with the ghosts and the prizes that this `game` has.
pub(super) fn draw_logo(canvas: &mut Canvas, game: &Game, hues: Option<Hues>) {
    let (area, look) = (Rect { size: canvas.size(), ..Rect::default() }, canvas.appearance);
    canvas.centred(area, 1, "P A C M A Z E", theme::KEY);
    let hues = hues.filter(|_| game.rules().player == Identity::Colour);
    let prizes: &[Icon] = match (game.rules().goal, game.rules().clover_every) {
        (Aim::Clear, _) => &[Icon::Pill, Icon::Pill, Icon::PowerPill],
        (Aim::Survive, Some(_)) => &[Icon::Clover],
        (Aim::Survive, None) => &[],
    };
    let sprite = |icon| instructions::sprite(icon, game, hues, look);
    let color = hues.map_or(theme::YELLOW, |hues| hues.pacman.color());
    let mut sprites = Vec::from_iter((0..game.ghosts().len().min(4)).map(Icon::Ghost).map(sprite));
    sprites.push(Sprite::pacman(Direction::Right, Mouth::Wide, color, look));
    sprites.extend(prizes.iter().copied().map(sprite));
    let mut line = canvas.line(area, 3);
    line.skip(area.size.width.saturating_sub(sprites.len() * 4 - 2) / 2);
    for sprite in sprites {
        line.sprite(sprite).skip(2);
    }
}
