//! Background jobs, and the findings that they produce.

use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use super::super::job::Job;
use super::*;
use crate::game::engine::Status;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(120);

/// A stand-in for the screen, and the wake-ups that it receives.
fn screen() -> (WakeScreen, Receiver<()>) {
    let (sender, wakes) = mpsc::channel();
    (Arc::new(move || _ = sender.send(())), wakes)
}

/// A small map that can be won, since it is played without ghosts.
fn puzzle() -> (Desk, Receiver<()>) {
    let mut desk = Desk::new();
    let setup = Setup::default().with(RuleOption::Ghosts, OptionValue::Number(0));
    desk.workspace.choose_rules(setup, None);
    let (wake, wakes) = screen();
    desk.workspace.wake_screen = wake;
    (desk, wakes)
}

#[test]
fn a_job_wakes_the_screen_when_its_result_is_ready() {
    let ((wake, wakes), (go_on, gate)) = (screen(), mpsc::channel());
    let mut job = Job::start(&wake, move |progress| {
        progress.count_one();
        gate.recv().unwrap()
    });
    assert_eq!(job.take_result(), None);

    go_on.send("maze").unwrap();
    wakes.recv_timeout(PATIENCE).unwrap();
    assert_eq!(job.progress().done(), 1);
    assert_eq!([job.take_result(), job.take_result()], [Some("maze"), None]);
}

#[test]
fn dropping_a_job_stops_its_work() {
    let (ended, end) = mpsc::channel();
    drop(Job::start(&screen().0, move |progress| {
        while !progress.is_cancelled() {
            thread::yield_now();
        }
        ended.send(()).unwrap();
    }));
    end.recv_timeout(PATIENCE).unwrap();
}

#[test]
fn a_puzzle_is_solved_after_a_pause_and_an_edit_discards_the_win() {
    let (mut desk, wakes) = puzzle();
    let due = trials::update(&mut desk.workspace, Instant::now()).unwrap();
    assert!(desk.workspace.findings.trial.is_none());

    trials::update(&mut desk.workspace, due);
    wakes.recv_timeout(PATIENCE).unwrap();
    assert_eq!(trials::update(&mut desk.workspace, due), None);
    let (level, moves) = trials::known_win(&mut desk.workspace).unwrap();
    assert_eq!(level.start().after(&moves).status(), Status::Won);

    desk.paint(2, Tile::PowerPill);
    assert!(trials::known_win(&mut desk.workspace).is_none());
}

#[test]
fn an_edit_cancels_a_playtest_and_discards_even_a_finished_result() {
    let (mut desk, wakes) = puzzle();
    trials::start_playtest(&mut desk.workspace);
    let cancelled = desk.workspace.findings.trial.as_ref().unwrap().job.progress().cancel_flag();
    wakes.recv_timeout(PATIENCE).unwrap();

    desk.paint(2, Tile::PowerPill);
    trials::update(&mut desk.workspace, Instant::now());
    assert!(cancelled.load(std::sync::atomic::Ordering::Relaxed));
    let findings = &desk.workspace.findings;
    assert!(findings.solution.is_none() && findings.statistics.is_none());
}
