//! One game on screen, with its keys and its clock. The time shown is computed from the number of
//! steps, so a pause stops it.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::ops::Range;
use std::time::{Duration, Instant};

use super::keys::Control;
use super::{Hues, walk};
use crate::app::report::Appearance;
use crate::app::tui::board::{Board, Zoom};
use crate::editor::Key;
use crate::game::engine::{Event, Game, Input, LevelSetup, Moves, Recording, Status, Trail};
use crate::game::rules::{Aim, Identity, Respawn, Steering};
use crate::game::solve::Solution;

/// The pace at which a game of turns is shown.
const SHOW_TICK: Duration = Duration::from_millis(150);
/// The shortest pause after a capture or a cleared level, which a held key cannot skip.
const SHORTEST_PAUSE: Duration = Duration::from_millis(700);
/// How long a capture is shown before everyone is put back on their start.
const MOURNING: Duration = Duration::from_millis(1400);
/// After a longer stall, such as a laptop's sleep, the game goes on rather than catches up.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(500);

pub(in crate::app::tui) struct Session {
    pub(super) recording: Recording,
    levels: Vec<LevelSetup>,
    pub(super) mode: Mode,
    pub(super) clock: Clock,
    /// Keys that were pressed but not yet played. Each takes one step.
    keys: VecDeque<Input>,
    /// The steps of each walk, which is undone as one.
    walks: Vec<Range<u64>>,
    pub(super) board: Board,
    /// `None` leaves it to the size of the map.
    pub(super) chosen_zoom: Option<Zoom>,
    player: Option<String>,
    hues: Option<Hues>,
    /// The names of the levels, if they are different maps.
    pub(super) names: Vec<String>,
    /// What cut the latest step short.
    pub(super) last_event: Option<Event>,
    /// What the solver knows of the game. It may be about another seed.
    pub par: Option<Solution>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::app::tui) enum Mode {
    /// An ordinary game of `pacmaze play`.
    Solo,
    /// From the editor, with a designer's controls.
    Test,
    /// A replay of these moves.
    Show(Moves),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Clock {
    /// Waiting for a key, at the start or after this event. The game resumes no sooner than the
    /// instant.
    Waiting(Option<Event>, Instant),
    /// Showing a capture until then. After that everyone is on their start, waiting for a key.
    Mourning(Instant),
    /// The next step is due then.
    Running(Instant),
    Paused,
    /// Each key is a step.
    ByTurns,
    /// The game is over, was ended with Esc, or has run out of moves to show.
    Stopped,
}

/// All that it takes to repeat a game.
pub(crate) struct Played {
    pub levels: Vec<LevelSetup>,
    pub moves: Moves,
}

pub(in crate::app::tui) enum Exit {
    Leave,
    Again,
}

impl Session {
    /// There is at least one level.
    pub fn new(levels: Vec<LevelSetup>, mode: Mode) -> Self {
        let mut session = Self {
            recording: Recording::new(Game::of_set(levels.iter().map(LevelSetup::start))),
            levels,
            mode,
            clock: Clock::Paused,
            keys: VecDeque::new(),
            walks: Vec::new(),
            board: Board::default(),
            chosen_zoom: None,
            player: None,
            hues: None,
            par: None,
            names: Vec::new(),
            last_event: None,
        };
        session.halt(match session.mode {
            Mode::Show(_) => Clock::Running(Instant::now() + SHORTEST_PAUSE),
            _ => Clock::Waiting(None, Instant::now()),
        });
        session
    }

    /// Gives Pac-Man an ID and a colour. Each shows only under the rules that have it.
    pub fn set_player(&mut self, id: Option<String>, hues: Hues) {
        self.player = id;
        self.hues = Some(hues);
    }

    pub(super) fn player(&self) -> Option<&String> {
        self.player.as_ref().filter(|_| self.game().rules().player == Identity::Id)
    }

    pub(super) fn hues(&self) -> Option<Hues> {
        self.hues.filter(|_| self.game().rules().player == Identity::Colour)
    }

    /// The name of the current level's rule set.
    pub(super) fn rule_set_name(&self) -> &str {
        // One map alone has several boards under some rules.
        self.levels.get(self.game().board() as usize - 1).unwrap_or(&self.levels[0]).setup.name()
    }

    /// Whether this game has as many boards as the solver's, so that their lengths compare.
    pub(super) fn is_as_tested(&self) -> bool {
        self.levels[0].setup.clone().for_testing().rules().board_count() == self.game().boards()
    }

    /// Whether the board shows the moment of a capture. It does not when the next key will steer
    /// from somewhere else.
    pub(super) fn shows_capture(&self) -> bool {
        let is_ready = matches!(self.clock, Clock::Waiting(None, _) | Clock::ByTurns);
        !is_ready && self.game().captor().is_some()
    }

    /// The game as the board shows it.
    pub(super) fn seen(&self) -> Cow<'_, Game> {
        if self.shows_capture() { self.game().as_seen() } else { Cow::Borrowed(self.game()) }
    }

    /// The seed of the current level.
    pub fn seed(&self) -> u64 {
        self.game().seed()
    }

    pub fn trail(&self) -> Trail {
        self.recording.trail()
    }

    /// The game so far, if it is the author's own and not a replay.
    pub fn test_game(&self) -> Option<Played> {
        (self.mode == Mode::Test).then(|| self.played())
    }

    pub(super) fn game(&self) -> &Game {
        self.recording.game()
    }

    pub(super) fn played(&self) -> Played {
        Played { levels: self.levels.clone(), moves: self.recording.moves().clone() }
    }

    pub fn press(&mut self, key: Key, look: Appearance, now: Instant) -> Option<Exit> {
        let key = key.by_place();
        let Some(control) = Control::of(key, |control| self.offers(control, look)) else {
            if matches!(self.clock, Clock::Waiting(..)) {
                self.resume(now);
            }
            return None;
        };
        match control {
            Control::Quit | Control::Back | Control::Decline => return Some(Exit::Leave),
            Control::PlayAgain => return Some(Exit::Again),
            Control::EndGame => self.clock = Clock::Stopped,
            Control::Steer => {
                if let Key::Arrow(way) = key.unshifted() {
                    self.steer(Input::Press(way), now);
                }
            }
            Control::Stay => self.step(Input::Wait, now),
            Control::Pause => self.clock = Clock::Paused,
            Control::GoOn => self.resume(now),
            Control::Walk => self.walk(now),
            Control::Undo => self.undo(),
            Control::GiveUp => self.steer(Input::GiveUp, now),
            Control::Step => self.single_step(Input::Wait, now),
            Control::Rewind => {
                self.rewind(self.game().level_rules().steps_in(Duration::from_secs(1)));
            }
            Control::StepBack => self.rewind(1),
            Control::Restart => self.restart(),
            Control::Reseed => self.reseed(),
            Control::ZoomOut => self.chosen_zoom = self.board.zoom.smaller(look),
            Control::ZoomIn => self.chosen_zoom = self.board.zoom.larger(look),
        }
        self.board.zoom = self.chosen_zoom.unwrap_or(self.board.zoom);
        None
    }

    /// Whether `control` would do anything now.
    pub(super) fn offers(&self, control: Control, look: Appearance) -> bool {
        let rules = self.game().rules();
        let is_stopped = self.clock == Clock::Stopped;
        let is_solo = self.mode == Mode::Solo;
        let is_replay = matches!(self.mode, Mode::Show(_));
        let is_by_turns = !rules.is_real_time() && !is_replay;
        let has_begun = self.game().steps() > 0;
        match control {
            Control::PlayAgain | Control::Decline => is_solo && is_stopped,
            Control::EndGame => is_solo && !is_stopped && rules.goal == Aim::Survive,
            Control::Quit => is_solo,
            Control::Back | Control::Restart => !is_solo,
            Control::Steer => !is_stopped && !is_replay,
            Control::Stay | Control::Walk => self.clock == Clock::ByTurns,
            Control::Pause => matches!(self.clock, Clock::Running(_)),
            Control::GoOn => matches!(self.clock, Clock::Paused | Clock::Waiting(..)),
            Control::Undo => is_by_turns && has_begun,
            Control::GiveUp => rules.give_up && !is_stopped && !is_replay,
            Control::Step => !is_solo && !is_by_turns && !is_stopped,
            Control::Rewind | Control::StepBack => !is_solo && !is_by_turns && has_begun,
            Control::Reseed => self.mode == Mode::Test,
            Control::ZoomOut => self.board.zoom.smaller(look).is_some(),
            Control::ZoomIn => self.board.zoom.larger(look).is_some(),
        }
    }

    /// Takes the steps that are due, and returns when the next one is.
    pub fn update(&mut self, now: Instant) -> Option<Instant> {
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
                    Clock::Running(from + if length.is_zero() { SHOW_TICK } else { length });
            }
        }
        if let Clock::Mourning(until) = self.clock { Some(until) } else { None }
    }

    pub(super) fn resume(&mut self, now: Instant) {
        match self.clock {
            Clock::Waiting(_, earliest) => self.clock = Clock::Running(now.max(earliest)),
            Clock::Paused => self.clock = Clock::Running(now),
            _ => {}
        }
    }

    fn steer(&mut self, input: Input, now: Instant) {
        if self.clock == Clock::ByTurns {
            return self.step(input, now);
        }
        if self.clock == Clock::Paused && self.mode == Mode::Test {
            return self.single_step(input, now);
        }
        // A held key repeats faster than Pac-Man moves, and queued repeats would delay the next
        // turn.
        if self.game().rules().turning != Steering::Glide || self.keys.back() != Some(&input) {
            self.keys.push_back(input);
        }
        self.resume(now);
    }

    fn single_step(&mut self, input: Input, now: Instant) {
        self.halt(Clock::Paused);
        self.step(input, now);
    }

    fn step(&mut self, pressed: Input, now: Instant) {
        let input = if let Mode::Show(moves) = &self.mode {
            moves.0.get(self.game().steps() as usize).copied()
        } else {
            Some(pressed)
        };
        let event = input.and_then(|input| self.recording.step(input));
        self.last_event = event;
        let respawn = matches!(event, Some(Event::Caught(_))).then(|| self.game().rules().respawn);
        let pauses = event.is_some() && respawn != Some(Respawn::Anywhere);
        match (self.clock, &self.mode) {
            _ if self.is_over() => self.halt(Clock::Stopped),
            (Clock::Running(_), Mode::Show(_)) if pauses => {
                self.clock = Clock::Running(now + SHORTEST_PAUSE)
            }
            (Clock::Running(_), _) if respawn == Some(Respawn::Start) => {
                self.halt(Clock::Mourning(now + MOURNING))
            }
            (Clock::Running(_) | Clock::ByTurns, _) if pauses => {
                self.halt(Clock::Waiting(event, now + SHORTEST_PAUSE))
            }
            _ => {}
        }
    }

    fn walk(&mut self, now: Instant) {
        let from = self.game().steps();
        for input in walk::to_next_junction(self.game()) {
            self.step(input, now);
        }
        self.walks.push(from..self.game().steps());
    }

    fn undo(&mut self) {
        let now = self.game().steps();
        self.walks.retain(|walk| !walk.is_empty());
        let walk = self.walks.pop_if(|walk| walk.end == now);
        self.rewind(walk.map_or(1, |walk| walk.end - walk.start));
    }

    fn rewind(&mut self, steps: u64) {
        self.recording.rewind(steps);
        self.last_event = None;
        self.halt(Clock::Paused);
    }

    fn reseed(&mut self) {
        for level in &mut self.levels {
            level.seed = None;
        }
        self.levels = crate::app::seed::fill_in(&self.levels);
        self.restart();
    }

    fn restart(&mut self) {
        let fresh = Self::new(self.levels.clone(), self.mode.clone());
        *self = Self {
            board: self.board.clone(),
            chosen_zoom: self.chosen_zoom,
            player: self.player.take(),
            hues: self.hues,
            par: self.par.take(),
            names: std::mem::take(&mut self.names),
            ..fresh
        };
    }

    /// Sets the clock to `wanted`, unless the game is over or has no clock.
    fn halt(&mut self, wanted: Clock) {
        self.keys.clear();
        let has_clock = self.game().rules().is_real_time() || matches!(self.mode, Mode::Show(_));
        self.clock = match (self.is_over(), has_clock) {
            (true, _) => Clock::Stopped,
            (false, true) => wanted,
            (false, false) => Clock::ByTurns,
        };
    }

    fn is_over(&self) -> bool {
        let steps = self.game().steps() as usize;
        let is_out_of_moves = matches!(&self.mode, Mode::Show(moves) if steps >= moves.0.len());
        self.game().status() != Status::Playing || is_out_of_moves
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::maze::Maze;
    use crate::game::rules::{RuleSet, Setup};
    use crate::map::grid::Direction::{Left, Right, Up};

    const LOOK: Appearance = Appearance { color: true, unicode: true };

    /// Plays the keys at their times in milliseconds, looking at the clock every millisecond.
    fn play(rule_set: &str, keys: &[(u64, Key)], until: u64) -> Session {
        let level = LevelSetup {
            maze: Maze::built_in(),
            setup: Setup::new(RuleSet::expect(rule_set)),
            seed: None,
        };
        let mut session = Session::new(vec![level], Mode::Test);
        let start = Instant::now();
        for time in 0..=until {
            let now = start + Duration::from_millis(time);
            for (key_time, key) in keys {
                if *key_time == time {
                    session.press(*key, LOOK, now);
                }
            }
            session.update(now);
        }
        session
    }

    fn moves(session: &Session) -> String {
        session.recording.moves().to_string()
    }

    #[test]
    fn a_held_key_neither_hurries_the_game_nor_holds_up_a_turn() {
        // Left repeats every 30 ms until just before Up is pressed.
        let mut keys: Vec<_> = (0..740).step_by(30).map(|time| (time, Key::Arrow(Left))).collect();
        keys.push((740, Key::Arrow(Up)));
        let session = play("arcade", &keys, 1000);
        assert_eq!(moves(&session), "7LU.");
    }

    #[test]
    fn quick_keys_each_get_a_step() {
        let keys = [Left, Left, Right].map(|way| (0, Key::Arrow(way)));
        assert_eq!(moves(&play("survival", &keys, 60)), "2LR.");
    }

    #[test]
    fn a_pause_stops_the_clock_and_can_be_stepped_and_rewound() {
        let [pause, step, step_back] = [' ', '.', ','].map(Key::Char);
        let keys = [
            (0, Key::Arrow(Left)),
            (130, pause),
            (900, step),
            (901, Key::Arrow(Right)),
            (902, Key::Arrow(Up)),
            (903, step_back),
        ];
        let session = play("arcade", &keys, 3000);
        assert_eq!(moves(&session), "L2.R");
        assert_eq!(session.clock, Clock::Paused);
    }

    #[test]
    fn a_capture_waits_for_a_key_and_can_be_rewound_out_of() {
        let mut session = play("arcade", &[(0, Key::Enter)], 60_000);
        assert!(matches!(session.clock, Clock::Waiting(Some(Event::Caught(_)), _)));
        assert_eq!(session.game().lives(), 2);
        assert_eq!(session.trail().caught.len(), 1);

        session.press(Key::Backspace, LOOK, Instant::now());
        assert_eq!(session.game().lives(), 3);
        assert_eq!(session.trail().caught.len(), 0);
    }

    #[test]
    fn a_classic_game_keeps_the_time_of_its_uneven_steps() {
        let session = play("classic", &[(0, Key::Arrow(Left))], 2000);
        // A step is shown as it begins, so the game is less than one step ahead of the clock.
        let ahead = session.game().time() - Duration::from_secs(2);
        assert!(ahead <= Duration::from_millis(150), "{ahead:?}");
    }

    #[test]
    fn a_classic_capture_is_shown_and_then_everyone_is_ready_on_their_start() {
        let mut session = play("classic", &[(0, Key::Enter)], 0);
        let mut now = Instant::now();
        while !matches!(session.clock, Clock::Mourning(_)) {
            now = session.update(now).unwrap();
        }
        let start = session.game().maze().start();
        assert_ne!(session.seen().pacman().pos, start);

        session.press(Key::Arrow(Right), LOOK, now);
        assert_eq!(session.update(now + MOURNING), None);
        assert!(matches!(session.clock, Clock::Waiting(None, _)));
        assert_eq!(session.seen().pacman().pos, start);
    }
}
