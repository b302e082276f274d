//! Open: the maps of a folder, with a preview of the chosen one.

use std::path::{Path, PathBuf};

use super::EditScreen;
use super::disk::{OpenError, Opened};
use super::grid::tile_sprite;
use crate::editor::Key;
use crate::files::{self, Choice};
use crate::grid::{Direction, Pos, Rect};
use crate::lint::{Settings, Severity};
use crate::text::{count, steers_terminal, visible, visible_path};
use crate::tui::board::{Board, Zoom};
use crate::tui::canvas::Canvas;
use crate::tui::form::{complete_name, expand_home, folder_and_name};
use crate::tui::input::{Event, Mouse};
use crate::tui::runner::Ui;
use crate::tui::theme::{self, Style};

const LIST_WIDTH: usize = 23;
const PAGE: usize = 10;
const PARENT: &str = "../";

pub(super) struct Picker {
    /// A folder, and part of a name in it.
    typed: String,
    entries: Vec<Entry>,
    chosen: usize,
    /// Of the file that was last drawn.
    preview: Option<(PathBuf, Result<Preview, String>)>,
    refusal: Option<String>,
    levels: Settings,
    /// Where the list is on the screen, and its first entry there.
    list: (Rect, usize),
}

struct Entry {
    /// A folder's ends in a slash.
    name: String,
    path: PathBuf,
}

struct Preview {
    opened: Opened,
    problems: (String, Style),
}

impl EditScreen {
    pub(super) fn ask_to_open(&mut self, ui: &mut Ui<Self>) {
        self.picker = Some(Picker::new(self.disk.origin.source(), self.levels.clone()));
        ui.hide_menubar();
    }

    pub(super) fn handle_picker(&mut self, ui: &mut Ui<Self>, event: Event) {
        let Some(picker) = &mut self.picker else {
            return;
        };
        let opened = match event {
            Event::Key(Key::Esc | Key::Ctrl('c' | 'q')) => None,
            event => match picker.handle(event) {
                None => return,
                Some(path) => match Opened::from_path(&path, &self.levels, &Choice::default()) {
                    opened @ (Ok(_) | Err(OpenError::Unknown(_))) => Some(opened),
                    Err(error) => return picker.refusal = Some(error.summary()),
                },
            },
        };
        self.picker = None;
        ui.show_menubar();
        match opened {
            Some(Ok(opened)) => self.start_on(ui, opened),
            Some(Err(OpenError::Unknown(adoption))) => self.start_adoption(ui, *adoption),
            _ => {}
        }
    }
}

impl Picker {
    /// In the folder of the `open` file, with that chosen.
    fn new(open: Option<&Path>, levels: Settings) -> Self {
        let folder = open.and_then(Path::parent).filter(|folder| *folder != "");
        let mut picker = Self {
            typed: String::new(),
            entries: Vec::new(),
            chosen: 0,
            preview: None,
            refusal: None,
            levels,
            list: Default::default(),
        };
        picker.retype(folder.map(|it| it.join("").to_string_lossy().into()).unwrap_or_default());
        let is_open = |entry: &Entry| Some(entry.path.as_path()) == open;
        picker.chosen = picker.entries.iter().position(is_open).unwrap_or(picker.chosen);
        picker
    }

