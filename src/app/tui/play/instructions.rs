//! The page that explains a game before it starts. Every sentence on it follows from the rules.

use std::time::Duration;

use super::Hues;
use super::intro::draw_logo;
use super::keys::Control;
use super::view::ghost_look;
use crate::app::report::Appearance;
use crate::app::tui::canvas::Canvas;
use crate::app::tui::sprites::{GhostLook, Mood, Sprite};
use crate::app::tui::theme;
use crate::game::engine::Game;
use crate::game::rules::{Aim, Identity, Respawn, STEP, Steering, Ticks};
use crate::map::draft::Tile;
use crate::map::grid::{Direction, Rect};
use crate::support::text::{capitalised, count, list, thousands};

const WIDTH: usize = 72;
/// The rows that the logo takes.
const TOP: usize = 5;
/// The columns that a sprite takes before its text.
const INDENT: usize = 4;
const MOST_GHOSTS_DESCRIBED: usize = 6;

/// What the page is about.
pub(super) struct Briefing {
    /// The game of one level, before its first step.
    pub game: Game,
    /// The boards of the whole game, which may be a set.
    pub boards: u32,
    pub hues: Hues,
    /// After how long the game starts by itself, if it does.
    pub countdown: Option<Duration>,
}

/// Some sentences, which may have a picture beside them.
struct Paragraph {
    sprite: Option<Sprite>,
    text: String,
}

