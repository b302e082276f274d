//! Shows the progress of long work, and lets Ctrl-C stop it with the best result so far.

use std::sync::mpsc;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use signal_hook::consts::SIGINT;
use signal_hook::flag;

use super::{Console, ExitStatus};
use crate::support::progress::{Bounds, Progress};
use crate::support::text::thousands;

/// Also how long work must take before it shows progress.
const PROGRESS_EVERY: Duration = Duration::from_millis(400);

pub(super) struct Waiting {
    progress: Progress,
}

impl Waiting {
    /// From now on, Ctrl-C cancels the work instead of ending the program.
    pub fn begin() -> Self {
        let progress = Progress::default();
        // If this fails, Ctrl-C just ends the program at once, so the work can still start.
        let _ = flag::register(SIGINT, progress.cancel_flag());
        Self { progress }
    }

    /// Runs `work`, and shows meanwhile what `describe` makes of its progress.
    pub fn on<T: Send>(
        &self,
        work: impl FnOnce(&Progress) -> T + Send,
        describe: impl Fn(&Progress) -> String,
    ) -> T {
        let style = ProgressStyle::with_template("{elapsed} {wide_msg}");
        let line = ProgressBar::no_length()
            .with_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner()));
        let progress = &self.progress;
        progress.restart();
        // Nothing is sent. The worker drops its end when it returns or panics, which ends the wait.
        let (running, ended) = mpsc::channel::<()>();
        std::thread::scope(|scope| {
            let worker = scope.spawn(move || {
                let _running = running;
                work(progress)
            });
            while ended.recv_timeout(PROGRESS_EVERY) == Err(mpsc::RecvTimeoutError::Timeout) {
                line.set_message(format!("{} (Ctrl-C stops here)", describe(progress)));
            }
            line.finish_and_clear();
            worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    }

    pub fn is_interrupted(&self) -> bool {
        self.progress.is_cancelled()
    }

    /// Returns `status` or, after Ctrl-C, reports the interruption and returns its status.
    pub fn end(&self, status: ExitStatus, console: &Console) -> ExitStatus {
        if !self.is_interrupted() {
            return status;
        }
        console.remark("Interrupted: this is the best so far.");
        ExitStatus::Signal(SIGINT as u8)
    }
}

/// Describes the solver's progress.
pub(super) fn searching(progress: &Progress) -> String {
    match progress.bounds() {
        Bounds { at_least, best: Some(best) } => {
            format!("searching: win in {}, none under {}", thousands(best), thousands(at_least))
        }
        Bounds { best: None, .. } => "searching: no win yet".to_owned(),
    }
}
