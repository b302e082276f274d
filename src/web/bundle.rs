//! The levels that a page holds.

use serde::{Deserialize, Serialize};

use super::Fingerprints;
use crate::game::engine::{Game, LevelSetup};
use crate::game::maze::Blueprint;
use crate::game::rules::Rules;

/// This is no stored format: only the module in the same page ever reads it.
#[derive(Serialize, Deserialize)]
pub(crate) struct Bundle {
    levels: Vec<BundledLevel>,
    pub fingerprints: Fingerprints,
}

#[derive(Serialize, Deserialize)]
struct BundledLevel {
    maze: Blueprint,
    /// Every key, as TOML.
    rules: String,
    /// Each game takes one of these. There is at least one.
    seeds: Vec<u64>,
}

impl Bundle {
    /// `seeds` gives the seeds that the page may choose from for a level.
    pub fn of(levels: &[LevelSetup], seeds: impl Fn(&LevelSetup) -> Vec<u64>) -> Self {
        let bundled = |level: &LevelSetup| BundledLevel {
            maze: Blueprint::of(&level.maze),
            rules: level.setup.rules().to_toml(),
            seeds: seeds(level),
        };
        Self {
            levels: levels.iter().map(bundled).collect(),
            fingerprints: Fingerprints::of(levels),
        }
    }

    /// The game of each level alone. Different values of `round` choose different seeds.
    pub(super) fn starts(&self, round: usize) -> Option<Vec<Game>> {
        let start = |level: &BundledLevel| {
            let seed = level.seeds[round % level.seeds.len()];
            Some(Game::new(&level.maze.build(), &Rules::from_toml(&level.rules)?, seed))
        };
        self.levels.iter().map(start).collect()
    }
}
