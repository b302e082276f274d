//! Keys, menus and the mouse on the map, and the requests that the editor makes of its screen.

use cursive::menu::Tree;
use strum::IntoEnumIterator;

use super::finder::Finder;
use super::forms;
use super::new_maps::{self, Start};
use super::questions::{self, Next};
use super::screen::{EditScreen, Front};
use super::targets::ClickTarget;
use super::{exports, games, help};
use crate::app::tui::board::{Half, Zoom};
use crate::app::tui::input::{InputEvent, Mouse};
use crate::app::tui::runner::{Ui, post};
use crate::app::tui::terminal;
use crate::app::workspace::{GuessedFile, friends, siblings, suggesting, trials, turning};
use crate::editor::{Action, Menu, Request, Turn, commands};
use crate::map::grid::{Direction, Pos};
use crate::web::code;

const WHEEL_CELLS: usize = 3;
const LOWER_ROW: &str =
    "Each line shows two rows. To paint the lower one, Ctrl-click or middle-click";
const NO_FURTHER_ZOOM: &str =
    "No further zoom. Larger cells need Unicode, and the smallest need colour too";

pub(super) fn handle(screen: &mut EditScreen, ui: &mut Ui<EditScreen>, event: InputEvent) {
    match event {
        InputEvent::Key(key) => {
            screen.view.follows_cursor = true;
            if let Some(request) = commands::press(&mut screen.workspace.editor, key) {
                serve(screen, ui, request);
            }
        }
        InputEvent::Mouse(mouse, at) => point(screen, ui, mouse, at),
        InputEvent::Paste(text) if code::is_in(&text) => {
            friends::read(&mut screen.workspace, &text)
        }
        InputEvent::Paste(text) => commands::paste_text(&mut screen.workspace.editor, &text),
    }
}

pub(super) fn perform(screen: &mut EditScreen, ui: &mut Ui<EditScreen>, action: Action) {
    screen.view.follows_cursor = true;
    if let Some(request) = commands::perform(&mut screen.workspace.editor, action) {
        serve(screen, ui, request);
    }
}

pub(super) fn fill_menubar(ui: &mut Ui<EditScreen>) {
    for menu in Menu::iter().filter(|menu| *menu != Menu::Move) {
        let width = menu.entries().map(|entry| entry.name.len()).max().unwrap_or(0);
        let mut tree = Tree::new();
        for entry in menu.entries() {
            tree.add_leaf(format!("{:width$}  {}", entry.name, entry.keys[0]), |cursive| {
                post(cursive, Box::new(|screen, ui| perform(screen, ui, entry.action)));
            });
        }
        ui.menubar().add_subtree(menu.into_str(), tree);
    }
    ui.show_menubar();
}

fn serve(screen: &mut EditScreen, ui: &mut Ui<EditScreen>, request: Request) {
    match request {
        Request::New => questions::leave(screen, ui, Next::New(Start::Border)),
        Request::Generate => questions::leave(screen, ui, Next::New(Start::Maze)),
        Request::AddMaze => new_maps::in_open_file(ui, &mut screen.workspace),
        Request::Open => questions::leave(screen, ui, Next::Open),
        Request::Turn(way) => turn(screen, ui, way),
        Request::Quit => questions::leave(screen, ui, Next::Quit),
        Request::Save => questions::save(screen, ui, Next::Stay),
        Request::SaveAs => questions::ask_name(&screen.workspace, ui, Next::Stay),
        Request::Resize => forms::resize(ui, screen.workspace.editor.draft().size()),
        Request::Replace => forms::replace(ui, &screen.workspace.editor),
        Request::Legend => match GuessedFile::reopening(&screen.workspace) {
            Ok(_) => questions::leave(screen, ui, Next::Legend),
            Err(why) => screen.workspace.editor.refuse(why),
        },
        Request::ChooseRules => forms::rules(ui, &screen.workspace),
        Request::Explain => help::explain(ui, &mut screen.workspace.editor),
        Request::ZoomOut => zoom_to(screen, screen.view.board.zoom.smaller(ui.appearance)),
        Request::ZoomIn => zoom_to(screen, screen.view.board.zoom.larger(ui.appearance)),
        Request::Export => exports::ask(ui, &mut screen.workspace, exports::Kind::Export),
        Request::Share => exports::ask(ui, &mut screen.workspace, exports::Kind::Share),
        Request::ReadRuns => exports::ask_for_runs(ui, &screen.workspace),
        Request::CopyOut => {
            if let Some(text) = screen.workspace.editor.copied_text() {
                terminal::copy(&text);
            }
        }
        Request::FindAction => {
            let dialect = screen.workspace.editor.draft().dialect().clone();
            screen.show(ui, Front::Finder(Finder::new(dialect)));
        }
        Request::ToggleDetails => screen.view.details.toggle(),
        Request::Play => games::test_play(screen, ui, commands::maze),
        Request::PlayFromCursor => games::test_play(screen, ui, commands::maze_from_cursor),
        Request::Playtest => trials::start_playtest(&mut screen.workspace),
        Request::ShowWin => games::show_win(screen, ui),
        Request::ShowDeath => games::show_death(screen, ui),
        Request::Suggest(wish) => suggesting::start(&mut screen.workspace, wish),
        Request::Menu => ui.enter_menubar(),
        Request::Help => help::show_keys(ui, screen.workspace.editor.draft().dialect()),
    }
}

