//! Starting a test game or a replay from the editor, and coming back from it.

use super::screen::{EditScreen, Front};
use crate::app::tui::play::{Hues, Mode, Session};
use crate::app::tui::runner::Ui;
use crate::app::workspace::{Workspace, friends, trials};
use crate::editor::{Editor, Overlay, Request};
use crate::game::maze::Maze;
use crate::game::playtest::PlayedGame;

pub(super) fn test_play(
    screen: &mut EditScreen,
    ui: &mut Ui<EditScreen>,
    maze: fn(&mut Editor) -> Option<Maze>,
) {
    if let Some(maze) = maze(&mut screen.workspace.editor) {
        let (level, par) = trials::test_level(&mut screen.workspace, maze);
        let mut game = Session::new(vec![level], Mode::Test);
        game.par = par;
        start_game(screen, ui, game);
    }
}

pub(super) fn show_win(screen: &mut EditScreen, ui: &mut Ui<EditScreen>) {
    if let Some((level, moves)) = trials::known_win(&mut screen.workspace) {
        start_game(screen, ui, Session::new(vec![level], Mode::Show(moves)));
    } else {
        let key = Request::Playtest.key();
        let text = format!("No win is known for this version of the map; {key} looks for one");
        screen.workspace.editor.refuse(text);
    }
}

pub(super) fn show_death(screen: &mut EditScreen, ui: &mut Ui<EditScreen>) {
    if let Some((level, PlayedGame { start, moves }, which)) =
        friends::next_game(&mut screen.workspace)
    {
        let again = Request::ShowDeath.key();
        screen.workspace.editor.inform(format!("That was game {which}; {again} shows the next"));
        start_game(screen, ui, Session::starting_at(start, vec![level], Mode::Show(moves)));
    } else if let Some((level, moves)) = trials::typical_death(&mut screen.workspace) {
        let mut game = Session::new(vec![level], Mode::Show(moves));
        game.skip_to_the_end();
        start_game(screen, ui, game);
    } else if screen.workspace.findings.statistics.is_some() {
        screen.workspace.editor.inform("The bot never died");
    } else {
        let key = Request::Playtest.key();
        screen.workspace.editor.refuse(format!(
            "No death is known for this version of the map; {key} lets a bot play"
        ));
    }
}

/// Shows the game's trail on the map, and records a win by the author.
pub(super) fn finish(workspace: &mut Workspace, game: &Session) {
    let trail = game.trail();
    // After the replay of a death, the deaths stay on show.
    let has_deaths_on_show =
        workspace.editor.overlays.shown == Overlay::Deaths && game.test_game().is_none();
    if !has_deaths_on_show && (trail.visited.len() > 1 || !trail.caught.is_empty()) {
        workspace.editor.overlays.show_trail(trail);
    }
    if let Some(played) = game.test_game() {
        trials::count_as_proof(workspace, played.levels[0].seed(), played.moves);
    }
}

fn start_game(screen: &mut EditScreen, ui: &mut Ui<EditScreen>, mut game: Session) {
    game.set_player(screen.player.id.clone(), Hues::drawn(game.seed(), screen.player.hue));
    screen.show(ui, Front::Game(Box::new(game)));
}
