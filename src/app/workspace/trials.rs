//! Trying out the open map with the solver, with a bot, and with the author's own games.

use std::time::{Duration, Instant};

use super::Workspace;
use super::findings::{Findings, Purpose, Puzzle, Trial};
use super::job::Job;
use crate::app::{report, seed};
use crate::editor::{Action, Editor, Notice, Overlay, Request, commands};
use crate::game::engine::{Game, LevelSetup, Moves, Patrol, Status};
use crate::game::maze::Maze;
use crate::game::playtest::{DEFAULT_GAMES, Playtest, PlaytestResult, Replay};
use crate::game::rules::Rules;
use crate::game::solve::{Effort, Solution, Verdict};
use crate::support::text::count;

/// How often the screen redraws the progress of a running job.
const PROGRESS_EVERY: Duration = Duration::from_millis(200);
/// A map with at most this many cells and pills is solved automatically.
const PUZZLE_AREA: usize = 25 * 25;
const PUZZLE_PILLS: usize = 64;
/// The wait between an edit and automatic solving, so that a stroke is not solved cell by cell.
const PUZZLE_DELAY: Duration = Duration::from_millis(150);

/// Takes the result of a finished job, and starts solving a puzzle when that is due. Call this
/// after every event and every wake-up, and at the time that it returns.
pub(crate) fn update(workspace: &mut Workspace, now: Instant) -> Option<Instant> {
    forget_if_outdated(workspace);
    super::suggesting::take_result(workspace);
    forget_if_outdated(workspace);
    let findings = &mut workspace.findings;
    if let Some(outcome) = findings.trial.as_mut().and_then(|trial| trial.job.take_result())
        && let Some(trial) = findings.trial.take()
    {
        finish_trial(findings, &mut workspace.editor, &trial, outcome);
    }
    let is_due = |puzzle: &mut Puzzle| *puzzle.due.get_or_insert(now + PUZZLE_DELAY) <= now;
    if let Some(puzzle) = findings.puzzle.take_if(is_due) {
        start_trial(workspace, puzzle.maze, Purpose::Par);
    }
    let Findings { trial, search, puzzle, .. } = &workspace.findings;
    if trial.is_some() || search.is_some() {
        Some(now + PROGRESS_EVERY)
    } else {
        puzzle.as_ref()?.due
    }
}

pub(crate) fn start_playtest(workspace: &mut Workspace) {
    if let Some(maze) = commands::maze(&mut workspace.editor) {
        forget_if_outdated(workspace);
        start_trial(workspace, maze, Purpose::Playtest);
    }
}

/// Sets up a test game on `maze`, which may start Pac-Man somewhere else than the open map does.
/// Also returns the solution to play against, if the solver has finished with one.
pub(crate) fn test_level(workspace: &mut Workspace, maze: Maze) -> (LevelSetup, Option<Solution>) {
    forget_if_outdated(workspace);
    let Workspace { editor, rules, findings, .. } = workspace;
    let is_as_drawn = Maze::new(editor.draft()).is_ok_and(|drawn| drawn.start() == maze.start());
    let verdict = findings.solution.as_ref().filter(|_| is_as_drawn);
    let mut level = LevelSetup { maze, setup: rules.setup().clone(), seed: rules.seed() };
    if level.seed.is_none() {
        let first = if findings.expects_verdict() { findings.seed } else { seed::fresh() };
        level.seed = Some(seed_to_play(&level.start().restarted(first), verdict));
    }
    (level, verdict.filter(|_| findings.trial.is_none()).cloned())
}

/// The best known win of the open map, and the level that it wins.
pub(crate) fn known_win(workspace: &mut Workspace) -> Option<(LevelSetup, Moves)> {
    forget_if_outdated(workspace);
    let Workspace { editor, rules, findings, .. } = workspace;
    let moves = findings.win()?.clone();
    let maze = Maze::new(editor.draft()).ok()?;
    Some((
        LevelSetup { maze, setup: rules.setup().clone().for_testing(), seed: Some(findings.seed) },
        moves,
    ))
}

/// A game of the last playtest that ends in a typical death, and its level.
pub(crate) fn typical_death(workspace: &mut Workspace) -> Option<(LevelSetup, Moves)> {
    forget_if_outdated(workspace);
    let Workspace { editor, rules, findings, .. } = workspace;
    let Replay { seed, moves } = findings.statistics.as_ref()?.typical_death.clone()?;
    let maze = Maze::new(editor.draft()).ok()?;
    Some((LevelSetup { maze, setup: rules.setup().clone().for_testing(), seed: Some(seed) }, moves))
}

/// Records the author's test game as proof that the map can be won, if its `moves` win from the
/// map's own start. The game itself may have begun somewhere else.
pub(crate) fn count_as_proof(workspace: &mut Workspace, seed: u64, moves: Moves) {
    forget_if_outdated(workspace);
    let Ok(maze) = Maze::new(workspace.editor.draft()) else {
        return;
    };
    let start = Game::new(&maze, &rules_to_test(workspace), seed);
    // The author may have played on, past the boards that the verdict is about.
    let end = start.clone().after(&moves);
    let steps = end.steps() as usize;
    if steps == 0 || end.status() != Status::Won {
        return;
    }
    let Workspace { editor, findings, .. } = workspace;
    let is_same_game = findings.seed == seed;
    let known = if is_same_game { findings.solution.take() } else { None };
    findings.seed = seed;
    let solution = known.clone().unwrap_or_else(|| Solution::unknown(&start));
    record(findings, editor, solution, Some(moves), &start);
    match known {
        Some(par) if findings.trial.is_none() => editor.inform(own_win_against(steps, &par)),
        _ if is_same_game && findings.is_playtesting() => {
            editor.inform(format!("You won in {}", count(steps, "step")));
        }
        _ => {
            editor.inform(looking_for_par(steps));
            start_trial(workspace, maze, Purpose::Compare(steps));
        }
    }
}

