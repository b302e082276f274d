//! The screen for a file in no known dialect: the maze under a guess, and its symbols to correct.

use std::path::PathBuf;

use super::EditScreen;
use super::disk::Opened;
use super::grid::tile_sprite;
use crate::dialect::{Dialect, Guess, Tile};
use crate::editor::{Action, Key, Request};
use crate::files::{self, Choice, Folder, Given};
use crate::grid::{Direction, Edges, Pos, Rect};
use crate::map::Draft;
use crate::text::{count, thousands, visible_path};
use crate::tui::board::{Board, Half, Zoom};
use crate::tui::canvas::Canvas;
use crate::tui::dialogs::Question;
use crate::tui::input::{Event, Mouse};
use crate::tui::runner::Ui;
use crate::tui::sprites::{Sprite, symbol_label};
use crate::tui::theme;

const SIDEBAR: usize = 23;
/// The lines above the maze, and below it.
const HEAD: usize = 1;
const FOOT: usize = 2;

pub(crate) struct Adoption {
    path: PathBuf,
    /// The maze that is shown, as the first guess reads it.
    maze: Draft,
    name: String,
    settings: PathBuf,
    guess: Guess,
    chosen: usize,
    board: Board,
    /// The symbols on screen, and where.
    list: (usize, Rect),
    /// Whether there is no map to go back to.
    is_first: bool,
}

impl Adoption {
    pub fn new(path: PathBuf, maze: Draft, guess: Guess, folder: &Folder) -> Self {
        let chosen = guess.symbols.iter().position(|symbol| symbol.is_doubtful).unwrap_or(0);
        Self {
            name: files::fresh_name(&path, folder),
            settings: files::settings_for(&path, folder),
            path,
            maze,
            guess,
            chosen,
            board: Board::default(),
            list: (0, Rect::default()),
            is_first: false,
        }
    }

    pub fn first(self) -> Self {
        Self { is_first: true, ..self }
    }

    pub fn path(&self) -> &PathBuf {
        &self.path
    }

    fn dialect(&self) -> Dialect {
        self.guess.dialect(&self.name)
    }

    fn press(&mut self, key: Key, ui: &Ui<EditScreen>) {
        let last = self.guess.symbols.len() - 1;
        let key = key.by_place();
        match (key.unshifted(), Action::of(key)) {
            (Key::Arrow(Direction::Up), _) => self.chosen = self.chosen.saturating_sub(1),
            (Key::Arrow(Direction::Down), _) => self.chosen = (self.chosen + 1).min(last),
            (Key::Home, _) => self.chosen = 0,
            (Key::End, _) => self.chosen = last,
            (Key::Arrow(way), _) => self.board.scroll(way, 4),
            (Key::PageUp, _) => self.board.scroll(Direction::Up, 8),
            (Key::PageDown, _) => self.board.scroll(Direction::Down, 8),
            (_, Some(Action::Ask(Request::ZoomOut))) => {
                self.board.zoom = self.board.zoom.smaller(ui.appearance).unwrap_or_default()
            }
            (Key::Char('e'), _) => {
                self.guess.edges =
                    if self.guess.edges == Edges::Wrap { Edges::Stop } else { Edges::Wrap };
            }
            (_, Some(Action::Paint(tile))) => {
                let symbol = &mut self.guess.symbols[self.chosen];
                (symbol.tile, symbol.is_doubtful) = (tile, false);
            }
            _ => {}
        }
    }

    fn point(&mut self, mouse: Mouse, at: Pos) {
        let clicked = || match self.list.1.relative(at) {
            Some(inside) => {
                Some(self.list.0 + inside.y).filter(|it| *it < self.guess.symbols.len())
            }
            None => self
                .board
                .frame()
                .contains(at)
                .then(|| self.index_at(self.board.cell_at(at, Half::Upper)))?,
        };
        match mouse {
            Mouse::Press => self.chosen = clicked().unwrap_or(self.chosen),
            Mouse::Wheel(way) => self.board.scroll(way, 3),
            _ => {}
        }
    }

    fn index_at(&self, pos: Pos) -> Option<usize> {
        let spelling = self.maze.spelling(pos)?;
        self.guess.symbols.iter().position(|symbol| symbol.text == spelling)
    }

    pub(super) fn draw(&mut self, canvas: &mut Canvas) {
        let (size, look) = (canvas.size(), canvas.appearance);
        let body = size.height - HEAD - FOOT;
        let room = size.width - SIDEBAR - 1;
        let width = self.board.zoom.extent(self.maze.size()).width.min(room);
        self.board.place(Rect::new(0, HEAD, width, body), self.maze.size());
        let tile = |pos: Pos| {
            let guessed = self.index_at(pos).map(|index| self.guess.symbols[index].tile);
            guessed.or(self.maze.cell(pos).map(|_| Tile::Floor))
        };
        self.board.draw(canvas, |pos| {
            let sprite = tile_sprite(pos, tile, self.maze.spelling(pos).as_deref(), look);
            if self.index_at(pos) == Some(self.chosen) { sprite.selected() } else { sprite }
        });
        self.draw_heading(canvas, Rect::new(0, 0, size.width, 1));
        canvas.fill(Rect::new(width, HEAD, 1, body), '│', theme::RULE);
        self.draw_symbols(canvas, Rect::new(width + 1, HEAD, SIDEBAR, body));
        self.draw_keys(canvas, Rect::new(0, size.height - FOOT, size.width, FOOT));
    }

