//! Trying the map as it is in the editor: by playing it, and with the solver and a bot.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::EditScreen;
use super::findings::{Findings, Job, Purpose};
use crate::bots::Skill;
use crate::editor::{Action, Editor, Key, Notice, Overlay, Request};
use crate::engine::{Game, Moves, Patrol, Status};
use crate::maze::Maze;
use crate::playtest::{DEFAULT_GAMES, Outcome, Playtest};
use crate::progress::Progress;
use crate::report;
use crate::solve::{Effort, Solution, Verdict};
use crate::text::count;
use crate::tui::play::{Mode, Played, Session};
use crate::tui::runner::Ui;

const PROGRESS_EVERY: Duration = Duration::from_millis(200);
/// Up to this size, a map is solved unasked.
const PUZZLE_AREA: usize = 25 * 25;
const PUZZLE_PILLS: usize = 64;
/// How long after an edit that begins, so that a stroke is not solved cell by cell.
const QUIET: Duration = Duration::from_millis(150);

impl EditScreen {
    /// With the seed of the verdict on show, so that its par is the one to play against.
    pub(super) fn test_play(&mut self, ui: &mut Ui<Self>, maze: fn(&mut Editor) -> Option<Maze>) {
        let Some(maze) = maze(&mut self.editor) else {
            return;
        };
        self.forget_outdated_findings(Instant::now());
        let shown = self.findings.is_about_a_win().then_some(self.findings.seed);
        let seed = self.rules.seed().or(shown).unwrap_or_else(crate::seed::fresh);
        let is_as_drawn = Maze::new(self.editor.draft()).is_ok_and(|it| it.start() == maze.start());
        let mut game = Session::new(&[maze], self.rules.setup(), seed, Mode::Test);
        if is_as_drawn && self.findings.job.is_none() {
            game.par = self.findings.solution.clone().map(|it| (self.findings.seed, it));
        }
        self.start_game(ui, game);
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
        if let Some(played) = game.test_game() {
            self.count_as_proof(ui, played);
        }
        if key.by_place() == Key::Ctrl('q') {
            self.press(ui, key);
        }
    }

    pub(super) fn start_playtest(&mut self, ui: &mut Ui<Self>) {
        if let Some(maze) = self.editor.maze() {
            self.forget_outdated_findings(Instant::now());
            self.start_job(ui, maze, Purpose::Playtest);
        }
    }

    pub(super) fn show_win(&mut self, ui: &mut Ui<Self>) {
        self.forget_outdated_findings(Instant::now());
        let win = self.findings.solution.as_ref().and_then(Solution::win);
        if let (Some(moves), Ok(maze)) = (win, Maze::new(self.editor.draft())) {
            let mode = Mode::Show(moves.clone());
            return self.start_game(
                ui,
                Session::new(&[maze], self.rules.setup(), self.findings.seed, mode),
            );
        }
        let key = Action::Ask(Request::Playtest).key();
        self.editor.refuse(format!("No win is known for the map as it is; {key} looks for one"));
    }

    /// Returns when to look again.
    pub(super) fn update_findings(&mut self, ui: &mut Ui<Self>, now: Instant) -> Option<Instant> {
        self.forget_outdated_findings(now);
        if let Some((_, maze)) = self.findings.puzzle.take_if(|(due, _)| *due <= now) {
            self.start_job(ui, maze, Purpose::Par);
        }
        let progress = self.findings.job.as_ref().map(|_| now + PROGRESS_EVERY);
        progress.or(self.findings.puzzle.as_ref().map(|(due, _)| *due))
    }

    /// An edit calls a search off, and outdates what was found.
    fn forget_outdated_findings(&mut self, now: Instant) {
        let version = Some(self.editor.document().version());
        if self.findings.version == version {
            return;
        }
        let puzzle = self.puzzle().map(|maze| (now + QUIET, maze));
        self.editor.set_route(None);
        if puzzle.is_none() {
            self.editor.hide_overlay(Overlay::Route);
        }
        let seed = self.rules.seed().unwrap_or(0);
        self.findings = Findings { version, seed, puzzle, ..Findings::default() };
    }

    /// The map, if it is small and its ghosts can be foreseen.
    fn puzzle(&self) -> Option<Maze> {
        let draft = Some(self.editor.draft()).filter(|draft| draft.size().area() <= PUZZLE_AREA)?;
        let maze = Maze::new(draft).ok()?;
        let game = Game::new(&maze, &self.rules.setup().rules(), 0);
        let is_puzzle = (1..=PUZZLE_PILLS).contains(&game.pills_left());
        (is_puzzle && Patrol::of(&game).is_some()).then_some(maze)
    }

