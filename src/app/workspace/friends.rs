//! Games that other people have played on a shared page, read from their run codes.

use super::{Workspace, trials};
use crate::app::report;
use crate::editor::{Request, commands};
use crate::game::engine::LevelSetup;
use crate::game::playtest::{PlayedGame, Unused, sum_up};
use crate::support::text::count;
use crate::web::{Fingerprints, code};

/// The games on the open map, and how many of them have been watched.
pub(crate) struct Friends {
    level: LevelSetup,
    games: Vec<PlayedGame>,
    watched: usize,
}

/// Adds the codes in `text` to those read before, and shows the deaths on the open map. A run
/// through a set counts for each map that it reached.
pub(crate) fn read(workspace: &mut Workspace, text: &str) {
    let mut problems = Vec::new();
    for found in code::find(text) {
        match found.run {
            Ok(run) if workspace.runs.contains(&run) => {}
            Ok(run) => workspace.runs.push(run),
            Err(why) => problems.push(format!("The code on line {} {why}", found.line)),
        }
    }
    match (workspace.runs.is_empty(), problems.first()) {
        (true, Some(problem)) => workspace.editor.refuse(problem),
        (true, None) => workspace.editor.refuse("There is no run code in that text"),
        (false, _) => show(workspace, problems.len()),
    }
}

/// The next game to watch, with its level and words such as "2 of 5".
pub(crate) fn next_game(workspace: &mut Workspace) -> Option<(LevelSetup, PlayedGame, String)> {
    trials::forget_if_outdated(workspace);
    let Friends { level, games, watched } = workspace.findings.friends.as_mut()?;
    let index = *watched % games.len();
    *watched += 1;
    Some((level.clone(), games[index].clone(), format!("{} of {}", index + 1, games.len())))
}

fn show(workspace: &mut Workspace, unreadable: usize) {
    let Some(maze) = commands::maze(&mut workspace.editor) else {
        return;
    };
    trials::forget_if_outdated(workspace);
    let level = LevelSetup { maze, setup: workspace.rules.setup().clone(), seed: None };
    let own = Fingerprints::of(std::slice::from_ref(&level)).levels[0];
    let stages =
        workspace.runs.iter().flat_map(|run| &run.stages).filter(|stage| stage.level == own);
    let games = Vec::from_iter(
        stages.map(|it| PlayedGame { start: it.start(&level), moves: it.moves.clone() }),
    );
    let (editor, all) = (&mut workspace.editor, count(workspace.runs.len(), "game"));
    if games.is_empty() {
        let (rules, key) = (level.setup.name(), Request::ChooseRules.key());
        return editor.caution(format!(
            "Of {all}, none was on this map as it is now, under the {rules} rules; {key} changes \
             those"
        ));
    }
    let left_out = workspace.runs.len().saturating_sub(games.len());
    let statistics = sum_up(&level.start(), &games, Unused { left_out, unreadable });
    editor.overlays.show_deaths(&statistics);
    let deaths = report::why_in_brief(&statistics)
        .map_or("Nobody died".into(), |why| format!("Deaths: {why}"));
    let damaged = if unreadable > 0 {
        format!(" ({} unreadable)", count(unreadable, "code"))
    } else {
        String::new()
    };
    let watch = Request::ShowDeath.key();
    editor.inform(format!(
        "{} of {all} fit this map and its rules{damaged}; {watch} shows each. {deaths}",
        games.len()
    ));
    workspace.findings.statistics = Some(statistics);
    workspace.findings.friends = Some(Friends { level, games, watched: 0 });
}
