//! The Open screen: the maps of a folder, with a preview of the selected one.

use std::path::{Path, PathBuf};

use super::list::{List, Reply, step};
use crate::app::files::{self, Choice};
use crate::app::tui::board::{Board, Zoom, tile_sprite};
use crate::app::tui::canvas::Canvas;
use crate::app::tui::form::{complete_name, expand_home, folder_and_name};
use crate::app::tui::input::{InputEvent, Mouse};
use crate::app::tui::theme::{self, Style};
use crate::app::workspace::Opened;
use crate::editor::Key;
use crate::lint::{LevelChoices, Severity};
use crate::map::grid::{Pos, Rect};
use crate::support::text::{count, steers_terminal, visible, visible_path};

const LIST_WIDTH: usize = 23;
const PAGE: usize = 10;
const PARENT: &str = "../";

#[derive(Default)]
pub(super) struct Picker {
    /// A folder, and part of a name in it.
    typed: String,
    entries: Vec<PickerItem>,
    chosen: usize,
    /// The last file that was previewed, with its preview or the reason that it has none.
    preview: Option<(PathBuf, Result<Preview, String>)>,
    refusal: Option<String>,
    levels: LevelChoices,
    list: List,
}

struct PickerItem {
    /// The name of a folder ends in a slash.
    name: String,
    path: PathBuf,
    is_folder: bool,
}

struct Preview {
    opened: Opened,
    problems: (String, Style),
}

impl Picker {
    /// Starts in the folder of the `open` file, with that file selected.
    pub fn new(open: Option<&Path>, levels: LevelChoices) -> Self {
        let folder = open.and_then(Path::parent).filter(|folder| *folder != "");
        let mut picker = Self { levels, ..Self::default() };
        picker.retype(
            folder.map(|folder| folder.join("").to_string_lossy().into()).unwrap_or_default(),
        );
        let is_open = |entry: &PickerItem| Some(entry.path.as_path()) == open;
        picker.chosen = picker.entries.iter().position(is_open).unwrap_or(picker.chosen);
        picker
    }

    pub fn refuse(&mut self, reason: String) {
        self.refusal = Some(reason);
    }

    pub fn handle(&mut self, event: InputEvent) -> Reply<PathBuf> {
        let last = self.entries.len().saturating_sub(1);
        match event {
            InputEvent::Key(Key::Esc | Key::Ctrl('c' | 'q')) => return Reply::Cancelled,
            InputEvent::Key(Key::Enter) => return self.accept(),
            InputEvent::Key(Key::Arrow(way)) | InputEvent::Mouse(Mouse::Wheel(way), _) => {
                self.chosen = step(self.chosen, way, self.entries.len());
            }
            InputEvent::Key(Key::PageUp) => self.chosen = self.chosen.saturating_sub(PAGE),
            InputEvent::Key(Key::PageDown) => self.chosen = (self.chosen + PAGE).min(last),
            InputEvent::Key(Key::Tab) => self.retype(complete_name(&self.typed).0),
            InputEvent::Key(Key::Ctrl('u')) => self.retype(String::new()),
            InputEvent::Key(Key::Backspace) => {
                self.typed.pop();
                self.retype(self.typed.clone());
            }
            InputEvent::Key(Key::Char(ch)) => self.type_on(&ch.to_string()),
            InputEvent::Paste(text) => self.type_on(text.trim()),
            InputEvent::Mouse(Mouse::Press, at) => return self.click(at),
            _ => {}
        }
        Reply::StillChoosing
    }

    /// The first click chooses an entry, and the second opens it.
    fn click(&mut self, at: Pos) -> Reply<PathBuf> {
        match self.list.index_at(at).filter(|index| *index < self.entries.len()) {
            Some(index) if index == self.chosen => return self.accept(),
            Some(index) => self.chosen = index,
            None => {}
        }
        Reply::StillChoosing
    }

