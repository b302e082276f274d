//! The screens before a game: the player's ID and the title screen.

use std::time::Instant;

use strum::VariantArray;

use super::{INSTRUCTIONS_STAY, PlayScreen, Stage};
use crate::engine::{DELAYS, LIVES, Setup};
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
        match self {
            Self::Yellow => theme::YELLOW,
            Self::Red => theme::RED,
            Self::Green => theme::GREEN,
            Self::Blue => theme::BLUE,
            Self::Magenta => theme::MAGENTA,
            Self::Cyan => theme::CYAN,
            Self::White => theme::WHITE,
        }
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
