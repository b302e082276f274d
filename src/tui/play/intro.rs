//! The screens before a game: the player's ID, the title screen, and the instructions.

use std::time::Instant;

use strum::VariantArray;

use super::keys::Control;
use super::{INSTRUCTIONS_STAY, PlayScreen, Stage};
use crate::engine::{DELAYS, LIVES, RuleSet, Setup};
use crate::grid::{Direction, Rect};
use crate::map::Tile;
use crate::named::{Listed, Named};
use crate::random::Random;
use crate::tui::canvas::Canvas;
use crate::tui::form::{Field, Form};
use crate::tui::runner::Ui;
use crate::tui::sprites::{GhostLook, Mouth, Sprite};
use crate::tui::theme::{self, Color};

/// A colour for Pac-Man, or for the ghosts, under the survival rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Hue {
    Yellow,
    Red,
    Green,
    Blue,
    Magenta,
    Cyan,
    White,
}

impl Hue {
    /// Drawn from the seed, but never the one that Pac-Man was granted.
    pub(super) fn of_ghosts(seed: u64, pacman: Option<Self>) -> Self {
        let drawn = Self::VARIANTS[Random::new(seed).below(Self::VARIANTS.len())];
        if Some(drawn) == pacman { drawn.cycled() } else { drawn }
    }

    /// Pac-Man's colour, if the ghosts have this one and he has not chosen.
    pub(super) fn other(self) -> Self {
        if self == Self::Yellow { Self::Cyan } else { Self::Yellow }
    }

    pub(super) fn color(self) -> Color {
        [
            theme::YELLOW,
            theme::RED,
            theme::GREEN,
            theme::BLUE,
            theme::MAGENTA,
            theme::CYAN,
            theme::WHITE,
        ][self as usize]
    }
}

pub(crate) fn check_player(id: &str) -> Result<String, String> {
    let is_valid = (1..=20).contains(&id.chars().count())
        && id.chars().all(|ch| ch.is_alphanumeric() || ".-".contains(ch));
    if is_valid {
        Ok(id.to_owned())
    } else {
        Err("An ID is 1 to 20 letters, digits, dots or dashes.".into())
    }
}

pub(super) fn ask_player(ui: &mut Ui<PlayScreen>) {
    Form::new([Field::text("Your ID", "")]).open(ui, "Who is playing?", |form| {
        let player = check_player(&form.text("Your ID"))?;
        Ok(Box::new(move |screen: &mut PlayScreen, _| {
            screen.options.player = Some(player);
            screen.stage = Stage::Instructions(None);
        }))
    });
}

pub(super) fn ask_survival(
    ui: &mut Ui<PlayScreen>,
    setup: Setup,
    chosen: Option<Hue>,
    ghosts: Hue,
) {
    let spade = if ui.appearance.unicode { "♠" } else { "(spade)" };
    let show = |hue: Hue| {
        if hue == ghosts { format!("{} {spade}", hue.name()) } else { hue.name().to_owned() }
    };
    let fields = [
        Field::number("Lives", setup.lives, LIVES),
        Field::number("Delay (ms)", setup.delay, DELAYS),
        Field::choice_with("Colour", chosen.unwrap_or(ghosts.other()), show),
    ];
    Form::new(fields).open(
        ui,
        &format!("Survival: the ghosts are {}", show(ghosts)),
        move |form| {
            let setup =
                Setup { lives: form.number("Lives")?, delay: form.number("Delay (ms)")?, ..setup };
            let hue: Hue = form.choice("Colour");
            if hue == ghosts {
                let others: Vec<&str> =
                    Hue::all().filter(|hue| *hue != ghosts).map(Hue::name).collect();
                return Err(format!(
                    "That is the ghosts' colour. Choose from {}.",
                    others.join(", ")
                ));
            }
            Ok(Box::new(move |screen: &mut PlayScreen, _| {
                (screen.options.setup, screen.options.hue) = (setup, Some(hue));
                screen.stage = Stage::Instructions(Some(Instant::now() + INSTRUCTIONS_STAY));
            }))
        },
    );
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

pub(super) fn draw_instructions(canvas: &mut Canvas, setup: Setup, levels: u32, ghosts: Hue) {
    let aim = format!("Eat every pill to clear a level. Clear {levels} levels to win.");
    let [pause, give_up, end] =
        [Control::Pause, Control::GiveUp, Control::EndGame].map(Control::key);
    let steering = format!("Arrows steer, and an early key is remembered. {pause} pauses.");
    let ending = format!("{give_up} gives up a life. {pause} pauses. {end} ends the game.");
    draw_logo(canvas);
    let (size, look) = (canvas.size(), canvas.appearance);
    let ghost = |index: usize| Some(Sprite::ghost(GhostLook::new(index, Direction::Right), look));
    let (lines, footer): (Vec<(Option<Sprite>, &str)>, _) = if setup.rule_set == RuleSet::Arcade {
        let lines = vec![
            (None, aim.as_str()),
            (None, "Each level adds 3 lives, and clearing it scores 500."),
            (None, steering.as_str()),
            (None, ""),
            (Some(Sprite::tile(Tile::Pill, look)), "A pill scores 10."),
            (
                Some(Sprite::tile(Tile::PowerPill, look)),
                "A power pill lets you eat ghosts for 15 seconds: 100,",
            ),
            (None, "    300, 700 and 1,000 in all for one, two, three and four."),
            (None, ""),
            (ghost(0), "Blinky, the leader, always takes the shortest way."),
            (ghost(1), "Pinky is very fast, flanks you, and likes tunnels."),
            (ghost(2), "Inky is cautious, and may run away when near."),
            (ghost(3), "Clyde is slow, and wanders at random."),
        ];
        (lines, "Press any key to start")
    } else {
        let lines = vec![
            (None, "Stay alive for as long as you can, and keep moving."),
            (None, "Each arrow key moves you one cell, and each cell scores 1."),
            (None, ""),
            (
                Some(Sprite::ghost(
                    GhostLook { color: ghosts.color(), ..GhostLook::new(0, Direction::Right) },
                    look,
                )),
                "A ghost costs you a life, and you reappear elsewhere.",
            ),
            (Some(Sprite::clover(look)), "A clover appears every 200 seconds, and scores 100."),
            (None, ""),
            (None, ending.as_str()),
        ];
        (lines, "The game starts in 10 seconds, or with any key")
    };
    let area = Rect::new(size.width.saturating_sub(60) / 2, 6, 60, size.height - 6);
    for (y, (sprite, text)) in lines.iter().enumerate() {
        let mut line = canvas.line(area, y);
        if let Some(sprite) = sprite {
            line.sprite(*sprite).skip(2);
        }
        line.text(text, theme::TEXT);
    }
    canvas.centred(area, (lines.len() + 2).min(area.size.height - 1), footer, theme::KEY);
}
