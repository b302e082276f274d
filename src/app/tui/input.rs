//! Input events, and their translation for cursive's dialogs and menus.

use cursive::Vec2;
use cursive::event as ui;

use crate::editor::Key;
use crate::map::grid::{Direction, Pos};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum InputEvent {
    Key(Key),
    Mouse(Mouse, Pos),
    /// A paste arrives as one event, so that its characters cannot run as commands.
    Paste(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mouse {
    Press,
    /// With Shift, Alt or Ctrl.
    ModifiedPress,
    MiddlePress,
    RightPress,
    Drag,
    Release,
    /// A move with no button down.
    Hover,
    Wheel(Direction),
    /// The wheel with Ctrl, turned up or down.
    ZoomWheel(Direction),
}

impl InputEvent {
    /// A paste becomes `Unknown`, which only our forms take, so it cannot press a button.
    pub fn for_cursive(&self) -> Option<ui::Event> {
        match self {
            Self::Key(key) => cursive_key(*key),
            Self::Paste(text) => Some(ui::Event::Unknown(text.clone().into_bytes())),
            Self::Mouse(kind, pos) => {
                let event = match kind {
                    Mouse::Press | Mouse::ModifiedPress => {
                        ui::MouseEvent::Press(ui::MouseButton::Left)
                    }
                    Mouse::Drag => ui::MouseEvent::Hold(ui::MouseButton::Left),
                    Mouse::Release => ui::MouseEvent::Release(ui::MouseButton::Left),
                    Mouse::Wheel(Direction::Up) => ui::MouseEvent::WheelUp,
                    Mouse::Wheel(Direction::Down) => ui::MouseEvent::WheelDown,
                    _ => return None,
                };
                let position = Vec2::new(pos.x, pos.y);
                Some(ui::Event::Mouse { offset: Vec2::zero(), position, event })
            }
        }
    }
}

fn cursive_key(key: Key) -> Option<ui::Event> {
    Some(ui::Event::Key(match key {
        Key::Char(ch) if !crate::support::text::steers_terminal(ch) => {
            return Some(ui::Event::Char(ch));
        }
        Key::Ctrl(ch) => return Some(ui::Event::CtrlChar(ch)),
        Key::BackTab => return Some(ui::Event::Shift(ui::Key::Tab)),
        Key::Arrow(Direction::Up) => ui::Key::Up,
        Key::Arrow(Direction::Down) => ui::Key::Down,
        Key::Arrow(Direction::Left) => ui::Key::Left,
        Key::Arrow(Direction::Right) => ui::Key::Right,
        Key::Home => ui::Key::Home,
        Key::End => ui::Key::End,
        Key::PageUp => ui::Key::PageUp,
        Key::PageDown => ui::Key::PageDown,
        Key::Enter => ui::Key::Enter,
        Key::Esc | Key::F(1 | 10) => ui::Key::Esc,
        Key::Tab => ui::Key::Tab,
        Key::Backspace => ui::Key::Backspace,
        Key::Delete => ui::Key::Del,
        _ => return None,
    }))
}
