//! Telling whether the map or the rules have changed.

/// While the workspace's stamp stays the same, so do the map and the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Stamp {
    /// Goes up with each map that is opened, and each change of rules.
    pub era: u64,
    /// The version of the editor's document.
    pub version: u64,
}
