//! Hashes of mazes and rules. Run codes store them, so the text that is hashed must never change.

use serde::{Deserialize, Serialize};

use super::Run;
use crate::game::engine::LevelSetup;
use crate::game::maze::{Blueprint, Maze};
use crate::game::rules::{PrintedKey, Rules};
use crate::support::hash::short_fnv;

/// Keys that make no difference to how one board plays.
const IGNORED_KEYS: [&str; 6] =
    ["summary", "options", "player", "boards", "test-boards", "frightened.colour"];

/// Names, dialects and seeds are no part of a fingerprint.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Fingerprints {
    pub mazes: u32,
    pub rules: u32,
    /// For each level, of its maze and its rules together.
    pub levels: Vec<u32>,
}

impl Fingerprints {
    pub fn of(levels: &[LevelSetup]) -> Self {
        let mazes = Vec::from_iter(levels.iter().map(|level| maze_text(&level.maze)));
        let rules = Vec::from_iter(levels.iter().map(|level| rules_text(&level.setup.rules())));
        let boards = match levels {
            [alone] => alone.setup.rules().board_count(),
            set => set.len() as u32,
        };
        let of_level = |(maze, rules)| short_fnv(format!("{maze}{rules}").as_bytes());
        Self {
            mazes: short_fnv(mazes.concat().as_bytes()),
            rules: short_fnv(format!("{boards}\n{}", rules.join("\n")).as_bytes()),
            levels: mazes.iter().zip(&rules).map(of_level).collect(),
        }
    }

    /// Whether `run` was played on exactly these levels.
    pub fn fit(&self, run: &Run) -> bool {
        let played = Vec::from_iter(run.stages.iter().map(|stage| stage.level));
        (run.mazes, run.rules) == (self.mazes, self.rules) && self.levels.starts_with(&played)
    }

    /// Whether `run` reached any of these levels, whatever else its set had.
    pub fn overlap(&self, run: &Run) -> bool {
        run.stages.iter().any(|stage| self.levels.contains(&stage.level))
    }
}

fn maze_text(maze: &Maze) -> String {
    let Blueprint { rows, wraps, start, dens, own_ghosts } = Blueprint::of(maze);
    let cells: String = [start].iter().chain(&dens).map(|(x, y)| format!(" {x},{y}")).collect();
    let ghosts = own_ghosts.map_or("any".into(), |count| count.to_string());
    format!("{}\n{wraps} {ghosts}{cells}\n", rows.join("\n"))
}

/// Only the keys that differ from `turns`, sorted. So a later release can add a key without
/// changing a fingerprint, as long as `turns` has the value that older games were played with.
fn rules_text(rules: &Rules) -> String {
    let line = |key: PrintedKey| {
        (!IGNORED_KEYS.contains(&&*key.name)).then(|| format!("{}={}\n", key.name, key.value))
    };
    let usual = Vec::from_iter(Rules::turns().keys().into_iter().filter_map(line));
    let mut lines = Vec::from_iter(rules.keys().into_iter().filter_map(line));
    lines.retain(|line| !usual.contains(line));
    lines.sort();
    lines.concat()
}
