//! A set of directions in four bits, so that choosing among them takes no loop.

use crate::map::grid::Direction;
use crate::support::random::Random;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Ways(u8);

impl Ways {
    #[inline]
    pub fn of(is_in: impl Fn(Direction) -> bool) -> Self {
        Self(Direction::ALL.iter().fold(0, |bits, way| bits | u8::from(is_in(*way)) << *way as u8))
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn contains(self, way: Direction) -> bool {
        self.0 >> way as u8 & 1 == 1
    }

    pub fn without(self, way: Direction) -> Self {
        Self(self.0 & !(1 << way as u8))
    }

    /// In the order of [`Direction::ALL`].
    pub fn first(self) -> Option<Direction> {
        Direction::ALL.get(self.0.trailing_zeros() as usize).copied()
    }

    /// The direction in a set of one.
    pub fn only(self) -> Option<Direction> {
        self.first().filter(|_| self.0.is_power_of_two())
    }

    pub fn last(self) -> Option<Direction> {
        Some(Direction::ALL[self.0.checked_ilog2()? as usize])
    }

    /// Draws one random number, even if there is no choice: printed commands depend on that.
    #[inline]
    pub fn pick(self, random: &mut Random) -> Option<Direction> {
        let skipped = random.below(self.len());
        // Clears that many of the lowest bits, without a loop whose length cannot be predicted.
        let skip = |bits: u8, count| bits & bits.wrapping_sub(u8::from(count < skipped));
        Self((0..3).fold(self.0, skip)).first()
    }
}

impl IntoIterator for Ways {
    type Item = Direction;
    type IntoIter = WaysIter;

    fn into_iter(self) -> WaysIter {
        WaysIter(self)
    }
}

pub(crate) struct WaysIter(Ways);

impl Iterator for WaysIter {
    type Item = Direction;

    fn next(&mut self) -> Option<Direction> {
        let way = self.0.first()?;
        self.0 = self.0.without(way);
        Some(way)
    }
}
