//! The figures beside a game.

use super::session::{Mode, Session};
use crate::game::engine::Aim;
use crate::support::text::thousands;

/// A name, and its value.
pub(super) type Statistic = (&'static str, String);

/// The figures that matter under the game's rules.
pub(super) fn all(session: &Session) -> Vec<Statistic> {
    let (game, rules) = (session.game(), session.game().rules());
    let mut figures = results(session);
    if session.names.len() > 1
        && let Some(name) = session.names.get(game.level() as usize - 1)
    {
        figures.push(("Map", name.clone()));
    }
    if rules.tick.is_some() {
        figures.push(("Lives", game.lives().to_string()));
    }
    if rules.aim != Aim::Survive {
        let power = match rules.tick {
            Some(tick) => format!("{} s", (tick * game.power()).as_secs_f32().ceil()),
            None => game.power().to_string(),
        };
        figures.extend([("Pills", thousands(game.pills_left())), ("Power", power)]);
    }
    figures.push(("Facing", <&str>::from(game.pacman().facing).to_owned()));
    if let Some(pos) = game.clover() {
        figures.push(("Clover", pos.to_string()));
    }
    if session.mode != Mode::Solo {
        if rules.tick.is_some() {
            figures.push(("Step", game.steps().to_string()));
        }
        figures.push(("Seed", session.seed().to_string()));
    }
    figures
}

/// Those of the figures that sum up a finished game.
pub(super) fn results(session: &Session) -> Vec<Statistic> {
    let game = session.game();
    let mut results = Vec::new();
    if let Some(player) = session.player() {
        results.push(("ID", player.clone()));
    }
    if game.rules().has_score() {
        results.push(("Score", thousands(game.score() as usize)));
    }
    if game.levels() > 1 {
        results.push(("Level", format!("{} of {}", game.level(), game.levels())));
    }
    results.push(match game.rules().tick {
        Some(_) => {
            let seconds = game.time().as_secs();
            ("Time", format!("{}:{:02}", seconds / 60, seconds % 60))
        }
        None => ("Turn", game.steps().to_string()),
    });
    results
}
