//! Searches are limited by work, not time, so that their answers repeat.

use crate::support::progress::Progress;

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