    /// Only moves that win from the map's own start do, wherever the game was begun.
    fn count_as_proof(&mut self, ui: &mut Ui<Self>, Played { seed, moves, .. }: Played) {
        let Ok(maze) = Maze::new(self.editor.draft()) else {
            return;
        };
        let start = Game::new(&maze, &self.rules.setup().rules(), seed);
        if moves.0.is_empty() || start.clone().after(&moves).status() != Status::Won {
            return;
        }
        let (findings, steps) = (&mut self.findings, moves.0.len());
        let is_same_game = findings.seed == seed;
        let known = findings.solution.take().filter(|_| is_same_game);
        let par = known.clone().filter(|_| findings.job.is_none());
        findings.seed = seed;
        self.keep(known.unwrap_or_else(|| Solution::unknown(&start)), Some(moves), &start);
        match par {
            Some(par) => self.tell_of_own_win(steps, &par),
            None if is_same_game && self.findings.is_playtesting() => {
                self.editor.inform(format!("You won in {}", count(steps, "step")));
            }
            None => {
                self.editor.inform(looking_for_par(steps));
                self.start_job(ui, maze, Purpose::Compare(steps));
            }
        }
    }

    fn start_job(&mut self, ui: &mut Ui<Self>, maze: Maze, purpose: Purpose) {
        let playtest = Playtest {
            maze,
            rules: self.rules.setup().rules(),
            seed: self.findings.seed,
            games: if purpose == Purpose::Playtest { DEFAULT_GAMES } else { 0 },
            skill: Skill::Careful,
            effort: Effort::Shortest(1),
        };
        let (progress, remote) = (Arc::<Progress>::default(), ui.remote());
        self.findings.puzzle = None;
        self.findings.job = Some(Job { progress: Arc::clone(&progress), purpose });
        std::thread::spawn(move || {
            let outcome = playtest.run(&progress);
            remote.send(move |screen, _| screen.finish_job(&progress, &playtest, outcome));
        });
    }

    fn finish_job(&mut self, progress: &Arc<Progress>, playtest: &Playtest, outcome: Outcome) {
        self.forget_outdated_findings(Instant::now());
        let Some(job) = self.findings.job.take_if(|job| Arc::ptr_eq(&job.progress, progress))
        else {
            return;
        };
        if let Some(solution) = &outcome.solution {
            let own_win = self.findings.solution.as_ref().and_then(Solution::win).cloned();
            let start = Game::new(&playtest.maze, &playtest.rules, playtest.seed);
            self.keep(solution.clone(), own_win, &start);
        }
        match (job.purpose, outcome.solution) {
            (Purpose::Playtest, _) => {
                self.editor.show_deaths(&outcome.statistics);
                self.findings.statistics = Some(outcome.statistics);
                self.tell_of_playtest();
            }
            (Purpose::Compare(steps), Some(par)) => {
                // News of something else, such as a save, must not be swept away.
                let own = Notice::Info(looking_for_par(steps));
                if self.editor.notice().is_none_or(|notice| *notice == own) {
                    self.tell_of_own_win(steps, &par);
                }
            }
            _ => {}
        }
    }

    /// Makes `solution`, or the author's `own_win` if that is better, the verdict on show.
    fn keep(&mut self, mut solution: Solution, own_win: Option<Moves>, start: &Game) {
        if let Some(moves) = own_win {
            solution.offer(start, moves);
        }
        self.editor.set_route(Some((&solution, start)));
        self.findings.solution = Some(solution);
    }

    fn tell_of_playtest(&mut self) {
        let Some(solution) = &self.findings.solution else {
            let score = self.findings.statistics.as_ref().map_or(0, |it| it.median_score);
            return self.editor.inform(format!("The bot typically scores {score}"));
        };
        let [view, next] = [Action::Ask(Request::ShowWin), Action::CycleOverlay].map(|it| it.key());
        let (seed, finding) = (self.findings.seed, report::finding(solution));
        match solution.verdict {
            Verdict::Yes(_) => self.editor.inform(format!(
                "It can be won with seed {seed}, {finding}. {view} shows how, {next} the deaths"
            )),
            Verdict::No(..) => {
                self.editor.refuse(format!("It cannot be won with seed {seed}: {finding}"))
            }
            Verdict::Unknown(_) => self
                .editor
                .caution(format!("No win found with seed {seed}, nor ruled out: {finding}")),
        }
        self.editor.show_overlay(Overlay::Route);
    }

    fn tell_of_own_win(&mut self, steps: usize, par: &Solution) {
        let (length, standing) = (count(steps, "step"), report::against_par(steps, par));
        self.editor.inform(format!("You won in {length}: {standing}"));
    }

    fn start_game(&mut self, ui: &mut Ui<Self>, mut game: Session) {
        game.set_player(self.player.clone(), self.hue);
        self.game = Some(game);
        ui.hide_menubar();
    }
}

fn looking_for_par(steps: usize) -> String {
    format!("You won in {}; looking for par", count(steps, "step"))
}
