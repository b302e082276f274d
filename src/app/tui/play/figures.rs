//! The figures beside a game.

use super::session::{Mode, Session};
use crate::game::rules::Aim;
use crate::support::text::thousands;

/// A name, and its value.
pub(super) type Statistic = (&'static str, String);

/// The figures that matter under the game's rules.
pub(super) fn all(session: &Session) -> Vec<Statistic> {
    let (game, rules) = (session.game(), session.game().rules());
    let mut figures = results(session);
    if session.names.len() > 1
        && let Some(name) = session.names.get(game.board() as usize - 1)
    {
        figures.push(("Map", name.clone()));
    }
    if rules.is_real_time() || rules.most_lives() > 1 {
        figures.push(("Lives", game.lives().to_string()));
    }
    if rules.goal != Aim::Survive {
        let power = if rules.is_real_time() {
            format!("{} s", game.power_time().as_secs_f32().ceil())
        } else {
            game.power().to_string()
        };
        figures.extend([("Pills", thousands(game.pills_left())), ("Power", power)]);
    }
    if session.shows_positions() {
        figures.push(("Facing", <&str>::from(game.pacman().facing).to_owned()));
        figures.extend(game.clover().map(|pos| ("Clover", pos.to_string())));
    }
    if session.mode != Mode::Solo {
        if rules.is_real_time() {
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
    if game.last_level() > 1 {
        results.push(("Level", format!("{} of {}", game.level(), game.last_level())));
    }
    let seconds = game.time().as_secs();
    results.push(if game.rules().is_real_time() {
        ("Time", format!("{}:{:02}", seconds / 60, seconds % 60))
    } else {
        ("Turn", game.steps().to_string())
    });
    results
}
