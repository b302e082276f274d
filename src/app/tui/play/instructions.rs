//! The page that explains a game: its [`Briefing`], and the keys.

use super::Hues;
use super::intro::draw_logo;
use super::keys::Control;
use super::view::ghost_look;
use crate::app::report::Appearance;
use crate::app::tui::canvas::Canvas;
use crate::app::tui::sprites::{GhostLook, Mood, Sprite};
use crate::app::tui::theme;
use crate::game::briefing::{Briefing, Icon, Paragraph};
use crate::game::engine::Game;
use crate::game::rules::{Aim, Identity, Rules, Steering};
use crate::map::draft::Tile;
use crate::map::grid::{Direction, Rect};

const WIDTH: usize = 72;
/// The rows that the logo takes.
const TOP: usize = 5;
/// The columns that a sprite takes before its text.
const INDENT: usize = 4;

/// If the page is too long for the screen, it loses the logo first, and then its last lines.
pub(super) fn draw(canvas: &mut Canvas, briefing: &Briefing, hues: Option<Hues>, footer: &str) {
    let (size, look, game) = (canvas.size(), canvas.appearance, &briefing.game);
    let width = WIDTH.min(size.width);
    let hues = hues.filter(|_| game.rules().player == Identity::Colour);
    let mut aims = briefing.aims();
    aims.push(Paragraph { icon: None, text: keys(game.rules()) });
    let mut lines = Vec::new();
    for section in [aims, briefing.prizes(), briefing.ghosts()].iter().filter(|it| !it.is_empty()) {
        for Paragraph { icon, text } in section {
            lines.extend(wrap(icon.map(|icon| sprite(icon, game, hues, look)), text, width));
        }
        lines.push((None, String::new()));
    }
    let top = if TOP + lines.len() < size.height { TOP } else { 0 };
    if top > 0 {
        draw_logo(canvas, game, hues);
    }
    let area = Rect::new((size.width - width) / 2, top, width, size.height - top);
    lines.truncate(area.size.height.saturating_sub(1));
    for (y, (sprite, text)) in lines.iter().enumerate() {
        let mut line = canvas.line(area, y);
        if let Some(sprite) = sprite {
            line.sprite(*sprite).skip(INDENT - 2);
        }
        line.text(text, theme::TEXT);
    }
    canvas.centred(area, lines.len(), footer, theme::KEY);
}

fn keys(rules: &Rules) -> String {
    let mut sentences = vec![match rules.turning {
        Steering::Glide => "Arrows steer, and an early key is remembered.".to_owned(),
        Steering::Free => "Each arrow key moves you one cell.".to_owned(),
        Steering::Spot => {
            "An arrow key first turns you on the spot. Press it again to move one cell.".to_owned()
        }
    }];
    let by_turns = !rules.is_real_time();
    if by_turns {
        sentences.push("Each key is a turn, and the ghosts move only when you press one.".into());
    }
    let controls = [
        (by_turns, Control::Stay, "lets a turn pass"),
        (by_turns, Control::Walk, "walks to the next junction"),
        (by_turns, Control::Undo, "takes a turn back"),
        (rules.give_up, Control::GiveUp, "gives up a life"),
        (!by_turns, Control::Pause, "pauses"),
        (rules.goal == Aim::Survive, Control::EndGame, "ends the game"),
    ];
    let offered = controls.into_iter().filter(|(is_offered, ..)| *is_offered);
    sentences.extend(offered.map(|(_, control, effect)| format!("{} {effect}.", control.key())));
    sentences.join(" ")
}

pub(super) fn sprite(icon: Icon, game: &Game, hues: Option<Hues>, look: Appearance) -> Sprite {
    match icon {
        Icon::Pill => Sprite::tile(Tile::Pill, look),
        Icon::PowerPill => Sprite::tile(Tile::PowerPill, look),
        Icon::Fruit => Sprite::fruit(look),
        Icon::Clover => Sprite::clover(look),
        Icon::Ghost(index) => {
            let ghost = ghost_look(game, index, hues);
            Sprite::ghost(
                GhostLook { facing: Direction::Right, mood: Mood::Hunting, ..ghost },
                look,
            )
        }
    }
}

/// Only the first line has the sprite, and the others are indented to match.
fn wrap(sprite: Option<Sprite>, text: &str, width: usize) -> Vec<(Option<Sprite>, String)> {
    let indent = if sprite.is_some() { INDENT } else { 0 };
    let line = |(index, text)| match index {
        0 => (sprite, format!("{text}")),
        _ => (None, format!("{:indent$}{text}", "")),
    };
    let wrapped = textwrap::wrap(text, width.saturating_sub(indent).max(1));
    wrapped.into_iter().enumerate().map(line).collect()
}
