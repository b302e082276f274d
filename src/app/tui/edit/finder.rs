//! Finding an action by typing part of its name.

use super::list::{List, Reply, step};
use crate::app::tui::canvas::Canvas;
use crate::app::tui::input::{InputEvent, Mouse};
use crate::app::tui::theme;
use crate::editor::{Action, ActionInfo, Key, find_actions};
use crate::map::dialect::Dialect;
use crate::map::grid::Rect;
use crate::support::text::steers_terminal;

const WIDTH: usize = 78;
const MOST_ROWS: usize = 10;
const NAME_WIDTH: usize = 17;
const KEY_WIDTH: usize = 11;

pub(super) struct Finder {
    /// That of the open map. Tiles that it lacks are not offered.
    dialect: Dialect,
    typed: String,
    chosen: usize,
    list: List,
}

impl Finder {
    pub fn new(dialect: Dialect) -> Self {
        Self { dialect, typed: String::new(), chosen: 0, list: List::default() }
    }

    fn matches(&self) -> Vec<&'static ActionInfo> {
        let mut entries = find_actions(&self.typed);
        entries.retain(|entry| entry.action.suits(&self.dialect));
        entries
    }

    pub fn handle(&mut self, event: InputEvent) -> Reply<Action> {
        let entries = self.matches();
        let choose = |index: usize| match entries.get(index) {
            Some(entry) => Reply::Chosen(entry.action),
            None => Reply::Cancelled,
        };
        match event {
            InputEvent::Key(Key::Esc | Key::Ctrl('c' | 'q')) => return Reply::Cancelled,
            InputEvent::Key(Key::Enter) if !entries.is_empty() => return choose(self.chosen),
            InputEvent::Mouse(Mouse::Press, at) => {
                return self.list.index_at(at).map_or(Reply::Cancelled, choose);
            }
            InputEvent::Key(Key::Arrow(way)) | InputEvent::Mouse(Mouse::Wheel(way), _) => {
                self.chosen = step(self.chosen, way, entries.len());
            }
            InputEvent::Key(key) => self.type_key(key),
            _ => {}
        }
        Reply::StillChoosing
    }

    /// Action names are English, so a letter of a non-Latin layout counts as the US key in its
    /// place.
    fn type_key(&mut self, key: Key) {
        match key.by_place() {
            Key::Backspace => _ = self.typed.pop(),
            Key::Char(ch) if !steers_terminal(ch) && self.typed.len() < WIDTH => {
                self.typed.push(ch);
            }
            _ => return,
        }
        self.chosen = 0;
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        let (size, entries) = (canvas.size(), self.matches());
        let width = WIDTH.min(size.width);
        let rows = entries.len().clamp(1, MOST_ROWS.min(size.height - 5));
        let card = Rect::new((size.width - width) / 2, 1, width, rows + 3);
        canvas.fill(card, ' ', theme::TEXT);
        canvas.frame(card, theme::FAINT);
        let inside = Rect::new(card.origin.x + 1, card.origin.y + 1, width - 2, rows + 1);
        let mut top = canvas.line(inside, 0);
        top.text(" Find action: ", theme::FAINT)
            .text(&self.typed, theme::HEADING)
            .text("_", theme::KEY);
        let list = Rect::new(inside.origin.x, inside.origin.y + 1, inside.size.width, rows);
        let first = (self.chosen + 1).saturating_sub(rows);
        self.list = List { area: list, first };
        for (index, entry) in entries.iter().enumerate().skip(first).take(rows) {
            let ActionInfo { name, description, keys, .. } = entry;
            let [plain, key, faint] = if index == self.chosen {
                [theme::CHOSEN; 3]
            } else {
                [theme::TEXT, theme::KEY, theme::FAINT]
            };
            let mut line = canvas.line(list, index - first);
            line.text(&format!(" {name:NAME_WIDTH$}"), plain);
            line.text(&format!("{:KEY_WIDTH$} ", keys[0].to_string()), key);
            line.text(description, faint).pad(' ', faint);
        }
        if entries.is_empty() {
            canvas.line(list, 0).text(" No action has those words", theme::WARNING);
        }
    }
}
