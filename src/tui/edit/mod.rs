//! `pacmaze edit`: the editor's screen, and what its requests lead to.

mod adopt;
mod autosave;
mod disk;
mod files;
mod finder;
mod findings;
mod forms;
mod grid;
mod help;
mod outside;
mod panels;
mod picker;
mod rules;
mod siblings;
mod trials;
mod view;

use std::io;
use std::path::PathBuf;
use std::time::Instant;

use adopt::Adoption;
use autosave::{Autosave, KeptWork};
pub(crate) use disk::OpenError;
use disk::{Disk, Opened};
use finder::Finder;
use findings::Findings;
use picker::Picker;
use rules::ChosenRules;
use view::{Target, View};

use super::board::{Half, Zoom};
use super::canvas::Canvas;
use super::input::{Event, Mouse};
use super::play::{Hue, Session};
use super::runner::{self, Ending, Mailbox, Screen, Ui};
use super::terminal;
use crate::editor::{Action, Editor, Key, Request};
use crate::engine::RuleOptions;
use crate::files::{Choice, Given, Watcher};
use crate::grid::Pos;
use crate::lint::Settings;
use crate::report::Appearance;

const WHEEL_CELLS: usize = 3;
const LOWER_ROW: &str =
    "A line's lower row takes the middle button, or a click with a modifier key";
const NO_FURTHER_ZOOM: &str =
    "No further zoom: the larger need Unicode, the smallest needs colour and Unicode";

pub(crate) struct EditOptions {
    /// `None` for an untitled copy of the built-in map.
    pub path: Option<PathBuf>,
    /// The line and column of the file to start at.
    pub place: Option<(usize, usize)>,
    pub choice: Choice,
    pub levels: Settings,
    pub rules: RuleOptions,
    pub player: Option<String>,
    pub hue: Option<Hue>,
}

struct EditScreen {
    editor: Editor,
    view: View,
    disk: Disk,
    /// `None` where the system has no watches to spare; saving still checks the disk.
    watcher: Option<Watcher>,
    autosave: Autosave,
    levels: Settings,
    /// The dialect that the command line gave, which the maps beside the first are read in too.
    dialect: Option<Given>,
    rules: ChosenRules,
    player: Option<String>,
    hue: Option<Hue>,
    game: Option<Session>,
    adoption: Option<Adoption>,
    picker: Option<Picker>,
    finder: Option<Finder>,
    findings: Findings,
}

pub(crate) fn edit(
    options: EditOptions,
    check_terminal: impl FnOnce() -> io::Result<()>,
    appearance: Appearance,
) -> Result<(Ending, Option<KeptWork>), OpenError> {
    let mailbox = Mailbox::new();
    let autosave = Autosave::new(mailbox.remote());
    let (opened, adoption) = match open_first(&options, &autosave) {
        Err(OpenError::Unknown(adoption)) => {
            (Opened::built_in(&options.levels, &Choice::default())?, Some(adoption))
        }
        opened => (opened?, None),
    };
    check_terminal().map_err(OpenError::Terminal)?;
    let place = options.place;
    let (on_change, at_start) = (mailbox.remote(), mailbox.remote());
    let mut screen = EditScreen {
        editor: Editor::new(opened.draft.clone(), opened.linter.clone()),
        view: View::default(),
        disk: Disk::default(),
        watcher: Watcher::new(move || {
            on_change.send(|screen: &mut EditScreen, _| screen.disk.may_have_changed = true)
        })
        .ok(),
        autosave,
        levels: options.levels,
        dialect: options.choice.dialect,
        rules: ChosenRules::new(options.rules),
        player: options.player,
        hue: options.hue,
        game: None,
        adoption: None,
        picker: None,
        finder: None,
        findings: Findings::default(),
    };
    at_start.send(move |screen, ui| {
        help::fill_menubar(ui);
        match adoption {
            Some(adoption) => screen.start_adoption(ui, adoption.first()),
            None => {
                screen.start_on(ui, opened);
                if let Some((line, column)) = place {
                    screen.editor.go_to(line, column);
                    screen.view.follows_cursor = true;
                }
            }
        }
    });
    let mut kept_work = None;
    let ending = runner::run(&mut screen, mailbox, appearance, |screen, ending| {
        kept_work = screen.close_autosave(ending)
    });
    Ok((ending.map_err(OpenError::Terminal)?, kept_work))
}

/// What became of a file, or of its settings, must not stand between an author and the work on it.
fn open_first(options: &EditOptions, autosave: &Autosave) -> Result<Opened, OpenError> {
    let Some(path) = &options.path else {
        return Opened::built_in(&options.levels, &options.choice);
    };
    let opened = Opened::from_path(path, &options.levels, &options.choice);
    let is_no_map = matches!(opened, Err(OpenError::NotAMap(..) | OpenError::Unknown(_)));
    let Some(work) = is_no_map.then(|| autosave.work_on(path)).flatten() else {
        return opened;
    };
    let choice = Choice {
        dialect: Some(Given::Legend(work.dialect().clone())),
        maze: Some(work.number().maze),
    };
    Opened::from_path(path, &options.levels, &choice)
        .or_else(|_| Opened::in_place_of(path.clone(), &options.levels))
}

impl EditScreen {
    fn perform(&mut self, ui: &mut Ui<Self>, action: Action) {
        self.view.follows_cursor = true;
        if let Some(request) = self.editor.perform(action) {
            self.serve(ui, request);
        }
    }