    /// Returns a file to open.
    fn handle(&mut self, event: Event) -> Option<PathBuf> {
        let last = self.entries.len().saturating_sub(1);
        match event {
            Event::Key(Key::Enter) => return self.accept(),
            Event::Key(Key::Arrow(Direction::Up))
            | Event::Mouse(Mouse::Wheel(Direction::Up), _) => {
                self.chosen = self.chosen.saturating_sub(1)
            }
            Event::Key(Key::Arrow(Direction::Down))
            | Event::Mouse(Mouse::Wheel(Direction::Down), _) => {
                self.chosen = (self.chosen + 1).min(last)
            }
            Event::Key(Key::PageUp) => self.chosen = self.chosen.saturating_sub(PAGE),
            Event::Key(Key::PageDown) => self.chosen = (self.chosen + PAGE).min(last),
            Event::Key(Key::Tab) => self.retype(complete_name(&self.typed).0),
            Event::Key(Key::Ctrl('u')) => self.retype(String::new()),
            Event::Key(Key::Backspace) => {
                let end = self.typed.char_indices().last().map_or(0, |(at, _)| at);
                self.retype(self.typed[..end].to_owned());
            }
            Event::Key(Key::Char(ch)) => self.type_on(&ch.to_string()),
            Event::Paste(text) => self.type_on(text.trim()),
            Event::Mouse(Mouse::Press, at) => return self.click(at),
            _ => {}
        }
        None
    }

    /// The first click chooses an entry, and the second opens it.
    fn click(&mut self, at: Pos) -> Option<PathBuf> {
        let (area, first) = self.list;
        let index = Some(first + area.relative(at)?.y).filter(|it| *it < self.entries.len())?;
        let is_second = std::mem::replace(&mut self.chosen, index) == index;
        is_second.then(|| self.accept())?
    }

    fn type_on(&mut self, text: &str) {
        let text: String = text.chars().filter(|ch| !steers_terminal(*ch)).take(4096).collect();
        // A whole path takes the place of the folder that was offered.
        let is_whole = text.len() > 1 && Path::new(&text).is_absolute()
            || ["/", "~"].contains(&text.as_str()) && self.typed.ends_with('/');
        self.retype(if is_whole { text } else { format!("{}{text}", self.typed) });
    }

    fn retype(&mut self, typed: String) {
        let (folder, part) = folder_and_name(&typed);
        let (folders, maps) = files::contents_of(&expand_home(folder));
        let entry = |path: PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            Entry { name: format!("{name}{}", if path.is_dir() { "/" } else { "" }), path }
        };
        self.entries = maps.into_iter().chain(folders).map(entry).collect();
        self.entries.push(Entry { name: PARENT.into(), path: expand_home(folder).join("..") });
        self.entries.retain(|entry| entry.name.to_lowercase().contains(&part.to_lowercase()));
        // A file that is named in full is offered whatever its name, since it may be source code.
        let named = Some(expand_home(&typed)).filter(|path| !part.is_empty() && path.exists());
        if let Some(named) = named.filter(|_| !matches!(part, "." | "..")).map(entry) {
            self.entries.retain(|entry| entry.name != named.name);
            self.entries.insert(0, named);
        }
        (self.typed, self.chosen, self.refusal) = (typed, 0, None);
    }

    fn accept(&mut self) -> Option<PathBuf> {
        let Some(Entry { name, path }) = self.entries.get(self.chosen) else {
            self.refusal = Some(format!("There is no file {}.", visible(&self.typed)));
            return None;
        };
        if !path.is_dir() {
            return Some(path.clone());
        }
        let folder = folder_and_name(&self.typed).0;
        let (above, own_name) = folder_and_name(folder.strip_suffix('/').unwrap_or(folder));
        let goes_back = name == PARENT && !["", ".", "..", "~"].contains(&own_name);
        self.retype(if goes_back { above.to_owned() } else { format!("{folder}{name}") });
        None
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        let size = canvas.size();
        let (screen, body) = (Rect { size, ..Rect::default() }, size.height.saturating_sub(3));
        let typed: Vec<char> = self.typed.chars().collect();
        let tail =
            String::from_iter(&typed[typed.len().saturating_sub(size.width.saturating_sub(8))..]);
        let mut top = canvas.line(screen, 0);
        top.text(" Open ", theme::CHOSEN).skip(1).text(&tail, theme::HEADING).text("_", theme::KEY);
        canvas.line(screen, 1).pad('─', theme::RULE);
        let width = LIST_WIDTH.max(size.width / 4).min(size.width / 2);
        canvas.fill(Rect::new(width, 2, 1, body), '│', theme::RULE);
        self.draw_list(canvas, Rect::new(0, 2, width, body));
        self.draw_preview(canvas, Rect::new(width + 1, 2, size.width - width - 1, body));
        let arrows = if canvas.appearance.unicode { "↑↓" } else { "Arrows" };
        let mut bottom = canvas.line(screen, size.height - 1);
        if let Some(refusal) = &self.refusal {
            bottom.text(refusal, theme::ERROR);
            return;
        }
        for (key, label) in
            [("Enter", "Open"), ("Esc", "Cancel"), (arrows, "Choose"), ("Tab", "Complete")]
        {
            bottom.hint(key, label);
        }
        bottom.text("Type to search, or a path", theme::FAINT);
    }

    fn draw_list(&mut self, canvas: &mut Canvas, area: Rect) {
        let rows = area.size.height;
        let first = self.list.1.min(self.chosen).max((self.chosen + 1).saturating_sub(rows));
        self.list = (area, first);
        for (index, entry) in self.entries.iter().enumerate().skip(first).take(rows) {
            let style = match entry.name.ends_with('/') {
                _ if index == self.chosen => theme::CHOSEN,
                true => theme::FAINT,
                false => theme::TEXT,
            };
            let mut line = canvas.line(area, index - first);
            line.text(" ", style).text(&visible(&entry.name), style).pad(' ', style);
        }
        if self.entries.is_empty() {
            canvas.line(area, 0).text(" No map of that name", theme::FAINT);
        }
    }

    fn draw_preview(&mut self, canvas: &mut Canvas, area: Rect) {
        let Some(entry) = self.entries.get(self.chosen).filter(|entry| !entry.name.ends_with('/'))
        else {
            return;
        };
        self.preview.take_if(|(path, _)| *path != entry.path);
        let load = || (entry.path.clone(), Preview::of(&entry.path, &self.levels));
        match &self.preview.get_or_insert_with(load).1 {
            Ok(preview) => preview.draw(canvas, area),
            Err(cause) => {
                for (y, line) in
                    textwrap::wrap(cause, area.size.width.max(2) - 1).iter().enumerate()
                {
                    canvas.line(area, y).skip(1).text(line, theme::WARNING);
                }
            }
        }
    }
}

