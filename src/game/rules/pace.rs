//! Time and speed as the engine counts them, in integers.

use super::ratio::Ratio;

/// A time in the game, of which [`STEP`] is one ordinary move of Pac-Man.
pub(crate) type Ticks = u64;

/// The ticks in a step at `pacman-speed`. Power and pills may make a step shorter or longer.
pub(crate) const STEP: Ticks = 1 << 14;

/// A ghost that keeps its own time counts its way to the next cell in this many parts.
const CELL: u64 = 1 << 16;

/// A ghost's speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pace {
    /// The parts of a [`CELL`] in a step, rounded up. Paces are compared by this.
    parts: u64,
    /// The ghost makes exactly `moves` moves in `ticks` ticks.
    moves: u64,
    ticks: Ticks,
}

/// When a ghost's next moves are due, if its speed does not change.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Gait {
    /// The ghost earns `per_tick` in each tick, and each move costs `per_move`.
    earned: u64,
    per_tick: u64,
    per_move: u64,
}

impl Pace {
    /// `speed` is a multiple of Pac-Man's.
    pub(super) fn of(speed: Ratio) -> Self {
        let parts = (u128::from(speed.numerator) * u128::from(CELL))
            .div_ceil(speed.denominator.into()) as u64;
        // A finer fraction could overflow in a long game.
        let speed = if speed.denominator > CELL { Ratio::new(parts, CELL) } else { speed };
        Self { parts, moves: speed.numerator, ticks: speed.denominator * STEP }
    }

    /// Whether this is exactly Pac-Man's ordinary speed.
    pub fn is_one_cell_a_step(self) -> bool {
        self.moves * STEP == self.ticks
    }

    pub fn faster_of(self, other: Self) -> Self {
        if other.parts > self.parts { other } else { self }
    }

    /// In cells for each ordinary step.
    pub fn speed(self) -> f64 {
        (self.moves * STEP) as f64 / self.ticks as f64
    }

    /// `None` for a ghost that stands still.
    pub fn ticks_a_cell(self) -> Option<Ticks> {
        self.ticks.checked_div(self.moves)
    }

    /// Under shared timing, the gait when the game's `clock` shows this time.
    #[inline]
    pub fn shared_gait(self, clock: Ticks) -> Gait {
        let all = clock.wrapping_mul(self.moves);
        // Most speeds are halves and wholes, which need no slow division.
        let earned =
            if self.ticks.is_power_of_two() { all & (self.ticks - 1) } else { all % self.ticks };
        Gait { earned, per_tick: self.moves, per_move: self.ticks }
    }

    /// The gait of a ghost that keeps its own time, and has made this `progress` to the next cell.
    pub fn own_gait(self, progress: u32) -> Gait {
        Gait { earned: progress.into(), per_tick: self.parts, per_move: CELL * STEP }
    }
}

impl Gait {
    /// The moves that are due within `time`, and the progress towards one more.
    pub fn advance(self, time: Ticks) -> (u32, u32) {
        // Subtracting is quicker than dividing, since there is seldom more than one move.
        let (mut moves, mut left) = (0, self.earned + time * self.per_tick);
        while left >= self.per_move {
            left -= self.per_move;
            moves += 1;
        }
        (moves, left as u32)
    }

    pub fn moves_within(self, time: Ticks) -> u64 {
        (self.earned + time * self.per_tick) / self.per_move
    }

    /// Whether `self.moves_within(time) >= moves`, without the cost of dividing.
    pub fn makes(self, moves: u64, time: Ticks) -> bool {
        self.earned + time * self.per_tick >= moves * self.per_move
    }
}
