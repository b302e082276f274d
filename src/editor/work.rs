//! The unsaved work of one editor, as it is kept for recovery.

use serde::{Deserialize, Serialize};

use crate::map::draft::Draft;
use crate::support::hash::fnv;

pub(crate) struct Work {
    /// A maze of the file as it was last seen, unless that is a native map or there is no file.
    /// Its text tells where the unsaved mazes belong, and restores a file that has been deleted.
    pub host: Option<Draft>,
    /// The maze that was open comes first.
    pub mazes: Vec<UnsavedMaze>,
}

pub(crate) struct UnsavedMaze {
    /// The maze's number among those of [`Work::host`], from 1.
    pub number: Option<usize>,
    /// The fingerprint of the version that the work started from.
    pub base: Option<Fingerprint>,
    pub draft: Draft,
}

/// A hash of a file's bytes, in hexadecimal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Fingerprint(String);

impl Fingerprint {
    pub fn of(draft: &Draft) -> Self {
        Self(format!("{:016x}", fnv(&draft.to_bytes())))
    }
}
