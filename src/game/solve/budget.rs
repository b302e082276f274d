//! Searches are limited by work, not time, so that their answers repeat.

use crate::support::progress::Progress;

/// A unit is about what it takes to make and file one small state: a tenth of a microsecond.
pub(super) struct Budget<'a> {
    left: usize,
    progress: &'a Progress,
}

impl<'a> Budget<'a> {
    pub fn new(units: usize, progress: &'a Progress) -> Self {
        #[cfg(test)]
        ledger::open(units);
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
        ledger::spend(units);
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

/// Lets tests see which searches were run on their thread, and how much work each did.
#[cfg(test)]
pub(super) mod ledger {
    use std::cell::RefCell;

    pub struct LedgerLine {
        pub given: usize,
        pub spent: usize,
    }

    thread_local! {
        static ENTRIES: RefCell<Vec<LedgerLine>> = const { RefCell::new(Vec::new()) };
    }

    /// One for each budget since this was last asked.
    pub fn take() -> Vec<LedgerLine> {
        ENTRIES.take()
    }

    pub(super) fn open(given: usize) {
        ENTRIES.with_borrow_mut(|entries| entries.push(LedgerLine { given, spent: 0 }));
    }

    /// Searches run one after another, so it is the latest budget that spends.
    pub(super) fn spend(units: usize) {
        ENTRIES.with_borrow_mut(|entries| entries.last_mut().unwrap().spent += units);
    }
}
