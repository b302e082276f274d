//! One person's game, split into the maps that it was played on.

use super::Fingerprints;
use crate::game::engine::{Carried, Game, LevelSetup, Moves};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Run {
    /// The [`Fingerprints`] of all the levels in the page.
    pub mazes: u32,
    pub rules: u32,
    /// One for each map that was reached, in order. There is at least one.
    pub stages: Vec<Stage>,
}

/// The part of a run on one map. It can be replayed without the other maps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stage {
    /// The fingerprint of this level.
    pub level: u32,
    pub seed: u64,
    /// How many boards of this map had to be cleared.
    pub boards: u32,
    /// What the player had on entering it.
    pub carried: Carried,
    pub moves: Moves,
}

impl Run {
    /// Plays `moves` again on the set of `starts`, to see where each map begins.
    pub fn of(starts: &[Game], fingerprints: &Fingerprints, moves: &Moves) -> Self {
        let (mut game, mut stages) = (Game::of_set(starts.iter().cloned()), Vec::new());
        let enter_new_maps = |game: &Game, stages: &mut Vec<Stage>| {
            let reached = starts.iter().zip(&fingerprints.levels).take(game.board() as usize);
            stages.extend(reached.skip(stages.len()).map(|(start, level)| Stage {
                level: *level,
                seed: start.seed(),
                boards: if starts.len() == 1 { start.boards() } else { 1 },
                carried: game.carried(),
                moves: Moves::default(),
            }));
        };
        enter_new_maps(&game, &mut stages);
        for input in &moves.0 {
            stages.last_mut().expect("the first map is entered at once").moves.0.push(*input);
            game.step(*input);
            enter_new_maps(&game, &mut stages);
        }
        Self { mazes: fingerprints.mazes, rules: fingerprints.rules, stages }
    }

    /// The moves of the whole game.
    pub fn moves(&self) -> Moves {
        Moves(self.stages.iter().flat_map(|stage| stage.moves.0.iter().copied()).collect())
    }
}

impl Stage {
    /// The game on `level` as the player entered it.
    pub fn start(&self, level: &LevelSetup) -> Game {
        let rules = level.setup.rules().with_boards(self.boards);
        Game::new(&level.maze, &rules, self.seed).carrying(self.carried)
    }
}
