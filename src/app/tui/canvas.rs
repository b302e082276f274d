//! A screenful of characters that a screen draws on, and the cursive view that shows it.

use cursive::style::{ColorPair, ConcreteStyle, Effect};
use cursive::utils::markup::ansi;
use cursive::{Printer, Vec2, View};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::sprites::Sprite;
use super::theme::{self, Style};
use crate::app::report::Appearance;
use crate::map::grid::{Grid, Pos, Rect, Size};
use crate::support::text::steers_terminal;

/// The second half of a wide character.
const COVERED: char = '\0';

pub(super) struct Canvas {
    cells: Grid<(char, Style)>,
    pub appearance: Appearance,
}

impl Canvas {
    pub fn size(&self) -> Size {
        self.cells.size()
    }

    /// `ch` must be one column wide.
    pub fn put(&mut self, pos: Pos, ch: char, style: Style) {
        if self.size().contains(pos) {
            self.cells[pos] = (ch, style);
        }
    }

    pub fn fill(&mut self, rect: Rect, ch: char, style: Style) {
        for pos in rect.positions() {
            self.put(pos, ch, style);
        }
    }

    pub fn frame(&mut self, rect: Rect, style: Style) {
        let (right, bottom) = (rect.size.width - 1, rect.size.height - 1);
        for pos in rect.outline() {
            let (x, y) = (pos.x - rect.origin.x, pos.y - rect.origin.y);
            let [left_end, middle, right_end] = match y {
                0 => ['┌', '─', '┐'],
                _ if y == bottom => ['└', '─', '┘'],
                _ => ['│', ' ', '│'],
            };
            let ch = match x {
                0 => left_end,
                _ if x == right => right_end,
                _ => middle,
            };
            self.put(pos, ch, style);
        }
    }

    /// Starts writing on line `y` of `area`. What does not fit in the area is cut.
    pub fn line(&mut self, area: Rect, y: usize) -> LineWriter<'_> {
        let end = if y < area.size.height {
            (area.origin.x + area.size.width).min(self.size().width)
        } else {
            0
        };
        LineWriter { at: Pos::new(0, y).offset(area.origin), end, canvas: self }
    }

    pub fn centred(&mut self, area: Rect, y: usize, text: &str, style: Style) {
        self.line(area, y).skip(area.size.width.saturating_sub(text.width()) / 2).text(text, style);
    }
}

pub(super) struct LineWriter<'a> {
    canvas: &'a mut Canvas,
    pub at: Pos,
    end: usize,
}

impl LineWriter<'_> {
    pub fn text(&mut self, text: &str, style: Style) -> &mut Self {
        for ch in text.chars() {
            let width = if steers_terminal(ch) { 0 } else { ch.width().unwrap_or(0) };
            if width > self.room() {
                self.end = 0;
                break;
            }
            for column in 0..width {
                self.canvas.put(self.at, if column == 0 { ch } else { COVERED }, style);
                self.at.x += 1;
            }
        }
        self
    }

    /// Text with the colour codes of a miette report.
    pub fn ansi(&mut self, text: &str) -> &mut Self {
        for span in ansi::parse(text).spans() {
            self.text(span.content, theme::from_ansi(span.attr));
        }
        self
    }

    pub fn sprite(&mut self, sprite: Sprite) -> &mut Self {
        self.text(&String::from_iter(sprite.text), sprite.style)
    }

    /// Writes a key and its label, if there is room for both. Returns the area that they take.
    pub fn hint(&mut self, key: &str, label: &str) -> Rect {
        let from = self.at;
        if key.width() + 1 + label.width() <= self.room() {
            self.text(key, theme::KEY).skip(1).text(label, theme::TEXT).skip(2);
        }
        Rect::new(from.x, from.y, self.at.x - from.x, 1)
    }

    pub fn skip(&mut self, columns: usize) -> &mut Self {
        self.at.x += columns;
        self
    }

    pub fn room(&self) -> usize {
        self.end.saturating_sub(self.at.x)
    }

    /// Repeats `ch` to the end of the line.
    pub fn pad(&mut self, ch: char, style: Style) {
        self.canvas.fill(Rect::new(self.at.x, self.at.y, self.room(), 1), ch, style);
    }
}

#[derive(Default)]
pub(super) struct CanvasView(Option<Canvas>);

impl CanvasView {
    pub fn blank(&mut self, size: Size, appearance: Appearance) -> &mut Canvas {
        self.0.insert(Canvas { cells: Grid::filled(size, (' ', theme::TEXT)), appearance })
    }
}

impl View for CanvasView {
    /// Printing is slow, so this prints only the characters that differ from cursive's last frame.
    fn draw(&self, printer: &Printer) {
        let Some(canvas) = self.0.as_ref().filter(|canvas| {
            Vec2::new(canvas.size().width, canvas.size().height) == printer.output_size
        }) else {
            return;
        };
        let mut changed = Vec::new();
        printer.on_window(|window| {
            for (y, (old, new)) in window.rows().zip(canvas.cells.rows()).enumerate() {
                let differs = |x: &usize| {
                    new[*x].0 != COVERED
                        && old[*x].as_ref().is_none_or(|cell| !cell.text().chars().eq([new[*x].0]))
                };
                changed.extend((0..new.len()).filter(differs).map(|x| Pos::new(x, y)));
            }
        });
        for pos in changed {
            printer.print((pos.x, pos.y), canvas.cells[pos].0.encode_utf8(&mut [0; 4]));
        }
        printer.on_window(|window| {
            let mut last = (theme::TEXT, concrete(theme::TEXT));
            for (pos, (_, style)) in canvas.cells.iter() {
                if style != last.0 {
                    last = (style, concrete(style));
                }
                if let Some(slot) = window.style_at_mut((pos.x, pos.y)) {
                    *slot = last.1;
                }
            }
        });
    }

    fn required_size(&mut self, constraint: Vec2) -> Vec2 {
        constraint
    }
}

fn concrete(style: Style) -> ConcreteStyle {
    let effects = [
        (style.bold, Effect::Bold),
        (style.reverse, Effect::Reverse),
        (style.underline, Effect::Underline),
    ];
    ConcreteStyle {
        color: ColorPair { front: style.ink.into(), back: style.paper.into() },
        effects: effects.into_iter().filter(|(on, _)| *on).map(|(_, effect)| effect).collect(),
    }
}
