//! Trying the map as it is in the editor: by playing it, and with the solver and a bot.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::EditScreen;
use super::findings::{Findings, Job, Purpose};
use super::front::Front;
use crate::app::report;
use crate::app::seed;
use crate::app::tui::play::{Hues, Mode, Played, Session};
use crate::app::tui::runner::Ui;
use crate::app::workspace::Workspace;
use crate::editor::{Action, Editor, Notice, Overlay, Request, commands};
use crate::game::bots::Skill;
use crate::game::engine::{Game, LevelSetup, Moves, Patrol, Status, Trail};
use crate::game::maze::Maze;
use crate::game::playtest::{DEFAULT_GAMES, Playtest, PlaytestResult};
use crate::game::solve::{Effort, Solution, Verdict};
use crate::support::progress::Progress;
use crate::support::text::count;

const PROGRESS_EVERY: Duration = Duration::from_millis(200);
/// Up to this size, a map is solved unasked.
const PUZZLE_AREA: usize = 25 * 25;
const PUZZLE_PILLS: usize = 64;
/// How long after an edit that begins, so that a stroke is not solved cell by cell.
const QUIET: Duration = Duration::from_millis(150);

pub(super) fn test_play(
    screen: &mut EditScreen,
    ui: &mut Ui<EditScreen>,
    maze: fn(&mut Editor) -> Option<Maze>,
) {
    let Some(maze) = maze(&mut screen.workspace.editor) else {
        return;
    };
    forget_if_outdated(screen, Instant::now());
    let EditScreen { workspace, findings, .. } = screen;
    let is_as_drawn =
        Maze::new(workspace.editor.draft()).is_ok_and(|drawn| drawn.start() == maze.start());
    let verdict = findings.solution.as_ref().filter(|_| is_as_drawn);
    let mut level =
        LevelSetup { maze, setup: workspace.rules.setup(), seed: workspace.rules.seed() };
    if level.seed.is_none() {
        let first = if findings.is_about_a_win() { findings.seed } else { seed::fresh() };
        level.seed = Some(seed_to_play(&level.start().restarted(first), verdict));
    }
    let mut game = Session::new(vec![level], Mode::Test);
    if findings.job.is_none() {
        game.par = verdict.cloned();
    }
    start_game(screen, ui, game);
}

/// The seed of `start` is preferred, because a verdict for it in the sidebar gives the par to play
/// against. If that seed is lost, the result is a later one that is not, where one can be found.
fn seed_to_play(start: &Game, known: Option<&Solution>) -> u64 {
    let later = match known.map(|solution| &solution.verdict) {
        Some(Verdict::Yes(_)) => None,
        Some(Verdict::No(..)) => seed::not_lost(&start.restarted(start.seed().wrapping_add(1))),
        Some(Verdict::Unknown(_)) | None => seed::not_lost(start),
    };
    later.unwrap_or(start.seed())
}

/// `played` is the author's own game, and `None` after a replay.
pub(super) fn after_game(
    screen: &mut EditScreen,
    ui: &mut Ui<EditScreen>,
    trail: Trail,
    played: Option<Played>,
) {
    if trail.visited.len() > 1 || !trail.caught.is_empty() {
        screen.workspace.editor.overlays.show_trail(trail);
    }
    if let Some(played) = played {
        count_as_proof(screen, ui, played);
    }
}

pub(super) fn start_playtest(screen: &mut EditScreen, ui: &mut Ui<EditScreen>) {
    if let Some(maze) = commands::maze(&mut screen.workspace.editor) {
        forget_if_outdated(screen, Instant::now());
        start_job(screen, ui, maze, Purpose::Playtest);
    }
}

pub(super) fn show_win(screen: &mut EditScreen, ui: &mut Ui<EditScreen>) {
    forget_if_outdated(screen, Instant::now());
    let EditScreen { workspace, findings, .. } = screen;
    if let Some(moves) = findings.win()
        && let Ok(maze) = Maze::new(workspace.editor.draft())
    {
        let mode = Mode::Show(moves.clone());
        let level = LevelSetup { maze, setup: workspace.rules.setup(), seed: Some(findings.seed) };
        let game = Session::new(vec![level], mode);
        start_game(screen, ui, game);
    } else {
        let key = Request::Playtest.key();
        workspace
            .editor
            .refuse(format!("No win is known for the map as it is; {key} looks for one"));
    }
}

/// Starts solving a puzzle when that is due. Returns when to look again.
pub(super) fn update(
    screen: &mut EditScreen,
    ui: &mut Ui<EditScreen>,
    now: Instant,
) -> Option<Instant> {
    forget_if_outdated(screen, now);
    if let Some((_, maze)) = screen.findings.puzzle.take_if(|(due, _)| *due <= now) {
        start_job(screen, ui, maze, Purpose::Par);
    }
    match screen.findings.job {
        Some(_) => Some(now + PROGRESS_EVERY),
        None => screen.findings.puzzle.as_ref().map(|(due, _)| *due),
    }
}

/// An edit calls a search off, and outdates what was found.
fn forget_if_outdated(screen: &mut EditScreen, now: Instant) {
    let EditScreen { workspace, findings, .. } = screen;
    let stamp = Some(workspace.stamp());
    if findings.stamp == stamp {
        return;
    }
    let puzzle = as_puzzle(workspace).map(|maze| (now + QUIET, maze));
    let overlays = &mut workspace.editor.overlays;
    overlays.forget_route();
    if puzzle.is_none() && overlays.shown == Overlay::Route {
        overlays.shown = Overlay::Off;
    }
    let seed = workspace.rules.seed().unwrap_or(0);
    *findings = Findings { stamp, seed, puzzle, ..Findings::default() };
}