    fn type_on(&mut self, text: &str) {
        let text: String = text.chars().filter(|ch| !steers_terminal(*ch)).take(4096).collect();
        // An absolute path replaces the folder that was suggested.
        let is_whole = text.len() > 1 && Path::new(&text).is_absolute()
            || ["/", "~"].contains(&text.as_str()) && self.typed.ends_with('/');
        self.retype(if is_whole { text } else { format!("{}{text}", self.typed) });
    }

    fn retype(&mut self, typed: String) {
        let (folder, part) = folder_and_name(&typed);
        let (folders, maps) = files::contents_of(&expand_home(folder));
        self.entries = maps.into_iter().chain(folders).map(PickerItem::new).collect();
        let parent = expand_home(folder).join("..");
        self.entries.push(PickerItem { name: PARENT.into(), path: parent, is_folder: true });
        self.entries.retain(|entry| entry.name.to_lowercase().contains(&part.to_lowercase()));
        // A file that is named in full is offered whatever its name, since it may be source code.
        let path = expand_home(&typed);
        if !matches!(part, "" | "." | "..") && path.exists() {
            let named = PickerItem::new(path);
            self.entries.retain(|entry| entry.name != named.name);
            self.entries.insert(0, named);
        }
        self.typed = typed;
        self.chosen = 0;
        self.refusal = None;
    }

    /// Opens the chosen file, or goes into the chosen folder.
    fn accept(&mut self) -> Reply<PathBuf> {
        let Some(PickerItem { name, path, is_folder }) = self.entries.get(self.chosen) else {
            self.refuse(format!("There is no file {}.", visible(&self.typed)));
            return Reply::StillChoosing;
        };
        if !is_folder {
            return Reply::Chosen(path.clone());
        }
        let folder = folder_and_name(&self.typed).0;
        let (above, own_name) = folder_and_name(folder.strip_suffix('/').unwrap_or(folder));
        let goes_back = name == PARENT && !["", ".", "..", "~"].contains(&own_name);
        self.retype(if goes_back { above.to_owned() } else { format!("{folder}{name}") });
        Reply::StillChoosing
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
        bottom.text("Type to search, or type a path", theme::FAINT);
    }

    fn draw_list(&mut self, canvas: &mut Canvas, area: Rect) {
        let rows = area.size.height;
        let first = self.list.first.min(self.chosen).max((self.chosen + 1).saturating_sub(rows));
        self.list = List { area, first };
        for (index, entry) in self.entries.iter().enumerate().skip(first).take(rows) {
            let plain = if entry.is_folder { theme::FAINT } else { theme::TEXT };
            let style = if index == self.chosen { theme::CHOSEN } else { plain };
            let mut line = canvas.line(area, index - first);
            line.text(" ", style).text(&visible(&entry.name), style).pad(' ', style);
        }
        if self.entries.is_empty() {
            canvas.line(area, 0).text(" No map has that name", theme::FAINT);
        }
    }

    fn draw_preview(&mut self, canvas: &mut Canvas, area: Rect) {
        let Some(entry) = self.entries.get(self.chosen).filter(|entry| !entry.is_folder) else {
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

impl PickerItem {
    fn new(path: PathBuf) -> Self {
        let is_folder = path.is_dir();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        Self { name: format!("{name}{}", if is_folder { "/" } else { "" }), path, is_folder }
    }
}

impl Preview {
    fn of(path: &Path, levels: &LevelChoices) -> Result<Self, String> {
        let opened =
            Opened::from_path(path, levels, &Choice::default()).map_err(|error| error.summary())?;
        if opened.file.is_blank() {
            return Err(format!("{} is empty, and opens as a new map", visible_path(path)));
        }
        let report = opened.linter.check(&opened.draft);
        let problems = match (report.count(Severity::Error), report.count(Severity::Warning)) {
            (0, 0) => ("no problems".to_owned(), theme::GOOD),
            (0, warnings) => (count(warnings, "warning"), theme::WARNING),
            (errors, _) => (count(errors, "error"), theme::ERROR),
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