/// If the page is too long for the screen, it loses the logo first, and then its last lines.
pub(super) fn draw(canvas: &mut Canvas, briefing: &Briefing) {
    let (size, look) = (canvas.size(), canvas.appearance);
    let width = WIDTH.min(size.width);
    let sections = [briefing.aims(), briefing.prizes(look), briefing.ghosts(look)];
    let mut lines = Vec::new();
    for section in sections.iter().filter(|section| !section.is_empty()) {
        lines.extend(section.iter().flat_map(|paragraph| paragraph.lines(width)));
        lines.push((None, String::new()));
    }
    let top = if TOP + lines.len() < size.height { TOP } else { 0 };
    if top > 0 {
        draw_logo(canvas);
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
    let footer = match briefing.countdown {
        Some(time) => format!("The game starts in {} seconds, or with any key", time.as_secs()),
        None => "Press any key to start".to_owned(),
    };
    canvas.centred(area, lines.len(), &footer, theme::KEY);
}

impl Briefing {
    fn aims(&self) -> Vec<Paragraph> {
        let rules = self.game.rules();
        let goal = match (rules.goal, self.boards) {
            (Aim::Survive, _) => "Stay alive for as long as you can.".to_owned(),
            (Aim::Clear, 1) => "Eat every pill to win.".to_owned(),
            (Aim::Clear, all) => {
                format!("Eat every pill to clear a level. Clear {all} levels to win.")
            }
        };
        let mut lives = vec![format!("You have {}", lives(rules.lives))];
        if self.boards > 1 && rules.lives_per_level > 0 {
            lives.push(format!("each later level adds {}", rules.lives_per_level));
        }
        lives.extend(rules.extra_life.map(|at| format!("win one more at {} points", points(at))));
        let respawn = match rules.respawn {
            _ if rules.most_lives() == 1 => "",
            Respawn::Start => " A capture sends everyone back to their start.",
            Respawn::InPlace => " After a capture you go on where you were.",
            Respawn::Anywhere => " After a capture you reappear elsewhere.",
        };
        [goal, format!("{}.{respawn}", list(&lives)), self.keys()].map(plain).into()
    }

    fn keys(&self) -> String {
        let rules = self.game.rules();
        let mut sentences = vec![match rules.turning {
            Steering::Glide => "Arrows steer, and an early key is remembered.".to_owned(),
            Steering::Free => "Each arrow key moves you one cell.".to_owned(),
            Steering::Spot => "An arrow key turns you, and then moves you one cell.".to_owned(),
        }];
        let controls = [
            (rules.give_up, Control::GiveUp, "gives up a life"),
            (rules.is_real_time(), Control::Pause, "pauses"),
            (rules.goal == Aim::Survive, Control::EndGame, "ends the game"),
        ];
        let offered = controls.into_iter().filter(|(is_offered, ..)| *is_offered);
        sentences
            .extend(offered.map(|(_, control, effect)| format!("{} {effect}.", control.key())));
        sentences.join(" ")
    }

    fn prizes(&self, look: Appearance) -> Vec<Paragraph> {
        let (rules, level) = (self.game.rules(), self.game.level_rules());
        let has_pills = rules.goal == Aim::Clear;
        let mut prizes = Vec::new();
        let scores = [
            ("a pill", rules.points.pill, has_pills),
            ("a power pill", rules.points.power_pill, has_pills),
            ("a cleared level", rules.points.level, has_pills),
            ("each cell that you move", rules.points.cell, true),
        ];
        let scores = scores.into_iter().filter(|(_, worth, exists)| *exists && *worth > 0);
        let verb = |index| if index == 0 { " scores" } else { "" };
        let scores = scores
            .enumerate()
            .map(|(index, (what, worth, _))| format!("{what}{} {}", verb(index), points(worth)));
        if let text @ [_, ..] = &Vec::from_iter(scores)[..] {
            let sprite = has_pills.then(|| Sprite::tile(Tile::Pill, look));
            prizes.push(Paragraph { sprite, text: capitalised(&list(text)) + "." });
        }
        if has_pills && level.power_time > 0 {
            let worths = Vec::from_iter(rules.points.ghosts.iter().copied().map(points));
            let worth = match &worths[..] {
                [] => String::new(),
                [each] => format!(" Each scores {each}."),
                all => format!(" In a row they score {}.", list(all)),
            };
            let time = self.time(level.power_time);
            let text = format!("A power pill lets you eat ghosts for {time}.{worth}");
            prizes.push(beside(Sprite::tile(Tile::PowerPill, look), text));
        }
        if has_pills && !level.fruit_after_pills.is_empty() {
            let (time, worth) = (self.time(level.fruit_time), points(level.fruit_points));
            let text = format!("Fruit appears on your start for {time}, and scores {worth}.");
            prizes.push(beside(Sprite::fruit(look), text));
        }
        if let Some(every) = level.clover_every {
            let (time, worth) = (self.time(every), points(rules.points.clover));
            let text = format!("A clover appears every {time}, and scores {worth}.");
            prizes.push(beside(Sprite::clover(look), text));
        }
        prizes
    }

    /// One line for each ghost, or one for all if they are alike.
    fn ghosts(&self, look: Appearance) -> Vec<Paragraph> {
        let (level, all) = (self.game.level_rules(), self.game.ghosts().len());
        let hues = (self.game.rules().player == Identity::Colour).then_some(self.hues);
        let are_alike = (1..all).all(|index| level.character(index) == level.character(0));
        let differ_in_pace =
            (1..all).any(|index| level.character(index).pace != level.character(0).pace);
        let describe = |index| {
            let ghost = ghost_look(&self.game, index, hues);
            let ghost = GhostLook { facing: Direction::Right, mood: Mood::Hunting, ..ghost };
            let character = level.character(index);
            let who = match all {
                2.. if are_alike => format!("Each of the {all} ghosts"),
                _ => capitalised(&level.name(index)),
            };
            let pace = match differ_in_pace {
                true => format!(", at {:.0}% of your speed", 100.0 * character.pace.speed()),
                false => String::new(),
            };
            beside(Sprite::ghost(ghost, look), format!("{who} {}{pace}.", character.mind.habit()))
        };
        let described = all.min(if are_alike { 1 } else { MOST_GHOSTS_DESCRIBED });
        let mut lines = Vec::from_iter((0..described).map(describe));
        if !are_alike && all > described {
            lines.push(plain(format!("There are {all} ghosts in all.")));
        }
        lines
    }

    /// "15 seconds", or "10 turns" where a key press is a step.
    fn time(&self, ticks: Ticks) -> String {
        if !self.game.rules().is_real_time() {
            return count(ticks.div_ceil(STEP) as usize, "turn");
        }
        let seconds = (self.game.level_rules().duration(ticks).as_secs_f64() * 10.0).round() / 10.0;
        format!("{seconds} second{}", if seconds == 1.0 { "" } else { "s" })
    }
}

impl Paragraph {
    /// Only the first line has the sprite, and the others are indented to match.
    fn lines(&self, width: usize) -> Vec<(Option<Sprite>, String)> {
        let indent = if self.sprite.is_some() { INDENT } else { 0 };
        let wrapped = textwrap::wrap(&self.text, width.saturating_sub(indent).max(1));
        let line = |(index, text)| match index {
            0 => (self.sprite, format!("{text}")),
            _ => (None, format!("{:indent$}{text}", "")),
        };
        wrapped.into_iter().enumerate().map(line).collect()
    }
}

fn plain(text: String) -> Paragraph {
    Paragraph { sprite: None, text }
}

fn beside(sprite: Sprite, text: String) -> Paragraph {
    Paragraph { sprite: Some(sprite), text }
}

fn points(number: u32) -> String {
    thousands(number as usize)
}

fn lives(number: u32) -> String {
    if number == 1 { "one life".to_owned() } else { format!("{number} lives") }
}