pub(super) fn rules_to_test(workspace: &Workspace) -> Rules {
    workspace.rules.setup().clone().for_testing().rules()
}

/// Prefers the seed of `start`, because its verdict in the sidebar gives the par to play against.
/// If that seed cannot be won, looks for a later seed that is not known to be lost.
fn seed_to_play(start: &Game, known: Option<&Solution>) -> u64 {
    let later = match known.map(|solution| &solution.verdict) {
        Some(Verdict::Yes(_)) => None,
        Some(Verdict::No(..)) => seed::not_lost(&start.restarted(start.seed().wrapping_add(1))),
        Some(Verdict::Unknown(_)) | None => seed::not_lost(start),
    };
    later.unwrap_or(start.seed())
}

/// After a change of the map or the rules, drops the findings, which cancels any running job.
pub(super) fn forget_if_outdated(workspace: &mut Workspace) {
    let stamp = Some(workspace.stamp());
    if workspace.findings.stamp == stamp {
        return;
    }
    let puzzle = as_puzzle(workspace).map(|maze| Puzzle { maze, due: None });
    let overlays = &mut workspace.editor.overlays;
    overlays.forget_route();
    if puzzle.is_none() && overlays.shown == Overlay::Route {
        overlays.shown = Overlay::Off;
    }
    let seed = workspace.rules.seed().unwrap_or(0);
    workspace.findings = Findings { stamp, seed, puzzle, ..Findings::default() };
}

/// The open map, if it is small and its ghosts move on a fixed patrol.
fn as_puzzle(workspace: &Workspace) -> Option<Maze> {
    let draft = workspace.editor.draft();
    if draft.size().area() > PUZZLE_AREA {
        return None;
    }
    let maze = Maze::new(draft).ok()?;
    let game = Game::new(&maze, &rules_to_test(workspace), 0);
    let is_puzzle = (1..=PUZZLE_PILLS).contains(&game.pills_left()) && Patrol::of(&game).is_some();
    is_puzzle.then_some(maze)
}

fn start_trial(workspace: &mut Workspace, maze: Maze, purpose: Purpose) {
    let playtest = Playtest {
        maze,
        rules: rules_to_test(workspace),
        seed: workspace.findings.seed,
        games: if purpose == Purpose::Playtest { DEFAULT_GAMES } else { 0 },
        skill: workspace.rules.skill,
        effort: Effort::Shortest(1),
    };
    let start = Game::new(&playtest.maze, &playtest.rules, playtest.seed);
    let job = Job::start(&workspace.wake_screen, move |progress| playtest.run(progress));
    workspace.findings.puzzle = None;
    workspace.findings.trial = Some(Trial { job, purpose, start });
}

fn finish_trial(
    findings: &mut Findings,
    editor: &mut Editor,
    trial: &Trial,
    outcome: PlaytestResult,
) {
    if let Some(solution) = &outcome.solution {
        let own_win = findings.win().cloned();
        record(findings, editor, solution.clone(), own_win, &trial.start);
    }
    match (trial.purpose, outcome.solution) {
        (Purpose::Playtest, _) => {
            editor.overlays.show_deaths(&outcome.statistics);
            // In real time a win is seldom in doubt, and the deaths say more than the route.
            let is_real_time = trial.start.rules().is_real_time() && !findings.found_no_win();
            match (&findings.solution, report::why_in_brief(&outcome.statistics)) {
                (_, Some(why)) if is_real_time => {
                    editor.inform(format!(
                        "The bot's deaths: {why}. {} shows one",
                        Request::ShowDeath.key()
                    ));
                }
                (Some(solution), _) => tell_verdict(editor, solution, findings.seed),
                (None, _) => {
                    let score = outcome.statistics.median_score;
                    editor.inform(format!("The bot typically scores {score}"));
                }
            }
            (findings.statistics, findings.friends) = (Some(outcome.statistics), None);
        }
        (Purpose::Compare(steps), Some(par)) => {
            // A notice about something else, such as a save, must not be replaced.
            let own = Notice::Info(looking_for_par(steps));
            if editor.notice.as_ref().is_none_or(|notice| *notice == own) {
                editor.inform(own_win_against(steps, &par));
            }
        }
        _ => {}
    }
}

/// Stores `solution` as the verdict, with the author's `own_win` as its route if that is better.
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
            "It can be won with seed {seed}, {finding}. {view} shows how, and {next} shows the \
             deaths"
        )),
        Verdict::No(..) => editor.refuse(format!("It cannot be won with seed {seed}: {finding}")),
        Verdict::Unknown(_) => {
            editor.caution(format!("No win found with seed {seed}, nor ruled out: {finding}"));
        }
    }
    editor.overlays.shown = Overlay::Route;
}

fn own_win_against(steps: usize, par: &Solution) -> String {
    format!("You won in {}: {}", count(steps, "step"), report::against_par(steps, par))
}

fn looking_for_par(steps: usize) -> String {
    format!("You won in {}; looking for par", count(steps, "step"))
}
