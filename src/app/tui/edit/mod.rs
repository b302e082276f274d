//! `pacmaze edit`: a screen in front of the [`Workspace`].
//!
//! [`EditScreen`] is the state. Its [`Front`] says what the author sees: the map in its [`View`],
//! the [`Finder`](finder::Finder) of actions, the [`Picker`](picker::Picker) of files, the
//! [`Adoption`] of a guessed dialect, or a game. None of those knows the screen.
//!
//! [`dispatch`] hands each event to the front. On the map, [`input`] turns events into commands for
//! the editor, and serves its requests with [`questions`], [`forms`], [`new_maps`],
//! [`exports`], [`help`] and [`games`].

mod adoption;
mod dispatch;
mod exports;
mod finder;
mod forms;
mod games;
mod help;
mod input;
mod list;
mod new_maps;
mod picker;
mod questions;
mod screen;
mod targets;
mod view;

use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use adoption::{Adoption, Behind};
use screen::{EditScreen, Front};
use view::View;

use super::canvas::Canvas;
use super::input::InputEvent;
use super::play::PlayerLook;
use super::runner::{self, Ending, Mailbox, Remote, Screen, Ui};
use crate::app::files::{self, Choice, Recovery, Watcher};
use crate::app::report::Appearance;
use crate::app::workspace::autosave::{self, KeptWork, Parting};
use crate::app::workspace::{
    Flags, OpenError, Opened, Workspace, recovering, reloading, trials, turning,
};
use crate::game::rules::RuleOptions;
use crate::lint::LevelChoices;

const NO_WATCHES: &str =
    "The system cannot watch more files, so changes on disk are noticed only when you save";

pub(crate) struct EditOptions {
    /// `None` for an untitled copy of the built-in map.
    pub path: Option<PathBuf>,
    /// The line and column of the file to start at.
    pub place: Option<(usize, usize)>,
    pub choice: Choice,
    pub levels: LevelChoices,
    pub rules: RuleOptions,
    pub player: PlayerLook,
}

pub(crate) enum EditError {
    Open(OpenError),
    Terminal(io::Error),
}

/// An error in the file is reported before a missing terminal, since a terminal would not fix it.
pub(crate) fn edit(
    options: EditOptions,
    check_terminal: impl FnOnce() -> io::Result<()>,
    appearance: Appearance,
) -> Result<(Ending, Option<KeptWork>), EditError> {
    let EditOptions { path, place, choice, levels, rules, player } = options;
    let mailbox = Mailbox::new();
    let recovery = recovery(mailbox.remote());
    let opened = match &path {
        Some(path) => Opened::for_recovery(path, &levels, &choice, &recovery),
        None => Opened::built_in(&levels, &choice),
    };
    let (opened, guessed) = match opened {
        Err(OpenError::Unknown(guessed)) => {
            (Opened::built_in(&levels, &Choice::default()), Some(guessed))
        }
        opened => (opened, None),
    };
    let opened = opened.map_err(EditError::Open)?;
    check_terminal().map_err(EditError::Terminal)?;

    let remote = mailbox.remote();
    let mut screen = EditScreen {
        workspace: Workspace::new(
            opened,
            Flags { levels, rules, dialect: choice.dialect },
            recovery,
            // Any task, even an empty one, is followed by `update`, which takes a job's result.
            Arc::new(move || remote.send(|_, _| {})),
        ),
        watcher: watcher(mailbox.remote()),
        view: View::default(),
        front: Front::Map,
        player,
    };
    mailbox.remote().send(move |screen, ui| {
        input::fill_menubar(ui);
        match guessed {
            Some(guessed) => {
                screen.show(ui, Front::Adoption(Box::new(Adoption::new(*guessed, Behind::Nothing))))
            }
            None => screen.begin_at(ui, place),
        }
    });
    let mut kept_work = None;
    let ending = runner::run(&mut screen, mailbox, appearance, |screen, ending| {
        let parting = if *ending == Ending::Quit { Parting::Chosen } else { Parting::Forced };
        kept_work = autosave::close(&mut screen.workspace, parting);
    });
    Ok((ending.map_err(EditError::Terminal)?, kept_work))
}

impl Screen for EditScreen {
    fn handle(&mut self, ui: &mut Ui<Self>, event: InputEvent) {
        dispatch::handle(self, ui, event);
    }

    fn update(&mut self, ui: &mut Ui<Self>, now: Instant) -> Option<Instant> {
        let is_playing = matches!(self.front, Front::Game(_));
        if self.workspace.file.may_have_changed && !is_playing && !ui.is_busy() {
            self.look_at_disk(ui);
        }
        if !ui.is_busy() {
            recovering::pass_over(&mut self.workspace);
        }
        let next_step = match &mut self.front {
            Front::Game(game) => game.update(now),
            _ => None,
        };
        let next_autosave = autosave::update(&mut self.workspace, now);
        let next_finding = trials::update(&mut self.workspace, now);
        [next_step, next_autosave, next_finding].into_iter().flatten().min()
    }

    fn before_suspending(&mut self) {
        autosave::flush(&mut self.workspace);
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        match &mut self.front {
            Front::Map => self.view.draw(canvas, &self.workspace),
            Front::Finder(finder) => {
                self.view.draw(canvas, &self.workspace);
                finder.draw(canvas);
            }
            Front::Picker(picker) => picker.draw(canvas),
            Front::Adoption(adoption) => adoption.draw(canvas),
            Front::Game(game) => game.draw(canvas),
        }
    }
}

impl EditScreen {
    fn begin_at(&mut self, ui: &mut Ui<Self>, place: Option<(usize, usize)>) {
        questions::offer_recovery(&mut self.workspace, ui);
        if let Some((line, column)) = place {
            turning::go_to_line(&mut self.workspace, line, column);
            self.view.follows_cursor = true;
        }
    }

    /// Renews the watches before reading the disk, so that no change in between is missed.
    fn look_at_disk(&mut self, ui: &mut Ui<Self>) {
        let paths = reloading::paths_to_watch(&self.workspace);
        let is_watched = self.watcher.as_mut().is_some_and(|watcher| watcher.watch(&paths).is_ok());
        let Workspace { editor, file, .. } = &mut self.workspace;
        if !is_watched && file.origin.source().is_some() && editor.notice.is_none() {
            editor.refuse(NO_WATCHES);
        }
        if let Some(conflict) = reloading::look_at_disk(&mut self.workspace) {
            questions::ask_to_reload(&self.workspace, ui, conflict);
        }
    }
}

fn recovery(remote: Remote<EditScreen>) -> Recovery {
    Recovery::new(move |error| {
        let text = format!("Cannot write a recovery file ({}): save often", files::cause(&error));
        remote.send(|screen, _| screen.workspace.editor.refuse(text));
    })
}

fn watcher(remote: Remote<EditScreen>) -> Option<Watcher> {
    let on_change = move || remote.send(|screen, _| screen.workspace.file.may_have_changed = true);
    Watcher::new(on_change).ok()
}
