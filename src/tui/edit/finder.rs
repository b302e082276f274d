//! Finding an action by typing part of its name.

use super::EditScreen;
use crate::editor::{Action, Entry, Key};
use crate::grid::{Direction, Rect};
use crate::text::steers_terminal;
use crate::tui::canvas::Canvas;
use crate::tui::input::{Event, Mouse};
use crate::tui::runner::Ui;
use crate::tui::theme;

const WIDTH: usize = 78;
const MOST_ROWS: usize = 10;
const NAME_WIDTH: usize = 17;
const KEY_WIDTH: usize = 6;

#[derive(Default)]
pub(super) struct Finder {
    typed: String,
    chosen: usize,
    /// Where the list is on the screen, and its first entry there.
    list: (Rect, usize),
}

impl EditScreen {
    pub(super) fn handle_finder(&mut self, ui: &mut Ui<Self>, event: Event) {
        let Some(finder) = &mut self.finder else {
            return;
        };
        let found = Action::find(&finder.typed);
        let (list, first) = finder.list;
        let chosen = match event {
            Event::Key(Key::Esc | Key::Ctrl('c' | 'q')) => None,
            Event::Key(Key::Enter) if !found.is_empty() => found.get(finder.chosen),
            Event::Mouse(Mouse::Press, at) => {
                list.relative(at).and_then(|it| found.get(first + it.y))
            }
            event => return finder.handle(event, found.len()),
        };
        self.finder = None;
        if let Some(entry) = chosen {
            self.perform(ui, entry.action);
        }
    }
}

impl Finder {
    fn handle(&mut self, event: Event, found: usize) {
        match event {
            Event::Key(Key::Arrow(way)) | Event::Mouse(Mouse::Wheel(way), _) => match way {
                Direction::Up => self.chosen = self.chosen.saturating_sub(1),
                Direction::Down => self.chosen = (self.chosen + 1).min(found.saturating_sub(1)),
                Direction::Left | Direction::Right => {}
            },
            Event::Key(Key::Backspace) => {
                self.typed.pop();
                self.chosen = 0;
            }
            // The names are English, so another layout's letters count by their place.
            Event::Key(key) => match key.by_place() {
                Key::Char(ch) if !steers_terminal(ch) && self.typed.len() < WIDTH => {
                    self.typed.push(ch);
                    self.chosen = 0;
                }
                _ => {}
            },
            _ => {}
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        let (size, found) = (canvas.size(), Action::find(&self.typed));
        let (width, rows) =
            (WIDTH.min(size.width), found.len().clamp(1, MOST_ROWS.min(size.height - 5)));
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
        self.list = (list, first);
        for (index, entry) in found.iter().enumerate().skip(first).take(rows) {
            let Entry { name, description, keys, .. } = entry;
            let [plain, key, faint] = match index == self.chosen {
                true => [theme::CHOSEN; 3],
                false => [theme::TEXT, theme::KEY, theme::FAINT],
            };
            let mut line = canvas.line(list, index - first);
            line.text(&format!(" {name:NAME_WIDTH$}"), plain);
            line.text(&format!("{:KEY_WIDTH$} ", keys[0].to_string()), key);
            line.text(description, faint).pad(' ', faint);
        }
        if found.is_empty() {
            canvas.line(list, 0).text(" No action has those words", theme::WARNING);
        }
    }
}
