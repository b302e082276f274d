//! The screen for a file in no known dialect: the maze under a guess, and its symbols to correct.

use super::list::{List, Reply};
use crate::app::report::Appearance;
use crate::app::tui::board::{Board, Half, Zoom, tile_sprite};
use crate::app::tui::canvas::Canvas;
use crate::app::tui::input::{InputEvent, Mouse};
use crate::app::tui::sprites::{Sprite, symbol_label};
use crate::app::tui::theme;
use crate::app::workspace::GuessedFile;
use crate::editor::{Action, Key, Request};
use crate::map::dialect::Tile;
use crate::map::grid::{Direction, Edges, Pos, Rect};
use crate::support::text::{count, thousands, visible_path};

const SIDEBAR: usize = 23;
/// The lines above the maze, and below it.
const HEAD: usize = 1;
const FOOT: usize = 2;

pub(super) struct Adoption {
    pub file: GuessedFile,
    pub behind: Behind,
    /// The index of the selected symbol of the guess.
    chosen: usize,
    board: Board,
    list: List,
}

/// What cancelling returns to. With nothing behind this screen, cancelling quits the editor.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Behind {
    Nothing,
    Map,
}

impl Adoption {
    pub fn new(file: GuessedFile, behind: Behind) -> Self {
        let chosen = file.guess.symbols.iter().position(|symbol| symbol.is_doubtful).unwrap_or(0);
        Self { file, behind, chosen, board: Board::default(), list: List::default() }
    }

    pub fn handle(&mut self, event: InputEvent, look: Appearance) -> Reply<()> {
        match event {
            InputEvent::Key(Key::Esc | Key::Char('q' | 'Q') | Key::Ctrl('c' | 'q')) => {
                return Reply::Cancelled;
            }
            InputEvent::Key(Key::Enter) => return Reply::Chosen(()),
            InputEvent::Key(key) => self.press(key, look),
            InputEvent::Mouse(Mouse::Press, at) => {
                self.chosen = self.clicked(at).unwrap_or(self.chosen)
            }
            InputEvent::Mouse(Mouse::Wheel(way), _) => self.board.scroll(way, 3),
            InputEvent::Mouse(..) | InputEvent::Paste(_) => {}
        }
        Reply::StillChoosing
    }

    fn press(&mut self, key: Key, look: Appearance) {
        let last = self.file.guess.symbols.len() - 1;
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
                self.board.zoom = self.board.zoom.smaller(look).unwrap_or_default()
            }
            (Key::Char('e'), _) => {
                self.file.guess.edges =
                    if self.file.guess.edges == Edges::Wrap { Edges::Stop } else { Edges::Wrap };
            }
            (_, Some(Action::Paint(tile))) => {
                let symbol = &mut self.file.guess.symbols[self.chosen];
                symbol.tile = tile;
                symbol.is_doubtful = false;
            }
            _ => {}
        }
    }

    /// The symbol under the pointer, in the list or on the maze.
    fn clicked(&self, at: Pos) -> Option<usize> {
        if self.board.frame().contains(at) {
            self.index_at(self.board.cell_at(at, Half::Upper))
        } else {
            self.list.index_at(at).filter(|index| *index < self.file.guess.symbols.len())
        }
    }

    fn index_at(&self, pos: Pos) -> Option<usize> {
        let spelling = self.file.maze.spelling(pos)?;
        self.file.guess.symbols.iter().position(|symbol| symbol.text == spelling)
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        let (size, look) = (canvas.size(), canvas.appearance);
        let body = size.height - HEAD - FOOT;
        let room = size.width - SIDEBAR - 1;
        let width = self.board.zoom.extent(self.file.maze.size()).width.min(room);
        self.board.place(Rect::new(0, HEAD, width, body), self.file.maze.size());
        let tile = |pos: Pos| {
            let guessed = self.index_at(pos).map(|index| self.file.guess.symbols[index].tile);
            guessed.or(self.file.maze.cell(pos).map(|_| Tile::Floor))
        };
        self.board.draw(canvas, |pos| {
            let sprite = tile_sprite(pos, tile, self.file.maze.spelling(pos).as_deref(), look);
            if self.index_at(pos) == Some(self.chosen) { sprite.selected() } else { sprite }
        });
        self.draw_heading(canvas, Rect::new(0, 0, size.width, 1));
        canvas.fill(Rect::new(width, HEAD, 1, body), '│', theme::RULE);
        self.draw_symbols(canvas, Rect::new(width + 1, HEAD, SIDEBAR, body));
        self.draw_keys(canvas, Rect::new(0, size.height - FOOT, size.width, FOOT));
    }

    fn draw_heading(&self, canvas: &mut Canvas, area: Rect) {
        let name = visible_path(self.file.path.file_name().unwrap_or_default().as_ref());
        let (size, line) = (self.file.maze.size(), self.file.maze.rows()[0].line.number);
        let contents = match self.file.maze.number().of {
            1 => format!("a {size} maze at line {line}"),
            all => format!("{}, this at line {line}", count(all, "maze")),
        };
        canvas.fill(area, ' ', theme::BAR);
        let mut heading = canvas.line(area, 0);
        heading.skip(1).text(&name, theme::BAR.bold());
        let legend = if self.file.table.is_some() { "legend" } else { "guess" };
        heading.text(&format!(" has {contents}. Is this {legend} right?"), theme::BAR);
    }

    fn draw_symbols(&mut self, canvas: &mut Canvas, area: Rect) {
        let (look, symbols) = (canvas.appearance, &self.file.guess.symbols);
        canvas.line(area, 0).text(" symbol  cells  is", theme::FAINT);
        let rows = symbols.len().min(area.size.height - 2);
        let first = self.chosen.saturating_sub(rows / 2).min(symbols.len() - rows);
        self.list =
            List { area: Rect::new(area.origin.x, area.origin.y + 1, SIDEBAR, rows), first };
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
        let wraps = self.file.guess.edges == Edges::Wrap;
        line.hint("e", if wraps { "Edges wrap" } else { "Edges stop" });
        line.hint("Esc", if self.behind == Behind::Nothing { "Quit" } else { "Back" });
        if self.board.visible().size != self.file.maze.size() {
            line.hint("PgDn", "Scroll");
        }
        if self.board.zoom.smaller(look).is_some() {
            let key = Request::ZoomOut.key().to_string();
            line.hint(&key, if self.board.zoom == Zoom::Normal { "Zoom out" } else { "Zoom in" });
        }
    }
}