impl Preview {
    fn of(path: &Path, levels: &Settings) -> Result<Self, String> {
        let opened =
            Opened::from_path(path, levels, &Choice::default()).map_err(|it| it.summary())?;
        if opened.disk.ours.as_ref().is_none_or(Vec::is_empty) {
            return Err(format!("{} is empty, and opens as a new map", visible_path(path)));
        }
        let report = opened.linter.check(&opened.draft);
        let problems = match [Severity::Error, Severity::Warning].map(|it| report.count(it)) {
            [0, 0] => ("no problems".to_owned(), theme::GOOD),
            [0, warnings] => (count(warnings, "warning"), theme::WARNING),
            [errors, _] => (count(errors, "error"), theme::ERROR),
        };
        Ok(Self { opened, problems })
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (draft, look) = (&self.opened.draft, canvas.appearance);
        let mut facts = format!("{}  {}  ", draft.size(), visible(draft.dialect().name()));
        if draft.number().of > 1 {
            facts += &format!("{}  ", count(draft.number().of, "maze"));
        }
        canvas
            .line(area, 0)
            .skip(1)
            .text(&facts, theme::TEXT)
            .text(&self.problems.0, self.problems.1);
        let height = area.size.height.saturating_sub(1);
        let room = Rect::new(area.origin.x, area.origin.y + 1, area.size.width, height);
        let mut board = Board::default();
        board.zoom = Zoom::fitting(draft.size(), room.size, look).min(Zoom::Large(2));
        board.place(room, draft.size());
        board.draw(canvas, |pos| tile_sprite(pos, |pos| draft.tile(pos), None, look));
    }
}
