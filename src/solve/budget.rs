//! Searches are limited by work, not time, so that their answers repeat.

use crate::progress::Progress;

/// A unit is about what it takes to make and file one small state: a tenth of a microsecond.
pub(super) struct Budget<'a> {
    left: usize,
    progress: &'a Progress,
}

impl<'a> Budget<'a> {
    pub fn new(units: usize, progress: &'a Progress) -> Self {
        Self { left: units, progress }
    }

    /// `None` if there is not that much left, or the search is called off.
    pub fn spend(&mut self, units: usize) -> Option<()> {
        if units > self.left || self.progress.is_cancelled() {
            self.left = 0;
            return None;
        }
        self.left -= units;
        #[cfg(test)]
        SPENT.set(SPENT.get() + units);
        Some(())
    }

    pub fn left(&self) -> usize {
        self.left
    }
}

#[cfg(test)]
thread_local! {
    static SPENT: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}

/// What all budgets on this thread have spent since this was last asked.
#[cfg(test)]
pub(super) fn take_units_spent() -> usize {
    SPENT.take()
}
