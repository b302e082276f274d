//! A backend for cursive that only writes output.
//!
//! The stock backend panics on pastes, F13 and dead terminals, wipes the shell's screen on exit,
//! and under `NO_COLOR` loses reverse and bold. This one sends each frame in one write.

use std::cell::{Cell, RefCell};
use std::fmt::Write as _;
use std::io::Write;
use std::rc::Rc;

use anstyle::{Ansi256Color, Effects, Reset, Style};
use cursive::Vec2;
use cursive::event::Event;
use cursive::style::{Color, ColorPair, ConcreteStyle, Effect};
use unicode_width::UnicodeWidthStr;

use super::escapes;
use super::palette::{Palette, among_sixteen};
use crate::app::report::Appearance;

/// Views are laid out for at least this size and then clipped, so none meets a 1x1 screen.
const SMALLEST: Vec2 = Vec2 { x: 40, y: 12 };

pub(super) struct Backend {
    appearance: Appearance,
    palette: Palette,
    size: Rc<Cell<Vec2>>,
    frame: RefCell<Frame>,
}

#[derive(Default)]
struct Frame {
    text: String,
    /// Where and how the next text should go, and what the terminal was last told.
    place: Vec2,
    style: ConcreteStyle,
    sent_place: Option<Vec2>,
    sent_style: Option<ConcreteStyle>,
}

impl Backend {
    pub fn new(appearance: Appearance, size: Rc<Cell<Vec2>>) -> Self {
        Self { appearance, palette: Palette::of_terminal(), size, frame: RefCell::default() }
    }

    fn terminal_style(&self, style: ConcreteStyle) -> Style {
        let mut effects = Effects::new();
        for (theirs, ours) in [
            (Effect::Bold, Effects::BOLD),
            (Effect::Dim, Effects::DIMMED),
            (Effect::Underline, Effects::UNDERLINE),
            (Effect::Reverse, Effects::INVERT),
        ] {
            effects = effects.set(ours, style.effects.contains(theirs));
        }
        Style::new()
            .effects(effects)
            .fg_color(self.terminal_color(style.color.front))
            .bg_color(self.terminal_color(style.color.back))
    }

    /// `None` stands for the terminal's default colour.
    fn terminal_color(&self, color: Color) -> Option<anstyle::Color> {
        let index = palette_index(color).filter(|_| self.appearance.color)?;
        match self.palette {
            Palette::Full => Some(Ansi256Color(index).into()),
            Palette::Sixteen => Ansi256Color(among_sixteen(index)).into_ansi().map(Into::into),
        }
    }
}

impl cursive::backend::Backend for Backend {
    fn print(&self, text: &str) {
        let frame = &mut *self.frame.borrow_mut();
        let (place, width) = (frame.place, text.width());
        frame.place.x += width;
        if frame.place.x > self.size.get().x || place.y >= self.size.get().y {
            return;
        }
        if frame.sent_place != Some(place) {
            frame.text += &escapes::move_to(place);
        }
        if frame.sent_style != Some(frame.style) {
            frame.sent_style = Some(frame.style);
            let _ = write!(frame.text, "{Reset}{}", self.terminal_style(frame.style));
        }
        if self.appearance.unicode || text.is_ascii() {
            frame.text.push_str(text);
        } else {
            frame.text.extend(std::iter::repeat_n(in_ascii(text), width));
        }
        // Terminals disagree on the width of wide characters, so the next is placed afresh.
        frame.sent_place = (width == 1).then_some(frame.place);
    }

    fn refresh(&mut self) {
        let frame = self.frame.get_mut();
        if !frame.text.is_empty() {
            // A dead terminal is noticed by the reader, which ends the program in good order.
            let mut out = std::io::stdout().lock();
            let _ = out.write_all(frame.text.as_bytes()).and_then(|()| out.flush());
            frame.text.clear();
        }
        frame.sent_place = None;
    }

    fn move_to(&self, pos: Vec2) {
        self.frame.borrow_mut().place = pos;
    }

    fn set_color(&self, colors: ColorPair) -> ColorPair {
        std::mem::replace(&mut self.frame.borrow_mut().style.color, colors)
    }

    fn set_effect(&self, effect: Effect) {
        self.frame.borrow_mut().style.effects.insert(effect);
    }

    fn unset_effect(&self, effect: Effect) {
        self.frame.borrow_mut().style.effects.remove(effect);
    }

    fn screen_size(&self) -> Vec2 {
        layout_size(self.size.get())
    }

    fn has_colors(&self) -> bool {
        self.appearance.color
    }

    /// Lets cursive send only the cells that changed.
    fn is_persistent(&self) -> bool {
        true
    }

    /// Our own loop feeds cursive its events.
    fn poll_event(&mut self) -> Option<Event> {
        None
    }

    /// Every cell is drawn anyway, and clearing flickers.
    fn clear(&self, _: Color) {}

    fn set_title(&mut self, _: String) {}
}

pub(super) fn layout_size(terminal: Vec2) -> Vec2 {
    terminal.or_max(SMALLEST)
}

fn palette_index(color: Color) -> Option<u8> {
    match color {
        Color::TerminalDefault => None,
        Color::Dark(base) => Some(base as u8),
        Color::Light(base) => Some(8 + base as u8),
        Color::RgbLowRes(red, green, blue) => Some(16 + 36 * red + 6 * green + blue),
        // The only such colours in the theme are the palette's greys.
        Color::Rgb(grey, ..) => Some(232 + (grey.saturating_sub(8) / 10).min(23)),
    }
}

/// The ASCII replacement for a box-drawing character or a mark.
fn in_ascii(text: &str) -> char {
    match text {
        "─" => '-',
        "│" | "▒" => '|',
        "┌" | "┐" | "└" | "┘" | "├" | "┤" | "┬" | "┴" => '+',
        "←" | "◂" => '<',
        "→" | "▸" => '>',
        "↑" => '^',
        "↓" | "▾" => 'v',
        "…" => '~',
        _ => '?',
    }
}