/// The map, if it is small and its ghosts can be foreseen.
fn as_puzzle(workspace: &Workspace) -> Option<Maze> {
    let draft = workspace.editor.draft();
    if draft.size().area() > PUZZLE_AREA {
        return None;
    }
    let maze = Maze::new(draft).ok()?;
    let game = Game::new(&maze, &workspace.rules.setup().rules(), 0);
    let is_puzzle = (1..=PUZZLE_PILLS).contains(&game.pills_left()) && Patrol::of(&game).is_some();
    is_puzzle.then_some(maze)
}

/// Only moves that win from the map's own start do, wherever the game was begun.
fn count_as_proof(screen: &mut EditScreen, ui: &mut Ui<EditScreen>, played: Played) {
    let (seed, moves) = (played.levels[0].seed(), played.moves);
    let EditScreen { workspace, findings, .. } = screen;
    let Ok(maze) = Maze::new(workspace.editor.draft()) else {
        return;
    };
    let start = Game::new(&maze, &workspace.rules.setup().rules(), seed);
    let steps = moves.0.len();
    if steps == 0 || start.clone().after(&moves).status() != Status::Won {
        return;
    }
    let is_same_game = findings.seed == seed;
    let known = if is_same_game { findings.solution.take() } else { None };
    let editor = &mut workspace.editor;
    findings.seed = seed;
    let solution = known.clone().unwrap_or_else(|| Solution::unknown(&start));
    record(findings, editor, solution, Some(moves), &start);
    match known {
        Some(par) if findings.job.is_none() => editor.inform(own_win_against(steps, &par)),
        _ if is_same_game && findings.is_playtesting() => {
            editor.inform(format!("You won in {}", count(steps, "step")));
        }
        _ => {
            editor.inform(looking_for_par(steps));
            start_job(screen, ui, maze, Purpose::Compare(steps));
        }
    }
}

fn start_job(screen: &mut EditScreen, ui: &mut Ui<EditScreen>, maze: Maze, purpose: Purpose) {
    let playtest = Playtest {
        maze,
        rules: screen.workspace.rules.setup().rules(),
        seed: screen.findings.seed,
        games: if purpose == Purpose::Playtest { DEFAULT_GAMES } else { 0 },
        skill: Skill::Careful,
        effort: Effort::Shortest(1),
    };
    let (progress, remote) = (Arc::<Progress>::default(), ui.remote());
    screen.findings.puzzle = None;
    screen.findings.job = Some(Job { progress: Arc::clone(&progress), purpose });
    std::thread::spawn(move || {
        let outcome = playtest.run(&progress);
        remote.send(move |screen, _| finish_job(screen, &progress, &playtest, outcome));
    });
}

/// A job is known by its `progress`. One that was called off changes nothing.
fn finish_job(
    screen: &mut EditScreen,
    progress: &Arc<Progress>,
    playtest: &Playtest,
    outcome: PlaytestResult,
) {
    forget_if_outdated(screen, Instant::now());
    let (findings, editor) = (&mut screen.findings, &mut screen.workspace.editor);
    let Some(job) = findings.job.take_if(|job| Arc::ptr_eq(&job.progress, progress)) else {
        return;
    };
    if let Some(solution) = &outcome.solution {
        let own_win = findings.win().cloned();
        let start = Game::new(&playtest.maze, &playtest.rules, playtest.seed);
        record(findings, editor, solution.clone(), own_win, &start);
    }
    match (job.purpose, outcome.solution) {
        (Purpose::Playtest, _) => {
            editor.overlays.show_deaths(&outcome.statistics);
            match &findings.solution {
                Some(solution) => tell_verdict(editor, solution, findings.seed),
                None => {
                    let score = outcome.statistics.median_score;
                    editor.inform(format!("The bot typically scores {score}"));
                }
            }
            findings.statistics = Some(outcome.statistics);
        }
        (Purpose::Compare(steps), Some(par)) => {
            // News of something else, such as a save, must not be swept away.
            let own = Notice::Info(looking_for_par(steps));
            if editor.notice.as_ref().is_none_or(|notice| *notice == own) {
                editor.inform(own_win_against(steps, &par));
            }
        }
        _ => {}
    }
}

/// Makes `solution`, or the author's `own_win` if that is better, the verdict on show.
fn record(
    findings: &mut Findings,
    editor: &mut Editor,
    mut solution: Solution,
    own_win: Option<Moves>,
    start: &Game,
) {
    if let Some(moves) = own_win {
        solution.offer(start, moves);
    }
    editor.overlays.set_route(&solution, start);
    findings.solution = Some(solution);
}

fn tell_verdict(editor: &mut Editor, solution: &Solution, seed: u64) {
    let (view, next) = (Request::ShowWin.key(), Action::CycleOverlay.key());
    let finding = report::finding(solution);
    match solution.verdict {
        Verdict::Yes(_) => editor.inform(format!(
            "It can be won with seed {seed}, {finding}. {view} shows how, {next} the deaths"
        )),
        Verdict::No(..) => editor.refuse(format!("It cannot be won with seed {seed}: {finding}")),
        Verdict::Unknown(_) => {
            editor.caution(format!("No win found with seed {seed}, nor ruled out: {finding}"));
        }
    }
    editor.overlays.shown = Overlay::Route;
}

fn start_game(screen: &mut EditScreen, ui: &mut Ui<EditScreen>, mut game: Session) {
    game.set_player(screen.player.id.clone(), Hues::drawn(game.seed(), screen.player.hue));
    screen.show(ui, Front::Game(Box::new(game)));
}

fn own_win_against(steps: usize, par: &Solution) -> String {
    format!("You won in {}: {}", count(steps, "step"), report::against_par(steps, par))
}

fn looking_for_par(steps: usize) -> String {
    format!("You won in {}; looking for par", count(steps, "step"))
}
