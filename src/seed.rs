//! The one source of true chance. Everything below it takes a seed.

use std::hash::{BuildHasher, RandomState};

/// Short enough to read out and type again.
pub(crate) fn fresh() -> u64 {
    // The standard library keys each hasher with randomness from the operating system.
    RandomState::new().hash_one(()) % 1_000_000
}
