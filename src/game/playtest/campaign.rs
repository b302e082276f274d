//! The chance of finishing a set of levels as one game.

use rayon::prelude::*;

use super::Estimate;
use crate::game::bots::{Skill, Tester};
use crate::game::engine::{Game, Status};
use crate::game::rules::Aim;
use crate::support::progress::Progress;

/// The share of whole games that a bot wins, with lives carried from level to level. `starts` are
/// the levels' first games, and the seeds count up from theirs. `None` if a level cannot be
/// cleared, or if no game was finished.
pub(crate) fn chance_of_finishing(
    starts: &[Game],
    skill: Skill,
    games: usize,
    progress: &Progress,
) -> Option<Estimate> {
    if starts.iter().any(|start| start.rules().goal == Aim::Survive) {
        return None;
    }
    let bot = Tester::of_set(skill, starts.iter().map(Game::maze));
    let play = |more: u64| {
        let mut game = Game::of_set(
            starts.iter().map(|start| start.restarted(start.seed().wrapping_add(more))),
        );
        bot.play(&mut game, progress, |game, input| _ = game.step(input));
        progress.count_one();
        game.status()
    };
    let ends: Vec<Status> = (0..games as u64).into_par_iter().map(play).collect();
    let [wins, losses] =
        [Status::Won, Status::Lost].map(|status| ends.iter().filter(|end| **end == status).count());
    (wins + losses > 0 && !progress.is_cancelled()).then(|| Estimate::of_share(wins, wins + losses))
}
