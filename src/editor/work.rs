//! The unsaved work of one editor, as it is kept for recovery.

use serde::{Deserialize, Serialize};

use crate::map::draft::Draft;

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

/// The 64-bit FNV-1a hash, which unlike the standard library's is the same in every release.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Fingerprint(String);

impl Fingerprint {
    pub fn of(draft: &Draft) -> Self {
        let hash = draft.to_bytes().iter().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
            (hash ^ u64::from(*byte)).wrapping_mul(0x100_0000_01b3)
        });
        Self(format!("{hash:016x}"))
    }
}
