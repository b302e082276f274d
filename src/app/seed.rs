//! Seeds for when the user gives none. This is the only source of real randomness.

use std::hash::{BuildHasher, RandomState};

use rayon::prelude::*;

use crate::game::engine::{Game, LevelSetup};
use crate::game::solve::playable_seed;

/// The solver's work for one map, and for a whole set. A player waits for it, so it is small.
const UNITS_A_MAP: usize = 1_500_000;
const UNITS_A_SET: usize = 6_000_000;

/// A random seed that is short enough to read out and type again.
pub(crate) fn fresh() -> u64 {
    // The standard library keys each hasher with randomness from the operating system.
    RandomState::new().hash_one(()) % 1_000_000
}

/// The first seed, from that of `start` upwards, that the solver cannot quickly prove unwinnable.
/// `None` if every seed that was tried is unwinnable.
pub(crate) fn not_lost(start: &Game) -> Option<u64> {
    playable_seed(start, UNITS_A_MAP)
}

/// `levels`, with a random seed that is not known to be lost for each level that has none. All
/// start from the same random seed, so that one `--seed` usually repeats the whole game.
pub(crate) fn fill_in(levels: &[LevelSetup]) -> Vec<LevelSetup> {
    let first = fresh();
    let unseeded = levels.iter().filter(|level| level.seed.is_none()).count();
    let units = UNITS_A_MAP.min(UNITS_A_SET / unseeded.max(1));
    let seeded = |level: &LevelSetup| {
        let with = |seed| LevelSetup { seed: Some(seed), ..level.clone() };
        with(level.seed.or_else(|| playable_seed(&with(first).start(), units)).unwrap_or(first))
    };
    levels.par_iter().map(seeded).collect()
}
