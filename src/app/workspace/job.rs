//! Long work on a thread of its own, so that the editor keeps answering keys.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use crate::support::progress::Progress;

/// Called on a job's thread when its result is ready, to tell the screen to look for the result.
pub(crate) type WakeScreen = Arc<dyn Fn() + Send + Sync>;

/// Work in the background that will produce a `T`. Dropping the job cancels the work.
///
/// Keep a job about the open map in [`Findings`](super::Findings), so that an edit drops it.
pub(crate) struct Job<T> {
    progress: Arc<Progress>,
    result: Receiver<T>,
}

impl<T: Send + 'static> Job<T> {
    /// `work` should return soon after its [`Progress`] is cancelled.
    pub fn start(wake: &WakeScreen, work: impl FnOnce(&Progress) -> T + Send + 'static) -> Self {
        let (sender, result) = mpsc::channel();
        let job = Self { progress: Arc::default(), result };
        let (progress, wake) = (Arc::clone(&job.progress), Arc::clone(wake));
        thread::spawn(move || {
            if sender.send(work(&progress)).is_ok() {
                wake();
            }
        });
        job
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Returns the result once, after the work has ended. Never blocks.
    pub fn take_result(&mut self) -> Option<T> {
        self.result.try_recv().ok()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}
