//! The game in a page: it takes keys and the time, and says what to draw.

use std::time::Duration;

use serde::Deserialize;

use super::frame::{Frame, Phase, Picture};
use super::{Bundle, Run, code};
use crate::game::engine::{Event, Game, Input, Status};
use crate::game::live::{Clock, LiveGame, MOURNING};
use crate::map::grid::Direction;

/// How long "Ready!" is shown before a game in real time goes on by itself.
const READY: Duration = Duration::from_millis(1300);
/// The same on a level's start, when the player may need to read a new maze.
const READY_FOR_LEVEL: Duration = Duration::from_millis(3000);

/// The engine's side of a shared page. Public only so that the WebAssembly module can call it.
pub struct WebGame {
    bundle: Bundle,
    /// The game of each level alone, with this round's seeds.
    starts: Vec<Game>,
    live: LiveGame,
    /// What is shown while play stands still, and until when.
    interlude: Option<(Phase, Duration)>,
    picture: Picture,
}

/// A message from the page.
#[derive(Deserialize)]
struct Message {
    /// In milliseconds, from any fixed moment.
    now: u64,
    command: Command,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Command {
    /// Begins a new game. The number chooses among the seeds.
    Start(u32),
    Tick,
    Up,
    Down,
    Left,
    Right,
    Wait,
    GiveUp,
    Undo,
    Pause,
    Resume,
    End,
}

impl WebGame {
    /// Reads the levels that `share` has put into a page.
    pub fn new(bundle: &[u8]) -> Option<Self> {
        let bundle: Bundle = serde_json::from_slice(bundle).ok()?;
        let starts = bundle.starts(0)?;
        let live = LiveGame::new(Game::of_set(starts.iter().cloned()));
        Some(Self { bundle, starts, live, interlude: None, picture: Picture::default() })
    }

    /// Answers a message with a frame, both in JSON. The answer is `null` if nothing has changed.
    pub fn answer(&mut self, message: &[u8]) -> Option<Vec<u8>> {
        let Message { now, command } = serde_json::from_slice(message).ok()?;
        let (now, before) = (Duration::from_millis(now), (self.phase(), self.live.game().steps()));
        self.obey(command, now)?;
        self.update(now);
        let is_same = before == (self.phase(), self.live.game().steps());
        let frame = (!is_same || matches!(command, Command::Start(_))).then(|| self.frame());
        serde_json::to_vec(&frame).ok()
    }

    fn obey(&mut self, command: Command, now: Duration) -> Option<()> {
        let (phase, by_turns) = (self.phase(), !self.live.game().rules().is_real_time());
        let is_over = phase == Phase::Over;
        match command {
            Command::Start(round) => {
                self.starts = self.bundle.starts(round as usize)?;
                self.live = LiveGame::new(Game::of_set(self.starts.iter().cloned()));
                self.picture = Picture::default();
                self.get_ready(now, READY_FOR_LEVEL);
            }
            Command::Up => self.steer(Input::Press(Direction::Up), now),
            Command::Down => self.steer(Input::Press(Direction::Down), now),
            Command::Left => self.steer(Input::Press(Direction::Left), now),
            Command::Right => self.steer(Input::Press(Direction::Right), now),
            Command::Wait if by_turns => self.steer(Input::Wait, now),
            Command::GiveUp if self.live.game().rules().give_up => self.steer(Input::GiveUp, now),
            Command::Undo if by_turns => {
                // Taking back the end of a game that the player ended takes back no step.
                let was_ended = is_over && self.live.game().status() == Status::Playing;
                self.live.rewind(u64::from(!was_ended));
                self.interlude = None;
            }
            Command::Pause if !is_over => {
                self.live.halt(Clock::Paused);
                self.interlude = Some((Phase::Paused, Duration::MAX));
            }
            Command::Resume if phase == Phase::Paused => self.get_ready(now, READY),
            Command::End => (self.live.clock, self.interlude) = (Clock::Stopped, None),
            _ => {}
        }
        Some(())
    }

    /// A key that is pressed during "Ready!" starts the game at once.
    fn steer(&mut self, input: Input, now: Duration) {
        if matches!(self.phase(), Phase::Ready | Phase::Playing) {
            self.interlude = None;
            self.live.steer(input, now);
        }
    }

    fn get_ready(&mut self, now: Duration, time: Duration) {
        self.live.halt(Clock::Waiting(None, now));
        let is_waiting = matches!(self.live.clock, Clock::Waiting(..));
        self.interlude = is_waiting.then_some((Phase::Ready, now + time));
    }

    fn update(&mut self, now: Duration) {
        match self.interlude {
            Some((_, until)) if now < until => return,
            Some((Phase::Ready, _)) => {
                self.interlude = None;
                self.live.resume(now);
            }
            Some((Phase::Cleared, _)) => return self.get_ready(now, READY_FOR_LEVEL),
            Some(_) => return self.get_ready(now, READY),
            None => {}
        }
        self.live.update(now);
        self.interlude = match self.live.clock {
            Clock::Waiting(Some(Event::Cleared), _) => Some((Phase::Cleared, now + MOURNING)),
            Clock::Waiting(..) | Clock::Mourning(_) => Some((Phase::Caught, now + MOURNING)),
            _ => None,
        };
    }

    fn phase(&self) -> Phase {
        match (self.interlude, self.live.clock) {
            (Some((phase, _)), _) => phase,
            (None, Clock::Stopped) => Phase::Over,
            (None, _) => Phase::Playing,
        }
    }

    fn frame(&mut self) -> Frame {
        let phase = self.phase();
        let run = || Run::of(&self.starts, &self.bundle.fingerprints, self.live.recording.moves());
        let code = (phase == Phase::Over).then(|| code::write(&run()));
        Frame::of(&self.live, phase, code, &mut self.picture)
    }
}
