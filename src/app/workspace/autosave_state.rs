//! What the recovery file holds, and when it is next written.

use std::time::Instant;

use super::stamp::Stamp;
use crate::app::files::{Orphan, Recovery};

pub(super) struct Autosave {
    pub recovery: Recovery,
    /// An earlier editor's work, held while the author is asked about it.
    pub offered: Option<Orphan>,
    /// The version of the map that the recovery file holds, if there is such a file.
    pub kept: Option<Stamp>,
    pub due: Option<Instant>,
}

impl Autosave {
    pub fn new(recovery: Recovery) -> Self {
        Self { recovery, offered: None, kept: None, due: None }
    }

    pub fn clear(&mut self) {
        self.due = None;
        if self.kept.take().is_some() {
            self.recovery.clear();
        }
    }
}
