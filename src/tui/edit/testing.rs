//! Trying the map as it is in the editor: by playing it, and by letting bots play it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::EditScreen;
use crate::editor::{Editor, Key};
use crate::maze::Maze;
use crate::playtest::{DEFAULT_GAMES, Outcome, Playtest, Progress, Verdict};
use crate::text::count;
use crate::tui::play::{Mode, Session};
use crate::tui::runner::Ui;

const PROGRESS_EVERY: Duration = Duration::from_millis(200);

/// A playtest, with the version of the map that it is about.
pub(super) enum Bots {
    Idle,
    Running(u64, Job),
    Done(u64, Box<Outcome>),
}

/// Dropping this calls the playtest off.
pub(super) struct Job(pub Arc<Progress>);

impl Drop for Job {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

impl EditScreen {
    pub(super) fn test_play(&mut self, ui: &mut Ui<Self>, maze: fn(&mut Editor) -> Option<Maze>) {
        if let Some(maze) = maze(&mut self.editor) {
            self.start_game(
                ui,
                Session::new(
                    &[maze],
                    self.setup,
                    self.seed.unwrap_or_else(crate::seed::fresh),
                    Mode::Test,
                ),
            );
        }
    }

    pub(super) fn press_in_game(&mut self, ui: &mut Ui<Self>, key: Key) {
        let Some(game) =
            self.game.take_if(|game| game.press(key, ui.appearance, Instant::now()).is_some())
        else {
            return;
        };
        ui.show_menubar();
        let trail = game.trail();
        if trail.visited.len() > 1 || !trail.caught.is_empty() {
            self.editor.show_trail(trail);
        }
        if key == Key::Ctrl('q') {
            self.press(ui, key);
        }
    }

    pub(super) fn start_bots(&mut self, ui: &mut Ui<Self>) {
        let Some(maze) = self.editor.maze() else {
            return;
        };
        let playtest = Playtest {
            maze,
            rules: self.setup.rules(),
            seed: self.seed.unwrap_or(0),
            games: DEFAULT_GAMES,
        };
        let (progress, remote) = (Arc::<Progress>::default(), ui.remote());
        self.bots = Bots::Running(self.editor.document().version(), Job(Arc::clone(&progress)));
        std::thread::spawn(move || {
            if let Some(outcome) = playtest.run(&progress) {
                remote.send(move |screen, _| screen.finish_bots(&progress, outcome));
            }
        });
    }

    /// An edit calls a playtest off, and outdates its verdict.
    pub(super) fn update_bots(&mut self, now: Instant) -> Option<Instant> {
        if matches!(self.bots, Bots::Running(version, _) | Bots::Done(version, _) if version != self.editor.document().version())
        {
            self.bots = Bots::Idle;
        }
        matches!(self.bots, Bots::Running(..)).then_some(now + PROGRESS_EVERY)
    }

    pub(super) fn show_win(&mut self, ui: &mut Ui<Self>) {
        self.update_bots(Instant::now());
        let moves =
            if let Bots::Done(_, outcome) = &self.bots { outcome.verdict.clone() } else { None };
        match (moves, Maze::new(self.editor.draft())) {
            (Some(Verdict::Yes(moves)), Ok(maze)) => self.start_game(
                ui,
                Session::new(&[maze], self.setup, self.seed.unwrap_or(0), Mode::Show(moves)),
            ),
            _ => self.editor.refuse("No win is known for the map as it is; F7 looks for one"),
        }
    }

    fn finish_bots(&mut self, progress: &Arc<Progress>, outcome: Outcome) {
        self.update_bots(Instant::now());
        if !matches!(&self.bots, Bots::Running(_, job) if Arc::ptr_eq(&job.0, progress)) {
            return;
        }
        self.editor.show_deaths(&outcome.statistics);
        match &outcome.verdict {
            Some(Verdict::Yes(moves)) => self
                .editor
                .inform(format!("It can be won, in {}: V shows how", count(moves.0.len(), "step"))),
            Some(Verdict::No(reason)) => self.editor.refuse(format!("It cannot be won: {reason}")),
            Some(Verdict::Unknown) => self
                .editor
                .inform("The search found no win, which does not mean that there is none"),
            None => self
                .editor
                .inform(format!("The bot typically scores {}", outcome.statistics.median_score)),
        }
        self.bots = Bots::Done(self.editor.document().version(), Box::new(outcome));
    }

    fn start_game(&mut self, ui: &mut Ui<Self>, mut game: Session) {
        game.dress(self.player.clone(), self.hue);
        game.board.zoom = self.view.board.zoom;
        self.game = Some(game);
        ui.hide_menubar();
    }
}
