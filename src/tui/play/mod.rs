//! `pacmaze play`: a game with the screens before and after it.

mod instructions;
mod intro;
mod keys;
mod session;
mod view;
mod walk;

use std::io;
use std::time::{Duration, Instant};

pub(crate) use intro::{Hue, check_player};
#[cfg(test)]
pub(crate) use keys::BINDINGS;
pub(super) use session::{Mode, Session};

use super::canvas::Canvas;
use super::input::Event;
use super::runner::{self, Ending, Mailbox, Screen, Ui};
use crate::editor::Key;
use crate::engine::{Game, Moves, RuleSet, Setup};
use crate::maze::Maze;
use crate::report::Appearance;

const INSTRUCTIONS_STAY: Duration = Duration::from_secs(10);

pub(crate) struct PlayOptions {
    /// One for each level, or one for all.
    pub mazes: Vec<Maze>,
    /// Of each of those.
    pub names: Vec<String>,
    pub setup: Setup,
    pub seed: Option<u64>,
    pub player: Option<String>,
    pub hue: Option<Hue>,
    /// Moves to show, instead of taking the player's.
    pub show: Option<Moves>,
}

/// All that it takes to repeat a game.
pub(crate) struct Played {
    pub setup: Setup,
    pub seed: u64,
    pub moves: Moves,
}

struct PlayScreen {
    options: PlayOptions,
    seed: u64,
    ghost_hue: Hue,
    stage: Stage,
    /// The game before this one, in case this one is left before it starts.
    previous: Option<Played>,
}

enum Stage {
    /// A form is open over the logo.
    Title,
    /// Until a key, or this time.
    Instructions(Option<Instant>),
    Playing(Box<Session>),
}

/// Returns the last game played, if any was.
pub(crate) fn play(
    options: PlayOptions,
    appearance: Appearance,
) -> io::Result<(Ending, Option<Played>)> {
    let mut screen =
        PlayScreen { seed: 0, ghost_hue: Hue::Red, options, stage: Stage::Title, previous: None };
    let mailbox = Mailbox::new();
    mailbox.remote().send(PlayScreen::open);
    let ending = runner::run(&mut screen, mailbox, appearance, |_, _| {})?;
    Ok((ending, screen.last_game()))
}

impl PlayScreen {
    fn open(&mut self, ui: &mut Ui<Self>) {
        self.seed = self.options.seed.unwrap_or_else(crate::seed::fresh);
        self.ghost_hue = Hue::of_ghosts(self.seed, self.options.hue);
        self.stage = Stage::Title;
        match self.options.setup.rule_set {
            _ if self.options.show.is_some() => self.start(),
            RuleSet::Turns => self.start(),
            RuleSet::Arcade if self.options.player.is_none() => intro::ask_player(ui),
            RuleSet::Arcade if self.previous.is_some() => self.start(),
            RuleSet::Arcade => self.stage = Stage::Instructions(None),
            RuleSet::Survival => {
                intro::ask_survival(ui, self.options.setup, self.options.hue, self.ghost_hue)
            }
        }
    }

    fn start(&mut self) {
        let PlayOptions { mazes, names, setup, player, hue, show, .. } = &self.options;
        let mut session =
            Session::new(mazes, *setup, self.seed, show.clone().map_or(Mode::Solo, Mode::Show));
        session.set_player(player.clone(), *hue);
        session.names.clone_from(names);
        if setup.rule_set == RuleSet::Survival {
            // The title screen has named the ghosts' colour, so it has to stay that one.
            session.hues = session.hues.map(|(his, _)| (his, self.ghost_hue));
            session.resume(Instant::now());
        }
        self.stage = Stage::Playing(Box::new(session));
    }

    fn last_game(&mut self) -> Option<Played> {
        let current =
            if let Stage::Playing(session) = &self.stage { Some(session.played()) } else { None };
        current
            .filter(|played| !played.moves.0.is_empty() || self.previous.is_none())
            .or_else(|| self.previous.take())
    }
}

impl Screen for PlayScreen {
    fn handle(&mut self, ui: &mut Ui<Self>, event: Event) {
        let Event::Key(key) = event else {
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
            Stage::Instructions(_) => {
                let PlayOptions { mazes, setup, .. } = &self.options;
                let levels = Game::of_set(mazes, &setup.rules(), 0).levels();
                instructions::draw(canvas, setup.rule_set, levels, self.ghost_hue)
            }
            Stage::Title => intro::draw_logo(canvas),
        }
    }
}