    fn press(&mut self, ui: &mut Ui<Self>, key: Key) {
        self.view.follows_cursor = true;
        if let Some(request) = self.editor.press(key) {
            self.serve(ui, request);
        }
    }

    fn serve(&mut self, ui: &mut Ui<Self>, request: Request) {
        match request {
            Request::New => self.leave(ui, files::Next::New(forms::Start::Border)),
            Request::Generate => self.leave(ui, files::Next::New(forms::Start::Maze)),
            Request::Open => self.leave(ui, files::Next::Open),
            Request::Turn(way) => self.turn_past_the_file(ui, way),
            Request::Quit => self.leave(ui, files::Next::Quit),
            Request::Save => self.save(ui, files::Next::Stay),
            Request::SaveAs => self.ask_name(ui, files::Next::Stay),
            Request::Resize => forms::resize(ui, self.editor.draft().size()),
            Request::ChooseRules => {
                forms::rules(ui, self.rules.setup(), self.rules.seed(), self.editor.draft())
            }
            Request::Explain => self.explain(ui),
            Request::ZoomOut => self.zoom_to(self.view.board.zoom.smaller(ui.appearance)),
            Request::ZoomIn => self.zoom_to(self.view.board.zoom.larger(ui.appearance)),
            Request::Share => {
                if let Some(text) = self.editor.copied_text() {
                    terminal::copy(&text);
                }
            }
            Request::FindAction => self.finder = Some(Finder::default()),
            Request::ToggleDetails => self.view.hides_details ^= true,
            Request::Play => self.test_play(ui, Editor::maze),
            Request::PlayFromCursor => self.test_play(ui, Editor::maze_from_cursor),
            Request::Playtest => self.start_playtest(ui),
            Request::ShowWin => self.show_win(ui),
            Request::Menu => ui.enter_menubar(),
            Request::Help => help::show_keys(ui),
        }
    }

    fn zoom_to(&mut self, zoom: Option<Zoom>) {
        match zoom {
            Some(Zoom::Compact) => self.editor.inform(LOWER_ROW),
            Some(_) => {}
            None => self.editor.refuse(NO_FURTHER_ZOOM),
        }
        self.view.board.zoom = zoom.unwrap_or(self.view.board.zoom);
    }

    fn point(&mut self, ui: &mut Ui<Self>, mouse: Mouse, at: Pos) {
        let is_compact = self.view.board.zoom == Zoom::Compact;
        let (mouse, half) = match mouse {
            Mouse::ModifiedPress => (Mouse::Press, Half::Lower),
            Mouse::MiddlePress if is_compact => (Mouse::Press, Half::Lower),
            Mouse::Drag => (mouse, self.view.half),
            _ => (mouse, Half::Upper),
        };
        self.view.half = half;
        let cell = self.view.board.cell_at(at, half);
        match (mouse, self.view.target_at(at)) {
            (Mouse::Press, Some(Target::Board)) => {
                // Scrolling now would move the map under the pointer.
                self.view.follows_cursor = false;
                self.editor.click(cell);
            }
            (Mouse::RightPress, Some(Target::Board)) => {
                if let Some(tile) = self.editor.draft().tile(cell) {
                    self.editor.choose_brush(tile);
                }
            }
            (Mouse::Press, Some(target)) => {
                self.editor.release();
                self.view.follows_cursor = true;
                match target {
                    Target::Brush(tile) => self.editor.choose_brush(tile),
                    Target::Tool(tool) => self.editor.choose_tool(tool),
                    Target::Problem(index) => self.editor.choose_problem(index),
                    Target::Action(action) => self.perform(ui, action),
                    Target::Board => {}
                }
            }
            (Mouse::Drag, _) if self.editor.is_dragging() => {
                self.editor.drag(cell);
                self.view.board.follow(cell, 0);
            }
            (Mouse::Wheel(way), _) => {
                self.view.follows_cursor = false;
                self.view.board.scroll(way, WHEEL_CELLS);
            }
            _ => self.editor.release(),
        }
    }
}

impl Screen for EditScreen {
    fn handle(&mut self, ui: &mut Ui<Self>, event: Event) {
        match event {
            _ if self.adoption.is_some() => self.handle_adoption(ui, event),
            _ if self.picker.is_some() => self.handle_picker(ui, event),
            _ if self.finder.is_some() => self.handle_finder(ui, event),
            Event::Key(key) if self.game.is_some() => self.press_in_game(ui, key),
            _ if self.game.is_some() => {}
            Event::Key(key) => self.press(ui, key),
            Event::Mouse(mouse, at) => self.point(ui, mouse, at),
            Event::Paste(text) => self.editor.paste_text(&text),
        }
    }

    fn update(&mut self, ui: &mut Ui<Self>, now: Instant) -> Option<Instant> {
        if self.disk.may_have_changed && self.game.is_none() && !ui.is_busy() {
            self.look_at_disk(ui);
        }
        let game = self.game.as_mut().and_then(|game| game.update(now));
        let times = [game, self.update_autosave(ui, now), self.update_findings(ui, now)];
        times.into_iter().flatten().min()
    }

    fn before_suspending(&mut self) {
        if self.has_unsaved_work() {
            self.keep_work();
            self.autosave.wait();
        }
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        match (&mut self.game, &mut self.adoption, &mut self.picker) {
            (Some(game), ..) => game.draw(canvas),
            (_, Some(adoption), _) => adoption.draw(canvas),
            (.., Some(picker)) => picker.draw(canvas),
            _ => {
                self.draw_editor(canvas);
                if let Some(finder) = &mut self.finder {
                    finder.draw(canvas);
                }
            }
        }
    }
}
