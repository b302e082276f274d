//! One game on screen: a [`LiveGame`], and the terminal's keys for it.

use std::ops::Range;
use std::time::{Duration, Instant};

use super::keys::Control;
use super::{Hues, walk};
use crate::app::report::Appearance;
use crate::app::tui::board::{Board, Zoom};
use crate::editor::Key;
use crate::game::engine::{Game, Input, LevelSetup, Moves, Trail};
use crate::game::live::{Clock, LiveGame};
use crate::game::rules::{Aim, Identity};
use crate::game::solve::Solution;

/// A replay of a death begins this many moves of Pac-Man before it.
const MOVES_BEFORE_A_DEATH: u64 = 40;

pub(in crate::app::tui) struct Session {
    pub(super) live: LiveGame,
    /// The moment from which `live` is told the time.
    epoch: Instant,
    pub(super) levels: Vec<LevelSetup>,
    pub(super) mode: Mode,
    /// The steps of each walk, which is undone as one.
    walks: Vec<Range<u64>>,
    pub(super) board: Board,
    /// `None` leaves it to the size of the map.
    pub(super) chosen_zoom: Option<Zoom>,
    player: Option<String>,
    hues: Option<Hues>,
    /// The names of the levels, if they are different maps.
    pub(super) names: Vec<String>,
    /// Whether the instructions are shown over the game.
    pub(super) is_helping: bool,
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
        Self::starting_at(Game::of_set(levels.iter().map(LevelSetup::start)), levels, mode)
    }

    /// For a game that begins with other lives or points than its `levels` would give it.
    pub fn starting_at(start: Game, levels: Vec<LevelSetup>, mode: Mode) -> Self {
        Self {
            live: match &mode {
                Mode::Show(moves) => LiveGame::replay(start, moves.clone(), Duration::ZERO),
                Mode::Solo | Mode::Test => LiveGame::new(start),
            },
            epoch: Instant::now(),
            levels,
            mode,
            walks: Vec::new(),
            board: Board::default(),
            chosen_zoom: None,
            player: None,
            hues: None,
            par: None,
            names: Vec::new(),
            is_helping: false,
        }
    }

    /// Moves a replay on to shortly before its end.
    pub fn skip_to_the_end(&mut self) {
        let steps_a_move = self.game().level_rules().steps_in(Duration::from_millis(125));
        self.live.skip_to_last((MOVES_BEFORE_A_DEATH * steps_a_move) as usize);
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

    /// Whether coordinates and facings are of use: to a designer, or to a player who counts turns.
    pub(super) fn shows_positions(&self) -> bool {
        self.mode == Mode::Test || !self.game().rules().is_real_time()
    }

    /// The level that is being played.
    pub(super) fn level(&self) -> &LevelSetup {
        // One map alone has several boards under some rules.
        self.levels.get(self.game().board() as usize - 1).unwrap_or(&self.levels[0])
    }

    /// Whether this game has as many boards as the solver's, so that their lengths compare.
    pub(super) fn is_as_tested(&self) -> bool {
        self.levels[0].setup.clone().for_testing().rules().board_count() == self.game().boards()
    }

    /// The seed of the current level.
    pub fn seed(&self) -> u64 {
        self.game().seed()
    }

    pub fn trail(&self) -> Trail {
        self.live.recording.trail()
    }

    /// The game so far, if it is the author's own and not a replay.
    pub fn test_game(&self) -> Option<Played> {
        (self.mode == Mode::Test).then(|| self.played())
    }

    pub(super) fn game(&self) -> &Game {
        self.live.recording.game()
    }

    pub(super) fn played(&self) -> Played {
        Played { levels: self.levels.clone(), moves: self.live.recording.moves().clone() }
    }

    pub fn press(&mut self, key: Key, look: Appearance, now: Instant) -> Option<Exit> {
        let (key, now) = (key.by_place(), now - self.epoch);
        if std::mem::take(&mut self.is_helping) && !matches!(key, Key::Ctrl('c' | 'q')) {
            return None;
        }
        let Some(control) = Control::of(key, |control| self.offers(control, look)) else {
            if matches!(self.live.clock, Clock::Waiting(..)) {
                self.live.resume(now);
            }
            return None;
        };
        match control {
            Control::Quit | Control::Back | Control::Decline => return Some(Exit::Leave),
            Control::PlayAgain => return Some(Exit::Again),
            Control::EndGame => self.live.clock = Clock::Stopped,
            Control::Steer => {
                if let Key::Arrow(way) = key.unshifted() {
                    self.steer(Input::Press(way), now);
                }
            }
            Control::Stay => self.live.step(Input::Wait, now),
            Control::Pause => self.live.clock = Clock::Paused,
            Control::GoOn => self.live.resume(now),
            Control::Walk => self.walk(now),
            Control::Undo => self.undo(),
            Control::GiveUp => self.steer(Input::GiveUp, now),
            Control::Step => self.single_step(Input::Wait, now),
            Control::Rewind => {
                self.live.rewind(self.game().level_rules().steps_in(Duration::from_secs(1)));
            }
            Control::StepBack => self.live.rewind(1),
            Control::Restart => self.restart(now),
            Control::Reseed => self.reseed(),
            Control::Help => {
                self.is_helping = true;
                if matches!(self.live.clock, Clock::Running(_)) {
                    self.live.clock = Clock::Paused;
                }
            }
            Control::ZoomOut => self.chosen_zoom = self.board.zoom.smaller(look),
            Control::ZoomIn => self.chosen_zoom = self.board.zoom.larger(look),
        }
        self.board.zoom = self.chosen_zoom.unwrap_or(self.board.zoom);
        None
    }

    /// Whether `control` would do anything now.
    pub(super) fn offers(&self, control: Control, look: Appearance) -> bool {
        let rules = self.game().rules();
        let is_stopped = self.live.clock == Clock::Stopped;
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
            Control::Stay | Control::Walk => self.live.clock == Clock::ByTurns,
            Control::Pause => matches!(self.live.clock, Clock::Running(_)),
            Control::GoOn => matches!(self.live.clock, Clock::Paused | Clock::Waiting(..)),
            Control::Undo => is_by_turns && has_begun,
            Control::GiveUp => rules.give_up && !is_stopped && !is_replay,
            Control::Step => !is_solo && !is_by_turns && !is_stopped,
            Control::Rewind | Control::StepBack => !is_solo && !is_by_turns && has_begun,
            Control::Reseed => self.mode == Mode::Test,
            Control::Help => true,
            Control::ZoomOut => self.board.zoom.smaller(look).is_some(),
            Control::ZoomIn => self.board.zoom.larger(look).is_some(),
        }
    }

    /// Takes the steps that are due, and returns when the next one is.
    pub fn update(&mut self, now: Instant) -> Option<Instant> {
        Some(self.epoch + self.live.update(now - self.epoch)?)
    }

    pub(super) fn resume(&mut self, now: Instant) {
        self.live.resume(now - self.epoch);
    }

    fn steer(&mut self, input: Input, now: Duration) {
        if self.live.clock == Clock::Paused && self.mode == Mode::Test {
            self.single_step(input, now);
        } else {
            self.live.steer(input, now);
        }
    }

    fn single_step(&mut self, input: Input, now: Duration) {
        self.live.halt(Clock::Paused);
        self.live.step(input, now);
    }

    fn walk(&mut self, now: Duration) {
        let from = self.game().steps();
        for input in walk::to_next_junction(self.game()) {
            self.live.step(input, now);
        }
        self.walks.push(from..self.game().steps());
    }

    fn undo(&mut self) {
        let now = self.game().steps();
        self.walks.retain(|walk| !walk.is_empty());
        let walk = self.walks.pop_if(|walk| walk.end == now);
        self.live.rewind(walk.map_or(1, |walk| walk.end - walk.start));
    }

    fn reseed(&mut self) {
        for level in &mut self.levels {
            level.seed = None;
        }
        self.levels = crate::app::seed::fill_in(&self.levels);
        self.live = LiveGame::new(Game::of_set(self.levels.iter().map(LevelSetup::start)));
        self.walks.clear();
    }

    fn restart(&mut self, now: Duration) {
        self.live.restart(now);
        self.walks.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::engine::Event;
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
        session.live.recording.moves().to_string()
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
        assert_eq!(session.live.clock, Clock::Paused);
    }

    #[test]
    fn a_capture_waits_for_a_key_and_can_be_rewound_out_of() {
        let mut session = play("arcade", &[(0, Key::Enter)], 60_000);
        assert!(matches!(session.live.clock, Clock::Waiting(Some(Event::Caught(_)), _)));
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
        while !matches!(session.live.clock, Clock::Mourning(_)) {
            now = session.update(now).unwrap();
        }
        let start = session.game().maze().start();
        assert_ne!(session.live.seen().pacman().pos, start);

        session.press(Key::Arrow(Right), LOOK, now);
        assert_eq!(session.update(now + crate::game::live::MOURNING), None);
        assert!(matches!(session.live.clock, Clock::Waiting(None, _)));
        assert_eq!(session.live.seen().pacman().pos, start);
    }
}
