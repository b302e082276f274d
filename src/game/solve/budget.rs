//! Searches are limited by work and not by time, so that they give the same answer on every run.

use crate::support::progress::Progress;

/// The work that a search may still do. One unit is about the cost of creating and storing one
/// small state: a tenth of a microsecond.
pub(super) struct Budget<'a> {
    left: usize,
    progress: &'a Progress,
}

impl<'a> Budget<'a> {
    pub fn new(units: usize, progress: &'a Progress) -> Self {
        Self { left: units, progress }
    }

    /// Returns `None`, and empties the budget, if too few units are left or the search is
    /// cancelled.
    pub fn spend(&mut self, units: usize) -> Option<()> {
        if units > self.left || self.progress.is_cancelled() {
            self.left = 0;
            return None;
        }
        self.left -= units;
        Some(())
    }

    /// Lets `search` use at most `units` of this budget.
    pub fn lend<T>(&mut self, units: usize, search: impl FnOnce(&mut Self) -> T) -> T {
        let kept = self.left.saturating_sub(units);
        self.left -= kept;
        let result = search(self);
        self.left += kept;
        result
    }

    pub fn left(&self) -> usize {
        self.left
    }
}
