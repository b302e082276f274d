//! Pac-Man, the ghosts, and their timers.

use crate::game::rules::{STEP, Ticks};
use crate::map::grid::{Direction, Pos};

/// Pac-Man.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Pacman {
    /// The cell that Pac-Man is on.
    pub pos: Pos,
    /// The direction that Pac-Man faces.
    pub facing: Direction,
    /// A direction that was pressed, and will be taken once it is open.
    pub(super) wish: Option<Direction>,
}

/// A ghost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Ghost {
    /// Its cell.
    pub pos: Pos,
    /// Which way it looks.
    pub facing: Direction,
    pub(crate) activity: Activity,
    /// Runs while the ghost is [`Activity::Unseen`] or [`Activity::Waiting`].
    pub(super) hidden: Timer,
    /// The moves left for which a shy ghost keeps running away, or an ambusher avoids tunnels.
    pub(super) tactic_moves: u8,
    /// How far a ghost that keeps its own time has come towards its next move.
    pub(super) progress: u32,
    /// Whether its next move is back, because of a power pill or a change of wave.
    pub(crate) must_reverse: bool,
    /// Whether it was eaten, and has no fear until the next power pill.
    pub(super) is_fearless: bool,
}

/// What a ghost is busy with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Activity {
    Roaming,
    /// On its way out of the house.
    Leaving,
    /// Eaten, and walking on invisibly until its timer ends.
    Unseen,
    /// Eaten, and on its way home.
    Eyes,
    /// Standing, harmless, until its timer ends.
    Waiting,
    /// Standing, harmless, until Pac-Man has eaten enough pills.
    Housed,
}

/// What a ghost is doing, as a player would say it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[non_exhaustive]
#[strum(serialize_all = "lowercase")]
pub enum GhostMode {
    /// It stands on its start, harmless.
    Waiting,
    /// It is on its way out of the house.
    Leaving,
    /// It makes for its own corner.
    Scatter,
    /// It goes where its mind takes it.
    Chase,
    /// Pac-Man can eat it.
    Frightened,
    /// It was eaten, and moves but is harmless.
    Eyes,
}

/// A countdown that does not run in the step that sets it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Timer {
    pub left: Ticks,
    just_set: bool,
}

impl Pacman {
    pub(super) fn new(pos: Pos) -> Self {
        Self { pos, facing: Direction::Left, wish: None }
    }
}

impl Ghost {
    pub(super) fn new(pos: Pos, facing: Direction) -> Self {
        Self {
            pos,
            facing,
            activity: Activity::Roaming,
            hidden: Timer::default(),
            tactic_moves: 0,
            progress: 0,
            must_reverse: false,
            is_fearless: false,
        }
    }

    /// The steps for which the ghost stays invisible, or waits on its start. Until then it cannot
    /// catch or be eaten. This is 0 for a ghost that is harmless for no fixed time, as under the
    /// classic rules: see [`Game::ghost_modes`](super::Game::ghost_modes).
    pub fn hidden(&self) -> u32 {
        self.hidden.left.div_ceil(STEP) as u32
    }

    /// Whether it has a body, with which it catches Pac-Man or is eaten.
    pub(crate) fn is_solid(&self) -> bool {
        matches!(self.activity, Activity::Roaming | Activity::Leaving)
    }

    pub(super) fn wait_on(&mut self, pos: Pos, time: Ticks) {
        let is_fearless = self.is_fearless;
        *self = Self { activity: Activity::Waiting, is_fearless, ..Self::new(pos, self.facing) };
        self.hidden.set(time);
    }

    /// All that affects the ghost's future, in a form that can be sorted.
    pub(super) fn state_key(&self) -> impl Ord + use<> {
        let Self {
            pos,
            facing,
            activity,
            hidden,
            tactic_moves,
            progress,
            must_reverse,
            is_fearless,
        } = *self;
        (pos, facing, activity, hidden.left, tactic_moves, progress, must_reverse, is_fearless)
    }
}

impl Timer {
    pub fn set(&mut self, time: Ticks) {
        *self = Self { left: time, just_set: true };
    }

    pub fn begin_step(&mut self) {
        self.just_set = false;
    }

    pub fn count_down(&mut self, time: Ticks) {
        if !self.just_set {
            self.left = self.left.saturating_sub(time);
        }
    }
}