    fn draw_heading(&self, canvas: &mut Canvas, area: Rect) {
        let name = visible_path(self.path.file_name().unwrap_or_default().as_ref());
        let (size, line) = (self.maze.size(), self.maze.rows()[0].line.number);
        let found = match self.maze.number().of {
            1 => format!("a {size} maze at line {line}"),
            all => format!("{}, this at line {line}", count(all, "maze")),
        };
        canvas.fill(area, ' ', theme::BAR);
        let mut heading = canvas.line(area, 0);
        heading.skip(1).text(&name, theme::BAR.bold());
        heading.text(&format!(" has {found}. Is this guess right?"), theme::BAR);
    }

    fn draw_symbols(&mut self, canvas: &mut Canvas, area: Rect) {
        let (look, symbols) = (canvas.appearance, &self.guess.symbols);
        canvas.line(area, 0).text(" symbol  cells  is", theme::FAINT);
        let rows = symbols.len().min(area.size.height - 2);
        let first = self.chosen.saturating_sub(rows / 2).min(symbols.len() - rows);
        self.list = (first, Rect::new(area.origin.x, area.origin.y + 1, SIDEBAR, rows));
        for (y, (index, symbol)) in (1..).zip(symbols.iter().enumerate().skip(first).take(rows)) {
            let plain = if symbol.is_doubtful { theme::WARNING } else { theme::TEXT };
            let style = if index == self.chosen { theme::CHOSEN } else { plain };
            let (label, cells) = (symbol_label(&symbol.text, look), thousands(symbol.count));
            let doubt = if symbol.is_doubtful { '?' } else { ' ' };
            let mut line = canvas.line(area, y);
            line.text(&format!("{doubt}{label:5.5}{cells:>7} "), style);
            line.sprite(Sprite::tile(symbol.tile, look))
                .text(&format!(" {:6}", symbol.tile.key()), style);
        }
        let doubts = symbols.iter().filter(|symbol| symbol.is_doubtful).count();
        let more = if rows < symbols.len() {
            format!("{} in all, ", symbols.len())
        } else {
            String::new()
        };
        canvas.line(area, rows + 1).text(&format!(" {more}{doubts} in doubt"), theme::FAINT);
    }

    fn draw_keys(&self, canvas: &mut Canvas, area: Rect) {
        let look = canvas.appearance;
        let mut tiles = canvas.line(area, 0);
        for tile in Tile::ALL {
            tiles.hint(&Action::Paint(tile).key().to_string(), tile.key());
        }
        let mut line = canvas.line(area, 1);
        line.hint("Enter", "Go on");
        line.hint(if look.unicode { "↑↓" } else { "Up Down" }, "Symbol");
        line.hint("e", if self.guess.edges == Edges::Wrap { "Edges wrap" } else { "Edges stop" });
        line.hint("Esc", if self.is_first { "Quit" } else { "Back" });
        if self.board.visible().size != self.maze.size() {
            line.hint("PgDn", "Scroll");
        }
        if look.color && look.unicode {
            let key = Action::Ask(Request::ZoomOut).key().to_string();
            line.hint(&key, if self.board.zoom == Zoom::Normal { "Zoom out" } else { "Zoom in" });
        }
    }
}

impl EditScreen {
    pub(super) fn start_adoption(&mut self, ui: &mut Ui<Self>, adoption: Adoption) {
        self.adoption = Some(adoption);
        ui.hide_menubar();
    }

    pub(super) fn handle_adoption(&mut self, ui: &mut Ui<Self>, event: Event) {
        let Some(adoption) = &mut self.adoption else {
            return;
        };
        match event {
            Event::Key(Key::Esc | Key::Char('q' | 'Q') | Key::Ctrl('c' | 'q')) => {
                if adoption.is_first {
                    return ui.quit();
                }
                self.adoption = None;
                ui.show_menubar();
            }
            Event::Key(Key::Enter) => {
                let (name, settings) = (&adoption.name, visible_path(&adoption.settings));
                let text = format!(
                    "Add this legend to {settings}, as [dialects.{name}]?\n\
                    Then lint, play and edit all read this file."
                );
                Question::new("Keep the legend", text)
                    .choice("Add it", "ay", |screen: &mut Self, ui| screen.write_table(ui))
                    .choice("Only this time", "on", Self::finish_adoption)
                    .or_cancel()
                    .ask(ui);
            }
            Event::Key(key) => adoption.press(key, ui),
            Event::Mouse(mouse, at) => adoption.point(mouse, at),
            Event::Paste(_) => {}
        }
    }

    fn write_table(&mut self, ui: &mut Ui<Self>) {
        let Some(adoption) = &self.adoption else {
            return;
        };
        let settings = visible_path(&adoption.settings);
        let written = files::append_table(&adoption.dialect(), &adoption.path, &adoption.settings);
        self.finish_adoption(ui);
        if let Err(error) = written {
            let cause = files::cause(&error);
            self.editor
                .refuse(format!("Cannot write {settings}: {cause}. The legend holds for now"));
        }
    }

    fn finish_adoption(&mut self, ui: &mut Ui<Self>) {
        let Some(adoption) = &self.adoption else {
            return;
        };
        let dialect = Some(Given::Legend(adoption.dialect()));
        let choice = Choice { dialect, maze: Some(adoption.maze.number().maze) };
        match Opened::from_path(&adoption.path, &self.levels, &choice) {
            Ok(opened) => {
                self.adoption = None;
                ui.show_menubar();
                self.start_on(ui, opened);
            }
            Err(error) => Question::new("Cannot open", error.summary()).or_cancel().ask(ui),
        }
    }
}
