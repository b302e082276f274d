//! `pacmaze play`: a game with the screens before and after it.
//!
//! [`PlayScreen`] goes through each [`Stage`]: a form from [`intro`], the [`instructions`], and
//! then a [`Session`]. A session is one game on screen, and the editor uses it for test play
//! too. The table in [`keys`] maps keys to controls. [`view`] draws the game, its [`figures`] and
//! its [`card`].

mod card;
mod figures;
mod instructions;
mod intro;
mod keys;
mod player;
mod session;
mod view;
mod walk;

use std::io;
use std::time::{Duration, Instant};

#[cfg(test)]
pub(crate) use keys::BINDINGS;
pub(super) use player::Hues;
pub(crate) use player::{Hue, PlayerLook, check_player};
use session::Played;
pub(super) use session::{Mode, Session};

use super::canvas::Canvas;
use super::input::InputEvent;
use super::runner::{self, Ending, Mailbox, Screen, Ui};
use crate::app::report::Appearance;
use crate::editor::Key;
use crate::game::briefing::Briefing;
use crate::game::engine::{LevelSetup, Moves};
use crate::game::rules::{Identity, Setup};

const INSTRUCTIONS_TIME: Duration = Duration::from_secs(10);

pub(crate) struct PlayOptions {
    /// The maps of a set, or one map. Those without a seed get a new one for each game.
    pub levels: Vec<LevelSetup>,
    /// The name of each map.
    pub names: Vec<String>,
    pub player: PlayerLook,
    /// Moves to show, instead of taking the player's.
    pub show: Option<Moves>,
}

struct PlayScreen {
    options: PlayOptions,
    /// The seed of each level in this game.
    seeds: Vec<u64>,
    hues: Hues,
    stage: Stage,
    /// The game before this one, in case this one is left before it starts.
    previous: Option<Played>,
}

enum Stage {
    /// A form is open over the logo.
    Title,
    /// Shown until a key is pressed or, if there is one, until this deadline.
    Instructions(Option<Instant>),
    Playing(Box<Session>),
}

/// Returns the last game played, if any was.
pub(crate) fn play(
    options: PlayOptions,
    appearance: Appearance,
) -> io::Result<(Ending, Option<Played>)> {
    let hues = Hues::drawn(0, None);
    let mut screen =
        PlayScreen { seeds: Vec::new(), hues, options, stage: Stage::Title, previous: None };
    let mailbox = Mailbox::new();
    mailbox.remote().send(PlayScreen::open);
    let ending = runner::run(&mut screen, mailbox, appearance, |_, _| {})?;
    Ok((ending, screen.last_game()))
}

impl PlayScreen {
    fn open(&mut self, ui: &mut Ui<Self>) {
        let levels = match self.options.show {
            Some(_) => self.options.levels.clone(),
            None => crate::app::seed::fill_in(&self.options.levels),
        };
        self.seeds = levels.iter().map(LevelSetup::seed).collect();
        self.hues = Hues::drawn(self.seeds[0], self.options.player.hue);
        self.stage = Stage::Title;
        let level = self.level_to_introduce().clone();
        let rules = &level.setup.rule_set.rules;
        match rules.player {
            _ if self.options.show.is_some() => self.start(),
            Identity::Id if self.options.player.id.is_none() => {
                intro::ask_player(ui, Self::set_player)
            }
            Identity::Colour => intro::ask_colour(ui, &level, self.hues, Self::set_colour),
            // Without a clock nothing moves before the first key, so the game starts at once.
            _ if self.previous.is_some() || !rules.is_real_time() => self.start(),
            _ => self.stage = Stage::Instructions(None),
        }
    }

    /// The level whose screens come before the game: the first, except that a later level may need
    /// the player's ID.
    fn level_to_introduce(&self) -> &LevelSetup {
        let asks_for_id = |level: &&LevelSetup| level.setup.rule_set.rules.player == Identity::Id;
        self.options.levels.iter().find(asks_for_id).unwrap_or(&self.options.levels[0])
    }

    fn set_player(&mut self, id: String) {
        self.options.player.id = Some(id);
        self.stage = Stage::Instructions(None);
    }

    fn set_colour(&mut self, setup: Setup, hue: Hue) {
        self.options.levels[0].setup = setup;
        self.options.player.hue = Some(hue);
        self.hues.pacman = hue;
        self.stage = Stage::Instructions(Some(Instant::now() + INSTRUCTIONS_TIME));
    }

    fn start(&mut self) {
        let PlayOptions { levels, names, player, show } = &self.options;
        let seeded =
            |(level, seed): (&LevelSetup, &u64)| LevelSetup { seed: Some(*seed), ..level.clone() };
        let levels = levels.iter().zip(&self.seeds).map(seeded).collect();
        let mode = show.clone().map_or(Mode::Solo, Mode::Show);
        let mut session = Session::new(levels, mode);
        session.set_player(player.id.clone(), self.hues);
        session.names.clone_from(names);
        // After a countdown, the game does not wait for one more key.
        if let Stage::Instructions(Some(_)) = self.stage {
            session.resume(Instant::now());
        }
        self.stage = Stage::Playing(Box::new(session));
    }

    fn last_game(&mut self) -> Option<Played> {
        let previous = self.previous.take();
        match &self.stage {
            Stage::Playing(session) if session.game().steps() > 0 || previous.is_none() => {
                Some(session.played())
            }
            _ => previous,
        }
    }
}

impl Screen for PlayScreen {
    fn handle(&mut self, ui: &mut Ui<Self>, event: InputEvent) {
        let InputEvent::Key(key) = event else {
            return;
        };
        match &mut self.stage {
            Stage::Playing(session) => match session.press(key, ui.appearance, Instant::now()) {
                Some(session::Exit::Leave) => ui.quit(),
                Some(session::Exit::Again) => {
                    self.previous = self.last_game();
                    self.open(ui);
                }
                None => {}
            },
            Stage::Instructions(_) if !matches!(key, Key::Ctrl('c' | 'q')) => self.start(),
            _ => ui.quit(),
        }
    }

    fn update(&mut self, ui: &mut Ui<Self>, now: Instant) -> Option<Instant> {
        match self.stage {
            // The form was cancelled.
            Stage::Title if !ui.is_busy() => ui.quit(),
            Stage::Instructions(Some(until)) if now >= until => self.start(),
            _ => {}
        }
        match &mut self.stage {
            Stage::Instructions(until) => *until,
            Stage::Playing(session) => session.update(now),
            Stage::Title => None,
        }
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        match &mut self.stage {
            Stage::Playing(session) => session.draw(canvas),
            Stage::Instructions(until) => {
                let seconds = INSTRUCTIONS_TIME.as_secs();
                let footer = match until {
                    Some(_) => format!("The game starts in {seconds} seconds, or with any key"),
                    None => "Press any key to start".to_owned(),
                };
                let briefing = Briefing::new(self.level_to_introduce(), &self.options.levels);
                instructions::draw(canvas, &briefing, Some(self.hues), &footer);
            }
            Stage::Title => {
                intro::draw_logo(canvas, &self.level_to_introduce().start(), Some(self.hues));
            }
        }
    }
}
