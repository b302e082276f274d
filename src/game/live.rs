//! A game as a person plays it: with queued keys, a clock, and pauses after a capture.
//!
//! The terminal and the web page both use it. It reads no clock of its own: each call is told the
//! time, as the [`Duration`] since any fixed moment.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::time::Duration;

use super::engine::{Event, Game, Input, Moves, Recording, Status};
use super::rules::{Respawn, Steering};

/// The pace at which a game of turns is replayed.
const REPLAY_TICK: Duration = Duration::from_millis(150);
/// The shortest pause after a capture or a cleared level, which a held key cannot skip.
const SHORTEST_PAUSE: Duration = Duration::from_millis(700);
/// How long a capture is shown before everyone is put back on their start.
pub(crate) const MOURNING: Duration = Duration::from_millis(1400);
/// After a longer stall, such as a laptop's sleep, the game goes on rather than catches up.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(500);

pub(crate) struct LiveGame {
    pub recording: Recording,
    pub clock: Clock,
    /// What cut the latest step short.
    pub last_event: Option<Event>,
    /// Keys that were pressed but not yet played. Each takes one step.
    keys: VecDeque<Input>,
    /// In a replay, the moves that take the place of keys.
    script: Option<Moves>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clock {
    /// Waiting for a key, at the start or after this event. The game resumes no sooner than at
    /// this time.
    Waiting(Option<Event>, Duration),
    /// Showing a capture until then. After that everyone is on their start, waiting for a key.
    Mourning(Duration),
    /// The next step is due then.
    Running(Duration),
    Paused,
    /// Each key is a step.
    ByTurns,
    /// The game is over, was ended by the player, or has run out of moves to show.
    Stopped,
}

impl LiveGame {
    /// A game that waits for its first key.
    pub fn new(start: Game) -> Self {
        Self::with_script(start, None, Duration::ZERO)
    }

    /// A game that plays `moves` by itself.
    pub fn replay(start: Game, moves: Moves, now: Duration) -> Self {
        Self::with_script(start, Some(moves), now)
    }

    fn with_script(start: Game, script: Option<Moves>, now: Duration) -> Self {
        let (recording, keys) = (Recording::new(start), VecDeque::new());
        let mut live = Self { recording, clock: Clock::Paused, last_event: None, keys, script };
        live.restart(now);
        live
    }

    pub fn game(&self) -> &Game {
        self.recording.game()
    }

    /// Whether the board should show the moment of a capture. It should not when the next key will
    /// steer from somewhere else.
    pub fn shows_capture(&self) -> bool {
        let is_ready = matches!(self.clock, Clock::Waiting(None, _) | Clock::ByTurns);
        !is_ready && self.game().captor().is_some()
    }

    /// The game as the board should show it.
    pub fn seen(&self) -> Cow<'_, Game> {
        if self.shows_capture() { self.game().as_seen() } else { Cow::Borrowed(self.game()) }
    }

    /// Takes the steps that are due, and returns when the next one is.
    pub fn update(&mut self, now: Duration) -> Option<Duration> {
        if let Clock::Mourning(until) = self.clock {
            if until > now {
                return Some(until);
            }
            self.halt(Clock::Waiting(None, now));
        }
        while let Clock::Running(due) = self.clock {
            if due > now {
                return Some(due);
            }
            let (input, time_before) = (self.keys.pop_front(), self.game().time());
            self.step(input.unwrap_or(Input::Wait), now);
            if self.clock == Clock::Running(due) {
                let length = self.game().time() - time_before;
                // Counted from when it was due, not from now, so that the pace does not drift.
                let from = if now - due > LONGEST_CATCH_UP { now } else { due };
                self.clock =
                    Clock::Running(from + if length.is_zero() { REPLAY_TICK } else { length });
            }
        }
        if let Clock::Mourning(until) = self.clock { Some(until) } else { None }
    }

    pub fn resume(&mut self, now: Duration) {
        match self.clock {
            Clock::Waiting(_, earliest) => self.clock = Clock::Running(now.max(earliest)),
            Clock::Paused => self.clock = Clock::Running(now),
            _ => {}
        }
    }

    /// Plays `input` at once under rules that go by turns, and otherwise in the next free step.
    pub fn steer(&mut self, input: Input, now: Duration) {
        if self.clock == Clock::ByTurns {
            return self.step(input, now);
        }
        // A held key repeats faster than Pac-Man moves, and queued repeats would delay the next
        // turn.
        if self.game().rules().turning != Steering::Glide || self.keys.back() != Some(&input) {
            self.keys.push_back(input);
        }
        self.resume(now);
    }

    /// Plays one step now. A replay takes its own next move instead of `pressed`.
    pub fn step(&mut self, pressed: Input, now: Duration) {
        let input = match &self.script {
            Some(moves) => moves.0.get(self.game().steps() as usize).copied(),
            None => Some(pressed),
        };
        let event = input.and_then(|input| self.recording.step(input));
        self.last_event = event;
        let respawn = matches!(event, Some(Event::Caught(_))).then(|| self.game().rules().respawn);
        let pauses = event.is_some() && respawn != Some(Respawn::Anywhere);
        match self.clock {
            _ if self.is_over() => self.halt(Clock::Stopped),
            Clock::Running(_) if pauses && self.script.is_some() => {
                self.clock = Clock::Running(now + SHORTEST_PAUSE)
            }
            Clock::Running(_) if respawn == Some(Respawn::Start) => {
                self.halt(Clock::Mourning(now + MOURNING))
            }
            Clock::Running(_) | Clock::ByTurns if pauses => {
                self.halt(Clock::Waiting(event, now + SHORTEST_PAUSE))
            }
            _ => {}
        }
    }

    /// Takes back the last `steps` steps, and pauses.
    pub fn rewind(&mut self, steps: u64) {
        self.recording.rewind(steps);
        self.last_event = None;
        self.halt(Clock::Paused);
    }

    pub fn restart(&mut self, now: Duration) {
        self.rewind(u64::MAX);
        self.halt(match self.script {
            Some(_) => Clock::Running(now + SHORTEST_PAUSE),
            None => Clock::Waiting(None, now),
        });
    }

    /// Moves a replay on, until only its last `steps` steps are left to show.
    pub fn skip_to_last(&mut self, steps: usize) {
        let moves = self.script.as_ref().map_or(&[][..], |moves| &moves.0);
        for input in &moves[..moves.len().saturating_sub(steps)] {
            self.recording.step(*input);
        }
    }

    /// Sets the clock to `wanted`, unless the game is over or has no clock.
    pub fn halt(&mut self, wanted: Clock) {
        self.keys.clear();
        let has_clock = self.game().rules().is_real_time() || self.script.is_some();
        self.clock = match (self.is_over(), has_clock) {
            (true, _) => Clock::Stopped,
            (false, true) => wanted,
            (false, false) => Clock::ByTurns,
        };
    }

    fn is_over(&self) -> bool {
        let steps = self.game().steps() as usize;
        let is_out_of_moves = self.script.as_ref().is_some_and(|moves| steps >= moves.0.len());
        self.game().status() != Status::Playing || is_out_of_moves
    }
}
