//! The levels of one game, as `play` runs them and `share` packs them.

use super::rule_args::{RuleArgs, SeededSetup};
use super::set::{Level, Set, short_names};
use super::{Console, Failure};
use crate::game::engine::LevelSetup;
use crate::game::maze::Maze;
use crate::game::rules::{Aim, RuleOptions};

pub(super) struct Lineup {
    /// Never empty.
    pub levels: Vec<LevelSetup>,
    pub names: Vec<String>,
    /// Each level's rule options in `pacmaze.toml`.
    pub settings: Vec<RuleOptions>,
}

impl Lineup {
    /// Takes the levels out of `set`. Those with errors are reported, and raise its status.
    pub fn of(set: &mut Set, rules: &RuleArgs, console: &Console) -> Result<Self, Failure> {
        let (maps, mazes) = playable(set, console)?;
        let settings: Vec<RuleOptions> = maps.iter().map(Level::rule_options).collect();
        let mut names = short_names(&maps);
        let mut levels = set_up(mazes, rules.over_each(&settings)?);
        drop_unreachable(&mut levels, &names, console);
        names.truncate(levels.len());
        Ok(Self { levels, names, settings })
    }
}

/// Takes the levels that have no errors out of `set`, and reports the others.
fn playable(set: &mut Set, console: &Console) -> Result<(Vec<Level>, Vec<Maze>), Failure> {
    let (all, mut levels, mut mazes) = (set.levels.len(), Vec::new(), Vec::new());
    for level in std::mem::take(&mut set.levels) {
        if let Some(maze) = set.report_and_go_on(level.playable(console), console) {
            levels.push(level);
            mazes.push(maze);
        }
    }
    if levels.is_empty() {
        return Err(Failure::Silent(set.status));
    }
    if levels.len() < all {
        let kept = levels.len();
        console.remark(&format!("note: playing the {kept} of {all} maps that have no errors"));
    }
    Ok((levels, mazes))
}

fn set_up(mazes: Vec<Maze>, rules: Vec<SeededSetup>) -> Vec<LevelSetup> {
    let level = |(maze, SeededSetup { setup, seed })| LevelSetup { maze, setup, seed };
    mazes.into_iter().zip(rules).map(level).collect()
}

/// Drops the levels that follow one which cannot be cleared, and says so.
fn drop_unreachable(levels: &mut Vec<LevelSetup>, names: &[String], console: &Console) {
    let endless = levels.iter().position(|level| level.setup.rules().goal == Aim::Survive);
    if let Some(last) = endless.filter(|last| last + 1 < levels.len()) {
        let (name, rules) = (&names[last], levels[last].setup.name());
        console.remark(&format!(
            "note: {name} cannot be cleared under the {rules} rules, so no later map is played"
        ));
        levels.truncate(last + 1);
    }
}