/// Goes to the next maze of the file or, after its last maze, to the next file of the folder.
fn turn(screen: &mut EditScreen, ui: &mut Ui<EditScreen>, way: Turn) {
    let workspace = &mut screen.workspace;
    if turning::turn(workspace, way).is_ok() {
        return;
    }
    if let Some(opened) = siblings::nearest(workspace, way) {
        if workspace.has_unsaved_work() {
            // The folder may change while the author decides, so it is looked at again then.
            questions::leave(screen, ui, Next::Sibling(way));
        } else {
            questions::open(screen, ui, opened);
        }
    } else if workspace.number().is_some_and(|number| number.of > 1) {
        turning::wrap_around(workspace, way);
    } else if workspace.file.origin.source().is_some() {
        workspace.editor.refuse("There is no other map in this file or its folder");
    } else {
        workspace.editor.refuse("Save this map first, so that it has a folder");
    }
}

fn zoom_to(screen: &mut EditScreen, zoom: Option<Zoom>) {
    let Some(zoom) = zoom else {
        screen.workspace.editor.refuse(NO_FURTHER_ZOOM);
        return;
    };
    if zoom == Zoom::Compact {
        screen.workspace.editor.inform(LOWER_ROW);
    }
    screen.view.choose_zoom(zoom);
}

fn point(screen: &mut EditScreen, ui: &mut Ui<EditScreen>, mouse: Mouse, at: Pos) {
    let (editor, view) = (&mut screen.workspace.editor, &mut screen.view);
    let (mouse, half) = match mouse {
        Mouse::ModifiedPress => (Mouse::Press, Half::Lower),
        Mouse::MiddlePress if view.board.zoom == Zoom::Compact => (Mouse::Press, Half::Lower),
        Mouse::Drag => (mouse, view.half),
        _ => (mouse, Half::Upper),
    };
    view.half = half;
    let cell = view.board.cell_at(at, half);
    match (mouse, view.targets.at(at)) {
        (Mouse::Press, Some(ClickTarget::Board)) => {
            // Scrolling now would move the map under the pointer.
            view.follows_cursor = false;
            commands::click(editor, cell);
        }
        (Mouse::RightPress, Some(ClickTarget::Board)) => {
            if let Some(tile) = editor.draft().tile(cell) {
                commands::choose_brush(editor, tile);
            }
        }
        (Mouse::Press, Some(target)) => {
            commands::release(editor);
            view.follows_cursor = true;
            match target {
                ClickTarget::Brush(tile) => commands::choose_brush(editor, tile),
                ClickTarget::Tool(tool) => commands::choose_tool(editor, tool),
                ClickTarget::Problem(index) => commands::choose_problem(editor, index),
                ClickTarget::Action(action) => perform(screen, ui, action),
                ClickTarget::Board => {}
            }
        }
        (Mouse::Drag, _) if editor.is_dragging() => {
            commands::drag(editor, cell);
            view.board.follow(cell, 0);
        }
        (Mouse::ZoomWheel(way), _) => {
            let (zoom, look) = (view.board.zoom, ui.appearance);
            let next = if way == Direction::Up { zoom.larger(look) } else { zoom.smaller(look) };
            // The key wraps round from the smallest zoom, but a wheel should stop there.
            if let Some(next) = next.filter(|next| (*next > zoom) == (way == Direction::Up)) {
                view.follows_cursor = false;
                view.zoom_around(cell, next);
            }
        }
        (Mouse::Wheel(way), _) => {
            view.follows_cursor = false;
            view.board.scroll(way, WHEEL_CELLS);
        }
        _ => commands::release(editor),
    }
}
