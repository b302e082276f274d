//! Sums up games that people have played.

use super::{Players, Replay, Statistics, Totals, Unused, Watcher};
use crate::game::engine::{Game, Moves, Status};

/// One person's game on one map.
#[derive(Clone, Debug)]
pub(crate) struct PlayedGame {
    pub start: Game,
    pub moves: Moves,
}

/// `start` is any game on the same map, before its first step.
pub(crate) fn sum_up(start: &Game, games: &[PlayedGame], unused: Unused) -> Statistics {
    let mut totals = Totals::new(start.maze().size());
    for (number, played) in (0..).zip(games) {
        let (mut game, mut watcher) = (played.start.clone(), Watcher::default());
        for input in &played.moves.0 {
            if game.status() != Status::Playing {
                break;
            }
            totals.record_ghosts(&game);
            watcher.step(&mut game, *input);
        }
        totals.finish(number, &game, watcher);
    }
    let typical_death = totals.typical_death().and_then(|(number, step)| {
        let PlayedGame { start, moves } = &games[number as usize];
        let replay = Replay { seed: start.seed(), moves: Moves(moves.0[..step as usize].to_vec()) };
        // A replay has only the lives of a new game, which may not last until this death.
        (start.restarted(replay.seed).after(&replay.moves).steps() == step).then_some(replay)
    });
    Statistics { typical_death, ..totals.summarise(start, Players::People(unused)) }
}
