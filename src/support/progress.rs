//! Watching long work from another thread, and cancelling it.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

#[derive(Debug, Default)]
pub(crate) struct Progress {
    /// The games played, or the seeds decided.
    done: AtomicUsize,
    bounds: Mutex<Bounds>,
    cancelled: Arc<AtomicBool>,
}

/// What is known so far about the length of the shortest win, in steps.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Bounds {
    /// No win is shorter.
    pub at_least: usize,
    /// The best win so far.
    pub best: Option<usize>,
}

impl Progress {
    /// Resets the counts for the next piece of work. It does not undo [`Self::cancel`].
    pub fn restart(&self) {
        self.done.store(0, Relaxed);
        self.set_bounds(0, None);
    }

    pub fn done(&self) -> usize {
        self.done.load(Relaxed)
    }

    pub fn count_one(&self) {
        self.done.fetch_add(1, Relaxed);
    }

    pub fn bounds(&self) -> Bounds {
        *self.bounds.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn set_bounds(&self, at_least: usize, best: Option<usize>) {
        *self.bounds.lock().unwrap_or_else(PoisonError::into_inner) = Bounds { at_least, best };
    }

    /// The flag that cancels the work, for a signal handler, which can do no more than set a flag.
    pub fn cancel_flag(&self) -> Arc<AtomicBool> {
        Arc::clone(&self.cancelled)
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }
}
