//! The screens before a game: the player's ID and the title screen.

use strum::IntoEnumIterator;

use super::{Hue, Hues, check_player};
use crate::app::tui::canvas::Canvas;
use crate::app::tui::form::{Field, Form, Label, OptionFields};
use crate::app::tui::runner::{Screen, Ui};
use crate::app::tui::sprites::{GhostLook, Mouth, Sprite};
use crate::app::tui::theme;
use crate::game::engine::LevelSetup;
use crate::game::rules::{RuleOption, Setup};
use crate::map::draft::Tile;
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
    let title = format!("{}: the ghosts are {}", capitalised(setup.name()), show(ghosts));
    form.open(ui, &title, move |form| {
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

pub(super) fn draw_logo(canvas: &mut Canvas) {
    let (area, look) = (Rect { size: canvas.size(), ..Rect::default() }, canvas.appearance);
    canvas.centred(area, 1, "P A C M A Z E", theme::KEY);
    let ghosts = (0..4).map(|index| Sprite::ghost(GhostLook::new(index, Direction::Right), look));
    let pills = [Tile::Pill, Tile::Pill, Tile::PowerPill].map(|tile| Sprite::tile(tile, look));
    let mut line = canvas.line(area, 3);
    line.skip(area.size.width.saturating_sub(8 * 4 - 2) / 2);
    for sprite in ghosts
        .chain([Sprite::pacman(Direction::Right, Mouth::Wide, theme::YELLOW, look)])
        .chain(pills)
    {
        line.sprite(sprite).skip(2);
    }
}
